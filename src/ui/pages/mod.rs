//! One page for each route, gathered into the parts of `ui::parts`.

mod bingo;
mod check;
mod games;
mod hall;
pub mod home;
mod join;
mod lists;
mod online;
mod phone;
mod print;
mod race;
mod screen;
mod tombala;
mod words;

use super::{contexts::settings::use_language, parts::PartCode, room};
use crate::games::{hall::Bingo, race::Race, solo::Solo, tombala::Tombala};
use crate::links::{invitation::Invitation, route::Route};
use crate::live::{hall::Guests, tombala::Seats};
use crate::saves::GameReader;
use crate::text::t;
use yew::prelude::*;

pub fn bingo() -> PartCode {
    let page = |route| match route {
        Route::Bingo { card, mode } => html! { <bingo::BingoPage {card} {mode} /> },
        Route::Race => html! { <race::PracticePage /> },
        Route::DailyRace(day) => html! { <race::DailyPage {day} /> },
        _ => html! { <NotFound /> },
    };
    PartCode { page, games: vec![GameReader::of::<Solo>(), GameReader::of::<Race>()], resume_room: None }
}

pub fn library() -> PartCode {
    let page = |route| match route {
        Route::Games => html! { <games::GamesPage /> },
        _ => html! { <home::HomePage /> },
    };
    PartCode { page, games: GameReader::ALL.into(), resume_room: None }
}

pub fn tombala() -> PartCode {
    let page = |route| html! { <tombala::TombalaPage {route} /> };
    PartCode { page, games: vec![GameReader::of::<Tombala>()], resume_room: Some(room::resume::<Seats>) }
}

pub fn hall() -> PartCode {
    let page = |route| match route {
        Route::Hall(part) => html! { <hall::HallPage {part} /> },
        Route::Call(balls) => html! { <hall::CallPage {balls} /> },
        Route::Night => html! { <hall::NightPage /> },
        Route::Screen(hall) => html! { <screen::ScreenPage {hall} /> },
        _ => html! { <NotFound /> },
    };
    PartCode { page, games: vec![GameReader::of::<Bingo>()], resume_room: Some(room::resume::<Guests>) }
}

pub fn cards() -> PartCode {
    let page = |route| match route {
        Route::Words(link) => html! { <words::WordsPage {link} /> },
        Route::Online(link) => html! { <online::OnlinePage {link} /> },
        Route::Lists => html! { <lists::ListsPage /> },
        Route::Print(link) => html! { <print::PrintPage {link} /> },
        Route::Check(link) => html! { <check::CheckPage {link} /> },
        route => guest_page(route.clone()).or_else(|| live_page(route)).unwrap_or_default(),
    };
    PartCode { page, games: vec![GameReader::of::<Bingo>()], resume_room: None }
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
