//! What the wall shows when no balls are being called.

use super::json::{self, Json, Reader, record, variants};
use crate::games::{
    Game, ListIndex, PrizeIndex,
    hall::{Bingo, Entrant, Interval, Item, Next, Phase, Prize, Record, Win},
};

/// The wall goes through them a page at a time, and nobody waits for more.
const MOST_HONOURS: usize = 96;
const MOST_NAMES: usize = 2;

#[derive(Clone, Debug, Default, PartialEq)]
pub enum Scene {
    #[default]
    Calling,
    /// With the programme.
    Welcome(Vec<Item>),
    /// The game that is about to begin.
    UpNext,
    /// With the number of the game after it, or 0.
    Interval(Interval, usize),
    Raffle(RaffleScene),
    Closing(Closing),
}

#[derive(Clone, Debug, PartialEq)]
pub struct RaffleScene {
    pub label: String,
    pub entrants: usize,
    pub is_sealed: bool,
    pub winners: Vec<Entrant>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Closing {
    pub honours: Vec<Honour>,
    pub thanks: String,
}

/// A prize, and the first of those who won it.
#[derive(Clone, Debug, PartialEq)]
pub enum Honour {
    /// With the game's number, and how many more winners there are.
    Game(usize, Prize, Vec<Winner>, usize),
    Raffle(String, Entrant),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Winner {
    pub win: Win,
    /// The number of the book that its card is in, or 0.
    pub book: u32,
}

variants! { Scene:
    "calling" Calling,
    "welcome" Welcome(items),
    "up_next" UpNext,
    "interval" Interval(interval, game),
    "raffle" Raffle(raffle),
    "closing" Closing(closing),
}
variants!(Item: "game" Game(number, prizes), "extra" Extra(activity));
variants!(Entrant: "book" Book(book), "card" Card(card), "ticket" Ticket(ticket), "person" Person(name));
variants!(Honour: "game" Game(game, prize, winners, more), "raffle" Raffle(label, winner));
record!(RaffleScene: label, entrants, is_sealed, winners;);
record!(Closing: honours, thanks;);
record!(Winner: win, book;);

impl Scene {
    pub fn of(hall: &Bingo) -> Self {
        match hall.phase() {
            Phase::Over => Self::Closing(Closing::of(hall)),
            Phase::Interval(interval) => {
                let game = if let Some(Next::Game(game)) = hall.next_up() { game } else { 0 };
                Self::Interval(interval.clone(), game)
            }
            Phase::Raffle(raffle) => {
                let drawing = hall.drawing();
                Self::Raffle(RaffleScene {
                    label: raffle.label.clone(),
                    entrants: drawing.map_or_else(|| hall.entrants(&raffle.source).1.len(), |one| one.entrants.len()),
                    is_sealed: drawing.is_some(),
                    winners: drawing.iter().flat_map(|drawing| drawing.named_winners()).collect(),
                })
            }
            Phase::Game if !hall.has_begun() && !hall.is_revealed() => Self::Welcome(hall.items()),
            Phase::Game if hall.calls().is_empty() && !hall.is_revealed() => Self::UpNext,
            Phase::Game => Self::Calling,
        }
    }

    /// Whether the round's seal stands for what the room is looking at.
    pub fn has_seal(&self) -> bool {
        match self {
            Self::Calling | Self::Welcome(_) | Self::UpNext => true,
            Self::Raffle(raffle) => raffle.is_sealed,
            Self::Interval(..) | Self::Closing(_) => false,
        }
    }
}

impl Winner {
    pub fn of(hall: &Bingo, win: &Win) -> Self {
        Self { win: win.clone(), book: win.card.and_then(|card| hall.page_of(card)).map_or(0, |page| page.book) }
    }
}

impl Closing {
    fn of(hall: &Bingo) -> Self {
        let honour = |record: &Record, prize: PrizeIndex| {
            let mut holders = record.holders().filter(|win| win.prize == prize);
            let named: Vec<Winner> = holders.by_ref().take(MOST_NAMES).map(|win| Winner::of(hall, win)).collect();
            (!named.is_empty()).then(|| Honour::Game(record.game, record.prizes[prize].clone(), named, holders.count()))
        };
        let results = hall.results();
        let games = results
            .iter()
            .flat_map(|record| PrizeIndex::all(&record.prizes).filter_map(move |prize| honour(record, prize)));
        let raffles = hall
            .raffles()
            .iter()
            .flat_map(|drawing| drawing.named_winners().map(|winner| Honour::Raffle(drawing.label.clone(), winner)));
        Self { honours: games.chain(raffles).take(MOST_HONOURS).collect(), thanks: hall.night().thanks.clone() }
    }
}
