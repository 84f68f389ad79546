//! The app for playing and hosting: the bar, warnings about storage, and the page for the route.

use super::{
    components::{
        bar::Bar,
        frame::Frame,
        settings::SettingsDialog,
        storage::{SaveState, StorageWarning},
        waiting::{NotLoaded, Waiting},
    },
    contexts::{Providers, overlays::use_alerts},
    hooks::{Version, use_route},
    parts::{Part, Parts},
    room::open_rooms::use_open_rooms,
};
use crate::browser::{clock, offline, page, saves::saves};
use crate::links::route::Route;
use yew::{platform::spawn_local, prelude::*};

/// The first page has the network and the processor to itself for so long.
const MS_UNTIL_OTHER_PARTS: u32 = 300;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub parts: Parts,
}

#[component]
pub fn App(Props { parts }: &Props) -> Html {
    html! { <Providers><Routed parts={parts.clone()} /></Providers> }
}

#[component]
fn Routed(Props { parts }: &Props) -> Html {
    let route = use_route();
    let is_settings_open = use_state_eq(|| false);
    let open_settings = is_settings_open.setter().to_callback();
    use_effect_with(route.clone(), {
        let open_settings = open_settings.clone();
        move |_| open_settings.emit(false)
    });

    let (room_banners, page_key) = use_open_rooms();
    let content = use_page(parts, &route);
    use_other_parts(parts, !matches!(content, Content::Waiting));
    let content = match content {
        Content::Shown(page) => page,
        Content::Waiting if page::has_first_screen() => return Html::default(),
        Content::Waiting => html! { <Waiting /> },
    };

    html! {
        <>
            if !matches!(route, Route::Screen(_)) {
                <Bar route={route.clone()} on_settings={open_settings.reform(|()| true)}>
                    <SaveState kind={route.kind()} />
                </Bar>
                <StorageWarning route={route.clone()} />
                {room_banners}
            }
            <Frame key={page_key} {route}>{content}</Frame>
            if *is_settings_open {
                <SettingsDialog on_close={open_settings.reform(|()| false)} />
            }
        </>
    }
}

enum Content {
    Waiting,
    /// The page, or why it is not there.
    Shown(Html),
}

/// Loads the part that has the route's page.
#[hook]
fn use_page(parts: &Parts, route: &Route) -> Content {
    let part = Part::of(route);
    let arrivals = use_reducer(Version::default);
    let retries = use_state(|| 0);
    let attempt = (part, *retries);
    let failed = use_state_eq(|| None);
    let page = parts.page(part);
    use_effect_with(attempt, {
        let (parts, set_failed) = (parts.clone(), failed.setter());
        move |_| {
            set_failed.set(None);
            if page.is_some() {
                return;
            }
            spawn_local(async move {
                if parts.load(part).await {
                    arrivals.dispatch(());
                } else {
                    set_failed.set(Some(attempt));
                    // The site may have dropped this release's files for a newer one's. That takes a reload.
                    if saves().unsaved_keys().is_empty() && Part::of(&Route::parse(&page::fragment())) == part {
                        offline::load_newer_release();
                    }
                }
            });
        }
    });
    match page {
        Some(page) => Content::Shown(page(route.clone())),
        None if *failed == Some(attempt) => {
            Content::Shown(html! { <NotLoaded on_retry={move |()| retries.set(*retries + 1)} /> })
        }
        None => Content::Waiting,
    }
}

/// Loads the other parts once a page is shown, so that moving on does not wait. One that fails is asked for again by
/// the page that needs it.
#[hook]
fn use_other_parts(parts: &Parts, is_page_shown: bool) {
    let (parts, alerts) = (parts.clone(), use_alerts());
    use_effect_with(is_page_shown, move |&is_page_shown| {
        if is_page_shown {
            spawn_local(async move {
                clock::pause(MS_UNTIL_OTHER_PARTS).await;
                for part in Part::ALL {
                    parts.load(part).await;
                    // The audience's window starts with a copy of the host's sessionStorage.
                    if !matches!(Route::parse(&page::fragment()), Route::Screen(_)) {
                        parts.resume_rooms(&alerts);
                    }
                }
            });
        }
    });
}
