//! The ready lists. They are files in `static/lists/`, fetched when they are wanted.

use super::{ball::hue, modal::Modal};
use crate::browser::fetch;
use crate::import::word_list::ready::{self, Occasion, Ready};
use crate::languages::Language;
use crate::links::word_link::WordsLink;
use crate::text::{Phrase, t};
use crate::ui::contexts::{overlays::use_alerts, settings::use_language};
use web_sys::RequestCache;
use yew::{platform::spawn_local, prelude::*};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub on_choose: Callback<WordsLink>,
}

#[component]
pub fn GalleryButton(Props { on_choose }: &Props) -> Html {
    use_language();
    let is_open = use_state_eq(|| false);
    let set_open = is_open.setter().to_callback();
    let on_choose = on_choose.reform({
        let set_open = set_open.clone();
        move |link| {
            set_open.emit(false);
            link
        }
    });
    html! {
        <>
            <button type="button" onclick={set_open.reform(|_| true)}>{t!("ready-lists")}</button>
            if *is_open {
                <Modal title={t!("ready-lists")} on_close={set_open.reform(|()| false)}><Gallery {on_choose} /></Modal>
            }
        </>
    }
}

#[derive(Clone, PartialEq)]
enum Shelf {
    Waiting,
    Missing,
    /// The lists, and the language that they are in.
    Here(Language, Vec<Ready>),
}

async fn fetch_file(path: &str) -> Option<String> {
    fetch::text(&fetch::in_release(&format!("lists/{path}")), RequestCache::Default).await
}

/// `path` is under `static/lists/`.
pub async fn fetch_list(language: Language, path: &str) -> Option<WordsLink> {
    let file = fetch_file(path).await?;
    let (title, text) = ready::title_and_list(&file);
    Some(WordsLink { title: title.into(), text: text.into(), language: language.code().into(), ..WordsLink::default() })
}

/// A language with no lists of its own has the English ones.
async fn fetch_shelf(language: Language) -> Shelf {
    let Some(index) = fetch_file("index.txt").await else { return Shelf::Missing };
    let of = |language: Language| (language, ready::index(&index, language.code()));
    let (language, lists) =
        Some(of(language)).filter(|(_, lists)| !lists.is_empty()).unwrap_or_else(|| of(Language::ENGLISH));
    Shelf::Here(language, lists)
}

#[component]
fn Gallery(Props { on_choose }: &Props) -> Html {
    let language = use_language();
    let alerts = use_alerts();
    let shelf = use_state(|| Shelf::Waiting);
    let set_shelf = shelf.setter();
    use_effect_with(language, move |&language| spawn_local(async move { set_shelf.set(fetch_shelf(language).await) }));
    let (language, lists) = match &*shelf {
        Shelf::Waiting => return html! { <progress aria-label={t!("loading")} /> },
        Shelf::Missing => return html! { <p class="alert" role="alert">{t!("no-ready-lists")}</p> },
        Shelf::Here(language, lists) => (*language, lists),
    };
    let choose = |list: &Ready| {
        let (path, on_choose, alerts) = (list.path.clone(), on_choose.clone(), alerts.clone());
        move |_| {
            let (path, on_choose, alerts) = (path.clone(), on_choose.clone(), alerts.clone());
            spawn_local(async move {
                let link = fetch_list(language, &path).await.ok_or(Phrase::new(|| t!("no-ready-lists")));
                alerts.accept(link).into_iter().for_each(|link| on_choose.emit(link));
            });
        }
    };
    let occasions =
        [(Occasion::Class, t!("for-class")), (Occasion::Party, t!("for-party")), (Occasion::Work, t!("for-work"))];
    html! {
        for (index, (occasion, heading)) in occasions.into_iter().enumerate() {
            <h3>{heading}</h3>
            <ul class={classes!("gallery", hue(index))} lang={language.code()}>
                for list in lists.iter().filter(|list| list.occasion == occasion) {
                    <li><button type="button" onclick={choose(list)}><b>{&list.title}</b><span class="examples">{list.examples.join(" · ")}</span></button></li>
                }
            </ul>
        }
    }
}
