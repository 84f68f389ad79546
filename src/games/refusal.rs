//! Why a command changed nothing. Only `text` turns these into words.

use super::tombala;
use crate::rules::{Ball, CardNumber, Pattern};

/// Boxed, since every `?` would otherwise copy a whole refusal, and those copies add up in the download.
pub type Judged<T = ()> = Result<T, Box<Refusal>>;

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
    NoBingo {
        away: usize,
        uncalled: Vec<Ball>,
        unmarked: bool,
    },
    EmptyName,
    NameTaken(String),
    NoSuchPerson {
        name: String,
        similar: Option<String>,
    },
    WhichPerson(Vec<String>),
    /// `twin` is the card in play with that face; it may be the card itself.
    DuplicateCard {
        card: CardNumber,
        twin: CardNumber,
        holder: Option<String>,
    },
    CardNotInHall(CardNumber),
    NoneOfThoseCards,
    NoFreeRun,
    BooksExist,
    BookGames,
    HallNotEmpty,
    EmptyPattern,
    PrizeHasWinners,
    GameAlreadyPlayed,
    NoNextGame,
    AlreadyEnded,
    ClaimDoesNotStand,
    /// The card is a page of a book for the game with this number.
    OtherGamesPage(u32),
    AlreadyWon,
    NoTie,
    TooFewPlayers,
    CardTaken(String),
    /// A Tombala set takes no more stamps while somebody may still tie.
    TiesOpen,
    Shout(tombala::BadShout),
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
    BookCards,
    Ranges,
    Rivals,
    SmallTable,
    BigTable,
}

impl Limit {
    pub const fn most(self) -> usize {
        match self {
            Self::People | Self::BookCards | Self::Ranges => 2_000,
            Self::Cards => 20_000,
            Self::NameLength => 80,
            Self::Rounds => 1_000,
            Self::Games | Self::OwnPatterns => 50,
            Self::Prizes => 8,
            Self::Shapes => Pattern::MOST_SHAPES,
            Self::Rivals | Self::SmallTable => 5,
            Self::BigTable => 10,
        }
    }

    pub fn check(self, count: usize) -> Judged {
        require(count <= self.most(), Refusal::TooMany(self))
    }
}

pub fn require(holds: bool, otherwise: Refusal) -> Judged {
    if holds { Ok(()) } else { Err(otherwise.into()) }
}

/// For what no command can ask for.
pub fn possible(holds: bool) -> Judged {
    require(holds, Refusal::Impossible)
}
