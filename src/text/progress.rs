//! A saved game in one line, for the home page and My games.

use super::{names, race, solo, t, tombala, words};
use crate::games::{
    Game,
    hall::{Bingo, Win},
};
use crate::languages::default_name;
use crate::saves::save_file::{AnyPlay, Label};
use std::collections::HashSet;

const MAX_WINNERS: usize = 3;

pub fn progress(play: &AnyPlay) -> String {
    let calls = |count: usize| t!("so-many-calls", count);
    let finished = || t!("finished").to_owned();
    let mut parts = match play {
        AnyPlay::Solo(play) => {
            let solo = play.game();
            vec![names::card(solo.card()), if solo.is_over() { finished() } else { calls(solo.calls().len()) }]
        }
        AnyPlay::Tombala(play) => {
            let game = play.game();
            let players = names::joined(tombala::seat_names(game.table()), ", ");
            let state = match game.sets().len() {
                0 => t!("not-started").into(),
                _ if game.is_over() => finished(),
                set => t!("set-name", set),
            };
            vec![players, state]
        }
        AnyPlay::Race(play) => {
            let game = play.game();
            vec![race::points(game), if game.ending().is_some() { finished() } else { calls(game.calls().len()) }]
        }
        AnyPlay::Hall(play) => {
            let hall = play.game();
            let crowd = names::crowd(hall.register().people().len(), hall.register().holdings().len());
            let crowd = if hall.is_informal() && hall.register().holdings().is_empty() { String::new() } else { crowd };
            vec![crowd, if hall.is_finished() { finished() } else { calls(hall.calls().len()) }]
        }
    };
    let winners = winners(play);
    parts.extend((!winners.is_empty()).then(|| t!("won-by", names = names::first_of(&winners, MAX_WINNERS))));
    names::joined(parts, " · ")
}

/// Each once, in the order in which they won.
pub fn winners(play: &AnyPlay) -> Vec<String> {
    match play {
        AnyPlay::Solo(play) => {
            let name = |rival: Option<usize>| rival.map_or(t!("you").into(), solo::rival);
            play.game().winners().iter().map(|winner| name(winner.rival)).collect()
        }
        AnyPlay::Tombala(play) if play.game().is_over() => tombala::leaders(play.game()),
        AnyPlay::Tombala(_) => Vec::new(),
        AnyPlay::Race(play) => race::winners(play.game()),
        AnyPlay::Hall(play) => {
            let results = play.game().results();
            let mut seen = HashSet::new();
            let name = |win: &Win| if win.name.is_empty() { names::winner(win) } else { win.name.clone() };
            results
                .iter()
                .flat_map(|game| game.holders())
                .filter(|win| !win.is_nameless())
                .map(name)
                .filter(|name| seen.insert(name.clone()))
                .collect()
        }
    }
}

/// What tells a Hall from the others: its title, or else its first words or its kind of game. Empty for an untitled one
/// from the desk.
pub fn hall_name(hall: &Bingo) -> String {
    match (hall.title(), hall.layout().words()) {
        ("", Some(list)) => words::examples(list),
        ("", None) if hall.occasion().is_some() => names::layout(hall.layout()),
        (title, _) => title.into(),
    }
}

/// What the user has called the game, or else what the app has.
pub fn title(label: &Label) -> String {
    match label.name.as_str() {
        "" => names::game(label.kind).into(),
        name if default_name("default-name-copy", name).is_some() => t!("default-name-copy").into(),
        name => name.into(),
    }
}
