//! The named patterns. A Hall's picker shows the first dozen of its layout as the favourites.

use super::{
    grid::Grid,
    pattern::Pattern,
    shape::{Shape, ShapeName},
};
use crate::languages::pattern_names;
use Form::{Anywhere, Count, Fixed, InARow, Lines, Turned};
use LineKind as Kind;

pub struct Entry {
    /// Stored in saves and typed in the console, so it never changes.
    pub id: &'static str,
    form: Form,
}

/// How a picture becomes the shapes of a pattern.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    Fixed(Shape),
    /// The shape in any of its four rotations.
    Turned(Shape),
    /// The shape in any rotation, wherever it fits.
    Anywhere(Shape),
    /// That many different lines of a kind.
    Lines(u8, LineKind),
    /// That many numbers of any one row.
    InARow(u8),
    Count(u8),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LineKind {
    Any,
    Row,
    Column,
    Diagonal,
    Hardway,
    OrCorners,
}

pub fn find(grid: &Grid, id: &str) -> Option<&'static Entry> {
    grid.patterns().iter().find(|entry| entry.id == id)
}

impl Entry {
    pub fn pattern(&self, grid: &Grid) -> Pattern {
        self.form.pattern(grid)
    }

    pub fn numbers_in_a_row(&self) -> Option<u8> {
        if let InARow(count) = self.form { Some(count) } else { None }
    }

    /// The id of the message that names it.
    pub fn message_id(&self, grid: &Grid) -> String {
        format!("catalogue-{}-{}", grid.id(), self.id)
    }

    /// Whatever it may be typed as: its id, and its names in every language.
    pub fn names(&self, grid: &Grid) -> impl Iterator<Item = &'static str> + Clone + use<> {
        [self.id].into_iter().chain(pattern_names(&self.message_id(grid)))
    }
}

impl Form {
    pub fn pattern(self, grid: &Grid) -> Pattern {
        let shapes = match self {
            Count(count) => return Pattern::Count(count),
            Fixed(shape) => vec![shape],
            Turned(shape) => rotations(grid, shape),
            Anywhere(shape) => rotations(grid, shape).into_iter().flat_map(|shape| placings(grid, shape)).collect(),
            Lines(count, kind) => unions(&kind.shapes(grid), count),
            InARow(count) => {
                let parts = |row: Shape| unions(&Vec::from_iter(row.slots().map(Shape::slot)), count);
                LineKind::Row.shapes(grid).into_iter().flat_map(parts).collect()
            }
        };
        let mut distinct = Vec::new();
        for shape in shapes {
            // The free centre alone would win before the first call.
            if !distinct.contains(&shape) && !Shape::free(grid).covers(shape) {
                distinct.push(shape);
            }
        }
        Pattern::Shapes(distinct)
    }
}

impl LineKind {
    fn shapes(self, grid: &Grid) -> Vec<Shape> {
        let mut names = ShapeName::lines(grid);
        names.retain(|&name| match self {
            Self::Any | Self::OrCorners => true,
            Self::Row => matches!(name, ShapeName::Row(_)),
            Self::Column => matches!(name, ShapeName::Column(_)),
            Self::Diagonal => matches!(name, ShapeName::DiagonalFromLeft | ShapeName::DiagonalFromRight),
            Self::Hardway => (Shape::named(grid, name) & Shape::free(grid)).is_empty(),
        });
        if matches!(self, Self::OrCorners) {
            names.push(ShapeName::Corners);
        }
        names.into_iter().map(|name| Shape::named(grid, name)).collect()
    }
}

/// Every way to take `count` of the shapes together.
fn unions(shapes: &[Shape], count: u8) -> Vec<Shape> {
    if count == 0 {
        return vec![Shape::EMPTY];
    }
    let mut all = Vec::new();
    for (index, &first) in shapes.iter().enumerate() {
        all.extend(unions(&shapes[index + 1..], count - 1).into_iter().map(|rest| first | rest));
    }
    all
}

/// Only a square card can be turned.
fn rotations(grid: &Grid, shape: Shape) -> Vec<Shape> {
    let width = grid.width();
    let mut turns = vec![shape];
    for turn in 0..if grid.rows() == width { 3 } else { 0 } {
        let before = turns[turn];
        turns.push(Shape::of(grid, &|row, column| before.contains((width - 1 - column) * width + row)));
    }
    turns
}

fn placings(grid: &Grid, shape: Shape) -> Vec<Shape> {
    let rows = grid.rows();
    let width = grid.width();
    let mut all = Vec::new();
    // Offsets are counted from the farthest move up and to the left, so that they are never negative.
    for (down, right) in (0..4 * rows * width).map(|offset| (offset / (2 * width), offset % (2 * width))) {
        let moved = Shape::of(grid, &|row, column| {
            let row = (row + rows).wrapping_sub(down);
            let column = (column + width).wrapping_sub(right);
            row < rows && column < width && shape.contains(row * width + column)
        });
        if moved.len() == shape.len() {
            all.push(moved);
        }
    }
    all
}

pub const fn entry(id: &'static str, form: Form) -> Entry {
    Entry { id, form }
}

const fn fixed(picture: &str) -> Form {
    Fixed(Shape::drawn(picture))
}

const fn turned(picture: &str) -> Form {
    Turned(Shape::drawn(picture))
}

const fn anywhere(picture: &str) -> Form {
    Anywhere(Shape::drawn(picture))
}

pub(super) const BALLS_75: &[Entry] = &[
    entry("line", Lines(1, Kind::Any)),
    entry("two-lines", Lines(2, Kind::Any)),
    entry("corners", fixed("X...X ..... ..... ..... X...X")),
    entry("coverall", fixed("XXXXX XXXXX XXXXX XXXXX XXXXX")),
    entry("line-or-corners", Lines(1, Kind::OrCorners)),
    entry("letter-x", fixed("X...X .X.X. ..X.. .X.X. X...X")),
    entry("stamp", turned("XX... XX... ..... ..... .....")),
    entry("frame", fixed("XXXXX X...X X...X X...X XXXXX")),
    entry("plus", fixed("..X.. ..X.. XXXXX ..X.. ..X..")),
    entry("six-pack", anywhere("XXX.. XXX.. ..... ..... .....")),
    entry("crazy-kite", turned("XX... XX... ..X.. ...X. ....X")),
    entry("diamond", fixed("..X.. .X.X. X...X .X.X. ..X..")),
    entry("three-lines", Lines(3, Kind::Any)),
    entry("hardway", Lines(1, Kind::Hardway)),
    entry("two-hardway", Lines(2, Kind::Hardway)),
    entry("row", Lines(1, Kind::Row)),
    entry("column", Lines(1, Kind::Column)),
    entry("diagonal", Lines(1, Kind::Diagonal)),
    entry("two-rows", Lines(2, Kind::Row)),
    entry("two-columns", Lines(2, Kind::Column)),
    entry("three-rows", Lines(3, Kind::Row)),
    entry("top-row", fixed("XXXXX ..... ..... ..... .....")),
    entry("middle-row", fixed("..... ..... XXXXX ..... .....")),
    entry("bottom-row", fixed("..... ..... ..... ..... XXXXX")),
    entry("edge", turned("XXXXX ..... ..... ..... .....")),
    entry("top-and-bottom", fixed("XXXXX ..... ..... ..... XXXXX")),
    entry("b-and-o", fixed("X...X X...X X...X X...X X...X")),
    entry("railway", fixed(".X.X. .X.X. .X.X. .X.X. .X.X.")),
    entry("layer-cake", fixed("XXXXX ..... XXXXX ..... XXXXX")),
    entry("fence", fixed("X.X.X X.X.X X.X.X X.X.X X.X.X")),
    entry("any-eight", Count(8)),
    entry("inner-corners", fixed("..... .X.X. ..... .X.X. .....")),
    entry("corner-brackets", fixed("XX.XX X...X ..... X...X XX.XX")),
    entry("small-frame", fixed("..... .XXX. .X.X. .XXX. .....")),
    entry("broken-frame", fixed("X.X.X ..... X...X ..... X.X.X")),
    entry("round-frame", fixed(".XXX. X...X X...X X...X .XXX.")),
    entry("window", fixed("XXXXX X.X.X XXXXX X.X.X XXXXX")),
    entry("top-stamp", fixed("...XX ...XX ..... ..... .....")),
    entry("double-stamp", turned("XX... XX... ..... ...XX ...XX")),
    entry("side-stamps", turned("XX.XX XX.XX ..... ..... .....")),
    entry("four-stamps", fixed("XX.XX XX.XX ..... XX.XX XX.XX")),
    entry("four-pack", anywhere("XX... XX... ..... ..... .....")),
    entry("eight-pack", anywhere("XXXX. XXXX. ..... ..... .....")),
    entry("nine-pack", anywhere("XXX.. XXX.. XXX.. ..... .....")),
    entry("kite", fixed("...XX ...XX ..X.. .X... X....")),
    entry("big-kite", turned("XXX.. XXX.. XXX.. ...X. ....X")),
    entry("small-diamond", fixed("..... ..X.. .X.X. ..X.. .....")),
    entry("full-diamond", fixed("..X.. .XXX. XXXXX .XXX. ..X..")),
    entry("floating-plus", anywhere(".X... XXX.. .X... ..... .....")),
    entry("floating-x", anywhere("X.X.. .X... X.X.. ..... .....")),
    entry("floating-t", anywhere("XXX.. .X... .X... ..... .....")),
    entry("letter-a", fixed(".XXX. X...X XXXXX X...X X...X")),
    entry("letter-b", fixed("XXXX. X...X XXXX. X...X XXXX.")),
    entry("letter-c", fixed("XXXXX X.... X.... X.... XXXXX")),
    entry("letter-d", fixed("XXXX. X...X X...X X...X XXXX.")),
    entry("letter-e", fixed("XXXXX X.... XXXX. X.... XXXXX")),
    entry("letter-f", fixed("XXXXX X.... XXXX. X.... X....")),
    entry("letter-g", fixed("XXXXX X.... X.XXX X...X XXXXX")),
    entry("letter-h", fixed("X...X X...X XXXXX X...X X...X")),
    entry("letter-i", fixed("XXXXX ..X.. ..X.. ..X.. XXXXX")),
    entry("letter-j", fixed("....X ....X ....X X...X XXXXX")),
    entry("letter-k", fixed("X..X. X.X.. XX... X.X.. X..X.")),
    entry("letter-l", fixed("X.... X.... X.... X.... XXXXX")),
    entry("letter-m", fixed("X...X XX.XX X.X.X X...X X...X")),
    entry("letter-n", fixed("X...X XX..X X.X.X X..XX X...X")),
    entry("letter-p", fixed("XXXXX X...X XXXXX X.... X....")),
    entry("letter-r", fixed("XXXX. X...X XXXX. X..X. X...X")),
    entry("letter-s", fixed("XXXXX X.... XXXXX ....X XXXXX")),
    entry("letter-t", fixed("XXXXX ..X.. ..X.. ..X.. ..X..")),
    entry("letter-u", fixed("X...X X...X X...X X...X XXXXX")),
    entry("letter-v", fixed("X...X X...X X...X .X.X. ..X..")),
    entry("letter-w", fixed("X...X X...X X.X.X XX.XX X...X")),
    entry("letter-y", fixed("X...X .X.X. ..X.. ..X.. ..X..")),
    entry("letter-z", fixed("XXXXX ...X. ..X.. .X... XXXXX")),
    entry("crazy-l", turned("X.... X.... X.... X.... XXXXX")),
    entry("crazy-t", turned("XXXXX ..X.. ..X.. ..X.. ..X..")),
    entry("crazy-u", turned("X...X X...X X...X X...X XXXXX")),
    entry("seven", fixed("XXXXX ...X. ..X.. .X... X....")),
    entry("arrow", fixed("..X.. .XXX. X.X.X ..X.. ..X..")),
    entry("crazy-arrow", turned("XXX.. XX... X.X.. ...X. ....X")),
    entry("arrowhead", turned("XXX.. XX... X.... ..... .....")),
    entry("pyramid", fixed("..... ..... ..X.. .XXX. XXXXX")),
    entry("crazy-pyramid", turned("..... ..... ..X.. .XXX. XXXXX")),
    entry("stairs", fixed("....X ...XX ..XXX .XXXX XXXXX")),
    entry("hourglass", fixed("XXXXX .XXX. ..X.. .XXX. XXXXX")),
    entry("bow-tie", fixed("..... XX.XX XXXXX XX.XX .....")),
    entry("butterfly", fixed("X...X XX.XX XXXXX XX.XX X...X")),
    entry("chequers", fixed("X.X.X .X.X. X.X.X .X.X. X.X.X")),
    entry("star", fixed("X.X.X .XXX. XXXXX .XXX. X.X.X")),
    entry("heart", fixed(".X.X. XXXXX XXXXX .XXX. ..X..")),
    entry("smile", fixed("..... .X.X. ..... X...X .XXX.")),
    entry("tree", fixed("..X.. .XXX. XXXXX ..X.. ..X..")),
    entry("cottage", fixed("..X.. .XXX. XXXXX .X.X. .X.X.")),
    entry("anchor", fixed(".XXX. ..X.. ..X.. X.X.X XXXXX")),
    entry("aeroplane", fixed("...X. X..X. XXXXX X..X. ...X.")),
    entry("goblet", fixed("XXXXX .XXX. ..X.. ..X.. .XXX.")),
    entry("crown", fixed("..... X.X.X XXXXX XXXXX .....")),
    entry("umbrella", fixed(".XXX. XXXXX ..X.. ..X.. .XX..")),
    entry("ladder", fixed(".X.X. .XXX. .X.X. .XXX. .X.X.")),
    entry("pinwheel", fixed("XX..X .X.XX ..X.. XX.X. X..XX")),
    entry("hash", fixed(".X.X. XXXXX .X.X. XXXXX .X.X.")),
    entry("crescent", fixed(".XXX. XX... X.... XX... .XXX.")),
    entry("top-hat", fixed("..... .XXX. .XXX. .XXX. XXXXX")),
];

/// A ticket's picture shows the five numbers of each row, without the blanks.
pub(super) const BALLS_90: &[Entry] = &[
    entry("line", Lines(1, Kind::Row)),
    entry("two-lines", Lines(2, Kind::Row)),
    entry("house", fixed("XXXXX XXXXX XXXXX")),
    entry("early-five", Count(5)),
    entry("corners", fixed("X...X ..... X...X")),
    entry("top-line", fixed("XXXXX ..... .....")),
    entry("middle-line", fixed("..... XXXXX .....")),
    entry("bottom-line", fixed("..... ..... XXXXX")),
    entry("ambo", InARow(2)),
    entry("terno", InARow(3)),
    entry("quaterna", InARow(4)),
    // A line and a full house, by the names that are shouted in Italy.
    entry("cinquina", InARow(5)),
    entry("tombola", fixed("XXXXX XXXXX XXXXX")),
];

pub(super) const BALLS_30: &[Entry] =
    &[entry("house", fixed("XXX XXX XXX")), entry("line", Lines(1, Kind::Any)), entry("corners", fixed("X.X ... X.X"))];

/// The patterns for word grids of 3, 4 and 5.
pub(super) const WORDS: [&[Entry]; 3] = [
    &for_words(["X.X ... X.X", "X.X .X. X.X", "XXX X.X XXX", "XXX XXX XXX"]),
    &for_words(["X..X .... .... X..X", "X..X .XX. .XX. X..X", "XXXX X..X X..X XXXX", "XXXX XXXX XXXX XXXX"]),
    &for_words([
        "X...X ..... ..... ..... X...X",
        "X...X .X.X. ..X.. .X.X. X...X",
        "XXXXX X...X X...X X...X XXXXX",
        "XXXXX XXXXX XXXXX XXXXX XXXXX",
    ]),
];

const fn for_words([corners, x, frame, whole]: [&str; 4]) -> [Entry; 8] {
    [
        entry("line", Lines(1, Kind::Any)),
        entry("two-lines", Lines(2, Kind::Any)),
        entry("corners", fixed(corners)),
        entry("letter-x", fixed(x)),
        entry("frame", fixed(frame)),
        entry("coverall", fixed(whole)),
        entry("row", Lines(1, Kind::Row)),
        entry("column", Lines(1, Kind::Column)),
    ]
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Layout;
    use crate::testing::pattern;
    use std::collections::HashSet;

    #[test]
    fn patterns_are_many_playable_and_all_different() {
        assert!(BALLS_75.len() >= 90);
        for layout in Layout::ALL {
            let (mut names, mut rules) = (HashSet::new(), HashSet::new());
            for entry in layout.patterns() {
                let pattern = entry.pattern(layout);
                assert!(pattern.fits(layout), "{}", entry.id);
                let mut needed: Vec<u32> =
                    pattern.pictures(layout).iter().map(|&s| (s - Shape::free(layout)).bits()).collect();
                needed.sort_unstable();
                assert_eq!(
                    rules.insert(needed),
                    !["cinquina", "tombola"].contains(&entry.id),
                    "{} repeats a pattern",
                    entry.id
                );
                let own_names: HashSet<&str> = entry.names(layout).collect();
                assert!(own_names.len() > 1, "{} has no name in en.ftl", entry.id);
                assert!(own_names.into_iter().all(|name| names.insert(name)), "{} repeats a name", entry.id);
            }
        }
    }

    #[test]
    fn forms_give_every_shape_once() {
        let counts = [
            ("line", 12),
            ("two-lines", 66),
            ("hardway", 8),
            ("stamp", 4),
            ("double-stamp", 2),
            ("six-pack", 24),
            ("nine-pack", 9),
            ("floating-t", 36),
        ];
        for (id, shapes) in counts {
            assert_eq!(pattern(Layout::BALLS_75, id).pictures(Layout::BALLS_75).len(), shapes, "{id}");
        }
    }
}
