//! Who holds the prizes of the set being played. It follows from the stamps and the shouts, so a correction, an undo
//! or a reload needs no repair.

use super::{
    Tombala,
    set::{Award, Claim},
};
use crate::games::{Game, PrizeIndex, SeatIndex, prize::opening_call};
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
        let mut awards: Vec<Award> = Vec::new();
        for prize in self.prize_indices() {
            let won_on = |earlier| awards.iter().filter(|award| award.prize == earlier).map(|award| award.call).min();
            if let Some(opened) = opening_call(&self.prizes, prize, won_on) {
                awards.extend(self.holders(prize, opened));
            }
        }
        self.sets[last].awards = awards;
        self.sets[last].ended = self.sets[last].is_closed;
        self.sets[last].ended |= self.has_tombala() && !self.seats().any(|seat| self.may_tie(seat));
    }

    /// An entry holds the prize unless the table had already heard of one that needed fewer stamps. So a phone's shout
    /// that crossed the next stamp shares with those who won on that stamp, and takes nothing from them.
    fn holders(&self, prize: PrizeIndex, opened: usize) -> Vec<Award> {
        let mut entries = self.entries(prize);
        entries.iter_mut().for_each(|entry| entry.award.call = entry.award.call.max(opened));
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

    fn entries(&self, prize: PrizeIndex) -> Vec<Entry> {
        let given = self.set().into_iter().flat_map(|set| &set.given).filter(|award| award.prize == prize);
        let mut entries: Vec<Entry> =
            given.map(|&award| Entry { award, heard: (award.call, 0), is_given: true }).collect();
        for seat in self.seats().filter(|&seat| !self.covers_by_hand(seat)) {
            let entry = |call| Entry { award: Award { prize, seat, call }, heard: (call, 0), is_given: false };
            entries.extend(self.completion(seat, prize).map(entry));
        }
        for (claim, order) in self.claims.iter().zip(1..) {
            let entry = |award| Entry { award, heard: (claim.time.to, order), is_given: false };
            entries.extend(self.award_for(claim, prize).map(entry));
        }
        entries
    }

    /// What the shout would get of this prize, if nobody came first.
    fn award_for(&self, claim: &Claim, prize: PrizeIndex) -> Option<Award> {
        let counts = claim.time.round == self.round_index() && !claim.is_after_the_end;
        let seat = self
            .seats()
            .find(|&seat| counts && self.covers_by_hand(seat) && self.cards[seat].number() == claim.card)?;
        let mut stamps = claim.time.from.max(1)..=claim.time.to.min(self.calls().len());
        // "Tombala!" takes the çinkos too, but only if it is a tombala.
        let needed = claim.shout.names(&self.prizes)[0].max(prize);
        let call = stamps.find(|&stamps| self.away(seat, claim.covers, needed, stamps) == 0)?;
        claim.shout.takes(&self.prizes, prize).then_some(Award { prize, seat, call })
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
        self.set().is_some_and(|set| !set.ended && !set.awards.iter().any(closes))
    }

    /// A çinko that was there to be claimed before the last stamp does not hold up the table.
    fn may_tie(&self, seat: SeatIndex) -> bool {
        let is_within_reach = |prize| {
            self.completion(seat, prize).is_some_and(|call| prize == self.last_prize() || call == self.calls().len())
        };
        self.prize_indices().any(|prize| self.is_open(prize, seat, self.calls().len()) && is_within_reach(prize))
    }
}
