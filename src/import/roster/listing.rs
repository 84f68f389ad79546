//! A roster once its reading is settled: what to add, and what to tell the host of it.

use super::{
    BadRow, Guest, Oddity, Role, Roster, Twin,
    table::Form,
    vocabulary::{Sense, Words},
};
use crate::games::name;

/// A line number, and the person on it.
pub type Entry = (usize, Result<Guest, BadRow>);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Listing {
    pub entries: Vec<Entry>,
    pub account: Account,
}

/// How a list was read.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Account {
    /// Those that were used. Empty if there was no choice.
    pub columns: Vec<(Role, ColumnName)>,
    /// The lines that were taken for no people.
    pub left_out: Vec<String>,
    /// Those who were added though their row says that they are not coming.
    pub declined: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ColumnName {
    Heading(String),
    /// From 1.
    PrizePosition(usize),
}

impl Roster {
    pub fn listing(&self) -> Listing {
        let mut entries = Vec::new();
        let mut left_out = Vec::new();
        let mut declined = Vec::new();
        let headings = self.heading_row().into_iter().flat_map(|row| row.cells.iter().enumerate());
        let replies: Vec<usize> =
            headings.filter(|(_, cell)| Words::of(cell).has(Sense::Coming)).map(|(column, _)| column).collect();
        for line in self.lines() {
            let is_declined = line.is_in && !self.is_unasked && self.has_declined(line.id, &replies);
            declined.extend(line.guest.iter().filter(|_| is_declined).map(|guest| guest.name.clone()));
            match line.guest {
                Ok(_) if self.is_unasked && line.oddity == Some(Oddity::Total) => {
                    entries.push((line.number, Err(BadRow::Total)))
                }
                Ok(guest) if !line.is_in => left_out.push(guest.name),
                // The host has said that it is the same person, so the name being taken is no news.
                Ok(guest) if line.twin == Some(Twin::Same) && !self.is_unasked && guest.has_no_cards() => {}
                guest => entries.push((line.number, guest)),
            }
        }
        let used = self.roles.iter().enumerate().filter(|(_, role)| **role != Role::Unused);
        let columns: Vec<_> = used.map(|(column, &role)| (role, self.column_name(column))).collect();
        let is_obvious = if self.is_unasked { columns.len() == self.roles.len() } else { self.is_one_bare_column() };
        Listing {
            entries,
            account: Account { columns: if is_obvious { Vec::new() } else { columns }, left_out, declined },
        }
    }

    fn is_one_bare_column(&self) -> bool {
        self.heading.is_none() && (self.roles.len() == 1 || self.table.form == Form::Addresses)
    }

    pub fn column_name(&self, column: usize) -> ColumnName {
        match self.heading_row().map_or("", |row| row.cell(column)) {
            "" => ColumnName::PrizePosition(column + 1),
            heading => ColumnName::Heading(name::spaced(heading)),
        }
    }
}

impl Guest {
    pub fn has_no_cards(&self) -> bool {
        self.cards.is_empty() && self.count == 0 && self.bad_cards.is_none()
    }
}

impl Listing {
    pub fn names(&self) -> Vec<String> {
        self.entries.iter().filter_map(|(_, guest)| guest.as_ref().ok()).map(|guest| guest.name.clone()).collect()
    }
}
