//! Buttons and links that several of the Hall's screens have.

use super::{desk::use_desk, view::Dialog};
use crate::games::{Game, hall::Command};
use crate::links::route::{HallRoute, Route};
use crate::text::t;
use crate::ui::{
    components::{icons, look::WallChoice},
    contexts::settings::use_language,
    pages::words::dealing::print_link,
};
use yew::prelude::*;

#[component]
pub fn MoreButton() -> Html {
    let desk = use_desk();
    html! { <button onclick={desk.on_open(Dialog::More)}>{icons::MORE.with(t!("more"))}</button> }
}

#[component]
pub fn HomeLink() -> Html {
    use_language();
    html! { <a class="button" href={Route::Home.to_string()}>{icons::HOME.with(t!("home"))}</a> }
}

#[component]
pub fn DeskLink() -> Html {
    let desk = use_desk();
    // A host who began on an occasion's own screen has never been there.
    let label = if desk.hall().is_informal() { t!("full-desk") } else { t!("leave-mirror") };
    html! { <a class="button" href={HallRoute::Play.href()}>{icons::DESK.with(label)}</a> }
}

/// The way back to an occasion's own screen.
#[component]
pub fn SimpleScreenLink() -> Html {
    let desk = use_desk();
    let hall = desk.hall();
    let part = HallRoute::of(&hall);
    html! {
        if hall.is_informal() && part != desk.part && part != HallRoute::Play {
            <a class="button" href={part.href()}>{icons::EYE.with(t!("simple-screen"))}</a>
        }
    }
}

#[component]
pub fn PrintWordCards() -> Html {
    let desk = use_desk();
    let hall = desk.hall();
    html! {
        if hall.occasion().is_some_and(|occasion| occasion.has_a_list()) && !hall.deck().cards().is_empty() {
            <a class="button" href={Route::Print(Ok(print_link(desk.game.session().id(), &hall))).to_string()}>{icons::PRINTER.with(t!("print-cards"))}</a>
        }
    }
}

/// How the wall shows pictures, where the list has any with a caption.
#[component]
pub fn PicturesOnTheWall() -> Html {
    let desk = use_desk();
    let chosen = desk.hall().layout().words().filter(|list| list.has_captions()).map(|list| list.on_the_wall);
    html! {
        if let Some(chosen) = chosen.filter(|_| !desk.game.is_watching()) {
            <WallChoice {chosen} on_choose={desk.callback(|desk, shown| _ = desk.run(Command::SetOnTheWall(shown)))} />
        }
    }
}

/// Opens the door for latecomers, where there is paper to hand out.
#[component]
pub fn DoorButton() -> Html {
    let desk = use_desk();
    html! { if desk.hall().has_handouts() { <button onclick={desk.on_open(Dialog::Door)}>{icons::DOOR.with(t!("the-door"))}</button> } }
}

#[component]
pub fn ShopCardButton() -> Html {
    let desk = use_desk();
    html! {
        if desk.hall().layout().has_number_faces() {
            <button onclick={desk.on_open(Dialog::ShopCard)}>{icons::TICKET.with(t!("shop-card"))}</button>
        }
    }
}

#[component]
pub fn CorrectButton() -> Html {
    let desk = use_desk();
    let disabled = desk.game.is_watching() || desk.hall().calls().is_empty();
    html! { <button {disabled} onclick={desk.on_open(Dialog::Correction)}>{icons::PENCIL.with(t!("correct-call"))}</button> }
}

/// For a simple screen's game, which has no set-up.
#[component]
pub fn PrizesButton() -> Html {
    let desk = use_desk();
    html! {
        if desk.hall().repeats_one_game() {
            <button onclick={desk.on_open(Dialog::Prizes)}>{icons::TROPHY.with(t!("rules-and-prizes"))}</button>
        }
    }
}
