//! Which wins of a prize the host is shown, where there may be thousands.

use crate::games::{
    Game, PrizeIndex,
    hall::{bingo::Bingo, round::win::Win},
};

const MAX_FIRST: usize = 6;

const MAX_LATEST: usize = 18;

pub struct WinnerList {
    /// Indices of wins: those that count first, and the earlier before the later.
    pub shown: Vec<usize>,
    pub more: usize,
}

impl Bingo {
    /// Every claim, since one may need the host's eye. Of the others, the first and those of the latest call.
    pub fn winner_list(&self, prize: PrizeIndex) -> WinnerList {
        let rulings = self.rulings();
        let order = |&index: &usize| (rulings[index].is_flagged(), rulings[index].call(), index);
        let mut first = Vec::new();
        let mut latest = Vec::new();
        let mut claims = Vec::new();
        let mut count = 0;
        for (index, win) in self.wins().iter().enumerate().filter(|(_, win)| win.prize == prize) {
            count += 1;
            keep_lowest(&mut first, order(&index), MAX_FIRST);
            if win.told_on() == self.calls().len() {
                keep_lowest(&mut latest, order(&index), MAX_LATEST);
            }
            if win.claimed {
                claims.push(order(&index));
            }
        }
        let mut shown = [first, latest, claims].concat();
        shown.sort_unstable();
        shown.dedup();
        WinnerList { more: count - shown.len(), shown: shown.into_iter().map(|(.., index)| index).collect() }
    }

    /// Whether the Hall keeps the win of a card that is no longer in play.
    pub fn has_left_play(&self, win: &Win) -> bool {
        win.kept && win.card.is_none_or(|card| self.register().holding(&self.card(card)).is_none())
    }
}

fn keep_lowest<T: Ord>(lowest: &mut Vec<T>, item: T, most: usize) {
    if lowest.get(most - 1).is_none_or(|highest| item < *highest) {
        lowest.insert(lowest.partition_point(|other| *other < item), item);
        lowest.truncate(most);
    }
}
