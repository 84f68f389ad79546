//! A card of any layout, at any size, on screen or on paper.

use super::ball::{face_class, hue};
use crate::rules::{Ball, Card, Face, Layout, Shape};
use crate::text::{fit, names, t};
use crate::ui::contexts::settings::use_language;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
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
    pub is_picture: bool,
}

#[component]
pub fn CardView(props: &Props) -> Html {
    use_language();
    let Props { layout, card, .. } = props;
    let letters = layout.letters();
    html! {
        <div
            class={classes!("card", format!("across{}", layout.columns()), face_class(layout))}
            data-card={(!props.is_picture).then(|| card.number().to_string())}
            data-grid=""
            aria-hidden={props.is_picture.then_some("true")}
        >
            <table aria-label={names::card(card)}>
                if !letters.is_empty() {
                    <thead>
                        <tr>for (column, &letter) in letters.iter().enumerate() { <th class={hue(column)}>{letter}</th> }</tr>
                    </thead>
                }
                <tbody>
                    for row in card.cells().chunks(layout.columns()) {
                        <tr>{for row.iter().enumerate().map(|(column, &slot)| cell(props, column, slot))}</tr>
                    }
                </tbody>
            </table>
        </div>
    }
}

/// A face in a cell.
struct Drawn {
    content: Html,
    /// The class that makes it fit.
    size: Option<Classes>,
    dir: Option<&'static str>,
}

impl Drawn {
    fn of(face: Face<'_>) -> Self {
        match face {
            Face::Number(ball) => Self { content: html! { {ball.get()} }, size: None, dir: None },
            Face::Text(text) => {
                Self { content: html! { {text} }, size: Some(classes!(fit::class(text, 1.0))), dir: Some("auto") }
            }
        }
    }
}

fn cell(
    Props { layout, card, marks, winning, needed, on_ball, is_picture }: &Props,
    column: usize,
    slot: Option<usize>,
) -> Html {
    let Some(slot) = slot else { return html! { <td class="blank" /> } };
    let winning = winning.contains(slot).then_some("winning");
    let Some(ball) = card.ball(slot) else {
        return match layout.free_face().map(Drawn::of) {
            Some(Drawn { content, size, dir }) => {
                html! { <td class={classes!("centre", size, winning)}><span {dir}>{content}</span></td> }
            }
            None => html! {
                <td class={classes!("free", winning)}><span role="img" aria-label={t!("free-centre")}>{"*"}</span></td>
            },
        };
    };
    let Drawn { content, size, dir } = Drawn::of(layout.face(ball));
    let is_marked = marks.contains(slot);
    // A ticket takes its player's colour.
    let class = classes!(
        (!layout.is_ticket()).then(|| hue(column)),
        is_marked.then_some("marked"),
        size,
        winning,
        needed.contains(slot).then_some("needed")
    );
    html! {
        <td {class} data-number={(!is_picture).then(|| ball.to_string())} data-marked={(is_marked && !is_picture).then_some("true")}>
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
            if is_marked && !is_picture { <i role="img" aria-label={t!("is-marked")}>{"X"}</i> }
        </td>
    }
}
