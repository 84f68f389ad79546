//! What the page shows before any wasm has arrived. The build renders it from the app's own components and messages.

use super::{
    components::{
        bar::{Bar, Brand, GameLinks},
        storage::SaveState,
        waiting::{Loading, Waiting},
    },
    contexts::Providers,
    pages::{self, home::Welcome},
};
use crate::languages::Language;
use crate::links::route::Route;
use crate::text::{self, EnglishNumerals, t};
use futures::executor::block_on;
use std::{fs, io, path::Path};
use yew::{BaseComponent, LocalServerRenderer, prelude::*};

/// Writes `first-screens.html`, with the templates that go into the page, and `screens/`, with a file for each page
/// that can be opened directly. `static/first-screen.js` and `static/start.js` choose among them.
pub fn write_first_screens(languages: &Path, target: &Path) -> io::Result<()> {
    let parts =
        [("bingo", pages::bingo()), ("tombala", pages::tombala()), ("hall", pages::hall()), ("words", pages::cards())];
    fs::create_dir_all(target.join("screens"))?;
    let mut templates = String::new();
    for language in Language::all() {
        let code = language.code();
        // The numbers on a first screen are too small for a language to group their digits.
        text::learn(language, fs::read_to_string(languages.join(format!("{code}.ftl")))?, Box::new(EnglishNumerals));
        text::set_language(language);
        templates += &render::<Screens>(());
        for (name, part) in &parts {
            let props = PageProps { route: Route::parse(&format!("#/{name}")), page: Callback::from(part.page) };
            fs::write(target.join(format!("screens/{name}.{code}.txt")), render::<FirstPage>(props))?;
        }
    }
    fs::write(target.join("first-screens.html"), templates + &render::<Notices>(()))
}

fn render<C: BaseComponent>(props: C::Properties) -> String {
    block_on(LocalServerRenderer::<C>::with_props(props).hydratable(false).render())
}

#[derive(PartialEq, Properties)]
struct PageProps {
    route: Route,
    page: Callback<Route, Html>,
}

/// A page as somebody with no saved game first sees it.
#[component]
fn FirstPage(PageProps { route, page }: &PageProps) -> Html {
    html! {
        <Providers>
            <Bar route={route.clone()} on_settings={Callback::noop()}><SaveState kind={route.kind()} /></Bar>
            <div class="page" role="main" aria-busy="true">
                {page.emit(route.clone())}
                <Loading />
            </div>
        </Providers>
    }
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
                <div class="page" role="main"><Waiting /></div>
            </template>
        </>
    }
}

/// The start-up notices, in every language, since the script that would choose one may not run.
#[component]
fn Notices() -> Html {
    let paragraphs = |message: fn() -> &'static str| {
        let paragraph = |language: Language| {
            text::set_language(language);
            html! { <p lang={(language != Language::ENGLISH).then(|| language.code())}>{message()}</p> }
        };
        Language::all().map(paragraph).collect::<Html>()
    };
    let in_language = |language| {
        text::set_language(language);
        t!("try-again")
    };
    let try_again = Language::all().map(in_language).collect::<Vec<_>>().join(" / ");
    let notice = |id: &'static str, message| {
        html! { <template {id}><div class="fallback" role="alert">{paragraphs(message)}</div></template> }
    };
    html! {
        <>
            <noscript><div class="fallback">{paragraphs(|| t!("needs-javascript"))}</div></noscript>
            {notice("too-old", || t!("too-old"))}
            {notice("no-wasm", || t!("no-wasm"))}
            <template id="load-failed">
                <div class="fallback" role="alert">
                    {paragraphs(|| t!("load-failed"))}
                    <button class="main">{try_again}</button>
                </div>
            </template>
        </>
    }
}
