//! The layout of a word list.

use super::{
    Ball, catalogue, dealers, ladders,
    layout::{Layout, Plan},
    pool::WordList,
};
use std::{
    collections::HashMap,
    sync::{LazyLock, Mutex, PoisonError},
};

/// Every card carries its layout by reference, so each list is kept once, and for as long as the page is open.
static INTERNED: LazyLock<Mutex<HashMap<&'static WordList, Layout>>> = LazyLock::new(Mutex::default);

impl Layout {
    pub const WORDS_ID: &str = "words";

    /// `None` for a list that is not sound. Equal lists give equal layouts.
    pub fn of_words(list: WordList) -> Option<Self> {
        let mut interned = INTERNED.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(&layout) = interned.get(&list) {
            return Some(layout);
        }
        let list: &'static WordList = Box::leak(Box::new(Some(list).filter(WordList::is_sound)?));
        let side = usize::from(list.grid);
        let layout = Self::new(Box::leak(Box::new(Plan {
            id: Self::WORDS_ID,
            rows: side,
            width: side,
            columns: side,
            free_slot: list.free.as_ref().map(|_| side * side / 2),
            pool: list,
            deal: dealers::from_a_shuffle,
            strip: 1,
            is_played_whole: false,
            patterns: catalogue::WORDS[side - 3],
            ladders: ladders::WORDS,
        })));
        interned.insert(list, layout);
        Some(layout)
    }

    /// Whether the room has to work that call out, so that no message may name it.
    pub fn hides(self, ball: Ball) -> bool {
        self.words().is_some_and(|list| list.hides(ball))
    }

    pub fn is_spoken_only(self) -> bool {
        self.words().is_some_and(|list| list.is_spoken_only)
    }

    pub fn words(self) -> Option<&'static WordList> {
        self.pool().words()
    }
}
