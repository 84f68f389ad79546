//! What a command that went through has to say, with all that the words need: the game may move on before `text`
//! turns it into words.

use super::{
    hall::{Report, Win},
    tombala,
};
use crate::rules::{Ball, CardList, CardNumber};

#[derive(Clone, Debug, PartialEq)]
pub enum Notice {
    Called(Ball),
    Repeated(Ball),
    /// Calls that came after the one that ended the game.
    NotApplied(Vec<Ball>),
    Added(String),
    Renamed(String, String),
    Removed(String, usize),
    Holds(String, CardNumber),
    Dealt(usize),
    CardsRemoved(usize),
    InPlay(CardList),
    Skipped(CardList),
    Won(Report),
    /// So many won the same prize on the same ball as those just named.
    MoreWinners(usize),
    TieDrawn(Win),
    Corrected(Ball, Option<Ball>),
    Withdrawn(Win),
    NoLongerStands(Win),
    Beaten(Win),
    /// So many lost a prize besides those just named.
    MoreLosses(usize),
    /// A corrected stamp has cost these players a Tombala prize.
    PrizeLost(tombala::Prize, Vec<String>),
    /// A claim was accepted for a card that is not in play.
    Stranger(CardNumber),
    ProgrammeCleared,
    MarksCleared,
    GameBegun(usize),
    GameEnded,
    Done,
}

impl Notice {
    pub fn is_bingo(&self) -> bool {
        matches!(self, Self::Won(_) | Self::MoreWinners(_))
    }

    /// Whether it tells who has gained or lost a prize.
    pub fn is_about_a_prize(&self) -> bool {
        self.is_bingo()
            || matches!(self, Self::Withdrawn(_) | Self::NoLongerStands(_) | Self::Beaten(_) | Self::MoreLosses(_))
    }

    /// Whether the user may have expected something else to happen.
    pub fn is_warning(&self) -> bool {
        matches!(
            self,
            Self::Repeated(_)
                | Self::NotApplied(_)
                | Self::Skipped(_)
                | Self::Withdrawn(_)
                | Self::NoLongerStands(_)
                | Self::Beaten(_)
                | Self::MoreLosses(_)
                | Self::PrizeLost(..)
                | Self::Stranger(_)
                | Self::ProgrammeCleared
        )
    }
}
