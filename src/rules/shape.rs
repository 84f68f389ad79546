//! A set of slots on a card.

use super::grid::Grid;
use std::ops::{BitAnd, BitOr, Sub};

/// Bit `n` stands for the `n`th slot in reading order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Shape(u32);

/// The shapes that a caller has a word for. Rows and columns count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ShapeName {
    Row(usize),
    Column(usize),
    DiagonalFromLeft,
    DiagonalFromRight,
    Corners,
}

impl Shape {
    pub const EMPTY: Self = Self(0);

    /// Reads rows of `X` and `.`, with spaces between the rows.
    pub const fn drawn(picture: &str) -> Self {
        let mut rest = picture.as_bytes();
        let mut slot = 0;
        let mut bits = 0;
        while let [first, tail @ ..] = rest {
            if *first == b'X' {
                bits |= 1 << slot;
            }
            if *first != b' ' {
                slot += 1;
            }
            rest = tail;
        }
        Self(bits)
    }

    pub fn slot(slot: usize) -> Self {
        Self(1 << slot)
    }

    pub fn whole(grid: &Grid) -> Self {
        Self((1 << grid.slots()) - 1)
    }

    pub fn free(grid: &Grid) -> Self {
        grid.free_slot().map_or(Self::EMPTY, Self::slot)
    }

    /// The slots whose row and column pass the test.
    pub fn of(grid: &Grid, test: &dyn Fn(usize, usize) -> bool) -> Self {
        let slots = (0..grid.slots()).filter(|slot| test(slot / grid.width(), slot % grid.width()));
        Self(slots.fold(0, |bits, slot| bits | 1 << slot))
    }

    pub fn named(grid: &Grid, name: ShapeName) -> Self {
        let bottom = grid.rows() - 1;
        let right = grid.width() - 1;
        Self::of(grid, &|row, column| match name {
            ShapeName::Row(which) => row == which,
            ShapeName::Column(which) => column == which,
            ShapeName::DiagonalFromLeft => row == column,
            ShapeName::DiagonalFromRight => row + column == right,
            ShapeName::Corners => (row == 0 || row == bottom) && (column == 0 || column == right),
        })
    }

    pub fn name(self, grid: &Grid) -> Option<ShapeName> {
        let mut names = ShapeName::lines(grid);
        names.push(ShapeName::Corners);
        names.into_iter().find(|&name| Self::named(grid, name) == self)
    }

    pub fn from_bits(bits: u32) -> Self {
        Self(bits)
    }

    pub fn bits(self) -> u32 {
        self.0
    }

    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn contains(self, slot: usize) -> bool {
        self.0 >> slot & 1 == 1
    }

    pub fn covers(self, other: Self) -> bool {
        (other - self).is_empty()
    }

    pub fn toggled(self, slot: usize) -> Self {
        Self(self.0 ^ 1 << slot)
    }

    /// The slots, in reading order.
    pub fn slots(self) -> Slots {
        Slots(self.0)
    }
}

pub struct Slots(u32);

impl Iterator for Slots {
    type Item = usize;

    #[inline(always)]
    fn next(&mut self) -> Option<usize> {
        if self.0 == 0 {
            return None;
        }
        let slot = self.0.trailing_zeros() as usize;
        self.0 &= self.0 - 1;
        Some(slot)
    }
}

impl ShapeName {
    /// Every line, in the order that settles which one is reported. A ticket has only rows.
    pub fn lines(grid: &Grid) -> Vec<Self> {
        let mut lines: Vec<Self> = (0..grid.rows()).map(Self::Row).collect();
        if !grid.is_ticket() {
            lines.extend((0..grid.width()).map(Self::Column));
            lines.extend([Self::DiagonalFromLeft, Self::DiagonalFromRight]);
        }
        lines
    }
}

impl BitOr for Shape {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitAnd for Shape {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl Sub for Shape {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}
