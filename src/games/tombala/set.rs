//! One set of a match, and who has won its prizes.

use super::prizes::{TOMBALA, are_tombalas};
use crate::games::{ClaimTime, Prize, PrizeIndex, RoundIndex, SeatIndex};
use crate::rules::{Ball, CardNumber, Shape};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shout {
    Cinko,
    Tombala,
    /// For whatever the card has won.
    Any,
}

impl Shout {
    /// Those that a player has buttons for.
    pub fn all_for(prizes: &[Prize]) -> &'static [Self] {
        if are_tombalas(prizes) { &[Self::Cinko, Self::Tombala] } else { &[Self::Any] }
    }

    /// Under other rules than Tombala's, every shout is for any prize.
    pub fn as_heard(self, prizes: &[Prize]) -> Self {
        if are_tombalas(prizes) { self } else { Self::Any }
    }

    /// Whether it is for that prize. It is true if such a one is open and covered.
    pub fn names(self, prize: PrizeIndex) -> bool {
        self == Self::Any || (prize == TOMBALA) == (self == Self::Tombala)
    }

    /// The prize that must be covered for it to take this one. "Tombala!" takes the çinkos too, if it is a tombala.
    pub fn needs_for(self, prize: PrizeIndex) -> Option<PrizeIndex> {
        if self == Self::Tombala { Some(TOMBALA) } else { self.names(prize).then_some(prize) }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Award {
    pub prize: PrizeIndex,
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
    pub fn winners(&self, prize: PrizeIndex) -> Vec<SeatIndex> {
        self.awards.iter().filter(|award| award.prize == prize).map(|award| award.seat).collect()
    }

    pub fn score(&self, seat: SeatIndex, prizes: &[Prize]) -> u32 {
        self.awards.iter().filter(|award| award.seat == seat).map(|award| prizes[award.prize].points).sum()
    }
}
