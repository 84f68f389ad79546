//! Making word cards: a list and how it was read, with a card beside it that follows every change.

mod actions;
pub mod dealing;
mod form;
mod list;
mod options;
mod outlook;
mod reading;

use crate::games::hall::Occasion;
use crate::links::{route::Route, word_link::WordsLink};
use crate::rules::{Card, CardNumber, Layout, WordList};
use crate::text::{names, t, words};
use crate::ui::{
    components::{art::emblem_of, card::CardView, icons, share::Share},
    contexts::settings::use_language,
};
use form::{changing, use_form};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub link: WordsLink,
}

#[component]
pub fn WordsPage(Props { link }: &Props) -> Html {
    use_language();
    let (form, reading) = use_form(link);
    let link = form.link(&reading);
    let list = link.list(reading.items.clone());
    let faults = words::faults(&reading, &list);
    let is_refused = reading.refusal.is_some();
    let layout = Some(list.clone()).filter(WordList::fills_a_card).and_then(Layout::of_words);
    let shared = Route::Words(WordsLink { edit: String::new(), players: None, ..link.clone() });
    let on_title = changing(&form, |form, title| (form.options.title, form.list.has_own_title) = (title, true));

    let (icon, hue) = link.occasion.map_or((icons::LIST, "hue2"), emblem_of);
    let steps = match link.occasion {
        Some(Occasion::Class) => t!("class-steps"),
        Some(Occasion::Party) => t!("party-steps"),
        _ => t!("about-words"),
    };

    html! {
        <div class={classes!("word-maker", hue)}>
            <header class="banner-of">
                <span class="emblem">{icon.html()}</span>
                <div class="grow"><h1>{link.occasion.map_or(t!("word-bingo"), names::occasion)}</h1><p>{steps}</p></div>
            </header>
            <div class="sheet stack word-list">
                if form.options.is_cut_short { <p class="alert" role="alert">{t!("link-cut-short")}</p> }
                <list::ListField form={form.clone()} />
                <div class="stack" aria-live="polite">
                    if !form.text().trim().is_empty() {
                        if !is_refused { <p class="list-tally">{words::tally(&reading)}</p> }
                        for fault in &faults { <p class="alert" role={is_refused.then_some("alert")}>{fault}</p> }
                    }
                </div>
                <reading::AsRead form={form.clone()} reading={reading.clone()} />
            </div>
            <div class="word-side">
                <div class="sheet stack word-proof">
                    {options::field(t!("list-title"), &link.title, false, on_title)}
                    if let Some(layout) = &layout {
                        <div class="word-preview" role="group" aria-label={t!("card-preview")}>
                            <CardView {layout} card={Card::new(layout, CardNumber::FIRST)} is_picture=true />
                        </div>
                    } else {
                        <p class="word-preview none hint">{t!("preview-waits")}</p>
                    }
                </div>
                <actions::Actions form={form.clone()} {link} list={list.clone()} layout={layout.clone()} fault={faults.first().cloned()} />
                <div class="sheet stack">
                    <options::Options form={form.clone()} items={list.items.len()} />
                    if faults.is_empty() {
                        <details>
                            <summary>{t!("share-list")}</summary>
                            <Share route={shared} />
                        </details>
                    }
                </div>
            </div>
        </div>
    }
}
