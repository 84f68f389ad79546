//! The race: the balls come by themselves, and the player daubs and shouts.

mod clock;
mod daily;
mod head;

pub use daily::DailyPage;

use crate::browser::{
    entropy::dice,
    page,
    saves::saves,
    sound::{self, Sound},
    speech,
};
use crate::games::{
    Game, Kind, Notice as _,
    race::{Command, Race},
};
use crate::text::{self, celebration::Celebration, names, t, words::ShownCall};
use crate::ui::{
    components::{
        ball::{Announcement, calls_attribute},
        caller::{
            shortcuts::{Action, use_shortcuts},
            voice::{VoiceButton, toggle_voice, use_voice},
        },
        card::NumberCard,
        celebration::CelebrationView,
        game_screen::GameScreen,
        rivals::RivalStrip,
        sounds::{SoundButton, Tally, use_sounds},
    },
    contexts::settings::use_settings,
    game::{Session, use_game},
};
use clock::use_clock;
use daily::{DayActions, DayFigures, DayHead};
use head::{Finish, Ready, Running};
use yew::prelude::*;

/// The id of the button that starts, pauses and resumes.
const GO: &str = "go";

#[component]
pub fn PracticePage() -> Html {
    // Not an effect, which would show a day's race for a moment.
    use_memo((), |()| saves().open_practice(|| fresh(None)));
    html! { <RacePage /> }
}

/// Plays the current race, whichever it is.
#[component]
fn RacePage() -> Html {
    let settings = use_settings();
    let game = use_game(fresh);
    let controls = game.controls();
    let daub_of = use_clock(&game);
    use_voice(&controls, false);

    let session = game.session();
    let race = session.game();
    let calls = &controls.calls;
    use_sounds(Sound::Ball, Tally { calls: calls.len(), marks: race.daubs().len(), is_fresh: controls.is_fresh });
    let diary = use_memo(session.state_id(), |_| race.day().map(|_| saves().note_race(race)));
    let result = race.ending().and(race.day()).and_then(|day| Option::as_ref(&diary)?.get(day)).cloned();

    let on_go = game.callback(|session, ()| go(session));
    use_shortcuts(
        Callback::from({
            let (on_go, settings) = (on_go.clone(), settings.clone());
            move |action| match action {
                Action::Draw => on_go.emit(()),
                Action::Voice => toggle_voice(&settings),
                _ => {}
            }
        }),
        None,
    );

    let is_timed = race.pace().milliseconds().is_some();
    let is_live = race.is_under_way() && !controls.is_watching && (controls.is_auto_calling || !is_timed);
    let go_label = match controls.is_auto_calling {
        _ if !race.is_under_way() => t!("start"),
        _ if !is_timed => t!("next-ball"),
        false => t!("resume"),
        true => t!("pause"),
    };
    let rivals: Vec<_> = (0..).map(text::race::rival).zip(race.rivals_away()).collect();
    let best = if race.day().is_none() { settings.best_race(race.pace()) } else { 0 };
    let on_ball = game.callback(move |session, ball| attempt(session, daub_of.emit(ball)));

    html! {
        <GameScreen kind={Kind::Race} class="stack" controls={controls.clone()}>
            <section class={classes!("race", "felt", (race.is_under_way() && !is_live).then_some("paused"))} data-calls={calls_attribute(calls)}>
                <Announcement latest={ShownCall::latest(race.layout(), calls, controls.hidden)} count={names::call_count(calls.len())} news={text::race::news(race)} />
                if let Some(result) = result.clone() {
                    <DayHead {result} />
                } else if race.ending().is_some() {
                    <Finish game={game.clone()} />
                } else if calls.is_empty() {
                    <Ready game={game.clone()} />
                } else {
                    <Running game={game.clone()} />
                }
                if result.is_some() { <DayFigures /> } else { <RivalStrip {rivals} /> }
                <div class="own">
                    <NumberCard layout={race.layout()} card={*race.card()} marks={race.daubs()} winning={race.winning_shape()} needed={race.needed()} on_ball={is_live.then_some(on_ball)} />
                    if !calls.is_empty() { <CelebrationView celebration={Celebration::of_race(race)} is_fresh={controls.is_fresh} /> }
                </div>
                if let Some(result) = result {
                    <DayActions {result} />
                } else {
                    <div class="race-moves">
                        <button
                            id={GO}
                            class={(!is_live).then_some("main")}
                            disabled={!controls.can_draw}
                            onclick={on_go.reform(drop)}
                        >
                            {go_label}
                        </button>
                        <button class="main" disabled={!is_live} onclick={game.callback(|session, _| attempt(session, Command::Shout))}>
                            {t!("bingo-shout")}
                        </button>
                    </div>
                }
                <div class="row race-foot">
                    <VoiceButton />
                    <SoundButton />
                    if race.is_under_way() && !controls.is_auto_calling && race.day().is_none() {
                        <button onclick={game.callback(race_again)}>{t!("new-race")}</button>
                    }
                    if best > 0 { <p class="hint">{t!("best-score", points = best)}</p> }
                </div>
            </section>
        </GameScreen>
    }
}

fn fresh(last: Option<&Race>) -> Race {
    Race::deal(last.map(Race::pace).unwrap_or_default(), &mut dice())
}

fn race_again(session: &mut Session<Race>, _: MouseEvent) {
    session.start(fresh(Some(session.game())));
    page::focus(GO);
}

/// Starts, pauses or resumes. Without a clock, it brings the next ball.
fn go(session: &mut Session<Race>) {
    let race = session.game();
    let is_timed = race.pace().milliseconds().is_some();
    speech::unlock();
    if race.can_draw() && (race.calls().is_empty() || !is_timed) {
        session.run(Command::Advance);
    }
    let was_running = session.play().is_auto_calling();
    session.set_auto_call(is_timed && !was_running);
    // The card has no buttons while it is paused.
    if was_running {
        page::focus(GO);
    }
}

/// A daub or a shout, which may be a costly one.
fn attempt(session: &mut Session<Race>, command: Command) {
    if session.run(command).is_some_and(|notices| notices.iter().any(|notice| notice.is_warning())) {
        sound::play(Sound::Wrong);
    }
}
