//! What the Hall has to say about a command that went through.

use super::{
    queries::{door::Handout, phase::Next},
    results::drawing::Entrant,
    round::win::{Report, Win},
};
use crate::games::{self, CallNotice};
use crate::rules::{Ball, CardList, CardNumber};

#[derive(Clone, Debug, PartialEq)]
pub enum Notice {
    Call(CallNotice),
    Added(String),
    Renamed(String, String),
    Removed(String, usize),
    Holds(String, CardNumber),
    Dealt(usize),
    CardsRemoved(usize),
    InPlay(CardList),
    Skipped(CardList),
    Won(Report),
    /// How many more won the same prize on the same ball as those just named.
    MoreWinners(usize),
    TieDrawn(Win),
    /// The winner of a lot has lost the prize, so the lot no longer counts.
    LotIsOff,
    /// The win has gone with its card to another person.
    Credited(Win),
    Withdrawn(Win),
    NoLongerStands(Win),
    Beaten(Win),
    /// How many lost a prize besides those just named.
    MoreLosses(usize),
    /// A claim was accepted for a card that is not in play.
    Stranger(CardNumber),
    /// The same, for a book or card that was not ticked at the door.
    NotTicked(Handout),
    ProgrammeCleared,
    ListCleared,
    MarksCleared,
    WentOn(Next),
    /// Holds the numbers of the first book and the last.
    BooksMade(u32, u32),
    /// Holds the numbers of the games that got pages.
    PagesMade(Vec<u16>),
    PagesLacking(Vec<u16>),
    /// What has been printed shows other patterns and prizes.
    PagesOutdated,
    /// The pages for the games with these numbers show another pattern or prize.
    PagesDiffer(Vec<u16>),
    /// Cards that are printed or sent show the first spelling, where the list now has the second.
    CardsDiffer(Vec<(String, String)>),
    /// The night has begun, and nothing is ticked at the door.
    NothingHandedOut,
    /// How many are handed out, and how many there are.
    HandedOut(usize, usize),
    NotPrinted(CardList),
    EntriesClosed(usize),
    Raffled(Entrant),
    StruckOut(Entrant),
    FromTheNextGame,
    /// The word, and how many items there are now.
    WordAdded(String, usize),
    Answers(Vec<Ball>),
    GameEnded,
    Done,
}

impl Notice {
    pub fn is_bingo(&self) -> bool {
        matches!(self, Self::Won(_) | Self::MoreWinners(_))
    }

    /// Whether it tells who has gained or lost a prize.
    pub fn is_about_a_prize(&self) -> bool {
        self.is_bingo() || self.is_loss() || matches!(self, Self::Credited(_) | Self::Raffled(_) | Self::StruckOut(_))
    }

    fn is_loss(&self) -> bool {
        matches!(
            self,
            Self::LotIsOff | Self::Withdrawn(_) | Self::NoLongerStands(_) | Self::Beaten(_) | Self::MoreLosses(_)
        )
    }
}

impl games::Notice for Notice {
    fn is_warning(&self) -> bool {
        match self {
            Self::Call(notice) => notice.is_warning(),
            Self::Skipped(_)
            | Self::Stranger(_)
            | Self::NotTicked(_)
            | Self::ProgrammeCleared
            | Self::ListCleared
            | Self::PagesLacking(_)
            | Self::NotPrinted(_)
            | Self::PagesOutdated
            | Self::PagesDiffer(_)
            | Self::CardsDiffer(_)
            | Self::NothingHandedOut
            | Self::FromTheNextGame => true,
            _ => self.is_loss(),
        }
    }
}

impl From<CallNotice> for Notice {
    fn from(notice: CallNotice) -> Self {
        Self::Call(notice)
    }
}
