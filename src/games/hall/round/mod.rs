//! The round being played: one bag of balls, with its calls, claims and wins. A new game replaces it.

pub mod claim;
pub mod verdict;
pub mod win;

use super::{person::PersonId, refusal::Judged};
use crate::games::{
    self, PrizeIndex, RoundIndex,
    engine::{
        game::{check_calls, correct_call, push_call},
        holders::Moment,
        refusal::{Limit, ensure},
    },
};
use crate::rules::{Ball, CardNumber, Layout};
use std::collections::{BTreeSet, HashSet};
use win::Win;

#[derive(Clone, Debug, Default)]
pub struct RoundState {
    index: RoundIndex,
    calls: Vec<Ball>,
    passed: Vec<Ball>,
    answered: Vec<Ball>,
    amended: Vec<Ball>,
    arrivals: usize,
    open_until: [usize; Limit::Prizes.max()],
    wins: Vec<Win>,
    /// The prize and card of each win, to look one up among thousands.
    won: BTreeSet<(PrizeIndex, CardNumber)>,
    has_ended: bool,
    timer: u64,
    is_closed: bool,
}

impl RoundState {
    pub fn new(index: RoundIndex) -> Self {
        Self { index, ..Self::default() }
    }

    /// The same round for another layout. It has had no call yet, and its secret may have been shown.
    pub fn emptied(&self) -> Self {
        Self { has_ended: self.has_ended, ..Self::new(self.index) }
    }

    pub fn index(&self) -> RoundIndex {
        self.index
    }

    pub fn calls(&self) -> &[Ball] {
        &self.calls
    }

    /// The balls that stay in the bag, as fixed at the first call.
    pub fn passed(&self) -> &[Ball] {
        &self.passed
    }

    /// The calls whose answers the host has shown.
    pub fn answered(&self) -> &[Ball] {
        &self.answered
    }

    /// The balls that corrections have put in since the latest call.
    pub fn amended(&self) -> &[Ball] {
        &self.amended
    }

    /// How many times cards have come into play in the middle of this round.
    pub fn arrivals(&self) -> usize {
        self.arrivals
    }

    /// For a prize that was once open to every card, the last call on which any card could win it. Otherwise 0.
    pub fn open_until(&self, prize: PrizeIndex) -> usize {
        self.open_until[prize]
    }

    pub fn wins(&self) -> &[Win] {
        &self.wins
    }

    /// Whether the card has a win of that prize, whatever the ruling on it.
    pub fn has_won(&self, prize: PrizeIndex, card: CardNumber) -> bool {
        self.won.contains(&(prize, card))
    }

    pub fn has_ended(&self) -> bool {
        self.has_ended
    }

    /// When the wall's countdown ends, in milliseconds since 1970, or 0.
    pub fn timer(&self) -> u64 {
        self.timer
    }

    /// Whether the host has finished the night.
    pub fn is_closed(&self) -> bool {
        self.is_closed
    }

    pub fn call(&mut self, layout: &Layout, ball: Ball) -> Judged {
        push_call(&mut self.calls, layout, ball)?;
        self.amended.clear();
        Ok(())
    }

    /// Gives the index of the call, if it was removed and not replaced.
    pub fn correct(&mut self, layout: &Layout, wrong: Ball, right: Option<Ball>) -> Judged<Option<usize>> {
        let index = correct_call(&mut self.calls, layout, wrong, right)?;
        self.amended.retain(|&ball| ball != wrong);
        self.answered.retain(|&ball| ball != wrong);
        if right.is_some() {
            return Ok(None);
        }
        let wins = self.wins.iter_mut().flat_map(|win| [&mut win.call, &mut win.announced]);
        wins.chain(&mut self.open_until).filter(|count| **count > index).for_each(|count| *count -= 1);
        Ok(Some(index))
    }

    pub fn note_amended(&mut self, layout: &Layout, ball: Ball) -> Judged {
        ensure(self.calls.contains(&ball))?;
        Ok(push_call(&mut self.amended, layout, ball)?)
    }

    pub fn show_answers(&mut self, layout: &Layout, balls: &[Ball]) -> Judged {
        Ok(balls.iter().try_for_each(|&ball| push_call(&mut self.answered, layout, ball))?)
    }

    pub fn pass_over(&mut self, layout: &Layout, balls: &[Ball]) -> Judged {
        check_calls(balls, layout)?;
        self.passed = balls.to_vec();
        Ok(())
    }

    /// Counts an arrival of cards, and gives its moment.
    pub fn arrive(&mut self) -> Moment {
        if self.calls.is_empty() {
            return Moment::default();
        }
        self.arrivals = self.arrivals.saturating_add(1);
        Moment { call: self.calls.len(), arrival: self.arrivals }
    }

    /// Takes an arrival from a snapshot.
    pub fn restore_arrival(&mut self, moment: Moment) -> Judged {
        ensure(moment.call <= self.calls.len())?;
        self.arrivals = self.arrivals.max(moment.arrival);
        Ok(())
    }

    pub fn set_open_until(&mut self, prize: PrizeIndex, call: usize) -> Judged {
        ensure(call <= self.calls.len())?;
        *self.open_until.get_mut(prize.0).ok_or(games::Refusal::Impossible)? = call;
        Ok(())
    }

    pub fn add_win(&mut self, layout: &Layout, prize_count: usize, win: Win) -> Judged {
        win.check(layout, prize_count, self.calls.len())?;
        ensure(win.card.is_none_or(|card| self.won.insert((win.prize, card))))?;
        self.wins.push(win);
        Ok(())
    }

    /// The `indices` must be ascending.
    pub fn withdraw(&mut self, indices: &[usize]) -> Judged {
        let mut withdrawn = indices.iter().peekable();
        for (index, win) in std::mem::take(&mut self.wins).into_iter().enumerate() {
            if withdrawn.next_if_eq(&&index).is_none() {
                self.wins.push(win);
            } else if let Some(card) = win.card {
                self.won.remove(&(win.prize, card));
            }
        }
        Ok(ensure(withdrawn.next().is_none())?)
    }

    pub fn credit(&mut self, index: usize, person: PersonId, name: &str) -> Judged {
        self.change_wins(&[index], |win| (win.person, win.name) = (Some(person), name.into()))
    }

    pub fn award(&mut self, index: usize) -> Judged {
        self.change_wins(&[index], |win| win.awarded = true)
    }

    pub fn announce(&mut self, indices: &[usize]) -> Judged {
        let calls = self.calls.len();
        self.change_wins(indices, |win| win.announced = calls)
    }

    pub fn set_outdrawn(&mut self, indices: &[usize], is_outdrawn: bool) -> Judged {
        self.change_wins(indices, |win| win.outdrawn = is_outdrawn)
    }

    pub fn rename(&mut self, person: PersonId, name: &str) {
        self.wins.iter_mut().filter(|win| win.person == Some(person)).for_each(|win| win.name = name.into());
    }

    /// Keeps the declared wins of cards that the Hall no longer watches.
    pub fn keep_wins_of(&mut self, unwatched: &HashSet<CardNumber>) {
        // Most cards have won nothing, and a large Hall has thousands of wins.
        if unwatched.is_empty() {
            return;
        }
        for win in self.wins.iter_mut().filter(|win| !win.claimed) {
            win.kept |= win.card.is_some_and(|card| unwatched.contains(&card));
        }
    }

    pub fn end(&mut self) {
        self.has_ended = true;
    }

    pub fn set_timer(&mut self, ends: u64) {
        self.timer = ends;
    }

    pub fn close(&mut self) {
        self.is_closed = true;
    }

    fn change_wins(&mut self, indices: &[usize], change: impl Fn(&mut Win)) -> Judged {
        for &index in indices {
            change(self.wins.get_mut(index).ok_or(games::Refusal::Impossible)?);
        }
        Ok(())
    }
}
