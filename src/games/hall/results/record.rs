//! The record that a finished game leaves. Its rulings are kept with it, so it is never judged again.

use crate::games::{
    Prize, PrizeIndex, RoundIndex,
    engine::{game::check_calls, holders::Ruling, refusal::ensure},
    hall::{refusal::Judged, round::win::Win},
};
use crate::rules::{Ball, Layout};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    /// The game's number in the night, from 1.
    pub game: usize,
    /// Which secret its bag followed.
    pub round: RoundIndex,
    pub prizes: Vec<Prize>,
    pub calls: Vec<Ball>,
    /// The balls that were left in the bag.
    pub passed: Vec<Ball>,
    pub wins: Vec<Win>,
    /// One for each win.
    pub rulings: Vec<Ruling>,
}

impl Record {
    /// The wins of one prize: its holders first, and the earlier before the later.
    pub fn wins_of(&self, prize: PrizeIndex) -> Vec<(&Win, Ruling)> {
        let ruled = self.wins.iter().zip(self.rulings.iter().copied());
        let mut wins: Vec<_> = ruled.filter(|(win, _)| win.prize == prize).collect();
        wins.sort_by_key(|(_, ruling)| (ruling.is_flagged(), !ruling.holds(), ruling.call()));
        wins
    }

    pub fn holders(&self) -> impl Iterator<Item = &Win> {
        self.wins.iter().zip(&self.rulings).filter(|(_, ruling)| ruling.holds()).map(|(win, _)| win)
    }

    pub fn check(&self, layout: &Layout) -> Judged {
        Prize::check_all(&self.prizes, layout)?;
        check_calls(&self.calls, layout)?;
        check_calls(&self.passed, layout)?;
        ensure(self.rulings.len() == self.wins.len())?;
        ensure(self.rulings.iter().all(|ruling| ruling.call().is_none_or(|call| call <= self.calls.len())))?;
        self.wins.iter().try_for_each(|win| win.check(layout, self.prizes.len(), self.calls.len()))
    }
}
