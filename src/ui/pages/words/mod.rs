//! Making word cards: a list and how it was read, with the printed page beside it, which follows every change.

mod actions;
pub mod dealing;
mod form;
mod list;
mod options;
mod outlook;
mod pictures;
mod proof;
mod reading;

use crate::browser::{files::File, saves::saves};
use crate::games::hall::Occasion;
use crate::links::{route::Route, word_link::WordsLink};
use crate::rules::{Ball, Layout, PictureId, Word, WordList};
use crate::saves::lists::KeptList;
use crate::text::{names, t, words};
use crate::ui::{
    components::{
        art::emblem_of,
        captions::CaptionCheck,
        icons,
        picture_intake::{Intake, PictureWarnings, use_intake},
        share::Share,
    },
    contexts::{pictures::PicturesProvider, settings::use_language},
    hooks::use_stable,
};
use form::{Handle, changing, use_form};
use yew::{platform::spawn_local, prelude::*};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub link: WordsLink,
}

#[component]
pub fn WordsPage(Props { link }: &Props) -> Html {
    use_language();
    let (form, reading) = use_form(link);
    let intake = use_intake();
    let removal = pictures::use_removal(&form);
    // Pictures of a list that was begun and left go after a while.
    use_effect_with((), |()| spawn_local(async { saves().clear_unused_pictures().await }));

    let combined = form.combined(&reading);
    let link = form.link(&reading, &combined.items);
    let list = link.list(combined.items.clone());
    let faults = words::faults(&reading, &combined, &list, link.empty_squares);
    let is_refused = reading.refusal.is_some();
    let layout = Some(list.clone()).filter(WordList::fills_a_card).and_then(Layout::of_words);
    let ids: Vec<PictureId> = list.pictures().chain(link.look.logo).collect();
    let on_pictures = use_stable(adding(&form, &intake, &reading.items, &list));
    let on_picture = use_stable(giving(&form, &intake, &list.items[..reading.items.len()]));

    let (icon, hue) = link.occasion.map_or((icons::LIST, "hue2"), emblem_of);
    let steps = match link.occasion {
        Some(Occasion::Class) => t!("class-steps"),
        Some(Occasion::Party) => t!("party-steps"),
        _ => t!("about-words"),
    };
    html! {
        <PicturesProvider ids={ids.clone()}>
            <div class={classes!("word-maker", hue)}>
                <header class="banner-of">
                    <span class="emblem">{icon.html()}</span>
                    <div class="grow"><h1>{link.occasion.map_or(t!("word-bingo"), names::occasion)}</h1><p>{steps}</p></div>
                </header>
                <div class="sheet stack word-list">
                    if form.options.is_cut_short { <p class="alert" role="alert">{t!("link-cut-short")}</p> }
                    <list::ListField form={form.clone()} {on_pictures}>{intake.html()}</list::ListField>
                    <PictureWarnings {ids} />
                    <div class="stack" aria-live="polite">
                        if !form.is_empty() && !intake.is_busy() {
                            if !is_refused { <p class="list-tally">{words::tally(&reading, &list.items)}</p> }
                            for fault in &faults { <p class="alert" role={is_refused.then_some("alert")}>{fault}</p> }
                        }
                    </div>
                    <pictures::PictureTiles form={form.clone()} list={list.clone()} typed={reading.items.len()} removal={removal.clone()} />
                    <reading::AsRead form={form.clone()} reading={reading.clone()} items={list.items.clone()} {removal} {on_picture} />
                </div>
                <div class="word-side">
                    <proof::Proof form={form.clone()} kept={KeptList::with_list(&link, list.clone())} />
                    <actions::Actions
                        form={form.clone()}
                        link={link.clone()}
                        list={list.clone()}
                        {layout}
                        fault={faults.first().cloned()}
                        is_busy={intake.is_busy()}
                    />
                    <div class="sheet stack">
                        <options::Options form={form.clone()} list={list.clone()} />
                        if faults.is_empty() { <Sharing form={form.clone()} {link} {list} typed={reading.items.len()} /> }
                    </div>
                </div>
            </div>
        </PicturesProvider>
    }
}

/// Each picture becomes an item, or goes to the typed word that its file is named for.
fn adding(form: &Handle, intake: &Intake, typed: &[Word], list: &WordList) -> Callback<Vec<File>> {
    let (intake, typed) = (intake.clone(), typed.to_vec());
    let known: Vec<PictureId> = list.pictures().collect();
    // A word that has no picture yet can take one, even in a full list.
    let room = WordList::MAX_ITEMS - known.len();
    let form = form.dispatcher();
    let on_added = Callback::from(move |(id, file): (PictureId, String)| {
        let typed = typed.clone();
        form.dispatch(Box::new(move |form| form.list.pictures.add(id, &file, &typed)));
    });
    Callback::from(move |files| intake.add(files, room, known.clone(), on_added.clone()))
}

/// A picture that is an item by itself moves to the word.
fn giving(form: &Handle, intake: &Intake, typed: &[Word]) -> Callback<(String, Vec<File>)> {
    let (intake, give) =
        (intake.clone(), changing(form, |form, (id, word): (PictureId, String)| form.list.pictures.give(id, &word)));
    let known: Vec<PictureId> = typed.iter().filter_map(|word| word.picture).collect();
    Callback::from(move |(word, files): (String, _)| {
        intake.add(files, 1, known.clone(), give.reform(move |(id, _)| (id, word.clone())))
    })
}

#[derive(PartialEq, Properties)]
struct SharingProps {
    form: Handle,
    link: WordsLink,
    list: WordList,
    typed: usize,
}

#[component]
fn Sharing(SharingProps { form, link, list, typed }: &SharingProps) -> Html {
    use_language();
    let is_open = use_state_eq(|| false);
    let has_pictures = list.pictures().next().is_some();
    let set_caption = changing(form, |form, (id, caption)| form.list.pictures.set_caption(id, caption));
    let pictures: Vec<Option<PictureId>> = list.items.iter().map(|word| word.picture).collect();
    let on_caption = move |(ball, caption): (Ball, String)| {
        pictures[usize::from(ball.get()) - 1].map(|id| set_caption.emit((id, caption))).is_some()
    };
    html! {
        <details>
            <summary onclick={is_open.setter().to_callback().reform(|_| true)}>{t!("share-list")}</summary>
            if *is_open || !has_pictures {
                <CaptionCheck list={list.clone()} {on_caption} fixed={*typed} is_for_a_colleague=true><Share route={Route::Words(link.for_sharing())} /></CaptionCheck>
            }
        </details>
    }
}
