//! What a guest has marked in a live room, round by round.

use crate::json::{self, Json, Reader, record};
use crate::rules::{CardNumber, Shape};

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

    pub fn toggled(mut self, round: &str, card: CardNumber, slot: usize) -> Self {
        let marks = self.on(round, card).toggled(slot);
        self.0.retain(|marked| marked.round != round || marked.card != card);
        self.0.insert(0, Marked { round: round.into(), card, marks });
        self.0.truncate(MAX_KEPT);
        self
    }
}
