//! What Tombala has to say about a command, whether it went through or not.

use crate::games::{self, CallNotice, PrizeIndex, PrizeName};
use crate::rules::Ball;

pub type Judged<T = ()> = Result<T, Refusal>;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Refusal {
    Common(games::Refusal),
    TooFewPlayers,
    /// The match has begun, and no seat has that name.
    NoSeat,
    CardTaken(String),
    /// The seat plays on paper, and so keeps its card.
    CardIsPrinted,
    NoPrize,
    /// The set takes no more stamps while somebody may still tie.
    TiesOpen,
    Shout(BadShout),
}

/// Why a shout wins nothing. `uncalled` are the numbers that the player has covered by mistake.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum BadShout {
    /// `next` is the çinko that is still to be had.
    Gone {
        prize: PrizeIndex,
        winners: Vec<String>,
        next: Option<PrizeIndex>,
        by_rows: bool,
        uncalled: Vec<Ball>,
    },
    Short {
        player: String,
        prize: PrizeIndex,
        by_rows: bool,
        away: usize,
        uncalled: Vec<Ball>,
    },
    /// For a shout that names no prize.
    Missed(Box<Miss>),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Miss {
    pub player: String,
    /// The prize that the card has completed last, with those who hold it.
    pub gone: Option<(PrizeName, Vec<String>)>,
    /// The open prize that it is nearest to, with how many numbers it lacks.
    pub nearest: Option<(PrizeName, usize)>,
    pub uncalled: Vec<Ball>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Notice {
    Call(CallNotice),
    /// A corrected stamp has cost these players a prize.
    PrizeLost(PrizeName, Vec<String>),
    /// The shout wins nothing now, but is kept in case a stamp is corrected.
    Shout(BadShout),
}

/// What Undo can take back, apart from stamps.
#[derive(Clone, Debug, PartialEq)]
pub enum UndoLabel {
    Table,
    SetBegun,
    SetEnded,
    Cover(Ball),
    Correction(Ball),
    Award(PrizeName, String),
}

impl games::Notice for Notice {
    fn is_warning(&self) -> bool {
        match self {
            Self::Call(notice) => notice.is_warning(),
            Self::PrizeLost(..) | Self::Shout(_) => true,
        }
    }
}

impl From<CallNotice> for Notice {
    fn from(notice: CallNotice) -> Self {
        Self::Call(notice)
    }
}

impl From<games::Refusal> for Refusal {
    fn from(refusal: games::Refusal) -> Self {
        Self::Common(refusal)
    }
}
