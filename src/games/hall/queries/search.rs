//! Searching the register, and which cards are closest to winning.

use crate::games::{
    PrizeIndex,
    hall::{bingo::Bingo, person::Person, round::win::CardKey},
    name,
};
use crate::rules::{Card, CardNumber, Standing};
use std::collections::HashSet;

pub struct Ranked {
    pub card: Card,
    /// The open prize that it is nearest to.
    pub prize: PrizeIndex,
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
        self.ranked_for(&self.shown_prizes(), card)
    }

    fn ranked_for(&self, prizes: &[PrizeIndex], card: Card) -> Ranked {
        let rank = |prize: PrizeIndex| Ranked {
            card,
            prize,
            standing: self.round().standing(&card, &self.prizes()[prize].pattern.rule),
        };
        prizes
            .iter()
            .copied()
            .map(rank)
            .min_by_key(|ranked| ranked.standing.away)
            .unwrap_or_else(|| rank(self.shown_prize().0))
    }

    /// The `count` cards in play that are nearest to a prize which they may win.
    fn nearest(&self, count: usize) -> Vec<Ranked> {
        let mut nearest = Vec::new();
        for prize in self.shown_prizes() {
            let barred = self.barred_from(prize);
            let indices = self.marks().nearest(&self.prizes()[prize].pattern.rule, count.saturating_add(barred.len()));
            let cards = indices.into_iter().map(|index| self.deck().cards()[index]);
            // They come last, so that a list of all the cards has them too.
            let is_barred = |card: &Card| barred.contains(&CardKey::Number(card.number()));
            nearest.extend(cards.map(|card| (is_barred(&card), self.ranked_for(&[prize], card))));
        }
        nearest.sort_by_key(|(is_barred, ranked)| (*is_barred, ranked.standing.away));
        let mut seen = HashSet::new();
        nearest
            .into_iter()
            .map(|(_, ranked)| ranked)
            .filter(|ranked| seen.insert(ranked.card.number()))
            .take(count)
            .collect()
    }

    /// The closest `count` cards in play whose holder or number contains `search`, or whose book it names, and how many there are in all.
    pub fn closest(&self, search: &str, count: usize) -> (Vec<Ranked>, usize) {
        let wanted = name::search_key(search.trim().trim_start_matches('#'));
        let cards = self.deck().cards();
        if wanted.is_empty() {
            return (self.nearest(count), cards.len());
        }
        let prizes = self.shown_prizes();
        let ranked = |card: &Card| self.ranked_for(&prizes, *card);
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
