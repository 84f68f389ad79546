//! The number that generates a card.

use rand::{Rng, RngExt};
use std::{fmt, str::FromStr};

/// One of the distinct seeds of `minstd_rand0`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct CardNumber(u32);

/// The text that was not a card number.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BadCardNumber(pub String);

impl CardNumber {
    pub const FIRST: Self = Self(1);
    pub const HIGHEST: u32 = 2_147_483_646;

    pub fn new(number: u32) -> Option<Self> {
        (1..=Self::HIGHEST).contains(&number).then_some(Self(number))
    }

    /// Six digits, so that it can be read aloud.
    pub fn deal(dice: &mut impl Rng) -> Self {
        Self(dice.random_range(100_000..1_000_000))
    }

    pub fn get(self) -> u32 {
        self.0
    }

    pub fn plus(self, offset: u32) -> Option<Self> {
        Self::new(self.0.checked_add(offset)?)
    }
}

impl FromStr for CardNumber {
    type Err = BadCardNumber;

    /// Reads `42`, `#42` or `042`.
    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let text = text.trim();
        let digits = text.strip_prefix('#').unwrap_or(text).trim_start();
        let number = digits.parse().ok().and_then(Self::new);
        number.ok_or_else(|| BadCardNumber(text.to_owned()))
    }
}

impl fmt::Display for CardNumber {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reads_numbers_as_people_write_them() {
        for text in ["42", "#42", "042", " # 42 "] {
            assert_eq!(text.parse(), Ok(CardNumber(42)), "{text}");
        }
        for text in ["", "0", "-1", "4.2", "2147483647", "99999999999999999999", "x"] {
            assert_eq!(text.parse::<CardNumber>(), Err(BadCardNumber(text.into())));
        }
    }
}
