//! A day of the calendar, and the race that follows from it. Frozen: see `docs/formats.md`.

use crate::rules::{CardNumber, Secret};
use sha2::{Digest, Sha256};
use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Day {
    year: u16,
    month: u8,
    day: u8,
}

impl Day {
    pub const FIRST: Self = Self { year: 1970, month: 1, day: 1 };

    /// Reads `2026-12-31`.
    pub fn parse(text: &str) -> Option<Self> {
        let (year, rest) = text.split_once('-')?;
        let (month, day) = rest.split_once('-')?;
        let date = Self { year: year.parse().ok()?, month: month.parse().ok()?, day: day.parse().ok()? };
        let is_real = (1..=12).contains(&date.month) && (1..=days_in(date.year, date.month)).contains(&date.day);
        (is_real && date >= Self::FIRST).then_some(date)
    }

    pub fn previous(self) -> Self {
        match self {
            Self { year, month: 1, day: 1 } => Self { year: year.saturating_sub(1), month: 12, day: 31 },
            Self { year, month, day: 1 } => Self { year, month: month - 1, day: days_in(year, month - 1) },
            Self { day, .. } => Self { day: day - 1, ..self },
        }
    }

    /// It orders the day's bag. Anybody can work it out, so it is no secret and has no seal.
    pub(super) fn secret(self) -> Secret {
        Secret::from_bytes(Sha256::digest(format!("bingo-hall:race:{self}")).into())
    }

    /// The player's card is 0, and the rivals' follow. No generator is used, since a crate's may change.
    pub(super) fn card(self, index: usize) -> CardNumber {
        let [a, b, c, d, ..] = self.secret().lot(&format_args!("card:{index}"));
        CardNumber::new(100_000 + u32::from_be_bytes([a, b, c, d]) % 900_000).unwrap_or(CardNumber::FIRST)
    }
}

impl fmt::Display for Day {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:04}-{:02}-{:02}", self.year, self.month, self.day)
    }
}

fn days_in(year: u16, month: u8) -> u8 {
    match month {
        2 if year.is_multiple_of(4) && (!year.is_multiple_of(100) || year.is_multiple_of(400)) => 29,
        2 => 28,
        4 | 6 | 9 | 11 => 30,
        _ => 31,
    }
}
