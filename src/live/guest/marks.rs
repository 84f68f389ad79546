//! What a guest has marked in a live room, round by round.

use crate::json::{self, Json, Reader, record};
use crate::rules::{Ball, Card, CardNumber, Round, Shape};

/// Enough for the host to undo a few games, with six cards.
const MAX_KEPT: usize = 48;

/// The latest first.
pub struct Marks(Vec<Marked>);

struct Marked {
    round: String,
    card: CardNumber,
    marks: Shape,
}

record!(Marked: "round" round, "card" card, "marks" marks;);

impl Marks {
    pub fn read(text: &str) -> Self {
        Self(json::from_text(text).unwrap_or_default())
    }

    pub fn write(&self) -> String {
        json::to_text(&self.0)
    }

    pub fn on(&self, round: &str, card: CardNumber) -> Shape {
        let marked = self.0.iter().find(|marked| marked.round == round && marked.card == card);
        marked.map_or(Shape::EMPTY, |marked| marked.marks)
    }

    pub fn toggled(self, round: &str, card: CardNumber, slot: usize) -> Self {
        let marks = self.on(round, card).toggled(slot);
        self.with(round, card, marks)
    }

    /// With these calls marked too. A guest who changes phones leaves their marks on the old one.
    pub fn caught_up(self, round: &str, cards: impl Iterator<Item = Card>, calls: &[Ball]) -> Self {
        cards.fold(self, |all, card| {
            let marks = all.on(round, card.number()) | Round::new(calls).marks(&card);
            all.with(round, card.number(), marks)
        })
    }

    fn with(mut self, round: &str, card: CardNumber, marks: Shape) -> Self {
        self.0.retain(|marked| marked.round != round || marked.card != card);
        self.0.insert(0, Marked { round: round.into(), card, marks });
        self.0.truncate(MAX_KEPT);
        self
    }
}
