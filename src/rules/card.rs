//! A card, generated from its number.

use super::{
    Dice,
    ball::{Ball, BallSet},
    card_number::CardNumber,
    dealers::Slots,
    layout::Layout,
    shape::Shape,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Card {
    number: CardNumber,
    layout: Layout,
    slots: Slots,
}

/// Equal for two cards that always win together.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Face(Slots);

impl Card {
    pub fn new(layout: Layout, number: CardNumber) -> Self {
        Self { number, layout, slots: layout.deal(number) }
    }

    /// So many random cards, which differ from this one and from each other.
    pub fn deal_rivals(&self, count: usize, dice: &mut Dice) -> Vec<Self> {
        let mut rivals: Vec<Self> = Vec::new();
        while rivals.len() < count {
            let rival = Self::new(self.layout(), CardNumber::deal(dice));
            if rivals.iter().chain([self]).all(|other| other.face() != rival.face()) {
                rivals.push(rival);
            }
        }
        rivals
    }

    /// In a layout that differs only in what its items are called.
    pub fn relabelled(self, layout: Layout) -> Self {
        Self { layout, ..self }
    }

    pub fn number(&self) -> CardNumber {
        self.number
    }

    pub fn layout(&self) -> Layout {
        self.layout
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
        let mut marks = Shape::free(self.layout);
        for (slot, &number) in self.slots.iter().enumerate() {
            if Ball::new(number).is_some_and(|ball| called.contains(ball)) {
                marks = marks | Shape::slot(slot);
            }
        }
        marks
    }

    /// The printed cells in reading order: the slot in each, or `None` for a ticket's blank.
    pub fn cells(&self) -> Vec<Option<usize>> {
        let layout = self.layout;
        let mut cells = vec![None; layout.rows() * layout.columns()];
        for slot in 0..layout.slots() {
            let column =
                self.ball(slot).and_then(|ball| layout.pool().column_of(ball)).unwrap_or(slot % layout.width());
            cells[slot / layout.width() * layout.columns() + column] = Some(slot);
        }
        cells
    }

    pub fn face(&self) -> Face {
        let mut slots = self.slots;
        if self.layout.is_played_whole() {
            slots.sort_unstable();
        }
        Face(slots)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::card;

    #[test]
    fn different_numbers_can_share_a_face() {
        let face = |layout, number| card(layout, number).face();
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
                        assert_eq!(layout.pool().column_of(ball), Some(cell % layout.columns()));
                    }
                }
            }
        }
    }
}
