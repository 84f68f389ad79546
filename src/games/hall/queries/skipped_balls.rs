//! Passing over the balls that none of a game's prizes can use.

use crate::games::{Game, Prize, hall::bingo::Bingo};
use crate::rules::{Ball, Layout};

impl Bingo {
    /// Those that a game with these prizes would leave in the bag.
    pub fn would_pass_over(&self, prizes: &[Prize]) -> Vec<Ball> {
        if self.night().passes_over { useless_balls(self.layout(), prizes) } else { Vec::new() }
    }

    /// Those of the present game. The first call fixes them.
    pub fn passed_balls(&self) -> Vec<Ball> {
        if self.calls().is_empty() { self.would_pass_over(self.prizes()) } else { self.state().passed().to_vec() }
    }

    pub fn needs_a_passed_ball(&self) -> bool {
        let useless = useless_balls(self.layout(), self.prizes());
        self.passed_balls().iter().any(|ball| !useless.contains(ball))
    }
}

fn useless_balls(layout: &Layout, prizes: &[Prize]) -> Vec<Ball> {
    let is_useless = |column| prizes.iter().all(|prize| !prize.pattern.rule.uses_column(layout, column));
    let useless: Vec<usize> = (0..layout.columns()).filter(|&column| is_useless(column)).collect();
    layout.balls().filter(|&ball| layout.column_of(ball).is_some_and(|one| useless.contains(&one))).collect()
}
