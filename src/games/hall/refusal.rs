//! Why the Hall refuses a command.

use crate::games;
use crate::rules::{CardList, CardNumber};

pub type Judged<T = ()> = Result<T, Refusal>;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Refusal {
    Common(games::Refusal),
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
    /// There is space for only so many.
    TooManyBooks(usize),
    NoBooks,
    NoWordList,
    /// How many more are needed to fill a card.
    TooFewWords(usize),
    WordRepeated(String),
    EmptyWord,
    NoCentre,
    NeedsNewCards,
    NoHiddenAnswer,
    NoPagesLacking,
    NotPrinted(CardList),
    AlreadyHandedOut,
    NoSuchItem,
    ItemHasBegun,
    GameIsUnderWay,
    IntervalIsOn,
    RaffleIsOn,
    NightIsOver,
    NoRaffleNow,
    NoEntrants,
    AllHaveWon,
    NotARaffleWinner,
    NeedsPassedBalls,
    BookGames,
    HallNotEmpty,
    EmptyPattern,
    PrizeHasWinners,
    WonSinceTheHouse,
    RulesHaveWinners,
    GameAlreadyPlayed,
    NoNextGame,
    AlreadyEnded,
    ClaimDoesNotStand,
    /// The card is a page of a book for the game with this number.
    OtherGamesPage(u32),
    AlreadyWon,
    /// The guest has made too many false claims to claim on this call.
    SitsOut,
    NoClaimWaits,
    NoTie,
}

impl From<games::Refusal> for Refusal {
    fn from(refusal: games::Refusal) -> Self {
        Self::Common(refusal)
    }
}
