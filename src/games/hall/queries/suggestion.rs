//! How long a programme takes, and a varied one for the time that there is.

use super::running_order::Item;
use crate::games::{
    NamedPattern, Prize,
    engine::refusal::Limit,
    hall::{bingo::Bingo, programme::extra::Activity},
};
use crate::rules::{Deck, Dice, catalogue};
use rand::SeedableRng;
use std::sync::Arc;

/// Enough for minutes, and quick enough to follow every change.
const GAMES_SIMULATED: u32 = 40;

/// Time for the shout, the check and handing over a prize.
const SECONDS_FOR_A_CLAIM: f64 = 90.0;

const SECONDS_BETWEEN_GAMES: f64 = 60.0;

const SECONDS_FOR_A_RAFFLE_PRIZE: f64 = 60.0;

const LONGEST_WITHOUT_INTERVAL: u32 = 60;

/// What a host wants of a suggestion.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SuggestionOptions {
    pub length: Length,
    /// One for each prize of a game, from one to three. They may be empty.
    pub labels: Vec<String>,
}

impl SuggestionOptions {
    pub const USUAL_MINUTES: u32 = 90;
    pub const USUAL_PRIZES: usize = 2;
}

impl Default for SuggestionOptions {
    fn default() -> Self {
        Self { length: Length::Minutes(Self::USUAL_MINUTES), labels: vec![String::new(); Self::USUAL_PRIZES] }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Length {
    Minutes(u32),
    Games(usize),
}

/// Times items for a Hall's crowd.
pub struct Stopwatch<'a> {
    hall: &'a Bingo,
    deck: Arc<Deck>,
    /// Seconds between calls.
    pace: u32,
}

impl Bingo {
    pub fn stopwatch(&self, pace: u32) -> Stopwatch<'_> {
        Stopwatch { hall: self, deck: self.expected_deck(), pace }
    }

    /// Until the last of the prizes is won.
    pub fn mean_calls(&self, deck: &Arc<Deck>, prizes: &[Prize]) -> f64 {
        let mut forecast = self.forecast(deck.clone(), prizes, GAMES_SIMULATED);
        // The same programme must not take longer each time that it is looked at.
        let mut dice = Dice::seed_from_u64(0);
        while !forecast.is_done() {
            forecast.advance(&mut dice);
        }
        forecast.mean_calls()
    }

    /// Suggests `count` games, each unlike the one before it where the layout and the rules leave a choice.
    fn suggested_games(&self, count: usize, labels: &[String]) -> impl Iterator<Item = Item> {
        let mut games: Vec<Vec<Prize>> = (0..2 * count).map(|place| self.suggested_game(place, labels)).collect();
        games.dedup();
        (1..).zip(games.into_iter().cycle().take(count)).map(|(number, prizes)| Item::Game(number, prizes))
    }

    /// The game in that place of the layout's round of ladders. With fewer than three prizes, the rungs vary too.
    fn suggested_game(&self, place: usize, labels: &[String]) -> Vec<Prize> {
        if let Some(prizes) = self.prizes_by_the_rules() {
            return prizes.clone();
        }
        let ladders = self.layout().ladders();
        let ladder = ladders[place % ladders.len()];
        // One step more for each round, so that a ladder does not always come with the same rungs.
        let turn = place + if ladders.len().is_multiple_of(2) { place / ladders.len() } else { 0 };
        let rungs = match labels.len() {
            // A 90-ball game ends with a full house, which is the last rung of all its ladders.
            1 if self.layout().is_ticket() => vec![2],
            2 if self.layout().is_ticket() => vec![turn % 2, 2],
            1 => vec![turn % 3],
            2 => vec![0, 2 - turn % 2],
            _ => vec![0, 1, 2],
        };
        let prizes = rungs.into_iter().zip(labels).filter_map(|(rung, label)| {
            let pattern = NamedPattern::listed(self.layout(), catalogue::find(self.layout(), ladder[rung])?);
            Some(Prize::new(pattern, label.clone()))
        });
        prizes.collect()
    }
}

impl Stopwatch<'_> {
    pub fn minutes(&self, items: &[Item]) -> u32 {
        (items.iter().map(|item| self.seconds(item)).sum::<f64>() / 60.0).round() as u32
    }

    /// At least one game, and an interval half-way through a long night.
    pub fn suggest(&self, SuggestionOptions { length, labels }: &SuggestionOptions) -> Vec<Item> {
        let interval = Item::Extra(Activity::usual_interval());
        let games_left = Limit::Games.max().saturating_sub(self.hall.items_begun()).max(1);
        let games = self.hall.suggested_games(games_left, labels);
        let (mut items, is_long): (Vec<Item>, bool) = match *length {
            Length::Games(count) => {
                let items: Vec<Item> = games.take(count.max(1)).collect();
                let is_long = self.minutes(&items) > LONGEST_WITHOUT_INTERVAL;
                (items, is_long)
            }
            Length::Minutes(minutes) => {
                let is_long = minutes > LONGEST_WITHOUT_INTERVAL;
                let mut left = f64::from(minutes) * 60.0 - if is_long { self.seconds(&interval) } else { 0.0 };
                let fitting = games.enumerate().take_while(|(place, game)| {
                    left -= self.seconds(game);
                    left >= 0.0 || *place == 0
                });
                (fitting.map(|(_, game)| game).collect(), is_long)
            }
        };
        if is_long && items.len() > 1 {
            items.insert(items.len().div_ceil(2), interval);
        }
        items
    }

    fn seconds(&self, item: &Item) -> f64 {
        match item {
            Item::Extra(Activity::Interval(interval)) => f64::from(interval.minutes) * 60.0,
            Item::Extra(Activity::Raffle(raffle)) => f64::from(raffle.prizes) * SECONDS_FOR_A_RAFFLE_PRIZE,
            Item::Game(_, prizes) => {
                let calls = self.hall.mean_calls(&self.deck, prizes);
                calls * f64::from(self.pace) + prizes.len() as f64 * SECONDS_FOR_A_CLAIM + SECONDS_BETWEEN_GAMES
            }
        }
    }
}
