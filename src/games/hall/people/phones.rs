//! Which person is on which phone.

use crate::games::{
    PhoneId,
    engine::refusal::{Limit, ensure},
    hall::{person::PersonId, refusal::Judged},
};
use crate::rules::{CardList, CardNumber, Dice};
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

    pub fn add(&mut self, phone: &PhoneId, person: PersonId) -> Judged {
        Limit::Entrants.check(self.holders.len() + 1)?;
        Ok(ensure(self.people.insert(person) && self.holders.insert(phone.clone(), person).is_none())?)
    }
}

pub fn unregistered_card(dice: &mut Dice) -> CardNumber {
    CardNumber::new(dice.random_range(UNREGISTERED)).unwrap_or(CardNumber::FIRST)
}

pub fn is_unregistered(card: CardNumber) -> bool {
    UNREGISTERED.contains(&card.get())
}
