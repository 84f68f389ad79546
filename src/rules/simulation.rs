//! Plays many games on one deck. Cards share each draw, so no formula for single cards will do.

use super::{
    ball::{Ball, BallSet},
    deck::Deck,
    grid::Grid,
    marks::Marks,
    pattern::Pattern,
};
use rand::{Rng, RngExt};
use std::sync::Arc;

/// What the games so far say about one prize.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tally {
    /// Entry `n` counts the games in which the prize was won on call `n`.
    pub by_call: Vec<u32>,
    pub ties: u32,
}

impl Tally {
    fn new(grid: &Grid) -> Self {
        Self { by_call: vec![0; usize::from(grid.ball_count()) + 1], ties: 0 }
    }

    pub fn record(&mut self, call: usize, winners: usize) {
        self.by_call[call] += 1;
        self.ties += u32::from(winners > 1);
    }

    pub fn games(&self) -> u32 {
        self.by_call.iter().sum()
    }

    pub fn mean(&self) -> f64 {
        let calls = (0..).zip(&self.by_call).map(|(call, &games)| f64::from(call) * f64::from(games));
        calls.sum::<f64>() / f64::from(self.games().max(1))
    }

    /// The first call by which this share of the games was won.
    pub fn percentile(&self, percent: u32) -> usize {
        let wanted = u64::from(self.games()) * u64::from(percent);
        let mut won = 0;
        let reached = |&games: &u32| {
            won += u64::from(games) * 100;
            won >= wanted
        };
        self.by_call.iter().position(reached).unwrap_or(0)
    }

    pub fn tie_chance(&self) -> f64 {
        f64::from(self.ties) / f64::from(self.games().max(1))
    }
}

/// Games from the first ball, played a few at a time.
pub struct Forecast {
    deck: Arc<Deck>,
    prizes: Vec<Pattern>,
    tallies: Vec<Tally>,
    games_left: u32,
    /// No prize can use these, and they are never called.
    passed: Vec<Ball>,
}

impl Forecast {
    pub fn new(deck: Arc<Deck>, prizes: Vec<Pattern>, games: u32) -> Self {
        Self {
            tallies: vec![Tally::new(deck.grid()); prizes.len()],
            deck,
            prizes,
            games_left: games,
            passed: Vec::new(),
        }
    }

    pub fn passing_over(self, passed: Vec<Ball>) -> Self {
        Self { passed, ..self }
    }

    pub fn is_done(&self) -> bool {
        self.games_left == 0
    }

    pub fn card_count(&self) -> usize {
        self.deck.cards().len()
    }

    /// One for each prize.
    pub fn tallies(&self) -> &[Tally] {
        &self.tallies
    }

    /// Plays fewer games the larger the deck, so that each call takes about as long.
    pub fn advance(&mut self, dice: &mut impl Rng) {
        let games = (20_000 / self.card_count().max(256) as u32).max(1).min(self.games_left);
        self.games_left -= games;
        let passed = self.passed.len();
        let mut record =
            |prize: usize, call: usize, winners: &[usize]| self.tallies[prize].record(call - passed, winners.len());
        simulate(&self.deck, &self.passed, &self.prizes, games, dice, &mut record);
    }
}

/// Plays on from `calls`, `games` times, for the prizes in order. `won` hears of each prize:
/// its index, the call that won it, and the indices of the winning cards.
pub fn simulate(
    deck: &Arc<Deck>,
    calls: &[Ball],
    prizes: &[Pattern],
    games: u32,
    dice: &mut impl Rng,
    won: &mut dyn FnMut(usize, usize, &[usize]),
) {
    let called = BallSet::of(calls);
    let mut bag: Vec<Ball> = deck.grid().balls().filter(|&ball| !called.contains(ball)).collect();
    let start = Marks::new(deck.clone(), calls);
    let mut marks = start.clone();
    let mut winners = Vec::new();
    for _ in 0..games {
        marks.reset_to(&start);
        let mut drawn = 0;
        for (prize, pattern) in prizes.iter().enumerate() {
            marks.complete(pattern, None, &mut winners);
            while winners.is_empty() && drawn < bag.len() {
                let picked = dice.random_range(drawn as u32..bag.len() as u32) as usize;
                bag.swap(drawn, picked);
                marks.call(bag[drawn]);
                marks.complete(pattern, Some(bag[drawn]), &mut winners);
                drawn += 1;
            }
            won(prize, calls.len() + drawn, &winners);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Layout;
    use crate::testing::{dice, pattern};

    fn tallies(layout: &Layout, cards: u32, prizes: &[Pattern]) -> Vec<Tally> {
        let (mut forecast, mut dice) =
            (Forecast::new(Deck::numbered(layout, cards).into(), prizes.to_vec(), 20_000), dice(3));
        while !forecast.is_done() {
            forecast.advance(&mut dice);
        }
        forecast.tallies
    }

    #[test]
    fn a_crowd_gives_the_reference_lengths_and_ties() {
        for (cards, mean, ties) in [(100, 16.1, 0.16), (1000, 10.8, 0.34)] {
            let tally = &tallies(Layout::BALLS_75, cards, &[pattern(Layout::BALLS_75, "line")])[0];
            assert!((tally.mean() - mean).abs() < 0.15, "{}", tally.mean());
            assert!((tally.tie_chance() - ties).abs() < 0.015, "{}", tally.tie_chance());
        }
    }

    #[test]
    fn one_ticket_gives_the_exact_means_for_prizes_in_a_row() {
        let prizes = [Pattern::Count(5), Pattern::Count(10), pattern(Layout::BALLS_90, "house")];
        for (tally, exact) in tallies(Layout::BALLS_90, 1, &prizes).iter().zip([28.4375, 56.875, 85.3125]) {
            assert!((tally.mean() - exact).abs() < 0.25, "{}", tally.mean());
            assert_eq!(tally.ties, 0);
        }
    }

    #[test]
    fn percentiles_are_read_off_the_tally() {
        let mut tally = Tally::new(Layout::BALLS_75);
        (1..=10).for_each(|call| tally.record(call, 1));
        assert_eq!([10, 50, 90].map(|percent| tally.percentile(percent)), [1, 5, 9]);
    }
}
