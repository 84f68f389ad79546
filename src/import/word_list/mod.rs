//! A table read as a list of words: what is called, what is on the cards, and what is left out.

mod columns;
mod entries;
pub mod pictures;
pub mod ready;
mod split;
#[cfg(test)]
mod tests;
mod top;
pub mod written;

pub use entries::Square;

use super::{
    decode::{BadFile, MAX_BYTES, check_text},
    reading::{Change, Doubt, Draft, Entry, Label, Outline, Remark, Role},
    source::Source,
    table::{Lines, MAX_COLUMNS, Row, Separator, Split, Stripping, Table},
};
use crate::rules::Word;
use top::Top;

/// A longer list is refused unread. It leaves room for the most clues, with as many rows left out.
pub const MAX_ROWS: usize = 2_000;

const SPLITS: [Split; 17] = [
    Split::Lines,
    Split::Columns(Separator::Tab),
    Split::Columns(Separator::Equals),
    Split::Columns(Separator::Comma),
    Split::Columns(Separator::Semicolon),
    Split::Columns(Separator::Bar),
    Split::Columns(Separator::Dash),
    Split::Columns(Separator::Hyphen),
    Split::Columns(Separator::Bracket),
    Split::Columns(Separator::Colon),
    Split::Columns(Separator::Gap),
    Split::Run(Separator::TypedComma),
    Split::Run(Separator::Semicolon),
    Split::Run(Separator::Bullet),
    Split::Run(Separator::Numbering),
    Split::Run(Separator::Space),
    Split::Alternate,
];
/// The first four are all that two columns need.
const ROLES: [Role; 6] = [Role::Answer, Role::Clue, Role::Unused, Role::MoreAnswers, Role::MoreClues, Role::Key];

#[derive(Clone, Debug, PartialEq)]
pub struct Reading {
    pub outline: Outline,
    pub entries: Vec<Entry<Square>>,
    pub items: Vec<Word>,
    /// The line above the list that names it, or nothing.
    pub title: String,
    /// Why it has no entries. Another sheet or split may mend that.
    pub refusal: Option<BadFile>,
}

/// A list as a link has it.
pub fn draft_of_written(text: &str) -> Draft {
    let source = Source { text: text.replace("\r\n", "\n").replace('\r', "\n"), ..Source::default() };
    Draft::new(vec![source]).changed(Change::Split(Split::Written))
}

/// The items of a list as a link has it.
pub fn written_items(text: &str) -> Vec<Word> {
    read(&draft_of_written(text), false).items
}

/// With the text that the user has typed. What is added to a link's list is read as any other, unless that would change
/// the items that it has.
pub fn edited(draft: &Draft, text: &str) -> Draft {
    let mut unwritten = draft.clone();
    unwritten.split = draft.split.filter(|&split| split != Split::Written);
    let is_same = unwritten == *draft || read(&unwritten, false).items == read(draft, false).items;
    if is_same { &unwritten } else { draft }.edited(text)
}

/// Refuses a text that is too long to read, in a time that does not depend on what is in it.
pub fn check_size(text: &str) -> Result<(), BadFile> {
    let is_row = |line: &&str| line.contains(|c: char| !c.is_whitespace() && !",;".contains(c));
    if text.split(['\n', '\r']).filter(is_row).nth(MAX_ROWS).is_some() {
        Err(BadFile::TooManyRows(MAX_ROWS))
    } else if text.len() > MAX_BYTES {
        Err(BadFile::TooLarge)
    } else {
        Ok(())
    }
}

/// With `wants_title`, a title above the list is taken for the cards.
pub fn read(draft: &Draft, wants_title: bool) -> Reading {
    let source = draft.source();
    let is_written = draft.split == Some(Split::Written);
    if let Err(bad) = check_size(&source.text).and_then(|()| if is_written { Ok(()) } else { check_text(&source.text) })
    {
        return Reading::refused(Outline::new(draft, &Lines::default(), draft.split.unwrap_or(Split::Lines), &[]), bad);
    }
    let lines =
        Lines::read(source, if draft.keeps_markers || is_written { Stripping::Nothing } else { Stripping::AlsoBare });
    let splits = if is_written { vec![Split::Written] } else { split::propose(&lines) };
    let mut outline = Outline::new(draft, &lines, splits[0], &SPLITS);
    if splits.len() > 1 {
        outline.ask_about_split(&splits);
    }
    if lines.are_markers_in_doubt || draft.keeps_markers {
        outline.ask(Doubt::Markers, [false, true].map(|on| (Label::KeepMarkers(on), Change::KeepMarkers(on))));
    }

    let table = if is_written { written::table(&source.text) } else { Table::of(&lines, outline.split) };
    if table.rows.iter().flat_map(Row::filled).nth(MAX_ROWS * 20).is_some() || table.rows.len() > MAX_ROWS {
        return Reading::refused(outline, BadFile::TooManyRows(MAX_ROWS));
    } else if table.rows.iter().any(|row| row.cells.len() > MAX_COLUMNS) {
        return Reading::refused(outline, BadFile::TooManyColumns(MAX_COLUMNS));
    }
    let top = if is_written { Top::default() } else { top::find(&table) };
    let heading = top.heading(&table.rows);
    let body: Vec<&Row> = top.body(&table.rows).iter().collect();
    let guess = columns::guess(&table, heading, &body);
    let roles = draft.roles_or(guess.roles);
    outline.set_columns(&roles, heading, &body);
    let filled = outline.columns.iter().filter(|column| !column.examples.is_empty()).count();
    outline.roles = if filled > 2 { &ROLES } else { &ROLES[..4] };
    if let Some(arrangements) = guess.doubt {
        let answer = |(arrangement, roles)| (Label::Arrangement(arrangement), Change::Roles(roles));
        outline.ask(Doubt::Columns, arrangements.into_iter().map(answer));
    }

    let mut entries = entries::of(&table, &top, &roles, draft);
    let items = entries::gather(&mut entries, draft);
    let title = wants_title.then(|| entries::take_title(&mut entries)).flatten().unwrap_or_default();
    outline.ask_about_rows(&entries);
    if entries.iter().any(|entry| entry.remark == Some(Remark::Inexact)) {
        outline.ask(Doubt::Inexact, []);
    }
    Reading { outline, entries, items, title, refusal: None }
}

impl Reading {
    fn refused(outline: Outline, bad: BadFile) -> Self {
        Self { outline, entries: Vec::new(), items: Vec::new(), title: String::new(), refusal: Some(bad) }
    }

    /// The squares that have that remark.
    pub fn remarked(&self, remark: Remark) -> impl Iterator<Item = &Square> {
        self.entries.iter().filter(move |entry| entry.remark == Some(remark)).map(|entry| &entry.item)
    }
}
