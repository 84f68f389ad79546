//! One line of the preview: a square or a guest, or a row that is left out.

use crate::import::table::{Aside, Row};

/// A row, and the place among the squares or guests that it has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct EntryId {
    pub line: usize,
    pub piece: usize,
    pub part: usize,
}

impl EntryId {
    pub fn of(row: &Row, part: usize) -> Self {
        Self { line: row.line, piece: row.piece, part }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Entry<T> {
    pub id: EntryId,
    /// Its whole row.
    pub text: String,
    /// What it would add.
    pub item: T,
    pub is_in: bool,
    pub remark: Option<Remark>,
    /// The user is asked whether it belongs.
    pub is_in_doubt: bool,
}

/// Why an entry is left out, or is worth a look.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Remark {
    Aside(Aside),
    Title,
    UsedAsTitle,
    Heading,
    /// It has only its number, or a dash.
    Empty,
    Unlike,
    /// It is the same as an earlier one.
    Repeat,
    /// It differs from an earlier one in its capitals alone.
    OtherCase,
    /// Its row has a clue, and nothing for the card.
    NoAnswer,
    AnswerTooLong,
    ClueTooLong,
    /// The list is full.
    OverLimit,
    /// The sheet may show it in another way.
    Inexact,
    Total,
    /// What a program puts among a table's rows: "Points Possible".
    Label,
    Declined,
    /// It has more cells than the heading.
    Crowded,
    /// The name was made from an e-mail address.
    FromAddress,
    /// Its cell has other names too, each on a line of its own.
    SharesCell,
}

impl<T> Entry<T> {
    pub fn is_left_out(&self) -> bool {
        !self.is_in || self.remark.is_some_and(Remark::is_fault)
    }
}

impl Remark {
    /// Whether the entry cannot go in, though it is wanted.
    pub fn is_fault(self) -> bool {
        matches!(self, Self::AnswerTooLong | Self::ClueTooLong | Self::OverLimit)
    }

    /// Whether it is the heading, or so plainly nothing that nobody need look at it.
    pub fn is_furniture(self) -> bool {
        matches!(self, Self::Heading | Self::Empty | Self::Aside(Aside::Rule))
    }
}
