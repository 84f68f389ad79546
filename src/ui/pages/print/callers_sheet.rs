//! A word list for calling from paper: shuffled, with its answers and boxes to tick.

use crate::browser::entropy::dice;
use crate::rules::{Ball, BallSet, Layout};
use crate::text::{t, words::ShownCall};
use crate::ui::{
    components::face::photo,
    contexts::{pictures::use_pictures, settings::use_language},
};
use rand::seq::SliceRandom;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub layout: Layout,
    pub title: AttrValue,
    pub is_letter: bool,
}

#[component]
pub fn CallersSheet(&Props { ref layout, ref title, is_letter }: &Props) -> Html {
    use_language();
    let pictures = use_pictures();
    let picture = |ball: Option<Ball>| layout.words()?.word(ball?)?.picture.filter(|&id| !pictures.lacks(id));
    let order = use_memo(layout.clone(), |layout| {
        let mut order: Vec<Ball> = layout.balls().collect();
        order.shuffle(&mut dice());
        order
    });
    html! {
        <div class={classes!("callers-sheet", if is_letter { "letter" } else { "a4" })}>
            <h2><bdi>{title}</bdi>{format!(" · {}", t!("callers-sheet"))}</h2>
            <ol>
                for (number, ShownCall { lead, answer, ball }) in (1..).zip(ShownCall::all(layout, &order, BallSet::default())) {
                    <li>
                        <i />
                        <small>{number}</small>
                        if let Some(id) = picture(ball) { {photo(id, "", &pictures)} }
                        <bdi>{lead}</bdi>
                        if let Some(answer) = answer { <b dir="auto">{answer}</b> }
                    </li>
                }
            </ol>
        </div>
    }
}
