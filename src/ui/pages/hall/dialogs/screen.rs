//! The ways to a big screen.

use crate::browser::{page, speech};
use crate::links::route::{HallRoute, Route};
use crate::text::{Phrase, t};
use crate::ui::{
    contexts::settings::{SettingsHandle, use_settings},
    pages::hall::{desk::use_desk, view::Action},
};
use yew::prelude::*;

#[component]
pub fn ScreenChoice() -> Html {
    let desk = use_desk();
    let open_window = desk.callback(|desk, _| {
        let route = Route::Screen(Some(desk.game.session().id().into()));
        if page::open_window(&route.to_string()) {
            desk.view.dispatch(Action::Close);
        } else {
            desk.alerts.show(Phrase::new(|| t!("popup-blocked")));
        }
    });
    let settings = use_settings();
    let mut ways = [
        (t!("second-window"), t!("second-window-hint"), open_window),
        (t!("fill-window"), t!("fill-window-hint"), Callback::from(|_| fill_window(HallRoute::Screen))),
        (t!("easy-to-see"), t!("easy-hint"), on_easy_to_see(settings)),
    ];
    // A phone has no second window to drag anywhere.
    if page::is_touch_screen() {
        ways.reverse();
    }
    html! {
        for (index, (name, hint, onclick)) in ways.into_iter().enumerate() {
            <button class={(index == 0).then_some("main")} {onclick}>{name}</button>
            <p class="hint">{hint}</p>
        }
    }
}

pub fn on_easy_to_see(settings: SettingsHandle) -> Callback<MouseEvent> {
    Callback::from(move |_| {
        speech::unlock();
        settings.change(|settings| (settings.speaks, settings.has_set_voice) = (true, true));
        fill_window(HallRoute::Easy);
    })
}

/// A browser allows full screen only within the click.
fn fill_window(part: HallRoute) {
    page::go(&part.href());
    page::set_full_screen(true);
}
