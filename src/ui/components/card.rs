//! A card's grid, at any size, on screen or on paper. `word_card.rs` sets words and pictures in it.

use super::ball::hue;
use crate::rules::{Ball, Card, Face, Layout, Shape};
use crate::text::{card_type::Cells, names, t};
use crate::ui::contexts::settings::use_language;
use yew::prelude::*;

#[derive(Clone, PartialEq, Properties)]
pub struct Props {
    pub layout: Layout,
    pub card: Card,
    #[prop_or_default]
    pub marks: Shape,
    /// Lit.
    #[prop_or_default]
    pub winning: Shape,
    /// Ringed.
    #[prop_or_default]
    pub needed: Shape,
    /// Makes each number a button.
    #[prop_or_default]
    pub on_ball: Option<Callback<Ball>>,
    /// Only a likeness, which scripts and screen readers pass over.
    #[prop_or_default]
    pub is_preview: bool,
    /// Left for a guest to fill in.
    #[prop_or_default]
    pub empty: Shape,
    /// For words on paper.
    #[prop_or_default]
    pub cells: Cells,
}

/// For the games that have only numbers, and so download no code for words.
#[component]
pub fn NumberCard(props: &Props) -> Html {
    use_language();
    let draw = |face: Face<'_>| Drawn {
        content: html! { if let Face::Number(ball) = face { {ball.get()} } },
        ..Drawn::default()
    };
    grid(props, Classes::new(), &draw)
}

pub fn grid(props: &Props, class: Classes, draw: &dyn Fn(Face<'_>) -> Drawn) -> Html {
    let Props { layout, card, .. } = props;
    let letters = layout.letters();
    html! {
        <div
            class={classes!("card", format!("across{}", layout.columns()), class)}
            data-card={(!props.is_preview).then(|| card.number().to_string())}
            data-grid=""
            aria-hidden={props.is_preview.then_some("true")}
        >
            <table aria-label={names::card(card)}>
                if !letters.is_empty() {
                    <thead>
                        <tr>for (column, &letter) in letters.iter().enumerate() { <th class={hue(column)}>{letter}</th> }</tr>
                    </thead>
                }
                <tbody>
                    for row in card.cells().chunks(layout.columns()) {
                        <tr>{for row.iter().enumerate().map(|(column, &slot)| cell(props, draw, column, slot))}</tr>
                    }
                </tbody>
            </table>
        </div>
    }
}

/// A face in a cell.
#[derive(Default)]
pub struct Drawn {
    pub content: Html,
    /// Those that make it fit.
    pub classes: Classes,
    pub dir: Option<&'static str>,
}

fn cell(props: &Props, draw: &dyn Fn(Face<'_>) -> Drawn, column: usize, slot: Option<usize>) -> Html {
    let Props { layout, card, marks, winning, needed, on_ball, is_preview, empty, .. } = props;
    let Some(slot) = slot else { return html! { <td class="blank" /> } };
    if empty.contains(slot) {
        return html! { <td class="to-fill" /> };
    }
    let winning = winning.contains(slot).then_some("winning");
    let Some(ball) = card.ball(slot) else {
        return match layout.free_face().map(draw) {
            Some(Drawn { content, classes, dir }) => {
                html! { <td class={classes!("centre", classes, winning)}><span {dir}>{content}</span></td> }
            }
            None => html! {
                <td class={classes!("free", winning)}><span role="img" aria-label={t!("free-centre")}>{"*"}</span></td>
            },
        };
    };
    let Drawn { content, classes, dir } = draw(layout.face(ball));
    let is_marked = marks.contains(slot);
    // A ticket takes its player's colour.
    let class = classes!(
        (!layout.is_ticket()).then(|| hue(column)),
        is_marked.then_some("marked"),
        classes,
        winning,
        needed.contains(slot).then_some("needed")
    );
    html! {
        <td {class} data-number={(!is_preview).then(|| ball.to_string())} data-marked={(is_marked && !is_preview).then_some("true")}>
            if let Some(on_ball) = on_ball {
                <button
                    {dir}
                    aria-pressed={is_marked.to_string()}
                    tabindex={(slot > 0).then_some("-1")}
                    onclick={on_ball.reform(move |_| ball)}
                >
                    {content}
                </button>
            } else {
                <span {dir}>{content}</span>
            }
            if is_marked && !is_preview { <i role="img" aria-label={t!("is-marked")}>{"X"}</i> }
        </td>
    }
}
