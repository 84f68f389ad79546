//! How a guest list's text is likeliest to be split.

use super::{
    cell::{Kind, has_letter, name_words},
    heading::{self, HEADING_ROWS},
    prose,
};
use crate::import::{
    decode::BadFile,
    table::{Line, Lines, Row, Separator, Split, Table, without_last_separator},
    vocabulary::{Sense, Words},
};

const DELIMITERS: [Separator; 4] = [Separator::Tab, Separator::Semicolon, Separator::Comma, Separator::Bar];
/// The delimiter is chosen from so many lines.
const TOP_LINES: usize = 3 * HEADING_ROWS;
const RUN: Split = Split::Run(Separator::Comma);

/// The likeliest first. If there are others, the host is asked.
pub fn propose(lines: &Lines) -> Vec<Split> {
    let listed: Vec<&Line> = lines.listed().collect();
    if prose::chat(&listed).is_some() {
        return vec![Split::Chat];
    }
    let top: Vec<&Line> = listed.iter().copied().take(TOP_LINES).collect();
    let headed = delimiter_of_heading(&lines.content().take(TOP_LINES).collect::<Vec<_>>());
    if headed.is_none() {
        if prose::addresses(&listed).is_some() {
            return vec![Split::Addresses];
        } else if let Some(splits) = as_run(&listed) {
            return splits;
        }
    }
    // Under a lone "Name", a comma is part of a name, unless what it splits off is no text.
    let delimiter = headed.flatten().or_else(|| commonest_delimiter(&listed, &top, headed.is_some()));
    vec![match delimiter {
        Some(Separator::Comma) if are_commas_typed(&listed) => Split::Columns(Separator::TypedComma),
        Some(delimiter) => Split::Columns(delimiter),
        None if headed.is_none() && prose::spaced_columns(&listed).is_some() => Split::Spaced,
        None => Split::Lines,
    }]
}

pub fn table(lines: &Lines, split: Split) -> Result<Table, BadFile> {
    let listed: Vec<&Line> = lines.listed().collect();
    let rows = match split {
        Split::Run(_) => Some(prose::run(&listed)),
        Split::Addresses => prose::addresses(&listed),
        Split::Chat => prose::chat(&listed),
        Split::Spaced => prose::spaced_columns(&listed),
        _ => None,
    };
    if let Some(rows) = rows {
        return Ok(Table::of_rows(lines, split, rows));
    }
    let table = Table::of(lines, split);
    // The cell was meant to go on, so the rows under it cannot be trusted.
    let is_open = |line: &&Line| {
        let opens =
            |separator: Separator| separator.pieces(&line.text).iter().any(|piece| piece.trim_start().starts_with('"'));
        line.text.matches('"').count() == 1
            && opens(if let Split::Columns(separator) = split { separator } else { Separator::Tab })
    };
    lines.content().find(is_open).map_or(Ok(table), |line| Err(BadFile::UnclosedQuote(line.number)))
}

fn rows_of(lines: &[&Line], delimiter: Option<Separator>) -> Vec<Row> {
    let cells = |text: &str| {
        delimiter.map_or_else(|| vec![without_last_separator(text).into()], |delimiter| delimiter.cells(text))
    };
    lines.iter().map(|line| Row::of(line.number, cells(&line.text))).collect()
}

/// "Vale, Nora"
fn are_commas_typed(lines: &[&Line]) -> bool {
    lines
        .iter()
        .map(|line| without_last_separator(&line.text))
        .all(|text| text.matches(',').count() == text.matches(", ").count())
}

/// If there is a heading, the delimiter that gives the best one, which may be none.
fn delimiter_of_heading(top: &[&Line]) -> Option<Option<Separator>> {
    let score = |delimiter: Option<Separator>| {
        let rows = rows_of(top, delimiter);
        let (place, understood) = heading::by_words(&rows)?;
        let width = rows[place].cells.len();
        (width > 1 || delimiter.is_none()).then_some(((understood, width), delimiter))
    };
    let used = DELIMITERS.into_iter().filter(|delimiter| top.iter().any(|line| delimiter.is_in(&line.text)));
    let found = used.map(Some).chain([None]).filter_map(score);
    found.min_by_key(|&(score, _)| std::cmp::Reverse(score)).map(|(_, delimiter)| delimiter)
}

/// The one that most lines have. One that only a few have must split off something else than text.
fn commonest_delimiter(lines: &[&Line], top: &[&Line], must_keep_text_whole: bool) -> Option<Separator> {
    let suits = |&(delimiter, count): &(Separator, usize)| {
        let is_whole = |row: &Row| {
            row.cells.iter().filter(|cell| Kind::of(cell) == Kind::Text).count() <= 1
                || heading::heads_people(row.cell(0))
        };
        let is_common = !must_keep_text_whole && count * 2 > lines.len();
        count > 0 && (is_common || delimiter == Separator::Tab || rows_of(top, Some(delimiter)).iter().all(is_whole))
    };
    let counted =
        DELIMITERS.map(|delimiter| (delimiter, lines.iter().filter(|line| delimiter.is_in(&line.text)).count()));
    counted.into_iter().rev().filter(suits).max_by_key(|&(_, count)| count).map(|(delimiter, _)| delimiter)
}

/// Several names and nothing else, on one line, or as whole names on each of several.
fn as_run(lines: &[&Line]) -> Option<Vec<Split>> {
    // "Friday bingo" may stand above them.
    let has_title =
        lines.len() == 2 && !Separator::Comma.is_in(&lines[0].text) && Separator::Comma.count_cells(&lines[1].text) > 2;
    let lines = &lines[usize::from(has_title)..];
    let has = |sign: &str| lines.iter().any(|line| line.text.contains(sign));
    if lines.len() > 1 && !has(", ") && !has("; ") {
        return None;
    }
    let rows = prose::run(lines);
    let is_name = |row: &Row| match lines.len() {
        1 => has_letter(row.cell(0)) && !Kind::of(row.cell(0)).is_data() && Kind::of(row.cell(0)) != Kind::Empty,
        _ => name_words(row.cell(0)).is_some_and(|words| words > 1),
    };
    if !(rows.len() > lines.len() || (lines.len() == 1 && (has(",") || has(";")))) || !rows.iter().all(is_name) {
        return None;
    }
    // Two on a line may be "Vale, Nora", and most likely are in "De la Cruz, Maria Elena".
    let are_pairs =
        rows.len() == lines.len() * 2 && lines.iter().all(|line| Separator::Comma.count_cells(&line.text) == 2);
    let is_surname = |row: &Row| Words::of(row.cell(0)).starts_with(Sense::Particle);
    let columns = Split::Columns(Separator::TypedComma);
    Some(match () {
        () if !are_pairs || has(";") => vec![RUN],
        () if rows.iter().step_by(2).any(is_surname) => vec![Split::Lines, columns, RUN],
        () => vec![RUN, Split::Lines, columns],
    })
}
