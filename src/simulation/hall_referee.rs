//! A slow, obvious referee for the Hall. It is told only what the host did, and judges all of it anew each time. It
//! shares no code with the real one: of the rules it uses only the numbers on a card and the shapes of a pattern.

use super::check;
use crate::games::{
    Game, RoundIndex, Secrets,
    hall::{Bingo, Declaring, Dismissal, Event, PersonId, Win},
};
use crate::rules::{Ball, Card, CardList, Pattern, Shape};
use std::collections::{BTreeMap, BTreeSet};

/// The number of calls, and then the turn among the cards that came into play after that call.
type When = (usize, usize);

/// One of our cards, or the numbers and the name of a shop-bought one.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Ticket {
    Card(u32),
    Numbers(Vec<u8>, String),
}

#[derive(Clone)]
struct InPlay {
    card: Card,
    holder: Option<PersonId>,
    since: When,
    /// It came after the game was ended, and nothing has been called or judged since.
    is_unseen: bool,
}

/// An accepted claim, or the win of a card that is no longer watched.
#[derive(Clone)]
struct Entry {
    prize: usize,
    ticket: Ticket,
    card: Option<Card>,
    person: Option<PersonId>,
    given: When,
    is_claim: bool,
    on_purpose: bool,
}

/// A card that holds a prize, or has lost only the lot for it.
#[derive(Clone, Debug, PartialEq)]
pub struct Winner {
    pub prize: usize,
    pub ticket: Ticket,
    pub person: Option<PersonId>,
    pub when: When,
    pub lost_lot: bool,
}

#[derive(Clone, Default)]
pub struct Referee {
    /// The names of everybody who has ever been in the Hall.
    pub names: BTreeMap<PersonId, String>,
    pub finished: Vec<Vec<Winner>>,
    /// The same events are applied to it, only to read off what the host has set up: prizes, pages, people and phones.
    setting: Bingo,
    cards: Vec<InPlay>,
    calls: Vec<Ball>,
    prizes: Vec<Pattern>,
    is_planned: bool,
    is_together: bool,
    declaring: Declaring,
    /// For each prize that every card could once win, the number of calls when the host moved on from it.
    moved_on: BTreeMap<usize, usize>,
    entries: Vec<Entry>,
    lost_lot: Vec<(usize, Ticket)>,
    /// The wins of watched cards that changed hands after the end of the game, and so stayed with whoever had them.
    stayed: Vec<Winner>,
    turns: usize,
    /// The host has turned a claim down in this step, so the next withdrawal is theirs and not the Hall's.
    is_withdrawing: bool,
}

impl Ticket {
    pub fn of(win: &Win) -> Self {
        let mut numbers: Vec<u8> = win.numbers.iter().map(|ball| ball.get()).collect();
        numbers.sort_unstable();
        win.card.map_or(Self::Numbers(numbers, win.name.clone()), |card| Self::Card(card.get()))
    }
}

/// The call, from 1, that completes the card by the slots in `marks`.
pub fn completion(card: &Card, marks: Shape, pattern: &Pattern, calls: &[Ball]) -> Option<usize> {
    let covered_on: Vec<Option<usize>> = (0..card.grid().slots())
        .map(|slot| match card.ball(slot) {
            None => Some(0),
            Some(ball) => calls.iter().position(|&call| call == ball && marks.contains(slot)).map(|index| index + 1),
        })
        .collect();
    match pattern {
        Pattern::Shapes(shapes) => {
            let last_call = |shape: &Shape| shape.slots().try_fold(0, |last, slot| Some(covered_on[slot]?.max(last)));
            shapes.iter().filter_map(last_call).min()
        }
        Pattern::Count(count) => {
            let mut calls: Vec<usize> = covered_on.into_iter().flatten().filter(|&call| call > 0).collect();
            calls.sort_unstable();
            calls.get(usize::from(*count) - 1).copied()
        }
    }
}

impl Referee {
    /// Starts from a Hall in which nothing has been called.
    pub fn new(hall: &Bingo) -> Self {
        let mut referee = Self { setting: hall.clone(), declaring: hall.declaring(), ..Self::default() };
        let cards = hall.register().holdings().iter();
        referee.cards = cards
            .map(|held| InPlay { card: held.card, holder: held.holder, since: (0, 0), is_unseen: false })
            .collect();
        referee.read_setting();
        referee
    }

    /// Takes in what the host did, and passes over what the Hall made of it.
    pub fn hear(&mut self, event: &Event, secrets: &Secrets) {
        let win = |index: usize| (self.setting.wins()[index].prize.0, Ticket::of(&self.setting.wins()[index]));
        let is_withdrawing = matches!(event, Event::Dismiss(Dismissal { is_desk_only: false, .. }));
        let was_withdrawing = self.is_withdrawing;
        match event {
            Event::Call(ball) => self.judging(|referee| referee.calls.push(*ball)),
            Event::Correct(wrong, right) => self.judging(|referee| referee.correct(*wrong, *right)),
            Event::Win(win) if win.claimed => self.judging(|referee| referee.accept(win)),
            Event::Withdraw(indices) if was_withdrawing => {
                let (prize, ticket) = win(indices[0]);
                self.judging(|referee| referee.withdraw(prize, &ticket));
            }
            Event::Award(index) => {
                let (prize, ticket) = win(*index);
                let is_it = |entry: &&mut Entry| (entry.prize, &entry.ticket) == (prize, &ticket);
                self.judging(|referee| {
                    referee.entries.iter_mut().filter(is_it).for_each(|entry| entry.on_purpose = true)
                });
            }
            Event::Outdrawn(losers, true) => {
                let (prize, round) = (win(losers[0]).0, self.setting.round_index());
                let draw = |referee: &mut Self| referee.draw_lot(prize, secrets, round);
                let is_repeated = (0..self.prizes.len()).any(|later| self.repeated_by(later).contains(&prize));
                if is_repeated { self.judging(draw) } else { draw(self) }
            }
            Event::Declaring(declaring) => self.judging(|referee| referee.set_declaring(*declaring)),
            Event::Take(cards) => self.take(cards),
            Event::Round(..) => self.finish_game(),
            _ => {}
        }
        self.is_withdrawing = is_withdrawing;
        let winners_before =
            matches!(event, Event::Plan(..) | Event::Open(_) | Event::Move(..)).then(|| self.winners());
        let is_removal = matches!(event, Event::Plan(_, prizes) if prizes.is_empty());
        self.setting.apply(event).unwrap();
        match (event, winners_before) {
            (Event::Plan(game, _), _) if *game != self.setting.game_index() => {}
            (Event::Move(..), Some(winners)) => self.keep_unwatched(&winners),
            (_, Some(winners)) => self.judging(|referee| referee.change_prizes(&winners, is_removal)),
            (Event::Give(person, cards), _) => self.give(cards, Some(*person)),
            (Event::Batch(cards), _) => self.give(cards, None),
            (Event::Admit(admission), _) => self.give(&admission.cards, self.setting.phones().holder(&admission.phone)),
            _ => {}
        }
        if matches!(event, Event::Round(..) | Event::Layout(_) | Event::Join(..) | Event::Admit(_) | Event::Rename(..))
        {
            self.read_setting();
        }
    }

    /// One step of the history has ended.
    pub fn end_step(&mut self) {
        self.is_withdrawing = false;
    }

    pub fn winners(&self) -> Vec<Winner> {
        let winners = self.winners_until(usize::MAX);
        match self.closed(&winners) {
            usize::MAX => winners,
            closed => self.winners_until(closed),
        }
    }

    fn is_house(&self, prize: usize) -> bool {
        let card = crate::testing::card(self.setting.layout(), 1);
        let balls = card.balls(Shape::whole(self.setting.layout()));
        let without = |bare: &Ball| Vec::from_iter(balls.iter().copied().filter(|ball| ball != bare));
        balls
            .iter()
            .all(|bare| completion(&card, Shape::from_bits(u32::MAX), &self.prizes[prize], &without(bare)).is_none())
    }

    /// The call on which the host accepted the last full house of prizes that are open together.
    fn closed(&self, winners: &[Winner]) -> usize {
        let has_won = |entry: &&Entry| {
            entry.is_claim && winners.iter().any(|won| (won.prize, &won.ticket) == (entry.prize, &entry.ticket))
        };
        let is_last_house =
            |entry: &&Entry| (0..self.prizes.len()).rfind(|&prize| self.is_house(prize)) == Some(entry.prize);
        let accepted = self.entries.iter().filter(|_| self.is_together).filter(has_won).filter(is_last_house);
        accepted.map(|entry| entry.given.0).min().unwrap_or(usize::MAX)
    }

    /// Whether the card makes a lesser prize only after the game's end.
    pub fn is_after_the_end(&self, prize: usize, card: &Card, winners: &[Winner]) -> bool {
        let call = self
            .completion(card, prize, self.calls.len())
            .map(|call| call.max(self.opened(prize, winners).unwrap_or(0)));
        call > Some(self.closed(winners)) && !self.is_house(prize)
    }

    fn winners_until(&self, closed: usize) -> Vec<Winner> {
        let mut winners: Vec<Winner> = Vec::new();
        let watched: Vec<&InPlay> = self.cards.iter().filter(|held| !held.is_unseen && self.watches(held)).collect();
        for prize in 0..self.prizes.len() {
            let opened = self.opened(prize, &winners);
            let mut bids: Vec<(Winner, bool)> = Vec::new();
            let mut bid = |ticket: Ticket, person, when: When, on_purpose, is_claim: bool| {
                let is_while_open = !is_claim && when.0 <= self.open_to_all_until(prize);
                let lost_lot = self.lost_lot.contains(&(prize, ticket.clone()));
                bids.push((Winner { prize, ticket, person, when, lost_lot }, on_purpose || is_while_open));
            };
            let mut entered = Vec::new();
            for entry in self.entries.iter().filter(|entry| entry.prize == prize) {
                if let Some(when) = self.counts_from(entry, opened) {
                    bid(entry.ticket.clone(), entry.person, when, entry.on_purpose, entry.is_claim);
                    entered.extend(entry.card.map(|card| card.number()));
                }
            }
            for held in watched.iter().filter(|held| opened.is_some() && !entered.contains(&held.card.number())) {
                if let Some(call) = self.completion(&held.card, prize, self.calls.len()) {
                    let when = (call.max(opened.unwrap()), 0).max(held.since);
                    if when.0 > closed && !self.is_house(prize) {
                        continue;
                    }
                    let ticket = Ticket::Card(held.card.number().get());
                    let stayed =
                        self.stayed.iter().find(|won| (won.prize, &won.ticket, won.when) == (prize, &ticket, when));
                    bid(ticket, stayed.map_or(held.holder, |won| won.person), when, false, false);
                }
            }
            bids.retain(|(winner, _)| !self.is_barred(prize, &winner.ticket, &winners));
            let first = bids.iter().map(|(winner, _)| winner.when).min();
            winners
                .extend(bids.into_iter().filter(|(winner, too)| *too || Some(winner.when) == first).map(|bid| bid.0));
        }
        winners
    }

    /// Those among whom a lot would be, or was, drawn.
    pub fn sharers(&self) -> Vec<Winner> {
        let winners = self.winners();
        let first = |prize| winners.iter().filter(|winner| winner.prize == prize).map(|winner| winner.when.0).min();
        winners.iter().filter(|winner| self.is_planned || Some(winner.when.0) == first(winner.prize)).cloned().collect()
    }

    pub fn can_accept(&self, prize: usize, card: &Card) -> bool {
        let ticket = Ticket::Card(card.number().get());
        let has_won = self.winners().iter().any(|winner| (winner.prize, &winner.ticket) == (prize, &ticket));
        !has_won
            && !self.is_after_the_end(prize, card, &self.winners())
            && !self.is_barred(prize, &ticket, &self.winners())
            && self.setting.is_for_this_game(card.number())
            && self.completion(card, prize, self.calls.len()).is_some()
    }

    /// The call from which the prize is played for.
    pub fn opened(&self, prize: usize, winners: &[Winner]) -> Option<usize> {
        let awaited = if self.is_together { self.repeated_by(prize).pop() } else { prize.checked_sub(1) };
        let Some(awaited) = awaited.filter(|_| self.is_planned) else { return Some(0) };
        winners.iter().filter(|winner| winner.prize == awaited).map(|winner| winner.when.0).min()
    }

    fn repeated_by(&self, prize: usize) -> Vec<usize> {
        (0..prize).filter(|&earlier| self.is_planned && self.prizes[earlier] == self.prizes[prize]).collect()
    }

    /// Whether the card holds a prize that this one repeats.
    pub fn is_barred(&self, prize: usize, ticket: &Ticket, winners: &[Winner]) -> bool {
        let is_same = |other: &Ticket| match (ticket, other) {
            (Ticket::Numbers(one, _), Ticket::Numbers(another, _)) => one == another,
            _ => ticket == other,
        };
        winners.iter().any(|won| !won.lost_lot && is_same(&won.ticket) && self.repeated_by(prize).contains(&won.prize))
    }

    fn read_setting(&mut self) {
        self.names.extend(self.setting.register().people().iter().map(|person| (person.id, person.name.clone())));
        self.prizes = self.setting.prizes().iter().map(|prize| prize.pattern.rule.clone()).collect();
        self.is_planned = self.setting.is_planned();
        self.is_together = self.is_planned && self.setting.prizes().iter().all(|prize| prize.is_open_at_once);
    }

    /// Makes a change after which the Hall looks at every card.
    fn judging(&mut self, change: impl FnOnce(&mut Self)) {
        self.change(|referee| {
            change(referee);
            referee.cards.iter_mut().for_each(|held| held.is_unseen = false);
        });
    }

    /// A lot is off once its winner is out, and a new win takes the place of its card's void claim.
    fn change(&mut self, change: impl FnOnce(&mut Self)) {
        let before = if self.lost_lot.is_empty() { Vec::new() } else { self.sharers() };
        change(self);
        if !self.stayed.is_empty() {
            let winners = self.winners();
            self.stayed.retain(|won| {
                winners.iter().any(|now| (now.prize, &now.ticket, now.when) == (won.prize, &won.ticket, won.when))
            });
        }
        // In order, since a lot decides who may win a repeat.
        for prize in BTreeSet::from_iter(self.lost_lot.iter().map(|(prize, _)| *prize)) {
            let after = self.sharers();
            let shares = |ticket: &Ticket| after.iter().any(|winner| (winner.prize, &winner.ticket) == (prize, ticket));
            let is_off = before.iter().any(|won| won.prize == prize && !won.lost_lot && !shares(&won.ticket));
            self.lost_lot.retain(|(of, ticket)| *of != prize || (shares(ticket) && !is_off));
        }
        if self.entries.iter().any(|entry| self.counts_from(entry, None).is_none()) {
            let winners = self.winners();
            let is_replaced = |entry: &Entry| {
                self.counts_from(entry, None).is_none()
                    && winners.iter().any(|winner| (winner.prize, &winner.ticket) == (entry.prize, &entry.ticket))
            };
            self.entries = self.entries.iter().filter(|entry| !is_replaced(entry)).cloned().collect();
        }
    }

    fn correct(&mut self, wrong: Ball, right: Option<Ball>) {
        let index = self.calls.iter().position(|&ball| ball == wrong).unwrap();
        if let Some(right) = right {
            self.calls[index] = right;
            return;
        }
        self.calls.remove(index);
        let counts = self.cards.iter_mut().map(|held| &mut held.since.0);
        let counts =
            counts.chain(self.entries.iter_mut().map(|entry| &mut entry.given.0)).chain(self.moved_on.values_mut());
        let counts = counts.chain(self.stayed.iter_mut().map(|won| &mut won.when.0));
        counts.filter(|count| **count > index).for_each(|count| *count -= 1);
    }

    /// Reads of the win only which card it is, and for which prize.
    fn accept(&mut self, win: &Win) {
        let (prize, ticket, card) = (win.prize.0, Ticket::of(win), win.card.map(|card| self.setting.card(card)));
        check!(card.is_none_or(|card| self.can_accept(prize, &card)), "{ticket:?} was accepted, and has not won");
        let winners = self.winners();
        let held = self.cards.iter().find(|held| Some(held.card.number()) == win.card);
        let earlier = self.entries.iter().find(|entry| (entry.prize, &entry.ticket) == (prize, &ticket));
        let person = held.and_then(|held| held.holder).or(earlier.and_then(|entry| entry.person));
        let given = (self.calls.len(), 0);
        let mut entry = Entry { prize, ticket: ticket.clone(), card, person, given, is_claim: true, on_purpose: false };
        let call = self.counts_from(&entry, self.opened(prize, &winners)).unwrap().0;
        let won_on = winners.iter().filter(|winner| winner.prize == prize).map(|winner| winner.when.0).min();
        let since = held.map_or((0, 0), |held| held.since);
        let came_later = won_on.is_some_and(|won_on| call < won_on && won_on <= since.0);
        entry.given.1 = if came_later { since.1 } else { 0 };
        entry.on_purpose = came_later || won_on.is_some_and(|won_on| won_on < call);
        self.withdraw(prize, &ticket);
        self.entries.push(entry);
    }

    fn withdraw(&mut self, prize: usize, ticket: &Ticket) {
        self.entries.retain(|entry| (entry.prize, &entry.ticket) != (prize, ticket));
        self.lost_lot.retain(|lost| (lost.0, &lost.1) != (prize, ticket));
    }

    fn draw_lot(&mut self, prize: usize, secrets: &Secrets, round: RoundIndex) {
        let tied = self.sharers().into_iter().filter(|winner| winner.prize == prize && !winner.lost_lot);
        let mut tied: Vec<Ticket> = tied.map(|winner| winner.ticket).collect();
        tied.sort_by_key(|ticket| {
            let name = match ticket {
                Ticket::Card(card) => card.to_string(),
                Ticket::Numbers(_, name) => name.clone(),
            };
            secrets.get(round).unwrap().secret.lot(&format!("tie:{prize}:{name}"))
        });
        self.lost_lot.extend(tied.into_iter().skip(1).map(|loser| (prize, loser)));
    }

    fn give(&mut self, cards: &CardList, holder: Option<PersonId>) {
        let (is_unwon, now, has_ended) = (self.is_unwon(), self.now(), self.setting.is_revealed());
        let winners = self.winners();
        if has_ended {
            self.stayed.clone_from(&winners);
        }
        self.change(|referee| {
            for number in cards.iter() {
                let known = referee.cards.iter().find(|held| held.card.number() == number);
                let was_watched = known.is_some_and(|held| referee.is_declared(held));
                let since = known.filter(|_| is_unwon || was_watched).map_or(now, |held| held.since);
                let is_unseen = known.filter(|_| was_watched).map_or(has_ended, |held| held.is_unseen);
                referee.cards.retain(|held| held.card.number() != number);
                referee.cards.push(InPlay { card: referee.setting.card(number), holder, since, is_unseen });
                referee.keep_unwatched(winners.iter().filter(|won| won.ticket == Ticket::Card(number.get())));
                let is_passed_on = |entry: &&mut Entry| {
                    entry.ticket == Ticket::Card(number.get())
                        && entry.person.is_none_or(|winner| referee.setting.register().person(winner).is_some())
                };
                let entries = referee.entries.iter_mut().filter(|_| holder.is_some() && !has_ended);
                entries.filter(is_passed_on).for_each(|entry| entry.person = holder);
            }
        });
    }

    fn take(&mut self, cards: &CardList) {
        let winners = self.winners();
        self.cards.retain(|held| !cards.contains(held.card.number()));
        self.keep_unwatched(&winners);
    }

    fn set_declaring(&mut self, declaring: Declaring) {
        let were_watched: Vec<bool> = self.cards.iter().map(|held| self.is_declared(held)).collect();
        let (was_unwon, winners, now) = (self.is_unwon(), self.winners(), self.now());
        self.declaring = declaring;
        for (index, was_watched) in were_watched.into_iter().enumerate() {
            if self.is_declared(&self.cards[index]) && !was_watched && !was_unwon {
                self.cards[index].since = now;
            }
        }
        self.keep_unwatched(&winners);
    }

    /// A prize that every card could win keeps its winners when the game moves on. One that is replaced loses its claims.
    fn change_prizes(&mut self, winners: &[Winner], is_removal: bool) {
        let (old, was_planned) = (self.prizes.clone(), self.is_planned);
        self.read_setting();
        for (prize, pattern) in old.iter().enumerate() {
            let was_open_to_all = !was_planned && prize + 1 == old.len();
            let is_closing = was_open_to_all && (self.is_planned || prize + 1 < self.prizes.len());
            if is_removal || self.prizes.get(prize) != Some(pattern) {
                self.entries.retain(|entry| entry.prize != prize);
                self.moved_on.remove(&prize);
            } else if is_closing && winners.iter().any(|winner| winner.prize == prize) {
                self.moved_on.insert(prize, self.calls.len());
            }
        }
    }

    fn finish_game(&mut self) {
        if !self.is_unwon() || (self.setting.is_revealed() && !self.calls.is_empty()) {
            self.finished.push(self.winners());
        }
        (self.calls, self.entries, self.lost_lot, self.moved_on, self.stayed) = Default::default();
        self.cards.iter_mut().for_each(|held| (held.since, held.is_unseen) = ((0, 0), false));
    }

    fn keep_unwatched<'a>(&mut self, winners: impl IntoIterator<Item = &'a Winner>) {
        for Winner { prize, ticket, person, when, .. } in winners.into_iter().cloned() {
            let Ticket::Card(number) = ticket else { continue };
            let is_watched = self.cards.iter().any(|held| held.card.number().get() == number && self.watches(held));
            if !is_watched && !self.entries.iter().any(|entry| (entry.prize, &entry.ticket) == (prize, &ticket)) {
                let card = Some(crate::testing::card(self.setting.layout(), number));
                self.entries.push(Entry {
                    prize,
                    ticket,
                    card,
                    person,
                    given: when,
                    is_claim: false,
                    on_purpose: false,
                });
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

    /// Whether it is a card of the kind that wins without a shout.
    fn is_declared(&self, held: &InPlay) -> bool {
        let is_on_a_phone = held.holder.is_some_and(|holder| self.setting.phones().is_on_one(holder));
        !is_on_a_phone
            && (self.declaring == Declaring::All || (self.declaring == Declaring::Named && held.holder.is_some()))
    }

    fn watches(&self, held: &InPlay) -> bool {
        self.is_declared(held) && self.setting.is_for_this_game(held.card.number())
    }

    fn completion(&self, card: &Card, prize: usize, within: usize) -> Option<usize> {
        completion(card, Shape::from_bits(u32::MAX), &self.prizes[prize], &self.calls[..within])
    }

    fn counts_from(&self, entry: &Entry, opened: Option<usize>) -> Option<When> {
        let called_on = |number: &u8| self.calls[..entry.given.0].iter().position(|ball| ball.get() == *number);
        let call = match (&entry.ticket, entry.card) {
            (Ticket::Numbers(numbers, _), _) => {
                numbers.iter().try_fold(0, |last, one| Some(last.max(called_on(one)? + 1)))?
            }
            (_, card) => self.completion(&card?, entry.prize, entry.given.0)?,
        };
        Some(if entry.given.1 > 0 { entry.given } else { (call.max(opened.unwrap_or(0).min(entry.given.0)), 0) })
    }

    fn open_to_all_until(&self, prize: usize) -> usize {
        let is_open_now = !self.is_planned && prize + 1 == self.prizes.len();
        if is_open_now { usize::MAX } else { self.moved_on.get(&prize).copied().unwrap_or(0) }
    }
}
