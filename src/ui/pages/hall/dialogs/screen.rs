//! The Hall's ways to a big screen.

use crate::browser::speech;
use crate::links::route::{HallRoute, Route};
use crate::ui::{
    components::screen_ways::{ScreenWays, fill_window},
    contexts::settings::{SettingsHandle, use_settings},
    pages::hall::{desk::use_desk, view::Action},
};
use yew::prelude::*;

#[component]
pub fn ScreenChoice() -> Html {
    let desk = use_desk();
    let settings = use_settings();
    let game = desk.game.session().id().to_owned();
    html! {
        <ScreenWays {game} mirrored={Route::Hall(HallRoute::Screen)} on_open={desk.on_view(Action::Close)} on_easy_to_see={on_easy_to_see(settings)} />
    }
}

pub fn on_easy_to_see(settings: SettingsHandle) -> Callback<MouseEvent> {
    Callback::from(move |_| {
        speech::unlock();
        settings.change(|settings| (settings.speaks, settings.has_set_voice) = (true, true));
        fill_window(&Route::Hall(HallRoute::Easy));
    })
}
