//! People's names: kept as typed, and matched as people expect. Text arrives here in NFC.

use super::engine::refusal::{Judged, Limit, Refusal, require};
use crate::rules::characters::{is_bidi_control, is_invisible, without_accents};

/// The name with single spaces between its words, and none around them.
pub fn spaced(typed: &str) -> String {
    let words: Vec<&str> =
        typed.split(|c: char| c.is_whitespace() || c.is_control()).filter(|word| !word.is_empty()).collect();
    words.join(" ")
}

/// A name, title or label with tidy spaces, and nothing in it that could reorder the text around it. It may be empty.
pub fn tidy(typed: &str) -> Judged<String> {
    let text = spaced(&typed.replace(is_bidi_control, ""));
    check_length(&text)?;
    Ok(text)
}

/// A tidy name with something to see in it.
pub fn visible(typed: &str) -> Judged<String> {
    let name = tidy(typed)?;
    require(!folded(&name).is_empty(), Refusal::EmptyName)?;
    Ok(name)
}

pub fn check_length(text: &str) -> Judged {
    Limit::NameLength.check(text.chars().count())
}

/// The same for all names that could match. All four Turkish i's are one letter here.
pub fn key(name: &str) -> String {
    folded(name).replace(['I', 'ı'], "i")
}

/// Whether two spellings differ only in case, invisible characters or the kind of apostrophe.
/// `I` is the capital of both `i` and `ı`, which do not match each other.
pub fn matches(one: &str, other: &str) -> bool {
    let one = folded(one);
    let other = folded(other);
    let same = |(a, b): (char, char)| a == b || matches!((a, b), ('I', 'i' | 'ı') | ('i' | 'ı', 'I'));
    one.chars().count() == other.chars().count() && one.chars().zip(other.chars()).all(same)
}

/// A looser key for searching, which also forgives the accents that a keyboard may lack.
pub fn search_key(text: &str) -> String {
    let key = key(text);
    if key.is_ascii() { key } else { without_accents(&key) }
}

/// Lower case, except that `I` stays undecided.
fn folded(name: &str) -> String {
    let mut folded = String::with_capacity(name.len());
    for c in name.chars().filter(|&c| !is_invisible(c)) {
        match c {
            'I' => folded.push('I'),
            _ if c.is_ascii_alphanumeric() => folded.push(c.to_ascii_lowercase()),
            'İ' => folded.push('i'),
            // What is left of an `İ` that other software has put in lower case.
            '\u{307}' if folded.ends_with('i') => {}
            'ς' => folded.push('σ'),
            'ß' | 'ẞ' => folded.push_str("ss"),
            '’' | '‘' | 'ʼ' | '`' | '´' | '′' => folded.push('\''),
            _ if c.is_whitespace() && (folded.is_empty() || folded.ends_with(' ')) => {}
            _ if c.is_whitespace() => folded.push(' '),
            _ => folded.extend(c.to_lowercase()),
        }
    }
    folded.truncate(folded.trim_end().len());
    folded
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn spellings_of_one_name_match() {
        let pairs = [
            ("IŞIK", "Işık"),
            ("irem", "İrem"),
            ("IRENE", "irene"),
            ("ÇAĞRI", "Çağrı"),
            ("O’Neil", "o'neil"),
            ("A\u{200b}da", "ada"),
            ("ΝΊΚΟΣ", "Νίκος"),
            ("STRAUSS", "Strauß"),
            ("Ada \u{a0}Li", "ada li"),
            ("i\u{307}rem", "İREM"),
        ];
        for (typed, kept) in pairs {
            assert!(matches(typed, kept) && key(typed) == key(kept), "{typed}");
        }
    }

    #[test]
    fn dotted_and_dotless_names_differ() {
        assert!(!matches("Sıla", "Sila") && !matches("Ada", "Adam"));
        assert!(matches("SILA", "Sila") && matches("SILA", "Sıla"));
        assert_eq!(["Çağrı", "Dvořák", "Nguyễn"].map(search_key), ["cagri", "dvorak", "nguyen"]);
    }

    #[test]
    fn a_name_must_be_seen_and_short() {
        assert_eq!(visible("  Ada \t Li "), Ok("Ada Li".into()));
        assert_eq!(visible("\u{200b} "), Err(Refusal::EmptyName));
        assert_eq!(visible("Ada\u{202e} \u{2067}Li"), Ok("Ada Li".into()));
        assert!(visible(&"ş".repeat(80)).is_ok());
        assert_eq!(visible(&"ş".repeat(81)), Err(Refusal::TooMany(Limit::NameLength)));
    }
}
