//! Words for a race.

use super::{Words, names, t};
use crate::games::{
    Game,
    race::{DayResult, Ending, Notice, Pace, Race, Tap},
};
use crate::rules::Layout;
use std::convert::Infallible;

const TAPS_IN_A_ROW: usize = 5;

impl Words for Notice {
    fn words(&self, layout: &Layout) -> String {
        match self {
            Self::Call(notice) => notice.words(layout),
            Self::WrongDaub(ball, points) => with_cost(t!("wrong-daub", call = layout.call_of(*ball)), *points),
            Self::FalseShout(away, points) => with_cost(t!("false-shout", count = away), *points),
        }
    }
}

fn with_cost(text: String, points: u32) -> String {
    if points == 0 { text } else { t!("with-cost", text, points) }
}

impl Words for Infallible {
    fn words(&self, _: &Layout) -> String {
        match *self {}
    }
}

pub fn pace(pace: Pace) -> &'static str {
    match pace {
        Pace::Untimed => t!("pace-untimed"),
        Pace::Gentle => t!("pace-gentle"),
        Pace::Brisk => t!("pace-brisk"),
        Pace::Fast => t!("pace-fast"),
    }
}

/// A rival's name. They come in the order of their faces.
pub fn rival(index: usize) -> String {
    let names = [t!("fox"), t!("owl"), t!("frog")];
    names[index % names.len()].into()
}

pub fn winners(race: &Race) -> Vec<String> {
    match race.ending() {
        Some(Ending::Won) => vec![t!("you").into()],
        Some(Ending::Lost) => race.complete_rivals().into_iter().map(rival).collect(),
        None => Vec::new(),
    }
}

pub fn headline(race: &Race) -> Option<String> {
    Some(match race.ending()? {
        Ending::Won => t!("you-win").into(),
        Ending::Lost => t!("shouted-first", names = names::all_of(&winners(race))),
    })
}

pub fn points(race: &Race) -> String {
    t!("so-many-points", count = race.score().points)
}

/// What a screen reader hears: the result, or that it is time to hurry.
pub fn news(race: &Race) -> String {
    match headline(race) {
        Some(headline) => names::joined(
            [headline, names::values(race.layout(), race.card(), race.winning_shape()), points(race)],
            " ",
        ),
        None if race.complete_rivals().is_empty() => String::new(),
        None => t!("rival-is-complete").into(),
    }
}

pub fn day_headline(result: &DayResult) -> &'static str {
    match result.ending {
        Some(Ending::Won) => t!("you-win"),
        Some(Ending::Lost) => t!("rival-was-first"),
        None => t!("race-not-finished"),
    }
}

/// A day's result to pass on. Everybody has the same card and balls, so it shows neither a number nor a square.
pub fn shared(result: &DayResult, date: &str, streak: usize) -> String {
    let square = |tap: &Tap| match tap {
        Tap::Quick => '🟩',
        Tap::Slow => '🟨',
        Tap::Wrong => '🟥',
    };
    let outcome = if result.ending == Some(Ending::Won) { t!("shared-win") } else { t!("shared-loss") };
    let lines = [format!("Bingo Hall · {}", t!("race-of-day", date))]
        .into_iter()
        .chain(result.taps.chunks(TAPS_IN_A_ROW).map(|row| row.iter().map(square).collect()))
        .chain([format!("{outcome} · {}", t!("so-many-points", count = result.points))])
        .chain((streak > 1).then(|| format!("🔥 {}", t!("days-in-a-row", count = streak))));
    names::joined(lines, "\n")
}
