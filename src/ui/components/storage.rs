//! Whether the game is being saved, and what else the stores have to report.

use crate::browser::{
    clock, page,
    saves::{self, saves},
    storage,
};
use crate::games::Kind;
use crate::links::route::Route;
use crate::saves::{Rescue, Values};
use crate::text::t;
use crate::ui::contexts::settings::use_language;
use yew::{platform::spawn_local, prelude::*};

const SWEEP_DELAY_MS: u32 = 200;
/// How many unreadable saves this tab has already told of.
const SEEN_NOTE: &str = "bingo-hall:unreadable-seen";

/// The keys of the games that both stores have refused.
#[hook]
fn use_unsaved() -> Vec<String> {
    let unsaved = use_state_eq(|| saves().unsaved_keys());
    let set_unsaved = unsaved.setter();
    use_effect_with((), move |()| saves::watch(move |_| set_unsaved.set(saves().unsaved_keys())));
    (*unsaved).clone()
}

#[derive(PartialEq, Properties)]
pub struct SaveStateProps {
    /// The kind of the game on the page, if there is one.
    pub kind: Option<Kind>,
}

#[component]
pub fn SaveState(&SaveStateProps { kind }: &SaveStateProps) -> Html {
    use_language();
    let unsaved = use_unsaved();
    let is_unsaved =
        |kind| !unsaved.is_empty() && saves().current(kind).is_some_and(|game| unsaved.contains(&game.key));
    html! {
        if let Some(kind) = kind { {if is_unsaved(kind) { t!("not-saved") } else { t!("saved") }} }
    }
}

#[derive(PartialEq, Properties)]
pub struct WarningProps {
    pub route: Route,
}

#[component]
pub fn StorageWarning(WarningProps { route }: &WarningProps) -> Html {
    use_language();
    let unsaved = use_unsaved();
    let rescue = use_state_eq(|| None);
    let unreadable = use_state_eq(|| 0);
    let seen = use_state_eq(|| storage::values().tab_value(SEEN_NOTE).and_then(|seen| seen.parse().ok()).unwrap_or(0));
    use_effect_with((), {
        let set_rescue = rescue.setter();
        let set_unreadable = unreadable.setter();
        move |()| {
            spawn_local(async move {
                // Not before the first screen has been painted.
                clock::pause(SWEEP_DELAY_MS).await;
                set_unreadable.set(saves().count_unreadable().await);
            });
            set_rescue.set(saves().take_rescue());
            saves::watch(move |change| {
                if !change.is_own {
                    saves().retry_unsaved();
                }
                if let Some(rescue) = saves().take_rescue() {
                    set_rescue.set(Some(rescue));
                }
            })
        }
    });

    let note_seen = Callback::from({
        let (unreadable, seen) = (unreadable.clone(), seen.clone());
        move |()| {
            storage::values().set_tab_value(SEEN_NOTE, &unreadable.to_string());
            seen.set(*unreadable);
        }
    });
    let set_rescue = rescue.setter();
    let dismiss = note_seen.reform(move |()| set_rescue.set(None));
    // My games shows what the warning is about.
    let is_on_my_games = *route == Route::Games;
    let was_on_my_games = use_mut_ref(|| is_on_my_games);
    use_effect_with((is_on_my_games, *unreadable), {
        let dismiss = dismiss.clone();
        move |_| match (was_on_my_games.replace(is_on_my_games), is_on_my_games) {
            (false, true) => dismiss.emit(()),
            (true, true) => note_seen.emit(()),
            (_, false) => {}
        }
    });
    let kind = route.kind();
    let export = Callback::from(move |()| match kind.and_then(|kind| saves().current(kind)) {
        Some(game) if saves().is_unsaved(&game.key) => saves::export(&game.key, &game.text),
        _ => page::go(&Route::Games.to_string()),
    });

    let (warning, label, action) = match *rescue {
        _ if !unsaved.is_empty() => (t!("not-being-saved").into(), t!("export"), export),
        Some(Rescue::SetAside) => (t!("rescued").into(), t!("dismiss"), dismiss),
        Some(Rescue::PlayedOn) => (t!("played-on").into(), t!("dismiss"), dismiss),
        None if *unreadable > *seen && !is_on_my_games => {
            (t!("some-unreadable", count = *unreadable), t!("dismiss"), dismiss)
        }
        None => return Html::default(),
    };
    html! {
        <aside>
            <div class="banner">
                <p class="alert" role="alert">{warning}</p>
                <button onclick={action.reform(drop)}>{label}</button>
            </div>
        </aside>
    }
}
