//! A guest's own cards, to mark by tapping, and the button to press on a win.

use super::card::CardView;
use crate::rules::{Card, Face, Layout, Shape};
use crate::screens::phone::OwnCard;
use crate::text::{names, t};
use crate::ui::contexts::settings::use_language;
use yew::prelude::*;

/// Up to so many characters can be read in a cell.
const SHORT: usize = 6;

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
    let tapped = use_state_eq(String::new);
    let tap = |card: Card| {
        let (layout, tapped, on_tap) = (layout.clone(), tapped.clone(), on_tap.clone());
        Callback::from(move |ball| {
            tapped.set(layout.call_of(ball));
            if let Some(slot) = card.slot_of(ball) {
                on_tap.emit((card, slot));
            }
        })
    };
    html! {
        <>
            // A long phrase is small in its cell.
            if cards.iter().any(|own| has_long_words(layout, &own.card)) {
                <p class="sheet tapped" dir="auto">
                    if tapped.is_empty() { <span class="hint">{t!("tap-to-read")}</span> } else { {&*tapped} }
                </p>
            }
            for &OwnCard { card, marks, winning, needed } in cards {
                <section key={card.number().get()} class={classes!("sheet", card.grid().is_ticket().then_some("ticket"))}>
                    <h2>{names::card(&card)}</h2>
                    <CardView {layout} {card} {marks} {winning} {needed} on_ball={tap(card)} />
                </section>
            }
        </>
    }
}

fn has_long_words(layout: &Layout, card: &Card) -> bool {
    let is_long = |ball| matches!(layout.face(ball), Face::Text(text) if text.chars().count() > SHORT);
    card.balls(Shape::whole(layout)).into_iter().any(is_long)
}
