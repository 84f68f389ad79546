//! Who has won what tonight, for the wall and the phones at the close.

use crate::games::{
    ListIndex, Prize, PrizeIndex,
    hall::{
        bingo::Bingo,
        results::{drawing::Entrant, record::Record},
        round::win::{Win, first_winners},
    },
};
use crate::rules::Layout;

/// The wall goes through them a page at a time, and nobody waits for more.
const MAX_HONOURS: usize = 96;
const MAX_NAMES: usize = 2;

/// A prize, and the first of those who won it.
#[derive(Clone, Debug, PartialEq)]
pub enum Honour {
    /// Holds the game's number, and how many more winners there are.
    Game(usize, Prize, Vec<Win>, usize),
    Raffle(String, Entrant),
}

impl Bingo {
    pub fn honours(&self) -> Vec<Honour> {
        let honour = |record: &Record, prize: PrizeIndex| {
            let (named, more) = first_winners(record.holders().filter(|win| win.prize == prize), MAX_NAMES);
            let named: Vec<Win> = named.into_iter().map(|win| self.win_for_the_audience(win)).collect();
            (!named.is_empty()).then(|| Honour::Game(record.game, record.prizes[prize].clone(), named, more))
        };
        let results = self.results();
        let games = results
            .iter()
            .flat_map(|record| PrizeIndex::all(&record.prizes).filter_map(move |prize| honour(record, prize)));
        let raffles = self
            .raffles()
            .iter()
            .flat_map(|drawing| drawing.named_winners().map(|winner| Honour::Raffle(drawing.label.clone(), winner)));
        games.chain(raffles).take(MAX_HONOURS).collect()
    }

    /// A list of words comes without its clues.
    pub fn layout_for_the_audience(&self) -> Layout {
        let without_clues = self.layout().words().and_then(|list| Layout::of_words(list.without_clues()));
        without_clues.unwrap_or_else(|| self.layout().clone())
    }
}
