//! Words for a list of words: how a call is put, and what is wrong with a list.

use super::{inputs, names, reading::quoted, t};
use crate::games::hall::Wording;
use crate::import::{
    reading::Remark,
    word_list::{Reading, pictures::Combined},
};
use crate::rules::{Ball, BallSet, Layout, Word, WordList};

const MAX_NAMED: usize = 3;

/// A call as the audience may see it now.
#[derive(Clone, PartialEq)]
pub struct ShownCall {
    /// The item, its clue, or that it is only heard.
    pub lead: String,
    /// The answer to that clue, once it is shown.
    pub answer: Option<String>,
    /// Its item, once the answer is shown.
    pub ball: Option<Ball>,
}

impl ShownCall {
    pub fn of(layout: &Layout, calls: &[Ball], hidden: BallSet, index: usize) -> Option<Self> {
        let ball = *calls.get(index)?;
        let list = layout.words();
        let answer = (!hidden.contains(ball)).then(|| layout.call_of(ball));
        let is_unseen = answer.is_none() && list.is_some_and(|list| list.is_spoken_only);
        Some(match list.and_then(|list| list.clue(ball, index)).filter(|_| !is_unseen) {
            Some(clue) => Self { lead: clue.into(), ball: answer.as_ref().map(|_| ball), answer },
            None => Self::without_clue(index, answer.as_ref().map(|_| ball), answer),
        })
    }

    fn without_clue(index: usize, ball: Option<Ball>, answer: Option<String>) -> Self {
        Self { lead: answer.unwrap_or_else(|| t!("listen", call = index + 1)), answer: None, ball }
    }

    pub fn all(layout: &Layout, calls: &[Ball], hidden: BallSet) -> Vec<Self> {
        (0..calls.len()).filter_map(|index| Self::of(layout, calls, hidden, index)).collect()
    }

    /// For the wall and phones, which are sent how each call of word bingo is put, and only the `calls` that are shown.
    pub fn all_shown(layout: &Layout, calls: &[Ball], words: &[Wording]) -> Vec<Self> {
        let given = |text: &String| Some(text.clone()).filter(|text| !text.is_empty());
        let mut shown = calls.iter().copied();
        let told = |(index, Wording { clue, answer }): (usize, &Wording)| {
            let ball = given(answer).and_then(|_| shown.next());
            match given(clue) {
                Some(lead) => Self { lead, answer: given(answer), ball },
                None => Self::without_clue(index, ball, given(answer)),
            }
        };
        match layout.words() {
            Some(_) => words.iter().enumerate().map(told).collect(),
            None => Self::all(layout, calls, BallSet::default()),
        }
    }

    pub fn latest(layout: &Layout, calls: &[Ball], hidden: BallSet) -> Option<Self> {
        Self::of(layout, calls, hidden, calls.len().checked_sub(1)?)
    }

    /// `7 × 8 = 56`
    pub fn line(self) -> String {
        names::joined([self.lead].into_iter().chain(self.answer), " = ")
    }
}

/// The checker of sealed draws knows a word only by its place in the list.
pub fn with_places(layout: &Layout, calls: &[Ball]) -> String {
    let placed = |&ball: &Ball| match layout.words() {
        Some(_) => format!("{} (#{ball})", layout.call_of(ball)),
        None => layout.call_of(ball),
    };
    names::joined(calls.iter().map(placed), layout.pool().separator())
}

/// Why no cards can be made of it, and what to do.
pub fn faults(reading: &Reading, combined: &Combined, list: &WordList, empty_squares: u8) -> Vec<String> {
    if let Some(bad) = &reading.refusal {
        return vec![inputs::cause(bad)];
    }
    let too_long = |remark, most: usize| {
        let texts = reading.remarked(remark).flat_map(|square| square.clues.iter().chain([&square.answer]));
        let texts: Vec<String> = texts.filter(|text| text.chars().count() > most).map(|text| quoted(text)).collect();
        (!texts.is_empty()).then(|| t!("words-too-long", items = names::first_of(&texts, MAX_NAMED), most))
    };
    let count = list.cells().saturating_sub(list.items.len() + usize::from(empty_squares));
    let smaller = WordList::GRIDS.into_iter().rfind(|&grid| usize::from(grid * grid) <= list.items.len());
    let too_few = match smaller {
        Some(grid) => t!("too-few-or-smaller", count, grid),
        None => t!("too-few-words", count),
    };
    let beyond = reading.remarked(Remark::OverLimit).count() + combined.beyond;
    let too_many = match list.items.len() {
        WordList::MAX_ITEMS => t!("too-many-words", count = beyond, most = WordList::MAX_ITEMS),
        _ => t!("too-many-clues", count = beyond, most = WordList::MAX_CLUES),
    };
    let most = WordList::MAX_CHARACTERS;
    let faults = [
        (beyond > 0).then_some(too_many),
        too_long(Remark::AnswerTooLong, most),
        too_long(Remark::ClueTooLong, WordList::MAX_CLUE_CHARACTERS),
        combined.unusable.first().map(|caption| {
            if caption.chars().count() > most {
                t!("words-too-long", items = quoted(caption), most)
            } else {
                t!("caption-repeated", caption = quoted(caption))
            }
        }),
        (count > 0).then_some(too_few),
        list.free.as_ref().filter(|text| text.chars().count() > most).map(|_| t!("centre-too-long", most)),
    ];
    faults.into_iter().flatten().collect()
}

/// "18 squares, each with a clue. 2 rows are left out."
pub fn tally(reading: &Reading, items: &[Word]) -> String {
    let count = items.len();
    let has_clues = count > 1 && items.iter().all(|word| !word.clues.is_empty());
    let squares = if has_clues { t!("squares-with-clues", count) } else { t!("so-many-squares", count) };
    let left_out = reading.entries.iter().filter(|entry| entry.is_left_out()).count();
    names::joined([squares].into_iter().chain((left_out > 0).then(|| t!("rows-left-out", count = left_out))), " ")
}

/// Its first few items.
pub fn examples(list: &WordList) -> String {
    const EXAMPLES: usize = 6;
    let named: Vec<String> =
        list.items.iter().filter(|word| !word.is_unnamed).take(EXAMPLES).map(|word| word.answer.clone()).collect();
    if named.is_empty() && list.lacks_captions() {
        return t!("so-many-pictures", count = list.items.len());
    }
    let more = (list.items.len() > named.len()).then(|| "…".into());
    names::joined(named.into_iter().chain(more), ", ")
}
