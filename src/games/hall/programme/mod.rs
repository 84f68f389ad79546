//! The games of a night with their prizes, the intervals and raffles between them, and which game is on.

pub mod extra;
pub mod night;
mod prize;

use super::refusal::Judged;
use crate::games::{
    self, GameIndex, ListIndex, NamedPattern, Prize,
    engine::refusal::{Limit, ensure},
};
use crate::rules::Layout;
use extra::Extra;

#[derive(Clone, Debug)]
pub struct Programme {
    games: Vec<Vec<Prize>>,
    numbers: Vec<u16>,
    extras: Vec<Extra>,
    open_prizes: Vec<Prize>,
    own_patterns: Vec<NamedPattern>,
    game_index: GameIndex,
}

impl Programme {
    pub fn new(layout: &Layout) -> Self {
        Self {
            games: Vec::new(),
            numbers: Vec::new(),
            extras: Vec::new(),
            open_prizes: vec![Prize::usual(layout)],
            own_patterns: Vec::new(),
            game_index: GameIndex(0),
        }
    }

    /// The prizes of each game.
    pub fn games(&self) -> &[Vec<Prize>] {
        &self.games
    }

    /// The games' numbers, or none if they count from 1.
    pub fn numbers(&self) -> &[u16] {
        &self.numbers
    }

    /// The intervals and raffles, in running order.
    pub fn extras(&self) -> &[Extra] {
        &self.extras
    }

    /// The prizes that are played for where the programme has no game. The last is open; earlier ones keep their winners.
    pub fn open_prizes(&self) -> &[Prize] {
        &self.open_prizes
    }

    pub fn own_patterns(&self) -> &[NamedPattern] {
        &self.own_patterns
    }

    pub fn game_index(&self) -> GameIndex {
        self.game_index
    }

    /// The prizes of the game that is on.
    pub fn prizes(&self) -> &[Prize] {
        self.game_index.of(&self.games).unwrap_or(&self.open_prizes)
    }

    /// Sets the prizes of a game, or of a new last one. With no prizes, it removes the game.
    pub fn plan(&mut self, layout: &Layout, game: GameIndex, prizes: &[Prize]) -> Judged {
        Prize::check_all(prizes, layout)?;
        let count = self.games.len();
        ensure(game >= self.game_index && game.0 < count + usize::from(!prizes.is_empty()))?;
        if prizes.is_empty() {
            self.games.remove(game.0);
        } else if game.0 == count {
            Limit::Games.check(count + 1)?;
            self.games.push(prizes.to_vec());
        } else {
            self.games[game] = prizes.to_vec();
        }
        Ok(())
    }

    pub fn set_open_prizes(&mut self, layout: &Layout, prizes: &[Prize]) -> Judged {
        Prize::check_all(prizes, layout)?;
        ensure(!prizes.is_empty())?;
        self.open_prizes = prizes.to_vec();
        Ok(())
    }

    pub fn set_numbers(&mut self, numbers: &[u16]) -> Judged {
        Limit::Games.check(numbers.len())?;
        ensure(!numbers.contains(&0))?;
        self.numbers = numbers.to_vec();
        Ok(())
    }

    pub fn set_extras(&mut self, extras: &[Extra]) -> Judged {
        Limit::Extras.check(extras.len())?;
        extras.iter().try_for_each(|extra| extra.activity.check())?;
        ensure(extras.is_sorted_by_key(|extra| extra.after) && extras.is_sorted_by_key(|extra| !extra.is_done))?;
        self.extras = extras.to_vec();
        Ok(())
    }

    pub fn finish_extra(&mut self) -> Judged {
        self.extras.iter_mut().find(|extra| !extra.is_done).ok_or(games::Refusal::Impossible)?.is_done = true;
        Ok(())
    }

    pub fn add_pattern(&mut self, layout: &Layout, pattern: &NamedPattern) -> Judged {
        Limit::OwnPatterns.check(self.own_patterns.len() + 1)?;
        pattern.check(layout)?;
        self.own_patterns.push(pattern.clone());
        Ok(())
    }

    pub fn forget_pattern(&mut self, index: usize) -> Judged {
        ensure(index < self.own_patterns.len())?;
        self.own_patterns.remove(index);
        Ok(())
    }

    /// Starts that game, or with the index after the last, one outside the programme.
    pub fn go_to(&mut self, game: GameIndex) -> Judged {
        ensure(game.0 <= self.games.len())?;
        self.game_index = game;
        self.open_prizes.drain(..self.open_prizes.len() - 1);
        Ok(())
    }

    /// The same programme, before its first item.
    pub fn rewound(&self) -> Self {
        Self {
            extras: self.extras.iter().map(|extra| Extra { is_done: false, ..extra.clone() }).collect(),
            open_prizes: self.open_prizes[self.open_prizes.len() - 1..].to_vec(),
            game_index: GameIndex(0),
            ..self.clone()
        }
    }
}

/// The game numbers that are not taken, from 1.
pub fn free_numbers(taken: &[u16]) -> impl Iterator<Item = u16> {
    (1..u16::MAX).filter(|number| !taken.contains(number))
}
