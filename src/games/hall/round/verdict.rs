//! What the referee finds when it checks a claim.

use super::win::Win;
use crate::rules::{Ball, Shape};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Finding {
    Wins,
    /// Already complete on this earlier call. With 0, it is not told which.
    Late(usize),
    /// Complete, but the prize was won before that, on this call.
    Beaten(usize),
    /// Complete only after the game's last full house, which was accepted on this call.
    Ended(usize),
    /// A book's page for the game with this number.
    OtherGame(u32),
    /// How many numbers it lacks, or 0 if that is kept back; and which, where that matters.
    Lacks(usize, Vec<Ball>),
    /// Numbers that were read out and cannot form the pattern at all.
    WrongShape,
}

#[derive(Clone, Debug, PartialEq)]
pub struct ClaimCheck {
    /// The win that accepting it would add.
    pub win: Win,
    /// Where prizes are open together, the others that the claim wins in time. A book may win them with other tickets.
    pub also: Vec<Win>,
    /// What makes those on this card.
    pub also_shape: Shape,
    pub finding: Finding,
    /// The shape of the card that wins or comes nearest.
    pub shape: Shape,
    /// What the calls cover on the card. Nothing, on a page for another game.
    pub marks: Shape,
    pub in_play: bool,
    pub already_won: bool,
    /// The prize has been won on this later call, so accepting the claim would take it from that winner.
    pub overtakes: Option<usize>,
    /// The guest's own marks make no pattern, so the calls were not looked at.
    pub is_unmarked: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Win,
    Late,
    No,
}

impl ClaimCheck {
    /// The wins that accepting it would add, in the order of the prizes.
    pub fn wins(&self) -> impl Iterator<Item = &Win> {
        self.also.iter().chain([&self.win])
    }

    /// Whether the host may accept it.
    pub fn stands(&self) -> bool {
        matches!(self.finding, Finding::Wins | Finding::Late(_) | Finding::Beaten(_))
    }

    pub fn can_be_accepted(&self) -> bool {
        self.stands() && !self.already_won
    }

    pub fn outcome(&self) -> Outcome {
        match self.finding {
            Finding::Wins => Outcome::Win,
            _ if self.stands() => Outcome::Late,
            _ => Outcome::No,
        }
    }

    /// Whether the audience may cheer: a card that is not in play may only have been misheard.
    pub fn is_beyond_doubt(&self) -> bool {
        self.finding == Finding::Wins && self.in_play
    }

    /// The slots to light up.
    pub fn winning(&self) -> Shape {
        if self.stands() { self.shape | self.also_shape } else { Shape::EMPTY }
    }

    /// The slots to ring.
    pub fn needed(&self) -> Shape {
        if matches!(self.finding, Finding::Lacks(..)) { self.shape - self.marks } else { Shape::EMPTY }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ClaimStatus {
    /// It is true, and the host has yet to rule on it.
    Waiting,
    TurnedDown,
    /// Its card has a win.
    Accepted,
    /// It is true, but another card was complete first.
    Beaten,
    False,
}

/// `None` while the claim's call is undone, or its cards are no longer the claimant's.
pub type Judgement = Option<(ClaimStatus, ClaimCheck)>;
