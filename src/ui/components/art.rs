//! Each game's picture, put together from its own cards and balls, and each occasion's emblem.

use super::{
    ball::BallView,
    card::NumberCard,
    icons::{self, Icon},
    rivals::faces,
};
use crate::games::hall::Occasion;
use crate::rules::{Ball, Card, CardNumber, Layout, Shape};
use yew::prelude::*;

const WINNING: Shape = Shape::drawn("X.... .X... ..X.. ...X. ....X");
const DAUBS: Shape = Shape::drawn("XX... .X..X X.... X.XX. ....X");
const COVERS: Shape = Shape::drawn("XXXXX X..X. ..X..");

fn card(layout: &Layout, marks: Shape, winning: Shape) -> Html {
    html! { <NumberCard {layout} card={Card::new(layout, CardNumber::FIRST)} {marks} {winning} is_preview=true /> }
}

fn balls(layout: &Layout, numbers: &[u8]) -> Html {
    html! { <div class="balls">for ball in numbers.iter().copied().filter_map(Ball::new) { <BallView {layout} {ball} /> }</div> }
}

#[component]
pub fn BingoArt() -> Html {
    html! { <div class="art of-bingo" aria-hidden="true">{card(Layout::BALLS_75, DAUBS, WINNING)}{balls(Layout::BALLS_75, &[73])}</div> }
}

#[component]
pub fn TombalaArt() -> Html {
    html! {
        <div class="art of-tombala wooden hue3" aria-hidden="true">
            {card(Layout::BALLS_90, COVERS, Shape::EMPTY)}
            {balls(Layout::BALLS_90, &[90, 7, 33])}
        </div>
    }
}

#[component]
pub fn RaceArt() -> Html {
    html! { <div class="art of-race" aria-hidden="true"><div class="runners">{for faces().take(3)}</div></div> }
}

#[component]
pub fn HallArt() -> Html {
    html! {
        <div class="art of-hall" aria-hidden="true">
            {balls(Layout::BALLS_75, &[12, 61, 33])}
            <div class="guests"><i /><i /><i /><i /><i /></div>
        </div>
    }
}

/// Its icon, and the class of its colour.
pub fn emblem_of(occasion: Occasion) -> (Icon, &'static str) {
    match occasion {
        Occasion::Calling => (icons::MEGAPHONE, "hue5"),
        Occasion::Class => (icons::GRADUATION_CAP, "hue0"),
        Occasion::Party => (icons::PARTY_POPPER, "hue6"),
        Occasion::Online => (icons::WIFI, "hue3"),
        Occasion::Night => (icons::TICKET, "hue4"),
    }
}
