//! Calls that are words or pictures: the latest on a placard, and the earlier ones in rows.

use super::face;
use crate::rules::{Ball, BallSet, Face, Image, Layout, OnTheWall};
use crate::text::{
    fit::{self, Area},
    t,
    words::ShownCall,
};
use crate::ui::contexts::{
    pictures::{Pictures, use_pictures},
    settings::use_language,
    theme::{Ruler, Typeface, use_ruler, use_theme},
};
use std::rc::Rc;
use yew::prelude::*;

/// How much wider than high the text's box is. `static/css/62-words.css` has the same.
const PLACARD: f32 = 3.0;
const ANSWER: f32 = 1.5;
const SLAT: f32 = 4.0;
const TILE: f32 = 1.2;
const MAX_PREVIOUS: usize = 3;
const MAX_SLATS: usize = 48;

/// Whether the wall gives its space to pictures.
pub fn is_of_pictures(layout: &Layout) -> bool {
    layout.words().is_some_and(|list| {
        list.on_the_wall != OnTheWall::Word && !list.hides_any() && list.image_count() * 2 > list.items.len()
    })
}

/// The face of a call whose answer is shown.
pub fn face_of<'a>(layout: &'a Layout, call: &ShownCall, shown: Option<OnTheWall>) -> Option<Face<'a>> {
    Some(layout.words()?.face_as(call.ball?, shown?))
}

fn fitted(face: Face<'_>, aspect: f32, ruler: &Ruler, pictures: &Pictures) -> Html {
    let (face, measure) = (pictures.or_text(face), &ruler.measure());
    let (height, largest) = if face.image().is_some() { (0.26, 0.2) } else { (0.9, 0.6) };
    let area = Area { width: 0.9 * aspect, height, largest, smallest_whole: 0.1 * aspect.sqrt() };
    let size = fit::size(face.words(), area, measure);
    let words = html! { <bdi>{face::hyphenated(face.words(), area.width / size.get(), measure)}</bdi> };
    html! { <div class={classes!("fitted", size.class(), face::class(face))}>{face::content(face, words, pictures)}</div> }
}

#[derive(PartialEq, Properties)]
pub struct PlacardProps {
    pub layout: Layout,
    pub latest: Option<ShownCall>,
    /// `None` shows a call as the text that came with it, for a phone that knows only its own items.
    pub shown: Option<OnTheWall>,
}

#[component]
pub fn Placard(&PlacardProps { ref layout, ref latest, shown }: &PlacardProps) -> Html {
    let theme = use_theme();
    let ruler = use_ruler(theme, Typeface::Text, true);
    let pictures = use_pictures();
    let is_tile = shown.is_some() && is_of_pictures(layout);
    let fitted = |face, aspect| fitted(face, aspect, &ruler, &pictures);
    let content = latest.as_ref().map(|call| match (&call.answer, face_of(layout, call, shown)) {
        (Some(answer), face) => html! {
            <>{fitted(Face::Text(&call.lead), PLACARD)}<div class="answer">{fitted(face.unwrap_or(Face::Text(answer)), ANSWER)}</div></>
        },
        (None, face) => fitted(face.unwrap_or(Face::Text(&call.lead)), if is_tile { TILE } else { PLACARD }),
    });
    html! { <div class={classes!("placard", is_tile.then_some("tiled"))}>{content}</div> }
}

/// What the host's panel shows in the place of balls. `None` for numbers.
pub fn for_the_caller(layout: &Layout, calls: &Rc<[Ball]>, hidden: BallSet) -> Option<(Html, Html)> {
    layout.words()?;
    Some((
        html! { <Placard {layout} latest={ShownCall::latest(layout, calls, hidden)} shown={OnTheWall::Both} /> },
        html! { <PreviousWords {layout} calls={calls.clone()} {hidden} /> },
    ))
}

#[derive(PartialEq, Properties)]
struct Props {
    pub layout: Layout,
    pub calls: Rc<[Ball]>,
    pub hidden: BallSet,
}

#[component]
fn PreviousWords(&Props { ref layout, ref calls, hidden }: &Props) -> Html {
    use_language();
    let earlier = (0..calls.len())
        .rev()
        .skip(1)
        .take(MAX_PREVIOUS)
        .filter_map(|index| ShownCall::of(layout, calls, hidden, index));
    html! { <div class="previous-words">for told in earlier { <bdi>{told.line()}</bdi> }</div> }
}

#[derive(PartialEq, Properties)]
pub struct SlatsProps {
    pub layout: Layout,
    pub calls: Vec<ShownCall>,
}

/// The wall's board. It has no space for a whole list, and so shows the calls, the latest first.
#[component]
pub fn Slats(SlatsProps { layout, calls }: &SlatsProps) -> Html {
    use_language();
    let theme = use_theme();
    let ruler = use_ruler(theme, Typeface::Text, true);
    let pictures = use_pictures();
    let are_tiles = is_of_pictures(layout);
    let fitted = |face: Face<'_>| fitted(face, if are_tiles { TILE } else { SLAT }, &ruler, &pictures);
    let slat = |call: &ShownCall| match face_of(layout, call, layout.words().map(|list| list.on_the_wall)) {
        Some(face) if call.answer.is_none() || matches!(face.image(), Some(Image::Stored(_))) => fitted(face),
        _ => fitted(Face::Text(&call.clone().line())),
    };
    let earlier = calls.len().saturating_sub(1);
    let shown = if earlier > MAX_SLATS { MAX_SLATS - 1 } else { earlier };
    html! {
        <div class={classes!("slats", are_tiles.then_some("tiled"))} aria-hidden="true">
            {for calls.iter().rev().skip(1).take(shown).map(slat)}
            if shown < earlier { {fitted(Face::Text(&t!("earlier-calls", count = earlier - shown)))} }
        </div>
    }
}
