//! A saved game in one line, for the home page and My games.

use crate::formats::save::AnyPlay;
use crate::games::{Game, hall::Win};
use crate::text::{names, t};
use std::collections::HashSet;

const MOST_WINNERS: usize = 3;

pub fn progress(play: &AnyPlay) -> String {
    let calls = |count: usize| t!(SoManyCalls, count);
    let finished = || t!(Finished).to_owned();
    let mut parts = match play {
        AnyPlay::Bingo(play) => {
            let solo = play.game();
            vec![names::card(solo.card()), if solo.is_over() { finished() } else { calls(solo.calls().len()) }]
        }
        AnyPlay::Tombala(play) => {
            let game = play.game();
            let players = names::joined(game.table().seats.iter().map(|seat| seat.name.clone()), ", ");
            let state = match game.sets().len() {
                0 => t!(NotStarted).into(),
                _ if game.is_over() => finished(),
                set => t!(SetName, set),
            };
            vec![players, state]
        }
        AnyPlay::Hall(play) => {
            let hall = play.game();
            let crowd = names::crowd(hall.room().people().len(), hall.room().holdings().len());
            vec![hall.title().into(), crowd, if hall.is_finished() { finished() } else { calls(hall.calls().len()) }]
        }
    };
    let winners = winners(play);
    parts.extend((!winners.is_empty()).then(|| t!(WonBy, names::first_of(&winners, MOST_WINNERS))));
    names::joined(parts.into_iter(), " · ")
}

/// Each once, in the order in which they won.
pub fn winners(play: &AnyPlay) -> Vec<String> {
    match play {
        AnyPlay::Bingo(play) => {
            let name = |rival: Option<usize>| rival.map_or(t!(You).into(), |rival| t!(ComputerName, rival + 1));
            play.game().winners().iter().map(|winner| name(winner.rival)).collect()
        }
        AnyPlay::Tombala(play) if play.game().is_over() => play.game().names_of(&play.game().leaders()),
        AnyPlay::Tombala(_) => Vec::new(),
        AnyPlay::Hall(play) => {
            let (results, mut seen) = (play.game().results(), HashSet::new());
            let name = |win: &Win| if win.name.is_empty() { names::winner(win) } else { win.name.clone() };
            results.iter().flat_map(|game| game.holders()).map(name).filter(|name| seen.insert(name.clone())).collect()
        }
    }
}

/// Whether there is something to come back to.
pub fn is_under_way(play: &AnyPlay) -> bool {
    match play {
        AnyPlay::Bingo(play) => !play.game().calls().is_empty() && !play.game().is_over(),
        AnyPlay::Tombala(play) => play.game().set().is_some() && !play.game().is_over(),
        AnyPlay::Hall(play) => play.history().can_undo() || !play.game().room().holdings().is_empty(),
    }
}
