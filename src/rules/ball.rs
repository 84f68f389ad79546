//! A ball, and a set of them.

use std::fmt;

/// A place in a layout's pool, from 1. Tombala calls it a stamp.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ball(u8);

impl Ball {
    pub fn new(number: u8) -> Option<Self> {
        (number > 0).then_some(Self(number))
    }

    pub fn get(self) -> u8 {
        self.0
    }
}

impl fmt::Display for Ball {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct BallSet([u64; 4]);

impl BallSet {
    pub fn of(balls: &[Ball]) -> Self {
        let mut set = Self::default();
        for &ball in balls {
            set.insert(ball);
        }
        set
    }

    pub fn contains(self, ball: Ball) -> bool {
        self.0[usize::from(ball.0 / 64)] >> (ball.0 % 64) & 1 == 1
    }

    /// Adds the ball, and tells whether it was new.
    pub fn insert(&mut self, ball: Ball) -> bool {
        let new = !self.contains(ball);
        self.0[usize::from(ball.0 / 64)] |= 1 << (ball.0 % 64);
        new
    }
}
