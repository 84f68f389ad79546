//! My games: every saved game, to search, resume, rename, export or delete.

mod dialogs;
mod importing;
mod row;
mod shelf;

use crate::browser::{
    page,
    saves::{self, Listed, saves},
};
use crate::games::Kind;
use crate::links::route::Route;
use crate::saves::library::Deletion;
use crate::text::{Phrase, t};
use crate::ui::{
    components::fields::FilePicker, contexts::settings::use_language, hooks::use_stored, room::open_rooms::delete_games,
};
use dialogs::{DeleteDialog, Question, RenameDialog};
use importing::use_imports;
use row::GameRow;
use shelf::{Summaries, use_search};
use std::collections::HashSet;
use web_sys::HtmlInputElement;
use yew::{platform::spawn_local, prelude::*};

const PAGE: usize = 30;
const MAX_EXAMPLES: usize = 3;

#[component]
pub fn GamesPage() -> Html {
    use_language();
    let library = use_stored(|| async { saves().list().await });
    let has_more_than_games =
        use_stored(|| async { saves().has_lists().await || saves().diary().played() > 0 }).is_some_and(|has| *has);
    let imports = use_imports();
    let summaries = use_memo((), |()| Summaries::default());
    let search = use_state(String::new);
    let found = use_search(library.clone(), &search, summaries.clone());
    let shown = use_state(|| PAGE);
    let selected = use_state(HashSet::<String>::new);
    let asking = use_state(|| None::<Question>);
    // A game that is open in another tab is refused, or over plain http is saved again by that tab.
    let deleted = use_state(|| None::<Deletion>);
    {
        // An import may bring them back on purpose.
        let deleted = deleted.clone();
        use_effect_with(imports.clone(), move |_| deleted.set(None));
    }

    let all: &[Listed] = library.as_ref().map_or(&[], |library| &library.games);
    let games: &[Listed] = if search.trim().is_empty() { all } else { found.as_deref().map_or(&[], Vec::as_slice) };
    let chosen: Vec<String> = games.iter().map(|game| game.key.clone()).filter(|key| selected.contains(key)).collect();
    let is_all_chosen = !games.is_empty() && chosen.len() == games.len();
    let survivors = deleted.as_ref().zip(library.as_ref()).map_or(0, |(deletion, library)| deletion.survivors(library));
    let words = |phrases: &[Phrase]| phrases.iter().map(Phrase::to_string).collect();
    let (news, mut problems): (_, Vec<String>) = match deleted.as_ref().map(|deletion| deletion.len() - survivors) {
        None => (words(&imports.news), words(&imports.problems)),
        Some(gone) => (Vec::from_iter((gone > 0).then(|| t!("deleted", count = gone))), Vec::new()),
    };
    problems.extend(match &*deleted {
        Some(Deletion { has_failed: true, .. }) => Some(t!("delete-failed").into()),
        _ => (survivors > 0).then(|| t!("open-elsewhere", count = survivors)),
    });
    problems.extend(library.as_ref().filter(|library| library.is_partial).map(|_| t!("partial-library").into()));

    let on_search = {
        let (search, shown) = (search.clone(), shown.clone());
        move |event: InputEvent| {
            search.set(page::normalised(&event.target_unchecked_into::<HtmlInputElement>().value()));
            shown.set(PAGE);
        }
    };
    let on_toggle = {
        let selected = selected.clone();
        Callback::from(move |key: String| selected.set(&*selected ^ &HashSet::from([key])))
    };
    let on_toggle_all = {
        let keys: HashSet<String> = games.iter().filter(|_| !is_all_chosen).map(|game| game.key.clone()).collect();
        let selected = selected.clone();
        move |_| selected.set(keys.clone())
    };
    let ask = {
        let (asking, deleted) = (asking.clone(), deleted.clone());
        Callback::from(move |question: Option<Question>| {
            asking.set(question);
            deleted.set(None);
        })
    };
    let on_close = ask.reform(|()| None);
    let delete = |keys: &[String]| {
        let keys = keys.to_vec();
        let on_close = on_close.clone();
        let deleted = deleted.clone();
        let selected = selected.clone();
        Callback::from(move |()| {
            let (keys, deleted) = (keys.clone(), deleted.clone());
            on_close.emit(());
            selected.set(&*selected - &keys.iter().cloned().collect());
            spawn_local(async move { deleted.set(Some(delete_games(keys).await)) });
        })
    };
    let describe = |game| {
        let summary = summaries.of(game);
        format!("{} · {}", summary.title, summary.about)
    };
    let export_all =
        library.clone().map(|library| Callback::from(move |_| spawn_local(saves::export_all(library.clone()))));
    let show_more = {
        let shown = shown.clone();
        move |_| shown.set(*shown + PAGE)
    };
    // Those that cannot be read come last, and are always shown.
    let rows = games.iter().enumerate().filter(|(index, game)| *index < *shown || game.label.is_err());
    let has_more = games.iter().skip(*shown).any(|game| game.label.is_ok());

    html! {
        <div class="stack narrow games">
            <div class="spread">
                <h1>{t!("my-games")}</h1>
                <div class="row">
                    <button type="button" disabled={all.is_empty() && !has_more_than_games} onclick={export_all}>
                        {t!("export-all")}
                    </button>
                    <FilePicker label={t!("import")} />
                </div>
            </div>
            <p class="hint">{t!("games-hint")}</p>
            <div class="news" role="status">for line in news { <p>{line}</p> }</div>
            if !problems.is_empty() {
                <div class="alert" role="alert">for line in problems { <p>{line}</p> }</div>
            }
            if library.is_some() && all.is_empty() {
                <div class="sheet stack">
                    <p>{t!("no-games")}</p>
                    <a class="button main" href={Route::of(Kind::Solo).to_string()}>{t!("play-bingo")}</a>
                </div>
            }
            <div class="stack" hidden={all.is_empty()}>
                <label class="field">
                    <span class="unseen">{t!("search-games")}</span>
                    <input type="search" autocomplete="off" placeholder={t!("search-games")} oninput={on_search} />
                </label>
                <div class="spread selection">
                    <label class="check">
                        <input type="checkbox" checked={is_all_chosen} onchange={on_toggle_all} />
                        <span>{t!("select-all")}</span>
                    </label>
                    <p class="hint grow" aria-live="polite">
                        if found.is_none() && games.is_empty() { {t!("searching")} }
                        else if games.is_empty() { {t!("nothing-found")} }
                        else { {t!("so-many-games", count = games.len())} }
                    </p>
                    <button
                        type="button"
                        class="small"
                        disabled={chosen.is_empty()}
                        onclick={ask.reform(move |_| Some(Question::Delete(chosen.clone())))}
                    >
                        {t!("delete-selected")}
                    </button>
                </div>
            </div>
            <ul class="stack">
                for (_, game) in rows {
                    <GameRow
                        key={game.key.as_str()}
                        game={game.clone()}
                        summary={summaries.of(game)}
                        is_selected={selected.contains(&game.key)}
                        on_toggle={&on_toggle}
                        on_ask={ask.reform(Some)}
                    />
                }
            </ul>
            if has_more { <button type="button" onclick={show_more}>{t!("show-more")}</button> }
            if let Some(Question::Delete(keys)) = &*asking {
                <DeleteDialog
                    count={keys.len()}
                    examples={all.iter().filter(|game| keys.contains(&game.key)).take(MAX_EXAMPLES).map(describe).collect::<Vec<_>>()}
                    on_delete={delete(keys)}
                    on_close={&on_close}
                />
            }
            if let Some(Question::Rename(key)) = &*asking {
                if let Some(game) = all.iter().find(|game| game.key == *key) {
                    <RenameDialog game={game.clone()} on_close={&on_close} />
                }
            }
        </div>
    }
}
