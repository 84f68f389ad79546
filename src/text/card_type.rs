//! The size of the words in a card's cells, and whether they can be read on a given paper.

use super::fit::{self, Area, Measure, Size};
use crate::rules::{Face, Layout};

/// Seven points, in millimetres.
const SMALLEST_READABLE: f32 = 2.47;
/// The width of a card that has a page to itself, inside a theme's frame.
const WIDEST_CARD: f32 = 160.0;

/// What a card's cells are like.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Cells {
    /// Each has a line to sign on.
    pub is_signed: bool,
    /// Half as high as wide, for a card across half a page. That suits words, and not pictures.
    pub is_flat: bool,
}

/// A cell's text box, in units of the distance from one cell to the next.
pub fn area(face: Face<'_>, layout: &Layout, cells: Cells) -> Area {
    let (height, largest) = match (face.image().is_some(), cells.is_signed) {
        (_, false) if cells.is_flat => (0.4, 0.26),
        (_, true) if cells.is_flat => (0.29, 0.14),
        (false, false) => (0.82, 0.42),
        (false, true) => (0.56, 0.2),
        (true, false) => (0.28, 0.17),
        (true, true) => (0.2, 0.14),
    };
    Area { width: 0.84, height, largest, smallest_whole: SMALLEST_READABLE * layout.columns() as f32 / WIDEST_CARD }
}

/// The largest size for the words on that face, if it has any.
pub fn own_size(face: Face<'_>, layout: &Layout, cells: Cells, measure: Measure<'_>) -> Option<Size> {
    (!face.words().is_empty()).then(|| fit::size(face.words(), area(face, layout, cells), measure))
}

/// Each item's words, with their height on a card that is a millimetre wide. The smallest come first.
#[derive(Debug, PartialEq)]
pub struct ItemSizes(Vec<(String, f32)>);

impl ItemSizes {
    pub fn of(layout: &Layout, cells: Cells, measure: Measure<'_>) -> Self {
        let sized = |face: Face<'_>| {
            Some((face.words().into(), own_size(face, layout, cells, measure)?.get() / layout.columns() as f32))
        };
        let mut items: Vec<(String, f32)> = layout.balls().map(|ball| layout.face(ball)).filter_map(sized).collect();
        items.sort_by(|one, other| one.1.total_cmp(&other.1));
        Self(items)
    }

    /// The items that cannot be read on a card that is so many millimetres wide.
    pub fn too_small_at(&self, card_width: f32) -> Vec<&str> {
        self.0
            .iter()
            .take_while(|(_, size)| size * card_width < SMALLEST_READABLE)
            .map(|(words, _)| words.as_str())
            .collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::{PictureId, Word, WordList};

    #[test]
    fn a_long_word_needs_a_larger_card_unless_it_is_a_hidden_caption() {
        let too_small = |hides_captions, width| {
            let mut list = WordList { grid: 5, hides_captions, ..WordList::numbered(25) };
            list.items[3] = Word { picture: Some(PictureId::of_content("leaf")), ..Word::new("Photosynthesis") };
            let measure = |text: &str| text.chars().count() as f32 * 0.55;
            ItemSizes::of(&Layout::of_words(list).unwrap(), Cells::default(), &measure).too_small_at(width).join(",")
        };
        assert_eq!(
            [too_small(false, 89.0), too_small(false, 186.0), too_small(true, 89.0)],
            ["Photosynthesis", "", ""]
        );
    }
}
