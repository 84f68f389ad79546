//! Who is on a phone.

use crate::games::{
    PhoneId,
    hall::{bingo::Bingo, person::Person},
};

impl Bingo {
    pub fn person_on(&self, phone: &PhoneId) -> Option<&Person> {
        self.register().person(self.phones().holder(phone)?)
    }
}
