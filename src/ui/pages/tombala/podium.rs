//! The end of a match.

use super::GameProps;
use crate::text::{self, names, t};
use crate::ui::{components::ball::hue, contexts::settings::use_language};
use yew::prelude::*;

#[component]
pub fn Podium(GameProps { game }: &GameProps) -> Html {
    use_language();
    let tombala = game.get();
    let stake = tombala.table().stake(None);
    html! {
        <ol class="podium" aria-label={t!("podium")}>
            for (step, (points, seats)) in tombala.podium().into_iter().enumerate() {
                <li class={hue(seats[0].0)}>
                    <b>{names::all_of(&text::tombala::names_at(&tombala, &seats))}</b>
                    if step == 0 && !stake.is_empty() { <span class="badge">{stake}</span> }
                    <div>
                        <strong>{step + 1}</strong>
                        {t!("so-many-points", count = points)}
                    </div>
                </li>
            }
        </ol>
    }
}
