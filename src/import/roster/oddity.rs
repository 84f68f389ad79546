//! Rows that may be no people: titles, totals and the like.

use super::{
    cell::{digits_in, name_words},
    vocabulary::{Sense, Words, says_name},
};
use crate::games::Limit;

/// More words make a sentence.
const MAX_WORDS: usize = 7;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Oddity {
    Total,
    /// What is said around a list with bullets.
    SecondaryAction,
    /// What a program puts among a table's rows: "Points Possible".
    Label,
    /// A title or a sentence.
    Title,
    /// A name that is unlike the others.
    Unlike,
    /// It has more cells than the heading.
    Crowded,
    /// The name was made from an e-mail address.
    FromAddress,
}

/// What is known of a name's place in its list.
#[derive(Clone, Copy)]
pub struct Surroundings {
    /// It is the first of several, with no heading above it.
    pub could_be_title: bool,
    /// The other rows have more to them.
    pub is_bare: bool,
    pub are_digits_rare: bool,
    pub are_commas_rare: bool,
}

impl Oddity {
    pub fn of(name: &str, around: Surroundings) -> Option<Self> {
        let words = Words::of(name);
        let is_sentence = name.contains(": ")
            || name.contains("://")
            || name.ends_with([':', '?', '!'])
            || name.split(' ').count() > MAX_WORDS;
        let is_unlike_first =
            around.could_be_title && around.are_digits_rare && digits_in(name) > 0 && !words.has(Sense::Person);
        let is_label =
            words.are_known() && words.has_any(&[Sense::Label, Sense::Title]) && !words.are_only(&[Sense::Name]);
        // "Table 2", "Going (12)" and "3. Activities" head parts of a list.
        let is_numbered_part = words.are_only(&[Sense::Owner, Sense::Answer, Sense::Coming, Sense::Filler])
            || name.split_once(". ").is_some_and(|(number, _)| number.parse::<u8>().is_ok());
        Some(match () {
            () if words.has(Sense::Total) && words.are_known() => Self::Total,
            () if is_label && around.is_bare && name.contains(' ') => Self::Label,
            () if is_sentence || (is_label && (name.contains(' ') || around.could_be_title)) => Self::Title,
            () if around.could_be_title && (words.has(Sense::Title) || says_name(name)) => Self::Title,
            () if is_numbered_part && around.are_digits_rare && digits_in(name) > 0 => Self::Title,
            () if is_unlike_first && !words.are_known() && name_words(name).is_none() && name.contains(' ') => {
                Self::Title
            }
            () if is_unlike_first || (around.are_commas_rare && name.contains([',', ';'])) => Self::Unlike,
            () if (words.has(Sense::Name) && says_name(name)) || name.chars().count() > Limit::NameLength.max() => {
                Self::Unlike
            }
            () => return None,
        })
    }

    /// Whether the best guess is that it is a person all the same.
    pub fn is_person(self) -> bool {
        matches!(self, Self::Unlike | Self::Crowded | Self::FromAddress)
    }

    pub fn is_beyond_doubt(self) -> bool {
        matches!(self, Self::Total | Self::SecondaryAction)
    }
}
