//! A table read as a list of guests: the best reading of it, what is in doubt, and the host's changes.

mod cell;
mod columns;
mod entries;
mod guest;
mod heading;
mod listing;
mod oddity;
mod prose;
mod split;
#[cfg(test)]
mod tests;
mod twins;

pub use entries::GuestEntry;
pub use guest::{BadRow, Guest};
pub use listing::{Account, Listing};

use super::{
    decode::{BadFile, check_text},
    reading::{Arrangement, Change, Doubt, Draft, Label, Outline, Remark, Role},
    source::BREAK_IN_CELL,
    table::{Lines, Row, Separator, Split, Stripping, Table},
};
use crate::games::Limit;
use columns::Guess;
use heading::Heading;
use std::{cell::OnceCell, collections::HashSet, rc::Rc};

/// The most cards that a list can ask to be dealt to one guest: six strips. A higher number is no count.
pub const MAX_EACH: usize = 36;
/// A longer list is refused unread. It may have a row for each card, and some more.
const MAX_ROWS: usize = Limit::Cards.max() + 5_000;

const SPLITS: [Split; 7] = [
    Split::Lines,
    Split::Columns(Separator::Tab),
    Split::Columns(Separator::Comma),
    Split::Columns(Separator::Semicolon),
    Split::Columns(Separator::Bar),
    Split::Columns(Separator::Dash),
    Split::Run(Separator::Comma),
];
/// The first four are all that a game without cards needs.
const ROLES: [Role; 6] = [Role::Name, Role::Surname, Role::MoreNames, Role::Unused, Role::Cards, Role::Count];

#[derive(Clone, Debug, PartialEq)]
pub struct Roster {
    draft: Draft,
    table: Rc<Table>,
    heading: Option<Heading>,
    guess: Guess,
    roles: Vec<Role>,
    /// With its question about the split, and no columns.
    outline: Outline,
    /// The people who are there already.
    known: Rc<[String]>,
    has_cards: bool,
    is_unasked: bool,
    /// They follow from the rest, which is changed only through `with`.
    entries: Rc<OnceCell<Vec<GuestEntry>>>,
}

impl Roster {
    pub fn of_text(text: &str) -> Result<Self, BadFile> {
        Self::read(Draft::of_text(text))
    }

    pub fn read(draft: Draft) -> Result<Self, BadFile> {
        let source = draft.source();
        check_text(&source.text)?;
        let contacts = prose::contacts(&source.text);
        if contacts.is_none()
            && source.text.lines().filter(|line| line.contains(char::is_alphanumeric)).nth(MAX_ROWS).is_some()
        {
            return Err(BadFile::TooManyGuests);
        }
        let lines = Lines::read(source, if draft.keeps_markers { Stripping::Nothing } else { Stripping::Signed });
        let splits = if contacts.is_some() { vec![Split::Contacts] } else { split::propose(&lines) };
        let mut outline = Outline::new(&draft, &lines, splits[0], if contacts.is_some() { &[] } else { &SPLITS });
        if splits.len() > 1 {
            outline.ask_about_split(&splits);
        }
        let table = match contacts {
            Some(rows) => Table::new(Split::Contacts, rows, Vec::new()),
            None => split::table(&lines, outline.split)?,
        };
        if table.rows.len() > MAX_ROWS {
            return Err(BadFile::TooManyGuests);
        }
        let heading = Heading::find(&table);
        let guess = columns::guess(&table, heading.as_ref());
        let roles = draft.roles_or(guess.roles.clone());
        let breaks = table.rows.iter().flat_map(|row| &row.cells).flat_map(|cell| cell.matches(['\n', BREAK_IN_CELL]));
        let names_at_most = table.rows.len() + breaks.count();
        let (table, known, entries) = (Rc::new(table), Rc::default(), Rc::default());
        let roster =
            Self { draft, table, heading, guess, roles, outline, known, has_cards: true, is_unasked: false, entries };
        if names_at_most > Limit::People.max() {
            roster.listing().within_limit()?;
        }
        Ok(roster)
    }

    fn with(mut self, change: impl FnOnce(&mut Self)) -> Self {
        change(&mut self);
        Self { entries: Rc::default(), ..self }
    }

    /// Takes the Hall's names, so that the host can say of a row with one of them that it is somebody else.
    pub fn among(self, people: Vec<String>) -> Self {
        self.with(|roster| roster.known = people.into())
    }

    /// Ignores card columns, for a game that gives no cards from a list.
    pub fn names_only(self) -> Self {
        self.with(|roster| {
            Role::columns(&roster.roles, &[Role::Cards, Role::Count])
                .into_iter()
                .for_each(|column| roster.roles[column] = Role::Unused);
            roster.guess.doubts.retain(|doubt| !matches!(doubt, Doubt::Numbers(_)));
            roster.has_cards = false;
        })
    }

    /// One for each guest, and one for each row that holds none.
    pub fn entries(&self) -> &[GuestEntry] {
        self.entries.get_or_init(|| self.find_entries())
    }

    pub fn has_heading(&self) -> bool {
        self.heading.is_some()
    }

    /// Whether it has a heading that names a column of people.
    pub fn is_headed_by_words(&self) -> bool {
        self.heading.iter().flat_map(|heading| &heading.row.cells).any(|cell| heading::heads_people(cell))
    }

    /// The name of the sheet that is read, or nothing.
    pub fn sheet(&self) -> &str {
        &self.draft.source().sheet
    }

    /// Whether it has nothing but a heading and comments, and no other sheet to try.
    pub fn is_empty(&self) -> bool {
        let has_hidden_rows = !self.draft.source().hidden.is_empty();
        self.table.rows.len() == self.heading.as_ref().map_or(0, |heading| heading.places.end)
            && !has_hidden_rows
            && self.draft.sources().len() == 1
    }

    /// How it is read.
    pub fn outline(&self) -> Outline {
        let entries = self.entries();
        let mut outline = self.outline.clone();
        let body: Vec<&Row> = heading::body(&self.table, self.heading.as_ref()).iter().collect();
        outline.set_columns(&self.roles, self.heading.as_ref().map(|heading| &heading.row), &body);
        outline.roles = if self.has_cards { &ROLES } else { &ROLES[..4] };
        for &doubt in &self.guess.doubts {
            match doubt {
                Doubt::Numbers(column) => {
                    outline.ask_about_column(doubt, column, &[Role::Cards, Role::Count, Role::Unused])
                }
                Doubt::MoreNames(column) => outline.ask_about_column(doubt, column, &[Role::MoreNames, Role::Unused]),
                _ => outline.ask(doubt, self.arrangements()),
            }
        }
        outline.ask_about_rows(entries);
        if entries.iter().flat_map(|entry| &entry.item).any(|guest| guest.twin.is_some()) {
            outline.ask(Doubt::Twins, []);
        }
        outline
    }

    /// The readings of two columns of text that have no heading.
    fn arrangements(&self) -> Vec<(Label, Change)> {
        let Some([first, second]) = self.guess.pair else { return Vec::new() };
        let readings = [
            (Arrangement::SurnameFirst, [Role::Surname, Role::Name]),
            (Arrangement::SurnameLast, [Role::Name, Role::Surname]),
            (Arrangement::EveryCell, [Role::Name, Role::MoreNames]),
            (Arrangement::Only(first), [Role::Name, Role::Unused]),
        ];
        let answer = |(arrangement, two): (Arrangement, [Role; 2])| {
            let mut roles = self.roles.clone();
            [roles[first], roles[second]] = two;
            (Label::Arrangement(arrangement), Change::Roles(roles))
        };
        readings.map(answer).into()
    }

    /// Whether nothing is in doubt, and nothing but its heading is left out.
    pub fn is_plain(&self) -> bool {
        self.outline().questions.is_empty()
            && self.entries().iter().all(|entry| entry.is_in || entry.remark.is_some_and(Remark::is_furniture))
    }

    pub fn changed(&self, change: Change) -> Result<Self, BadFile> {
        let is_same_table = matches!(change, Change::Roles(_) | Change::Tick(..) | Change::Twin(..));
        let draft = self.draft.changed(change);
        let roster = match is_same_table {
            true => self
                .clone()
                .with(|roster| (roster.roles, roster.draft) = (draft.roles_or(self.guess.roles.clone()), draft)),
            false => Self::read(draft)?.among(self.known.to_vec()),
        };
        Ok(if self.has_cards { roster } else { roster.names_only() })
    }

    /// The reading for when nobody can be asked. The forms that always had one keep it, and others that are in doubt
    /// are refused.
    pub fn unasked(&self) -> Result<Listing, BadFile> {
        let starts_with_names = self.table.rows.iter().all(|row| cell::has_letter(row.cell(0)));
        let roster = match self.table.split {
            Split::Spaced if starts_with_names => self.changed(Change::Split(Split::Lines))?,
            _ => self.clone(),
        };
        if roster.outline.questions.iter().any(|question| question.doubt == Doubt::Split) {
            return Err(BadFile::Unclear);
        }
        let proposed = roster.with(|roster| roster.is_unasked = true);
        let Guess { doubts, cards_by_custom, .. } = &proposed.guess;
        let mut roles = proposed.roles.clone();
        for &doubt in doubts {
            match doubt {
                Doubt::Numbers(column) if cards_by_custom.contains(&column) => {}
                Doubt::Numbers(column) if proposed.heading.is_some() => roles[column] = Role::Unused,
                Doubt::MoreNames(column) => roles[column] = Role::Unused,
                _ => return Err(BadFile::Unclear),
            }
        }
        cards_by_custom.iter().for_each(|&column| roles[column] = Role::Cards);
        let mut listing = proposed.clone().with(|roster| roster.roles = roles).listing().within_limit()?;
        // Partners are not added, and must not go unsaid.
        let proposed = if proposed.roles.contains(&Role::MoreNames) { proposed.listing().names() } else { Vec::new() };
        let added: HashSet<String> = listing.names().into_iter().collect();
        listing.account.left_out.extend(proposed.into_iter().filter(|name| !added.contains(name)));
        Ok(listing)
    }
}
