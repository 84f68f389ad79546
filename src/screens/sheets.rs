//! How wide cards are on paper, and how books are laid out on sheets and cut into parts that a browser can print.

use crate::games::{
    Theme,
    hall::{Books, Page},
};
use crate::rules::{CardList, CardNumber, Layout};
use std::ops::RangeInclusive;

/// Most cards in one print job. See "Printing" in `docs/performance.md`.
pub const MAX_CARDS_IN_A_PART: usize = 1_200;

/// What is left of a card's width inside a theme's frame: `--inset` in `static/css/60-print.css`.
const INSET: f32 = 0.86;

fn inside(theme: Theme, width: f32) -> f32 {
    if theme == Theme::Plain { width } else { width * INSET }
}

/// A loose word card's width in millimetres, with so many on a page.
pub fn card_width(per_page: usize, theme: Theme) -> f32 {
    inside(
        theme,
        match per_page {
            1 => 186.0,
            2 => 114.0,
            4 => 89.0,
            _ => 64.0,
        },
    )
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Paper {
    pub is_letter: bool,
    pub is_large_print: bool,
}

/// A page of a book, or in large print as much of one as fits on a sheet.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Leaf {
    pub page: Page,
    pub cards: Vec<CardNumber>,
}

/// Some books on some paper.
#[derive(Clone, Copy)]
pub struct Printing<'a> {
    pub layout: &'a Layout,
    pub books: &'a Books,
    pub paper: Paper,
}

impl Printing<'_> {
    pub fn cards_on_a_leaf(self) -> usize {
        let tickets = self.books.cards_on_a_page(self.layout) as usize;
        if self.paper.is_large_print { tickets.min(2) } else { tickets }
    }

    pub fn leaves_on_a_sheet(self) -> usize {
        match (self.cards_on_a_leaf(), self.layout.is_ticket()) {
            _ if self.paper.is_large_print => 1,
            (1, _) => 4,
            (2, true) | (3, false) => 3,
            (2 | 3, _) => 2,
            _ => 1,
        }
    }

    /// A word card's width in millimetres.
    pub fn card_width(self, theme: Theme) -> f32 {
        inside(
            theme,
            match (self.cards_on_a_leaf(), self.paper.is_large_print) {
                (1, true) => 186.0,
                (_, true) => 100.0,
                (1, _) => 87.0,
                (2, _) => 89.0,
                (3, _) => 56.0,
                _ => 68.0,
            },
        )
    }

    /// Each book starts on a new one.
    pub fn sheets_in_a_book(self) -> usize {
        let leaves_in_a_page = (self.books.cards_on_a_page(self.layout) as usize).div_ceil(self.cards_on_a_leaf());
        (usize::from(self.books.games) * leaves_in_a_page).div_ceil(self.leaves_on_a_sheet())
    }

    pub fn sheet_count(self) -> usize {
        self.sheets_in_a_book() * usize::from(self.books.count)
    }

    /// The books of each part. There are as few as can be, and all about as long.
    pub fn parts(self) -> Vec<RangeInclusive<u32>> {
        let count = u32::from(self.books.count);
        let cards_in_a_book = self.books.card_count(self.layout) / count.max(1) as usize;
        let most = (MAX_CARDS_IN_A_PART / cards_in_a_book.max(1)).max(1) as u32;
        let length = count.div_ceil(count.div_ceil(most).max(1)).max(1);
        let last = *self.books.numbers().end();
        self.books.numbers().step_by(length as usize).map(|first| first..=last.min(first + length - 1)).collect()
    }

    /// The leaves on each sheet of those books.
    pub fn sheets(self, part: &RangeInclusive<u32>) -> Vec<Vec<Leaf>> {
        let cards: Vec<_> = self.books.cards(self.layout).filter(|(page, _)| part.contains(&page.book)).collect();
        let leaves: Vec<Leaf> = cards
            .chunk_by(|(one, _), (next, _)| one == next)
            .flat_map(|page| page.chunks(self.cards_on_a_leaf()))
            .map(|leaf| Leaf { page: leaf[0].0, cards: leaf.iter().map(|&(_, card)| card).collect() })
            .collect();
        let books = leaves.chunk_by(|one, next| one.page.book == next.page.book);
        books.flat_map(|book| book.chunks(self.leaves_on_a_sheet())).map(<[Leaf]>::to_vec).collect()
    }

    pub fn is_printed(self, part: &RangeInclusive<u32>) -> bool {
        numbers_of(part).iter().all(|book| self.books.printed.contains(book))
    }
}

pub fn numbers_of(part: &RangeInclusive<u32>) -> CardList {
    part.clone().filter_map(CardNumber::new).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::{
        Play,
        hall::{Bingo, Command, Order},
    };
    use crate::testing::entropy;

    #[test]
    fn the_sheets_hold_every_card_once_and_no_two_books() {
        for (layout, tickets) in Layout::ALL.into_iter().flat_map(|layout| Books::TICKETS.map(|each| (layout, each))) {
            let mut play = Play::new(Bingo::new(layout.clone()), entropy);
            play.run(Command::DealBooks(Order { count: 3, games: 5, tickets })).unwrap();
            for is_large_print in [false, true] {
                let paper = Paper { is_large_print, ..Paper::default() };
                let printing = Printing { layout, books: &play.game().books()[0], paper };
                let sheets = printing.sheets(&(1..=3));
                assert_eq!(sheets.len(), printing.sheet_count());
                assert!(sheets.iter().all(|sheet| sheet.iter().all(|leaf| leaf.page.book == sheet[0].page.book)));
                let cards: CardList = sheets.iter().flatten().flat_map(|leaf| leaf.cards.clone()).collect();
                assert_eq!(cards, play.game().unnamed_cards());
            }
        }
    }

    #[test]
    fn a_long_run_is_cut_into_few_even_parts_of_whole_books() {
        let hall = Bingo::new(Layout::BALLS_90.clone());
        let parts = |count| {
            let books = hall.books_for(Order { count, games: 10, tickets: 6 }).unwrap();
            Printing { layout: Layout::BALLS_90, books: &books, paper: Paper::default() }.parts()
        };
        assert_eq!(parts(20), [1..=20]);
        assert_eq!(parts(21), [1..=11, 12..=21]);
        assert_eq!(parts(50), [1..=17, 18..=34, 35..=50]);
    }
}
