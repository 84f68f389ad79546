//! A pattern as a small picture, which cycles through its shapes.

use crate::browser::page;
use crate::rules::{Layout, Pattern, Shape};
use crate::text::t;
use crate::ui::contexts::settings::use_language;
use yew::prelude::*;

const MAX_FRAMES: usize = 24;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub layout: Layout,
    pub pattern: Pattern,
    #[prop_or_default]
    pub is_still: bool,
}

#[component]
pub fn PatternPicture(&Props { ref layout, ref pattern, is_still }: &Props) -> Html {
    let shapes = pattern.pictures(layout);
    let frames = shapes.iter().step_by(shapes.len().div_ceil(MAX_FRAMES).max(1));
    let frames: Vec<String> = frames.map(|&shape| squares(layout, shape)).collect();
    // Standing still, "any line" shows a middle one, so that it is not taken for the top line.
    let still = frames.get((frames.len() / 2).min(2)).cloned();
    html! {
        <svg class="picture" viewBox={format!("0 0 {} {}", layout.width() * 10, layout.rows() * 10)} aria-hidden="true">
            <path d={squares(layout, Shape::whole(layout))} />
            <path class="lit" d={still}>
                if frames.len() > 1 && !is_still && !page::prefers_stillness() {
                    <animate
                        attributeName="d"
                        values={frames.join(";")}
                        dur={format!("{}s", frames.len())}
                        calcMode="discrete"
                        repeatCount="indefinite"
                    />
                }
            </path>
        </svg>
    }
}

fn squares(layout: &Layout, shape: Shape) -> String {
    let square = |slot| format!("M{} {}h6v6h-6z", slot % layout.width() * 10 + 2, slot / layout.width() * 10 + 2);
    shape.slots().map(square).collect()
}

#[derive(PartialEq, Properties)]
pub struct PlayingForProps {
    pub layout: Layout,
    pub pattern: Pattern,
    pub prize: AttrValue,
}

#[component]
pub fn PlayingFor(PlayingForProps { layout, pattern, prize }: &PlayingForProps) -> Html {
    use_language();
    html! {
        <div class="playing-for">
            <PatternPicture {layout} pattern={pattern.clone()} />
            <div>
                <p class="hint">{t!("playing-for")}</p>
                <p>{prize}</p>
            </div>
        </div>
    }
}
