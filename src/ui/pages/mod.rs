//! One page for each route.

mod bingo;
mod check;
mod games;
mod hall;
pub mod home;
mod join;
mod phone;
mod print;
mod race;
mod screen;
mod tombala;
mod words;

use super::contexts::settings::use_language;
use crate::links::{invitation::Invitation, route::Route};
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
        Route::Cards(_) | Route::Join(_) => {
            guest_page(route.clone()).or_else(|| live_page(route.clone())).unwrap_or_default()
        }
        Route::Print(link) => html! { <print::PrintPage {link} /> },
        Route::Check(link) => html! { <check::CheckPage {link} /> },
        Route::NotFound => html! { <NotFound /> },
    }
}

/// What a phone can show with no server.
pub fn guest_page(route: Route) -> Option<Html> {
    let key = route.to_string();
    Some(match route {
        Route::Cards(Ok(link)) => html! { <phone::Cards {key} {link} /> },
        Route::Join(Ok(Invitation::Open(invitation))) => html! { <join::Open {key} {invitation} /> },
        Route::Cards(Err(bad)) | Route::Join(Err(bad)) => html! { <phone::BrokenLink {bad} /> },
        _ => return None,
    })
}

pub fn live_page(route: Route) -> Option<Html> {
    let key = route.to_string();
    match route {
        Route::Join(Ok(Invitation::Live(invitation))) => Some(html! { <join::LiveRoom {key} {invitation} /> }),
        Route::Join(Err(bad)) => Some(html! { <phone::BrokenLink {bad} /> }),
        _ => None,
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
