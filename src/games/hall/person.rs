//! Somebody who holds cards in the Hall.

use crate::rules::CardNumber;

/// Stays the same when a person is renamed or others leave, and is never given to anybody else.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct PersonId(pub u32);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Person {
    pub id: PersonId,
    /// The name as it was typed.
    pub name: String,
    pub cards: Vec<CardNumber>,
}
