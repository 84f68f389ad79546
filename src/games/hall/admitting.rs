//! Guests who join from a phone. Their cards win only by a claim.

use super::{
    Judged,
    bingo::Bingo,
    dealing::{free_name, fresh_card},
    event::Event,
    person::{Person, PersonId},
    room::Room,
};
use crate::games::{
    PhoneId,
    game::Turn,
    name,
    refusal::{Limit, possible},
};
use crate::rules::{Card, CardList, CardNumber, Dice};
use rand::RngExt;
use std::{
    collections::{BTreeMap, BTreeSet},
    ops::RangeInclusive,
};

/// The numbers that phones take for themselves from an open invitation. The Hall deals none of them.
const UNREGISTERED: RangeInclusive<u32> = 7_000_000..=7_999_999;

#[derive(Clone, Debug, PartialEq)]
pub struct Admission {
    pub phone: PhoneId,
    pub name: String,
    pub cards: CardList,
}

/// A phone stays listed when its person is removed, and so cannot join again.
#[derive(Clone, Debug, Default)]
pub struct Phones {
    holders: BTreeMap<PhoneId, PersonId>,
    people: BTreeSet<PersonId>,
}

impl Phones {
    pub fn holder(&self, phone: &PhoneId) -> Option<PersonId> {
        self.holders.get(phone).copied()
    }

    pub fn is_on_one(&self, person: PersonId) -> bool {
        self.people.contains(&person)
    }

    pub fn iter(&self) -> impl Iterator<Item = (&PhoneId, PersonId)> {
        self.holders.iter().map(|(phone, &person)| (phone, person))
    }

    pub(super) fn add(&mut self, phone: &PhoneId, person: PersonId) -> Judged {
        Limit::Entrants.check(self.holders.len() + 1)?;
        Ok(possible(self.people.insert(person) && self.holders.insert(phone.clone(), person).is_none())?)
    }
}

impl Bingo {
    pub fn phones(&self) -> &Phones {
        &self.phones
    }

    pub fn person_on(&self, phone: &PhoneId) -> Option<&Person> {
        self.room.person(self.phones.holder(phone)?)
    }

    /// Somebody on the guest list who has no card yet, and may be the one who typed that name.
    fn awaited(&self, name: &str) -> Option<PersonId> {
        let person = self.room.find(name).ok()?;
        (person.cards.is_empty() && !self.phones.is_on_one(person.id)).then_some(person.id)
    }

    /// The person for an admission, who is added if they are new.
    pub(super) fn enter(&mut self, Admission { phone, name, .. }: &Admission) -> Judged<PersonId> {
        let awaited = self.awaited(name);
        let person = awaited.unwrap_or(self.room.next_id());
        if awaited.is_none() {
            self.room.add_person(person, name)?;
        }
        self.phones.add(phone, person)?;
        Ok(person)
    }
}

pub fn unregistered_card(dice: &mut Dice) -> CardNumber {
    CardNumber::new(dice.random_range(UNREGISTERED)).unwrap_or(CardNumber::FIRST)
}

pub fn is_unregistered(card: CardNumber) -> bool {
    UNREGISTERED.contains(&card.get())
}

pub fn deal_in(turn: &mut Turn<'_, Bingo>, phone: PhoneId, name: String, count: usize) -> Judged {
    turn.game().require_full_cards()?;
    let mut hand = Room::default();
    while hand.holdings().len() < count {
        // Tickets of one strip share no number.
        let layout = turn.game().layout;
        let first = layout.strip_start(fresh_card(turn).number());
        let strip = (0..layout.strip()).filter_map(|place| first.plus(place)).take(count - hand.holdings().len());
        let hall = turn.game();
        let cards: Vec<Card> = strip.map(|number| hall.card(number)).collect();
        if cards.iter().all(|card| hall.room.twin(card).is_none() && hall.page_of(card.number()).is_none()) {
            cards.into_iter().for_each(|card| _ = hand.add_card(card, None));
        }
    }
    let cards = hand.holdings().iter().map(|holding| holding.card.number()).collect();
    admit(turn, Admission { phone, name, cards })
}

/// Judged in full first, since putting a large Hall back after a refusal takes long.
pub fn admit(turn: &mut Turn<'_, Bingo>, admission: Admission) -> Judged {
    let hall = turn.game();
    let name = name::visible(&admission.name)?;
    if hall.awaited(&name).is_none() {
        free_name(hall, &name, None)?;
        Limit::People.check(hall.room.people().len() + 1)?;
    }
    Limit::Cards.check(hall.room.holdings().len() + admission.cards.len())?;
    turn.emit(Event::Admit(Admission { name, ..admission }))
}
