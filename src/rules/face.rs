//! What an item looks like on a card, on the board and on the wall.

use super::{Ball, PictureId};

const MAX_CAPTION_WORDS: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Face<'a> {
    Number(Ball),
    Text(&'a str),
    Picture {
        image: Image<'a>,
        /// What is written under it. It may be empty.
        caption: &'a str,
        /// The item's whole text, for a screen reader and for a device that lacks the picture.
        text: &'a str,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Image<'a> {
    Stored(PictureId),
    Emoji(&'a str),
}

/// The kind of face that a layout's items have. The view matches on it, so a new kind is missed nowhere.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FaceKind {
    Number,
    /// The items of a list, with pictures or without.
    Text,
}

impl<'a> Face<'a> {
    /// One emoji is a picture, and a few words before or after it are its caption: `🐄 cow`. A sentence is only adorned.
    pub fn of_text(text: &'a str) -> Self {
        let leading = text.split_once(' ').unwrap_or((text, ""));
        let trailing = text.rsplit_once(' ').map(|(caption, emoji)| (emoji, caption));
        let is_captioned = |&(emoji, caption): &(&str, &str)| {
            let is_words = caption.split(' ').count() <= MAX_CAPTION_WORDS
                && caption.contains(char::is_alphabetic)
                && !caption.contains(is_pictograph);
            is_one_emoji(emoji) && (caption.is_empty() || is_words)
        };
        match [leading].into_iter().chain(trailing).find(is_captioned) {
            Some((emoji, caption)) => Self::Picture { image: Image::Emoji(emoji), caption, text },
            None => Self::Text(text),
        }
    }

    pub fn image(self) -> Option<Image<'a>> {
        if let Self::Picture { image, .. } = self { Some(image) } else { None }
    }

    /// What stands on it in letters. It may be empty.
    pub fn words(self) -> &'a str {
        match self {
            Self::Number(_) => "",
            Self::Text(text) | Self::Picture { caption: text, .. } => text,
        }
    }

    pub fn without_caption(self) -> Self {
        match self {
            Self::Picture { image, text, .. } => Self::Picture { image, caption: "", text },
            _ => self,
        }
    }

    /// A picture that has no caption stays.
    pub fn without_picture(self) -> Self {
        match self {
            Self::Picture { caption, .. } if !caption.is_empty() => Self::Text(caption),
            _ => self,
        }
    }
}

pub fn is_pictograph(c: char) -> bool {
    matches!(c, '\u{231a}'..='\u{23ff}' | '\u{2600}'..='\u{27bf}' | '\u{2b00}'..='\u{2b55}' | '\u{1f000}'..='\u{1faff}')
}

/// With its skin tone, its joined parts, or the other half of its flag.
fn is_one_emoji(text: &str) -> bool {
    let is_modifier = |c: &char| matches!(c, '\u{fe0f}' | '\u{1f3fb}'..='\u{1f3ff}' | '\u{e0020}'..='\u{e007f}');
    let is_half_a_flag = |c: char| ('\u{1f1e6}'..='\u{1f1ff}').contains(&c);
    text.split('\u{200d}').enumerate().all(|(index, part)| {
        match part.chars().filter(|c| !is_modifier(c)).collect::<Vec<_>>()[..] {
            [one] => index > 0 || is_pictograph(one),
            [one, other] => is_half_a_flag(one) && is_half_a_flag(other),
            _ => false,
        }
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_emoji_is_a_picture_and_the_words_beside_it_are_its_caption() {
        let pictures = [
            ("🐄", "🐄", ""),
            ("🐄 brown cow", "🐄", "brown cow"),
            ("inek 🐄", "🐄", "inek"),
            ("🇹🇷 Türkiye", "🇹🇷", "Türkiye"),
            ("👩🏽‍🚒 firefighter", "👩🏽‍🚒", "firefighter"),
            ("☀️ sun", "☀️", "sun"),
        ];
        for (text, emoji, caption) in pictures {
            assert_eq!(Face::of_text(text), Face::Picture { image: Image::Emoji(emoji), caption, text });
        }
        for text in
            ["cow", "", "🍎🍎", "🍎 + 🍎", "🍎 × 3", "I ❤️ you", "🎉 party 🎉", "猫 cat", "☕ Someone is on mute"]
        {
            assert_eq!(Face::of_text(text), Face::Text(text));
        }
    }
}
