//! The ready lists. They are files in `static/lists/`, fetched when they are wanted.

use super::{ball::hue, icons, modal::Modal};
use crate::browser::fetch;
use crate::import::word_list::ready::{self, Ready, Shelf};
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
            <button type="button" onclick={set_open.reform(|_| true)}>{icons::LIST.with(t!("ready-lists"))}</button>
            if *is_open {
                <Modal title={t!("ready-lists")} on_close={set_open.reform(|()| false)}><Gallery {on_choose} /></Modal>
            }
        </>
    }
}

#[derive(Clone, PartialEq)]
enum Index {
    Waiting,
    Missing,
    /// The lists, and the language that they are in.
    Here(Language, Vec<Ready>),
}

async fn fetch_file(path: &str) -> Option<String> {
    fetch::text(&fetch::in_release(&format!("lists/{path}")), RequestCache::Default).await
}

/// `path` is under `static/lists/`.
async fn fetch_list(language: Language, path: &str) -> Option<WordsLink> {
    let file = fetch_file(path).await?;
    let (title, text) = ready::title_and_list(&file);
    Some(WordsLink { title: title.into(), text: text.into(), language: language.code().into(), ..WordsLink::default() })
}

/// `name` is under the language's folder.
pub async fn fetch_named_list(language: Language, name: &str) -> Option<WordsLink> {
    let Index::Here(language, _) = fetch_index(language).await else { return None };
    fetch_list(language, &format!("{}/{name}", language.code())).await
}

/// A language with no lists of its own has the English ones.
async fn fetch_index(language: Language) -> Index {
    let Some(index) = fetch_file("index.txt").await else { return Index::Missing };
    let of = |language: Language| (language, ready::index(&index, language.code()));
    let (language, lists) =
        Some(of(language)).filter(|(_, lists)| !lists.is_empty()).unwrap_or_else(|| of(Language::ENGLISH));
    Index::Here(language, lists)
}

#[derive(PartialEq, Properties)]
pub struct GalleryProps {
    pub on_choose: Callback<WordsLink>,
    #[prop_or_default]
    pub only: Option<Shelf>,
}

#[component]
pub fn Gallery(GalleryProps { on_choose, only }: &GalleryProps) -> Html {
    let language = use_language();
    let alerts = use_alerts();
    let index = use_state(|| Index::Waiting);
    let set_index = index.setter();
    use_effect_with(language, move |&language| spawn_local(async move { set_index.set(fetch_index(language).await) }));
    let (language, lists) = match &*index {
        Index::Waiting => return html! { <progress aria-label={t!("loading")} /> },
        Index::Missing => return html! { <p class="alert" role="alert">{t!("no-ready-lists")}</p> },
        Index::Here(language, lists) => (*language, lists),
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
    let shelves = [(Shelf::Class, t!("for-class")), (Shelf::Party, t!("for-party")), (Shelf::Work, t!("for-work"))];
    html! {
        for (index, (shelf, heading)) in shelves.into_iter().enumerate().filter(|(_, (shelf, _))| only.is_none_or(|only| only == *shelf)) {
            if only.is_some() { <h2>{t!("or-a-ready-list")}</h2> } else { <h3>{heading}</h3> }
            <ul class={classes!("gallery", hue(index))} lang={language.code()}>
                for list in lists.iter().filter(|list| list.shelf == shelf) {
                    <li><button type="button" onclick={choose(list)}><b>{&list.title}</b><span class="examples">{list.examples.join(" · ")}</span></button></li>
                }
            </ul>
        }
    }
}
