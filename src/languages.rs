//! The languages that `languages/` has a file for, and the few words that the app knows in all of them at once.

/// Message ids in order, each with its arguments or with its wording in every language.
type Table = &'static [(&'static str, &'static [&'static str])];

include!(concat!(env!("OUT_DIR"), "/languages.rs"));

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Language(usize);

impl Language {
    pub const ENGLISH: Self = Self(0);

    pub fn all() -> impl Iterator<Item = Self> {
        (0..LANGUAGES.len()).map(Self)
    }

    /// The name of its file, such as `tr` or `pt-BR`.
    pub fn code(self) -> &'static str {
        LANGUAGES[self.0].0
    }

    pub fn own_name(self) -> &'static str {
        LANGUAGES[self.0].1
    }

    /// The language of a tag such as `tr-TR`, if we speak it. `static/load.js` chooses in the same way.
    pub fn of_tag(tag: &str) -> Option<Self> {
        let primary = |tag: &str| tag.split(['-', '_']).next().unwrap_or(tag).to_ascii_lowercase();
        let exact = Self::all().find(|language| language.code().eq_ignore_ascii_case(tag));
        exact.or_else(|| Self::all().find(|language| primary(language.code()) == primary(tag)))
    }
}

fn wordings(table: Table, id: &str) -> impl Iterator<Item = &'static str> + Clone + use<> {
    let row = table.binary_search_by_key(&id, |(id, _)| id).map_or(&[][..], |row| table[row].1);
    row.iter().copied()
}

/// The words that a `typed-…` message lists.
pub fn typed_words(id: &str) -> impl Iterator<Item = &'static str> + use<> {
    wordings(TYPED, id).flat_map(|list| list.split(',')).map(str::trim)
}

/// Every name of the pattern that a `catalogue-…` message names.
pub fn pattern_names(id: &str) -> impl Iterator<Item = &'static str> + Clone + use<> {
    wordings(PATTERN_NAMES, id).flat_map(|names| names.split(" / "))
}

/// If the app made up this name from that `default-name-…` message, in any language: what it filled in.
pub fn default_name<'a>(id: &str, name: &'a str) -> Option<&'a str> {
    wordings(DEFAULT_NAMES, id).find_map(|outline| match outline.split_once("{}") {
        Some((before, after)) => name.strip_prefix(before)?.strip_suffix(after),
        None => (name == outline).then_some(""),
    })
}

/// Whether English has the message, with just these arguments. `t!` asks while the app is compiled.
pub const fn has_message(id: &str, arguments: &[&str]) -> bool {
    let mut rows = SIGNATURES;
    while !rows.is_empty() {
        let (before, rest) = rows.split_at(rows.len() / 2);
        match compare(id, rest[0].0) {
            ..0 => rows = before,
            1.. => rows = rest.split_at(1).1,
            0 => return rest[0].1.len() == arguments.len() && contains_all(arguments, rest[0].1),
        }
    }
    false
}

const fn contains_all(names: &[&str], wanted: &[&str]) -> bool {
    match (names, wanted) {
        (_, []) => true,
        ([], _) => false,
        ([name, others @ ..], [one]) => compare(name, one) == 0 || contains_all(others, wanted),
        (_, [first, rest @ ..]) => contains_all(names, &[first]) && contains_all(names, rest),
    }
}

/// `Ord` cannot be used in a constant.
const fn compare(one: &str, other: &str) -> isize {
    let mut one = one.as_bytes();
    let mut other = other.as_bytes();
    while let ([a, one_rest @ ..], [b, other_rest @ ..]) = (one, other) {
        if *a != *b {
            return *a as isize - *b as isize;
        }
        one = one_rest;
        other = other_rest;
    }
    one.len() as isize - other.len() as isize
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_message_is_known_only_with_its_own_arguments() {
        assert!(SIGNATURES.iter().all(|(id, arguments)| has_message(id, arguments)));
        assert!(has_message("card-held", &["holder", "card"]));
        for (id, arguments) in [("card-hel", &[][..]), ("card-held", &["card"]), ("card-held", &["card", "card"])] {
            assert!(!has_message(id, arguments), "{id} {arguments:?}");
        }
    }

    #[test]
    fn a_tag_finds_its_language() {
        assert_eq!(["TR", "tr-CY", "en_GB"].map(|tag| Language::of_tag(tag).unwrap().code()), ["tr", "tr", "en"]);
        assert_eq!(Language::of_tag("tlh"), None);
    }

    #[test]
    fn a_default_name_is_known_in_every_language() {
        let names = ["Player 2", "Oyuncu 3", "Ada"];
        assert_eq!(names.map(|name| default_name("default-name-player", name)), [Some("2"), Some("3"), None]);
    }
}
