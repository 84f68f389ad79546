//! How a table is read as a whole, the ways to read it otherwise, and the questions about it.

use super::{Change, Draft, Entry};
use crate::games::name;
use crate::import::table::{Lines, Row, Separator, Split};

const EXAMPLES: usize = 3;
/// The splits on offer are found in so many lines.
const SAMPLE: usize = 300;
/// Fewer lines are not offered as pairs.
const FEWEST_IN_PAIRS: usize = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Unused,
    /// What the card shows.
    Answer,
    MoreAnswers,
    /// What is called.
    Clue,
    MoreClues,
    /// Says by a number or a letter which of several answers is right.
    Key,
    Name,
    MoreNames,
    Surname,
    Cards,
    Count,
}

impl Role {
    /// The columns that have any of the `wanted` roles.
    pub fn columns(roles: &[Self], wanted: &[Self]) -> Vec<usize> {
        (0..roles.len()).filter(|&column| wanted.contains(&roles[column])).collect()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Doubt {
    Sheet,
    Split,
    Markers,
    /// Which columns are called and on the card, or hold the names.
    Columns,
    /// Whether that column is people too.
    MoreNames(usize),
    /// What the numbers in that column are.
    Numbers(usize),
    /// Whether the entries that are in doubt belong.
    Rows,
    Twins,
    Inexact,
}

/// A way to use all the columns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arrangement {
    /// The other of two is on the card.
    Call(usize),
    SurnameFirst,
    SurnameLast,
    /// Each is a square, or a person.
    EveryCell,
    /// The others are not used.
    Only(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Label {
    Split(Split),
    KeepMarkers(bool),
    Role(Role),
    Arrangement(Arrangement),
    Tick(bool),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Answer {
    pub label: Label,
    pub change: Change,
    pub is_chosen: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Question {
    pub doubt: Doubt,
    /// The row, if it is about one.
    pub about: Option<String>,
    /// With none, it is answered among the columns or the rows.
    pub answers: Vec<Answer>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ColumnName {
    Heading(String),
    /// From 1.
    Position(usize),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Column {
    pub name: ColumnName,
    pub role: Role,
    /// Its first few cells. With none, the column is empty.
    pub examples: Vec<String>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Outline {
    /// The names of a workbook's sheets, or none.
    pub sheets: Vec<String>,
    pub sheet: usize,
    pub split: Split,
    /// Those that would make a difference, with the present one.
    pub splits: Vec<Split>,
    /// `None` if the list has no numbers or bullets.
    pub keeps_markers: Option<bool>,
    pub columns: Vec<Column>,
    /// What a column can be.
    pub roles: &'static [Role],
    pub questions: Vec<Question>,
}

impl Outline {
    /// With no columns yet. `candidates` are the splits that this kind of list knows.
    pub fn new(draft: &Draft, lines: &Lines, proposed: Split, candidates: &[Split]) -> Self {
        let split = draft.split.unwrap_or(proposed);
        let applies = |candidate: &Split| match candidate {
            Split::Columns(separator) | Split::Run(separator) => {
                lines.content().take(SAMPLE).any(|line| separator.count_cells(&line.text) > 1)
            }
            Split::Alternate => lines.content().nth(FEWEST_IN_PAIRS).is_some(),
            _ => true,
        };
        let mut splits: Vec<Split> = candidates.iter().copied().filter(applies).collect();
        splits.dedup_by(|one, other| is_alike(*one, *other));
        for needed in [proposed, split] {
            match splits.iter_mut().find(|other| is_alike(**other, needed)) {
                Some(other) => *other = needed,
                None => splits.insert(0, needed),
            }
        }
        let sheets: Vec<String> =
            draft.sources().iter().map(|source| source.sheet.clone()).filter(|name| !name.is_empty()).collect();
        let mut outline = Self {
            sheet: draft.sheet(),
            split,
            splits,
            keeps_markers: (lines.has_markers || draft.keeps_markers).then_some(draft.keeps_markers),
            columns: Vec::new(),
            roles: &[],
            questions: Vec::new(),
            sheets,
        };
        if outline.sheets.len() > 1 {
            outline.ask(Doubt::Sheet, []);
        }
        outline
    }

    pub fn set_columns(&mut self, roles: &[Role], heading: Option<&Row>, body: &[&Row]) {
        let column = |(index, &role): (usize, &Role)| {
            let cells = body.iter().map(|row| name::spaced(row.cell(index))).filter(|cell| !cell.is_empty());
            let name = match heading.map_or("", |row| row.cell(index)) {
                "" => ColumnName::Position(index + 1),
                heading => ColumnName::Heading(name::spaced(heading)),
            };
            Column { name, role, examples: cells.take(EXAMPLES).collect() }
        };
        self.columns = roles.iter().enumerate().map(column).collect();
    }

    pub fn column_roles(&self) -> Vec<Role> {
        self.columns.iter().map(|column| column.role).collect()
    }

    /// Gives a column a role. One that only one column can have is taken from the other, and a clue and an answer
    /// change places.
    pub fn with_role(&self, column: usize, role: Role) -> Change {
        let mut roles = self.column_roles();
        let former = roles.get(column).copied().unwrap_or(Role::Unused);
        let is_pair = |role| matches!(role, Role::Answer | Role::Clue);
        let is_single = matches!(role, Role::Answer | Role::Clue | Role::Key | Role::Name);
        for (index, slot) in roles.iter_mut().enumerate() {
            if index == column {
                *slot = role;
            } else if *slot == role && is_single {
                *slot = if is_pair(role) && is_pair(former) { former } else { Role::Unused };
            }
        }
        Change::Roles(roles)
    }

    /// Has the clues and the answers change places, if there are both.
    pub fn swapped(&self) -> Option<Change> {
        let roles = self.column_roles();
        let opposite = |role: &Role| match role {
            Role::Answer => Role::Clue,
            Role::Clue => Role::Answer,
            Role::MoreAnswers => Role::MoreClues,
            Role::MoreClues => Role::MoreAnswers,
            other => *other,
        };
        (roles.contains(&Role::Answer) && roles.contains(&Role::Clue) && !roles.contains(&Role::Key))
            .then(|| Change::Roles(roles.iter().map(opposite).collect()))
    }

    pub fn ask(&mut self, doubt: Doubt, answers: impl IntoIterator<Item = (Label, Change)>) {
        let answer = |(label, change)| {
            let is_chosen = match &change {
                Change::Split(split) => is_alike(*split, self.split),
                Change::KeepMarkers(on) => self.keeps_markers == Some(*on),
                Change::Roles(roles) => *roles == self.column_roles(),
                Change::Sheet(_) | Change::Tick(..) | Change::Twin(..) => false,
            };
            Answer { label, change, is_chosen }
        };
        let answers = answers.into_iter().map(answer).collect();
        self.questions.push(Question { doubt, about: None, answers });
    }

    pub fn ask_about_split(&mut self, splits: &[Split]) {
        self.ask(Doubt::Split, splits.iter().map(|&split| (Label::Split(split), Change::Split(split))));
    }

    pub fn ask_about_column(&mut self, doubt: Doubt, column: usize, roles: &[Role]) {
        let answers: Vec<_> = roles.iter().map(|&role| (Label::Role(role), self.with_role(column, role))).collect();
        self.ask(doubt, answers);
    }

    /// Asks about the entries that are in doubt, if any are.
    pub fn ask_about_rows<T>(&mut self, entries: &[Entry<T>]) {
        match entries.iter().filter(|entry| entry.is_in_doubt).take(2).collect::<Vec<_>>()[..] {
            [] => {}
            [entry] => {
                let answer = |on| Answer {
                    label: Label::Tick(on),
                    change: Change::Tick(entry.id, on),
                    is_chosen: entry.is_in == on,
                };
                let about = Some(entry.text.clone());
                self.questions.push(Question { doubt: Doubt::Rows, about, answers: [true, false].map(answer).into() });
            }
            _ => self.ask(Doubt::Rows, []),
        }
    }
}

/// The user sees one kind of comma, and one of dash.
fn is_alike(one: Split, other: Split) -> bool {
    let plain = |split| match split {
        Split::Columns(Separator::TypedComma | Separator::BareComma) => Split::Columns(Separator::Comma),
        Split::Columns(Separator::Hyphen) => Split::Columns(Separator::Dash),
        Split::Run(Separator::TypedComma) => Split::Run(Separator::Comma),
        split => split,
    };
    plain(one) == plain(other)
}
