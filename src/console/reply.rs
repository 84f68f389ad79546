//! What the console answers. Only `text` turns these into words.

use super::grammar::BadLine;
use crate::games::{
    self, Prize, Recap,
    hall::{ClaimCheck, Drawing, Handout, Item, Notice, Person, Record, Refusal, UndoLabel},
};
use crate::import::{
    decode::BadFile,
    roster::{Account, BadRow},
};
use crate::rules::{Card, CardList, Layout, Shape};

/// A reply, with the layout that the Hall had when it was given.
pub type Answer = (Layout, Reply);

#[derive(Clone, Debug, PartialEq)]
pub enum Reply {
    Echo(String),
    Notice(Notice),
    /// A fault, with its file, if any, and its line, where there are several.
    Fault(Option<(Option<String>, usize)>, Fault),
    BadFile(String, BadFile),
    /// The same for a list that was pasted.
    BadList(BadFile),
    /// A workbook, and the sheet of it that is read.
    Sheet(String, String),
    /// The host closed the question about this file, or about a pasted list.
    ListDropped(Option<String>),
    Summary(Summary),
    /// How many replies were beyond the limit.
    LeftOut(usize),
    /// How many people have no card.
    OfferCards(usize),
    People {
        shown: Vec<Person>,
        more: usize,
        unnamed: CardList,
    },
    Card {
        card: Card,
        marks: Shape,
        in_hall: bool,
        holder: Option<String>,
    },
    /// A verdict, with its book or card if that was not ticked at the door.
    /// Holds the game's prizes too, where a claim can be for any of them.
    Claim(ClaimCheck, Option<Handout>, Vec<Prize>),
    Results(Vec<Record>, Vec<Drawing>),
    Programme(Vec<Item>),
    Undone(Recap<UndoLabel>),
    Redone(Recap<UndoLabel>),
    Help,
    PickFile(Option<String>),
    Exit,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Fault {
    Line(BadLine),
    Row(BadRow),
    /// Why this guest is without a card.
    CardLost(String, Box<Fault>),
    Refused(Refusal),
    NoSuchPattern {
        typed: String,
        meant: Option<String>,
    },
    NoSuchGame,
    UndoInFile,
    LoadWithoutName,
    LoadCycle(String),
    LoadTooDeep,
    FileMissing(String),
    TooManyLines,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Summary {
    pub file: Option<String>,
    pub ran: usize,
    pub failed: usize,
    /// Not every bad line was listed.
    pub cut_short: bool,
    /// How many guests are without a card that their row had.
    pub lost_cards: usize,
    /// Those who were in the Hall already, and got their row's cards.
    pub known: Vec<String>,
    pub account: Account,
}

impl From<Refusal> for Fault {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal)
    }
}

impl From<games::Refusal> for Fault {
    fn from(refusal: games::Refusal) -> Self {
        Self::Refused(refusal.into())
    }
}
