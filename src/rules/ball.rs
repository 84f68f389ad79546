//! A ball, and a set of them.

use std::fmt;

/// A number from 1 to 90. Tombala calls it a stamp.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ball(u8);

impl Ball {
    pub const HIGHEST: u8 = 90;

    pub fn new(number: u8) -> Option<Self> {
        (1..=Self::HIGHEST).contains(&number).then_some(Self(number))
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
pub struct BallSet(u128);

impl BallSet {
    pub fn of(balls: &[Ball]) -> Self {
        Self(balls.iter().fold(0, |set, ball| set | 1 << ball.0))
    }

    pub fn contains(self, ball: Ball) -> bool {
        self.0 >> ball.0 & 1 == 1
    }

    /// Adds the ball, and tells whether it was new.
    pub fn insert(&mut self, ball: Ball) -> bool {
        let new = !self.contains(ball);
        self.0 |= 1 << ball.0;
        new
    }
}
