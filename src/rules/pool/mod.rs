//! What the balls of a layout are called. The rules know a ball only by its place in the pool.

mod numbers;
mod words;

pub use numbers::Numbers;
pub use words::{OnTheWall, Word, WordList};

use super::ball::Ball;

pub trait Pool {
    /// What a card's cell and the board show: `12`.
    fn label(&self, ball: Ball) -> String;

    /// How it is called, and typed: `B12`.
    fn call(&self, ball: Ball) -> String {
        self.label(ball)
    }

    /// All the calls of a line, or the first thing wrong with it.
    fn read(&self, line: &str) -> Result<Vec<Ball>, BadCall>;

    fn spoken(&self, ball: Ball) -> Spoken {
        Spoken { whole: self.call(ball), spelled: Vec::new() }
    }

    /// What stands between several calls.
    fn separator(&self) -> &'static str {
        " "
    }

    /// What to show in an empty field for calls.
    fn example(&self) -> String;

    /// Whether a keypad of digits is enough to type a call.
    fn is_typed_in_digits(&self) -> bool {
        false
    }
}

/// A ball as the caller says it.
pub struct Spoken {
    /// `B 12`
    pub whole: String,
    /// `B`, `1` and `2`, for a caller who repeats it. Empty for an item that is just said again.
    pub spelled: Vec<char>,
}

/// Each `meant` is a call that may have been.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum BadCall {
    Empty,
    WrongLetter { ball: Ball, letter: char, typed: char },
    OutOfRange { typed: String, highest: u8, meant: Option<String> },
    UnknownLetter { typed: String, meant: Option<String> },
    NoLetters(String),
    Unreadable(String),
    NotInTheList(String),
}
