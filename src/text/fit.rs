//! How large a text can be set in a box. Its words are measured once, in ems, so the answer holds on any screen or paper.

use super::hyphenation::syllables;
use crate::rules::face::is_pictograph;

/// Gives a text's width in ems, in the font that it will be set in.
pub type Measure<'a> = &'a dyn Fn(&str) -> f32;

const LINE_HEIGHT: f32 = 1.15;
/// Any larger than this, against the smallest whole size, and a word would have more hyphens than it needs.
const LARGEST_WITH_HYPHENS: f32 = 1.6;
/// The words on one card are within so many sizes of each other, which is a sixth.
const SPREAD: u8 = 2;

/// A box for text. Its lengths and font sizes are in one unit, which the stylesheet multiplies by `--fit`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Area {
    pub width: f32,
    pub height: f32,
    pub largest: f32,
    /// Rather than go smaller than this, a word gets a hyphen.
    pub smallest_whole: f32,
}

/// One of the sizes in `static/css/63-fit.css`. A later one is smaller.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Size(u8);

impl Size {
    const SMALLEST: Self = Self(33);

    pub fn get(self) -> f32 {
        (0..self.0).fold(0.7, |size, _| size / 1.08)
    }

    pub fn class(self) -> String {
        format!("fit{}", self.0)
    }

    /// The largest size that stands well beside all of these.
    pub fn common(sizes: impl IntoIterator<Item = Self>) -> Self {
        Self(sizes.into_iter().max().map_or(0, |smallest| smallest.0.saturating_sub(SPREAD)))
    }
}

/// A stretch of text that a browser does not break by itself.
#[derive(Debug, PartialEq)]
pub struct Piece<'a> {
    /// With any space that follows it.
    pub text: &'a str,
    width: f32,
}

impl<'a> Piece<'a> {
    /// Where it may be broken with a hyphen, if it is wider than so many ems.
    pub fn syllables(&self, room: f32, measure: Measure<'_>) -> Option<Vec<&'a str>> {
        let fits = |part: &str| measure(part) + measure("-") <= room;
        (self.width > room).then(|| syllables(self.text.trim_end(), &fits))
    }
}

/// Browsers break after a space or a hyphen, and before any Chinese or Japanese letter or emoji.
pub fn pieces<'a>(text: &'a str, measure: Measure<'_>) -> Vec<Piece<'a>> {
    let is_wide = |c: char| {
        matches!(c, '\u{3040}'..'\u{a000}')
            || (is_pictograph(c) && !matches!(c, '\u{1f1e6}'..='\u{1f1ff}' | '\u{1f3fb}'..='\u{1f3ff}'))
    };
    let chars: Vec<(usize, char)> = text.char_indices().collect();
    let is_break = |at: &usize| match (at.checked_sub(2).map(|at| chars[at].1), chars[at - 1].1, chars[*at].1) {
        (_, ' ', _) => true,
        (Some(before), '-', next) => before.is_alphabetic() && next.is_alphabetic(),
        (_, last, next) => is_wide(next) && last != '\u{200d}',
    };
    let ends = (1..chars.len()).filter(is_break).map(|at| chars[at].0).chain([text.len()]);
    let piece = |start: &mut usize, end| {
        let text = &text[std::mem::replace(start, end)..end];
        Some(Piece { text, width: measure(text.trim_end()) })
    };
    ends.scan(0, piece).collect()
}

/// The largest size at which the text fits.
pub fn size(text: &str, area: Area, measure: Measure<'_>) -> Size {
    let pieces = pieces(text, measure);
    let space = measure(" ");
    let largest = |most: f32, hyphens: Option<Measure<'_>>| {
        let fits = |size: f32| {
            size <= most
                && lines(&pieces, space, area.width / size, hyphens)
                    .is_some_and(|lines| lines as f32 * LINE_HEIGHT * size <= area.height)
        };
        (0..Size::SMALLEST.0).map(Size).find(|size| fits(size.get())).unwrap_or(Size::SMALLEST)
    };
    match largest(area.largest, None) {
        whole if whole.get() >= area.smallest_whole => whole,
        whole => whole.min(largest(area.largest.min(area.smallest_whole * LARGEST_WITH_HYPHENS), Some(measure))),
    }
}

/// Counts lines as a browser fills them. A word with hyphens has its lines to itself.
fn lines(pieces: &[Piece<'_>], space: f32, room: f32, hyphens: Option<Measure<'_>>) -> Option<usize> {
    let (mut lines, mut used) = (0, f32::INFINITY);
    for piece in pieces {
        if piece.width > room {
            let measure = hyphens?;
            let widths = piece.syllables(room, measure)?.into_iter().map(measure);
            let add = |(lines, used): (usize, f32), width: f32| {
                if used + width + measure("-") <= room { (lines, used + width) } else { (lines + 1, width) }
            };
            (lines, used) = (widths.fold((lines, f32::INFINITY), add).0, f32::INFINITY);
        } else if used + piece.width <= room {
            used += piece.width;
        } else {
            (lines, used) = (lines + 1, piece.width);
        }
        used += if piece.text.ends_with(' ') { space } else { 0.0 };
    }
    Some(lines)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Dice;
    use rand::{RngExt, SeedableRng};

    const CELL: Area = Area { width: 0.84, height: 0.82, largest: 0.4, smallest_whole: 0.07 };

    /// A typewriter's widths.
    fn measure(text: &str) -> f32 {
        text.chars().count() as f32 * 0.5
    }

    /// Types the words into lines of so many letters.
    fn fits_when_typed(text: &str, size: f32) -> bool {
        let columns = (CELL.width / size / 0.5) as usize;
        let mut lines: Vec<String> = Vec::new();
        for word in text.split(' ') {
            match lines.last_mut().filter(|line| line.len() + 1 + word.len() <= columns) {
                Some(line) => *line += &format!(" {word}"),
                None => lines.push(word.into()),
            }
        }
        size <= CELL.largest
            && lines.iter().all(|line| line.len() <= columns)
            && lines.len() as f32 * 1.15 * size <= CELL.height
    }

    #[test]
    fn a_text_gets_the_largest_size_at_which_its_words_stay_whole() {
        for seed in 0..2_000 {
            let dice = &mut Dice::seed_from_u64(seed);
            let text = Vec::from_iter((0..=seed % 4).map(|_| "x".repeat(dice.random_range(1..15)))).join(" ");
            let expected = (0..).map(Size).find(|size| fits_when_typed(&text, size.get()));
            assert_eq!(Some(size(&text, CELL, &measure)), expected, "{text}");
        }
    }

    #[test]
    fn a_word_gets_hyphens_only_where_it_could_not_be_read_whole() {
        let broken = |word| {
            let room = CELL.width / size(word, CELL, &measure).get();
            pieces(word, &measure)[0].syllables(room, &measure).is_some()
        };
        assert!(!broken("Photosynthesis") && !broken("Counterrevolutionaries"));
        let longest = "Donaudampfschifffahrtsgesellschaft";
        assert!(broken(longest) && size(longest, CELL, &measure).get() > 0.1);
    }

    #[test]
    fn the_stylesheet_has_every_size() {
        let css: String = include_str!("../../static/css/63-fit.css").split_whitespace().collect();
        for size in (0..=Size::SMALLEST.0).map(Size) {
            let (_, rule) = css.split_once(&format!(".{}{{--fit:", size.class())).unwrap();
            assert!((rule.split(';').next().unwrap().parse::<f32>().unwrap() - size.get()).abs() < 0.0001);
        }
    }
}
