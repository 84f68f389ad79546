//! A small bar chart over the calls of a game.

use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub name: AttrValue,
    pub first_call: usize,
    /// The height of each call's bar, from 0 to 1.
    pub heights: Vec<f64>,
}

#[component]
pub fn Chart(Props { name, first_call, heights }: &Props) -> Html {
    let bar =
        |(index, height): (usize, &f64)| format!("M{} 100v-{}h4V100z", index * 5, (height * 100.0).round() as u32);
    html! {
        <div class="chart">
            <svg viewBox={format!("0 0 {} 100", heights.len().max(1) * 5)} preserveAspectRatio="none" role="img" aria-label={name}>
                <path d={heights.iter().enumerate().map(bar).collect::<String>()} />
            </svg>
            <div class="spread hint">
                <span>{*first_call}</span>
                <span>{name}</span>
                <span>{(first_call + heights.len()).saturating_sub(1)}</span>
            </div>
        </div>
    }
}
