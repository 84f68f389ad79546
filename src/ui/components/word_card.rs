//! A card of any layout: its numbers, or its words and pictures.

use super::{
    ball::face_class,
    card::{Drawn, NumberCard, Props, grid},
    face,
};
use crate::rules::{Face, FaceKind, Shape};
use crate::text::{card_type, fit::Size};
use crate::ui::contexts::{
    pictures::{Pictures, use_pictures},
    settings::use_language,
    theme::{Ruler, Typeface, use_ruler, use_theme},
};
use yew::prelude::*;

/// The width in ems of a card on the narrowest phone, at the smallest size that `static/css/62-faces.css` allows there.
const EMS_ON_A_PHONE: f32 = 25.0;

#[component]
pub fn CardView(props: &Props) -> Html {
    match props.layout.face_kind() {
        FaceKind::Number => html! { <NumberCard ..props.clone() /> },
        FaceKind::Text => html! { <WordCard ..props.clone() /> },
    }
}

#[component]
fn WordCard(props: &Props) -> Html {
    use_language();
    let theme = use_theme();
    let setter = Setter::new(props, use_ruler(theme, Typeface::Text, true), use_pictures());
    // It names its theme itself, to have the font that was measured even in a celebration over the page.
    let class =
        classes!(face_class(&props.layout), format!("theme-{}", theme.id()), props.cells.is_signed.then_some("signed"));
    grid(props, class, &|face| setter.draw(face))
}

/// Sets the faces of one card, with its words at nearly one size.
struct Setter<'a> {
    props: &'a Props,
    ruler: Ruler,
    pictures: Pictures,
    common: Size,
}

impl<'a> Setter<'a> {
    fn new(props: &'a Props, ruler: Ruler, pictures: Pictures) -> Self {
        let Props { layout, card, empty, cells, .. } = props;
        let filled =
            Shape::whole(layout).slots().filter(|&slot| !empty.contains(slot)).filter_map(|slot| card.ball(slot));
        let size = |ball| card_type::own_size(pictures.or_text(layout.face(ball)), layout, *cells, &ruler.measure());
        Self { common: Size::common(filled.filter_map(size)), props, ruler, pictures }
    }

    fn draw(&self, face: Face<'_>) -> Drawn {
        let Props { layout, cells, on_ball, .. } = self.props;
        let (face, measure) = (self.pictures.or_text(face), &self.ruler.measure());
        let size = card_type::own_size(face, layout, *cells, measure).map(|own| own.max(self.common));
        let words = size.map(|size| {
            let width = card_type::area(face, layout, *cells).width;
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
