//! Words for how a game of Bingo stands.

use super::{names, t};
use crate::games::{
    Game,
    solo::{LAYOUT, Mode, Solo, Winner},
};
use crate::rules::Layout;

pub struct WinWords {
    pub headline: String,
    /// The card, and the shape that it won with.
    pub shape: String,
    pub values: String,
}

pub fn rival(index: usize) -> String {
    t!("default-name-computer", number = index + 1)
}

pub fn win(winner: &Winner) -> WinWords {
    WinWords {
        headline: winner.rival.map_or(t!("bingo-shout").into(), |index| t!("rival-wins", name = rival(index))),
        shape: format!("{}, {}", names::card(&winner.card), names::shape(LAYOUT, winner.shape).unwrap_or_default()),
        values: names::values(Layout::BALLS_75, &winner.card, winner.shape),
    }
}

/// Every win, for a screen reader.
pub fn news(solo: &Solo) -> String {
    let line = |WinWords { headline, shape, values }| format!("{headline} {shape}: {values}");
    names::joined(solo.winners().iter().map(win).map(line), " ")
}

/// What to do next, or what the card still needs.
pub fn prompt(solo: &Solo) -> String {
    let needed = solo.needed(None);
    match solo.options().mode {
        _ if !needed.is_empty() => t!("one-to-go", calls = names::values(solo.layout(), solo.card(), needed)),
        _ if solo.is_marked_by_hand() => t!("tap-to-mark").into(),
        Mode::Demo if solo.calls().is_empty() => t!("demo-prompt").into(),
        Mode::Game if solo.calls().is_empty() => t!("draw-prompt").into(),
        _ => {
            let standing = solo.standing();
            let shape = names::shape(LAYOUT, standing.shape).unwrap_or_default();
            t!(
                "away-on",
                count = standing.away,
                shape,
                calls = names::values(solo.layout(), solo.card(), standing.lacking)
            )
        }
    }
}
