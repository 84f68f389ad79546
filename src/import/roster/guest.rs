//! The guests that one row holds.

use super::{
    MAX_EACH, Roster,
    cell::{Kind, card_numbers, has_letter, is_only_addresses, name_from_address, name_in, name_words, whole_number},
};
use crate::games::name;
use crate::import::{
    reading::{Remark, Role, Twin},
    source::BREAK_IN_CELL,
    table::Row,
};
use crate::rules::{BadCardList, CardList};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Guest {
    pub name: String,
    /// One list for each cell.
    pub cards: Vec<CardList>,
    /// How many cards the guest should have. Those that they lack are dealt.
    pub count: usize,
    /// A cell of cards that could not be read.
    pub bad_cards: Option<BadRow>,
    /// If an earlier row has the same name, or somebody who is there already.
    pub twin: Option<Twin>,
}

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

impl Guest {
    pub fn named(name: String) -> Self {
        Self { name, ..Self::default() }
    }

    pub fn has_no_cards(&self) -> bool {
        self.cards.is_empty() && self.count == 0 && self.bad_cards.is_none()
    }
}

/// The columns that are about one guest. A table may have several such side by side.
#[derive(Default)]
pub struct Block {
    name: Option<usize>,
    surnames: Vec<usize>,
    cards: Vec<usize>,
    counts: Vec<usize>,
}

impl Block {
    /// At least one. Columns of a kind are shared out if there are as many for each name, and are otherwise the first's.
    pub fn all(roles: &[Role]) -> Vec<Self> {
        let with = |wanted: &[Role]| Role::columns(roles, wanted);
        let names = with(&[Role::Name, Role::MoreNames]);
        let count = names.len().max(1);
        let share = |role, place: usize| {
            let columns = with(&[role]);
            let each = columns.len() / count;
            match columns.len() % count {
                0 => columns[place * each..][..each].to_vec(),
                _ if roles.get(names[place]) == Some(&Role::Name) => columns,
                _ => Vec::new(),
            }
        };
        let block = |place| Self {
            name: names.get(place).copied(),
            surnames: share(Role::Surname, place),
            cards: share(Role::Cards, place),
            counts: share(Role::Count, place),
        };
        (0..count).map(block).collect()
    }

    fn is_empty_in(&self, row: &Row) -> bool {
        let columns = self.name.iter().chain(&self.surnames).chain(&self.cards).chain(&self.counts);
        columns.into_iter().all(|&column| Kind::of(row.cell(column)) == Kind::Empty)
    }
}

/// A guest, with what is worth saying of how they were found.
pub type Found = (Result<Guest, BadRow>, Option<Remark>);

impl Roster {
    /// At least one.
    pub(super) fn guests(&self, row: &Row, blocks: &[Block]) -> Vec<Found> {
        let used: Vec<&Block> = blocks.iter().filter(|block| blocks.len() > 1 && !block.is_empty_in(row)).collect();
        let used = if used.is_empty() { vec![&blocks[0]] } else { used };
        used.into_iter().flat_map(|block| self.guests_in(row, block)).collect()
    }

    fn guests_in(&self, row: &Row, block: &Block) -> Vec<Found> {
        let cell = block.name.map_or("", |column| row.cell(column));
        let lines: Vec<&str> = cell.split(['\n', BREAK_IN_CELL]).filter(|line| has_letter(line)).collect();
        // One name may be set on two lines, but two whole names are two people. The cards go to the first.
        if lines.len() > 1 && lines.iter().all(|line| name_words(line).is_some_and(|words| words > 1)) {
            let others = lines[1..].iter().map(|line| Ok(Guest::named(name_in(line))));
            let guests = [self.guest(lines[0], row, block)].into_iter().chain(others);
            return guests.map(|guest| (guest, Some(Remark::SharesCell))).collect();
        }
        let from_address = is_only_addresses(cell).then_some(Remark::FromAddress);
        vec![(self.guest(cell, row, block), from_address.or(self.is_crowded(row).then_some(Remark::Crowded)))]
    }

    /// A comma without quotes has pushed its cells along. A remark after the last column has not.
    fn is_crowded(&self, row: &Row) -> bool {
        let width = self.heading.as_ref().map_or(usize::MAX, |heading| heading.row.cells.len());
        let is_stray = |(column, cell): (usize, &String)| {
            self.roles.get(column).is_none_or(|&role| role == Role::Unused) && Kind::of(cell) == Kind::Number
        };
        width > 1 && self.roles.contains(&Role::Cards) && row.cells.iter().enumerate().skip(width).any(is_stray)
    }

    fn guest(&self, first_name: &str, row: &Row, block: &Block) -> Result<Guest, BadRow> {
        let part = |cell| if is_only_addresses(cell) { name_from_address(cell) } else { name_in(cell) };
        let surnames = block.surnames.iter().map(|&column| row.cell(column)).filter(|cell| has_letter(cell));
        let name = name::spaced(&[first_name].into_iter().chain(surnames).map(part).collect::<Vec<_>>().join(" "));
        if name.is_empty() {
            return Err(BadRow::NoName);
        } else if !has_letter(&name) {
            return Err(BadRow::NumberAsName(name));
        }
        let mut guest = Guest::named(name);
        if self.is_crowded(row) {
            guest.bad_cards = Some(BadRow::TooManyCells);
            return Ok(guest);
        }
        let filled = |columns: &[usize]| {
            columns
                .iter()
                .map(|&column| row.cell(column))
                .filter(|cell| Kind::of(cell) != Kind::Empty)
                .collect::<Vec<_>>()
        };
        for cell in filled(&block.cards) {
            match card_numbers(cell) {
                Ok(cards) => guest.cards.push(cards),
                Err(bad) => guest.bad_cards = Some(bad),
            }
        }
        for cell in filled(&block.counts) {
            match whole_number(cell).filter(|&count| count <= MAX_EACH) {
                Some(count) => guest.count += count,
                None => guest.bad_cards = Some(BadRow::Count(cell.into())),
            }
        }
        Ok(guest)
    }
}
