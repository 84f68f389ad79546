//! The night: its title, the kind of game, and the house rules.

use crate::browser::page;
use crate::games::hall::{self, Command, Declaring};
use crate::links::{route::Route, word_link::WordsLink};
use crate::rules::Layout;
use crate::text::{names, t};
use crate::ui::{
    components::{
        choices::{Checkbox, Segments, Select, options, place_of},
        fields::SavedField,
    },
    pages::hall::desk::{Desk, use_desk},
};
use yew::prelude::*;

const DECLARING: [Declaring; 3] = [Declaring::Named, Declaring::All, Declaring::None];

/// Tells whether the change was taken.
pub fn change_night(desk: &Desk, change: impl FnOnce(&mut hall::Night)) -> bool {
    desk.run_made(|hall| {
        let mut night = hall.night().clone();
        change(&mut night);
        Command::SetNight(night)
    })
}

/// The last kind is words, which need a list first.
fn choose_kind(desk: &Desk, index: usize) {
    match Layout::ALL.get(index) {
        Some(&layout) => _ = desk.run(Command::SetLayout(layout.clone())),
        None => page::go(&editor(desk)),
    }
}

fn editor(desk: &Desk) -> String {
    let hall = desk.hall();
    let blank = || WordsLink { title: hall.title().into(), ..WordsLink::default() };
    let link = hall.layout().words().map_or_else(blank, |list| WordsLink::of(list, hall.title()));
    Route::Words(WordsLink {
        edit: desk.game.session().id().into(),
        occasion: hall.occasion().filter(|occasion| occasion.has_a_list()),
        look: hall.look().clone(),

        ..link
    })
    .to_string()
}

#[component]
pub fn Night() -> Html {
    let desk = use_desk();
    let hall = desk.hall();
    html! {
        <fieldset class="sheet stack" disabled={desk.game.is_watching()}>
            <h2>{t!("the-night")}</h2>
            <SavedField
                label={t!("event-title")}
                value={hall.title().to_owned()}
                example={t!("title-example")}
                on_save={desk.callback(|desk, title| desk.run(Command::SetTitle(title)).is_some())}
            />
            <Segments
                label={t!("kind-of-game")}
                options={options(Layout::ALL.map(names::layout).into_iter().chain([t!("words").into()]))}
                chosen={Layout::ALL.into_iter().take_while(|&layout| layout != hall.layout()).count()}
                on_choose={desk.callback(choose_kind)}
            />
            <p class="hint">{names::about_layout(hall.layout())}</p>
            if let Some(list) = hall.layout().words() {
                <div class="spread">
                    <p>{t!("so-many-items", count = list.items.len())}</p>
                    <a class="button" href={editor(&desk)}>{t!("change-list")}</a>
                </div>
            }
            <SavedField
                label={t!("thanks-field")}
                value={hall.night().thanks.clone()}
                example={t!("thanks-example")}
                on_save={desk.callback(|desk, thanks| change_night(desk, |night| night.thanks = thanks))}
            />
            <Select
                label={t!("who-declares")}
                options={options([t!("declare-named"), t!("declare-all"), t!("declare-none")])}
                chosen={place_of(&DECLARING, &hall.declaring())}
                on_choose={desk.callback(|desk, index: usize| _ = desk.run(Command::SetDeclaring(DECLARING[index])))}
            />
            if !hall.layout().is_ticket() && hall.layout().has_number_faces() {
                <Checkbox
                    label={t!("pass-over")}
                    checked={hall.night().passes_over}
                    on_change={desk.callback(|desk, on| _ = change_night(desk, |night| night.passes_over = on))}
                />
            }
        </fieldset>
    }
}
