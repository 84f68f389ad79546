//! The saved games in words, and the search through them.

use crate::browser::{
    clock::TimeSlice,
    intl,
    saves::{Library, Listed, Text},
};
use crate::games::name;
use crate::import::word_list::written;
use crate::languages::Language;
use crate::links::route::{HallRoute, Route};
use crate::saves::{
    day_of_key,
    save_file::{AnyPlay, Label},
};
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
    /// Where it is played.
    pub route: Route,
    pub is_finished: bool,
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
            return Summary {
                search_key: name::search_key(&format!("{title} {about}")),
                title,
                about,
                label: None,
                route: Route::Home,
                is_finished: false,
            };
        }
    };
    let time = |in_full| intl::format_time(label.saved as f64, text::language().code(), in_full);
    let hall = if let AnyPlay::Hall(play) = &play { Some(play.game()) } else { None };
    let (kind, own_name) = kind_and_name(&label, &play);
    // A name that the user has given here comes first.
    let title = if label.name.is_empty() && !own_name.is_empty() { own_name.clone() } else { progress::title(&label) };
    let others = [kind.into(), own_name].into_iter().filter(|part: &String| !title.contains(part));
    let about = names::joined(others.chain([progress(&play), time(false)]), " · ");
    let items = hall.and_then(|hall| hall.layout().words()).map(|list| written::write(&list.items)).unwrap_or_default();
    let search_key = name::search_key(&format!("{title} {about} {} {} {items}", time(true), winners(&play).join(" ")));
    Summary {
        title,
        about,
        route: route_of(&game.key, &label, &play),
        is_finished: play.is_finished(),
        label: Some(label),
        search_key,
    }
}

/// What it is, and what tells it from the others of its kind. That may be empty.
fn kind_and_name(label: &Label, play: &AnyPlay) -> (&'static str, String) {
    let date = |day| intl::format_day(day, text::language().code());
    match play {
        AnyPlay::Hall(play) => match (play.game(), progress::hall_name(play.game())) {
            (hall, name) if let Some(kind) = hall.occasion().map(names::occasion) => {
                let is_nameless = hall.title().is_empty() && hall.layout().has_number_faces();
                (
                    kind,
                    if is_nameless { format!("{kind} · {name} · {}", date(intl::day_of(label.saved))) } else { name },
                )
            }
            (_, name) => (names::game(label.kind), name),
        },
        AnyPlay::Race(play) if let Some(day) = play.game().day() => (t!("race"), t!("race-of-day", date = date(day))),
        _ => (names::game(label.kind), String::new()),
    }
}

fn route_of(key: &str, label: &Label, play: &AnyPlay) -> Route {
    match play {
        AnyPlay::Hall(play) => Route::Hall(HallRoute::of(play.game())),
        AnyPlay::Race(_) if let Some(day) = day_of_key(key) => Route::DailyRace(Some(day)),
        _ => Route::of(label.kind),
    }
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
