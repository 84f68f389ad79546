//! What a guest has marked on their cards, kept in this browser.

use super::storage;
use crate::rules::{Ball, BallSet, Card, Layout, Shape};
use crate::saves::Values;
use sha2::{Digest, Sha256};

fn key(layout: &Layout, card: &Card) -> String {
    // The same number is another card in another list.
    let list = layout.words().map(|_| {
        let words: Vec<String> =
            card.balls(Shape::whole(layout)).into_iter().map(|ball| layout.call_of(ball)).collect();
        let digest = Sha256::digest(words.join("\n"));
        format!("-{:08x}", u32::from_be_bytes([digest[0], digest[1], digest[2], digest[3]]))
    });
    format!("bingo-hall:marks:{}{}:{}", layout.id(), list.unwrap_or_default(), card.number())
}

pub fn read(layout: &Layout, card: &Card) -> Shape {
    let stored = storage::values().value(&key(layout, card)).unwrap_or_default();
    let marked: Vec<Ball> = stored.split(' ').filter_map(|number| Ball::new(number.parse().ok()?)).collect();
    card.marks(BallSet::of(&marked)) - Shape::free(card.grid())
}

pub fn write(layout: &Layout, card: &Card, marks: Shape) {
    let numbers: Vec<String> = card.balls(marks).iter().map(Ball::to_string).collect();
    storage::values().set_value(&key(layout, card), &numbers.join(" "));
}

pub fn is_unsaved(layout: &Layout, card: &Card) -> bool {
    storage::values().is_refused(&key(layout, card))
}
