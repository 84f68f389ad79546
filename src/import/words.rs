//! Taking a typed line apart: spaces of any kind, quotes and comments.

use crate::games::name;
use crate::rules::characters::is_invisible;

pub fn is_blank(line: &str) -> bool {
    let line = trim(line);
    line.is_empty() || line.starts_with('#')
}

pub fn trim(text: &str) -> &str {
    // Joiners and variation selectors at the end of a name are part of its spelling.
    text.trim_matches(|c: char| c.is_whitespace() || matches!(c, '\u{200b}' | '\u{feff}'))
}

pub fn unquoted(text: &str) -> &str {
    let text = trim(text);
    quoted_start(text).and_then(|inside| inside.strip_suffix(is_quote)).map_or(text, trim)
}

fn is_quote(c: char) -> bool {
    "\"'“”„‘’«»".contains(c)
}

fn quoted_start(text: &str) -> Option<&str> {
    text.strip_prefix(is_quote)
}

pub fn first_word(text: &str) -> (&str, &str) {
    let text = trim(text).trim_start_matches(|c: char| c.is_whitespace() || is_invisible(c));
    let (word, rest) = text.split_at(text.find(char::is_whitespace).unwrap_or(text.len()));
    (word, trim(rest))
}

pub fn keyword(word: &str) -> String {
    let key = name::key(word);
    if key == "user" { "person".into() } else { key }
}

/// Splits around the first `wanted` word, passing over a name in quotes that may contain it.
pub fn split_at_word<'a>(text: &'a str, wanted: &str) -> Option<(&'a str, &'a str)> {
    let (text, mut rest) = (trim(text), trim(text));
    let mut in_quotes = quoted_start(text).is_some_and(|inside| inside.contains(is_quote));
    while !rest.is_empty() {
        let (word, after) = first_word(rest);
        if !in_quotes && keyword(word) == wanted {
            return Some((trim(&text[..text.len() - rest.len()]), after));
        }
        in_quotes &= !word.ends_with(is_quote);
        rest = after;
    }
    None
}
