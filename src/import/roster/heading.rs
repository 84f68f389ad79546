//! Finding a table's heading, and what each of its cells says of its column.

use super::cell::{Kind, digits_in};
use crate::games::name;
use crate::import::{
    table::{Row, Split, Table},
    vocabulary::{Sense, Words, says_name},
};
use std::ops::Range;

/// How far down a title may push the heading.
pub const HEADING_ROWS: usize = 20;
/// The same, for a heading of which only one cell is understood.
const MAX_TITLE_ROWS: usize = 3;

#[derive(Clone, Debug, PartialEq)]
pub struct Heading {
    /// Its places among the table's rows. It may have two, as where "First" and "Last" stand under "Name".
    pub places: Range<usize>,
    /// What it says of each column.
    pub row: Row,
    /// The first column that it says is of people.
    names: Option<usize>,
    /// It may be a guest's row.
    pub is_in_doubt: bool,
}

impl Heading {
    pub fn find(table: &Table) -> Option<Self> {
        if matches!(table.split, Split::Run(_) | Split::Addresses | Split::Chat | Split::Contacts) {
            return None;
        }
        let rows = &table.rows;
        let Some((place, understood)) = by_words(rows) else {
            let place = by_series(rows).or_else(|| by_contrast(rows))?;
            return Some(Self { places: place..place + 1, row: rows[place].clone(), names: None, is_in_doubt: false });
        };
        // The two rows fill each other's gaps.
        let is_pair = |upper: &Row, lower: &Row| {
            let names_people = |row: &Row| row.cells.iter().any(|cell| heads_people(cell));
            let fills_a_gap = lower.filled().any(|(column, _)| upper.cell(column).is_empty());
            fills_a_gap
                && [upper, lower].into_iter().all(|row| {
                    row.lone().is_none() && names_people(row) && row.filled().all(|(_, cell)| is_understood(cell))
                })
        };
        let start = (place.saturating_sub(1)..=place)
            .find(|&at| rows.get(at + 1).is_some_and(|lower| is_pair(&rows[at], lower)));
        let places = start.map_or(place..place + 1, |start| start..start + 2);
        let [upper, lower] = [places.start, places.end - 1].map(|place| &rows[place]);
        let cell = |column| if lower.cell(column).is_empty() { upper.cell(column) } else { lower.cell(column) };
        let is_in_doubt = match upper.lone() {
            // "Adi" is Turkish for a name, and a name.
            Some(cell) => cell.eq_ignore_ascii_case("adi"),
            None => {
                understood == 1 && !upper.cells.iter().any(|cell| says_name(cell)) && by_contrast(rows) != Some(place)
            }
        };
        let row = Row::of(upper.line, (0..upper.cells.len().max(lower.cells.len())).map(cell));
        let names = row.cells.iter().position(|cell| heads_people(cell));
        let mut heading = Self { row, places, names, is_in_doubt };
        // A later part of the list may have more columns.
        let width = heading.row.cells.len();
        let wider =
            rows[heading.places.end..].iter().find(|row| row.cells.len() > width && heading.is_repeated_in(row));
        heading.row.cells.extend(wider.iter().flat_map(|row| &row.cells[width..]).cloned());
        Some(heading)
    }

    /// Whether the row heads another part of the list, perhaps with other columns.
    pub fn is_repeated_in(&self, row: &Row) -> bool {
        let is_its_start =
            self.names.is_some_and(|column| row.cells.len() > column.max(1)) && self.row.cells.starts_with(&row.cells);
        let says_name = |cell: &str| is_plainly_name(cell) && heads_people(cell);
        is_its_start || row.cells == self.row.cells || self.names.is_some_and(|column| says_name(row.cell(column)))
    }

    /// Whether its cells differ only in their numbers, as "Table 1" and "Table 2" do.
    pub fn is_series(&self) -> bool {
        series_of(&self.row).is_some()
    }
}

/// The rows under the heading.
pub fn body<'a>(table: &'a Table, heading: Option<&Heading>) -> &'a [Row] {
    &table.rows[heading.map_or(0, |heading| heading.places.end)..]
}

/// Whether each of its cells is of a kind that the first rows have there, and it is as full as most of them.
pub fn is_like_body(row: &Row, body: &[Row]) -> bool {
    let first = &body[..body.len().min(HEADING_ROWS)];
    row.filled().all(|(column, cell)| first.iter().any(|other| Kind::of(other.cell(column)) == Kind::of(cell)))
        && first.iter().filter(|other| other.lone().is_some() == row.lone().is_some()).count() * 2 > first.len()
}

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
    /// "Partner", who comes too.
    Companion,
    /// "Age", or anything else that is understood to be no guest.
    Detail,
    Other,
}

impl Meaning {
    pub fn of(heading: &str) -> Self {
        let words = Words::of(without_remark(heading));
        let is_about_cards = words.has_any(&[Sense::Card, Sense::Cards]);
        if words.has(Sense::Companion)
            && !words.has_any(&[Sense::Detail, Sense::Last, Sense::Surname, Sense::Card, Sense::Cards])
        {
            Self::Companion
        } else if words.has_any(&[Sense::Name, Sense::Surname])
            || words.are_only(&[Sense::First, Sense::Last, Sense::Filler])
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
        } else if words.has_any(&[Sense::Detail, Sense::Owner]) {
            Self::Detail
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
            () if words.has(Sense::Detail) => Self::Detail,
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
fn is_plainly_name(cell: &str) -> bool {
    Words::of(without_remark(cell)).are_known() && says_name(without_remark(cell))
}

/// The row that names a column of people, and how many of its cells are understood. A title can look like a poor
/// heading, so the best one counts.
pub fn by_words(rows: &[Row]) -> Option<(usize, usize)> {
    let others: Vec<&Row> =
        rows.iter().take(2 * HEADING_ROWS).filter(|row| !row.cells.iter().any(|cell| heads_people(cell))).collect();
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
        // "Guest" beside "paid" is a row like the others that have paid.
        let recurs = |(column, cell): (usize, &str)| others.iter().any(|other| other.cell(column) == cell);
        // "Nora, Omar, Guest" is no heading, unless the rows under it are of other kinds.
        let is_lone_word = understood == 1 && row.lone().is_none();
        let heads_rows = || {
            rows.len() > 1
                && (row.filled().next().is_some_and(|(_, first)| heads_people(first))
                    || by_contrast(rows) == Some(place))
        };
        let could_be_guests = || {
            has_data
                || row.filled().any(recurs)
                || (is_lone_word && !row.cells.iter().any(|cell| says_name(cell)) && !heads_rows())
        };
        // A register has dates beside "Name".
        let is_heading = is_sure && names_people && (says_so || !could_be_guests());
        is_heading.then_some((place, understood))
    };
    let found: Vec<(usize, usize)> = rows.iter().take(HEADING_ROWS).enumerate().filter_map(score).collect();
    let &(best, understood) =
        found.iter().min_by_key(|&&(place, understood)| std::cmp::Reverse((understood, rows[place].cells.len())))?;
    // Each part of a list may have a heading, and a later one more columns.
    let is_part_of_best = |&place: &usize| {
        rows[place].lone().is_none_or(is_plainly_name)
            && rows[place].filled().all(|(column, cell)| rows[best].cell(column) == cell)
    };
    Some((found.iter().map(|&(place, _)| place).find(is_part_of_best).unwrap_or(best), understood))
}

/// What the cells share, if they differ only in a number or a letter at their ends.
fn series_of(row: &Row) -> Option<String> {
    let stem = |(_, cell): (usize, &str)| {
        let (stem, mark) = cell.rsplit_once(' ')?;
        (mark.len() == 1 || digits_in(mark) == mark.len()).then(|| name::key(stem))
    };
    let stems: Vec<String> = row.filled().map(stem).collect::<Option<_>>()?;
    (stems.len() > 1 && stems.iter().all(|stem| *stem == stems[0])).then(|| stems[0].clone())
}

/// The first full row, if it is "Table 1", "Table 2" and so on above something else.
fn by_series(rows: &[Row]) -> Option<usize> {
    let place = rows.iter().take(MAX_TITLE_ROWS + 1).position(|row| row.lone().is_none())?;
    series_of(&rows[place]).filter(|_| rows.get(place + 1).is_some_and(|next| series_of(next).is_none())).map(|_| place)
}

/// The first full row, if it has words where the rows below have numbers, dates or addresses.
fn by_contrast(rows: &[Row]) -> Option<usize> {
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
        let cases: [(Meaning, &[&str]); 12] = [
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
            (Meaning::Companion, &["Partner", "Spouse's name", "Plus one"]),
            (Meaning::Detail, &["Ticket type", "User Email", "Okul No", "Table", "First join"]),
            (Meaning::Other, &["Student ID", "Guest count", "Bringing"]),
        ];
        for (meaning, headings) in cases {
            headings.iter().for_each(|heading| assert_eq!(Meaning::of(heading), meaning, "{heading}"));
        }
    }
}
