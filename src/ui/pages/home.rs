//! The three games, and any game to resume.

use super::progress::{is_under_way, progress};
use crate::browser::saves;
use crate::formats::route::Route;
use crate::games::Kind;
use crate::rules::{Ball, Card, CardNumber, Layout, Shape};
use crate::text::{names, t};
use crate::ui::{
    components::{
        ball::latest,
        offline::offline_hint,
        widgets::{block, element, hint, list, para, text},
    },
    session::want_afresh,
};
use yew::prelude::*;

pub fn home() -> Html {
    block("home", [text("h1", "", t!(HomeHeading)), offline_hint(), list("div", "tiles", Kind::ALL.map(tile).into())])
}

fn tile(kind: Kind) -> Html {
    let (layout, about, start) = match kind {
        Kind::Bingo => (Layout::Balls75, t!(AboutBingo), t!(PlayBingo)),
        Kind::Tombala => (Layout::Balls90, t!(AboutTombala), t!(PlayTombala)),
        Kind::Hall => (Layout::Balls75, t!(AboutHall), t!(OpenHall)),
    };
    let balls: Vec<Ball> = CardNumber::new(42 + kind as u32)
        .map(|number| Card::new(layout, number).balls(Shape::drawn("X.X.X")))
        .unwrap_or_default();
    let art = list("div", "art felt", balls.iter().map(|&ball| latest(layout, &[ball])).collect());
    let saved = saves::current(kind).and_then(|game| saves::open(&game.text).ok()).map(|(_, play)| play);
    let (label, state) = match saved.as_ref().filter(|play| is_under_way(play)) {
        Some(play) => (t!(ResumeGame, names::game(kind)), progress(play)),
        None => (start.into(), String::new()),
    };
    let is_played_out = saved.is_some_and(|play| !is_under_way(&play) && play.is_finished());
    let onclick = is_played_out.then(|| Callback::from(move |_| want_afresh(kind)));
    element(
        "section",
        "sheet tile",
        [
            html! { <div aria-hidden="true">{art}</div> },
            text("h2", "", names::game(kind)),
            para(about),
            hint(&state),
            html! { <a class="button main" href={Route::of(kind).to_string()} {onclick}>{label}</a> },
        ],
    )
}
