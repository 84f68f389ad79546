//! Why a command changed nothing, in any game. Each game adds causes of its own, and only `text` puts them in words.

use crate::rules::{Ball, Pattern, WordList};

pub type Judged<T = ()> = Result<T, Refusal>;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Refusal {
    /// A move that refers to something that is not there, as only a damaged save can.
    Impossible,
    TooMany(Limit),
    NothingToUndo,
    NothingToRedo,
    GameOver,
    BagEmpty,
    AlreadyCalled(Ball),
    NotCalled(Ball),
    EmptyName,
    NameTaken(String),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Limit {
    People,
    Cards,
    NameLength,
    Rounds,
    Games,
    Prizes,
    OwnPatterns,
    Shapes,
    Books,
    Printings,
    Extras,
    Entrants,
    RaffleWinners,
    Minutes,
    MessageLength,
    InstructionsLength,
    Words,
    WordLength,
    ClueLength,
    Clues,
    Ranges,
    Rivals,
    Seats,
    /// What one prize adds to a score.
    Points,
    /// One phone's claims in one game, not counting those that the host must rule on.
    Claims,
}

impl Limit {
    pub const fn max(self) -> usize {
        match self {
            Self::People | Self::Books | Self::Ranges => 2_000,
            Self::Cards | Self::Entrants => 20_000,
            Self::MessageLength | Self::RaffleWinners | Self::Printings => 200,
            Self::Minutes => 600,
            Self::InstructionsLength => 120,
            Self::Words => WordList::MAX_ITEMS,
            Self::WordLength => WordList::MAX_CHARACTERS,
            Self::ClueLength => WordList::MAX_CLUE_CHARACTERS,
            Self::Clues => WordList::MAX_CLUES,
            Self::Extras => 20,
            Self::NameLength => 80,
            Self::Rounds => 1_000,
            Self::Games | Self::OwnPatterns | Self::Claims => 50,
            Self::Prizes => 8,
            Self::Shapes => Pattern::MAX_SHAPES,
            Self::Rivals => 5,
            Self::Seats => 10,
            Self::Points => 10_000,
        }
    }

    pub fn check(self, count: usize) -> Judged {
        require(count <= self.max(), Refusal::TooMany(self))
    }
}

pub fn require<R>(holds: bool, otherwise: R) -> Result<(), R> {
    if holds { Ok(()) } else { Err(otherwise) }
}

/// Refuses a state that no command can ask for, and only a damaged save holds.
pub fn ensure(holds: bool) -> Judged {
    require(holds, Refusal::Impossible)
}
