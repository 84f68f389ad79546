//! The app for playing and hosting: the bar, warnings about storage, and the page for the route.

use super::{
    components::{
        bar::Bar,
        frame::Frame,
        settings::SettingsDialog,
        storage::{SaveState, StorageWarning},
    },
    contexts::Providers,
    hooks::use_route,
    pages::Page,
};
use crate::links::route::Route;
use yew::prelude::*;

#[component]
pub fn App() -> Html {
    html! { <Providers><Routed /></Providers> }
}

#[component]
fn Routed() -> Html {
    let route = use_route();
    let is_settings_open = use_state_eq(|| false);
    let open_settings = is_settings_open.setter().to_callback();
    use_effect_with(route.clone(), {
        let open_settings = open_settings.clone();
        move |_| open_settings.emit(false)
    });

    html! {
        <>
            if !matches!(route, Route::Screen(_)) {
                <Bar route={route.clone()} on_settings={open_settings.reform(|()| true)}>
                    <SaveState kind={route.kind()} />
                </Bar>
                <StorageWarning route={route.clone()} />
            }
            <Frame route={route.clone()}><Page {route} /></Frame>
            if *is_settings_open {
                <SettingsDialog on_close={open_settings.reform(|()| false)} />
            }
        </>
    }
}
