//! The ways to a big screen.

use crate::browser::{page, speech};
use crate::formats::route::{HallPart, Route};
use crate::text::{Phrase, t};
use crate::ui::{
    contexts::settings::use_settings,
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
    let make_easy = move |_| {
        speech::unlock();
        settings.change(|settings| settings.speaks = true);
        fill_window(HallPart::Easy);
    };
    html! {
        <>
            <button class="main" onclick={open_window}>{t!("second-window")}</button>
            <p class="hint">{t!("second-window-hint")}</p>
            <button onclick={|_| fill_window(HallPart::Screen)}>{t!("fill-window")}</button>
            <p class="hint">{t!("fill-window-hint")}</p>
            <button onclick={make_easy}>{t!("easy-to-see")}</button>
            <p class="hint">{t!("easy-hint")}</p>
        </>
    }
}

/// A browser allows full screen only within the click.
fn fill_window(part: HallPart) {
    page::go(&part.href());
    page::set_full_screen(true);
}
