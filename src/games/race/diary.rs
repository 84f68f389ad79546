//! How each day's race went, and the streak and figures that follow.

use super::{Day, Ending, Event, Race};
use std::{cmp::Reverse, collections::BTreeMap, iter::successors};

/// A result keeps so many of the first taps, which is more than a card has numbers.
const MAX_TAPS: usize = 30;
const LONGEST_RACE_MS: u64 = 30 * 60_000;

/// A daub, or a false shout. It tells nothing of the ball, so sharing it spoils nobody's race.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tap {
    Quick,
    Slow,
    Wrong,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DayResult {
    pub day: Day,
    /// When the first ball came, in milliseconds since 1970. It tells the first of two devices' tries.
    pub started: u64,
    pub points: u32,
    pub calls: usize,
    pub taps: Vec<Tap>,
    /// `None` until it is played out.
    pub ending: Option<Ending>,
}

impl DayResult {
    /// `None` for a practice race, and before the first ball.
    pub fn of(race: &Race, started: u64) -> Option<Self> {
        let tap = |event: &Event| match event {
            Event::Daub(_, true) => Some(Tap::Quick),
            Event::Daub(_, false) => Some(Tap::Slow),
            Event::WrongDaub(_) | Event::FalseShout => Some(Tap::Wrong),
            _ => None,
        };
        Some(Self {
            day: race.day.filter(|_| !race.calls.is_empty())?,
            started,
            points: race.score.points,
            calls: race.calls.len(),
            taps: race.events.iter().filter_map(tap).take(MAX_TAPS).collect(),
            ending: race.ending,
        })
    }

    fn progress(&self) -> (bool, usize, usize) {
        (self.ending.is_some(), self.calls, self.taps.len())
    }
}

/// One result for each day on which the race was begun.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Diary(BTreeMap<Day, DayResult>);

impl Diary {
    pub fn results(&self) -> impl Iterator<Item = &DayResult> {
        self.0.values()
    }

    pub fn get(&self, day: Day) -> Option<&DayResult> {
        self.0.get(&day)
    }

    /// Follows the race that is being played. A day that has ended stays as it is.
    pub fn follow(&mut self, race: &Race, now: u64) {
        let known = race.day.and_then(|day| self.get(day));
        if let Some(result) = DayResult::of(race, known.map_or(now, |known| known.started))
            && known.is_none_or(|known| known.ending.is_none() && known.progress() <= result.progress())
        {
            self.0.insert(result.day, result);
        }
    }

    /// Takes a result from elsewhere. Of two tries the first counts, and of one try the copy that has got further.
    pub fn add(&mut self, result: DayResult) {
        let rank = |result: &DayResult| (Reverse(result.started), result.progress());
        if self.get(result.day).is_none_or(|known| rank(known) < rank(&result)) {
            self.0.insert(result.day, result);
        }
    }

    /// Today, unless a race from just before midnight is still under way.
    pub fn day_to_play(&self, today: Day, now: u64) -> Day {
        let is_under_way =
            |result: &&DayResult| result.ending.is_none() && now.abs_diff(result.started) < LONGEST_RACE_MS;
        self.get(today.previous()).filter(is_under_way).map_or(today, |result| result.day)
    }

    /// The days in a row with a race, won or not. Today's need not have begun yet.
    pub fn streak(&self, today: Day) -> usize {
        let last = if self.0.contains_key(&today) { today } else { today.previous() };
        successors(Some(last), |day| Some(day.previous())).take_while(|day| self.0.contains_key(day)).count()
    }

    pub fn played(&self) -> usize {
        self.0.len()
    }

    pub fn won(&self) -> usize {
        self.results().filter(|result| result.ending == Some(Ending::Won)).count()
    }

    pub fn best(&self) -> u32 {
        self.results().map(|result| result.points).max().unwrap_or(0)
    }
}
