//! The door: which books and printed cards have been handed out.
//!
//! All are in play until the first is ticked. From then on the others wait in stock, for latecomers. If the night begins
//! with none ticked, all count as handed out, also where ticks were made and taken off again.

use crate::games::{
    engine::refusal::{Limit, require},
    hall::{
        bingo::Bingo,
        refusal::{Judged, Refusal},
    },
};
use crate::rules::{CardList, CardNumber};
use std::collections::BTreeSet;

/// What a guest is given.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Handout {
    Book(u32),
    Card(CardNumber),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Handouts {
    One(Handout),
    /// Each number is a book's if there is such a book, and otherwise that of a card or of a page.
    Typed(CardList),
    All,
}

impl Bingo {
    pub fn counts_at_the_door(&self) -> bool {
        let has_books_in_stock = || self.books_in_play().len() < self.book_count() as usize;
        self.paper().stock().is_some() || self.has_begun() || has_books_in_stock()
    }

    /// Every book and unnamed card, with whether it has been ticked.
    pub fn handouts(&self) -> Vec<(Handout, bool)> {
        let is_counted = self.counts_at_the_door();
        let in_play = self.books_out();
        let books = (1..=self.book_count()).map(|book| (Handout::Book(book), is_counted && in_play.contains(&book)));
        let unnamed = self.register().holdings().iter().filter(|holding| holding.holder.is_none());
        let loose = unnamed.map(|holding| holding.card.number()).filter(|&card| self.page_of(card).is_none());
        let cards = loose.map(|card| (card, is_counted)).chain(self.stock().map(|card| (card, false)));
        let mut all: Vec<_> = books.chain(cards.map(|(card, is_out)| (Handout::Card(card), is_out))).collect();
        all.sort_unstable();
        all
    }

    /// The book or card that waits at the door, if that is why this card is not in play.
    pub fn unticked(&self, card: CardNumber) -> Option<Handout> {
        let is_on_paper =
            self.page_of(card).is_some() || self.paper().stock().is_some_and(|stock| stock.contains(card));
        (is_on_paper && self.register().holding(&self.card(card)).is_none()).then(|| self.handout_of(card))
    }

    /// Whether all the paper waits at the door, and nobody has any other card.
    pub fn has_no_card_in_play(&self) -> bool {
        self.register().holdings().is_empty() && self.has_handouts()
    }

    /// Whether the host counts at the door, and has ticked nothing.
    pub fn has_nothing_handed_out(&self) -> bool {
        self.has_handouts() && self.ticked().is_empty() && self.counts_at_the_door()
    }

    /// Those in play, but for any that has only lent a page to somebody by name.
    fn books_out(&self) -> BTreeSet<u32> {
        let mut in_stock = vec![0; self.book_count() as usize + 1];
        for books in self.books() {
            let each = books.card_count(self.layout()) / usize::from(books.count);
            books.numbers().for_each(|book| in_stock[book as usize] += each);
        }
        let mut out = BTreeSet::new();
        for holding in self.register().holdings() {
            if let Some(page) = self.page_of(holding.card.number()) {
                in_stock[page.book as usize] -= 1;
                if holding.holder.is_none() || in_stock[page.book as usize] == 0 {
                    out.insert(page.book);
                }
            }
        }
        out
    }

    /// A card that has come into play in another way has left the stock.
    fn stock(&self) -> impl Iterator<Item = CardNumber> {
        let is_waiting = |&card: &CardNumber| self.register().twin(&self.card(card)).is_none();
        self.paper().stock().into_iter().flat_map(CardList::iter).filter(is_waiting)
    }

    pub fn handout_of(&self, card: CardNumber) -> Handout {
        self.page_of(card).map_or(Handout::Card(card), |page| Handout::Book(page.book))
    }

    pub fn find_handouts(&self, wanted: &Handouts) -> Judged<BTreeSet<Handout>> {
        let known: BTreeSet<Handout> = self.handouts().into_iter().map(|(handout, _)| handout).collect();
        match wanted {
            Handouts::All => Ok(known),
            Handouts::One(handout) => {
                require(known.contains(handout), Refusal::NoneOfThoseCards)?;
                Ok([*handout].into())
            }
            Handouts::Typed(numbers) => {
                Limit::Cards.check(numbers.len())?;
                let read = |number: CardNumber| {
                    [Handout::Book(number.get()), self.handout_of(number)].into_iter().find(|one| known.contains(one))
                };
                let unknown: CardList = numbers.iter().filter(|&number| read(number).is_none()).collect();
                require(unknown.is_empty(), Refusal::NotPrinted(unknown))?;
                Ok(numbers.iter().filter_map(read).collect())
            }
        }
    }

    pub fn ticked(&self) -> BTreeSet<Handout> {
        self.handouts().into_iter().filter(|&(_, is_out)| is_out).map(|(handout, _)| handout).collect()
    }
}

/// The unnamed cards and those in stock, ascending, with whether each is in play.
pub fn printed_cards(hall: &Bingo) -> Vec<(CardNumber, bool)> {
    let in_register: BTreeSet<CardNumber> =
        hall.register().holdings().iter().map(|holding| holding.card.number()).collect();
    let pages = hall.book_cards().map(|(_, card)| card).filter(|card| !in_register.contains(card));
    let mut cards: Vec<_> = pages.chain(hall.stock()).map(|card| (card, false)).collect();
    cards.extend(hall.unnamed_cards().iter().map(|card| (card, true)));
    cards.sort_unstable();
    cards
}
