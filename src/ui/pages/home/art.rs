//! A tile's picture, put together from the game's own cards and balls.

use crate::games::Kind;
use crate::rules::{Ball, Card, CardNumber, Layout, Shape};
use crate::text::t;
use crate::ui::{
    components::{ball::BallView, card::CardView},
    contexts::settings::use_language,
};
use yew::prelude::*;

const WINNING: Shape = Shape::drawn("X.... .X... ..X.. ...X. ....X");
const DAUBS: Shape = Shape::drawn("XX... .X..X X.... X.XX. ....X");
const COVERS: Shape = Shape::drawn("XXXXX X..X. ..X..");

#[derive(PartialEq, Properties)]
pub struct Props {
    pub kind: Kind,
}

#[component]
pub fn Art(&Props { kind }: &Props) -> Html {
    let card = |layout| Card::new(layout, CardNumber::FIRST);
    let balls = |layout, numbers: &[u8]| {
        let balls = numbers.iter().copied().filter_map(Ball::new);
        html! { <div class="balls">for ball in balls { <BallView {layout} {ball} /> }</div> }
    };
    match kind {
        Kind::Solo | Kind::Race => html! {
            <div class="art of-bingo" aria-hidden="true">
                <CardView layout={Layout::BALLS_75} card={card(Layout::BALLS_75)} marks={DAUBS} winning={WINNING} is_picture=true />
                {balls(Layout::BALLS_75, &[73])}
            </div>
        },
        Kind::Tombala => html! {
            <div class="art of-tombala wooden hue3" aria-hidden="true">
                <CardView layout={Layout::BALLS_90} card={card(Layout::BALLS_90)} marks={COVERS} is_picture=true />
                {balls(Layout::BALLS_90, &[90, 7, 33])}
            </div>
        },
        Kind::Hall => html! {
            <div class="art of-hall" aria-hidden="true">
                {balls(Layout::BALLS_75, &[12, 61, 33])}
                <div class="guests"><i /><i /><i /><i /><i /></div>
            </div>
        },
    }
}

#[component]
pub fn WordsArt() -> Html {
    use_language();
    html! {
        <div class="art of-lists" aria-hidden="true">
            <div>for word in t!("word-art").split(", ").take(9) { <span>{word}</span> }</div>
        </div>
    }
}
