//! Books: one run of card numbers, cut into a page for each game. A page is one card, or one strip.

use crate::games::{GameIndex, ListIndex};
use crate::rules::{CardNumber, Layout};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Books {
    pub first: CardNumber,
    pub count: u16,
    pub games: u16,
}

/// Both count from 1, as they are printed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Page {
    pub book: u32,
    pub game: u32,
}

impl Books {
    pub fn card_count(self, layout: Layout) -> u32 {
        (u32::from(self.count) * u32::from(self.games)).saturating_mul(layout.strip())
    }

    /// Of a book, only the page for that game is in play. Other cards play in every game.
    pub fn plays_in(self, layout: Layout, game_index: GameIndex, card: CardNumber) -> bool {
        self.page_of(layout, card).is_none_or(|page| page.game as usize == game_index.number())
    }

    pub fn page_of(self, layout: Layout, card: CardNumber) -> Option<Page> {
        let index = card.get().checked_sub(self.first.get()).filter(|&index| index < self.card_count(layout))?;
        let page = index / layout.strip();
        let games = u32::from(self.games);
        Some(Page { book: page / games + 1, game: page % games + 1 })
    }
}
