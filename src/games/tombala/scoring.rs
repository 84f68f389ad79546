//! Who holds the prizes of the set being played. It follows from the stamps and the shouts, so a correction, an undo
//! or a reload needs no repair.

use super::{
    LAYOUT, Tombala,
    set::{Award, Claim},
};
use crate::games::{Game, PrizeIndex, SeatIndex, prize_list};
use crate::rules::{Round, Shape};
use std::collections::BTreeMap;

/// A card that has reached a prize.
#[derive(Clone, Copy)]
struct Entry {
    award: Award,
    /// When the table learnt of it: after which stamp, and as which shout. A card that covers itself needs no shout.
    heard: (usize, usize),
    is_given: bool,
}

impl Tombala {
    pub(super) fn rescore(&mut self) {
        self.score();
        let round = self.round_index();
        let is_held_back = |claim: &Claim| claim.time.round == round && claim.is_after_the_end;
        if self.set().is_some_and(|set| !set.ended) && self.claims.iter().any(is_held_back) {
            self.claims.iter_mut().filter(|claim| is_held_back(claim)).for_each(|claim| claim.is_after_the_end = false);
            self.score();
        }
    }

    fn score(&mut self) {
        let Some(last) = self.sets.len().checked_sub(1) else { return };
        self.sets[last].awards.clear();
        for prize in self.prize_indices() {
            let holders = self.opening_call(prize).map(|opened| self.holders(prize, opened));
            self.sets[last].awards.extend(holders.unwrap_or_default());
        }
        self.sets[last].ended = self.sets[last].is_closed;
        self.sets[last].ended |= self.is_settled() && !self.seats().any(|seat| self.may_tie(seat));
    }

    /// The stamp from which the prize is played for, or `None` while it waits for another.
    fn opening_call(&self, prize: PrizeIndex) -> Option<usize> {
        prize_list::opening_call(&self.prizes, prize, |earlier| self.settling_call(earlier))
    }

    /// The stamp that won the prize. A repeat that nobody is left to win is passed over.
    pub(super) fn settling_call(&self, prize: PrizeIndex) -> Option<usize> {
        if self.seats().all(|seat| self.is_barred(seat, prize)) {
            return self.opening_call(prize);
        }
        self.set()?.awards.iter().filter(|award| award.prize == prize).map(|award| award.call).min()
    }

    /// Whether the prize repeats one that the seat holds.
    pub(super) fn is_barred(&self, seat: SeatIndex, prize: PrizeIndex) -> bool {
        prize_list::repeated_by(&self.prizes, prize).any(|earlier| self.winners(earlier).contains(&seat))
    }

    /// The prizes that nobody has, and that are being played for.
    pub fn open_prizes(&self) -> Vec<PrizeIndex> {
        prize_list::open_ones(&self.prizes, LAYOUT, |prize| self.settling_call(prize).is_some())
    }

    /// Whether the set's last prize is won, so that no more stamps are drawn.
    pub(super) fn is_settled(&self) -> bool {
        self.open_prizes().is_empty()
    }

    /// An entry holds the prize unless the table had already heard of one that needed fewer stamps. So a phone's shout
    /// that crossed the next stamp shares with those who won on that stamp, and takes nothing from them.
    fn holders(&self, prize: PrizeIndex, opened: usize) -> Vec<Award> {
        let mut entries = self.entries(prize, opened);
        entries.retain(|entry| !self.is_barred(entry.award.seat, prize));
        entries.sort_by_key(|entry| (!entry.is_given, entry.heard));
        // For each number of stamps, when the table first heard of an entry that needed so many.
        let mut first_heard: BTreeMap<usize, (usize, usize)> = BTreeMap::new();
        for entry in &entries {
            let first = first_heard.entry(entry.award.call).or_insert(entry.heard);
            *first = entry.heard.min(*first);
        }
        let is_beaten = |entry: &Entry| first_heard.range(..entry.award.call).any(|(_, &heard)| heard < entry.heard);
        let mut holders: Vec<Award> = Vec::new();
        for entry in entries.iter().filter(|entry| entry.is_given || !is_beaten(entry)) {
            if holders.iter().all(|holder| holder.seat != entry.award.seat) {
                holders.push(entry.award);
            }
        }
        holders
    }

    fn entries(&self, prize: PrizeIndex, opened: usize) -> Vec<Entry> {
        let given = self.set().into_iter().flat_map(|set| &set.given).filter(|award| award.prize == prize);
        let mut entries: Vec<Entry> =
            given.map(|&award| Entry { award, heard: (award.call, 0), is_given: true }).collect();
        for seat in self.seats().filter(|&seat| !self.must_shout(seat)) {
            let entry = |call| Entry { award: Award { prize, seat, call }, heard: (call, 0), is_given: false };
            entries.extend(self.completion(seat, prize).map(|call| entry(call.max(opened))));
        }
        for (claim, order) in self.claims.iter().zip(1..) {
            let entry = |award| Entry { award, heard: (claim.time.to, order), is_given: false };
            entries.extend(self.award_for(claim, prize, opened).map(entry));
        }
        entries
    }

    /// What the shout would get of this prize, if nobody came first.
    fn award_for(&self, claim: &Claim, prize: PrizeIndex, opened: usize) -> Option<Award> {
        let counts = claim.time.round == self.round_index() && !claim.is_after_the_end;
        let seat =
            self.seats().find(|&seat| counts && self.must_shout(seat) && self.cards[seat].number() == claim.card)?;
        let mut stamps = claim.time.from.max(opened).max(1)..=claim.time.to.min(self.calls().len());
        let needed = claim.shout.as_heard(&self.prizes).needs_for(prize)?;
        let call = stamps.find(|&stamps| self.away(seat, claim.covers, needed, stamps) == 0)?;
        Some(Award { prize, seat, call })
    }

    pub(super) fn completion(&self, seat: SeatIndex, prize: PrizeIndex) -> Option<usize> {
        Round::new(self.calls()).completion(&self.cards[seat], self.pattern(prize)).map(|(call, _)| call)
    }

    pub(super) fn away(&self, seat: SeatIndex, covers: Shape, prize: PrizeIndex, stamps: usize) -> usize {
        Round::new(self.calls()).after(stamps).standing_by_hand(&self.cards[seat], covers, self.pattern(prize)).away
    }

    /// A prize stays open to the other seats until the stamp after the one that first won it.
    pub(super) fn is_open(&self, prize: PrizeIndex, seat: SeatIndex, stamps: usize) -> bool {
        let closes = |award: &Award| award.prize == prize && (award.seat == seat || award.call < stamps);
        let has_opened = self.opening_call(prize).is_some_and(|opened| opened <= stamps);
        has_opened
            && !self.is_barred(seat, prize)
            && self.set().is_some_and(|set| !set.ended && !set.awards.iter().any(closes))
    }

    /// A çinko that was there to be claimed before the last stamp does not hold up the table.
    fn may_tie(&self, seat: SeatIndex) -> bool {
        let is_within_reach = |prize| {
            self.completion(seat, prize).is_some_and(|call| prize == self.last_prize() || call == self.calls().len())
        };
        self.prize_indices().any(|prize| self.is_open(prize, seat, self.calls().len()) && is_within_reach(prize))
    }
}
