//! What a card must cover to win.

use super::{Standing, grid::Grid, shape::Shape};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Pattern {
    /// Any one of these. When several are complete, the first is reported.
    Shapes(Vec<Shape>),
    /// Any this many numbers.
    Count(u8),
}

impl Pattern {
    pub const MAX_SHAPES: usize = 256;

    /// Whether a card of this layout can win it, and only after a call.
    pub fn fits(&self, grid: &Grid) -> bool {
        let whole = Shape::whole(grid);
        let free = Shape::free(grid);
        match self {
            Self::Shapes(shapes) => {
                (1..=Self::MAX_SHAPES).contains(&shapes.len())
                    && shapes.iter().all(|&shape| whole.covers(shape) && !free.covers(shape))
            }
            Self::Count(count) => (1..=(whole - free).len()).contains(&usize::from(*count)),
        }
    }

    /// How few numbers can win it.
    pub fn fewest_numbers(&self, grid: &Grid) -> usize {
        Standing::of(grid, Shape::EMPTY, self).away
    }

    /// Whether it takes every number of the card.
    pub fn is_full_house(&self, grid: &Grid) -> bool {
        self.fewest_numbers(grid) == (Shape::whole(grid) - Shape::free(grid)).len()
    }

    /// Whether a number in that column can help some card to win it.
    pub fn uses_column(&self, grid: &Grid, column: usize) -> bool {
        match self {
            Self::Shapes(shapes) if !grid.is_ticket() => {
                let numbered = Shape::of(grid, &|_, other| other == column) - Shape::free(grid);
                shapes.iter().any(|&shape| !(shape & numbered).is_empty())
            }
            _ => true,
        }
    }

    /// Shapes to show as its picture. A count is pictured by a scattered example.
    pub fn pictures(&self, grid: &Grid) -> Vec<Shape> {
        match self {
            Self::Shapes(shapes) => shapes.clone(),
            Self::Count(count) => {
                let scattered = (0..usize::from(*count)).map(|step| Shape::slot(step * 7 % grid.slots()));
                vec![scattered.fold(Shape::EMPTY, |all, slot| all | slot)]
            }
        }
    }
}
