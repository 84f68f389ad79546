//! What surrounds a page, in both apps: its title, its landmark and its alerts.

use super::alert::FloatingAlert;
use crate::browser::page;
use crate::links::route::Route;
use crate::text::names;
use crate::ui::{contexts::settings::use_language, hooks::MAIN};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub route: Route,
    pub children: Html,
}

#[component]
pub fn Frame(Props { route, children }: &Props) -> Html {
    let language = use_language();
    use_effect_with((), |()| page::remove_first_screen());
    use_effect_with((names::page(route), language), |&(title, language)| {
        page::describe(&names::joined([title.into(), "Bingo Hall".into()], " · "), language.code());
    });
    html! {
        <main id={MAIN} class="page" tabindex="-1">
            {children.clone()}
            <FloatingAlert />
        </main>
    }
}

/// Draws it at the end of the body, where nothing on the page can clip it.
pub fn over_the_page(content: Html) -> Html {
    page::body().map(|body| create_portal(content, body)).unwrap_or_default()
}
