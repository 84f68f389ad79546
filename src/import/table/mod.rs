//! The one table that pasted text, a text file and a workbook all become. Every line that holds anything is in it.

mod lines;
mod markers;
mod quotes;
mod run;
mod separator;

pub use lines::{Line, Lines};
pub use markers::Stripping;
pub use quotes::{QUOTES, unquoted};
pub use separator::Separator;

use super::words::trim;
use crate::games::name;
use std::collections::HashSet;

/// Columns past this many are not offered.
pub const MAX_COLUMNS: usize = 120;

/// How a text is split into rows and cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Split {
    /// One cell on each line.
    Lines,
    Columns(Separator),
    /// Several rows on a line.
    Run(Separator),
    /// Every two lines are a row.
    Alternate,
    /// A word list as links have it.
    Written,
    /// An e-mail's To line.
    Addresses,
    /// Who wrote in a chat.
    Chat,
    /// A vCard file.
    Contacts,
    /// Columns that change where the kind of word does, as a PDF is copied.
    Spaced,
}

/// Why a line is no part of the list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aside {
    Comment,
    /// A line of dashes, or a program's note of its separator.
    Rule,
    /// The sheet hides it.
    Hidden,
    /// The split has no use for it.
    Unread,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Row {
    /// Where it starts, from 1.
    pub line: usize,
    /// Its place among the rows of that line.
    pub piece: usize,
    /// Trimmed, and without the empty ones at the end.
    pub cells: Vec<String>,
    /// See [`Line`].
    pub is_unmarked: bool,
    pub follows_gap: bool,
}

#[derive(Debug, PartialEq)]
pub struct Table {
    pub split: Split,
    pub rows: Vec<Row>,
    pub asides: Vec<(Aside, Row)>,
}

impl Row {
    pub fn of(line: usize, cells: impl IntoIterator<Item: AsRef<str>>) -> Self {
        let mut cells: Vec<String> = cells.into_iter().map(|cell| trim(cell.as_ref()).into()).collect();
        cells.truncate(cells.iter().rposition(|cell| is_filled(cell)).map_or(0, |last| last + 1));
        Self { line, cells, ..Self::default() }
    }

    fn of_line(line: &Line, cells: Vec<String>) -> Self {
        Self { is_unmarked: line.is_unmarked, follows_gap: line.follows_gap, ..Self::of(line.number, cells) }
    }

    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }

    /// The cells that hold anything, each with its column.
    pub fn filled(&self) -> impl Iterator<Item = (usize, &str)> + Clone {
        self.cells.iter().map(String::as_str).enumerate().filter(|(_, cell)| is_filled(cell))
    }

    /// Its one cell, if it has no more.
    pub fn lone(&self) -> Option<&str> {
        let mut filled = self.filled();
        filled.next().filter(|_| filled.next().is_none()).map(|(_, cell)| cell)
    }

    /// The whole row, for the user to know it by.
    pub fn text(&self) -> String {
        name::spaced(&self.filled().map(|(_, cell)| cell).collect::<Vec<_>>().join(" · "))
    }
}

/// Whether there is anything to see in the cell.
pub fn is_filled(cell: &str) -> bool {
    cell.contains(|c: char| !c.is_whitespace() && !c.is_control() && !crate::rules::characters::is_invisible(c))
}

impl Table {
    pub fn of(lines: &Lines, split: Split) -> Self {
        let cells = |text: &str| match split {
            Split::Columns(separator) => separator.cells(text),
            _ => vec![unquoted(without_last_separator(text))],
        };
        let rows = match split {
            Split::Run(separator) => run::rows(lines, separator),
            Split::Alternate => alternate(lines),
            _ => lines.content().map(|line| Row::of_line(line, cells(&line.text))).collect(),
        };
        let aside = |line: &Line| {
            let cells = if line.aside == Some(Aside::Hidden) { cells(&line.text) } else { whole(line) };
            Some((line.aside?, Row::of_line(line, cells)))
        };
        Self::new(split, rows, lines.all.iter().filter_map(aside).collect())
    }

    /// With rows that the caller has made of the listed lines. The lines that it has passed over are kept too.
    pub fn of_rows(lines: &Lines, split: Split, mut rows: Vec<Row>) -> Self {
        rows.extend(lines.content().filter(|line| line.is_unmarked).map(|line| Row::of_line(line, whole(line))));
        rows.retain(|row| !row.cells.is_empty());
        rows.sort_by_key(|row| row.line);
        let used: HashSet<usize> = rows.iter().map(|row| row.line).collect();
        let unused = lines.all.iter().filter(|line| !used.contains(&line.number));
        let asides = unused.map(|line| (line.aside.unwrap_or(Aside::Unread), Row::of_line(line, whole(line))));
        Self::new(split, rows, asides.collect())
    }

    /// `rows` are in the order of their lines.
    pub fn new(split: Split, mut rows: Vec<Row>, asides: Vec<(Aside, Row)>) -> Self {
        rows.retain(|row| !row.cells.is_empty());
        for line in rows.chunk_by_mut(|one, next| one.line == next.line) {
            line.iter_mut().enumerate().for_each(|(piece, row)| row.piece = piece);
        }
        Self { split, rows, asides }
    }

    pub fn width(&self) -> usize {
        self.rows.iter().map(|row| row.cells.len()).max().unwrap_or(0).min(MAX_COLUMNS)
    }
}

fn whole(line: &Line) -> Vec<String> {
    vec![unquoted(without_last_separator(&line.text))]
}

/// A line may end in a comma, as a sentence's parts do, or in a spreadsheet's empty cells.
pub fn without_last_separator(text: &str) -> &str {
    Some(trim(trim(text).trim_end_matches([',', ';', '\t', ' ']))).filter(|rest| !rest.is_empty()).unwrap_or(text)
}

/// With an odd number of lines, the first is a title.
fn alternate(lines: &Lines) -> Vec<Row> {
    let all: Vec<&Line> = lines.content().collect();
    let (title, pairs) = all.split_at(all.len() % 2);
    // "Q: " or "Answer: " before each is no part of it.
    let label = |side: usize| {
        let (label, _) = pairs.get(side)?.text.split_once(": ")?;
        pairs.iter().skip(side).step_by(2).all(|line| line.text.starts_with(label)).then(|| format!("{label}: "))
    };
    let labels = [0, 1].map(|side| label(side).unwrap_or_default());
    let cell = |(line, label): (&&Line, &String)| {
        unquoted(without_last_separator(line.text.strip_prefix(label).unwrap_or(&line.text)))
    };
    let pair = |two: &[&Line]| Row::of(two[0].number, two.iter().zip(&labels).map(cell));
    title.iter().map(|line| Row::of_line(line, whole(line))).chain(pairs.chunks(2).map(pair)).collect()
}
