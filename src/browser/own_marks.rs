//! What a guest has marked on their cards, kept in this browser.

use super::storage;
use crate::rules::{Ball, BallSet, Card, Shape};

fn key(card: &Card) -> String {
    format!("bingo-hall:marks:{}:{}", card.layout().id(), card.number())
}

pub fn read(card: &Card) -> Shape {
    let stored = storage::read(&key(card)).unwrap_or_default();
    let marked: Vec<Ball> = stored.split(' ').filter_map(|number| Ball::new(number.parse().ok()?)).collect();
    card.marks(BallSet::of(&marked)) - Shape::free(card.layout())
}

pub fn write(card: &Card, marks: Shape) {
    let numbers: Vec<String> = card.balls(marks).iter().map(Ball::to_string).collect();
    storage::write(&key(card), &numbers.join(" "));
}

pub fn is_unsaved(card: &Card) -> bool {
    storage::is_unsaved(&key(card))
}
