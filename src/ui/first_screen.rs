//! What the page shows before any wasm has arrived. The build renders it from the app's own components and messages.

use super::{
    components::bar::{Brand, GameLinks},
    pages::home::Welcome,
};
use crate::languages::Language;
use crate::links::route::Route;
use crate::text::{self, EnglishNumerals, t};
use futures::executor::block_on;
use std::{fs, io};
use yew::{BaseComponent, LocalServerRenderer, prelude::*};

/// The templates that `static/load.js` and `static/start.js` choose from. It reads `languages/` in the working folder.
pub fn first_screens() -> io::Result<String> {
    let mut templates = String::new();
    for language in Language::all() {
        let source = fs::read_to_string(format!("languages/{}.ftl", language.code()))?;
        // None of these messages has a number in it.
        text::learn(language, source, Box::new(EnglishNumerals));
        text::set_language(language);
        templates += &render::<Screens>();
    }
    Ok(templates + &render::<Notices>())
}

fn render<C: BaseComponent<Properties = ()>>() -> String {
    block_on(LocalServerRenderer::<C>::new().hydratable(false).render())
}

#[component]
fn Screens() -> Html {
    let code = text::language().code();
    html! {
        <>
            <template data-screen="home" lang={code}>
                <header class="bar"><Brand /><nav><GameLinks route={Route::Home} /></nav></header>
                // A `main` element is the sign that the app has started.
                <div class="page" role="main"><Welcome /></div>
            </template>
            <template data-screen="waiting" lang={code}>
                <header class="bar"><Brand /></header>
                <div class="page" role="main"><progress class="waiting" aria-label={t!("loading")} /></div>
            </template>
        </>
    }
}

/// In every language, since the script that would choose one may not run.
#[component]
fn Notices() -> Html {
    let paragraphs = |message: fn() -> &'static str| {
        let paragraph = |language: Language| {
            text::set_language(language);
            html! { <p lang={(language != Language::ENGLISH).then(|| language.code())}>{message()}</p> }
        };
        Language::all().map(paragraph).collect::<Html>()
    };
    let notice = |id: &'static str, message| {
        html! { <template {id}><div class="fallback" role="alert">{paragraphs(message)}</div></template> }
    };
    html! {
        <>
            <noscript><div class="fallback">{paragraphs(|| t!("needs-javascript"))}</div></noscript>
            {notice("too-old", || t!("too-old"))}
            {notice("no-wasm", || t!("no-wasm"))}
            {notice("load-failed", || t!("load-failed"))}
        </>
    }
}
