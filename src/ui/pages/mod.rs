//! One page for each route.

mod bingo;
mod check;
mod games;
mod hall;
mod home;
mod phone;
mod print;
mod progress;
mod screen;
mod tombala;

use super::{
    components::widgets::{block, link, para, text},
    shell::Shell,
};
use crate::formats::route::Route;
use crate::text::{names, t};
use yew::prelude::*;

pub fn page(shell: &Shell) -> Html {
    let props = shell.clone();
    match shell.route {
        Route::Hall => html! { <hall::HallPage ..props /> },
        Route::Screen(_) => html! { <screen::ScreenPage ..props /> },
        Route::Print(ref link) => print::print_page(shell, link),
        Route::Home => home::home(),
        Route::Bingo { .. } => html! { <bingo::BingoPage ..props /> },
        Route::Tombala => html! { <tombala::TombalaPage ..props /> },
        Route::Games => html! { <games::GamesPage ..props /> },
        Route::Cards(_) => html! { <phone::PhonePage ..props /> },
        Route::Check(ref link) => check::check_page(link),
        Route::NotFound => block(
            "sheet stack narrow",
            [
                text("h1", "", title(&shell.route)),
                para(t!(NotFoundHint)),
                link("button main", t!(GoHome), &Route::Home),
            ],
        ),
    }
}

pub fn title(route: &Route) -> &'static str {
    match route {
        Route::Games => t!(MyGames),
        Route::Screen(_) => t!(BigScreen),
        Route::Cards(_) => t!(YourCard),
        Route::Print(_) => t!(PrintCards),
        Route::Check(_) => t!(CheckDraw),
        Route::NotFound => t!(NotFound),
        _ => route.kind().map_or("", names::game),
    }
}
