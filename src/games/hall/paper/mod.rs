//! What has been printed: the books, and the loose cards that wait at the door.

pub mod books;

use super::refusal::Judged;
use crate::games::{self, engine::refusal::Limit};
use crate::rules::{CardList, Layout};
use books::Books;

#[derive(Clone, Debug, Default)]
pub struct Paper {
    books: Vec<Books>,
    stock: Option<CardList>,
}

impl Paper {
    pub fn books(&self) -> &[Books] {
        &self.books
    }

    /// The loose cards that wait to be handed out, or `None` until the host counts at the door.
    pub fn stock(&self) -> Option<&CardList> {
        self.stock.as_ref()
    }

    pub fn book_card_count(&self, layout: &Layout) -> usize {
        self.books.iter().map(|books| books.card_count(layout)).sum()
    }

    pub fn add_books(&mut self, layout: &Layout, books: &Books) -> Judged {
        Limit::Printings.check(self.books.len() + 1)?;
        Limit::Cards.check(self.book_card_count(layout).saturating_add(books.card_count(layout)))?;
        books.check()?;
        self.books.push(books.clone());
        Ok(())
    }

    pub fn forget_books(&mut self) {
        self.books.clear();
    }

    pub fn set_printed(&mut self, run: usize, printed: &CardList) -> Judged {
        Limit::Books.check(printed.len())?;
        self.books.get_mut(run).ok_or(games::Refusal::Impossible)?.printed = printed.clone();
        Ok(())
    }

    pub fn set_stock(&mut self, stock: Option<&CardList>) -> Judged {
        Limit::Cards.check(stock.map_or(0, CardList::len))?;
        self.stock = stock.cloned();
        Ok(())
    }

    /// The same books, still to be printed.
    pub fn unprinted(&self) -> Self {
        let unprinted = |books: &Books| Books { printed: CardList::default(), ..books.clone() };
        Self { books: self.books.iter().map(unprinted).collect(), stock: self.stock.clone() }
    }
}
