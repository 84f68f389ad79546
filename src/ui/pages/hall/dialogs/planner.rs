//! How long each prize of the programme will take with this crowd.

use super::forecasts::use_forecasts;
use crate::games::Limit;
use crate::import::fields;
use crate::rules::simulation::{Forecast, Tally};
use crate::text::{names, t};
use crate::ui::{
    components::{
        chart::Chart,
        fields::{TextField, use_draft},
        settings::PaceSelect,
    },
    contexts::settings::use_settings,
    pages::hall::desk::use_desk,
};
use yew::prelude::*;

#[component]
pub fn Planner() -> Html {
    let desk = use_desk();
    let pace = use_settings().pace;
    let draft = use_draft("");
    // So many cards in place of those in play. It stays while what is typed cannot be read.
    let crowd = use_state_eq(|| None);
    use_effect_with(draft.text(), {
        let (crowd, alerts) = (crowd.clone(), desk.alerts.clone());
        move |typed| {
            let count = (!typed.trim().is_empty()).then(|| fields::count(typed, Limit::Cards.max())).transpose();
            if let Some(count) = alerts.accept(count) {
                alerts.clear();
                crowd.set(count.map(u32::from));
            }
        }
    });

    let session = desk.game.session();
    let hall = session.game();
    let forecasts = use_forecasts((session.play().changes(), *crowd), |&(_, crowd)| hall.forecasts(crowd));
    let forecasts = forecasts.borrow();
    let is_done = forecasts.iter().all(Forecast::is_done);
    let calls: f64 = forecasts.iter().map(Forecast::mean_calls).sum();
    let cards = forecasts.first().map_or(0, Forecast::card_count);
    let played = forecasts.first().and_then(|forecast| forecast.tallies().first()).map_or(0, Tally::games);
    let games = (1..).zip(hall.expected_games()).zip(forecasts.iter()).filter(|(_, forecast)| forecast.is_done());

    html! {
        <div class="stack" aria-busy={(!is_done).to_string()}>
            <div class="entry">
                <TextField label={t!("how-many-cards")} {draft} example={cards.to_string()} is_numeric=true />
                <PaceSelect />
            </div>
            <p class="verdict">
                if is_done {
                    {t!("night-total", calls = calls.round() as u32, time = minutes(calls, pace))}
                } else {
                    {t!("simulating")}
                }
            </p>
            for ((game, prizes), forecast) in games {
                for (prize, tally) in prizes.iter().zip(forecast.tallies()) {
                    <Outlook name={t!("game-and-pattern", game, prize = names::prize(hall.layout(), prize))} tally={tally.clone()} />
                }
            }
            <p class="hint">{t!("planner-hint", games = played, cards)}</p>
        </div>
    }
}

fn minutes(calls: f64, pace: u32) -> String {
    t!("minutes", count = ((calls * f64::from(pace) / 60.0).round() as u32).max(1))
}

#[derive(PartialEq, Properties)]
struct OutlookProps {
    name: AttrValue,
    tally: Tally,
}

#[component]
fn Outlook(OutlookProps { name, tally }: &OutlookProps) -> Html {
    let pace = use_settings().pace;
    let [first, low, typical, high, last] = [1, 10, 50, 90, 99].map(|percent| tally.percentile(percent));
    let highest = tally.by_call.iter().max().map_or(1.0, |&games| f64::from(games));
    let heights: Vec<f64> = tally.by_call[first..=last].iter().map(|&games| f64::from(games) / highest).collect();
    let time = minutes(typical as f64, pace);
    html! {
        <div>
            <h3>{name}</h3>
            <p>{t!("outlook", typical, low, high, time, chance = names::percent(tally.tie_chance()))}</p>
            <Chart name={t!("winning-call")} first_call={first} {heights} />
        </div>
    }
}
