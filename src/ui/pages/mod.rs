//! One page for each route.

mod bingo;
mod check;
mod games;
mod hall;
pub mod home;
pub mod join;
pub mod phone;
mod print;
mod race;
mod screen;
mod tombala;
mod words;

use super::contexts::settings::use_language;
use crate::formats::route::Route;
use crate::text::t;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub route: Route,
}

#[component]
pub fn Page(Props { route }: &Props) -> Html {
    match route.clone() {
        Route::Home => html! { <home::HomePage /> },
        Route::Bingo { card, mode } => html! { <bingo::BingoPage {card} {mode} /> },
        Route::Race => html! { <race::RacePage /> },
        Route::Tombala => html! { <tombala::TombalaPage /> },
        Route::Hall(part) => html! { <hall::HallPage {part} /> },
        Route::Words(link) => html! { <words::WordsPage {link} /> },
        Route::Games => html! { <games::GamesPage /> },
        Route::Screen(hall) => html! { <screen::ScreenPage {hall} /> },
        Route::Cards(link) => html! { <phone::PhonePage {link} /> },
        Route::Join(link) => html! { <join::JoinPage {link} /> },
        Route::Print(link) => html! { <print::PrintPage {link} /> },
        Route::Check(link) => html! { <check::CheckPage {link} /> },
        Route::NotFound => html! { <NotFound /> },
    }
}

#[component]
fn NotFound() -> Html {
    use_language();
    html! {
        <div class="sheet stack narrow">
            <h1>{t!("not-found")}</h1>
            <p>{t!("not-found-hint")}</p>
            <a class="button main" href={Route::Home.to_string()}>{t!("go-home")}</a>
        </div>
    }
}
