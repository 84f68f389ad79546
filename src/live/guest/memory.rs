//! What a phone keeps of a room, so that its cards and marks are there after a reload, with or without a network.

use crate::formats::json::{self, Json, Reader, record};
use crate::games::Entropy;
use crate::live::{
    keys::Key,
    message::{Board, Place, Seen},
};
use crate::rules::{CardNumber, Shape};

/// Enough for the host to undo a few games, with six cards.
const MOST_MARKED: usize = 48;

#[derive(Clone, Debug, PartialEq)]
pub struct Memory {
    pub secret: Key,
    pub board: Option<Board>,
    pub place: Place,
    /// The latest claim, to repeat to a host who has lost it.
    pub claim: Option<Seen>,
    marked: Vec<Marked>,
}

#[derive(Clone, Debug, PartialEq)]
struct Marked {
    round: String,
    card: CardNumber,
    marks: Shape,
}

record!(Memory: secret, place; board, claim, marked);
record!(Marked: round, card, marks;);

impl Memory {
    /// A new phone, if there is nothing to read.
    pub fn read(text: &str, entropy: Entropy) -> Self {
        json::from_text(text).unwrap_or_else(|| Self {
            secret: Key(entropy()),
            board: None,
            place: Place::Outside,
            claim: None,
            marked: Vec::new(),
        })
    }

    pub fn write(&self) -> String {
        json::to_text(self)
    }

    pub fn marks(&self, round: &str, card: CardNumber) -> Shape {
        let marked = self.marked.iter().find(|marked| marked.round == round && marked.card == card);
        marked.map_or(Shape::EMPTY, |marked| marked.marks)
    }

    pub fn toggle(&mut self, round: &str, card: CardNumber, slot: usize) {
        let marks = self.marks(round, card).toggled(slot);
        self.marked.retain(|marked| marked.round != round || marked.card != card);
        self.marked.insert(0, Marked { round: round.into(), card, marks });
        self.marked.truncate(MOST_MARKED);
    }
}
