//! What the wall shows when no balls are being called.

use crate::games::{
    Game,
    hall::{Bingo, Entrant, Honour, Interval, Item, Next, Phase},
};
use crate::json::{self, Json, Reader, record, variants};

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

variants! { Scene:
    "calling" Calling,
    "welcome" Welcome(items),
    "up_next" UpNext,
    "interval" Interval(interval, game),
    "raffle" Raffle(raffle),
    "closing" Closing(closing),
}
variants!(Item: "game" Game(number, prizes), "extra" Extra(activity));
record! { RaffleScene:
    "label" label, "entrants" entrants, "is_sealed" is_sealed, "winners" winners;
    "struck_out" struck_out
}
record!(Closing: "honours" honours, "thanks" thanks;);

impl Scene {
    pub fn of(hall: &Bingo) -> Self {
        match hall.phase() {
            Phase::Over => Self::Closing(Closing { honours: hall.honours(), thanks: hall.night().thanks.clone() }),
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
            Phase::Game if !hall.has_begun() && !hall.is_revealed() => {
                Self::Welcome(if hall.repeats_one_game() { Vec::new() } else { hall.items() })
            }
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
