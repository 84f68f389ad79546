//! The night: its title, the kind of game, and the house rules.

use crate::games::{
    Game,
    hall::{self, Command, Declaring},
};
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
                options={options(Layout::ALL.map(names::layout))}
                chosen={place_of(&Layout::ALL, &hall.layout())}
                on_choose={desk.callback(|desk, index: usize| _ = desk.run(Command::SetLayout(Layout::ALL[index])))}
            />
            <p class="hint">{names::about_layout(hall.layout())}</p>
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
            if !hall.layout().is_ticket() {
                <Checkbox
                    label={t!("pass-over")}
                    checked={hall.night().passes_over}
                    on_change={desk.callback(|desk, on| _ = change_night(desk, |night| night.passes_over = on))}
                />
            }
        </fieldset>
    }
}
