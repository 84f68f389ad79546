//! The caller's panel, which every game shares: the balls, Draw, the voice, auto-call and the keys.

mod aids;
mod auto_call;
mod moves;
pub mod shortcuts;
pub mod voice;

pub use aids::AidButtons;
pub use moves::focus_draw;

use super::{
    ball::{AllCalls, Announcement, LatestBall, PreviousBalls, calls_attribute, face_class},
    board::Board,
    sounds::{Tally, use_sounds},
};
use crate::browser::{page, sound::Sound, wake_lock};
use crate::rules::{Ball, BallSet, FaceKind};
use crate::text::{names, t, words::ShownCall};
use crate::ui::{contexts::settings::use_language, game::Controls, hooks::use_stable};
use aids::Aids;
use moves::Moves;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub controls: Controls,
    /// Other words, for a game that draws something else than balls.
    #[prop_or_default]
    pub wording: Option<Wording>,
    /// Read out after the latest call: a win, or whose turn it is.
    pub news: AttrValue,
    /// The numbers on the player's card.
    #[prop_or_default]
    pub hits: BallSet,
    /// How many marks there are on the table, so that a new one is heard.
    #[prop_or_default]
    pub marks: usize,
    /// Lets the board make calls even where they can be drawn.
    #[prop_or_default]
    pub has_live_board: bool,
    /// The board leaves the calls dark whose answers are hidden.
    #[prop_or_default]
    pub hides_answers: bool,
    /// The latest call and those before it, in the place of balls.
    #[prop_or_default]
    pub word_calls: Option<(Html, Html)>,
    /// Beside the latest ball.
    pub goal: Html,
    /// A control of the game's own, which stays in view with Draw.
    #[prop_or_default]
    pub own_move: Html,
    #[prop_or_default]
    pub aids: AidButtons,
    /// A chime before each call, and slower speech.
    #[prop_or_default]
    pub is_gentle: bool,
    /// Takes the place of the balls and the board, on a mirrored screen.
    #[prop_or_default]
    pub stage: Option<Html>,
    /// The id by which an audience's window knows this game.
    #[prop_or_default]
    pub audience: Option<AttrValue>,
    /// The foot.
    pub children: Html,
}

#[derive(Clone, PartialEq)]
pub struct Wording {
    pub heading: String,
    pub left: String,
    /// How a screen reader counts the latest call.
    pub count: String,
    pub draw: &'static str,
    pub sound: Sound,
    /// Whether a double click draws twice.
    pub is_rapid: bool,
}

impl Wording {
    pub fn of_balls(controls: &Controls) -> Self {
        let count = names::calls_so_far(&controls.layout, controls.calls.len());
        let (left, draw) = match controls.layout.face_kind() {
            FaceKind::Number => (t!("balls-left", count = controls.balls_left), t!("draw")),
            FaceKind::Text => (t!("items-left", count = controls.balls_left), t!("draw-item")),
        };
        Self { heading: names::called(controls.calls.len()), left, count, draw, sound: Sound::Ball, is_rapid: true }
    }
}

#[component]
pub fn Caller(props: &Props) -> Html {
    use_language();
    let controls = &props.controls;
    let Controls { ref layout, ref calls, .. } = *controls;
    let wording = props.wording.clone().unwrap_or_else(|| Wording::of_balls(controls));
    let hidden = controls.hidden;
    let (latest, previous) = props.word_calls.clone().unwrap_or_else(|| {
        (
            html! { <LatestBall {layout} calls={calls.clone()} /> },
            html! { <PreviousBalls {layout} calls={calls.clone()} /> },
        )
    });
    let has_stage = props.stage.is_some();
    // With a stage, this page is the wall.
    let listed: Vec<Ball> = calls.iter().copied().filter(|&ball| !has_stage || !hidden.contains(ball)).collect();
    use_sounds(wording.sound, Tally { calls: calls.len(), marks: props.marks, is_fresh: controls.is_fresh });

    let is_board_open = use_state(|| false);
    let toggle_board = {
        let is_board_open = is_board_open.clone();
        move |_| is_board_open.set(!*is_board_open)
    };
    let record = use_node_ref();
    use_effect_with((record.clone(), *is_board_open), |(record, is_open)| {
        if let Some(record) = record.cast().filter(|_| *is_open) {
            page::reveal(&record);
        }
    });
    let call = controls.call.clone();
    let on_ball = use_stable(Callback::from(move |ball| _ = call.emit(vec![ball])));
    let is_board_live = (props.has_live_board || controls.is_called_by_hand) && !controls.is_watching;
    use_effect_with(controls.is_auto_calling || (!calls.is_empty() && controls.can_call), |&is_under_way| {
        let lock = is_under_way.then(wake_lock::keep_awake);
        move || drop(lock)
    });

    html! {
        <section class={classes!("caller", "felt", face_class(layout))} aria-label={t!("caller")} data-calls={calls_attribute(&listed)}>
            <Announcement latest={ShownCall::latest(layout, calls, hidden)} count={wording.count} news={&props.news} />
            if let Some(stage) = &props.stage {
                {stage.clone()}
            } else {
                <div class="head">
                    {latest}
                    <div class="count">
                        <h2>{wording.heading}</h2>
                        <p class="hint">{wording.left}</p>
                    </div>
                    <button class="small opener" aria-expanded={is_board_open.to_string()} onclick={toggle_board}>
                        {t!("all-calls")}
                    </button>
                    {previous}
                    <div class="goal">{props.goal.clone()}</div>
                </div>
            }
            <Moves controls={controls.clone()} draw_label={wording.draw} is_rapid={wording.is_rapid} has_redo={!has_stage}>
                {props.own_move.clone()}
            </Moves>
            <Aids controls={controls.clone()} audience={&props.audience} buttons={props.aids} is_gentle={props.is_gentle} />
            if !has_stage {
                <div ref={record} class={classes!("record", is_board_open.then_some("open"))}>
                    <Board {layout} calls={calls.clone()} passed={controls.passed} hidden={if props.hides_answers { hidden } else { BallSet::default() }} on_ball={is_board_live.then_some(on_ball)} />
                    <AllCalls {layout} calls={calls.clone()} hits={props.hits} {hidden} />
                </div>
            }
            <div class="foot">{props.children.clone()}</div>
        </section>
    }
}
