//! A card of any layout, at any size, on screen or on paper.

use super::{
    ball::{face_class, hue},
    face,
};
use crate::rules::{Ball, Card, Face, Layout, Shape};
use crate::text::{card_type, fit::Size, names, t};
use crate::ui::contexts::{
    pictures::{Pictures, use_pictures},
    settings::use_language,
    theme::{Ruler, Typeface, use_ruler, use_theme},
};
use yew::prelude::*;

/// The width in ems of a card on the narrowest phone, at the smallest size that `static/css/62-words.css` allows there.
const EMS_ON_A_PHONE: f32 = 25.0;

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
    pub is_preview: bool,
    /// Left for a guest to fill in.
    #[prop_or_default]
    pub empty: Shape,
    /// Each word has a line to sign on.
    #[prop_or_default]
    pub is_signed: bool,
}

#[component]
pub fn CardView(props: &Props) -> Html {
    use_language();
    let Props { layout, card, .. } = props;
    let letters = layout.letters();
    let theme = use_theme();
    let ruler = use_ruler(theme, Typeface::Text, !layout.has_number_faces());
    let setter = Setter::new(props, ruler, use_pictures());
    html! {
        <div
            class={classes!("card", format!("across{}", layout.columns()), face_class(layout), props.is_signed.then_some("signed"))}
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
                        <tr>{for row.iter().enumerate().map(|(column, &slot)| cell(&setter, column, slot))}</tr>
                    }
                </tbody>
            </table>
        </div>
    }
}

/// Sets the faces of one card, with its words at nearly one size.
struct Setter<'a> {
    props: &'a Props,
    ruler: Ruler,
    pictures: Pictures,
    common: Size,
}

/// A face in a cell.
struct Drawn {
    content: Html,
    /// Those that make it fit.
    classes: Classes,
    dir: Option<&'static str>,
}

impl<'a> Setter<'a> {
    fn new(props: &'a Props, ruler: Ruler, pictures: Pictures) -> Self {
        let Props { layout, card, empty, is_signed, .. } = props;
        let filled =
            Shape::whole(layout).slots().filter(|&slot| !empty.contains(slot)).filter_map(|slot| card.ball(slot));
        let size =
            |ball| card_type::own_size(pictures.or_text(layout.face(ball)), layout, *is_signed, &ruler.measure());
        Self { common: Size::common(filled.filter_map(size)), props, ruler, pictures }
    }

    fn draw(&self, face: Face<'_>) -> Drawn {
        let Props { layout, is_signed, on_ball, .. } = self.props;
        let (face, measure) = (self.pictures.or_text(face), &self.ruler.measure());
        let size = card_type::own_size(face, layout, *is_signed, measure).map(|own| own.max(self.common));
        let words = size.map(|size| {
            let width = card_type::area(face, layout, *is_signed).width;
            // A cell that is tapped keeps its words readable, however narrow it is.
            let most = if on_ball.is_some() { EMS_ON_A_PHONE / layout.columns() as f32 } else { f32::MAX };
            face::hyphenated(face.words(), width * most.min(1.0 / size.get()), measure)
        });
        Drawn {
            content: face::content(face, words.unwrap_or_default(), &self.pictures),
            classes: classes!(size.map(Size::class), face::class(face)),
            dir: matches!(face, Face::Text(_)).then_some("auto"),
        }
    }
}

fn cell(setter: &Setter<'_>, column: usize, slot: Option<usize>) -> Html {
    let Props { layout, card, marks, winning, needed, on_ball, is_preview, empty, .. } = setter.props;
    let Some(slot) = slot else { return html! { <td class="blank" /> } };
    if empty.contains(slot) {
        return html! { <td class="to-fill" /> };
    }
    let winning = winning.contains(slot).then_some("winning");
    let Some(ball) = card.ball(slot) else {
        return match layout.free_face().map(|face| setter.draw(face)) {
            Some(Drawn { content, classes, dir }) => {
                html! { <td class={classes!("centre", classes, winning)}><span {dir}>{content}</span></td> }
            }
            None => html! {
                <td class={classes!("free", winning)}><span role="img" aria-label={t!("free-centre")}>{"*"}</span></td>
            },
        };
    };
    let Drawn { content, classes, dir } = setter.draw(layout.face(ball));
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
