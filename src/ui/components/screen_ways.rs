//! The ways to a big screen, for a Hall and for a table.

use crate::browser::page;
use crate::links::route::Route;
use crate::text::{Phrase, t};
use crate::ui::contexts::{overlays::use_alerts, settings::use_language};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    /// The id of the game that a second window is to follow.
    pub game: String,
    /// The big screen in this window, unless that is needed for something else.
    pub mirrored: Option<Route>,
    /// Either is open now.
    pub on_open: Callback<()>,
    #[prop_or_default]
    pub on_easy_to_see: Option<Callback<MouseEvent>>,
}

#[component]
pub fn ScreenWays(Props { game, mirrored, on_open, on_easy_to_see }: &Props) -> Html {
    use_language();
    let alerts = use_alerts();
    let open_window = Callback::from({
        let (route, on_open) = (Route::Screen(Some(game.clone())), on_open.clone());
        move |_| match page::open_window(&route.to_string()) {
            true => on_open.emit(()),
            false => alerts.show(Phrase::new(|| t!("popup-blocked"))),
        }
    });
    let mut ways = vec![(t!("second-window"), t!("second-window-hint"), open_window)];
    let fill = mirrored.clone().map(|route| on_open.reform(move |_| fill_window(&route)));
    ways.extend(fill.map(|onclick| (t!("fill-window"), t!("fill-window-hint"), onclick)));
    ways.extend(on_easy_to_see.clone().map(|onclick| (t!("easy-to-see"), t!("easy-hint"), onclick)));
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

/// A browser allows full screen only within the click.
pub fn fill_window(route: &Route) {
    page::go(&route.to_string());
    page::set_full_screen(true);
}
