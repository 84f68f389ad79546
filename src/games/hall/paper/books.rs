//! Books: a run of card numbers, cut into a page for each game.

use crate::games::{
    engine::refusal::{Limit, ensure},
    hall::refusal::Judged,
};
use crate::rules::{CardList, CardNumber, Layout};
use std::ops::RangeInclusive;

/// Books that were made together, or pages that were added to those later.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Books {
    pub first: CardNumber,
    pub count: u16,
    /// How many pages each has.
    pub games: u16,
    /// The cards on a page. 0 stands for one strip.
    pub tickets: u8,
    /// The number of the book before its first.
    pub before: u16,
    /// The number of each page's game. Without any, they count from 1.
    pub pages: Vec<u16>,
    /// The pages of the run, from 0 and ascending, that are left out since they would repeat a card.
    pub skipped: Vec<u32>,
    /// The numbers of those that the host has ticked off as printed.
    pub printed: CardList,
}

/// Both count from 1, as they are printed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Page {
    pub book: u32,
    pub game: u32,
}

impl Books {
    /// Each divides a strip, so that no page has a number twice.
    pub const TICKETS: [u8; 4] = [1, 2, 3, 6];

    pub fn numbers(&self) -> RangeInclusive<u32> {
        u32::from(self.before) + 1..=u32::from(self.before) + u32::from(self.count)
    }

    pub fn cards_on_a_page(&self, layout: &Layout) -> u32 {
        if self.tickets == 0 { layout.strip() } else { self.tickets.into() }
    }

    pub fn card_count(&self, layout: &Layout) -> usize {
        (self.page_count() as usize).saturating_mul(self.cards_on_a_page(layout) as usize)
    }

    pub fn game_numbers(&self) -> impl Iterator<Item = u32> {
        (0..self.games.into()).map(|page| self.game_of(page))
    }

    pub fn page_of(&self, layout: &Layout, card: CardNumber) -> Option<Page> {
        let place = card.get().checked_sub(self.first.get())? / self.cards_on_a_page(layout);
        let page = place - self.skipped.binary_search(&place).err()? as u32;
        let games = u32::from(self.games);
        (page < self.page_count())
            .then(|| Page { book: u32::from(self.before) + page / games + 1, game: self.game_of(page % games) })
    }

    /// Every card with its page, book by book.
    pub fn cards(&self, layout: &Layout) -> impl Iterator<Item = (Page, CardNumber)> {
        let numbers = (0..self.span(layout)).filter_map(|offset| self.first.plus(offset));
        numbers.filter_map(move |card| Some((self.page_of(layout, card)?, card)))
    }

    /// The cards on one page, or none if the page is not among these.
    pub fn cards_of(&self, layout: &Layout, Page { book, game }: Page) -> impl Iterator<Item = CardNumber> {
        let size = self.cards_on_a_page(layout);
        let in_book = self.game_numbers().position(|number| number == game).filter(|_| self.numbers().contains(&book));
        let place = in_book.map(|in_book| {
            let page = (book - self.numbers().start()) * u32::from(self.games) + in_book as u32;
            self.skipped.iter().fold(page, |place, &skipped| place + u32::from(skipped <= place))
        });
        place.into_iter().flat_map(move |place| place * size..(place + 1) * size).filter_map(|at| self.first.plus(at))
    }

    /// How many card numbers it takes up.
    pub fn span(&self, layout: &Layout) -> u32 {
        (self.page_count() + self.skipped.len() as u32) * self.cards_on_a_page(layout)
    }

    pub fn check(&self) -> Judged {
        ensure(self.count > 0 && self.games > 0)?;
        Limit::Games.check(self.games.into())?;
        Limit::Cards.check(self.skipped.len())?;
        ensure(self.tickets == 0 || Self::TICKETS.contains(&self.tickets))?;
        ensure(self.pages.is_empty() || self.pages.len() == usize::from(self.games))?;
        ensure(self.skipped.is_sorted_by(|one, next| one < next))?;
        Ok(Limit::Books.check(*self.numbers().end() as usize)?)
    }

    fn page_count(&self) -> u32 {
        u32::from(self.count) * u32::from(self.games)
    }

    fn game_of(&self, page: u32) -> u32 {
        self.pages.get(page as usize).map_or(page + 1, |&game| game.into())
    }
}
