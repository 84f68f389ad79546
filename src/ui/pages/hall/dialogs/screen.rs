//! The two ways to a big screen.

use crate::browser::page;
use crate::formats::route::Route;
use crate::text::{Phrase, t};
use crate::ui::pages::hall::{desk::use_desk, view::Action};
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
    let fill_window = desk.callback(|desk, _| {
        desk.alerts.clear();
        desk.view.dispatch(Action::Mirror(true));
        // A browser allows it only within the click.
        page::set_full_screen(true);
    });
    html! {
        <>
            <button class="main" onclick={open_window}>{t!("second-window")}</button>
            <p class="hint">{t!("second-window-hint")}</p>
            <button onclick={fill_window}>{t!("fill-window")}</button>
            <p class="hint">{t!("fill-window-hint")}</p>
        </>
    }
}
