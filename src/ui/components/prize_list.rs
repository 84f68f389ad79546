//! A game's prizes, with who has won each.

use super::{ball::hue, icons};
use crate::text::{
    prize_lines::{Holder, PrizeLine},
    t,
};
use crate::ui::contexts::settings::use_language;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub lines: Vec<PrizeLine>,
    #[prop_or_default]
    pub class: Classes,
    /// Says which game or set they are of.
    #[prop_or_default]
    pub lead: Option<String>,
    /// Says what a prize takes where its name does not, for a guest who may never have played.
    #[prop_or_default]
    pub explains: bool,
}

#[component]
pub fn PrizeList(Props { lines, class, lead, explains }: &Props) -> Html {
    use_language();
    let item = |line: &PrizeLine| {
        let is_won = !line.holders.is_empty();
        html! {
            <li class={line.is_open.then_some("open")} data-prize={line.id.clone()} data-won={is_won.then_some("true")}>
                <b>{&line.name}</b>
                if *explains && !is_won && !line.meaning.is_empty() { <span class="meaning">{&line.meaning}</span> }
                if !line.worth.is_empty() { <bdi class="worth">{&line.worth}</bdi> }
                if is_won { <span class="holders">{icons::TROPHY.html()}{for line.holders.iter().map(holder)}</span> }
            </li>
        }
    };
    html! {
        <ul class={classes!("prize-list", class.clone())} aria-label={t!("prizes")}>
            if let Some(lead) = lead { <li class="lead">{lead}</li> }
            {for lines.iter().map(item)}
        </ul>
    }
}

pub fn holder(Holder { name, seat }: &Holder) -> Html {
    html! { <bdi class={seat.map(|seat| classes!("player", hue(seat.0)))}>{name}</bdi> }
}
