//! A list of guests in whatever shape it comes: the best reading of it, what is in doubt, and the host's changes.

mod cell;
mod columns;
mod heading;
mod lines;
mod listing;
mod oddity;
mod prose;
mod table;
#[cfg(test)]
mod tests;
mod vocabulary;

pub use lines::{Guest, Line, RowId, Twin};
pub use listing::{Account, ColumnName, Listing};
pub use oddity::Oddity;

use super::{
    decode::{BadFile, Decoded, Decoder, Encoding},
    spreadsheet::Row,
};
use crate::rules::BadCardList;
use std::{collections::HashMap, rc::Rc};
use table::{Form, Table};
use vocabulary::{Sense, Words};

/// The most cards that a list can ask to be dealt to one guest: six strips. A higher number is no count.
pub const MAX_EACH: usize = 36;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum BadRow {
    NoName,
    NumberAsName(String),
    TooManyCells,
    Total,
    /// `204,102` could be one card or two.
    Grouped(String),
    Cards(BadCardList),
    Count(String),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Unused,
    Name,
    Surname,
    Cards,
    Count,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Doubt {
    Encoding,
    Heading,
    /// Whether commas are between people.
    Commas,
    Names,
    /// A heading says where they are, but another column looks like names too.
    OtherNames,
    /// What the numbers in that column are.
    Numbers(usize),
    Rows,
    Twins,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Change {
    Role(usize, Role),
    Heading(bool),
    Commas(bool),
    Encoding(Encoding),
    Tick(RowId, bool),
    Twin(RowId, Twin),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Roster {
    source: Rc<Decoded>,
    table: Rc<Table>,
    /// Its place among the rows.
    heading: Option<usize>,
    roles: Vec<Role>,
    cards_by_custom: Vec<usize>,
    /// Doubts about the table as a whole.
    doubts: Vec<Doubt>,
    /// The people who are there already.
    known: Rc<[String]>,
    /// What the host has said, of columns and of rows.
    given_roles: Vec<(usize, Role)>,
    ticks: HashMap<RowId, bool>,
    twins: HashMap<RowId, Twin>,
    is_unasked: bool,
}

impl Roster {
    pub fn read(source: Decoded) -> Result<Self, BadFile> {
        let table = Table::read(&source.text)?;
        Ok(Self::of(source.into(), table))
    }

    fn of(source: Rc<Decoded>, table: Table) -> Self {
        let can_have_heading = !matches!(table.form, Form::Run | Form::Addresses | Form::Chat);
        let by_words = heading::by_words(&table.rows).map(|(place, _)| place);
        let heading = by_words.or_else(|| heading::by_contrast(&table.rows)).filter(|_| can_have_heading);
        Self::headed(source, table.into(), heading)
    }

    fn headed(source: Rc<Decoded>, table: Rc<Table>, heading: Option<usize>) -> Self {
        let mut roster = Self {
            source,
            table,
            heading,
            roles: Vec::new(),
            cards_by_custom: Vec::new(),
            doubts: Vec::new(),
            known: Rc::default(),
            given_roles: Vec::new(),
            ticks: HashMap::new(),
            twins: HashMap::new(),
            is_unasked: false,
        };
        let body: Vec<&Row> = roster.body().into_iter().map(|(_, row)| row).collect();
        let guess = columns::guess(roster.table.form, roster.heading_row(), &body);
        let is_pairs = body.chunk_by(|one, next| one.line == next.line).all(|line| line.len() == 2);
        let is_two_words = roster.table.form == Form::Run
            && is_pairs
            && (body.len() > 2 || body.iter().any(|row| !row.cell(0).contains(' ')));
        let doubts = [
            (Doubt::Encoding, roster.source.legacy.as_ref().is_some_and(|legacy| legacy.is_in_doubt)),
            (Doubt::Heading, roster.could_heading_hide_people()),
            // "Vale, Nora"
            (Doubt::Commas, is_two_words),
        ];
        roster.doubts =
            doubts.into_iter().filter_map(|(doubt, holds)| holds.then_some(doubt)).chain(guess.doubts).collect();
        roster.roles = guess.roles;
        roster.cards_by_custom = guess.cards_by_custom;
        roster
    }

    /// "Adi" is Turkish for a name, and a name; and the lines above a lone "Name" may be a list of their own.
    fn could_heading_hide_people(&self) -> bool {
        let Some((place, [lone])) = self.heading.map(|place| (place, &self.table.rows[place].cells[..])) else {
            return false;
        };
        let is_name = |row: &Row| {
            cell::name_words(row.cell(0)).is_some() && !Words::of(row.cell(0)).has_any(&[Sense::Person, Sense::Title])
        };
        lone.eq_ignore_ascii_case("adi") || self.table.rows[..place].iter().any(is_name)
    }

    fn heading_row(&self) -> Option<&Row> {
        self.table.rows.get(self.heading?)
    }

    /// Takes the Hall's names, so that the host can say of a row with one of them that it is somebody else.
    pub fn among(self, people: Vec<String>) -> Self {
        Self { known: people.into(), ..self }
    }

    /// Ignores card columns, for a game that gives no cards from a list.
    pub fn names_only(mut self) -> Self {
        self.roles
            .iter_mut()
            .filter(|role| matches!(role, Role::Cards | Role::Count))
            .for_each(|role| *role = Role::Unused);
        self.doubts.retain(|doubt| !matches!(doubt, Doubt::Numbers(_)));
        self
    }

    /// Only one column is the name. Others can be joined on to it, as surnames.
    fn give_role(&mut self, column: usize, role: Role) {
        self.given_roles.push((column, role));
        for (index, slot) in self.roles.iter_mut().enumerate() {
            if index == column {
                *slot = role;
            } else if role == Role::Name && *slot == Role::Name {
                *slot = Role::Unused;
            }
        }
    }

    pub fn roles(&self) -> &[Role] {
        &self.roles
    }

    pub fn has_heading(&self) -> bool {
        self.heading.is_some()
    }

    /// Whether it has a heading that names a column of people.
    pub fn is_headed_by_words(&self) -> bool {
        self.heading_row().is_some_and(|row| row.cells.iter().any(|cell| heading::heads_people(cell)))
    }

    /// Whether commas are taken to be between people, if they could be.
    pub fn commas(&self) -> Option<bool> {
        let could_be = matches!(self.table.form, Form::Lines | Form::CommaAndSpace | Form::Delimited)
            && self.heading.is_none()
            && self.source.text.contains([',', ';']);
        (could_be || self.table.form == Form::Run).then_some(!could_be)
    }

    /// `None` for Unicode.
    pub fn encoding(&self) -> Option<Encoding> {
        self.source.legacy.as_ref().map(|legacy| legacy.encoding)
    }

    /// The first few things that stand in a column.
    pub fn examples(&self, column: usize, most: usize) -> Vec<&str> {
        self.body().into_iter().map(|(_, row)| row.cell(column)).filter(|cell| !cell.is_empty()).take(most).collect()
    }

    /// Why the host should have a look, given its `lines`. With none, the list is plain.
    pub fn doubts(&self, lines: &[Line]) -> Vec<Doubt> {
        let has_odd_rows = lines.iter().any(|line| line.oddity.is_some_and(|oddity| !oddity.is_beyond_doubt()));
        let has_twins = lines.iter().any(|line| line.twin.is_some());
        self.doubts
            .iter()
            .copied()
            .chain(has_odd_rows.then_some(Doubt::Rows))
            .chain(has_twins.then_some(Doubt::Twins))
            .collect()
    }

    pub fn is_empty(&self) -> bool {
        self.body().is_empty() && self.table.asides.is_empty()
    }

    pub fn is_plain(&self) -> bool {
        self.doubts(&self.lines()).is_empty()
    }

    pub fn changed(&self, change: Change, decoder: Decoder) -> Result<Self, BadFile> {
        let mut roster = self.clone();
        match change {
            Change::Role(column, role) => roster.give_role(column, role),
            Change::Tick(row, is_in) => _ = roster.ticks.insert(row, is_in),
            Change::Twin(row, twin) => _ = roster.twins.insert(row, twin),
            Change::Heading(on) => {
                let place = heading::by_words(&self.table.rows).map(|(place, _)| place);
                let place = place.or_else(|| heading::by_contrast(&self.table.rows)).unwrap_or(0);
                let has_it = on && place < self.table.rows.len();
                let fresh = Self::headed(roster.source, roster.table, has_it.then_some(place));
                roster = Self { ticks: roster.ticks, twins: roster.twins, ..fresh };
                self.given_roles.iter().for_each(|&(column, role)| roster.give_role(column, role));
            }
            Change::Commas(true) => roster = Self::of(roster.source, Table::of_run(&self.source.text)),
            Change::Commas(false) => {
                let table = Table::read(&self.source.text)?;
                let table = if table.form == Form::Run { Table::of_lines(&self.source.text)? } else { table };
                roster = Self::of(roster.source, table);
            }
            Change::Encoding(encoding) => {
                roster = Self::read(self.source.read_as(encoding, decoder))?;
                // The same table with other letters keeps what the host has said of it.
                if roster.table.rows.len() == self.table.rows.len() && roster.roles.len() == self.roles.len() {
                    roster = Self { source: roster.source, table: roster.table, ..self.clone() };
                }
            }
        }
        Ok(Self { known: self.known.clone(), ..roster })
    }

    /// The reading for when nobody can be asked. The forms that always had one keep it, and others that are in doubt
    /// are refused.
    pub fn unasked(&self) -> Result<Listing, BadFile> {
        let starts_with_names = self.table.rows.iter().all(|row| cell::has_letter(row.cell(0)));
        let mut roster = match self.table.form {
            Form::Spaced if starts_with_names => Self::of(self.source.clone(), Table::of_lines(&self.source.text)?),
            _ => self.clone(),
        };
        roster.is_unasked = true;
        for doubt in roster.doubts.clone() {
            match doubt {
                Doubt::Numbers(column) if roster.cards_by_custom.contains(&column) => {}
                Doubt::Numbers(column) if roster.heading.is_some() => roster.roles[column] = Role::Unused,
                Doubt::Numbers(_) | Doubt::Names | Doubt::Commas => return Err(BadFile::Unclear),
                Doubt::Encoding | Doubt::OtherNames | Doubt::Heading | Doubt::Rows | Doubt::Twins => {}
            }
        }
        roster.cards_by_custom.iter().for_each(|&column| roster.roles[column] = Role::Cards);
        Ok(roster.listing())
    }
}
