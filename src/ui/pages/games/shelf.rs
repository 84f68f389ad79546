//! The saved games in words, and the search through them.

use crate::browser::{
    clock::TimeSlice,
    intl,
    saves::{Library, Listed, Text},
};
use crate::games::name;
use crate::import::word_list::written;
use crate::languages::Language;
use crate::saves::save_file::{AnyPlay, Label};
use crate::text::{
    self, inputs, names,
    progress::{self, progress, winners},
    t,
};
use std::{
    cell::{Cell, RefCell},
    collections::HashMap,
    rc::Rc,
};
use yew::{platform::spawn_local, prelude::*};

/// A saved game in words.
#[derive(PartialEq)]
pub struct Summary {
    pub title: String,
    pub about: String,
    /// `None` if the game cannot be opened.
    pub label: Option<Label>,
    search_key: String,
}

/// Opening a save is the slow part of a search, so each is opened once.
#[derive(Default)]
pub struct Summaries(RefCell<HashMap<String, Known>>);

/// A summary, with the text and the language that it was made from.
type Known = (Text, Language, Rc<Summary>);

impl Summaries {
    pub fn of(&self, game: &Listed) -> Rc<Summary> {
        let mut known = self.0.borrow_mut();
        match known.get(&game.key) {
            Some((text, language, summary)) if *language == text::language() && *text == game.text => summary.clone(),
            _ => {
                let summary = Rc::new(summarise(game));
                known.insert(game.key.clone(), (game.text.clone(), text::language(), summary.clone()));
                summary
            }
        }
    }
}

fn summarise(game: &Listed) -> Summary {
    let (label, play) = match crate::saves::open(&game.text) {
        Ok(opened) => opened,
        Err(bad) => {
            let title = t!("unreadable").to_owned();
            let about = t!("kept-as-it-is", cause = inputs::save(&bad));
            return Summary { search_key: name::search_key(&format!("{title} {about}")), title, about, label: None };
        }
    };
    let time = |in_full| intl::format_time(label.saved as f64, text::language().code(), in_full);
    let kind = names::game(label.kind);
    let state = format!("{} · {}", progress(&play), time(false));
    let hall = if let AnyPlay::Hall(play) = &play { Some(play.game()) } else { None };
    // A Hall that has not been named here goes by its own title, which is otherwise the first thing said of it.
    let own_title = hall.map(|hall| hall.title()).filter(|title| label.name.is_empty() && !title.is_empty());
    let state = own_title.and_then(|title| state.strip_prefix(&format!("{title} · "))).unwrap_or(&state);
    let title = own_title.map_or_else(|| progress::title(&label), String::from);
    let about = if title == kind { state.into() } else { format!("{kind} · {state}") };
    let items = hall.and_then(|hall| hall.layout().words()).map(|list| written::write(&list.items)).unwrap_or_default();
    let search_key = name::search_key(&format!("{title} {about} {} {} {items}", time(true), winners(&play).join(" ")));
    Summary { title, about, label: Some(label), search_key }
}

/// The games that have every word of the search, or `None` while the first answer to it is being worked out.
#[hook]
pub fn use_search(library: Option<Rc<Library>>, search: &str, summaries: Rc<Summaries>) -> Option<Rc<Vec<Listed>>> {
    let found = use_state(|| None::<(String, Rc<Vec<Listed>>)>);
    let search = name::search_key(search);
    let set = found.setter();
    use_effect_with((library, search.clone(), text::language()), move |(library, search, _)| {
        let is_wanted = Rc::new(Cell::new(true));
        let (library, search, is_still_wanted) = (library.clone(), search.clone(), is_wanted.clone());
        spawn_local(async move {
            let Some(library) = library else { return };
            let mut slice = TimeSlice::new();
            let mut games = Vec::new();
            for game in &library.games {
                if search.split_whitespace().all(|word| summaries.of(game).search_key.contains(word)) {
                    games.push(game.clone());
                }
                slice.yield_now().await;
                if !is_still_wanted.get() {
                    return;
                }
            }
            set.set(Some((search, Rc::new(games))));
        });
        move || is_wanted.set(false)
    });
    found.as_ref().filter(|(answered, _)| *answered == search).map(|(_, games)| games.clone())
}
