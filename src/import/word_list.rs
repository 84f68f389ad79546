//! A list of words as people type or paste it: `cat`, `7 × 8 = 56`, or two columns.

use super::{spreadsheet, words::trim};
use crate::games::name;
use crate::rules::{Word, WordList};

const QUOTES: [char; 3] = ['"', '“', '”'];
const CLUE_HEADINGS: [&str; 4] = ["clue", "question", "ipucu", "soru"];
const ANSWER_HEADINGS: [&str; 4] = ["answer", "word", "yanit", "cevap"];

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Reading {
    pub items: Vec<Word>,
    /// Those that came more than once, and count once.
    pub repeats: Vec<String>,
    /// Those that are left out for their length.
    pub too_long: Vec<String>,
    /// How many clues are beyond the limit.
    pub too_many_clues: usize,
    /// How many items are beyond the limit.
    pub too_many: usize,
}

pub fn read(text: &str) -> Reading {
    let lines: Vec<&str> = text.split(['\n', '\r']).filter(|line| !trim(line).is_empty()).collect();
    let entries = match lines[..] {
        [line] if !line.contains('\t') => split_outside_quotes(line, |c| matches!(c, ',' | '،' | '、' | '，')),
        _ => lines.into_iter().skip_while(|line| is_heading(line)).collect(),
    };
    let mut list = WordList::default();
    let mut reading = Reading::default();
    for (answer, clue) in entries.into_iter().map(entry).filter(|(answer, _)| !name::key(answer).is_empty()) {
        let known = list.place_of(&answer);
        if let Some(long) = clue.iter().chain([&answer]).find(|text| text.chars().count() > WordList::MAX_CHARACTERS) {
            reading.too_long.push(long.clone());
        } else if known.is_none() && list.items.len() == WordList::MAX_ITEMS {
            reading.too_many += 1;
        } else if clue.is_some() && list.clue_count() == WordList::MAX_CLUES {
            reading.too_many_clues += 1;
        } else if !list.add(&answer, clue.as_deref()) {
            reading.repeats.push(answer);
        }
    }
    reading.repeats.dedup();
    Reading { items: list.items, ..reading }
}

fn is_heading(line: &str) -> bool {
    let names = |cell: &str, known: [&str; 4]| known.contains(&name::search_key(&unquoted(cell)).trim_end_matches('s'));
    let cells: Vec<&str> = line.split('\t').filter(|cell| !trim(cell).is_empty()).collect();
    matches!(cells[..], [clue, answer, ..] if names(clue, CLUE_HEADINGS) && names(answer, ANSWER_HEADINGS))
}

/// The answer, and any clue before it. Text in quotes is taken as it is.
pub fn entry(typed: &str) -> (String, Option<String>) {
    let cells: Vec<&str> = typed.split('\t').filter(|cell| !trim(cell).is_empty()).collect();
    let last_sign = split_outside_quotes(typed, |c| c == '=').last().map_or(0, |last| last.len());
    let (before, after) = typed.split_at(typed.len() - last_sign);
    let (clue, answer) = match (&cells[..], before.strip_suffix('=')) {
        ([clue, answer, ..], _) => (Some(*clue), *answer),
        (_, Some(clue)) if !trim(clue).is_empty() && !trim(after).is_empty() => (Some(clue), after),
        _ => (None, typed),
    };
    (unquoted(answer), clue.map(unquoted).filter(|clue| !clue.is_empty()))
}

/// Only double quotes count, since words begin and end with apostrophes.
pub fn unquoted(text: &str) -> String {
    let text = trim(text);
    name::spaced(text.strip_prefix(QUOTES).and_then(|rest| rest.strip_suffix(QUOTES)).unwrap_or(text))
}

/// A quote opens only at the start of a part, and closes only at the end of one.
fn split_outside_quotes(text: &str, is_sign: impl Fn(char) -> bool) -> Vec<&str> {
    let is_border = |c: char| is_sign(c) || c == '=';
    let mut parts = Vec::new();
    let mut start = 0;
    let mut is_quoted = false;
    let mut is_at_start = true;
    for (index, c) in text.char_indices() {
        let rest = &text[index + c.len_utf8()..];
        if is_quoted {
            is_quoted = !(QUOTES.contains(&c) && rest.trim_start().chars().next().is_none_or(is_border));
        } else if is_sign(c) {
            parts.push(&text[start..index]);
            start = index + c.len_utf8();
        } else {
            is_quoted = is_at_start && QUOTES.contains(&c) && rest.contains(QUOTES);
        }
        is_at_start = !is_quoted && (is_border(c) || (is_at_start && c.is_whitespace()));
    }
    parts.push(&text[start..]);
    parts
}

/// A line for each item or clue, which `read` gives back.
pub fn write(items: &[Word]) -> String {
    let quoted = |text: &str| {
        let is_plain = !text.contains(['=', ',']) && !text.starts_with(QUOTES);
        if is_plain { text.to_owned() } else { format!("\"{text}\"") }
    };
    let lines = |word: &Word| match &word.clues[..] {
        [] => vec![quoted(&word.answer)],
        clues => clues.iter().map(|clue| format!("{} = {}", quoted(clue), quoted(&word.answer))).collect(),
    };
    items.iter().flat_map(lines).collect::<Vec<_>>().join("\n")
}

/// A file's text as it would be pasted: a CSV's two columns get a tab between them.
pub fn from_file(text: &str) -> String {
    let columns = |delimiter| {
        let rows = spreadsheet::read(text, delimiter).ok()?;
        let filled = |row: &spreadsheet::Row| {
            (0..row.cells.len()).map(|column| name::spaced(row.cell(column))).filter(|cell| !cell.is_empty()).collect()
        };
        let rows: Vec<Vec<String>> = rows.iter().map(filled).filter(|cells: &Vec<_>| !cells.is_empty()).collect();
        // A title may stand above them, and a plain list may have a few commas.
        let are_pairs = rows.len() > 1 && rows.iter().filter(|cells| cells.len() > 1).count() * 4 >= rows.len() * 3;
        are_pairs.then(|| rows.iter().map(|cells| cells.join("\t")).collect::<Vec<_>>().join("\n"))
    };
    let has_pairs = text.lines().filter(|line| line.contains('\t') || line.contains(" = ")).count() > 1;
    [b';', b','].into_iter().filter(|_| !has_pairs).find_map(columns).unwrap_or_else(|| text.into())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::dice;
    use rand::{RngExt, seq::IndexedRandom};

    fn seen(text: &str) -> Vec<String> {
        read(text)
            .items
            .iter()
            .map(|word| [&word.clues[..], std::slice::from_ref(&word.answer)].concat().join(">"))
            .collect()
    }

    #[test]
    fn a_list_is_lines_commas_or_columns() {
        assert_eq!(seen(" cat \r\n\nsea  lion\nWell, well\n'tis"), ["cat", "sea lion", "Well, well", "'tis"]);
        assert_eq!(seen("a, A,, \"x, y\", 5\" nail, 1 + 1 = 2"), ["a", "A", "x, y", "5\" nail", "1 + 1>2"]);
        assert_eq!(seen("7 × 8\t56\textra\n\t8 × 7\t56\nx = 1\tyes"), ["7 × 8>8 × 7>56", "x = 1>yes"]);
        assert_eq!(
            seen("\"E = mc²\"\n=SUM(A1)\nx + 1 = 3 = 2\nsame = \"a = b\""),
            ["E = mc²", "=SUM(A1)", "x + 1 = 3>2", "same>a = b"]
        );
        assert_eq!(seen(&from_file("\"Well, well\",eh\ncat,kedi\n")), ["Well, well>eh", "cat>kedi"]);
        assert_eq!(seen(&from_file(";İpucu;Yanıt;\n;;;\n;kedi;cat;\n;at;horse;hard")), ["kedi>cat", "at>horse"]);
        assert_eq!(seen("Questions\tAnswers\n1 + 1\t2"), ["1 + 1>2"]);
        assert_eq!(seen(&from_file("Well, well\ncat")), ["Well, well", "cat"]);
    }

    #[test]
    fn what_is_left_out_is_named() {
        let long = "ş".repeat(61);
        let many: Vec<String> = (0..253).map(|number| number.to_string()).collect();
        let reading = read(&format!("{long}\n0\n{}", many.join("\n")));
        assert_eq!(
            (reading.items.len(), reading.too_many, reading.repeats, reading.too_long),
            (250, 3, vec!["0".into()], vec![long])
        );
    }

    #[test]
    fn what_is_written_reads_back() {
        let mut dice = dice(5);
        for _ in 0..500 {
            let mut list = WordList::default();
            for _ in 0..4 {
                let mut text = || {
                    (0..dice.random_range(1..5))
                        .map(|_| *['a', '=', ',', '\'', 'ü'].choose(&mut dice).unwrap())
                        .collect::<String>()
                };
                let (answer, clue) = (text(), text());
                list.add(&answer, Some(clue.as_str()).filter(|clue| clue.len() > 2));
            }
            assert_eq!(read(&write(&list.items)).items, list.items, "{}", write(&list.items));
        }
    }
}
