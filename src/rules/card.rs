//! A card, generated from its number.

use super::{
    Dice,
    ball::{Ball, BallSet},
    card_number::CardNumber,
    dealers::Slots,
    grid::Grid,
    shape::Shape,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Card {
    number: CardNumber,
    grid: Grid,
    slots: Slots,
}

/// Equal for two cards that always win together.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Fingerprint(Slots);

impl Card {
    pub fn new(grid: &Grid, number: CardNumber) -> Self {
        Self { number, grid: *grid, slots: grid.deal(number) }
    }

    /// Deals `count` random cards, which differ from this one and from each other.
    pub fn deal_rivals(&self, count: usize, dice: &mut Dice) -> Vec<Self> {
        let mut rivals: Vec<Self> = Vec::new();
        while rivals.len() < count {
            let rival = Self::new(self.grid(), CardNumber::deal(dice));
            if rivals.iter().chain([self]).all(|other| other.fingerprint() != rival.fingerprint()) {
                rivals.push(rival);
            }
        }
        rivals
    }

    pub fn number(&self) -> CardNumber {
        self.number
    }

    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    /// `None` for the free centre.
    pub fn ball(&self, slot: usize) -> Option<Ball> {
        Ball::new(*self.slots.get(slot)?)
    }

    pub fn balls(&self, shape: Shape) -> Vec<Ball> {
        shape.slots().filter_map(|slot| self.ball(slot)).collect()
    }

    pub fn slot_of(&self, ball: Ball) -> Option<usize> {
        self.slots.iter().position(|&number| number == ball.get())
    }

    /// The slots that these calls cover, with the free centre.
    pub fn marks(&self, called: BallSet) -> Shape {
        let mut marks = Shape::free(&self.grid);
        for (slot, &number) in self.slots.iter().enumerate() {
            if Ball::new(number).is_some_and(|ball| called.contains(ball)) {
                marks = marks | Shape::slot(slot);
            }
        }
        marks
    }

    /// The printed cells in reading order: the slot in each, or `None` for a ticket's blank.
    pub fn cells(&self) -> Vec<Option<usize>> {
        let grid = &self.grid;
        let mut cells = vec![None; grid.rows() * grid.columns()];
        for slot in 0..grid.slots() {
            let column = self.ball(slot).and_then(|ball| grid.column_of(ball)).unwrap_or(slot % grid.width());
            cells[slot / grid.width() * grid.columns() + column] = Some(slot);
        }
        cells
    }

    pub fn fingerprint(&self) -> Fingerprint {
        let mut slots = self.slots;
        if self.grid.is_played_whole() {
            slots.sort_unstable();
        }
        Fingerprint(slots)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Layout;
    use crate::testing::card;

    #[test]
    fn different_numbers_can_share_a_face() {
        let face = |layout, number| card(layout, number).fingerprint();
        assert_eq!(face(Layout::BALLS_75, 5), face(Layout::BALLS_75, 84_035));
        assert_ne!(face(Layout::BALLS_75, 5), face(Layout::BALLS_75, 6));
        assert_eq!(face(Layout::BALLS_30, 479), face(Layout::BALLS_30, 1447));
        assert_ne!(face(Layout::BALLS_30, 479), face(Layout::BALLS_30, 480));
    }

    #[test]
    fn every_number_is_printed_once_and_in_its_column() {
        for layout in Layout::ALL {
            for number in (1..500).chain([CardNumber::HIGHEST]) {
                let card = card(layout, number);
                let mut seen = BallSet::default();
                let cells = card.cells();
                assert_eq!(cells.iter().flatten().count(), layout.slots());
                for (cell, slot) in cells.into_iter().enumerate() {
                    if let Some(ball) = slot.and_then(|slot| card.ball(slot)) {
                        assert!(seen.insert(ball) && layout.holds(ball));
                        assert_eq!(layout.column_of(ball), Some(cell % layout.columns()));
                    }
                }
            }
        }
    }
}
