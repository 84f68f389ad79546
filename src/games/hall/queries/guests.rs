//! The Hall's cards, by who has them in their hands.

use crate::games::hall::bingo::Bingo;
use crate::rules::{CardList, CardNumber};
use std::collections::HashMap;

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
        let people = self.register().people().iter().filter(|person| !person.cards.is_empty());
        let mut guests: Vec<Guest> = people
            .map(|person| Guest { name: GuestName::Person(person.name.clone()), cards: person.cards.clone() })
            .collect();
        // Pages that were added to a book have later numbers.
        let mut places = HashMap::new();
        for card in self.unnamed_cards().iter() {
            let book = self.page_of(card).map(|page| page.book);
            let place = book.map_or(guests.len(), |book| *places.entry(book).or_insert(guests.len()));
            match guests.get_mut(place) {
                Some(guest) => guest.cards.push(card),
                None => {
                    guests.push(Guest { name: book.map_or(GuestName::Card(card), GuestName::Book), cards: vec![card] })
                }
            }
        }
        guests
    }

    /// Every card, with each guest's together.
    pub fn cards_to_print(&self) -> CardList {
        self.guests().into_iter().flat_map(|guest| guest.cards).collect()
    }

    pub fn people_without_cards(&self) -> usize {
        self.register().people().iter().filter(|person| person.cards.is_empty()).count()
    }
}
