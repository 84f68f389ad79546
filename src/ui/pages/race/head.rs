//! Above the card: the pace to choose, then the balls and the score, then the result.

use super::race_again;
use crate::browser::intl;
use crate::games::{
    Game,
    race::{Command, Pace, Race},
    solo::LAYOUT,
};
use crate::rules::Ball;
use crate::text::{self, t};
use crate::ui::{
    components::{
        ball::{LatestBall, PreviousBalls},
        choices::{Segments, options, place_of},
    },
    contexts::settings::{use_language, use_settings},
    game::GameHandle,
};
use std::rc::Rc;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub game: GameHandle<Race>,
}

#[component]
pub fn Ready(Props { game }: &Props) -> Html {
    use_language();
    if let Some(day) = game.get().day() {
        return html! {
            <div class="race-head ready">
                <h2>{format!("{} · {}", t!("todays-race"), intl::format_day(day, text::language().code()))}</h2>
                <p>{t!("race-rules")}{" "}<b>{t!("first-try-counts")}</b></p>
            </div>
        };
    }
    html! {
        <div class="race-head ready">
            <p>{t!("race-rules")}</p>
            <Segments
                label={t!("race-pace")}
                hides_label=true
                options={options(Pace::ALL.map(text::race::pace))}
                chosen={place_of(&Pace::ALL, &game.get().pace())}
                disabled={game.is_watching()}
                on_choose={game.command(|index: usize| Command::SetPace(Pace::ALL[index]))}
            />
        </div>
    }
}

#[component]
pub fn Running(Props { game }: &Props) -> Html {
    use_language();
    let session = game.session();
    let race = session.game();
    let calls = Rc::<[Ball]>::from(race.calls());
    let is_running = session.play().is_auto_calling();
    let is_timed = race.pace().milliseconds().is_some();
    let badge = match race.score().multiple() {
        _ if is_timed && !is_running => Some(t!("paused").into()),
        multiple => multiple.map(|multiple| t!("quick", multiple)),
    };
    html! {
        <div class="race-head running">
            <LatestBall layout={LAYOUT} calls={calls.clone()} />
            <div class="spread">
                <h2>{text::race::points(race)}</h2>
                if let Some(badge) = badge { <span class="badge">{badge}</span> }
            </div>
            <PreviousBalls layout={LAYOUT} calls={calls.clone()} />
            <div class={classes!("fuse", is_timed.then_some("timed"))}>
                // The key lights it anew for each ball.
                if is_running { <i key={calls.len()} class={format!("pace{}", race.pace() as usize)} /> }
            </div>
        </div>
    }
}

#[component]
pub fn Finish(Props { game }: &Props) -> Html {
    let settings = use_settings();
    let race = game.get();
    let pace = race.pace();
    let points = race.score().points;
    let is_best = points > 0 && points >= settings.best_race(pace);
    use_effect_with((pace, points), move |_| {
        if points > settings.best_race(pace) {
            settings.change(|settings| settings.note_race(pace, points));
        }
    });
    html! {
        <div class="race-head result">
            <h2>{text::race::headline(&race)}</h2>
            <div>
                <p>{text::race::points(&race)}</p>
                if is_best { <p class="badge">{t!("your-best-yet")}</p> }
            </div>
            <button class="main" onclick={game.callback(race_again)}>{t!("race-again")}</button>
        </div>
    }
}
