//! A slow, obvious referee for 30-ball nights. It keeps only what the host did, and judges all of it anew each time.

use crate::games::hall::Declaring;
use crate::rules::{Ball, Layout};
use crate::testing::card;

pub const LAYOUT: Layout = Layout::BALLS_30;

/// The number of calls, and then the turn among the cards that came into play after that call.
type When = (usize, usize);

#[derive(Clone)]
pub struct InPlay {
    pub card: u32,
    /// An index into `Referee::names`, which only grows.
    pub holder: Option<usize>,
    since: When,
}

/// An accepted claim, or the win of a card that is no longer watched.
#[derive(Clone)]
struct Entry {
    prize: usize,
    card: u32,
    person: Option<usize>,
    given: When,
    is_claim: bool,
    on_purpose: bool,
}

/// A card that holds a prize, or has lost only the lot for it.
#[derive(Clone, Debug, PartialEq)]
pub struct Winner {
    pub prize: usize,
    pub card: u32,
    pub person: Option<usize>,
    pub when: When,
    pub lost_lot: bool,
}

#[derive(Clone, Default)]
pub struct Referee {
    pub names: Vec<String>,
    /// The indices of the names of those in the room.
    pub present: Vec<usize>,
    pub cards: Vec<InPlay>,
    pub declaring: Declaring,
    pub is_planned: bool,
    pub prizes: Vec<&'static str>,
    pub calls: Vec<Ball>,
    pub finished: Vec<Vec<Winner>>,
    /// Without a programme, the number of calls when the host moved on from each earlier prize.
    moved_on: Vec<usize>,
    entries: Vec<Entry>,
    lost_lot: Vec<(usize, u32)>,
    turns: usize,
}

pub fn is_complete(number: u32, pattern: &str, calls: &[Ball]) -> bool {
    let card = card(LAYOUT, number);
    let covered = |slots: &[usize]| slots.iter().all(|&slot| calls.contains(&card.ball(slot).unwrap()));
    let lines = [[0, 1, 2], [3, 4, 5], [6, 7, 8], [0, 3, 6], [1, 4, 7], [2, 5, 8], [0, 4, 8], [2, 4, 6]];
    match pattern {
        "line" => lines.iter().any(|line| covered(line)),
        "corners" => covered(&[0, 2, 6, 8]),
        _ => covered(&[0, 1, 2, 3, 4, 5, 6, 7, 8]),
    }
}

impl Referee {
    pub fn winners(&self) -> Vec<Winner> {
        let mut winners: Vec<Winner> = Vec::new();
        for prize in 0..self.prizes.len() {
            let opened = self.opened(prize, &winners);
            let mut bids: Vec<(Winner, bool)> = Vec::new();
            let mut bid = |card, person, when: When, on_purpose, is_claim: bool| {
                let is_while_open = !is_claim && when.0 <= self.open_to_all_until(prize);
                let lost_lot = self.lost_lot.contains(&(prize, card));
                bids.push((Winner { prize, card, person, when, lost_lot }, on_purpose || is_while_open));
            };
            let standing = |entry: &&Entry| entry.prize == prize && self.counts_from(entry, opened).is_some();
            for entry in self.entries.iter().filter(standing) {
                bid(
                    entry.card,
                    entry.person,
                    self.counts_from(entry, opened).unwrap(),
                    entry.on_purpose,
                    entry.is_claim,
                );
            }
            for held in self.cards.iter().filter(|held| self.watches(held)) {
                let is_entered = self.entries.iter().filter(standing).any(|entry| entry.card == held.card);
                if let (Some(opened), Some(call), false) = (opened, self.completion(held.card, prize, 99), is_entered) {
                    bid(held.card, held.holder, (call.max(opened), 0).max(held.since), false, false);
                }
            }
            let first = bids.iter().map(|(winner, _)| winner.when).min();
            winners
                .extend(bids.into_iter().filter(|(winner, too)| *too || Some(winner.when) == first).map(|bid| bid.0));
        }
        winners
    }

    /// Those among whom a lot would be, or was, drawn.
    pub fn sharers(&self, prize: usize) -> Vec<Winner> {
        let winners: Vec<Winner> = self.winners().into_iter().filter(|winner| winner.prize == prize).collect();
        let first = winners.iter().map(|winner| winner.when.0).min();
        winners.into_iter().filter(|winner| self.is_planned || Some(winner.when.0) == first).collect()
    }

    /// Makes a change. A lot is off once its winner is out, and a new win takes the place of its card's void claim.
    pub fn change(&mut self, change: impl FnOnce(&mut Self)) {
        let sharers = |referee: &Self| (0..referee.prizes.len()).flat_map(|prize| referee.sharers(prize)).collect();
        let before: Vec<Winner> = sharers(self);
        change(self);
        let after: Vec<Winner> = sharers(self);
        let shares = |prize, card| after.iter().any(|winner| (winner.prize, winner.card) == (prize, card));
        let is_off = |prize| before.iter().any(|won| won.prize == prize && !won.lost_lot && !shares(prize, won.card));
        self.lost_lot.retain(|&(prize, card)| shares(prize, card) && !is_off(prize));
        let (winners, entries) = (self.winners(), self.entries.clone());
        let is_replaced = |entry: &Entry| {
            self.counts_from(entry, None).is_none()
                && winners.iter().any(|winner| (winner.prize, winner.card) == (entry.prize, entry.card))
        };
        self.entries = entries.iter().filter(|entry| !is_replaced(entry)).cloned().collect();
    }

    pub fn correct(&mut self, index: usize, right: Option<Ball>) {
        if let Some(right) = right {
            self.calls[index] = right;
            return;
        }
        self.calls.remove(index);
        let counts = self.cards.iter_mut().map(|held| &mut held.since.0);
        let counts = counts.chain(self.entries.iter_mut().map(|entry| &mut entry.given.0)).chain(&mut self.moved_on);
        counts.filter(|count| **count > index).for_each(|count| *count -= 1);
    }

    pub fn can_accept(&self, prize: usize, card: u32) -> bool {
        let has_won = self.winners().iter().any(|winner| (winner.prize, winner.card) == (prize, card));
        !has_won && is_complete(card, self.prizes[prize], &self.calls)
    }

    pub fn accept(&mut self, prize: usize, card: u32) {
        let winners = self.winners();
        let person = self.cards.iter().find(|held| held.card == card).and_then(|held| held.holder);
        let earlier = self.entries.iter().find(|entry| (entry.prize, entry.card) == (prize, card));
        let person = person.or(earlier.and_then(|entry| entry.person));
        let mut entry = Entry { prize, card, person, given: (self.calls.len(), 0), is_claim: true, on_purpose: false };
        let call = self.counts_from(&entry, self.opened(prize, &winners)).unwrap().0;
        let won_on = winners.iter().filter(|winner| winner.prize == prize).map(|winner| winner.when.0).min();
        let since = self.cards.iter().find(|held| held.card == card).map_or((0, 0), |held| held.since);
        let came_later = won_on.is_some_and(|won_on| call < won_on && won_on <= since.0);
        entry.given.1 = if came_later { since.1 } else { 0 };
        entry.on_purpose = came_later || won_on.is_some_and(|won_on| won_on < call);
        self.withdraw(prize, card);
        self.entries.push(entry);
    }

    pub fn withdraw(&mut self, prize: usize, card: u32) {
        self.entries.retain(|entry| (entry.prize, entry.card) != (prize, card));
        self.lost_lot.retain(|&lost| lost != (prize, card));
    }

    pub fn award(&mut self, prize: usize, card: u32) {
        self.entries
            .iter_mut()
            .filter(|entry| (entry.prize, entry.card) == (prize, card))
            .for_each(|entry| entry.on_purpose = true);
    }

    pub fn draw_lot(&mut self, prize: usize, winner: u32) {
        let losers = self.sharers(prize).into_iter().filter(|other| other.card != winner);
        self.lost_lot.extend(losers.map(|loser| (prize, loser.card)).collect::<Vec<_>>());
    }

    pub fn give(&mut self, card: u32, holder: Option<usize>) {
        let is_unwon = self.is_unwon();
        let known = self.cards.iter().find(|held| held.card == card && (is_unwon || self.watches(held)));
        let since = known.map(|held| held.since).unwrap_or_else(|| self.now());
        self.cards.retain(|held| held.card != card);
        self.cards.push(InPlay { card, holder, since });
        for entry in self.entries.iter_mut().filter(|entry| entry.card == card && holder.is_some()) {
            if entry.person.is_none_or(|winner| self.present.contains(&winner)) {
                entry.person = holder;
            }
        }
    }

    pub fn take(&mut self, is_taken: impl Fn(&InPlay) -> bool) {
        let winners = self.winners();
        self.cards.retain(|held| !is_taken(held));
        self.keep_unwatched(&winners);
    }

    pub fn set_declaring(&mut self, declaring: Declaring) {
        let (before, winners, now) = (self.clone(), self.winners(), self.now());
        self.declaring = declaring;
        for index in 0..self.cards.len() {
            if self.watches(&self.cards[index]) && !before.watches(&self.cards[index]) && !before.is_unwon() {
                self.cards[index].since = now;
            }
        }
        self.keep_unwatched(&winners);
    }

    pub fn move_on_to(&mut self, pattern: &'static str) {
        self.moved_on.push(self.calls.len());
        self.prizes.push(pattern);
    }

    pub fn new_game(&mut self) {
        let winners = self.winners();
        if !winners.is_empty() || !self.entries.is_empty() {
            self.finished.push(winners);
        }
        if !self.is_planned {
            self.prizes.drain(..self.prizes.len() - 1);
        }
        (self.calls, self.entries, self.lost_lot, self.moved_on) = Default::default();
        self.cards.iter_mut().for_each(|held| held.since = (0, 0));
    }

    fn keep_unwatched(&mut self, winners: &[Winner]) {
        for &Winner { prize, card, person, when, .. } in winners {
            let is_watched = self.cards.iter().any(|held| held.card == card && self.watches(held));
            if !is_watched && !self.entries.iter().any(|entry| (entry.prize, entry.card) == (prize, card)) {
                self.entries.push(Entry { prize, card, person, given: when, is_claim: false, on_purpose: false });
            }
        }
    }

    fn is_unwon(&self) -> bool {
        self.entries.is_empty() && self.winners().is_empty()
    }

    fn now(&mut self) -> When {
        self.turns += 1;
        if self.calls.is_empty() { (0, 0) } else { (self.calls.len(), self.turns) }
    }

    fn watches(&self, held: &InPlay) -> bool {
        self.declaring == Declaring::All || (self.declaring == Declaring::Named && held.holder.is_some())
    }

    fn completion(&self, card: u32, prize: usize, within: usize) -> Option<usize> {
        (1..=within.min(self.calls.len())).find(|&count| is_complete(card, self.prizes[prize], &self.calls[..count]))
    }

    fn counts_from(&self, entry: &Entry, opened: Option<usize>) -> Option<When> {
        let call = self.completion(entry.card, entry.prize, entry.given.0)?;
        Some(if entry.given.1 > 0 { entry.given } else { (call.max(opened.unwrap_or(0).min(entry.given.0)), 0) })
    }

    fn opened(&self, prize: usize, winners: &[Winner]) -> Option<usize> {
        if prize == 0 || !self.is_planned {
            return Some(0);
        }
        winners.iter().filter(|winner| winner.prize + 1 == prize).map(|winner| winner.when.0).min()
    }

    fn open_to_all_until(&self, prize: usize) -> usize {
        if self.is_planned { 0 } else { self.moved_on.get(prize).copied().unwrap_or(usize::MAX) }
    }
}
