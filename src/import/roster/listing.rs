//! A roster once its reading is settled: what to add, and what to tell the host of it.

use super::{BadRow, Guest, Roster};
use crate::games::Limit;
use crate::import::{
    decode::BadFile,
    reading::{ColumnName, Remark, Role, Twin},
    table::Split,
};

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
    /// The rows that were taken for no people.
    pub left_out: Vec<String>,
    /// Those who were added though their row says that they are not coming.
    pub declined: Vec<String>,
}

impl Roster {
    pub fn listing(&self) -> Listing {
        let mut entries = Vec::new();
        let mut account = Account::default();
        for entry in self.entries().iter().cloned() {
            let line = entry.id.line;
            match (entry.item, entry.remark) {
                (_, Some(Remark::Total)) if self.is_unasked => entries.push((line, Err(BadRow::Total))),
                (_, Some(remark)) if !entry.is_in && remark.is_furniture() => {}
                (Err(bad), None) => entries.push((line, Err(bad))),
                (Ok(guest), remark) if entry.is_in => {
                    account.declined.extend((remark == Some(Remark::Declined)).then(|| guest.name.clone()));
                    // The host has said that it is the same person, so the name being taken is no news.
                    if guest.twin != Some(Twin::Same) || self.is_unasked || !guest.has_no_cards() {
                        entries.push((line, Ok(guest)));
                    }
                }
                (Ok(guest), None) => account.left_out.push(guest.name),
                _ => account.left_out.push(entry.text),
            }
        }
        let columns = self.outline().columns.into_iter().filter(|column| column.role != Role::Unused);
        let columns: Vec<_> = columns.map(|column| (column.role, column.name)).collect();
        let is_obvious = if self.is_unasked { columns.len() == self.roles.len() } else { self.is_one_bare_column() };
        Listing { entries, account: Account { columns: if is_obvious { Vec::new() } else { columns }, ..account } }
    }

    fn is_one_bare_column(&self) -> bool {
        self.heading.is_none() && (self.roles.len() == 1 || self.table.split == Split::Addresses)
    }
}

impl Listing {
    pub fn names(&self) -> Vec<String> {
        self.entries.iter().filter_map(|(_, guest)| guest.as_ref().ok()).map(|guest| guest.name.clone()).collect()
    }

    /// Refuses more people than any Hall can hold.
    pub fn within_limit(self) -> Result<Self, BadFile> {
        let people = self.entries.iter().flat_map(|(_, guest)| guest).filter(|guest| guest.twin != Some(Twin::Same));
        if people.count() > Limit::People.max() { Err(BadFile::TooManyGuests) } else { Ok(self) }
    }
}
