//! Who has won what, in this game and tonight, for the wall and the phones.

use crate::games::{
    ListIndex, Prize, PrizeIndex,
    hall::{
        bingo::Bingo,
        results::{drawing::Entrant, record::Record},
        round::win::{Win, first_winners},
    },
    prize_list,
};
use crate::rules::{CardNumber, Layout};

/// The wall goes through them a page at a time, and nobody waits for more.
const MAX_HONOURS: usize = 96;
const MAX_NAMES: usize = 2;
const MAX_WINNERS_NAMED: usize = 3;

/// A prize, and the first of those who won it.
#[derive(Clone, Debug, PartialEq)]
pub enum Honour {
    /// Holds the game's number, and how many more winners there are.
    Game(usize, Prize, Vec<Win>, usize),
    Raffle(String, Entrant),
}

/// A prize, and the first of its winners.
#[derive(Clone, Debug, PartialEq)]
pub struct Winners {
    pub prize: Prize,
    pub named: Vec<Entrant>,
    pub more: usize,
}

impl Winners {
    pub fn of<'a>(prize: &Prize, wins: impl Iterator<Item = &'a Win>) -> Self {
        let entrant = |win: &Win| match win.card.filter(|_| win.name.is_empty()) {
            Some(card) => CardNumber::new(win.book).map_or(Entrant::Card(card), Entrant::Book),
            None => Entrant::Person(win.name.clone()),
        };
        let (named, more) = first_winners(wins, MAX_WINNERS_NAMED);
        Self { prize: prize.clone(), named: named.into_iter().map(entrant).collect(), more }
    }

    pub fn prizes(all: &[Self]) -> Vec<Prize> {
        all.iter().map(|winners| winners.prize.clone()).collect()
    }

    /// Which of a game's prizes are being played for.
    pub fn open_prizes(all: &[Self], layout: &Layout) -> Vec<PrizeIndex> {
        prize_list::open_ones(&Self::prizes(all), layout, |prize| !all[prize].named.is_empty())
    }
}

impl Bingo {
    /// Each prize of the present game, with those who hold it.
    pub fn prize_holders(&self) -> Vec<Winners> {
        let holders = |prize: PrizeIndex| {
            let held = self.ruled_wins().filter(|(win, ruling)| win.prize == prize && ruling.holds());
            Winners::of(&self.prizes()[prize], held.map(|(win, _)| win))
        };
        PrizeIndex::all(self.prizes()).map(holders).collect()
    }

    /// Whether screens show all the game's prizes. Other games show the picture of the one that is played for.
    pub fn lists_prizes(&self) -> bool {
        self.are_prizes_together() || (self.is_planned() && self.layout().is_ticket() && self.prizes().len() > 1)
    }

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
