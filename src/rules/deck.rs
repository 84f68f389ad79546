//! The cards in play, one bit per card, so that a call marks and checks 512 of them at once.

use super::{
    ball::Ball,
    block::{BLOCK, Block},
    card::Card,
    card_number::CardNumber,
    dealers::MAX_SLOTS,
    grid::Grid,
    shape::Shape,
};

pub struct Deck {
    grid: Grid,
    /// Every slot but the free centre.
    pub(super) numbered: Shape,
    cards: Vec<Card>,
    /// For each ball, the slots in which some card has it.
    slots_of: Vec<Shape>,
    /// For each ball and slot, the cards that have it there.
    holders: Vec<Vec<Block>>,
}

impl Deck {
    pub fn new(grid: &Grid, cards: Vec<Card>) -> Self {
        let balls = usize::from(grid.ball_count()) + 1;
        let mut slots_of = vec![Shape::EMPTY; balls];
        let mut holders = vec![Vec::new(); balls * MAX_SLOTS];
        for (index, card) in cards.iter().enumerate() {
            for slot in 0..grid.slots() {
                let Some(ball) = card.ball(slot).map(|ball| usize::from(ball.get())) else { continue };
                let plane = &mut holders[ball * MAX_SLOTS + slot];
                if plane.is_empty() {
                    plane.resize(cards.len().div_ceil(BLOCK), Block::default());
                    slots_of[ball] = slots_of[ball] | Shape::slot(slot);
                }
                plane[index / BLOCK].insert(index % BLOCK);
            }
        }
        Self { grid: *grid, numbered: Shape::whole(grid) - Shape::free(grid), cards, slots_of, holders }
    }

    /// Cards 1 to `count`.
    pub fn numbered(grid: &Grid, count: u32) -> Self {
        Self::new(grid, (1..=count).filter_map(CardNumber::new).map(|number| Card::new(grid, number)).collect())
    }

    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    pub fn cards(&self) -> &[Card] {
        &self.cards
    }

    /// The slots in which some card has that ball.
    pub(super) fn slots_of(&self, ball: Ball) -> Shape {
        self.slots_of[usize::from(ball.get())]
    }

    pub(super) fn holders(&self, ball: Ball, slot: usize) -> &[Block] {
        &self.holders[usize::from(ball.get()) * MAX_SLOTS + slot]
    }
}
