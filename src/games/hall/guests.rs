//! The room's cards, by who has them in their hands.

use super::bingo::Bingo;
use crate::rules::{CardList, CardNumber};

#[derive(Debug, PartialEq, Eq)]
pub struct Guest {
    pub name: GuestName,
    pub cards: Vec<CardNumber>,
}

#[derive(Debug, PartialEq, Eq)]
pub enum GuestName {
    Person(String),
    Book(u32),
    Card(CardNumber),
}

impl Bingo {
    /// Each person who holds cards, then each book or unnamed card.
    pub fn guests(&self) -> Vec<Guest> {
        let people = self.room.people().iter().filter(|person| !person.cards.is_empty());
        let mut guests: Vec<Guest> = people
            .map(|person| Guest { name: GuestName::Person(person.name.clone()), cards: person.cards.clone() })
            .collect();
        for card in self.unnamed_cards().iter() {
            let name = self.page_of(card).map_or(GuestName::Card(card), |page| GuestName::Book(page.book));
            match guests.last_mut() {
                Some(last) if last.name == name => last.cards.push(card),
                _ => guests.push(Guest { name, cards: vec![card] }),
            }
        }
        guests
    }

    /// Every card, with each guest's together.
    pub fn cards_to_print(&self) -> CardList {
        self.guests().into_iter().flat_map(|guest| guest.cards).collect()
    }

    pub fn people_without_cards(&self) -> usize {
        self.room.people().iter().filter(|person| person.cards.is_empty()).count()
    }
}
