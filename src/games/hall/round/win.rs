//! A win: declared by the Hall, or accepted by the host. Whether it holds its prize is for `referee/standings.rs` to say.

use crate::games::{
    PrizeIndex, PrizeName,
    engine::{game::check_calls, refusal::ensure},
    hall::{person::PersonId, refusal::Judged},
    name,
};
use crate::rules::{Ball, BallSet, Card, CardNumber, Layout, Pattern, Round, Shape, Verdict};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Win {
    /// Which of the game's prizes.
    pub prize: PrizeIndex,
    /// The call that the Hall declared it on, or how many had been made when the host accepted it.
    pub call: usize,
    /// When a card that was already complete came into play: see `Moment`.
    pub arrival: usize,
    /// How many calls had been made when the audience was told, if that was after `call`.
    pub announced: usize,
    /// `None` for a shop-bought card.
    pub card: Option<CardNumber>,
    /// The number of the book that the card is in, or 0.
    pub book: u32,
    pub person: Option<PersonId>,
    /// It follows the person's, and stays when they leave.
    pub name: String,
    /// What was read out from a shop-bought card.
    pub numbers: Vec<Ball>,
    /// Accepted by the host, rather than declared by the Hall.
    pub claimed: bool,
    /// Accepted although another had come first.
    pub awarded: bool,
    /// Declared for a card that the Hall has since stopped watching. From then on it is treated as a claim.
    pub kept: bool,
    /// It tied, and the lot fell on another.
    pub outdrawn: bool,
}

/// Equal for two wins of one prize by one card.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum WinKey {
    Card(PrizeIndex, CardNumber),
    ShopBought(PrizeIndex, BallSet, String),
}

/// Equal for two wins by one card, whatever the prize.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum CardKey {
    Number(CardNumber),
    ShopBought(BallSet),
}

/// A win with all that it takes to announce it, whatever becomes of the game afterwards.
#[derive(Clone, Debug, PartialEq)]
pub struct Report {
    pub win: Win,
    pub layout: Layout,
    pub prize: PrizeName,
    /// The shape does not tell which prize it is, since several are open or have that pattern.
    pub names_prize: bool,
    /// The card, with the shape that wins or comes nearest.
    pub card: Option<(Card, Shape)>,
}

impl Win {
    pub fn key(&self) -> WinKey {
        match self.card {
            Some(card) => WinKey::Card(self.prize, card),
            None => WinKey::ShopBought(self.prize, BallSet::of(&self.numbers), name::key(&self.name)),
        }
    }

    pub fn card_key(&self) -> CardKey {
        self.card.map_or_else(|| CardKey::ShopBought(BallSet::of(&self.numbers)), CardKey::Number)
    }

    /// Whether it is known only by its numbers, as in Just call numbers.
    pub fn is_nameless(&self) -> bool {
        self.card.is_none() && self.book == 0 && self.name.is_empty()
    }

    /// Whether one person or book has both wins, and is named once. Two people can have the same name.
    pub fn has_winner_of(&self, other: &Self) -> bool {
        match (self.person, other.person) {
            (None, None) => self.book > 0 && self.book == other.book && self.name == other.name,
            (one, another) => one == another,
        }
    }

    /// Whether the Hall works it out again when something changes. Any other stays until the host withdraws it.
    pub fn is_halls_own(&self) -> bool {
        !self.claimed && !self.kept
    }

    /// How many calls had been made when the audience learnt of it.
    pub fn told_on(&self) -> usize {
        self.call.max(self.announced)
    }

    /// Judges its card, or else the numbers that were read out, which have no shape.
    pub fn judge(&self, layout: &Layout, round: Round<'_>, pattern: &Pattern) -> (Verdict, Shape) {
        match self.card {
            Some(card) => round.judge(&Card::new(layout, card), pattern),
            None => (round.judge_numbers(layout, &self.numbers, pattern), Shape::EMPTY),
        }
    }

    pub fn check(&self, layout: &Layout, prizes: usize, calls: usize) -> Judged {
        name::check_length(&self.name)?;
        check_calls(&self.numbers, layout)?;
        Ok(ensure(self.prize.0 < prizes && self.told_on() <= calls)?)
    }
}

/// The first win of each of the first `most` winners, and how many wins the others have.
pub fn first_winners<'a>(wins: impl Iterator<Item = &'a Win>, most: usize) -> (Vec<&'a Win>, usize) {
    let mut named: Vec<&Win> = Vec::new();
    let mut more = 0;
    for win in wins {
        match named.iter().any(|earlier| earlier.has_winner_of(win)) {
            true => {}
            false if named.len() < most => named.push(win),
            false => more += 1,
        }
    }
    (named, more)
}
