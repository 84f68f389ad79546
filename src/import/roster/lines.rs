//! A roster's rows, as the people that they would add.

use super::{
    BadRow, MAX_EACH, Oddity, Role, Roster,
    cell::{Kind, card_numbers, digits_in, has_letter, name_from_address, name_in, name_words, whole_number},
    heading::{heads_people, is_plainly_name},
    oddity::Surroundings,
    table::Form,
    vocabulary::{Sense, Words},
};
use crate::games::name;
use crate::import::spreadsheet::Row;
use crate::rules::CardList;
use std::collections::{HashMap, HashSet};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Guest {
    pub name: String,
    /// One list for each cell.
    pub cards: Vec<CardList>,
    /// How many cards the guest should have. Those that they lack are dealt.
    pub count: usize,
    /// A cell of cards that could not be read.
    pub bad_cards: Option<BadRow>,
}

/// Tells a row from the others, which may share its line.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct RowId(usize);

#[derive(Clone, Debug, PartialEq)]
pub struct Line {
    pub id: RowId,
    pub number: usize,
    pub guest: Result<Guest, BadRow>,
    pub oddity: Option<Oddity>,
    pub is_in: bool,
    /// If an earlier row has the same name, or somebody who is there already.
    pub twin: Option<Twin>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Twin {
    Same,
    Another,
}

impl Line {
    pub fn is_in_doubt(&self) -> bool {
        self.twin.is_some() || self.oddity.is_some_and(|oddity| !oddity.is_beyond_doubt())
    }
}

impl Roster {
    pub fn lines(&self) -> Vec<Line> {
        let body = self.body();
        let guests: Vec<_> = body.iter().map(|(_, row)| self.guest(row)).collect();
        let share = |has: fn(&str) -> bool| guests.iter().flatten().filter(|guest| has(&guest.name)).count();
        let usual = Surroundings {
            could_be_title: false,
            is_bare: false,
            are_digits_rare: share(|name| digits_in(name) > 0) * 2 <= body.len(),
            are_commas_rare: self.heading.is_none() && self.table.form == Form::Lines,
        };
        let full_rows = body.iter().filter(|(_, row)| row.cells.len() > 1).count();
        let mut lines: Vec<Line> = Vec::new();
        for (place, (&(index, row), guest)) in body.iter().zip(guests).enumerate() {
            let is_bare = row.cells.len() == 1 && full_rows * 2 > body.len();
            let could_be_title = place == 0 && self.heading.is_none() && body.len() > 2 && row.cells.len() == 1;
            if !self.is_furniture(row, &guest) {
                let oddity = self.oddity(row, &guest, Surroundings { could_be_title, is_bare, ..usual });
                lines.push(self.line(RowId(index), row, guest, oddity));
            }
        }
        lines.extend(self.asides());
        lines.sort_by_key(|line| line.number);
        self.find_twins(&mut lines);
        lines
    }

    /// Whether the row says no, under a heading such as "Will you come?".
    pub(super) fn has_declined(&self, RowId(index): RowId, columns: &[usize]) -> bool {
        let says_no = |cell: &str| Words::of(cell).starts_with(Sense::No);
        self.table.rows.get(index).is_some_and(|row| columns.iter().any(|&column| says_no(row.cell(column))))
    }

    /// The rows under the heading, each with its index.
    pub(super) fn body(&self) -> Vec<(usize, &Row)> {
        let heading = self.heading_row().map(|row| &row.cells);
        // `#42` in the first column is a card, and `#A17` under a heading is an order.
        let mark = if heading.is_some() { "# " } else { "#" };
        let is_comment = |row: &Row| row.cell(0).starts_with(mark) && has_letter(row.cell(0));
        let below = self.table.rows.iter().enumerate().skip(self.heading.map_or(0, |place| place + 1));
        below.filter(|(_, row)| Some(&row.cells) != heading && !is_comment(row)).collect()
    }

    fn line(&self, id: RowId, row: &Row, guest: Result<Guest, BadRow>, oddity: Option<Oddity>) -> Line {
        let is_person = oddity.is_none_or(|oddity| oddity.is_person() || (self.is_unasked && oddity == Oddity::Title));
        let is_in = guest.is_ok() && self.ticks.get(&id).copied().unwrap_or(is_person);
        Line { id, number: row.line, guest, oddity, is_in, twin: None }
    }

    /// A line with no bullet may be somebody who forgot theirs.
    fn asides(&self) -> impl Iterator<Item = Line> {
        (self.table.rows.len()..).zip(&self.table.asides).map(|(index, row)| {
            let name = name_in(row.cell(0).trim_start_matches(|c: char| c.is_ascii_digit()));
            let is_inside = self.table.rows.first().is_some_and(|first| first.line < row.line);
            let around = Surroundings {
                could_be_title: !is_inside,
                is_bare: false,
                are_digits_rare: true,
                are_commas_rare: true,
            };
            let could_be_name =
                !heads_people(&name) && (is_inside || name_words(&name).is_some() || name.split(' ').count() < 3);
            let is_name = could_be_name && has_letter(&name) && Oddity::of(&name, around).is_none();
            let oddity = if is_name { Oddity::Unlike } else { Oddity::SecondaryAction };
            self.line(RowId(index), row, Ok(Guest { name, ..Guest::default() }), Some(oddity))
        })
    }

    /// A row that has only its number, or that heads the list once more.
    fn is_furniture(&self, row: &Row, guest: &Result<Guest, BadRow>) -> bool {
        match guest {
            Err(BadRow::NoName) => {
                row.cells.len() == 1 && self.roles.first() == Some(&Role::Unused) && !has_letter(row.cell(0))
            }
            Err(_) => row.cells.iter().all(|cell| Kind::of(cell) == Kind::Empty),
            Ok(guest) => self.heading.is_some() && heads_people(&guest.name) && is_plainly_name(&guest.name),
        }
    }

    fn oddity(&self, row: &Row, guest: &Result<Guest, BadRow>, around: Surroundings) -> Option<Oddity> {
        let name = &guest.as_ref().ok()?.name;
        let is_address = self.under(Role::Name, row).any(|cell| Kind::of(cell) == Kind::Address);
        Oddity::of(name, around)
            .or(is_address.then_some(Oddity::FromAddress))
            .or(self.is_crowded(row).then_some(Oddity::Crowded))
    }

    /// A comma without quotes has pushed its cells along. A remark after the last column has not.
    fn is_crowded(&self, row: &Row) -> bool {
        let width = self.heading_row().map_or(usize::MAX, |heading| heading.cells.len());
        let is_stray = |(column, cell): (usize, &String)| {
            self.roles.get(column).is_none_or(|&role| role == Role::Unused) && Kind::of(cell) == Kind::Number
        };
        width > 1 && self.roles.contains(&Role::Cards) && row.cells.iter().enumerate().skip(width).any(is_stray)
    }

    fn under<'a>(&'a self, wanted: Role, row: &'a Row) -> impl Iterator<Item = &'a str> {
        let cells = row.cells.iter().zip(&self.roles);
        cells.filter(move |(cell, role)| **role == wanted && !cell.is_empty()).map(|(cell, _)| cell.as_str())
    }

    fn guest(&self, row: &Row) -> Result<Guest, BadRow> {
        let part = |cell| if Kind::of(cell) == Kind::Address { name_from_address(cell) } else { name_in(cell) };
        let parts: Vec<String> = self
            .under(Role::Name, row)
            .chain(self.under(Role::Surname, row).filter(|cell| has_letter(cell)))
            .map(part)
            .collect();
        let name = name::spaced(&parts.join(" "));
        if name.is_empty() {
            // A title or a total need not stand in the column of the names.
            let label = row.cells.iter().find(|cell| has_letter(cell)).filter(|_| row.cells.len() == 1);
            return label
                .map(|cell| Guest { name: name_in(cell), ..Guest::default() })
                .filter(is_no_person)
                .ok_or(BadRow::NoName);
        } else if !has_letter(&name) {
            return Err(BadRow::NumberAsName(name));
        }
        let mut guest = Guest { name, ..Guest::default() };
        if self.is_crowded(row) {
            guest.bad_cards = Some(BadRow::TooManyCells);
            return Ok(guest);
        }
        let filled = |role| self.under(role, row).filter(|cell| Kind::of(cell) != Kind::Empty);
        for cell in filled(Role::Cards) {
            match card_numbers(cell) {
                Ok(cards) => guest.cards.push(cards),
                Err(bad) => guest.bad_cards = Some(bad),
            }
        }
        for cell in filled(Role::Count) {
            match whole_number(cell).filter(|&count| count <= MAX_EACH) {
                Some(count) => guest.count += count,
                None => guest.bad_cards = Some(BadRow::Count(cell.into())),
            }
        }
        Ok(guest)
    }

    /// The second of two people with one name gets a number. A second row of one person adds to their count.
    fn find_twins(&self, lines: &mut [Line]) {
        let names = lines.iter().filter_map(|line| line.guest.as_ref().ok());
        let taken: HashSet<String> =
            names.map(|guest| &guest.name).chain(self.known.iter()).map(|name| name::key(name)).collect();
        let mut earlier: HashMap<String, Vec<Bearer>> = HashMap::new();
        for name in self.known.iter() {
            earlier.entry(name::key(name)).or_default().push(Bearer {
                id: None,
                name: name.clone(),
                count: 0,
                last_number: 1,
            });
        }
        for line in lines.iter_mut().filter(|line| line.is_in) {
            let Ok(guest) = &mut line.guest else { continue };
            let bearers = earlier.entry(name::key(&guest.name)).or_default();
            let Some(first) = bearers.iter_mut().find(|bearer| name::matches(&bearer.name, &guest.name)) else {
                bearers.push(Bearer {
                    id: Some(line.id),
                    name: guest.name.clone(),
                    count: guest.count,
                    last_number: 1,
                });
                continue;
            };
            let twin = self
                .twins
                .get(&line.id)
                .copied()
                .unwrap_or_else(|| first.id.map_or(Twin::Same, |first| self.likely_twin(first, line.id)));
            line.twin = Some(twin);
            if twin == Twin::Same {
                first.count += guest.count;
                guest.count = first.count;
            } else {
                let numbered = |number| format!("{} ({number})", guest.name);
                let is_free = |&number: &usize| !taken.contains(&name::key(&numbered(number)));
                first.last_number = (first.last_number + 1..).find(is_free).unwrap_or_default();
                guest.name = numbered(first.last_number);
            }
        }
    }

    /// Without an address or a phone to go by, a guest too many costs less than one too few. But a table of cards
    /// has a row for each card.
    fn likely_twin(&self, first: RowId, second: RowId) -> Twin {
        let cells = |RowId(index)| self.table.rows.get(index).map_or(&[][..], |row| &row.cells);
        let is_contact = |cell: &str| matches!(Kind::of(cell), Kind::Address | Kind::Phone);
        let contact = cells(first).iter().zip(cells(second)).find(|(one, other)| is_contact(one) && is_contact(other));
        let is_same = match contact {
            _ if self.is_unasked => true,
            Some((one, other)) => one.eq_ignore_ascii_case(other),
            None => self.roles.contains(&Role::Cards),
        };
        if is_same { Twin::Same } else { Twin::Another }
    }
}

/// The first to have some name.
struct Bearer {
    /// `None` for somebody who was there before the list.
    id: Option<RowId>,
    name: String,
    count: usize,
    last_number: usize,
}

fn is_no_person(guest: &Guest) -> bool {
    let around = Surroundings { could_be_title: false, is_bare: true, are_digits_rare: false, are_commas_rare: false };
    Oddity::of(&guest.name, around).is_some_and(|oddity| !oddity.is_person())
}
