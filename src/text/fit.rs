//! How large a text can be set in a box. It is worked out and not measured, so that it holds on paper too.

use crate::rules::{WordList, characters::is_invisible};

/// Font sizes as shares of the box's height, in the order of the classes `fit0` to `fit13` in `static/css/62-words.css`.
const SIZES: [f32; 14] = [0.7, 0.58, 0.48, 0.4, 0.34, 0.29, 0.24, 0.2, 0.17, 0.145, 0.125, 0.108, 0.094, 0.08];
/// Rather than go smaller than this, a word is broken.
const SMALLEST_UNBROKEN: f32 = 0.1;
/// The smallest size, as a share of the card's side. It comes to 6 points.
const SMALLEST_ON_A_SMALL_CARD: f32 = 0.027;
/// Any larger, and it would be broken more often than it need be.
const LARGEST_BROKEN: f32 = 0.17;
const LINE_HEIGHT: f32 = 1.15;
/// The rest is a margin.
const FILLED: f32 = 0.9;
const SPACE: f32 = 0.3;

/// The class for the largest size at which the text fits a box that is `aspect` times as wide as high.
pub fn class(text: &str, aspect: f32) -> String {
    format!("fit{}", step(text, aspect))
}

/// Whether some item would be hard to read with four cards on a page.
pub fn needs_large_cards(list: &WordList) -> bool {
    list.items.iter().any(|word| SIZES[step(&word.answer, 1.0)] / f32::from(list.grid) < SMALLEST_ON_A_SMALL_CARD)
}

fn step(text: &str, aspect: f32) -> usize {
    let words: Vec<Vec<f32>> = text.split(' ').map(widths).collect();
    let fits = |size: f32, may_break: bool| {
        lines(&words, FILLED * aspect / size, may_break)
            .is_some_and(|lines| lines as f32 * LINE_HEIGHT * size <= FILLED)
    };
    let has_spaces = !text.chars().any(is_wide);
    // The largest is for pictures: a 7 would tower over the 56 beside it.
    let steps = usize::from(has_spaces)..SIZES.len();
    let smallest_unbroken = SMALLEST_UNBROKEN * aspect.sqrt();
    let whole = steps.clone().find(|&step| SIZES[step] >= smallest_unbroken && fits(SIZES[step], !has_spaces));
    whole
        .or_else(|| {
            steps.into_iter().find(|&step| SIZES[step] <= LARGEST_BROKEN * aspect.sqrt() && fits(SIZES[step], true))
        })
        .unwrap_or(SIZES.len() - 1)
}

/// Counts lines as a browser fills them: a word that has to be broken starts a line.
fn lines(words: &[Vec<f32>], room: f32, may_break: bool) -> Option<usize> {
    let mut lines = 0;
    let mut used = f32::INFINITY;
    for word in words {
        let width: f32 = word.iter().sum();
        if used + SPACE + width <= room {
            used += SPACE + width;
            continue;
        }
        (lines, used) = (lines + 1, 0.0);
        for &letter in word {
            if used + letter > room {
                (may_break && letter <= room).then_some(())?;
                (lines, used) = (lines + 1, 0.0);
            }
            used += letter;
        }
    }
    Some(lines)
}

/// Each letter's width in ems: Lexend's for Latin letters, and generous ones for scripts whose font the device chooses.
fn widths(word: &str) -> Vec<f32> {
    let mut widths = Vec::new();
    let mut is_joined = false;
    let mut is_half_a_flag = false;
    for c in word.chars() {
        let is_of_a_flag = ('\u{1f1e6}'..='\u{1f1ff}').contains(&c);
        let is_mark =
            matches!(c, '\u{300}'..='\u{36f}' | '\u{64b}'..='\u{652}' | '\u{1f3fb}'..='\u{1f3ff}' | '\u{fe0f}');
        if !(is_joined || is_mark || is_invisible(c) || (is_of_a_flag && is_half_a_flag)) {
            widths.push(width(c));
        }
        is_joined = c == '\u{200d}' && widths.last() == Some(&width('\u{1f600}'));
        is_half_a_flag = is_of_a_flag && !is_half_a_flag;
    }
    widths
}

fn width(c: char) -> f32 {
    match c {
        'i' | 'ı' | 'j' | 'l' | '.' | ',' | ':' | ';' | '!' | '\'' | '’' => 0.34,
        'f' | 'r' | 't' | '(' | ')' | '-' => 0.47,
        'm' | 'w' | 'M' | 'æ' | 'œ' | '%' | '@' | '…' => 1.0,
        'W' | 'Æ' | 'Œ' | '—' => 1.15,
        'a'..='z' | '0'..='9' => 0.66,
        ..'\u{250}' if c.is_lowercase() => 0.66,
        ..'\u{250}' => 0.82,
        '\u{370}'..'\u{530}' if c.is_lowercase() => 0.8,
        '\u{590}'..'\u{700}' => 0.75,
        '\u{2300}'..'\u{2c00}' | '\u{1f000}'.. => 1.27,
        _ => 1.05,
    }
}

/// Whether the letter is of a script in which a line can break anywhere.
fn is_wide(c: char) -> bool {
    matches!(c, '\u{2300}'..'\u{2c00}' | '\u{2e80}'..'\u{a000}' | '\u{1f000}'..)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_sign_fills_its_cell_and_a_longer_text_is_never_larger() {
        for sign in ["🐱", "👩🏽‍🚀", "🇹🇷", "❤️", "猫"] {
            assert_eq!(class(sign, 1.0), "fit0", "{sign}");
        }
        assert_eq!(["a", "7", "56"].map(|text| step(text, 1.0)), [1; 3]);
        for word in ["on ", "sheep ", "猫"] {
            let step = |count| step(word.repeat(count).trim_end(), 1.0);
            assert!((1..10).map(step).is_sorted() && step(9) > 4, "{word}");
        }
    }
}
