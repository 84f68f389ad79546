//! The apps for a guest's phone. Each knows only a page or two, so that it is a small download.

use super::{
    components::{bar::Bar, frame::Frame},
    contexts::Providers,
    hooks::use_route,
    pages::{guest_page, live_page},
};
use crate::browser::page;
use crate::links::route::Route;
use yew::prelude::*;

#[component]
pub fn GuestApp() -> Html {
    html! { <Providers><Routed page_for={guest_page} /></Providers> }
}

#[component]
pub fn LiveGuestApp() -> Html {
    html! { <Providers><Routed page_for={live_page} /></Providers> }
}

#[derive(PartialEq, Properties)]
struct Props {
    page_for: Callback<Route, Option<Html>>,
}

#[component]
fn Routed(Props { page_for }: &Props) -> Html {
    let route = use_route();
    let content = page_for.emit(route.clone());
    // `static/load.js` then starts the app that has it.
    use_effect_with(content.is_some(), |&is_ours| {
        if !is_ours {
            page::reload();
        }
    });

    html! {
        if let Some(content) = content {
            <Bar route={route.clone()} />
            <Frame {route}>{content}</Frame>
        }
    }
}
