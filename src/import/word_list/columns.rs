//! The best guess at which column of a word list is called, and which is on the cards.

use super::top::label;
use crate::import::{
    reading::{Arrangement, Role},
    table::{Row, Separator, Split, Table},
    vocabulary::{Sense, Words},
};
use crate::rules::WordList;
use std::collections::HashSet;

/// Of a definition, in characters.
const SHORTEST_DEFINITION: f32 = 15.0;

pub struct Guess {
    pub roles: Vec<Role>,
    /// If the user is asked: the readings to offer, which may be none.
    pub doubt: Option<Vec<(Arrangement, Vec<Role>)>>,
}

/// What a heading says of its column.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Meaning {
    Nothing,
    /// A language or a subject, which may be either side.
    Either,
    Clue,
    /// "Word", which is on the card unless there is an "Answer" too.
    Item,
    Solution,
    RightSolution,
    Number,
    Detail,
}

impl Meaning {
    fn of(heading: &str) -> Self {
        if heading.ends_with('#') {
            return Self::Number;
        }
        // "Time limit (sec)" is a detail, whatever "limit" is.
        let words = label(heading).unwrap_or_else(|| Words::of_word_list(heading));
        let senses = [
            (Sense::Right, Self::RightSolution),
            (Sense::Detail, Self::Detail),
            (Sense::Number, Self::Number),
            (Sense::Solution, Self::Solution),
            (Sense::Clue, Self::Clue),
            (Sense::Item, Self::Item),
            (Sense::Language, Self::Either),
            (Sense::Topic, Self::Either),
        ];
        senses.into_iter().find(|&(sense, _)| words.has(sense)).map_or(Self::Nothing, |(_, meaning)| meaning)
    }
}

struct Column<'a> {
    index: usize,
    heading: &'a str,
    meaning: Meaning,
    /// Those that hold anything.
    cells: Vec<&'a str>,
}

impl Column<'_> {
    fn distinct(&self) -> usize {
        self.cells.iter().collect::<HashSet<_>>().len()
    }

    fn mean(&self, measure: fn(&str) -> usize) -> f32 {
        self.cells.iter().map(|cell| measure(cell)).sum::<usize>() as f32 / self.cells.len() as f32
    }

    fn length(&self) -> f32 {
        self.mean(|cell| cell.chars().count())
    }

    fn is_of_figures(&self) -> bool {
        self.cells.iter().all(|cell| !cell.contains(char::is_alphabetic) && cell.contains(char::is_numeric))
    }

    /// 1, 2, 3, from any number on.
    fn counts_rows(&self) -> bool {
        let numbers: Option<Vec<u32>> =
            self.cells.iter().map(|cell| cell.trim_matches(['.', '(', ')', '#']).parse().ok()).collect();
        numbers.is_some_and(|numbers| {
            numbers.len() > 2
                && numbers.windows(2).all(|two| two[1] == 1 || two[1].checked_sub(two[0]) == Some(1))
                && self.distinct() > 2
        })
    }

    /// Its numbers can be nothing but the rows'.
    fn is_plainly_numbering(&self) -> bool {
        (self.meaning == Meaning::Number
            && (self.heading.chars().count() < "Number".len() || self.heading.ends_with('#')))
            || self.cells[0].ends_with(['.', ')'])
    }

    /// A bullet, a link, or the same on every row.
    fn is_furniture(&self) -> bool {
        (self.cells.len() > 3 && self.distinct() == 1) || self.cells.iter().all(|cell| cell.contains("://"))
    }

    /// A level or a category, with too few values for a card.
    fn is_grouping(&self) -> bool {
        self.cells.len() >= WordList::FEWEST_ITEMS
            && self.distinct() < WordList::FEWEST_ITEMS
            && self.distinct() * 2 <= self.cells.len()
    }

    fn is_key(&self) -> bool {
        matches!(self.meaning, Meaning::RightSolution | Meaning::Solution)
            && self.cells.iter().all(|cell| place_in_key(cell).is_some())
    }

    fn is_too_long(&self) -> bool {
        self.cells.iter().filter(|cell| cell.chars().count() > WordList::MAX_CHARACTERS).count() * 4 > self.cells.len()
    }
}

/// Which of several answers "2" or "B" means, from 0. Of "1, 3", the first counts.
pub fn place_in_key(cell: &str) -> Option<usize> {
    match cell.split([',', ' ']).next()?.to_ascii_lowercase().as_bytes() {
        [digit @ b'1'..=b'9'] => Some(usize::from(digit - b'1')),
        [letter @ b'a'..=b'f'] => Some(usize::from(letter - b'a')),
        _ => None,
    }
}

/// Columns, by their places in the table.
#[derive(Default)]
struct Choice {
    clues: Vec<usize>,
    answers: Vec<usize>,
    key: Option<usize>,
    is_in_doubt: bool,
}

impl Choice {
    fn of(clues: &[&Column], answers: &[&Column], is_in_doubt: bool) -> Self {
        let places = |columns: &[&Column]| columns.iter().map(|column| column.index).collect();
        Self { clues: places(clues), answers: places(answers), key: None, is_in_doubt }
    }

    fn roles(&self, width: usize) -> Vec<Role> {
        let role = |index| match (
            self.answers.iter().position(|&at| at == index),
            self.clues.iter().position(|&at| at == index),
        ) {
            (Some(0), _) => Role::Answer,
            (Some(_), _) => Role::MoreAnswers,
            (_, Some(0)) => Role::Clue,
            (_, Some(_)) => Role::MoreClues,
            _ if self.key == Some(index) => Role::Key,
            _ => Role::Unused,
        };
        (0..width).map(role).collect()
    }
}

pub fn guess(table: &Table, heading: Option<&Row>, body: &[&Row]) -> Guess {
    let width = table.width();
    if table.split == Split::Written {
        return Guess { roles: [Role::Clue, Role::Answer][2 - width..].into(), doubt: None };
    }
    // A lone cell may be the title of a part.
    let full: Vec<&Row> = body.iter().copied().filter(|row| row.lone().is_none()).collect();
    let rows = if full.is_empty() { body } else { &full };
    let column = |index| {
        let heading = heading.map_or("", |row| row.cell(index));
        let cells = rows.iter().map(|row| row.cell(index)).filter(|cell| !cell.is_empty()).collect();
        Column { index, heading, meaning: Meaning::of(heading), cells }
    };
    let columns: Vec<Column> = (0..width).map(column).filter(|column| !column.cells.is_empty()).collect();
    let columns: Vec<&Column> = columns.iter().collect();
    let choice = choose(&columns, table.split);
    let doubt = choice.is_in_doubt.then(|| arrangements(&columns, &choice, width));
    Guess { roles: choice.roles(width), doubt }
}

fn choose(columns: &[&Column], split: Split) -> Choice {
    // The user has typed each clue and its answer.
    let is_typed = matches!(split, Split::Columns(Separator::Equals) | Split::Run(_));
    let is_numbering = |column: &Column| {
        let is_first = column.index == columns[0].index && matches!(column.meaning, Meaning::Nothing | Meaning::Number);
        column.counts_rows() && (is_first || column.is_plainly_numbering())
    };
    // A numbered list that is set in several columns.
    let (numbers, words): (Vec<&Column>, Vec<&Column>) = columns.iter().partition(|column| column.counts_rows());
    if numbers.len() > 1 && numbers.len() == words.len() && numbers[0].index == columns[0].index {
        return Choice::of(&[], &words, true);
    }
    let is_idle = |column: &&Column| {
        !is_typed && (is_numbering(column) || column.is_furniture() || column.meaning == Meaning::Detail)
    };
    let (idle, usable): (Vec<&Column>, Vec<&Column>) = columns.iter().partition(|column| is_idle(column));
    let (idle, usable) = if usable.is_empty() { (Vec::new(), columns.to_vec()) } else { (idle, usable) };
    let mut choice = by_heading(&usable).unwrap_or_else(|| by_content(&usable, split));
    // Beside a single column, even numbers or a detail may be meant as its clues.
    let is_beyond_doubt =
        |column: &&Column| column.is_furniture() || (column.counts_rows() && column.is_plainly_numbering());
    choice.is_in_doubt |= usable.len() == 1 && !idle.iter().all(is_beyond_doubt);
    choice
}

fn by_heading(columns: &[&Column]) -> Option<Choice> {
    let with = |meanings: &[Meaning]| {
        columns.iter().copied().filter(|column| meanings.contains(&column.meaning)).collect::<Vec<_>>()
    };
    let [clues, items] = [Meaning::Clue, Meaning::Item].map(|meaning| with(&[meaning]));
    let others = with(&[Meaning::Nothing, Meaning::Either, Meaning::Number]);
    if let Some(key) = columns.iter().rfind(|column| column.is_key()).filter(|_| columns.len() > 3 && !clues.is_empty())
    {
        let is_option = |column: &&Column| column.index != key.index && column.meaning != Meaning::Clue;
        let options: Vec<&Column> = columns.iter().copied().filter(is_option).collect();
        return Some(Choice { key: Some(key.index), ..Choice::of(&clues[..1], &options, true) });
    }
    let solutions = Some(with(&[Meaning::RightSolution]))
        .filter(|right| !right.is_empty())
        .unwrap_or_else(|| with(&[Meaning::Solution]));
    let (answers, spare) = match () {
        () if !solutions.is_empty() => (solutions, [items, others].concat()),
        // Counts beside the words are seldom their clues.
        () if !items.is_empty() => (items, others.into_iter().filter(|column| !column.is_of_figures()).collect()),
        () if !clues.is_empty() && !others.is_empty() => (others[..1].to_vec(), Vec::new()),
        () => return None,
    };
    let clues = match spare[..] {
        [column] if clues.is_empty() && !column.is_grouping() => vec![column],
        _ => clues,
    };
    let answers = if clues.is_empty() || clues.len() == answers.len() { &answers[..] } else { &answers[..1] };
    let is_plain = answers.len() == 1 && clues.len() <= 1 && clues.len() + 1 == columns.len();
    Some(Choice::of(&clues, answers, !is_plain))
}

fn by_content(columns: &[&Column], split: Split) -> Choice {
    let [first, second, ..] = *columns else { return Choice::of(&[], columns, false) };
    if columns.len() > 2 {
        if is_grid(columns) {
            return Choice::of(&[], columns, first.cells.len() > 1);
        }
        let telling: Vec<&Column> = columns.iter().copied().filter(|column| !column.is_grouping()).take(2).collect();
        let two = if telling.is_empty() { &columns[..2] } else { &telling };
        return Choice { is_in_doubt: true, ..by_content(two, split) };
    }
    let is_typed = split == Split::Columns(Separator::Equals);
    // After a dash, a longer text explains the word before it. A table's second column is known to be on the card.
    let factor = if matches!(
        split,
        Split::Alternate
            | Split::Columns(
                Separator::Dash | Separator::Hyphen | Separator::Bracket | Separator::Colon | Separator::TypedComma
            )
    ) {
        1.5
    } else {
        2.5
    };
    let explains = second.length() >= (factor * first.length()).max(SHORTEST_DEFINITION)
        && second.mean(|cell| cell.split(' ').count()) >= 3.0;
    match () {
        () if second.is_too_long() && !first.is_too_long() => Choice::of(&[second], &[first], true),
        () if is_typed => Choice::of(&[first], &[second], explains),
        () if second.is_grouping() && !first.is_grouping() => Choice::of(&[], &[first], true),
        () if first.is_grouping() && !second.is_grouping() => Choice::of(&[], &[second], true),
        () if explains => Choice::of(&[second], &[first], true),
        () => Choice::of(&[first], &[second], false),
    }
}

/// Whether the columns are alike, as when a list is set in several to save paper.
fn is_grid(columns: &[&Column]) -> bool {
    let lengths = columns.iter().map(|column| column.length());
    let are_as_long = lengths.clone().fold(0.0, f32::max) <= 2.5 * lengths.fold(f32::MAX, f32::min);
    let is_alike = |column: &&Column| {
        column.meaning == Meaning::Nothing
            && !column.is_grouping()
            && column.is_of_figures() == columns[0].is_of_figures()
    };
    columns[0].cells.len() == 1 || (are_as_long && columns.iter().all(is_alike))
}

/// The readings of a table of a few columns. A wider one is arranged column by column.
fn arrangements(columns: &[&Column], choice: &Choice, width: usize) -> Vec<(Arrangement, Vec<Role>)> {
    let is_used = |column: &&Column| choice.clues.contains(&column.index) || choice.answers.contains(&column.index);
    let used: Vec<&Column> = columns.iter().copied().filter(is_used).collect();
    let is_all = choice.answers.len() == columns.len();
    let &[first, second, ..] = (if used.len() == 2 { &used[..] } else { columns }) else { return Vec::new() };
    if used.len() != 2 && columns.len() > 2 && !is_all {
        return Vec::new();
    }
    let alone = if choice.answers == [second.index] { second } else { first };
    let readings = [
        (Arrangement::Call(first.index), Choice::of(&[first], &[second], false)),
        (Arrangement::Call(second.index), Choice::of(&[second], &[first], false)),
        (Arrangement::Only(alone.index), Choice::of(&[], &[alone], false)),
        (Arrangement::EveryCell, Choice::of(&[], columns, false)),
    ];
    readings.map(|(arrangement, choice)| (arrangement, choice.roles(width))).into()
}
