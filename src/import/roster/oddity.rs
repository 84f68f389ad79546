//! Names that may be no people: titles, totals and the like.

use super::cell::{digits_in, name_words};
use crate::games::Limit;
use crate::import::{
    reading::Remark,
    vocabulary::{Sense, Words, says_name},
};

/// More words make a sentence.
const MAX_WORDS: usize = 7;

/// What is known of a name's place in its list.
#[derive(Clone, Copy, Default)]
pub struct Surroundings {
    /// It is the first of several, with no heading above it.
    pub could_be_title: bool,
    /// The other rows have more to them.
    pub is_bare: bool,
    /// It has no first name, where the others have two names.
    pub is_incomplete: bool,
    pub is_last: bool,
    /// Its row has.
    pub has_figures: bool,
    pub are_digits_rare: bool,
    pub are_commas_rare: bool,
    /// Nearly all the others are written as names are.
    pub are_capitalised: bool,
}

pub fn of(name: &str, around: Surroundings) -> Option<Remark> {
    let words = Words::of(name);
    let is_sentence = name.contains(": ")
        || name.contains("://")
        || name.ends_with([':', '?', '!'])
        || name.split(' ').count() > MAX_WORDS;
    let is_unlike_first = around.could_be_title
        && around.are_digits_rare
        && digits_in(name) > 0
        && !words.has(Sense::Person)
        && !name.starts_with('#');
    let is_label = words.are_known() && words.has_any(&[Sense::Label, Sense::Title]) && !words.are_only(&[Sense::Name]);
    // "Table 2", "Going (12)" and "3. Activities" head parts of a list.
    let is_numbered_part = words.are_only(&[Sense::Owner, Sense::Answer, Sense::Coming, Sense::Filler])
        || name.split_once(". ").is_some_and(|(number, _)| number.parse::<u8>().is_ok());
    let is_phrase = name.contains(' ') && name_words(name).is_none();
    // Somebody can be called Sum, or Price.
    let could_be_total = words.has(Sense::Sum) && words.are_known() && around.has_figures;
    let is_column_name = words.are_only(&[Sense::Detail, Sense::Label]) && around.has_figures;
    Some(match () {
        () if words.has(Sense::Total) && words.are_known() => Remark::Total,
        () if (is_label && around.is_bare && name.contains(' ')) || (could_be_total && around.is_last) => Remark::Label,
        () if is_column_name => {
            if around.is_incomplete {
                Remark::Label
            } else {
                Remark::Unlike
            }
        }
        () if is_sentence || (is_label && (name.contains(' ') || around.could_be_title)) => Remark::Title,
        () if around.could_be_title && (words.has(Sense::Title) || says_name(name)) => Remark::Title,
        // "Going", "Not coming" and "Guests (5)"
        () if words.has(Sense::Coming)
            && words.are_known()
            && words.count() == name.split(' ').count()
            && !words.has(Sense::Person) =>
        {
            Remark::Title
        }
        () if words.are_only(&[Sense::Person]) && digits_in(name) > 0 && name.ends_with(')') => Remark::Title,
        () if is_numbered_part && around.are_digits_rare && digits_in(name) > 0 => Remark::Title,
        () if is_phrase && is_unlike_first && !words.are_known() => Remark::Title,
        () if is_phrase
            && around.could_be_title
            && around.are_capitalised
            && name.ends_with(char::is_alphabetic)
            && !name.starts_with('#') =>
        {
            Remark::Title
        }
        () if is_unlike_first || could_be_total || (around.are_commas_rare && name.contains([',', ';'])) => {
            Remark::Unlike
        }
        () if (words.has(Sense::Name) && says_name(name)) || name.chars().count() > Limit::NameLength.max() => {
            Remark::Unlike
        }
        // "Bob Ray (paid)" among bare names.
        () if is_phrase && around.are_capitalised && !name.starts_with('#') => Remark::Unlike,
        () => return None,
    })
}
