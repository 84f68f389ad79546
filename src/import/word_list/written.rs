//! A word list as links and `add word` have it: `cat`, or `7 × 8 = 56`. It is a format, so nothing in it is guessed,
//! and what a text gives must never change. See `docs/formats.md`.

use crate::games::name;
use crate::import::{
    table::{Aside, QUOTES, Row, Split, Table},
    words::trim,
};
use crate::rules::Word;

const CLUE_HEADINGS: [&str; 4] = ["clue", "question", "ipucu", "soru"];
const ANSWER_HEADINGS: [&str; 4] = ["answer", "word", "yanit", "cevap"];

/// It has a column of answers, after one of clues if there are any.
pub fn table(text: &str) -> Table {
    let lines: Vec<(usize, &str)> = (1..).zip(text.split('\n')).filter(|(_, line)| !trim(line).is_empty()).collect();
    let headings = lines.iter().take_while(|(_, line)| is_heading(line)).count();
    let parts = match lines[headings..] {
        [(number, line)] if headings == 0 && !line.contains('\t') => {
            split_outside_quotes(line, is_comma).into_iter().map(|part| (number, part)).collect()
        }
        ref lines => lines.to_vec(),
    };
    let entries: Vec<_> = parts.into_iter().map(|(line, part)| (line, part, entry(part))).collect();
    let has_clues = entries.iter().any(|(.., (_, clue))| clue.is_some());
    let mut unread = lines[..headings].to_vec();
    let mut rows = Vec::new();
    for (line, part, (answer, clue)) in entries {
        if !name::key(&answer).is_empty() {
            let cells = has_clues.then(|| clue.unwrap_or_default()).into_iter().chain([answer]).collect();
            rows.push(Row { line, cells, ..Row::default() });
        } else if clue.is_some() && lines.len() > 1 {
            unread.push((line, part));
        }
    }
    let asides = unread.into_iter().map(|(line, text)| (Aside::Unread, Row::of(line, text.split('\t'))));
    Table::new(Split::Written, rows, asides.collect())
}

fn is_comma(c: char) -> bool {
    matches!(c, ',' | '،' | '、' | '，')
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

/// A line for each item or clue, which `table` gives back.
pub fn write(items: &[Word]) -> String {
    let lines = |word: &Word| match &word.clues[..] {
        [] => vec![line(None, &word.answer)],
        clues => clues.iter().map(|clue| line(Some(clue), &word.answer)).collect(),
    };
    items.iter().flat_map(lines).collect::<Vec<_>>().join("\n")
}

fn line(clue: Option<&str>, answer: &str) -> String {
    let written = |text: &str| {
        let is_plain = !text.contains(|c| c == '=' || is_comma(c)) && !text.starts_with(QUOTES);
        if is_plain { text.to_owned() } else { format!("\"{text}\"") }
    };
    let line = clue.map_or_else(|| written(answer), |clue| format!("{} = {}", written(clue), written(answer)));
    // Quotes inside a text can pass for its end. Cells between tabs are always taken whole.
    let is_read_back =
        entry(&line) == (answer.into(), clue.map(String::from)) && split_outside_quotes(&line, is_comma).len() == 1;
    if is_read_back { line } else { format!("\"{}\"\t\"{answer}\"", clue.unwrap_or_default()) }
}
