//! Balls: the latest one, the few before it, and every call in order.

use crate::rules::{Ball, BallSet, FaceKind, Layout};
use crate::text::{names, t, words::ShownCall};
use crate::ui::contexts::settings::use_language;
use std::rc::Rc;
use yew::prelude::*;

const MAX_PREVIOUS: usize = 4;

/// The class that gives a column, or a player, its colour.
pub fn hue(index: usize) -> &'static str {
    ["hue0", "hue1", "hue2", "hue3", "hue4", "hue5", "hue6", "hue7", "hue8", "hue9"][index % 10]
}

/// The class of whatever shows a layout's items.
pub fn face_class(layout: &Layout) -> Option<&'static str> {
    match layout.face_kind() {
        FaceKind::Number => None,
        FaceKind::Text => Some("of-words"),
    }
}

/// The value of `data-calls`.
pub fn calls_attribute(calls: &[Ball]) -> String {
    names::joined(calls.iter().map(Ball::to_string), " ")
}

#[derive(PartialEq, Properties)]
pub struct BallProps {
    pub layout: Layout,
    pub ball: Ball,
}

#[component]
pub fn BallView(&BallProps { ref layout, ball }: &BallProps) -> Html {
    let column = layout.column_of(ball).unwrap_or(ball.get().into());
    html! {
        <span class={classes!("ball", hue(column))}>
            <span>
                if let Some(letter) = layout.letter_of(ball) { <small>{letter}</small> }
                {layout.pool().label(ball)}
            </span>
        </span>
    }
}

#[derive(PartialEq, Properties)]
pub struct CallsProps {
    pub layout: Layout,
    pub calls: Rc<[Ball]>,
}

#[component]
pub fn LatestBall(CallsProps { layout, calls }: &CallsProps) -> Html {
    html! {
        <div class="latest">
            // The key makes a new element for a new ball, so that it rolls in.
            if let Some(&ball) = calls.last() {
                <BallView key={ball.get()} {layout} {ball} />
            } else {
                <div class="ball none" />
            }
        </div>
    }
}

#[component]
pub fn PreviousBalls(CallsProps { layout, calls }: &CallsProps) -> Html {
    html! {
        <div class="previous">
            for &ball in calls.iter().rev().skip(1).take(MAX_PREVIOUS) {
                <BallView key={ball.get()} {layout} {ball} />
            }
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub struct AllCallsProps {
    pub layout: Layout,
    pub calls: Rc<[Ball]>,
    /// The numbers on the player's card.
    pub hits: BallSet,
    #[prop_or_default]
    pub hidden: BallSet,
}

#[component]
pub fn AllCalls(AllCallsProps { layout, calls, hits, hidden }: &AllCallsProps) -> Html {
    use_language();
    html! {
        <ol class="all-calls" aria-label={t!("calls-in-order")}>
            for (&ball, told) in calls.iter().zip(ShownCall::all(layout, calls, *hidden)) {
                <li key={ball.get()}>
                    if hits.contains(ball) { <mark>{told.line()}</mark> } else { <bdi>{told.line()}</bdi> }
                </li>
            }
        </ol>
    }
}

#[derive(PartialEq, Properties)]
pub struct AnnouncementProps {
    pub latest: Option<ShownCall>,
    /// `Call 12`
    pub count: AttrValue,
    /// A win, or whose turn it is.
    pub news: AttrValue,
}

/// What a screen reader hears. A page has one.
#[component]
pub fn Announcement(AnnouncementProps { latest, count, news }: &AnnouncementProps) -> Html {
    let call = latest.clone().map(|told| format!("{count}: {}.", told.line())).unwrap_or_default();
    html! { <p class="unseen" role="status">{names::joined([call, news.to_string()], " ")}</p> }
}
