//! What the caller's voice says.

use super::{find, language, t};
use crate::rules::{Ball, Layout, pool::Spoken};
use crate::saves::settings::CallStyle;

/// Where the language has no nickname for the ball, that style repeats the call instead.
pub fn call(style: CallStyle, layout: &Layout, ball: Ball) -> String {
    let Spoken { whole, spelled } = layout.pool().spoken(ball);
    match (style, find(&format!("nickname-{}-{ball}", layout.id()))) {
        (CallStyle::Plain, _) => whole,
        (CallStyle::Nicknames, Some(nickname)) => format!("{nickname}, {whole}"),
        _ if spelled.is_empty() => format!("{whole}. {whole}"),
        _ => format!("{whole}. {}", spelled.into_iter().map(name_of).collect::<Vec<_>>().join(", ")),
    }
}

/// The latest call, or its clue, with the language to say it in.
pub fn latest<'a>(style: CallStyle, layout: &'a Layout, calls: &[Ball]) -> Option<(String, &'a str)> {
    let list = layout.words();
    let has_words = |ball: &Ball| {
        list.and_then(|list| list.word(*ball)).is_none_or(|word| !word.is_unnamed || !word.clues.is_empty())
    };
    let ball = calls.last().copied().filter(has_words)?;
    let clue = list.and_then(|list| list.clue(ball, calls.len() - 1));
    let tag = list.map(|list| list.language.as_str()).filter(|tag| !tag.is_empty());
    Some((clue.map_or_else(|| call(style, layout, ball), String::from), tag.unwrap_or(language().code())))
}

fn name_of(character: char) -> String {
    let word = character.to_digit(10).and_then(|digit| t!("digits").split(' ').nth(digit as usize));
    word.map_or_else(|| character.into(), String::from)
}
