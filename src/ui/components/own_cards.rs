//! A guest's own cards, to mark by tapping, and the button to press on a win.

use super::word_card::CardView;
use crate::rules::{Card, Layout};
use crate::screens::phone::OwnCard;
use crate::text::names;
use crate::ui::contexts::settings::use_language;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub layout: Layout,
    pub cards: Vec<OwnCard>,
    /// Gets the card and the slot that was tapped.
    pub on_tap: Callback<(Card, usize)>,
}

#[component]
pub fn OwnCards(Props { layout, cards, on_tap }: &Props) -> Html {
    use_language();
    let tap = |card: Card| {
        let on_tap = on_tap.clone();
        Callback::from(move |ball| card.slot_of(ball).into_iter().for_each(|slot| on_tap.emit((card, slot))))
    };
    html! {
        for &OwnCard { card, marks, winning, needed } in cards {
            <section key={card.number().get()} class={classes!("sheet", "own-card", card.grid().is_ticket().then_some("ticket"), layout.words().map(|_| "wordy"))}>
                <h2>{names::card(&card)}</h2>
                <CardView {layout} {card} {marks} {winning} {needed} on_ball={tap(card)} />
            </section>
        }
    }
}
