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

/// One prize of a game. The others that it names by index come before it.
#[derive(Clone, Debug)]
pub struct Goal {
    pub pattern: Pattern,
    /// It is played for once that prize is won.
    pub after: Option<usize>,
    /// The winners of these cannot win it.
    pub repeats: Vec<usize>,
}

impl Goal {
    pub fn open_at_once(pattern: Pattern) -> Self {
        Self { pattern, after: None, repeats: Vec::new() }
    }
}

/// Games from the first ball, played a few at a time.
pub struct Forecast {
    deck: Arc<Deck>,
    prizes: Vec<Goal>,
    tallies: Vec<Tally>,
    /// The calls of all the games so far.
    calls: usize,
    games_left: u32,
    /// No prize can use these, and they are never called.
    passed: Vec<Ball>,
}

impl Forecast {
    pub fn new(deck: Arc<Deck>, prizes: Vec<Goal>, games: u32) -> Self {
        Self {
            tallies: vec![Tally::new(deck.grid()); prizes.len()],
            deck,
            prizes,
            games_left: games,
            calls: 0,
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

    /// Until the last of the prizes is won, whichever that is.
    pub fn mean_calls(&self) -> f64 {
        self.calls as f64 / f64::from(self.tallies.first().map_or(0, Tally::games).max(1))
    }

    /// Plays fewer games the larger the deck, so that each call takes about as long.
    pub fn advance(&mut self, dice: &mut impl Rng) {
        let games = (20_000 / self.card_count().max(256) as u32).max(1).min(self.games_left);
        self.games_left -= games;
        let passed = self.passed.len();
        let mut record =
            |prize: usize, call: usize, winners: &[usize]| self.tallies[prize].record(call - passed, winners.len());
        self.calls += simulate(&self.deck, &self.passed, &self.prizes, games, dice, &mut record);
    }
}

/// Plays on from `calls`, `games` times, and counts the balls that it draws. `won` hears of each prize: its index, the
/// call that won it, and the indices of the winning cards. There are none if no card is left that may win it.
pub fn simulate(
    deck: &Arc<Deck>,
    calls: &[Ball],
    prizes: &[Goal],
    games: u32,
    dice: &mut impl Rng,
    won: &mut dyn FnMut(usize, usize, &[usize]),
) -> usize {
    let called = BallSet::of(calls);
    let mut bag: Vec<Ball> = deck.grid().balls().filter(|&ball| !called.contains(ball)).collect();
    let start = Marks::new(deck.clone(), calls);
    let mut marks = start.clone();
    let mut winners = vec![Vec::new(); prizes.len()];
    let mut stages = vec![Stage::Waiting; prizes.len()];
    let mut all_drawn = 0;
    for _ in 0..games {
        marks.reset_to(&start);
        stages.fill(Stage::Waiting);
        for drawn in 0..=bag.len() {
            for (prize, goal) in prizes.iter().enumerate() {
                let since = match stages[prize] {
                    Stage::Open => Some(bag[drawn - 1]),
                    Stage::Waiting if goal.after.is_none_or(|earlier| stages[earlier] == Stage::Won) => None,
                    Stage::Waiting | Stage::Won => continue,
                };
                let (earlier, own) = winners.split_at_mut(prize);
                let own = &mut own[0];
                marks.complete(&goal.pattern, since, own);
                own.retain(|card| goal.repeats.iter().all(|&first| !earlier[first].contains(card)));
                stages[prize] = if own.is_empty() && drawn < bag.len() { Stage::Open } else { Stage::Won };
                if stages[prize] == Stage::Won {
                    won(prize, calls.len() + drawn, own);
                }
            }
            if stages.iter().all(|&stage| stage == Stage::Won) {
                break;
            }
            let picked = dice.random_range(drawn as u32..bag.len() as u32) as usize;
            bag.swap(drawn, picked);
            marks.call(bag[drawn]);
            all_drawn += 1;
        }
    }
    all_drawn
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Stage {
    Waiting,
    Open,
    Won,
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Layout;
    use crate::testing::{dice, pattern};

    fn tallies(layout: &Layout, cards: u32, prizes: &[Pattern]) -> Vec<Tally> {
        let (mut forecast, mut dice) = (
            Forecast::new(
                Deck::numbered(layout, cards).into(),
                prizes.iter().cloned().map(Goal::open_at_once).collect(),
                20_000,
            ),
            dice(3),
        );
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
    fn a_prize_waits_for_the_one_that_it_comes_after_and_a_repeat_goes_to_another_card() {
        let [house, five] = [pattern(Layout::BALLS_90, "house"), Pattern::Count(5)].map(Goal::open_at_once);
        let second = Goal { after: Some(0), repeats: vec![0], ..house.clone() };
        let prizes = [house, five.clone(), second, Goal { after: Some(0), ..five }];
        let deck = Deck::numbered(Layout::BALLS_90, 12).into();
        for seed in 0..200 {
            let mut wins = vec![(0, Vec::new()); prizes.len()];
            let mut note = |prize: usize, call, cards: &[usize]| wins[prize] = (call, cards.to_vec());
            let drawn = simulate(&deck, &[], &prizes, 1, &mut dice(seed), &mut note);
            assert!(wins[1].0 < wins[0].0 && wins[0].0 < wins[2].0, "{wins:?}");
            assert!(!wins[2].1.is_empty() && wins[2].1.iter().all(|card| !wins[0].1.contains(card)), "{wins:?}");
            assert_eq!((wins[3].0, drawn), (wins[0].0, wins[2].0));
        }
    }

    #[test]
    fn percentiles_are_read_off_the_tally() {
        let mut tally = Tally::new(Layout::BALLS_75);
        (1..=10).for_each(|call| tally.record(call, 1));
        assert_eq!([10, 50, 90].map(|percent| tally.percentile(percent)), [1, 5, 9]);
    }
}
