//! One set of a match, and its three prizes.

use super::table::LAYOUT;
use crate::games::SeatIndex;
use crate::rules::{
    Ball, Pattern, Shape,
    catalogue::{Form, LineKind},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Set {
    pub calls: Vec<Ball>,
    pub awards: Vec<Award>,
    /// By seat, what players have covered themselves.
    pub covered: Vec<Shape>,
    pub ended: bool,
}

impl Set {
    pub fn new(seats: usize) -> Self {
        Self { covered: vec![Shape::EMPTY; seats], ..Self::default() }
    }

    pub fn winners(&self, prize: Prize) -> Vec<SeatIndex> {
        self.awards.iter().filter(|award| award.prize == prize).map(|award| award.seat).collect()
    }

    pub fn score(&self, seat: SeatIndex) -> u32 {
        self.awards.iter().filter(|award| award.seat == seat).map(|award| award.prize.points()).sum()
    }
}
