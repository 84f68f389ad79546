//! Who is on a phone.

use crate::games::{
    PhoneId,
    hall::{
        bingo::Bingo,
        person::{Person, PersonId},
    },
};

impl Bingo {
    pub fn person_on(&self, phone: &PhoneId) -> Option<&Person> {
        self.register().person(self.phones().holder(phone)?)
    }

    /// Somebody on the guest list who has no card yet, and may be the one who typed that name.
    pub fn awaited(&self, name: &str) -> Option<PersonId> {
        let person = self.register().find(name).ok()?;
        (person.cards.is_empty() && !self.phones().is_on_one(person.id)).then_some(person.id)
    }
}
