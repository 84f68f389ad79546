//! What one cell holds, by its looks.

use super::BadRow;
use crate::games::name;
use crate::import::{
    vocabulary::{Sense, Words},
    words::unquoted,
};
use crate::rules::{CardList, characters::is_invisible};

/// The shortest phone number. A card that the Hall deals has fewer digits.
pub const PHONE_DIGITS: usize = 7;
/// A longer range is no one guest's cards.
const LONGEST_RANGE: usize = 200;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// Nothing, or a word for nothing.
    Empty,
    Text,
    /// Yes, no, or the like.
    Answer,
    Number,
    Address,
    Phone,
    /// A date or a time.
    Date,
    /// Any other mix of digits with letters or signs, such as `4B` or `£5`.
    Code,
}

impl Kind {
    pub fn of(cell: &str) -> Self {
        let letters = cell.chars().filter(|&c| reads_as_a_letter(c)).count();
        let digits = digits_in(cell);
        if is_only_addresses(cell) {
            Self::Address
        } else if digits == 0 {
            Self::of_words(cell, letters)
        } else if letters == 0 {
            Self::of_figures(cell, digits)
        } else if digits > letters && cell.contains(['/', ':', '-', ' ']) && digits >= 4 {
            Self::Date
        } else if digits >= letters {
            Self::Code
        } else {
            Self::Text
        }
    }

    fn of_words(cell: &str, letters: usize) -> Self {
        let words = Words::of(&cell.replace('/', ""));
        if letters == 0 || words.are_only(&[Sense::Nothing]) {
            Self::Empty
        } else if words.are_only(&[Sense::Answer]) {
            Self::Answer
        } else {
            Self::Text
        }
    }

    fn of_figures(cell: &str, digits: usize) -> Self {
        let cards = card_numbers(cell);
        let is_dialled =
            digits >= PHONE_DIGITS && cell.chars().all(|c| c.is_ascii_digit() || " ()+-.\u{a0}".contains(c));
        let is_cards = cards.as_ref().is_ok_and(|cards| cards.len() <= LONGEST_RANGE);
        if cell.contains(['/', ':']) || is_date(cell) {
            Self::Date
        } else if is_dialled && (cell.starts_with(['+', '(']) || !is_cards) {
            Self::Phone
        } else if cards.is_ok() || matches!(cards, Err(BadRow::Grouped(_))) || cell == "0" {
            Self::Number
        } else {
            Self::Code
        }
    }

    /// Whether it is something that no heading and no name is.
    pub fn is_data(self) -> bool {
        !matches!(self, Self::Empty | Self::Text | Self::Answer)
    }
}

pub fn digits_in(cell: &str) -> usize {
    cell.chars().filter(char::is_ascii_digit).count()
}

pub fn has_letter(cell: &str) -> bool {
    cell.contains(reads_as_a_letter)
}

/// Emoji and other scripts' digits count too, so that a cell which holds only those is not taken for empty.
fn reads_as_a_letter(c: char) -> bool {
    const FIRST_PICTURE: char = '\u{2300}';
    c.is_alphabetic() || (!c.is_ascii() && c.is_numeric()) || (c >= FIRST_PICTURE && !is_invisible(c))
}

/// `2026-11-02` or `2.11.2026`.
fn is_date(cell: &str) -> bool {
    let lengths: Vec<usize> = cell.split(['-', '.']).map(str::len).collect();
    matches!(lengths[..], [4, 1 | 2, 1 | 2] | [1 | 2, 1 | 2, 2 | 4])
}

pub fn is_address(word: &str) -> bool {
    word.split_once('@').is_some_and(|(user, host)| !user.is_empty() && host.contains('.') && !word.contains(' '))
}

pub fn is_only_addresses(cell: &str) -> bool {
    cell.contains('@') && name_in(cell).split(' ').all(is_address)
}

/// The name without quotes, and without an address beside it. An address that stands alone stays.
pub fn name_in(cell: &str) -> String {
    let spaced = name::spaced(&cell.replace('<', " <"));
    let words: Vec<&str> = spaced.split(' ').filter(|word| !is_address(word)).collect();
    let name = if cell.contains('@') && words.iter().any(|word| has_letter(word)) { &words.join(" ") } else { cell };
    // Chat apps put a word joiner after a list's number.
    let name = name.trim_start_matches(is_invisible).trim_end_matches(['\u{2060}', '\u{200e}', '\u{202c}']);
    name::spaced(unquoted(name))
}

/// "Nora Vale", from `nora.vale81@example.org`.
pub fn name_from_address(address: &str) -> String {
    let user = address.split('@').next().unwrap_or(address).trim_start_matches("mailto:");
    let capitalised = |word: &str| {
        let mut letters = word.chars();
        letters.next().map(|first| first.to_uppercase().chain(letters).collect::<String>())
    };
    user.split(|c: char| !c.is_alphabetic()).filter_map(capitalised).collect::<Vec<_>>().join(" ")
}

/// How many words, if each could be part of a name: none starts with a small letter, but for a "van" or a "de".
pub fn name_words(cell: &str) -> Option<usize> {
    let words: Vec<&str> = cell.split_whitespace().collect();
    let is_capital = |word: &&str| word.starts_with(|c: char| c.is_alphabetic() && !c.is_lowercase());
    let ends = [words.first()?, words.last()?];
    (words.len() <= 5 && ends.into_iter().all(is_capital) && digits_in(cell) == 0).then_some(words.len())
}

/// Undoes what a spreadsheet does to a number: `'042`, `="042"`, `42.00`.
pub fn card_numbers(cell: &str) -> Result<CardList, BadRow> {
    let cell = unquoted(cell.trim_start_matches(['=', '\'']));
    let groups: Vec<&str> = cell.split([',', '.', ' ', '\u{a0}', '\u{202f}', '\'', '’']).collect();
    let plain = match groups[..] {
        [whole, "0" | "00"] => whole,
        [first, ref rest @ ..]
            if (1..=3).contains(&first.len())
                && !cell.contains('#')
                && !has_letter(cell)
                && !rest.is_empty()
                && rest.iter().all(|group| group.len() == 3) =>
        {
            return Err(BadRow::Grouped(cell.into()));
        }
        _ => cell,
    };
    plain.parse().map_err(BadRow::Cards)
}

/// A single whole number, or 0.
pub fn whole_number(cell: &str) -> Option<usize> {
    let cards = card_numbers(cell).ok().filter(|cards| cards.len() == 1 && !cell.contains('#'));
    cards.and_then(|cards| cards.iter().next()).map(|number| number.get() as usize).or((cell == "0").then_some(0))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_kind_of_cell_is_told_from_the_others() {
        let cases: [(Kind, &[&str]); 8] = [
            (Kind::Empty, &["", "-", "n/a", "N/A", "yok", "?"]),
            (Kind::Text, &["Nora Vale", "Player 2", "李雷", "Nora <n@example.org>", "Adam", "O'Neil-Li"]),
            (Kind::Answer, &["Yes", "HAYIR", "Kız"]),
            (Kind::Number, &["7", "0", "#42", "42.00", "42, 50-52", "100001-100006", "204,102", "=\"042\""]),
            (Kind::Address, &["n@example.org", "<n@example.org>"]),
            (Kind::Phone, &["+44 20 7946 0000", "(555) 010-0000", "555-1234", "05320000000"]),
            (Kind::Date, &["11/2/2026 9:14:03", "2026-11-02", "2.11.2026", "2026/11/02 9:14:03 AM EST", "2 Nov 2026"]),
            (Kind::Code, &["4B", "R01", "£5", "4-B", "12.5"]),
        ];
        for (kind, cells) in cases {
            cells.iter().for_each(|cell| assert_eq!(Kind::of(cell), kind, "{cell}"));
        }
    }
}
