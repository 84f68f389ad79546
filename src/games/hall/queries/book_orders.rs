//! What books an order would give, and which pages the books lack.

use crate::games::{
    self, GameIndex, Prize,
    engine::refusal::{Limit, require},
    hall::{
        bingo::Bingo,
        paper::books::Books,
        refusal::{Judged, Refusal},
    },
};
use crate::rules::{CardList, CardNumber, Fingerprint};
use std::collections::{BTreeMap, HashSet};

/// What books are to be made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Order {
    pub count: u16,
    /// Up to this game of the programme, which is lengthened to fit.
    pub games: u16,
    /// The cards on a page. 0 stands for one strip.
    pub tickets: u8,
}

impl Bingo {
    /// The books that an order would give, before their card numbers are chosen.
    pub fn books_for(&self, Order { count, games, tickets }: Order) -> Judged<Books> {
        self.require_full_cards()?;
        require(count > 0 && usize::from(games) > self.game_index().0, Refusal::BookGames)?;
        Limit::Games.check(games.into())?;
        // Latecomers' books need no pages for the games that are over.
        let from = if self.books().is_empty() { 0 } else { self.game_index().0 };
        let pages: Vec<u16> = (from..games.into()).map(|game| self.number_of(GameIndex(game))).collect();
        let books = Books {
            first: CardNumber::FIRST,
            count,
            games: pages.len() as u16,
            tickets,
            before: self.book_count() as u16,
            pages,
            skipped: Vec::new(),
            printed: CardList::default(),
        };
        books.check()?;
        self.check_room_for(&books)?;
        Ok(books)
    }

    fn check_room_for(&self, books: &Books) -> Judged {
        let loose = self.register().holdings().iter().filter(|holding| self.page_of(holding.card.number()).is_none());
        let free = Limit::Cards.max().saturating_sub(loose.count() + self.paper().book_card_count(self.layout()));
        let each = usize::from(books.games) * books.cards_on_a_page(self.layout()) as usize;
        require(books.card_count(self.layout()) <= free, Refusal::TooManyBooks(free / each.max(1)))
    }

    /// The pages that a run of books lacks for the games to come, with their card numbers.
    pub fn missing_pages(&self, books: &Books) -> Judged<Option<Books>> {
        let pages = self.pages_lacking(books);
        if pages.is_empty() {
            return Ok(None);
        }
        let mut more = Books { games: pages.len() as u16, pages, printed: CardList::default(), ..books.clone() };
        self.check_room_for(&more).map_err(|_| games::Refusal::TooMany(Limit::Cards))?;
        more.first = self.after_the_books().ok_or(Refusal::NoFreeRun)?;
        more.skipped = pages_with_twins(self, &more)?;
        Ok(Some(more))
    }

    /// The start of the first strip after the last run of books.
    pub fn after_the_books(&self) -> Option<CardNumber> {
        let last = self.books().last()?;
        Some(self.layout().strip_start(last.first.plus(last.span(self.layout()) + self.layout().strip() - 1)?))
    }

    /// By game number, the prizes that the books' pages show. `None` for a page whose game has left the programme.
    pub fn prizes_on_paper(&self) -> BTreeMap<u16, Option<Vec<Prize>>> {
        let numbers = self.books().iter().flat_map(Books::game_numbers).map(|number| number as u16);
        numbers.map(|number| (number, self.game_numbered(number).map(|game| self.games()[game].clone()))).collect()
    }
}

/// Among thousands of 30-ball cards, some always look alike.
pub fn pages_with_twins(hall: &Bingo, books: &Books) -> Judged<Vec<u32>> {
    let on_paper =
        hall.book_cards().map(|(_, card)| card).chain(hall.paper().stock().into_iter().flat_map(CardList::iter));
    let in_register = hall.register().holdings().iter().map(|holding| holding.card.fingerprint());
    let mut faces: HashSet<Fingerprint> =
        on_paper.map(|card| hall.card(card).fingerprint()).chain(in_register).collect();
    let size = books.cards_on_a_page(hall.layout());
    let wanted = books.card_count(hall.layout()) / size as usize;
    let mut skipped = Vec::new();
    let mut place = 0;
    while place as usize - skipped.len() < wanted {
        let page = books.first.plus(place * size).and_then(|first| CardList::run(first, size));
        if !page.ok_or(Refusal::NoFreeRun)?.iter().all(|card| faces.insert(hall.card(card).fingerprint())) {
            skipped.push(place);
            require(skipped.len() <= Limit::Cards.max(), Refusal::NoFreeRun)?;
        }
        place += 1;
    }
    Ok(skipped)
}
