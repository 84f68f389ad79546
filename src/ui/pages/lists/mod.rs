//! My lists: every word list that was made, to search, open, print, play, copy, share or delete.

mod row;

use super::words::dealing;
use crate::browser::{page, saves::saves};
use crate::games::{Limit, hall::Bingo, name};
use crate::links::{route::Route, word_link::WordsLink};
use crate::saves::lists::KeptList;
use crate::text::{Phrase, t};
use crate::ui::{
    components::{captions::CaptionCheck, gallery::GalleryButton, modal::Modal, share::Share},
    contexts::{overlays::use_alerts, settings::use_language},
    game::use_game,
    hooks::use_stored,
};
use row::{Action, ListRow, title_of};
use web_sys::HtmlInputElement;
use yew::{platform::spawn_local, prelude::*};

const PAGE: usize = 30;

#[component]
pub fn ListsPage() -> Html {
    use_language();
    let alerts = use_alerts();
    let game = use_game(|_| Bingo::default());
    let lists = use_stored(|| async { saves().lists().await });
    let search = use_state(String::new);
    let shown = use_state(|| PAGE);
    let asking = use_state(|| None::<(Action, KeptList)>);
    let all: &[KeptList] = lists.as_ref().map_or(&[], |lists| &lists.all);
    let found: Vec<&KeptList> = all.iter().filter(|kept| kept.has_words(&search)).collect();

    let on_action = game.callback({
        let (alerts, asking) = (alerts.clone(), asking.setter());
        let titles: Vec<String> = all.iter().map(|kept| kept.title.clone()).collect();
        move |session, (action, kept): (Action, KeptList)| match action {
            Action::Print => dealing::print_link_of_list(&kept)
                .into_iter()
                .for_each(|link| page::go(&Route::Print(Ok(link)).to_string())),
            Action::Play => {
                dealing::open_hall(session, &kept).into_iter().for_each(|dealt| page::go(&dealt.part.href()))
            }
            Action::Copy => {
                dealing::keep(&KeptList { title: title_of_copy(&kept.title, &titles), ..kept }, None, &alerts, || ())
            }
            Action::Share | Action::Delete => asking.set(Some((action, kept))),
        }
    });
    let on_close = asking.setter().to_callback().reform(|()| None);
    let delete = |kept: &KeptList| {
        let (kept, on_close, alerts) = (kept.clone(), on_close.clone(), alerts.clone());
        move |_| {
            let (kept, alerts) = (kept.clone(), alerts.clone());
            on_close.emit(());
            spawn_local(async move {
                if !saves().delete_list(&kept).await {
                    alerts.show(Phrase::new(|| t!("list-not-deleted")));
                }
            });
        }
    };
    let on_search = search
        .setter()
        .to_callback()
        .reform(|event: InputEvent| page::normalised(&event.target_unchecked_into::<HtmlInputElement>().value()));
    let more = *shown + PAGE;

    html! {
        <div class="stack narrow games">
            <div class="spread">
                <h1>{t!("my-lists")}</h1>
                <div class="row">
                    <GalleryButton on_choose={|link| page::go(&Route::Words(link).to_string())} />
                    <a class="button main" href={Route::Words(WordsLink::default()).to_string()}>{t!("new-list")}</a>
                </div>
            </div>
            <p class="hint">{t!("lists-hint")}</p>
            if lists.as_ref().is_some_and(|lists| lists.is_partial) { <p class="alert" role="alert">{t!("partial-lists")}</p> }
            if lists.is_some() && all.is_empty() { <p class="sheet">{t!("no-lists")}</p> }
            if !all.is_empty() {
                <label class="field">
                    <span class="unseen">{t!("search-lists")}</span>
                    <input type="search" autocomplete="off" placeholder={t!("search-lists")} oninput={on_search} />
                </label>
                <p class="hint" aria-live="polite">
                    {if found.is_empty() { t!("nothing-found").into() } else { t!("so-many-lists", count = found.len()) }}
                </p>
            }
            <ul class="stack">
                for &kept in found.iter().take(*shown) { <ListRow key={kept.id()} kept={kept.clone()} on_action={&on_action} /> }
            </ul>
            if found.len() > *shown {
                <button type="button" onclick={shown.setter().to_callback().reform(move |_| more)}>{t!("show-more")}</button>
            }
            if let Some((Action::Share, kept)) = &*asking {
                <Modal title={t!("share-list")} on_close={&on_close}>
                    <CaptionCheck
                        list={kept.list.clone()}
                        is_for_a_colleague=true
                        on_caption={dealing::on_caption(kept, &alerts, asking.setter().to_callback().reform(|kept| Some((Action::Share, kept))))}
                    >
                        <Share route={Route::Words(WordsLink { occasion: None, ..kept.link().for_sharing() })} />
                    </CaptionCheck>
                </Modal>
            }
            if let Some((Action::Delete, kept)) = &*asking {
                <Modal title={t!("delete-list-question")} on_close={&on_close}>
                    <p>{title_of(kept)}</p>
                    <p class="hint">{t!("delete-list-hint")}</p>
                    <div class="row">
                        <button type="button" class="main" onclick={delete(kept)}>{t!("delete")}</button>
                        <button type="button" onclick={on_close.reform(drop)}>{t!("keep")}</button>
                    </div>
                </Modal>
            }
        </div>
    }
}

/// "Week 3 (2)", with the first number that is free.
fn title_of_copy(title: &str, taken: &[String]) -> String {
    let numbered = |number: usize| {
        let suffix = format!(" ({number})");
        name::spaced(
            &title.chars().take(Limit::NameLength.max() - suffix.len()).chain(suffix.chars()).collect::<String>(),
        )
    };
    (2..).map(numbered).find(|title| !taken.contains(title)).unwrap_or_default()
}
