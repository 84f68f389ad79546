//! Calls that are words: the latest on a placard, and the earlier ones in rows.

use crate::rules::{Ball, BallSet, Layout};
use crate::text::{fit, t, words::ShownCall};
use crate::ui::contexts::settings::use_language;
use std::rc::Rc;
use yew::prelude::*;

/// How much wider than high the text's box is. `static/css/62-words.css` has the same.
const PLACARD: f32 = 3.0;
const ANSWER: f32 = 1.5;
const SLAT: f32 = 4.0;
const MAX_PREVIOUS: usize = 3;
const MAX_SLATS: usize = 48;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub layout: Layout,
    pub calls: Rc<[Ball]>,
    pub hidden: BallSet,
}

fn fitted(text: &str, aspect: f32) -> Html {
    html! { <div class="fitted"><bdi class={fit::class(text, aspect)}>{text}</bdi></div> }
}

#[component]
pub fn Placard(&Props { ref layout, ref calls, hidden }: &Props) -> Html {
    use_language();
    placard(ShownCall::latest(layout, calls, hidden))
}

pub fn placard(latest: Option<ShownCall>) -> Html {
    html! {
        <div class="placard">
            if let Some(told) = latest {
                {fitted(&told.lead, PLACARD)}
                if let Some(answer) = &told.answer { <div class="answer">{fitted(answer, ANSWER)}</div> }
            }
        </div>
    }
}

#[component]
pub fn PreviousWords(&Props { ref layout, ref calls, hidden }: &Props) -> Html {
    use_language();
    let earlier = (0..calls.len())
        .rev()
        .skip(1)
        .take(MAX_PREVIOUS)
        .filter_map(|index| ShownCall::of(layout, calls, hidden, index));
    html! { <div class="previous-words">for told in earlier { <bdi>{told.line()}</bdi> }</div> }
}

/// The wall's board. It has no space for a whole list, and so shows the calls, the latest first.
pub fn slats(calls: Vec<ShownCall>) -> Html {
    let mut lines: Vec<String> = calls.into_iter().rev().skip(1).map(ShownCall::line).collect();
    if lines.len() > MAX_SLATS {
        let count = lines.drain(MAX_SLATS - 1..).count();
        lines.push(t!("earlier-calls", count));
    }
    html! { <div class="slats" aria-hidden="true">for line in &lines { {fitted(line, SLAT)} }</div> }
}
