//! Lists that are no tables: names with commas, an e-mail's To line, a chat, contact cards, and text copied from a PDF.

use super::cell::{Kind, digits_in, has_letter, is_address, name_in, name_words};
use crate::games::name;
use crate::import::{
    table::{Line, Row},
    words::trim,
};
use percent_encoding::percent_decode_str;

const SEPARATORS: [char; 5] = [',', ';', '\t', '、', '，'];

fn texts<'a>(lines: &[&'a Line]) -> impl Iterator<Item = (usize, &'a str)> {
    lines.iter().map(|line| (line.number, trim(&line.text)))
}

fn has(lines: &[&Line], sign: char) -> bool {
    lines.iter().any(|line| line.text.contains(sign))
}

/// The pieces between separators that are not in quotes, each with its line and with the separator after it.
fn pieces(lines: &[&Line]) -> Vec<(usize, String, char)> {
    let mut found = Vec::new();
    for (number, line) in texts(lines) {
        let mut in_quotes = false;
        let mut piece = String::new();
        for c in line.chars() {
            in_quotes ^= c == '"';
            if !in_quotes && SEPARATORS.contains(&c) {
                found.push((number, trim(&std::mem::take(&mut piece)).to_owned(), c));
            } else {
                piece.push(c);
            }
        }
        found.push((number, trim(&piece).to_owned(), '\n'));
    }
    found.retain(|(_, piece, _)| !piece.is_empty());
    found
}

/// "Pia Lund", from "Lund, Pia".
fn given_name_first(name: &str) -> String {
    match name.split_once(", ") {
        Some((surname, given)) if !is_suffix(given) => format!("{given} {surname}"),
        _ => name.into(),
    }
}

/// "Jr." or "J."
fn is_suffix(piece: &str) -> bool {
    let is_initials = piece.ends_with('.') && piece.split('.').all(|initial| initial.trim().chars().count() <= 1);
    is_initials || ["Jr", "Sr", "II", "III"].contains(&piece.trim_end_matches('.'))
}

/// `Nora Vale <nora@example.org>; "Lund, Pia" <pia@example.org>`
pub fn addresses(lines: &[&Line]) -> Option<Vec<Row>> {
    if !has(lines, '@') || has(lines, '\t') || !(lines.len() == 1 || has(lines, '<')) {
        return None;
    }
    let mut rows = Vec::new();
    let mut entry: Vec<String> = Vec::new();
    for (line, piece, separator) in pieces(lines) {
        let address = piece.split([' ', '<', '>']).find(|word| is_address(word)).map(str::to_owned);
        entry.push(without_label(&piece).to_owned());
        // Outlook writes `Lund, Pia <…>` with no quotes.
        if address.is_some() || separator != ',' || entry.len() > 1 || piece.contains(' ') && !piece.contains(": ") {
            let name = given_name_first(name_in(&std::mem::take(&mut entry).join(", ")).trim_end_matches(','));
            rows.push(Row::of(line, [name.as_str()].into_iter().chain(address.as_deref())));
        }
    }
    let with_address = rows.iter().filter(|row| row.cells.len() > 1).count();
    let has_figures = rows.iter().any(|row| !has_letter(row.cell(0)));
    (with_address * 2 > rows.len() && !has_figures && entry.is_empty()).then_some(rows)
}

/// Drops a leading "To:" or "Coming:".
fn without_label(piece: &str) -> &str {
    piece.split_once(": ").map_or(piece, |(_, rest)| trim(rest))
}

/// Names with commas between them, and perhaps an "and" before the last.
pub fn run(lines: &[&Line]) -> Vec<Row> {
    let mut rows: Vec<Row> = Vec::new();
    // With both, the semicolons are between people: "Vale, Nora; Reed, Omar".
    let people = lines.iter().flat_map(|line| line.text.split(';')).filter(|part| has_letter(part));
    let has_semicolons =
        has(lines, ';') && people.clone().count() > 1 && people.clone().all(|part| part.matches(',').count() <= 1);
    let mut before = '\n';
    for (line, piece, separator) in pieces(lines) {
        match rows.last_mut() {
            Some(row) if before == ',' && !row.cell(0).contains(',') && (has_semicolons || is_suffix(&piece)) => {
                row.cells[0] = given_name_first(&format!("{}, {piece}", row.cells[0]));
            }
            _ if separator == '\n' && before != '\n' => {
                rows.extend(around_and(&piece).map(|name| Row::of(line, [name])))
            }
            _ => rows.push(Row::of(line, [without_label(&piece)])),
        }
        before = separator;
    }
    rows
}

fn around_and(piece: &str) -> impl Iterator<Item = &str> {
    let split = crate::languages::typed_words("typed-and").find_map(|and| {
        let start = piece.strip_prefix(and).and_then(|rest| rest.strip_prefix(' ')).map(|rest| ("", rest));
        start.or_else(|| piece.split_once(&format!(" {and} ")))
    });
    <[&str; 2]>::from(split.unwrap_or((piece, ""))).into_iter().filter(|name| !name.is_empty())
}

/// The full names of a vCard file.
pub fn contacts(text: &str) -> Option<Vec<Row>> {
    text.trim_start().lines().next().filter(|line| trim(line).eq_ignore_ascii_case("BEGIN:VCARD"))?;
    // Android breaks the lines of a name that it has escaped.
    let text = text.replace("=\n=", "=");
    let mut rows = Vec::new();
    let mut name = String::new();
    let mut other = String::new();
    for (number, line) in (1..).zip(text.lines().map(trim)) {
        let Some((property, value)) = line.split_once(':') else { continue };
        let value = match property.contains("QUOTED-PRINTABLE") {
            true => percent_decode_str(&value.replace('=', "%")).decode_utf8_lossy().into_owned(),
            false => value.replace("\\,", ","),
        };
        match property.split(';').next() {
            Some("FN") if has_letter(&value) => name = value,
            Some("N") if name.is_empty() => {
                name = given_name_first(&value.split(';').take(2).collect::<Vec<_>>().join(", "))
            }
            // A card with no name is shown by what it has.
            Some("TEL" | "EMAIL" | "ORG") if other.is_empty() => other = value,
            Some("END") => {
                let [name, other] = [&mut name, &mut other].map(std::mem::take);
                rows.push(Row::of(number, [if has_letter(&name) { name } else { other }]));
            }
            _ => {}
        }
    }
    Some(rows)
}

/// Who wrote in a chat, once each: `[20/12/2026, 19:01] Nora Vale: me!`
pub fn chat(lines: &[&Line]) -> Option<Vec<Row>> {
    let writer = |(number, line): (usize, &str)| {
        let (time, rest) = line.split_once("] ").or_else(|| line.split_once(" - "))?;
        let (writer, _) = rest.split_once(": ")?;
        (time.contains(':') && Kind::of(time) == Kind::Date).then(|| Row::of(number, [writer.trim_start_matches('~')]))
    };
    let mut rows: Vec<Row> = texts(lines).filter_map(writer).collect();
    if rows.len() * 2 <= lines.len() {
        return None;
    }
    let mut seen = std::collections::HashSet::new();
    rows.retain(|row| seen.insert(name::key(row.cell(0))));
    Some(rows)
}

/// Columns with only spaces between them, cut wherever the kind of word changes: `1 311 IŞIL ERGÜN Kız`.
pub fn spaced_columns(lines: &[&Line]) -> Option<Vec<Row>> {
    let rows: Vec<Row> = texts(lines).map(|(line, text)| Row::of(line, cut_at_changes(text))).collect();
    let has_data = |row: &&Row| row.cells.len() > 1 && row.cells.iter().any(|cell| Kind::of(cell).is_data());
    let mut names: Vec<&str> = rows
        .iter()
        .filter(has_data)
        .filter_map(|row| row.cells.iter().map(String::as_str).find(|cell| Kind::of(cell) == Kind::Text))
        .collect();
    let cut = names.len();
    names.sort_unstable();
    names.dedup();
    // "Player 1" and "Player 2" are names.
    (cut > 1 && cut * 3 >= rows.len() * 2 && names.len() * 4 > cut * 3).then_some(rows)
}

fn cut_at_changes(line: &str) -> Vec<String> {
    if line.contains(": ") && name_words(line).is_none() {
        return vec![line.into()];
    }
    let mut cells: Vec<String> = Vec::new();
    let mut is_in_words = false;
    for word in line.split_whitespace() {
        let kind = Kind::of(word);
        let is_word = kind == Kind::Text || (kind == Kind::Empty && has_letter(word));
        match cells.last_mut() {
            Some(cell) if is_word && is_in_words => cell.extend([" ", word]),
            _ if has_letter(word) || digits_in(word) > 0 => cells.push(word.trim_matches(['(', ')']).into()),
            _ => {}
        }
        is_in_words = is_word;
    }
    if cells.is_empty() { vec![line.into()] } else { cells }
}
