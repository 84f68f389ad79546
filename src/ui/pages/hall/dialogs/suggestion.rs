//! A varied programme for the time that there is.

use crate::games::{
    Limit,
    hall::{Command, Item, Length, SuggestionOptions},
};
use crate::import::fields;
use crate::text::{night, t};
use crate::ui::{
    components::{
        choices::{Segments, Select, options, place_of},
        fields::{Form, TextField, use_draft},
        settings::PaceSelect,
        stage::Bill,
    },
    contexts::settings::use_settings,
    pages::hall::desk::use_desk,
};
use yew::prelude::*;

const MINUTES: [u32; 7] = [30, 45, 60, 90, 120, 150, 180];

#[component]
pub fn Suggestion() -> Html {
    let desk = use_desk();
    let pace = use_settings().pace;
    let minutes = use_state_eq(|| SuggestionOptions::USUAL_MINUTES);
    let games = use_draft("");
    let prizes = use_state_eq(|| SuggestionOptions::USUAL_PRIZES);
    let first = use_draft("");
    let second = use_draft("");
    let third = use_draft("");
    let drafts = [(t!("first-prize"), first), (t!("second-prize"), second), (t!("third-prize"), third)];

    let hall = desk.hall();
    let count = (!games.text().trim().is_empty()).then(|| fields::count(&games.text(), Limit::Games.max())).transpose();
    let length = count.clone().ok().flatten().map_or(Length::Minutes(*minutes), |count| Length::Games(count.into()));
    let wanted =
        SuggestionOptions { length, labels: drafts[..*prizes].iter().map(|(_, draft)| draft.text()).collect() };
    let suggested = use_memo((wanted, pace), |(wanted, pace)| {
        let stopwatch = hall.stopwatch(*pace);
        let items = stopwatch.suggest(wanted);
        (stopwatch.minutes(&items), items)
    });
    let (time, items) = &*suggested;
    let game_count = items.iter().filter(|item| matches!(item, Item::Game(..))).count();
    let on_submit = desk.callback({
        let items = items.clone();
        move |desk, ()| {
            if desk.alerts.accept(count.clone()).is_some() {
                desk.finish(|_| Command::ReplaceRest(items.clone()));
            }
        }
    });
    let choose_time = {
        let (minutes, games) = (minutes.clone(), games.clone());
        move |index: usize| {
            minutes.set(MINUTES[index]);
            games.clear();
        }
    };

    html! {
        <Form class="stack" {on_submit}>
            <div class="row fields">
                <Select label={t!("time-available")} options={options(MINUTES.map(night::duration))} chosen={place_of(&MINUTES, &minutes)} on_choose={choose_time} />
                <TextField label={t!("or-games")} draft={games} example={game_count.to_string()} is_numeric=true />
                <PaceSelect />
            </div>
            if hall.rule_set().is_none() {
                <Segments
                    label={t!("prizes-per-game")}
                    options={options(["1", "2", "3"])}
                    chosen={*prizes - 1}
                    on_choose={prizes.setter().to_callback().reform(|index| index + 1)}
                />
                <div class="row fields">
                    for (label, draft) in drafts[..*prizes].iter().cloned() { <TextField {label} {draft} example={t!("prize-example")} /> }
                </div>
            }
            <div class="spread">
                <b aria-live="polite">{t!("games-and-time", count = game_count, time = night::duration(*time))}</b>
                <button class="main">{t!("use-programme")}</button>
            </div>
            if hall.items().len() > hall.items_begun() { <p class="hint">{t!("replaces-programme")}</p> }
            <Bill layout={hall.layout()} items={items.clone()} />
        </Form>
    }
}
