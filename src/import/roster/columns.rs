//! The best guess at which columns hold the names and the cards.

use super::{
    MAX_EACH,
    cell::{Kind, PHONE_DIGITS, card_numbers, digits_in, has_letter, name_words, whole_number},
    heading::{self, Heading, Meaning, Sureness},
};
use crate::games::name;
use crate::import::{
    reading::{Doubt, Role},
    table::{Row, Separator, Split, Table},
    vocabulary::{Sense, Words},
};
use std::collections::HashSet;

/// A column is judged by so many rows.
const SAMPLE: usize = 500;

struct Column<'a> {
    index: usize,
    heading: &'a str,
    /// `None` if it has no heading.
    meaning: Option<Meaning>,
    /// Those that hold anything.
    cells: Vec<(&'a str, Kind)>,
}

impl Column<'_> {
    fn count(&self, kinds: &[Kind]) -> usize {
        self.cells.iter().filter(|(_, kind)| kinds.contains(kind)).count()
    }

    fn is_mostly(&self, kinds: &[Kind]) -> bool {
        !self.cells.is_empty() && self.count(kinds) * 2 >= self.cells.len()
    }

    fn is_text(&self) -> bool {
        self.is_mostly(&[Kind::Text])
    }

    fn distinct(&self) -> usize {
        self.cells.iter().map(|(cell, _)| cell).collect::<HashSet<_>>().len()
    }

    fn count_names(&self, words: impl Fn(usize) -> bool) -> usize {
        self.cells.iter().filter(|(cell, _)| name_words(cell).is_some_and(&words)).count()
    }

    /// Names differ from each other and have capitals, and whole ones have several words.
    fn likeness(&self) -> usize {
        2 * self.distinct() + self.count_names(|_| true) + self.count_names(|words| words > 1)
    }

    fn is_of_single_names(&self) -> bool {
        self.count_names(|words| words == 1) * 3 >= self.cells.len() * 2
    }

    fn is_of_whole_names(&self) -> bool {
        self.count_names(|words| words > 1) * 2 > self.cells.len() && !self.has_many_repeats()
    }

    /// "anonymous" on every row names nobody.
    fn is_constant(&self) -> bool {
        self.cells.len() > 2 && self.distinct() == 1
    }

    fn numbers(&self) -> impl Iterator<Item = &str> {
        self.cells.iter().filter(|(_, kind)| *kind == Kind::Number).map(|&(cell, _)| cell)
    }

    fn could_be_counts(&self) -> bool {
        self.is_mostly(&[Kind::Number])
            && self.numbers().all(|cell| whole_number(cell).is_some_and(|count| count <= MAX_EACH))
    }

    fn has_many_repeats(&self) -> bool {
        (self.cells.len() - self.distinct()) * 4 >= self.cells.len()
    }

    /// 1, 2, 3 and so on.
    fn counts_rows(&self) -> bool {
        self.cells.len() > 1
            && (1..).zip(&self.cells).all(|(row, (cell, _))| whole_number(cell.trim_end_matches('.')) == Some(row))
    }

    fn could_be_phones(&self) -> bool {
        self.numbers().any(|cell| digits_in(cell) >= PHONE_DIGITS && !cell.contains([',', '#', '-']))
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Guess {
    pub roles: Vec<Role>,
    pub doubts: Vec<Doubt>,
    /// Two columns of text with no heading, which may be one name, two people, or a name and a note.
    pub pair: Option<[usize; 2]>,
    /// The columns whose numbers are cards where nobody can be asked, as they always have been.
    pub cards_by_custom: Vec<usize>,
}

pub fn guess(table: &Table, heading: Option<&Heading>) -> Guess {
    let is_total = |row: &Row| {
        row.cells.iter().take(2).map(|cell| Words::of(cell)).any(|words| words.has(Sense::Total) && words.are_known())
    };
    let is_guest =
        |row: &&Row| !is_total(row) && !row.is_unmarked && !heading.is_some_and(|heading| heading.is_repeated_in(row));
    let body: &[&Row] = &heading::body(table, heading).iter().take(SAMPLE).filter(is_guest).collect::<Vec<_>>();
    let column = |index| {
        let heading = heading.map_or("", |heading| heading.row.cell(index));
        let cells = body.iter().map(|row| (row.cell(index), Kind::of(row.cell(index))));
        Column {
            index,
            heading,
            meaning: (!heading.is_empty()).then(|| Meaning::of(heading)),
            cells: cells.filter(|(_, kind)| *kind != Kind::Empty).collect(),
        }
    };
    let columns: Vec<Column> = (0..table.width()).map(column).collect();
    let mut guess =
        Guess { roles: vec![Role::Unused; columns.len()], doubts: Vec::new(), pair: None, cards_by_custom: Vec::new() };
    if table.split == Split::Addresses {
        guess.roles[0] = Role::Name;
    } else if !guess.names_by_heading(&columns, body) && !guess.names_side_by_side(&columns, heading) {
        guess.names_by_content(&columns, table.split, heading.is_some());
    }
    guess.numbers(&columns, body.len(), table.split);
    guess
}

/// Whether one column mostly repeats what the other has: a first name, and the full one.
fn overlap(one: usize, other: usize, body: &[&Row]) -> bool {
    let holds = |row: &&&Row| {
        let [one, other] = [one, other].map(|column| format!(" {} ", name::key(&row.cell(column).replace(',', " "))));
        one != other && one.len().min(other.len()) > 2 && (one.contains(&other) || other.contains(&one))
    };
    body.iter().filter(holds).count() * 2 > body.len()
}

impl Guess {
    fn names_by_heading(&mut self, columns: &[Column], body: &[&Row]) -> bool {
        let ranked = |sureness: fn(Meaning) -> Option<Sureness>| {
            let usable = columns.iter().filter(|column| column.is_mostly(&[Kind::Text, Kind::Code]));
            let mut found: Vec<_> =
                usable.filter_map(|column| Some((sureness(column.meaning?)?, column.index))).collect();
            found.sort_by_key(|&(sureness, column)| (columns[column].is_constant(), std::cmp::Reverse(sureness)));
            found
        };
        let names = ranked(|meaning| if let Meaning::Name(sureness) = meaning { Some(sureness) } else { None });
        let surnames = ranked(|meaning| if let Meaning::Surname(sureness) = meaning { Some(sureness) } else { None });
        let Some(&(sureness, best)) = names.first().or(surnames.first()) else { return false };
        if sureness == Sureness::SomebodyElse {
            return false;
        }
        let length = |column: usize| columns[column].cells.iter().map(|(cell, _)| cell.len()).sum::<usize>();
        let is_fuller = |&&(other, column): &&(Sureness, usize)| {
            other == sureness && length(column) > length(best) && overlap(best, column, body)
        };
        let best = names.iter().find(is_fuller).map_or(best, |&(_, fuller)| fuller);
        self.roles[best] = Role::Name;
        let is_part = |&&(other, column): &&(Sureness, usize)| {
            column != best && other >= sureness.min(Sureness::Person) && !overlap(best, column, body)
        };
        // A long list may be set in several blocks, each with the same heading.
        let is_like = |one: usize, other: usize| name::matches(columns[one].heading, columns[other].heading);
        if let Some(&(_, surname)) = surnames.iter().find(is_part) {
            surnames
                .iter()
                .filter(|&&(_, other)| is_like(surname, other))
                .for_each(|&(_, other)| self.roles[other] = Role::Surname);
        } else if let Some(next) = columns.get(best + 1).filter(|next| next.meaning.is_none() && next.is_text()) {
            // One heading stands over both.
            if [&columns[best], next]
                .iter()
                .all(|column| column.is_of_single_names() && column.cells.len() * 2 > body.len())
            {
                self.roles[next.index] = Role::Surname;
                self.doubts.push(Doubt::Columns);
            }
        }
        for &(_, column) in names
            .iter()
            .filter(is_part)
            .filter(|&&(_, column)| columns[column].count_names(|_| true) > 0 && !columns[column].is_constant())
        {
            self.roles[column] = if is_like(best, column) { Role::MoreNames } else { Role::Unused };
            if !self.doubts.contains(&Doubt::Columns) {
                self.doubts.push(Doubt::Columns);
            }
        }
        let is_rival = |column: &Column| {
            column.index != best && matches!(column.meaning, Some(Meaning::Name(_))) && column.is_of_whole_names()
        };
        if sureness == Sureness::Perhaps && columns.iter().any(is_rival) && !self.doubts.contains(&Doubt::Columns) {
            self.doubts.push(Doubt::Columns);
        }
        let could_be_people =
            |column: &&Column| matches!(column.meaning, Some(Meaning::Companion | Meaning::Other)) && column.is_text();
        for column in columns.iter().filter(could_be_people).filter(|column| !overlap(best, column.index, body)) {
            match column.meaning {
                Some(Meaning::Companion) => self.roles[column.index] = Role::MoreNames,
                Some(Meaning::Other) if column.is_of_whole_names() => {}
                _ => continue,
            }
            self.doubts.push(Doubt::MoreNames(column.index));
        }
        true
    }

    /// Guests by their tables, or a list that is set in several columns.
    fn names_side_by_side(&mut self, columns: &[Column], heading: Option<&Heading>) -> bool {
        let texts: Vec<&Column> = columns.iter().filter(|column| column.is_text()).collect();
        let is_series = heading.is_some_and(Heading::is_series) && !texts.is_empty();
        if !is_series && (texts.len() < 3 || !texts.iter().all(|column| column.is_of_whole_names())) {
            return false;
        }
        texts.iter().for_each(|column| self.roles[column.index] = Role::MoreNames);
        self.roles[texts[0].index] = Role::Name;
        self.doubts.push(Doubt::Columns);
        true
    }

    fn names_by_content(&mut self, columns: &[Column], split: Split, has_heading: bool) {
        let texts: Vec<&Column> = columns.iter().filter(|column| column.is_text()).collect();
        let fullest = texts.iter().map(|column| column.cells.len()).max().unwrap_or(0);
        // A remark beside a few names is no rival to them.
        let texts: Vec<&Column> = texts.into_iter().filter(|column| column.cells.len() * 2 > fullest).collect();
        let halves = texts.windows(2).find(|pair| {
            let are_alike = pair[1].distinct() * 2 > pair[0].distinct();
            let are_single = pair.iter().all(|column| column.is_of_single_names());
            !has_heading && pair[0].index + 1 == pair[1].index && are_single && are_alike
        });
        let best = texts.iter().rev().max_by_key(|column| column.likeness()).copied();
        let is_sure = match (halves, best) {
            (Some(&[first, second]), _) => {
                let is_surname_first = split == Split::Columns(Separator::TypedComma);
                [self.roles[first.index], self.roles[second.index]] =
                    if is_surname_first { [Role::Surname, Role::Name] } else { [Role::Name, Role::Surname] };
                false
            }
            (_, Some(best)) => {
                self.roles[best.index] = Role::Name;
                texts.len() == 1 && !has_heading
            }
            _ => {
                let kinds = [Kind::Address, Kind::Code, Kind::Answer];
                let last_resort =
                    kinds.iter().find_map(|&kind| columns.iter().find(|column| column.is_mostly(&[kind])));
                last_resort.inspect(|column| self.roles[column.index] = Role::Name);
                // "R2D2" may well be a name.
                let others =
                    columns.iter().filter(|column| !column.cells.is_empty() && !column.is_mostly(&[Kind::Number]));
                let is_worded = |column: &Column| {
                    column.cells.iter().all(|&(cell, kind)| has_letter(cell) && kind != Kind::Address)
                };
                !has_heading && others.count() == 1 && last_resort.is_some_and(is_worded)
            }
        };
        if let (&[first, second], false) = (&texts[..], has_heading) {
            self.pair = Some([first.index, second.index]);
        }
        if (!is_sure && !columns.is_empty()) || matches!(split, Split::Spaced | Split::Chat) {
            self.doubts.push(Doubt::Columns);
        }
    }

    fn numbers(&mut self, columns: &[Column], rows: usize, split: Split) {
        let free: Vec<&Column> = columns.iter().filter(|column| self.roles[column.index] == Role::Unused).collect();
        let has_card_numbers = free.iter().any(|column| column.meaning == Some(Meaning::CardNumber));
        for column in &free {
            let is_numbers = column.is_mostly(&[Kind::Number]);
            let (role, is_sure) = match column.meaning {
                Some(Meaning::Cards | Meaning::Count) if has_card_numbers && column.could_be_counts() => {
                    self.cards_by_custom.extend((column.meaning == Some(Meaning::Cards)).then_some(column.index));
                    continue;
                }
                Some(Meaning::Cards) if column.could_be_counts() => {
                    self.cards_by_custom.push(column.index);
                    (if column.counts_rows() && rows > 3 { Role::Cards } else { Role::Count }, false)
                }
                Some(Meaning::Card) if column.could_be_counts() && column.has_many_repeats() && rows > 3 => {
                    self.cards_by_custom.push(column.index);
                    (Role::Count, false)
                }
                Some(Meaning::CardNumber | Meaning::Card | Meaning::Cards) => (Role::Cards, true),
                Some(Meaning::Count) if column.could_be_counts() => (Role::Count, false),
                Some(Meaning::AboutCards | Meaning::Count) if is_numbers => (Role::Unused, false),
                _ => continue,
            };
            self.give(column.index, role, is_sure);
        }
        let has_cards = self.roles.iter().any(|role| matches!(role, Role::Cards | Role::Count));
        if !has_cards {
            self.unheaded_numbers(&free, split);
        }
    }

    fn unheaded_numbers(&mut self, free: &[&Column], split: Split) {
        let used: Vec<&Column> = free.iter().copied().filter(|column| !column.cells.is_empty()).collect();
        let is_numbers = |column: &&&Column| {
            column.meaning.is_none()
                && column.is_mostly(&[Kind::Number])
                && column.numbers().any(|cell| card_numbers(cell).is_ok())
        };
        match used.iter().filter(is_numbers).collect::<Vec<_>>()[..] {
            [] => {}
            [column] if column.index == 0 && column.counts_rows() => self.give(0, Role::Unused, false),
            [column] => {
                let is_alone = used.len() == 1 && split != Split::Spaced;
                self.cards_by_custom.extend(is_alone.then_some(column.index));
                match () {
                    () if column.could_be_counts() => self.give(column.index, Role::Count, false),
                    () if column.could_be_phones() || (column.has_many_repeats() && column.cells.len() > 2) => {
                        self.give(column.index, Role::Unused, false);
                    }
                    () => self.give(column.index, if is_alone { Role::Cards } else { Role::Unused }, is_alone),
                }
            }
            [_, .., last] => self.give(last.index, Role::Unused, false),
        }
    }

    fn give(&mut self, column: usize, role: Role, is_sure: bool) {
        self.roles[column] = role;
        if !is_sure {
            self.doubts.push(Doubt::Numbers(column));
        }
    }
}
