//! Word lists in links: whole for a colleague, and without its clues for a guest.

use super::link::{BadLink, Query, escaped};
use crate::games::name;
use crate::import::word_list::{self, Reading};
use crate::rules::{Card, CardNumber, Layout, Shape, Word, WordList};
use std::fmt;

/// All that the page for word cards has been told.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct WordsLink {
    /// The list as it was typed, so that a link keeps its faults for mending.
    pub text: String,
    pub title: String,
    /// `None` chooses the grid that suits the list.
    pub grid: Option<u8>,
    pub free: Option<String>,
    pub is_spoken_only: bool,
    pub language: String,
    /// It changes the list of the present Hall, rather than making a new one.
    pub is_edit: bool,
}

impl WordsLink {
    pub fn of(list: &WordList, title: &str) -> Self {
        Self {
            text: word_list::write(&list.items),
            title: title.into(),
            grid: Some(list.grid),
            free: list.free.clone(),
            is_spoken_only: list.is_spoken_only,
            language: list.language.clone(),
            is_edit: false,
        }
    }

    pub fn parse(query: &Query<'_>) -> Self {
        let [text, title, language] = ["list", "title", "language"].map(|name| query.get(name).unwrap_or_default());
        Self {
            text,
            title,
            grid: query.get("grid").and_then(|grid| grid.parse().ok()).filter(|grid| WordList::GRIDS.contains(grid)),
            free: query.get("free"),
            is_spoken_only: query.get("spoken").is_some_and(|on| on == "1"),
            language: Some(language).filter(|tag| WordList::is_tag(tag)).unwrap_or_default(),
            is_edit: query.get("edit").is_some_and(|on| on == "1"),
        }
    }

    pub fn list(&self, reading: &Reading) -> WordList {
        let grid = self.grid.unwrap_or(WordList::grid_for(reading.items.len()));
        WordList {
            grid,
            free: self.free.as_deref().filter(|_| WordList::can_have_free_centre(grid)).map(name::spaced),
            items: reading.items.clone(),
            is_spoken_only: self.is_spoken_only,
            language: self.language.clone(),
        }
    }
}

impl fmt::Display for WordsLink {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let given = |text: &String| Some(text.clone()).filter(|text| !text.is_empty());
        let flag = |on: bool| on.then(|| "1".to_owned());
        let fields = [
            ("edit", flag(self.is_edit)),
            ("title", given(&self.title)),
            ("grid", self.grid.map(|grid| grid.to_string())),
            ("free", self.free.clone()),
            ("spoken", flag(self.is_spoken_only)),
            ("language", given(&self.language)),
            ("list", given(&self.text)),
        ];
        let mut separator = '?';
        for (name, value) in fields.iter().filter_map(|(name, value)| Some((name, value.as_ref()?))) {
            write!(f, "{separator}{name}={}", escaped(value))?;
            separator = '&';
        }
        Ok(())
    }
}

/// The parameters that let a phone show these cards. They have only the answers that are on them, in the order in
/// which those first come.
pub fn for_guest(list: &WordList, layout: &Layout, cards: &[CardNumber]) -> String {
    let answers: Vec<&str> =
        places_on(layout, cards).into_iter().map(|place| list.items[place].answer.as_str()).collect();
    format!("grid={}&of={}{}", list.grid, list.items.len(), free_and_answers(list, &answers))
}

/// The parameters that let a phone show any card.
pub fn for_everyone(list: &WordList) -> String {
    let answers: Vec<&str> = list.items.iter().map(|item| item.answer.as_str()).collect();
    format!("grid={}{}", list.grid, free_and_answers(list, &answers))
}

fn free_and_answers(list: &WordList, answers: &[&str]) -> String {
    let free = list.free.as_ref().map(|text| format!("&free={}", escaped(text))).unwrap_or_default();
    format!("{free}&list={}", escaped(&answers.join("\n")))
}

pub fn of_everyone(query: &Query<'_>) -> Result<Layout, BadLink> {
    let [grid, text] = ["grid", "list"].map(|name| query.get(name).unwrap_or_default());
    let grid = grid.parse().ok().filter(|grid| WordList::GRIDS.contains(grid)).ok_or(BadLink::Value("grid", grid))?;
    let items = text.split('\n').map(|answer| Word { answer: answer.into(), clues: Vec::new() }).collect();
    let list = WordList { grid, free: query.get("free"), items, ..WordList::default() };
    Some(list).filter(WordList::fills_a_card).and_then(Layout::of_words).ok_or(BadLink::Value("list", text))
}

pub fn of_guest(query: &Query<'_>, cards: &[CardNumber]) -> Result<Layout, BadLink> {
    let bad = |name| BadLink::Value(name, query.get(name).unwrap_or_default());
    let number = |name| query.get(name).and_then(|value| value.parse::<u8>().ok()).ok_or_else(|| bad(name));
    // No answer can be mistaken for one of these, since none has a tab.
    let unknown = |place| Word { answer: format!("\t{place}"), clues: Vec::new() };
    let items = (0..number("of")?).map(unknown).collect();
    let mut list = WordList { grid: number("grid")?, free: query.get("free"), items, ..WordList::default() };
    let blank = Layout::of_words(list.clone()).ok_or_else(|| bad("grid"))?;
    let places = places_on(&blank, cards);
    let text = query.get("list").unwrap_or_default();
    if !list.fills_a_card() || text.split('\n').count() != places.len() {
        return Err(bad("list"));
    }
    for (place, answer) in places.into_iter().zip(text.split('\n')) {
        list.items[place].answer = answer.into();
    }
    Layout::of_words(list).ok_or_else(|| bad("list"))
}

fn places_on(layout: &Layout, cards: &[CardNumber]) -> Vec<usize> {
    let mut places = Vec::new();
    for ball in cards.iter().flat_map(|&card| Card::new(layout, card).balls(Shape::whole(layout))) {
        let place = usize::from(ball.get()) - 1;
        if !places.contains(&place) {
            places.push(place);
        }
    }
    places
}
