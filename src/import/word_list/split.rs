//! How a word list's text is likeliest to be split.

use crate::import::table::{Line, Lines, Separator, Split, is_filled, without_last_separator};
use crate::rules::WordList;
use std::collections::HashSet;

/// The split is chosen from so many lines.
const SAMPLE: usize = 300;
/// So many lines of title may stand above a table.
const MAX_TITLES: usize = 3;
/// Fewer lines are no list of one item each.
const FEWEST_ITEMS: usize = WordList::FEWEST_ITEMS;

/// The likeliest first. If there are others, the user is asked.
pub fn propose(lines: &Lines) -> Vec<Split> {
    let sample = Sample(lines.listed().take(SAMPLE).map(|line| line.text.as_str()).collect());
    let commas = Commas::of(&sample);
    let comma = if commas.typed > commas.saved { Separator::TypedComma } else { Separator::Comma };
    as_alternate(lines)
        .or_else(|| sample.as_marked_run(lines.has_markers))
        .or_else(|| sample.as_run(Separator::Semicolon))
        .or_else(|| sample.as_saved_table())
        .or_else(|| {
            sample.as_run(comma).filter(|_| !commas.are_in_numbers() || sample.0.len() == 1 && commas.in_numbers > 1)
        })
        .or_else(|| sample.as_csv(&commas))
        .or_else(|| sample.as_pairs())
        .or_else(|| sample.as_few_tabs())
        .or_else(|| sample.as_typed_table(comma))
        .or_else(|| sample.as_spaced())
        .unwrap_or_else(|| sample.as_lines(comma, &commas))
}

/// A term with its definition on the next line, as a page of flashcards is copied.
fn as_alternate(lines: &Lines) -> Option<Vec<Split>> {
    let all: Vec<&Line> = lines.content().collect();
    let (pairs, _) = all.get(all.len() % 2..).filter(|rest| rest.len() >= FEWEST_ITEMS)?.as_chunks::<2>();
    let each = |test: fn(&Line, &Line) -> bool| pairs.iter().all(|[one, other]| test(one, other));
    fn words(line: &Line) -> usize {
        line.text.split_whitespace().count()
    }
    fn label(line: &Line) -> Option<&str> {
        line.text.split_once(": ").map(|(label, _)| label)
    }
    let are_labelled = label(pairs[0][1]).is_some_and(|answer| {
        pairs.iter().all(|[one, other]| label(other) == Some(answer) && label(one) != Some(answer))
    });
    let are_counted = (1..).zip(pairs).all(|(number, [one, other])| {
        one.text.trim() == format!("{number}") && other.text.contains(char::is_alphabetic)
    });
    let differ = each(|one, other| words(one) <= 2 && words(other) > words(one) + 1)
        || each(|one, other| one.text.trim_end().ends_with('?') && !other.text.contains('?'));
    let are_set_apart = pairs[1..].iter().all(|[one, other]| one.follows_gap && !other.follows_gap);
    match () {
        () if !each(|one, other| !one.text.contains(['\t', '=']) && !other.text.contains(['\t', '='])) => None,
        () if are_labelled || are_counted || differ => Some(vec![Split::Alternate, Split::Lines]),
        () => are_set_apart
            .then(|| vec![Split::Lines, Split::Alternate])
            .filter(|_| each(|one, _| !one.text.contains([',', ';', ':', '-']))),
    }
}

struct Sample<'a>(Vec<&'a str>);

/// How many commas there are of each kind, less those that end a line.
#[derive(Default)]
struct Commas {
    /// With a space after it.
    typed: usize,
    in_numbers: usize,
    /// As a program writes them.
    saved: usize,
}

impl Commas {
    fn of(sample: &Sample) -> Self {
        let mut commas = Self::default();
        for line in &sample.0 {
            let is_latin = line.contains(',');
            for two in Separator::Comma.pieces(without_last_separator(line)).windows(2) {
                let is_digit = |c: char| c.is_ascii_digit();
                *match () {
                    () if two[1].starts_with(' ') || !is_latin => &mut commas.typed,
                    () if two[0].ends_with(is_digit) && two[1].starts_with(is_digit) => &mut commas.in_numbers,
                    () => &mut commas.saved,
                } += 1;
            }
        }
        commas
    }

    fn are_in_numbers(&self) -> bool {
        self.in_numbers > 0 && self.typed + self.saved == 0
    }
}

impl Sample<'_> {
    /// The lines that the separator splits.
    fn split_by(&self, separator: Separator) -> impl Iterator<Item = Vec<&str>> + Clone {
        let pieces = self.0.iter().map(move |line| separator.pieces(without_last_separator(line)));
        pieces.filter(|pieces| pieces.len() > 1)
    }

    fn count(&self, separator: Separator) -> usize {
        self.split_by(separator).count()
    }

    /// Whether most lines under any title have it.
    fn is_common(&self, separator: Separator) -> bool {
        let has_it = |line: &&&str| separator.is_in(without_last_separator(line));
        let titles = self.0.iter().take(MAX_TITLES).take_while(|line| !has_it(line)).count();
        let count = self.count(separator);
        count > titles.min(2) && count * 4 >= (self.0.len() - titles) * 3
    }

    /// Whether every line ends in an empty cell, or has a full one after it.
    fn has_optional_column(&self, separator: Separator) -> bool {
        self.count(separator) > 0 && self.0.len() > 1 && self.0.iter().all(|line| separator.is_in(line))
    }

    fn words_in_a_piece(&self, separator: Separator) -> f32 {
        let pieces: Vec<&str> = self.split_by(separator).flatten().filter(|piece| is_filled(piece)).collect();
        pieces.iter().map(|piece| piece.split_whitespace().count()).sum::<usize>() as f32 / pieces.len().max(1) as f32
    }

    fn is_typed(&self, separator: Separator) -> bool {
        separator == Separator::TypedComma
            || self.split_by(separator).filter(|pieces| pieces[1].starts_with(' ')).count() * 2 > self.count(separator)
    }

    /// Many items on a line.
    fn as_run(&self, separator: Separator) -> Option<Vec<Split>> {
        let lines = self.count(separator);
        let pieces: usize = self.split_by(separator).map(|pieces| pieces.len()).sum();
        let are_few_lines = self.0.len() < FEWEST_ITEMS;
        let is_typed = self.is_typed(separator);
        let are_short = self.words_in_a_piece(separator) <= 2.0;
        let wrap = self.0.iter().filter(|line| without_last_separator(line) != line.trim()).count() + 1 >= self.0.len();
        // A row of a table may be all that there is so far, and a phrase may have a semicolon.
        let is_alone = self.0.len() == 1
            && (separator != Separator::Semicolon || pieces > 2 || Separator::Comma.count_cells(self.0[0]) < 4);
        let run = Split::Run(separator);
        match () {
            () if lines == 0 => None,
            () if is_alone => Some(vec![run]),
            () if are_few_lines && lines == 1 && pieces > self.0.len() * 2 => Some(vec![run]),
            () if are_few_lines && is_typed && pieces >= FEWEST_ITEMS && pieces >= lines * 3 => Some(vec![run]),
            () if is_typed
                && are_short
                && self.is_common(separator)
                && (pieces >= lines * 4 || wrap && pieces >= lines * 3) =>
            {
                Some(vec![run, Split::Lines, Split::Columns(separator)])
            }
            () => None,
        }
    }

    /// `1. cat 2. dog`, `cat • dog • owl`, or one row of a spreadsheet.
    fn as_marked_run(&self, has_markers: bool) -> Option<Vec<Split>> {
        let is_long_line = |separator: Separator| {
            self.0.len() <= 2 && self.0.last().is_some_and(|line| separator.count_cells(line) > 3)
        };
        let is_one_row =
            self.0.len() == 1 && is_long_line(Separator::Tab) && Separator::Semicolon.count_cells(self.0[0]) < 3;
        let separator = match () {
            () if has_markers && self.is_common(Separator::Numbering) => Separator::Numbering,
            () if is_long_line(Separator::Bullet) => Separator::Bullet,
            () if is_one_row => Separator::Tab,
            () => return None,
        };
        Some([Split::Run(separator)].into_iter().chain((self.0.len() > 2).then_some(Split::Lines)).collect())
    }

    /// As a spreadsheet or a Markdown table has it.
    fn as_saved_table(&self) -> Option<Vec<Split>> {
        let has_cells = |separator: Separator| self.0.iter().filter(|line| separator.count_cells(line) > 1).count();
        let tabs = Split::Columns(Separator::Tab);
        let semicolons = Separator::Semicolon;
        match () {
            () if has_cells(Separator::Tab) * 2 >= self.0.len().max(1) => Some(vec![tabs]),
            // "|x| = 5"
            () if self.is_common(Separator::Bar) && !self.is_common(Separator::Equals) => {
                Some(vec![Split::Columns(Separator::Bar)])
            }
            () if !self.is_typed(semicolons)
                && (self.is_common(semicolons) || self.has_optional_column(semicolons)) =>
            {
                Some(vec![Split::Columns(semicolons)])
            }
            () => None,
        }
    }

    fn as_csv(&self, commas: &Commas) -> Option<Vec<Split>> {
        let comma = Separator::Comma;
        let csv = Split::Columns(comma);
        // Flashcards are exported with no quotes around their own commas.
        if commas.typed > 0
            && self.0.len() > 2
            && self.0.iter().all(|line| Separator::BareComma.count_cells(line) == 2)
            && commas.saved + 1 >= self.0.len()
        {
            return Some(vec![Split::Columns(Separator::BareComma)]);
        }
        if commas.typed > commas.saved + commas.in_numbers
            || !(self.is_common(comma) || self.has_optional_column(comma))
        {
            return None;
        } else if commas.saved > 0 {
            return Some(vec![csv]);
        }
        // "7 × 8,56" is a sum with its answer, and "0,5" is a number.
        let is_sum = |pieces: &Vec<&str>| {
            pieces.len() == 2
                && pieces[0].trim_start_matches(|c: char| !c.is_alphanumeric()).contains(|c: char| !c.is_ascii_digit())
        };
        let are_sums = self.split_by(comma).all(|pieces| is_sum(&pieces)) && !self.is_common(Separator::Equals);
        are_sums.then(|| vec![csv, Split::Lines])
    }

    /// A column of clues that most rows leave empty.
    fn as_few_tabs(&self) -> Option<Vec<Split>> {
        self.0
            .iter()
            .any(|line| Separator::Tab.count_cells(line) > 1)
            .then(|| vec![Split::Columns(Separator::Tab), Split::Lines])
    }

    /// `7 × 8 = 56`, on any number of the lines.
    fn as_pairs(&self) -> Option<Vec<Split>> {
        let clues: Vec<&str> = self.split_by(Separator::Equals).map(|pieces| pieces[0].trim()).collect();
        let pairs = Split::Columns(Separator::Equals);
        // No clue has many answers, so "y = 2x" and "y = 5" are items.
        let are_equations = clues.len() > 3 && HashSet::<&&str>::from_iter(&clues).len() * 2 <= clues.len();
        // Nor do all clues have one answer, as in "2 + _ = 12".
        let answers: HashSet<&str> = self.split_by(Separator::Equals).map(|pieces| pieces[1].trim()).collect();
        let are_equations = are_equations || (clues.len() > 3 && answers.len() == 1);
        let could_be_equations =
            clues.iter().filter(|clue| clue.len() <= 2 && clue.starts_with(char::is_alphabetic)).count() * 2
                > clues.len();
        match () {
            () if clues.is_empty() => None,
            () if are_equations => Some(vec![Split::Lines, pairs]),
            () if could_be_equations || clues.len() * 4 < self.0.len() => Some(vec![pairs, Split::Lines]),
            () => Some(vec![pairs]),
        }
    }

    /// "delta - land at a river's mouth", which may as well be a song with its singer.
    fn as_typed_table(&self, comma: Separator) -> Option<Vec<Split>> {
        let is_arithmetic = |separator| {
            let are_numbers =
                |pieces: Vec<&str>| pieces[0].ends_with(char::is_numeric) && pieces[1].starts_with(char::is_numeric);
            self.split_by(separator).all(are_numbers)
        };
        // Phrases have commas here and there, and a table has one on every line.
        let are_pairs = |separator: Separator| {
            let have_term =
                |side: usize| self.split_by(separator).all(|pieces| pieces[side].split_whitespace().count() <= 2);
            self.count(separator) + 1 >= self.0.len()
                && self.split_by(separator).all(|pieces| pieces.len() == 2)
                && (have_term(0) || have_term(1))
        };
        let suits = |&separator: &Separator| match separator {
            Separator::Dash | Separator::Colon => !is_arithmetic(separator),
            // Some lines have spaces around it, so it is no hyphen inside a word.
            Separator::Hyphen => self.count(Separator::Dash) > 1 && !is_arithmetic(Separator::Dash),
            Separator::Gap => true,
            _ => self.is_typed(separator) && are_pairs(separator),
        };
        let is_uneven = self.count(Separator::Hyphen) > self.count(Separator::Dash) + 1;
        let dash = if is_uneven { Separator::Hyphen } else { Separator::Dash };
        let separators = [dash, Separator::Colon, Separator::Semicolon, comma, Separator::Gap];
        let separator =
            separators.into_iter().filter(|&separator| self.0.len() > 2 && self.is_common(separator)).find(suits)?;
        let run = matches!(separator, Separator::Semicolon | Separator::TypedComma).then_some(Split::Run(separator));
        Some([Split::Columns(separator), Split::Lines].into_iter().chain(run).collect())
    }

    /// Words with only spaces between them.
    fn as_spaced(&self) -> Option<Vec<Split>> {
        let titles = usize::from(self.0.len() > 1 && self.0[0].split_whitespace().count() < FEWEST_ITEMS / 2);
        let counts: Vec<usize> = self.0[titles..].iter().map(|line| line.split_whitespace().count()).collect();
        // The last line holds what is left over.
        let full = &counts[..counts.len().saturating_sub(1).max(1).min(counts.len())];
        let are_long = full.iter().all(|&count| count >= FEWEST_ITEMS);
        let is_grid = counts.len() > 3 && full.iter().all(|&count| count == full[0] && count > 3);
        let has_sentences = self.0[titles..].iter().any(|line| line.contains(['.', ',', '?', '!']));
        (!counts.is_empty() && counts.len() < FEWEST_ITEMS && (are_long || is_grid) && !has_sentences)
            .then(|| vec![Split::Run(Separator::Space), Split::Lines])
    }

    /// With the other splits that enough of the lines speak for.
    fn as_lines(&self, comma: Separator, commas: &Commas) -> Vec<Split> {
        let is_frequent = |separator| self.count(separator) > 2 && self.count(separator) * 3 >= self.0.len();
        let could_be_table = |&separator: &Separator| match separator {
            Separator::Hyphen | Separator::Bracket => {
                self.0.len() > 3
                    && self.is_common(separator)
                    && self.split_by(separator).flatten().all(|piece| piece.contains(char::is_alphabetic))
            }
            Separator::Dash => is_frequent(separator) && !self.is_common(separator),
            Separator::Comma if commas.are_in_numbers() => {
                self.split_by(separator).all(|pieces| !pieces[0].ends_with('0')) && self.is_common(separator)
            }
            _ => is_frequent(separator) && (!self.is_typed(separator) || self.words_in_a_piece(separator) <= 1.5),
        };
        let could_be_run = |&separator: &Separator| {
            self.is_typed(separator)
                && self.words_in_a_piece(separator) <= 1.5
                && (is_frequent(separator) || self.split_by(separator).any(|pieces| pieces.len() > 3))
        };
        let tables = [Separator::Dash, Separator::Hyphen, Separator::Bracket, Separator::Semicolon, comma]
            .into_iter()
            .filter(could_be_table)
            .map(Split::Columns);
        let runs = [Separator::Semicolon, comma].into_iter().filter(could_be_run).map(Split::Run);
        // Too few for a card as they stand, and not written as phrases are.
        let is_words =
            |line: &&str| line.split_whitespace().count() > 3 && line.chars().all(|c| c == ' ' || c.is_lowercase());
        let words: usize = self.0.iter().map(|line| line.split_whitespace().count()).sum();
        let spaces = (self.0.len() < FEWEST_ITEMS && words >= FEWEST_ITEMS && self.0.iter().all(is_words))
            .then_some(Split::Run(Separator::Space));
        [Split::Lines].into_iter().chain(tables).chain(runs).chain(spaces).collect()
    }
}
