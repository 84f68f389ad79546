//! Which book and game a card belongs to.

use super::phase::Phase;
use crate::games::{
    GameIndex,
    hall::{
        bingo::Bingo,
        paper::books::{Books, Page},
    },
};
use crate::rules::CardNumber;
use std::collections::BTreeSet;

impl Bingo {
    /// The number of the last book.
    pub fn book_count(&self) -> u32 {
        self.books().iter().map(|books| *books.numbers().end()).max().unwrap_or(0)
    }

    /// The tickets that a book has for the present game.
    pub fn tickets_of(&self, book: u32) -> impl Iterator<Item = CardNumber> {
        let page = Page { book, game: self.number_of(self.game_index()).into() };
        self.books().iter().flat_map(move |books| books.cards_of(self.layout(), page))
    }

    pub fn book_cards(&self) -> impl Iterator<Item = (Page, CardNumber)> {
        self.books().iter().flat_map(|books| books.cards(self.layout()))
    }

    pub fn books_in_play(&self) -> BTreeSet<u32> {
        let pages = self.register().holdings().iter().filter_map(|holding| self.page_of(holding.card.number()));
        let mut books = BTreeSet::new();
        books.extend(pages.map(|page| page.book));
        books
    }

    /// The numbers of the games to come that some book has no page for.
    pub fn games_without_pages(&self) -> Vec<u16> {
        let lacking: BTreeSet<u16> = self.books().iter().flat_map(|books| self.pages_lacking(books)).collect();
        lacking.into_iter().collect()
    }

    /// Whether some book has no page for the game that is being played.
    pub fn lacks_pages(&self) -> bool {
        self.phase() == Phase::Game && self.games_without_pages().contains(&self.number_of(self.game_index()))
    }

    pub fn pages_lacking(&self, books: &Books) -> Vec<u16> {
        let same_books = self.books().iter().filter(|other| other.numbers() == books.numbers());
        let printed: Vec<u32> = same_books.flat_map(Books::game_numbers).collect();
        let to_come = (self.game_index().0..self.games().len()).map(|game| self.number_of(GameIndex(game)));
        to_come.filter(|&number| !printed.contains(&number.into())).collect()
    }
}
