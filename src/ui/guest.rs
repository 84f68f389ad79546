//! The app for a guest's phone. It knows only their cards, so that it is a small download.

use super::{
    components::{bar::Bar, frame::Frame},
    contexts::Providers,
    hooks::use_route,
    pages::phone::PhonePage,
};
use crate::browser::page;
use crate::formats::route::Route;
use yew::prelude::*;

#[component]
pub fn GuestApp() -> Html {
    html! { <Providers><Routed /></Providers> }
}

#[component]
fn Routed() -> Html {
    let route = use_route();
    // `static/load.js` then starts the whole app.
    use_effect_with(matches!(route, Route::Cards(_)), |&is_ours| {
        if !is_ours {
            page::reload();
        }
    });

    html! {
        if let Route::Cards(link) = &route {
            <Bar route={route.clone()} />
            <Frame route={route.clone()}><PhonePage link={link.clone()} /></Frame>
        }
    }
}
