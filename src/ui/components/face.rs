//! The parts of a face that cards, the board and the wall all draw: its picture, and its words.

use crate::rules::{Face, Image, PictureId};
use crate::text::fit::{self, Measure};
use crate::ui::contexts::pictures::Pictures;
use yew::prelude::*;

/// It keeps its place while it is read.
pub fn photo(id: PictureId, alt: &str, pictures: &Pictures) -> Html {
    html! {
        if let Some(src) = pictures.url(id) { <img class="photo" {src} alt={alt.to_owned()} /> } else { <span class="photo" /> }
    }
}

/// `words` is the face's text or caption, as the caller has set it.
pub fn content(face: Face<'_>, words: Html, pictures: &Pictures) -> Html {
    match face {
        Face::Number(ball) => html! { {ball.get()} },
        Face::Text(_) => words,
        Face::Picture { image, caption, text } => html! {
            <>
                {match image {
                    Image::Stored(id) => photo(id, if caption.is_empty() { text } else { "" }, pictures),
                    Image::Emoji(emoji) => html! { <span class="emoji">{emoji}</span> },
                }}
                if !caption.is_empty() { <span class="caption" dir="auto">{matches!(image, Image::Emoji(_)).then_some(" ")}{words}</span> }
            </>
        },
    }
}

/// The class of the box that holds its `content`.
pub fn class(face: Face<'_>) -> Option<&'static str> {
    face.image().map(|_| if face.words().is_empty() { "pictured alone" } else { "pictured" })
}

/// Text for lines of so many ems. A longer word may take hyphens, which the stylesheet adds so that they are not copied.
pub fn hyphenated(text: &str, room: f32, measure: Measure<'_>) -> Html {
    let pieces = fit::pieces(text, measure);
    let broken: Vec<_> = pieces.iter().map(|piece| piece.syllables(room, measure)).collect();
    if broken.iter().all(Option::is_none) {
        return html! { {text} };
    }
    html! {
        <span>
            for (piece, syllables) in pieces.iter().zip(broken) {
                if let Some(syllables) = syllables {
                    <span class="long-word">for syllable in syllables { <span>{syllable}</span> }</span>
                    {piece.text.ends_with(' ').then_some(" ")}
                } else {
                    {piece.text}
                }
            }
        </span>
    }
}
