//! A programme, as guests read it.

use crate::games::hall::Item;
use crate::rules::Layout;
use crate::text::{night, t};
use crate::ui::{components::ball::hue, contexts::settings::use_language};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub layout: Layout,
    pub items: Vec<Item>,
}

#[component]
pub fn Bill(Props { layout, items }: &Props) -> Html {
    use_language();
    let line = |item: &Item| {
        let (what, stake) = night::item(layout, item);
        html! {
            <li>
                if let Item::Game(game, _) = item { <GameChip game={usize::from(*game)} /> } else { <span class="chip none" /> }
                <span>{what}</span>
                <span class="hint">{stake}</span>
            </li>
        }
    };
    html! { <ol class="bill">{for items.iter().map(line)}</ol> }
}

#[derive(PartialEq, Properties)]
pub struct ChipProps {
    pub game: usize,
}

/// A game's number, in its colour.
#[component]
pub fn GameChip(&ChipProps { game }: &ChipProps) -> Html {
    use_language();
    html! { <b class={classes!("chip", hue(night::hue_of(game)))} role="img" aria-label={t!("game-name", game)}>{game}</b> }
}
