//! A word list's rows, as the squares that they would make.

use super::{
    columns::place_in_key,
    top::{Top, is_lead_in, says_title},
};
use crate::games::{Limit, name};
use crate::import::{
    reading::{Draft, Entry, EntryId, Remark, Role},
    source::CellPlace,
    table::{Aside, Row, Separator, Split, Table, is_filled},
};
use crate::rules::{Word, WordList};
use std::collections::{HashMap, HashSet};

/// Two letters in other capitals are another thing, as with CO and Co.
const SHORTEST_WORD: usize = 3;
/// So many rows at the end may be a letter's close, or a page's footer.
const MAX_AFTERWORD: usize = 4;
/// In words. More are an instruction.
const LONGEST_TITLE: usize = 6;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Square {
    pub answer: String,
    pub clues: Vec<String>,
    /// Its place among the list's items, if it is the first with its answer.
    pub place: Option<usize>,
}

/// How a row is read unless the user says otherwise.
#[derive(Clone, Copy)]
struct Proposal {
    is_in: bool,
    remark: Option<Remark>,
    is_in_doubt: bool,
}

impl Proposal {
    const PLAIN: Self = Self { is_in: true, remark: None, is_in_doubt: false };
    const ODD: Self = Self { is_in: true, remark: Some(Remark::Unlike), is_in_doubt: true };

    fn out(remark: Remark, is_in_doubt: bool) -> Self {
        Self { is_in: false, remark: Some(remark), is_in_doubt }
    }
}

/// What is known of the table as a whole.
struct Context<'a> {
    table: &'a Table,
    top: &'a Top,
    answers: Vec<usize>,
    clues: Vec<usize>,
    key: Option<usize>,
    /// Hardly any row has only one cell.
    is_of_pairs: bool,
    last_pair: usize,
    are_colons_rare: bool,
    /// Where the few rows start that an empty line sets apart from a whole list above them, or else the end.
    afterword: usize,
}

pub fn of(table: &Table, top: &Top, roles: &[Role], draft: &Draft) -> Vec<Entry<Square>> {
    let context = Context::new(table, top, roles);
    let inexact: HashSet<&CellPlace> = draft.source().inexact.iter().collect();
    let rows = table.rows.iter().enumerate().map(|(place, row)| (row, context.propose(place, row)));
    let asides = table.asides.iter().map(|(aside, row)| (row, Proposal::out(Remark::Aside(*aside), false)));
    let mut entries = Vec::new();
    for (row, proposal) in rows.chain(asides) {
        let is_inexact = |&column: &usize| inexact.contains(&CellPlace { line: row.line, column });
        let warning = context.answers.iter().chain(&context.clues).any(is_inexact).then_some(Remark::Inexact);
        let squares = context.squares(row);
        // A row that is left out is shown once, however many squares it could make.
        let is_put_back = draft.ticks.get(&EntryId::of(row, 0)) == Some(&true);
        let count = if proposal.is_in || is_put_back { squares.len() } else { 1 };
        for (part, item) in squares.into_iter().take(count).enumerate() {
            let id = EntryId::of(row, part);
            let is_in = draft.ticks.get(&id).copied().unwrap_or(proposal.is_in || is_put_back);
            let text = if count > 1 { item.answer.clone() } else { row.text() };
            let remark = warning.filter(|_| is_in).or(proposal.remark.filter(|_| is_in == proposal.is_in));
            entries.push(Entry { id, text, item, is_in, remark, is_in_doubt: proposal.is_in_doubt && part == 0 });
        }
    }
    entries.sort_by_key(|entry| entry.id);
    entries
}

impl<'a> Context<'a> {
    fn new(table: &'a Table, top: &'a Top, roles: &[Role]) -> Self {
        let with = |wanted: &[Role]| Role::columns(roles, wanted);
        let body = top.body(&table.rows);
        let is_typed = matches!(table.split, Split::Columns(Separator::Equals) | Split::Run(_) | Split::Written);
        Self {
            table,
            top,
            answers: with(&[Role::Answer, Role::MoreAnswers]),
            clues: with(&[Role::Clue, Role::MoreClues]),
            key: with(&[Role::Key]).first().copied(),
            is_of_pairs: !is_typed && body.iter().filter(|row| row.lone().is_some()).count() * 4 < body.len(),
            last_pair: table.rows.iter().rposition(|row| row.lone().is_none()).unwrap_or(0),
            afterword: body
                .iter()
                .skip(1)
                .position(|row| row.follows_gap)
                .map(|gap| body.len() - 1 - gap)
                .filter(|&rest| rest <= MAX_AFTERWORD && body.len() - rest >= WordList::FEWEST_ITEMS && top.titles > 0)
                .map_or(table.rows.len(), |rest| table.rows.len() - rest),
            are_colons_rare: body.iter().filter(|row| row.cell(0).ends_with(':')).count() * 3 < body.len(),
        }
    }

    fn propose(&self, place: usize, row: &Row) -> Proposal {
        let is_in_doubt = self.top.in_doubt.contains(&place);
        let rows = &self.table.rows;
        let is_like = |other: &Row| {
            name::key(&other.text().replace(char::is_numeric, ""))
                == name::key(&row.text().replace(char::is_numeric, ""))
        };
        let is_heading = self.top.heading(rows).is_some_and(|heading| heading.cells == row.cells);
        let lacks_answer = self.answers_of(row).is_empty() && self.typed_pair(row).is_none();
        let is_only_number =
            self.clues.iter().all(|&column| row.cell(column).is_empty()) && !row.text().contains(char::is_alphabetic);
        match row.lone() {
            _ if self.table.split == Split::Written => Proposal::PLAIN,
            _ if place < self.top.titles => Proposal::out(Remark::Title, is_in_doubt),
            _ if is_heading => Proposal::out(Remark::Heading, is_in_doubt),
            _ if is_in_doubt => Proposal::ODD,
            _ if lacks_answer && is_only_number => Proposal::out(Remark::Empty, false),
            None if lacks_answer => Proposal::out(Remark::NoAnswer, true),
            None if row.is_unmarked => Proposal::ODD,
            None => Proposal::PLAIN,
            Some(_) if self.typed_pair(row).is_some() => Proposal::PLAIN,
            // The title of a part, such as "Week 2" under "Week 1".
            Some(cell) if is_lead_in(cell) && self.are_colons_rare => Proposal::out(Remark::Title, false),
            Some(cell) if says_title(cell) && rows[..self.top.titles].iter().any(is_like) => {
                Proposal::out(Remark::Title, false)
            }
            Some(cell) if self.is_closing_line(place, cell) => Proposal::out(Remark::Unlike, true),
            Some(_) if row.is_unmarked => self.propose_unmarked(place, row),
            Some(cell) if self.is_of_pairs && lacks_answer && (place < self.last_pair || cell.ends_with('?')) => {
                Proposal::out(Remark::NoAnswer, true)
            }
            Some(_) if self.is_of_pairs && !self.clues.is_empty() && !row.cell(0).is_empty() => Proposal::ODD,
            Some(_) if place >= self.afterword => Proposal::ODD,
            Some(_) => Proposal::PLAIN,
        }
    }

    /// A footer, or a sentence at the end of a list that has none.
    fn is_closing_line(&self, place: usize, cell: &str) -> bool {
        let body = self.top.body(&self.table.rows);
        let is_prose = |text: &str| {
            text.split(' ').count() > 3 || text.contains('©') || text.starts_with("www.") || text.contains("://")
        };
        let is_at_end = place + MAX_AFTERWORD >= self.table.rows.len() && body.len() > WordList::FEWEST_ITEMS;
        let is_set_apart = || {
            place >= self.afterword
                || self.table.rows[place].is_unmarked
                || cell.contains(['©', '.', '!'])
                || cell.contains(char::is_numeric)
        };
        is_at_end
            && is_prose(cell)
            && is_set_apart()
            && !body[..body.len() - MAX_AFTERWORD].iter().any(|row| is_prose(row.cell(0)))
    }

    /// A line with no bullet may head the next few, or be an item that lacks one.
    fn propose_unmarked(&self, place: usize, row: &Row) -> Proposal {
        let heads_a_part = self.table.rows.get(place + 1).is_some_and(|next| !next.is_unmarked)
            && (row.follows_gap || self.top.titles > 0);
        let is_prose = row.text().chars().count() > WordList::MAX_CHARACTERS;
        if heads_a_part || is_prose { Proposal::out(Remark::Title, true) } else { Proposal::ODD }
    }

    /// A tab cannot be typed, so a pair is added under a table as `frog = la grenouille`.
    fn typed_pair(&self, row: &Row) -> Option<Square> {
        let is_table = matches!(self.table.split, Split::Columns(separator) if separator != Separator::Equals);
        let cells = Separator::Equals
            .cells(row.cells.first().filter(|_| is_table && !self.clues.is_empty() && row.cells.len() == 1)?);
        let [clue, answer] = &cells[..] else { return None };
        is_filled(answer).then(|| square_of(answer, [clue.as_str()]))
    }

    /// The places among the answer columns of those that the row puts on cards.
    fn answers_of(&self, row: &Row) -> Vec<usize> {
        let is_right = |place: usize| {
            self.key.is_none_or(|key| {
                place_in_key(row.cell(key)) == Some(place)
                    || row.cell(key) == row.cell(self.answers[place]) && place_in_key(row.cell(key)).is_none()
            })
        };
        (0..self.answers.len()).filter(|&place| is_filled(row.cell(self.answers[place])) && is_right(place)).collect()
    }

    /// At least one. A row with nothing for the card gives what it has, in case it is put back.
    fn squares(&self, row: &Row) -> Vec<Square> {
        if let Some(square) = self.typed_pair(row) {
            return vec![square];
        }
        let square = |place: usize| {
            // Columns side by side each have their own clue. Otherwise the clues are for one answer.
            let clues = match () {
                () if self.key.is_none() && self.clues.len() == self.answers.len() => &self.clues[place..=place],
                () if self.key.is_some() || place == 0 => &self.clues[..],
                () => &[],
            };
            square_of(row.cell(self.answers[place]), clues.iter().map(|&column| row.cell(column)))
        };
        let squares: Vec<Square> = self.answers_of(row).into_iter().map(square).collect();
        let cells = self.clues.iter().map(|&column| row.cell(column)).chain(row.filled().map(|(_, cell)| cell));
        let instead = || square_of(cells.into_iter().find(|cell| is_filled(cell)).unwrap_or_default(), []);
        if squares.is_empty() { vec![instead()] } else { squares }
    }
}

fn square_of<'c>(answer: &str, clues: impl IntoIterator<Item = &'c str>) -> Square {
    Square {
        answer: name::spaced(answer),
        clues: clues.into_iter().map(name::spaced).filter(|clue| !clue.is_empty()).collect(),
        place: None,
    }
}

/// The list's items. Entries that repeat others, or that are over a limit, are marked so.
pub fn gather(entries: &mut [Entry<Square>], draft: &Draft) -> Vec<Word> {
    let mut list = WordList::default();
    let mut spellings: HashMap<String, usize> = HashMap::new();
    let mut beyond: HashSet<String> = HashSet::new();
    for entry in entries.iter_mut().filter(|entry| entry.is_in) {
        let Square { answer, clues, place } = &mut entry.item;
        let known = list.place_of(answer);
        let is_new_to = |word: &Word| clues.iter().any(|clue| !word.clues.contains(clue));
        let other_case = spellings
            .get(&name::key(answer))
            .map(|&place| &list.items[place])
            .filter(|word| known.is_none() && name::matches(&word.answer, answer));
        if let Some(other) = other_case.filter(|_| draft.split != Some(Split::Written)) {
            let is_word = answer.chars().count() >= SHORTEST_WORD;
            entry.is_in = draft.ticks.contains_key(&entry.id) || !is_word || is_new_to(other);
            (entry.remark, entry.is_in_doubt) = (Some(Remark::OtherCase), is_word || other.answer.chars().count() > 1);
        }
        let is_over = |text: &str, limit: Limit| text.chars().count() > limit.max();
        let is_full = (known.is_none() && list.items.len() == WordList::MAX_ITEMS)
            || list.clue_count() + clues.len() > WordList::MAX_CLUES;
        entry.remark = match () {
            () if !entry.is_in => entry.remark,
            () if is_over(answer, Limit::WordLength) => Some(Remark::AnswerTooLong),
            () if clues.iter().any(|clue| is_over(clue, Limit::ClueLength)) => Some(Remark::ClueTooLong),
            () if known.is_some_and(|known| !is_new_to(&list.items[known])) => Some(Remark::Repeat),
            () if is_full && clues.is_empty() && !beyond.insert(answer.clone()) => Some(Remark::Repeat),
            () if is_full => Some(Remark::OverLimit),
            () => entry.remark,
        };
        entry.is_in &= entry.remark != Some(Remark::Repeat);
        if entry.is_in && !entry.remark.is_some_and(Remark::is_fault) {
            *place = known.is_none().then_some(list.items.len());
            spellings.entry(name::key(answer)).or_insert(known.unwrap_or(list.items.len()));
            list.add(answer, None);
            clues.iter().for_each(|clue| _ = list.add(answer, Some(clue)));
        }
    }
    list.items
}

/// The first row, if it is left out and names the list.
pub fn take_title(entries: &mut [Entry<Square>]) -> Option<String> {
    // One that is still in doubt may be a greeting.
    let is_followed = entries.get(1).is_some_and(|next| next.remark == Some(Remark::Title));
    let entry = entries.first_mut().filter(|entry| !(entry.is_in || entry.is_in_doubt && is_followed))?;
    let title = entry.text.trim_matches(['#', '*', ':', ' ']).replace(" · ", ", ");
    let is_title = match entry.remark? {
        Remark::Title => {
            !title.ends_with('.') && !title.contains(['?', '!']) && title.split(' ').count() <= LONGEST_TITLE
        }
        Remark::Aside(Aside::Comment) => says_title(&title) && title.split(' ').count() <= LONGEST_TITLE,
        _ => false,
    };
    let title = name::visible(&title).ok().filter(|_| is_title)?;
    entry.remark = Some(Remark::UsedAsTitle);
    Some(title)
}
