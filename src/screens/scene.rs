//! What the wall shows when no balls are being called.

use crate::games::{
    Game, ListIndex, Prize, PrizeIndex,
    hall::{Bingo, Entrant, Interval, Item, Next, Phase, Record, Win, first_winners},
};
use crate::json::{self, Json, Reader, record, variants};

/// The wall goes through them a page at a time, and nobody waits for more.
const MAX_HONOURS: usize = 96;
const MAX_NAMES: usize = 2;

#[derive(Clone, Debug, Default, PartialEq)]
pub enum Scene {
    #[default]
    Calling,
    /// Holds the programme.
    Welcome(Vec<Item>),
    /// The game that is about to begin.
    UpNext,
    /// Holds the number of the game after it, or 0.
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
    /// Those who were drawn, and were not there.
    pub struck_out: Vec<Entrant>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Closing {
    pub honours: Vec<Honour>,
    pub thanks: String,
}

/// A prize, and the first of those who won it.
#[derive(Clone, Debug, PartialEq)]
pub enum Honour {
    /// Holds the game's number, and how many more winners there are.
    Game(usize, Prize, Vec<Win>, usize),
    Raffle(String, Entrant),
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
variants!(Honour: "game" Game(game, prize, winners, more), "raffle" Raffle(label, winner));
record! { RaffleScene:
    "label" label, "entrants" entrants, "is_sealed" is_sealed, "winners" winners;
    "struck_out" struck_out
}
record!(Closing: "honours" honours, "thanks" thanks;);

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
                    struck_out: drawing.iter().flat_map(|drawing| drawing.named_struck_out()).collect(),
                })
            }
            Phase::Game if !hall.has_begun() && !hall.is_revealed() => Self::Welcome(hall.items()),
            Phase::Game if hall.calls().is_empty() && !hall.is_revealed() => Self::UpNext,
            Phase::Game => Self::Calling,
        }
    }

    /// Whether the round's seal stands for what the audience is looking at.
    pub fn has_seal(&self) -> bool {
        match self {
            Self::Calling | Self::Welcome(_) | Self::UpNext => true,
            Self::Raffle(raffle) => raffle.is_sealed,
            Self::Interval(..) | Self::Closing(_) => false,
        }
    }
}

impl Closing {
    fn of(hall: &Bingo) -> Self {
        let honour = |record: &Record, prize: PrizeIndex| {
            let (named, more) = first_winners(record.holders().filter(|win| win.prize == prize), MAX_NAMES);
            let named: Vec<Win> = named.into_iter().cloned().collect();
            (!named.is_empty()).then(|| Honour::Game(record.game, record.prizes[prize].clone(), named, more))
        };
        let results = hall.results();
        let games = results
            .iter()
            .flat_map(|record| PrizeIndex::all(&record.prizes).filter_map(move |prize| honour(record, prize)));
        let raffles = hall
            .raffles()
            .iter()
            .flat_map(|drawing| drawing.named_winners().map(|winner| Honour::Raffle(drawing.label.clone(), winner)));
        Self { honours: games.chain(raffles).take(MAX_HONOURS).collect(), thanks: hall.night().thanks.clone() }
    }
}
