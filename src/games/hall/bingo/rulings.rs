//! Works out the ruling on each win of the round. `cache.rs` keeps the result.

use super::{Bingo, Standings};
use crate::games::{
    ListIndex, PrizeIndex,
    engine::holders::{Bid, Moment, Ruling, settle},
    hall::round::win::{CardKey, Win},
    prize_list::{opening_call, repeated_by},
};
use crate::rules::Round;
use std::collections::HashSet;

impl Bingo {
    pub(super) fn work_out_standings(&self) -> Standings {
        let mut standings = Standings { rulings: vec![Ruling::Void; self.wins().len()], winning_calls: Vec::new() };
        for prize in PrizeIndex::all(self.prizes()) {
            let opened = self.opening_call_by(&standings, prize);
            let wins = || self.wins().iter().enumerate().filter(|(_, win)| win.prize == prize);
            let barred = self.barred_by(&standings, prize);
            let bid = |win: &Win| if barred.contains(&win.card_key()) { Bid::default() } else { self.bid(win, opened) };
            let rulings = settle(&wins().map(|(_, win)| bid(win)).collect::<Vec<_>>());
            standings.winning_calls.push(rulings.iter().filter_map(|ruling| ruling.call()).min());
            for ((index, _), ruling) in wins().zip(rulings) {
                standings.rulings[index] = ruling;
            }
        }
        standings
    }

    /// The cards that cannot win a repeated prize, since they hold an earlier one.
    pub fn barred_by(&self, standings: &Standings, prize: PrizeIndex) -> HashSet<CardKey> {
        let holders = |earlier| {
            let ruled = self.wins().iter().zip(&standings.rulings);
            ruled.filter(move |(win, ruling)| win.prize == earlier && ruling.holds()).map(|(win, _)| win.card_key())
        };
        repeated_by(self.prizes(), prize).flat_map(holders).collect()
    }

    pub fn opening_call_by(&self, standings: &Standings, prize: PrizeIndex) -> Option<usize> {
        let in_a_programme = || opening_call(self.prizes(), prize, |previous| standings.winning_calls[previous]);
        if self.is_planned() { in_a_programme() } else { Some(0) }
    }

    /// The last call on which any card could win the prize. Without a programme, the last prize has no such limit.
    pub fn open_to_all_until(&self, prize: PrizeIndex) -> usize {
        if !self.is_planned() && prize == PrizeIndex::last(self.programme().open_prizes()) {
            usize::MAX
        } else {
            self.state().open_until(prize)
        }
    }

    /// The win's bid for its prize, which `opened` on that call.
    pub fn bid(&self, win: &Win, opened: Option<usize>) -> Bid {
        let given = Moment { call: win.call, arrival: win.arrival };
        let complete = if win.is_halls_own() {
            Some(given)
        } else {
            // A card that was complete before the prize was played for ties with all the others that were.
            let earliest = opened.unwrap_or(0).min(win.call);
            let completion = self.completion(win, self.round().after(win.call));
            completion.map(|call| if win.arrival > 0 { given } else { Moment::of_call(call.max(earliest)) })
        };
        let is_while_open = !win.claimed && complete.is_some_and(|at| at.call <= self.open_to_all_until(win.prize));
        Bid { complete, awarded: win.awarded || is_while_open, outdrawn: win.outdrawn }
    }

    /// The call of that round which completed the win's card, or the numbers that were read out.
    pub fn completion(&self, win: &Win, round: Round<'_>) -> Option<usize> {
        let pattern = &self.prizes()[win.prize].pattern.rule;
        round.completing_call(&win.judge(self.layout(), round, pattern).0)
    }
}
