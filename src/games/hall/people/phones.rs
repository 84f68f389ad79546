//! Which person is on which phone.

use crate::games::{
    PhoneId,
    engine::refusal::{Limit, ensure},
    hall::{person::PersonId, refusal::Judged},
};
use crate::rules::{CardList, CardNumber, Dice};
use rand::RngExt;
use std::{collections::BTreeMap, ops::RangeInclusive};

/// The numbers that phones take for themselves from an open invitation. The Hall deals none of them.
const UNREGISTERED: RangeInclusive<u32> = 7_000_000..=7_999_999;

#[derive(Clone, Debug, PartialEq)]
pub struct Admission {
    pub phone: PhoneId,
    pub name: String,
    pub cards: CardList,
}

/// A person goes on with their cards on another phone. Undo may shift the ids of people, so they have none here.
#[derive(Clone, Debug, PartialEq)]
pub struct PhoneChange {
    pub name: String,
    /// The phone that they were on. It finds them when Undo has taken back their name.
    pub from: Option<PhoneId>,
    pub to: PhoneId,
}

/// A phone stays listed when its person is removed, and so cannot join again.
#[derive(Clone, Debug, Default)]
pub struct Phones {
    holders: BTreeMap<PhoneId, PersonId>,
    /// Each person's phones. The last is the one that they are on now.
    people: BTreeMap<PersonId, Vec<PhoneId>>,
}

impl Phones {
    pub fn holder(&self, phone: &PhoneId) -> Option<PersonId> {
        self.holders.get(phone).copied()
    }

    pub fn is_on_one(&self, person: PersonId) -> bool {
        self.people.contains_key(&person)
    }

    /// The person's phones, ending with the one that they are on now.
    pub fn of(&self, person: PersonId) -> &[PhoneId] {
        self.people.get(&person).map_or(&[], Vec::as_slice)
    }

    /// Every phone, each person's in the order of their use.
    pub fn iter(&self) -> impl Iterator<Item = (&PhoneId, PersonId)> {
        self.people.iter().flat_map(|(&person, phones)| phones.iter().map(move |phone| (phone, person)))
    }

    /// The phone that each person is on now.
    pub fn in_use(&self) -> impl Iterator<Item = (&PhoneId, PersonId)> {
        self.people.iter().filter_map(|(&person, phones)| Some((phones.last()?, person)))
    }

    /// Whether nobody is on it: it is new, or its person has gone on to another.
    pub fn is_free(&self, phone: &PhoneId) -> bool {
        self.holder(phone).is_none_or(|holder| self.of(holder).last() != Some(phone))
    }

    /// Makes it the phone that the person is on.
    pub fn add(&mut self, phone: &PhoneId, person: PersonId) -> Judged {
        Limit::Entrants.check(self.holders.len() + 1)?;
        ensure(self.is_free(phone))?;
        if let Some(earlier) = self.holders.insert(phone.clone(), person) {
            self.people.entry(earlier).or_default().retain(|other| other != phone);
        }
        self.people.entry(person).or_default().push(phone.clone());
        Ok(())
    }
}

pub fn unregistered_card(dice: &mut Dice) -> CardNumber {
    CardNumber::new(dice.random_range(UNREGISTERED)).unwrap_or(CardNumber::FIRST)
}

pub fn is_unregistered(card: CardNumber) -> bool {
    UNREGISTERED.contains(&card.get())
}
