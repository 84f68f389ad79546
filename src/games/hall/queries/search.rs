//! Searching the register, and which cards are closest to winning.

use crate::games::{
    hall::{bingo::Bingo, person::Person},
    name,
};
use crate::rules::{Card, CardNumber, Standing};
use std::collections::HashSet;

pub struct Ranked {
    pub card: Card,
    pub standing: Standing,
}

impl Bingo {
    /// The people whose name contains `search`, or else the holder of the card with that number.
    pub fn search_people(&self, search: &str) -> Vec<&Person> {
        let holder = || self.register().person(self.register().holding(&self.card(search.parse().ok()?))?.holder?);
        let named = self.people_named(&name::search_key(search));
        if named.is_empty() { holder().into_iter().collect() } else { named }
    }

    fn people_named(&self, wanted: &str) -> Vec<&Person> {
        let people = self.register().people().iter();
        people.filter(|person| wanted.is_empty() || name::search_key(&person.name).contains(wanted)).collect()
    }

    pub fn ranked(&self, card: Card) -> Ranked {
        Ranked { card, standing: self.round().standing(&card, &self.shown_prize().1.pattern.rule) }
    }

    /// The closest `count` cards in play whose holder or number contains `search`, or whose book it names, and how many there are in all.
    pub fn closest(&self, search: &str, count: usize) -> (Vec<Ranked>, usize) {
        let wanted = name::search_key(search.trim().trim_start_matches('#'));
        let cards = self.deck().cards();
        let pattern = &self.shown_prize().1.pattern.rule;
        let ranked = |card: &Card| self.ranked(*card);
        if wanted.is_empty() {
            let nearest = self.marks().nearest(pattern, count);
            return (nearest.into_iter().map(|index| ranked(&cards[index])).collect(), cards.len());
        }
        let digits = wanted.trim_start_matches('0');
        let held: HashSet<_> = self.people_named(&wanted).into_iter().flat_map(|person| &person.cards).collect();
        // `12` or `book 12`, in any language.
        let book = wanted.rsplit(' ').next().and_then(|number| number.parse().ok());
        let is_wanted = |card: &&Card| {
            (book.is_some() && self.page_of(card.number()).map(|page| page.book) == book)
                || held.contains(&card.number())
                || (!digits.is_empty() && card.number().to_string().contains(digits))
        };
        let mut found: Vec<Ranked> = cards.iter().filter(is_wanted).map(ranked).collect();
        let typed = digits.parse().ok();
        let is_meant =
            |card: CardNumber| Some(card) == typed || self.page_of(card).is_some_and(|page| Some(page.book) == book);
        found.sort_by_key(|ranked| if is_meant(ranked.card.number()) { 0 } else { ranked.standing.away });
        let total = found.len();
        found.truncate(count);
        (found, total)
    }
}
