//! The app for a guest's phone. It knows only their cards and invitations, so that it is a small download.

use super::{
    components::{bar::Bar, frame::Frame},
    contexts::Providers,
    hooks::use_route,
    pages::{join::JoinPage, phone::PhonePage},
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
    let content = match route.clone() {
        Route::Cards(link) => Some(html! { <PhonePage {link} /> }),
        Route::Join(link) => Some(html! { <JoinPage {link} /> }),
        _ => None,
    };
    // `static/load.js` then starts the whole app.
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
