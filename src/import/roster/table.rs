//! From a list's text to its rows and cells.

use super::{
    cell::{Kind, has_letter, name_words},
    heading::{self, HEADING_ROWS},
    prose,
};
use crate::import::{
    decode::BadFile,
    spreadsheet::{self, Row},
    words::is_blank,
};

const DELIMITERS: [u8; 4] = *b"\t;,|";
/// Splits nothing, since files with control characters never get this far.
const NO_DELIMITER: u8 = 0x1f;
/// The delimiter is chosen from so many lines.
const TOP_LINES: usize = 3 * HEADING_ROWS;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    /// One cell a line.
    Lines,
    /// Cells with a delimiter between them.
    Delimited,
    /// The same, written by hand with a space after each comma, as in "Vale, Nora".
    CommaAndSpace,
    /// People with commas between them.
    Run,
    Addresses,
    /// Who wrote in a chat.
    Chat,
    /// Columns with only spaces between them.
    Spaced,
}

#[derive(Debug, PartialEq)]
pub struct Table {
    pub form: Form,
    pub rows: Vec<Row>,
    /// In a list with bullets, the lines that have none.
    pub asides: Vec<Row>,
}

impl Table {
    pub fn read(text: &str) -> Result<Self, BadFile> {
        if let Some(rows) = prose::contacts(text) {
            return Ok(Self::of(Form::Lines, rows));
        } else if let Some(rows) = prose::chat(text) {
            return Ok(Self::of(Form::Chat, rows));
        }
        // In a table, bullets are somebody's notes in a cell.
        match prose::without_bullets(text).filter(|_| !is_headed_table(text)) {
            Some((items, asides)) => Ok(Self { asides, ..Self::of_cells(&items)? }),
            None => Self::of_cells(text),
        }
    }

    pub fn of_run(text: &str) -> Self {
        Self::of(Form::Run, prose::run(text))
    }

    pub fn of_lines(text: &str) -> Result<Self, BadFile> {
        Ok(Self::of(Form::Lines, rows_of(text, NO_DELIMITER)?))
    }

    fn of(form: Form, rows: Vec<Row>) -> Self {
        Self { form, rows, asides: Vec::new() }
    }

    fn of_cells(text: &str) -> Result<Self, BadFile> {
        let headed = delimiter_of_heading(text);
        if headed.is_none() {
            if let Some(rows) = prose::addresses(text) {
                return Ok(Self::of(Form::Addresses, rows));
            } else if is_run(text) {
                return Ok(Self::of_run(text));
            }
        }
        let delimiter = match headed {
            // Under a lone "Name", a comma is part of a name, unless what it splits off is no text.
            Some(NO_DELIMITER) => commonest_delimiter(text, true),
            Some(delimiter) => delimiter,
            None => commonest_delimiter(text, false),
        };
        if delimiter == NO_DELIMITER {
            let spaced = headed.is_none().then(|| prose::spaced_columns(text)).flatten();
            return spaced.map_or_else(|| Self::of_lines(text), |rows| Ok(Self::of(Form::Spaced, rows)));
        }
        let is_by_hand = delimiter == b',' && text.matches(',').count() == text.matches(", ").count();
        Ok(Self::of(if is_by_hand { Form::CommaAndSpace } else { Form::Delimited }, rows_of(text, delimiter)?))
    }
}

fn rows_of(text: &str, delimiter: u8) -> Result<Vec<Row>, BadFile> {
    let mut rows = spreadsheet::read(text, delimiter).map_err(BadFile::UnclosedQuote)?;
    let is_comment = |row: &Row| row.cells.len() == 1 && is_blank(row.cell(0));
    rows.retain(|row| !is_comment(row) && !row.cell(0).starts_with("sep="));
    Ok(rows)
}

/// The first rows, as far as they can be read: the cut may fall inside a quote.
fn top_rows(text: &str, delimiter: u8) -> Vec<Row> {
    let first = |count: usize| text.lines().filter(|line| !line.trim().is_empty()).take(count).collect::<Vec<_>>();
    match rows_of(&first(TOP_LINES).join("\n"), delimiter) {
        Err(BadFile::UnclosedQuote(line)) => rows_of(&first(line - 1).join("\n"), delimiter).unwrap_or_default(),
        rows => rows.unwrap_or_default(),
    }
}

/// The one that gives the best heading.
fn delimiter_of_heading(text: &str) -> Option<u8> {
    let score = |delimiter| {
        let rows = top_rows(text, delimiter);
        let (place, understood) = heading::by_words(&rows)?;
        let width = rows[place].cells.len();
        (width > 1 || delimiter == NO_DELIMITER).then_some(((understood, width), delimiter))
    };
    let used = DELIMITERS.into_iter().filter(|&delimiter| text.contains(char::from(delimiter)));
    let found = used.chain([NO_DELIMITER]).filter_map(score);
    found.min_by_key(|&(score, _)| std::cmp::Reverse(score)).map(|(_, delimiter)| delimiter)
}

fn is_headed_table(text: &str) -> bool {
    let rows = delimiter_of_heading(text).map(|delimiter| top_rows(text, delimiter)).unwrap_or_default();
    heading::by_words(&rows).and_then(|(place, _)| rows.get(place + 1)).is_some_and(|row| row.cells.len() > 1)
}

/// The one that most lines have. One that only a few have must split off something else than text.
fn commonest_delimiter(text: &str, must_keep_text_whole: bool) -> u8 {
    let lines_with = |delimiter: u8| text.lines().filter(|line| line.contains(char::from(delimiter))).count();
    let lines = text.lines().filter(|line| !is_blank(line)).count();
    let suits = |&delimiter: &u8| {
        let is_whole = |row: &Row| row.cells.iter().filter(|cell| Kind::of(cell) == Kind::Text).count() <= 1;
        let is_common = !must_keep_text_whole && lines_with(delimiter) * 2 > lines;
        lines_with(delimiter) > 0 && (is_common || delimiter == b'\t' || top_rows(text, delimiter).iter().all(is_whole))
    };
    DELIMITERS.into_iter().rev().filter(suits).max_by_key(|&delimiter| lines_with(delimiter)).unwrap_or(NO_DELIMITER)
}

/// Several names and nothing else, on one line, or as whole names on each of several.
fn is_run(text: &str) -> bool {
    let rows = prose::run(text);
    let lines = rows.chunk_by(|one, next| one.line == next.line).count();
    let is_name = |row: &Row| match lines {
        1 => has_letter(row.cell(0)) && !Kind::of(row.cell(0)).is_data() && Kind::of(row.cell(0)) != Kind::Empty,
        _ => name_words(row.cell(0)).is_some_and(|words| words > 1),
    };
    let is_table = lines > 1 && !text.contains(", ");
    !is_table && (rows.len() > lines || (lines == 1 && text.contains([',', ';']))) && rows.iter().all(is_name)
}
