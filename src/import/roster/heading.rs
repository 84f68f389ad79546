//! Finding a table's heading, and what each of its cells says of its column.

use super::{
    cell::{Kind, digits_in},
    vocabulary::{Sense, Words, says_name},
};
use crate::import::spreadsheet::Row;

/// How far down a title may push the heading.
pub const HEADING_ROWS: usize = 20;
/// The same, for a heading of which only one cell is understood.
const MAX_TITLE_ROWS: usize = 3;

/// How surely a heading names the guest, the least sure first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Sureness {
    /// "Parent's name"
    SomebodyElse,
    /// "User name"
    Perhaps,
    /// "Student"
    Person,
    /// "Name as you would like it called"
    Mentioned,
    Name,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Meaning {
    Name(Sureness),
    Surname(Sureness),
    /// "Card number"
    CardNumber,
    /// "Ticket", which a count may stand under too.
    Card,
    /// "Cards": their numbers, or how many.
    Cards,
    /// "Cards bought"
    Count,
    /// "Raffle ticket"
    AboutCards,
    Other,
}

impl Meaning {
    pub fn of(heading: &str) -> Self {
        let words = Words::of(without_remark(heading));
        let is_about_cards = words.has_any(&[Sense::Card, Sense::Cards]);
        if words.has_any(&[Sense::Name, Sense::Surname]) || words.are_only(&[Sense::First, Sense::Last, Sense::Filler])
        {
            Self::of_name(&words)
        } else if words.has(Sense::Person)
            && !words.has_any(&[Sense::Detail, Sense::Number, Sense::Count, Sense::Cards])
        {
            match () {
                () if is_about_cards && words.starts_with(Sense::Person) => Self::AboutCards,
                () if digits_in(heading) > 0 || !words.are_known() => Self::Name(Sureness::SomebodyElse),
                () if words.has(Sense::Owner) => Self::Name(Sureness::Perhaps),
                () => Self::Name(Sureness::Person),
            }
        } else if is_about_cards {
            Self::of_cards(&words, heading)
        } else {
            Self::Other
        }
    }

    fn of_name(words: &Words) -> Self {
        let sureness = match (words.has(Sense::Owner), words.has(Sense::Person)) {
            (true, false) => Sureness::SomebodyElse,
            (true, true) => Sureness::Perhaps,
            _ if words.are_known() => Sureness::Name,
            _ => Sureness::Mentioned,
        };
        let is_surname = words.has(Sense::Last) || (words.has(Sense::Surname) && !words.has(Sense::Name));
        match () {
            () if words.are_only(&[Sense::Filler]) => Self::Other,
            () if is_surname && !words.has(Sense::First) => Self::Surname(sureness),
            () => Self::Name(sureness),
        }
    }

    fn of_cards(words: &Words, heading: &str) -> Self {
        let is_plural = words.has(Sense::Cards) || heading.contains("(s)");
        let is_first_number = words.starts_with(Sense::Number) || heading.starts_with('#');
        // "ID card" is some other card.
        let is_plain = words.are_only(&[Sense::Card, Sense::Cards, Sense::Number, Sense::Filler]) && !is_first_number;
        let is_numbered = !is_plural && digits_in(heading) > 0 && !heading.contains(['£', '$', '€', '₺']);
        match () {
            () if Words::of(heading).has_any(&[Sense::Count, Sense::Total]) || (is_plural && is_first_number) => {
                Self::Count
            }
            () if is_plain && (words.has(Sense::Number) || is_numbered || heading.contains('#')) => Self::CardNumber,
            () if is_plain && is_plural => Self::Cards,
            () if is_plain => Self::Card,
            () if words.has(Sense::Detail) => Self::Other,
            () => Self::AboutCards,
        }
    }
}

/// "Name (Original Name)"
fn without_remark(heading: &str) -> &str {
    heading.split('(').next().filter(|before| !before.is_empty()).unwrap_or(heading)
}

fn is_understood(cell: &str) -> bool {
    let words = Words::of(without_remark(cell));
    let is_empty_talk = words.are_only(&[Sense::Filler, Sense::Title, Sense::Label, Sense::Nothing]);
    let is_answer = words.are_only(&[Sense::Answer]) && !words.has(Sense::Number);
    (words.are_known() && !is_empty_talk && !is_answer) || says_name(cell)
}

/// Whether it heads a column of people beyond doubt, as "Christopher Guest" and "Player 2" do not.
pub fn heads_people(cell: &str) -> bool {
    let is_named =
        matches!(Meaning::of(cell), Meaning::Name(sure) | Meaning::Surname(sure) if sure >= Sureness::Perhaps);
    is_named && is_understood(cell) && (digits_in(cell) == 0 || says_name(cell))
}

/// "Name", and not "Guest (name to follow)".
pub fn is_plainly_name(cell: &str) -> bool {
    says_name(without_remark(cell)) && Words::of(without_remark(cell)).are_known()
}

/// The row that names a column of people, and how many of its cells are understood. A title can look like a poor
/// heading, so the best one counts.
pub fn by_words(rows: &[Row]) -> Option<(usize, usize)> {
    let score = |(place, row): (usize, &Row)| {
        let understood = row.cells.iter().filter(|cell| is_understood(cell)).count();
        let says_so = row.cells.iter().any(|cell| heads_people(cell) && is_plainly_name(cell));
        // The rows above are passed over, so "Adi" or "Guest" in a list of people must not be taken for a heading.
        let is_sure = understood > 1 || place == 0 || (place <= MAX_TITLE_ROWS && says_so);
        // "Guest" is no heading where "Member" stands under it.
        let is_role = |cell: &str| Words::of(cell).are_only(&[Sense::Person, Sense::Owner]);
        let is_among_roles = |column| {
            let full = rows.iter().filter(|other| other.cells.len() > 1);
            let roles = full.clone().filter(|other| is_role(other.cell(column)) && digits_in(other.cell(column)) == 0);
            roles.count() > (full.count() / 2).max(1)
        };
        let names_people = row
            .cells
            .iter()
            .enumerate()
            .any(|(column, cell)| heads_people(cell) && !(is_role(cell) && is_among_roles(column)));
        let has_data = row.cells.iter().any(|cell| Kind::of(cell).is_data());
        // A register has dates beside "Name".
        let is_heading = is_sure && names_people && (says_so || !has_data);
        is_heading.then_some((place, understood))
    };
    let found = rows.iter().take(HEADING_ROWS).enumerate().filter_map(score);
    found.min_by_key(|&(place, understood)| std::cmp::Reverse((understood, rows[place].cells.len())))
}

/// The first full row, if it has words where the rows below have numbers, dates or addresses.
pub fn by_contrast(rows: &[Row]) -> Option<usize> {
    let rows = &rows[..rows.len().min(2 * HEADING_ROWS)];
    let width = rows.iter().map(|row| row.cells.len()).max()?;
    let place = rows.iter().take(MAX_TITLE_ROWS + 1).position(|row| row.cells.len() == width)?;
    let below = &rows[place + 1..];
    let stands_out = |(column, cell): (usize, &String)| {
        let kinds: Vec<Kind> = below.iter().map(|row| Kind::of(row.cell(column))).collect();
        let data = kinds.iter().filter(|&&kind| kind.is_data() || kind == Kind::Answer).count();
        let is_detail = width > 1 && Words::of(cell).are_only(&[Sense::Owner, Sense::Card, Sense::Cards]);
        let is_contrast = data > 0 && !kinds.contains(&Kind::Text) && (width > 1 || kinds.contains(&Kind::Address));
        Kind::of(cell) == Kind::Text && (is_detail || is_contrast)
    };
    let cells = &rows[place].cells;
    // "Nora Vale, pending": a heading's cells are written alike.
    let is_uneven =
        [char::is_lowercase, char::is_uppercase].iter().all(|case| cells.iter().any(|cell| cell.starts_with(case)));
    (!is_uneven && !cells.iter().any(|cell| Kind::of(cell).is_data()) && cells.iter().enumerate().any(stands_out))
        .then_some(place)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_heading_is_known_by_the_words_in_it() {
        let cases: [(Meaning, &[&str]); 10] = [
            (
                Meaning::Name(Sureness::Name),
                &["What is your name?", "FirstName", "first_name", "First", "ÖĞRENCİ ADI SOYADI"],
            ),
            (Meaning::Name(Sureness::Person), &["Attendee", "Guest list", "Card holder", "Katılımcılar"]),
            (Meaning::Name(Sureness::SomebodyElse), &["Team name", "Veli adı", "Christopher Guest", "Player 2"]),
            (Meaning::Surname(Sureness::Name), &["Last", "Family name", "Öğrenci Soyadı", "lastname"]),
            (
                Meaning::CardNumber,
                &["Card no.", "Ticket Number", "Card 2", "Card #", "Kart Numaraları", "card numbers"],
            ),
            (Meaning::Card, &["Card", "Bingo card", "Bilet"]),
            (Meaning::Cards, &["Cards", "Kartlar", "Tickets", "Ticket(s)", "Bingo cards £2"]),
            (
                Meaning::Count,
                &["How many cards?", "Number of tickets", "# cards", "Kart sayısı", "Cards bought", "Card (how many)"],
            ),
            (Meaning::AboutCards, &["Raffle ticket", "ID card", "Member card", "Öğrenci Kart No"]),
            (
                Meaning::Other,
                &["Ticket type", "User Email", "Student ID", "Okul No", "Table", "First join", "Guest count"],
            ),
        ];
        for (meaning, headings) in cases {
            headings.iter().for_each(|heading| assert_eq!(Meaning::of(heading), meaning, "{heading}"));
        }
    }
}
