//! Cells in quotes. A typed list is no CSV, so a quote counts only where it stands around a whole cell.

use crate::import::words::trim;

/// Only double quotes count, since words begin and end with apostrophes.
pub const QUOTES: [char; 3] = ['"', '“', '”'];

/// If the text starts with a quote: its length up to and with the one that closes it. `""` is a quote inside.
pub fn quoted_length(text: &str) -> Option<usize> {
    let mut rest = text.strip_prefix(QUOTES)?;
    let closers = if text.starts_with('"') { &QUOTES[..1] } else { &QUOTES[..] };
    loop {
        let at = rest.find(closers)?;
        match rest[at..].strip_prefix("\"\"") {
            Some(after) => rest = after,
            None => return Some(text.len() - rest[at..].strip_prefix(QUOTES)?.len()),
        }
    }
}

pub fn unquoted(cell: &str) -> String {
    let cell = trim(cell);
    let inside = cell.strip_prefix(QUOTES).and_then(|rest| rest.strip_suffix(QUOTES));
    match inside.filter(|_| quoted_length(cell) == Some(cell.len())) {
        Some(inside) => trim(inside).replace("\"\"", "\""),
        None => cell.into(),
    }
}

/// Each line with its number, from 1. A cell in quotes holds its lines together, as a spreadsheet writes it.
pub fn records(text: &str) -> Vec<(usize, &str)> {
    const BORDERS: [char; 5] = ['\n', '\t', ',', ';', '|'];
    let mut records = Vec::new();
    let (mut number, mut start, mut at) = (1, 0, 0);
    while let Some(found) = text[at..].find(['\n', '"']).map(|offset| at + offset) {
        at = found + 1;
        if text[found..].starts_with('\n') {
            records.push((number, &text[start..found]));
            number += text[start..at].matches('\n').count();
            start = at;
        } else if found == 0 || text[..found].ends_with(BORDERS) {
            let ends_a_cell = |&end: &usize| end == text.len() || text[end..].starts_with(BORDERS);
            at = quoted_length(&text[found..]).map(|length| found + length).filter(ends_a_cell).unwrap_or(at);
        }
    }
    records.push((number, &text[start..]));
    records
}
