//! The titles and the heading above a word list.

use crate::import::{
    table::{Row, Separator, Split, Table},
    vocabulary::{Sense, Words},
};
use crate::languages::typed_words;

/// How far down titles may push the list.
const MAX_TITLES: usize = 10;
/// A row is compared with so many under it.
const SAMPLE: usize = 100;
const SHORT: usize = 3;

#[derive(Debug, Default)]
pub struct Top {
    /// How many rows are titles.
    pub titles: usize,
    /// Whether the row after them is a heading.
    pub has_heading: bool,
    /// The places of the rows to ask about, whichever way they are read.
    pub in_doubt: Vec<usize>,
}

/// How surely a row is no item, the least sure first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Odds {
    No,
    /// It is kept, and asked about.
    Possible,
    /// It is left out, and asked about.
    Likely,
    Sure,
}

impl Top {
    pub fn heading<'a>(&self, rows: &'a [Row]) -> Option<&'a Row> {
        rows.get(self.titles).filter(|_| self.has_heading)
    }

    pub fn body<'a>(&self, rows: &'a [Row]) -> &'a [Row] {
        &rows[self.titles + usize::from(self.has_heading)..]
    }
}

pub fn find(table: &Table) -> Top {
    let rows = &table.rows[..];
    // Nobody types a heading as `a = b`, unless its words say so.
    let is_typed = matches!(table.split, Split::Columns(Separator::Equals) | Split::Run(_));
    let under = |place: usize| &rows[place + 1..rows.len().min(place + 1 + SAMPLE)];
    let places = 0..rows.len().saturating_sub(2).min(MAX_TITLES);
    let heads_all = |&place: &usize| {
        let width = rows[place].filled().count();
        let is_above = |(at, row): (usize, &Row)| row.filled().count() < width || title(row, under(at)) > Odds::No;
        heading(&rows[place], under(place)) == Odds::Sure && rows[..place].iter().enumerate().all(is_above)
    };
    if let Some(titles) = places.clone().find(heads_all) {
        return Top { titles, has_heading: true, in_doubt: Vec::new() };
    }
    let mut top = Top::default();
    for place in places {
        let [as_title, as_heading] = [title, heading].map(|odds| odds(&rows[place], under(place)));
        let as_heading = if is_typed && rows[place].lone().is_none() { Odds::No } else { as_heading };
        let odds = as_title.max(as_heading);
        top.in_doubt.extend(matches!(odds, Odds::Possible | Odds::Likely).then_some(place));
        top.has_heading = as_heading >= Odds::Likely && (as_heading >= as_title || rows[place].lone().is_none());
        if top.has_heading || odds < Odds::Likely {
            break;
        }
        top.titles += 1;
    }
    top
}

/// Whether at most one in ten passes the test.
fn is_rare<T>(among: impl IntoIterator<Item = T>, test: impl Fn(T) -> bool) -> bool {
    let passes: Vec<bool> = among.into_iter().map(test).collect();
    passes.iter().filter(|&&passed| passed).count() * 10 <= passes.len()
}

fn is_capitalised(text: &str) -> bool {
    text.starts_with(char::is_uppercase)
}

fn is_in_capitals(text: &str) -> bool {
    text.matches(char::is_uppercase).count() > 2 && !text.contains(char::is_lowercase)
}

fn is_worded(text: &str) -> bool {
    text.matches(char::is_alphabetic).count() > 2 && !text.contains(char::is_numeric)
}

fn has_several_words(text: &str) -> bool {
    text.contains(' ')
}

/// Whether it is written in a way that hardly any of the others is.
fn stands_out(text: &str, others: &[&str]) -> bool {
    let is_alone_in = |way: fn(&str) -> bool| way(text) && is_rare(others, |other| way(other));
    others.len() > 1 && [is_capitalised, is_in_capitals, is_worded].into_iter().any(is_alone_in)
}

/// "Spring bingo", or "Week 3".
pub fn says_title(text: &str) -> bool {
    let words = Words::of_word_list(text);
    let has_digits = text.contains(char::is_numeric);
    (words.has(Sense::Title) && (words.count() > 1 || has_digits)) || (words.has(Sense::Unit) && has_digits)
}

/// "Birds:"
pub fn is_lead_in(text: &str) -> bool {
    text.strip_suffix(':').is_some_and(|rest| rest.contains(char::is_alphanumeric))
}

fn has_only_gap(under: &[Row]) -> bool {
    under[0].follows_gap && is_rare(&under[1..], |row| row.follows_gap)
}

fn title(row: &Row, under: &[Row]) -> Odds {
    let text = row.text();
    let texts: Vec<String> = under.iter().map(Row::text).collect();
    let others: Vec<&str> = texts.iter().map(String::as_str).collect();
    let says_so = says_title(&text) && is_rare(&others[1..], |other| says_title(other));
    let has_gap = has_only_gap(under);
    let Some(text) = row.lone() else {
        return if row.is_unmarked && says_so {
            Odds::Sure
        } else if says_so || row.cell(0).ends_with(':') && is_rare(under, |row| row.cell(0).ends_with(':')) {
            Odds::Likely
        } else {
            Odds::No
        };
    };
    let table = under.iter().skip_while(|row| row.lone().is_some());
    let is_above_table = table.clone().count() * 2 > under.len() && is_rare(table, |row| row.lone().is_some());
    let stands_out =
        stands_out(text, &others) && text.starts_with(char::is_alphanumeric) && !text.contains([',', '!', '?']);
    let is_longer =
        is_capitalised(text) && has_several_words(text) && is_rare(&others, |other| has_several_words(other));
    // A phone gives the first word a capital, and London has one. "Animals" names them all.
    let is_plural = !has_several_words(text)
        && typed_words("typed-words-plural").any(|ending| text.to_lowercase().ends_with(ending));
    let is_only_one = !others[1..].iter().any(|other| is_capitalised(other)) && is_plural;
    let is_phrase = text.split_once(' ').is_some_and(|(_, rest)| rest.starts_with(char::is_lowercase));
    let is_in_a_run = under[0].line == row.line;
    match () {
        () if row.is_unmarked => {
            if says_so || has_gap || stands_out || text.ends_with([':', '?', '!', '.']) {
                Odds::Sure
            } else {
                Odds::Likely
            }
        }
        () if is_lead_in(text) && others.iter().filter(|other| other.ends_with(':')).count() * 3 < others.len() => {
            Odds::Sure
        }
        () if is_in_a_run => Odds::No,
        // A greeting above "Here are the words:"
        () if under[0].follows_gap && under[0].lone().is_some_and(is_lead_in) => Odds::Likely,
        () if says_so && (has_gap || stands_out || is_above_table) => Odds::Sure,
        () if is_above_table => {
            if has_gap {
                Odds::Sure
            } else {
                Odds::Likely
            }
        }
        () if says_so && text.split(' ').count() <= SHORT + 1 => Odds::Likely,
        () if stands_out && (has_gap || is_only_one || !others.iter().any(|other| is_worded(other)) || is_phrase) => {
            Odds::Likely
        }
        () if is_longer && has_gap => Odds::Likely,
        () if says_so || stands_out || has_gap || (is_longer && others.len() > 8) => Odds::Possible,
        () => Odds::No,
    }
}

/// The senses of a cell that is made of the words of headings: "Answer 2", "English word", "No."
pub fn label(cell: &str) -> Option<Words> {
    use Sense::{Clue, Detail, Item, Language, Number, Right, Solution, Topic};
    let before_remark = cell.split('(').next().filter(|before| !before.is_empty()).unwrap_or(cell);
    let words = Words::of_word_list(if cell == "#" { "no" } else { before_remark });
    (words.are_known() && words.has_any(&[Clue, Detail, Item, Language, Number, Right, Solution, Topic]))
        .then_some(words)
}

/// "Word 1" is no heading above "Word 2", though "Word" is.
fn is_like_label(cell: &str, other: &str) -> bool {
    label(cell).is_some()
        && label(other).is_some()
        && cell.contains(char::is_numeric) == other.contains(char::is_numeric)
}

fn heading(row: &Row, under: &[Row]) -> Odds {
    match row.lone() {
        Some(cell) if under[0].line != row.line && is_rare(under, |row| row.lone().is_none()) => {
            lone_heading(cell, under)
        }
        Some(_) => Odds::No,
        None => wide_heading(row, under),
    }
}

fn lone_heading(cell: &str, under: &[Row]) -> Odds {
    let others: Vec<&str> = under.iter().filter_map(Row::lone).collect();
    let is_only_label = is_rare(&others, |other| is_like_label(cell, other));
    let Some(words) = label(cell)
        .filter(|_| is_only_label && cell.starts_with(char::is_alphabetic) && !is_lead_in(cell) && !says_title(cell))
    else {
        return Odds::No;
    };
    let names_items =
        words.has(Sense::Item) || (words.has_any(&[Sense::Clue, Sense::Solution]) && is_capitalised(cell));
    match () {
        () if stands_out(cell, &others) => {
            if names_items {
                Odds::Sure
            } else {
                Odds::Likely
            }
        }
        () if names_items && has_only_gap(under) => Odds::Sure,
        () if names_items => Odds::Likely,
        () if words.has_any(&[Sense::Clue, Sense::Solution]) => Odds::Possible,
        () => Odds::No,
    }
}

fn wide_heading(row: &Row, under: &[Row]) -> Odds {
    let cells: Vec<(usize, &str)> = row.filled().collect();
    let column =
        |index| under.iter().map(move |row| row.cell(index)).filter(|cell| !cell.is_empty()).collect::<Vec<_>>();
    let labels: Vec<Words> = cells.iter().filter_map(|(_, cell)| label(cell)).collect();
    let are_capitalised = cells.iter().all(|(_, cell)| !cell.starts_with(char::is_lowercase));
    let is_short = |cell: &str| cell.split_whitespace().count() <= SHORT;
    let differs = |&(index, cell): &(usize, &str)| {
        let below = column(index);
        let is_shorter = !has_several_words(cell) && below.len() > 2 && is_rare(&below, |other| is_short(other));
        stands_out(cell, &below) || is_shorter
    };
    let contrasts = are_capitalised && cells.iter().all(|(_, cell)| is_short(cell)) && cells.iter().any(differs);
    // "word" beside "kelime" is a pair of the list, and so is "English" beside "anglais" above "French".
    let is_translation =
        [Sense::Clue, Sense::Solution, Sense::Item, Sense::Topic, Sense::Detail].iter().any(|&sense| {
            cells.len() == 2
                && labels.len() == 2
                && labels.iter().all(|words| words.are_only(&[sense]))
                && !cells[1].1.contains(char::is_numeric)
        });
    let is_like_next = cells.iter().any(|&(index, cell)| is_like_label(cell, under[0].cell(index)));
    let has_figures = cells.iter().any(|(_, cell)| *cell != "#" && !cell.contains(char::is_alphabetic));
    let names_a_side = labels.iter().any(|words| words.has_any(&[Sense::Clue, Sense::Solution, Sense::Item]));
    match () {
        () if cells.iter().map(|(_, cell)| *cell).collect::<String>().eq_ignore_ascii_case("bingo") => Odds::Sure,
        () if has_figures => Odds::No,
        () if labels.len() == cells.len() && !is_translation && !is_like_next => Odds::Sure,
        () if contrasts && !labels.is_empty() && !is_like_next => Odds::Sure,
        () if is_like_next && !contrasts => Odds::No,
        () if labels.len() > 2 || contrasts => Odds::Likely,
        () if !labels.is_empty()
            && (are_capitalised || names_a_side && column(cells[0].0).iter().all(|cell| is_capitalised(cell))) =>
        {
            Odds::Likely
        }
        () if names_a_side => Odds::Possible,
        () => Odds::No,
    }
}
