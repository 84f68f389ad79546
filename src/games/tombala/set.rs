//! One set of a match, and its three prizes.

use super::table::LAYOUT;
use crate::games::{ClaimTime, RoundIndex, SeatIndex};
use crate::rules::{
    Ball, CardNumber, Pattern, Shape,
    catalogue::{Form, LineKind},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Prize {
    FirstCinko,
    SecondCinko,
    Tombala,
}

impl Prize {
    pub const ALL: [Self; 3] = [Self::FirstCinko, Self::SecondCinko, Self::Tombala];

    pub fn points(self) -> u32 {
        5 * u32::from(self.rank())
    }

    pub fn pattern(self, by_rows: bool) -> Pattern {
        let form = if by_rows { Form::Lines(self.rank(), LineKind::Row) } else { Form::Count(5 * self.rank()) };
        form.pattern(LAYOUT)
    }

    /// So many rows, or so many times five numbers.
    pub fn rank(self) -> u8 {
        self as u8 + 1
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shout {
    Cinko,
    Tombala,
}

impl Shout {
    /// One of these must be open and covered.
    pub fn names(self) -> &'static [Prize] {
        match self {
            Self::Cinko => &Prize::ALL[..2],
            Self::Tombala => &Prize::ALL[2..],
        }
    }

    /// Then all of these that are go to the player.
    pub fn takes(self) -> &'static [Prize] {
        match self {
            Self::Cinko => &Prize::ALL[..2],
            Self::Tombala => &Prize::ALL,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Award {
    pub prize: Prize,
    pub seat: SeatIndex,
    /// How many stamps had been drawn when it was reached, or claimed.
    pub call: usize,
}

/// A shout, as a fact of the match. It names its card, since Undo may shift the seats under it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Claim {
    pub card: CardNumber,
    pub shout: Shout,
    pub time: ClaimTime,
    /// What the player had covered.
    pub covers: Shape,
    /// It came when the set was over, and counts only if a correction or an undo opens the set again.
    pub is_after_the_end: bool,
}

/// A number that a player has covered, or uncovered, on their phone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Covering {
    pub set: RoundIndex,
    pub card: CardNumber,
    pub ball: Ball,
    pub is_covered: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Set {
    pub calls: Vec<Ball>,
    /// Who holds each prize. `scoring.rs` works it out again after every event, and also whether the set has `ended`.
    pub awards: Vec<Award>,
    pub ended: bool,
    /// Awards that came without the shouts behind them: from a save of format 1 or 2, or in a phone's copy of the match.
    pub(super) given: Vec<Award>,
    /// The table has ended the set, whoever may still have tied.
    pub(super) is_closed: bool,
}

impl Set {
    pub fn winners(&self, prize: Prize) -> Vec<SeatIndex> {
        self.awards.iter().filter(|award| award.prize == prize).map(|award| award.seat).collect()
    }

    pub fn score(&self, seat: SeatIndex) -> u32 {
        self.awards.iter().filter(|award| award.seat == seat).map(|award| award.prize.points()).sum()
    }
}
