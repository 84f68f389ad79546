//! The computer's players, each with a face and how close it is.

use crate::text::t;
use crate::ui::contexts::settings::use_language;
use yew::prelude::*;

struct Animal {
    colour: &'static str,
    head: &'static str,
    /// Drawn in white, under the eyes and the nose.
    patch: &'static str,
    nose: &'static str,
}

/// A fox, an owl, a frog, a bear and a cat. Drawn, since emoji differ from one device to the next.
const ANIMALS: [Animal; 5] = [
    Animal {
        colour: "#ef7d22",
        head: "M3 2l9 7h8l9-7v17L16 30 3 19z",
        patch: "M3 17q9-2 13 8q4-10 13-8v2L16 30 3 19z",
        nose: "M13.5 25h5L16 29z",
    },
    Animal {
        colour: "#a9764a",
        head: "M3 3l8 4h10l8-4v15a13 12 0 0 1-26 0z",
        patch: "M5 15a5.5 5.5 0 0 1 11 0a5.5 5.5 0 0 1 11 0a5.5 5.5 0 0 1-11 0a5.5 5.5 0 0 1-11 0z",
        nose: "M14 20h4l-2 5z",
    },
    Animal {
        colour: "#5cb54a",
        head: "M4 16a6 7 0 1 1 12-3a6 7 0 1 1 12 3c6 8-2 13-12 13S-2 24 4 16z",
        patch: "M6.5 14a4 4 0 1 1 8 0a4 4 0 1 1-8 0zm11 0a4 4 0 1 1 8 0a4 4 0 1 1-8 0z",
        nose: "M9 22q7 3 14 0q-7 7-14 0z",
    },
    Animal {
        colour: "#b9895a",
        head: "M5 11a5 5 0 1 1 7-5h8a5 5 0 1 1 7 5c5 10 0 19-11 19S0 21 5 11z",
        patch: "M10 23a6 5 0 1 1 12 0a6 5 0 1 1-12 0z",
        nose: "M13 20h6l-3 4z",
    },
    Animal {
        colour: "#a3adb8",
        head: "M4 2l8 6h8l8-6c4 17 1 27-12 27S0 19 4 2z",
        patch: "M11 23a5 4 0 1 1 10 0a5 4 0 1 1-10 0z",
        nose: "M14 20h4l-2 3z",
    },
];

pub fn faces() -> impl Iterator<Item = Html> {
    ANIMALS.iter().map(|animal| {
        html! {
            <svg viewBox="0 0 32 32" aria-hidden="true">
                <path fill={animal.colour} d={animal.head} />
                <path fill="#fffdf7" d={animal.patch} />
                <g fill="#20262b">
                    <circle cx="10.5" cy="14.5" r="2" />
                    <circle cx="21.5" cy="14.5" r="2" />
                    <path d={animal.nose} />
                </g>
            </svg>
        }
    })
}

#[derive(PartialEq, Properties)]
pub struct Props {
    /// Each one's name, and how many numbers it lacks.
    pub rivals: Vec<(String, usize)>,
}

#[component]
pub fn RivalStrip(Props { rivals }: &Props) -> Html {
    use_language();
    html! {
        <ul class="chasers" aria-label={t!("rivals-title")}>
            for ((name, away), face) in rivals.iter().zip(faces()) {
                <li class={classes!((*away <= 1).then_some("near"))}>
                    {face}
                    <span>{name}</span>
                    <b>if *away == 0 { {t!("rival-has-it")} } else { {t!("to-go", count = away)} }</b>
                </li>
            }
        </ul>
    }
}
