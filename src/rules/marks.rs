//! The marks of a whole deck, kept up call by call, and which cards they complete.

use super::{
    ball::Ball,
    block::{BLOCK, Block},
    dealers::MAX_SLOTS,
    deck::Deck,
    pattern::Pattern,
    shape::Shape,
};
use std::sync::Arc;

/// For each slot, the cards of one block on which it is marked.
type Marked = [Block; MAX_SLOTS];

#[derive(Clone)]
pub struct Marks {
    deck: Arc<Deck>,
    blocks: Vec<Marked>,
}

impl Marks {
    pub fn new(deck: Arc<Deck>, calls: &[Ball]) -> Self {
        let mut marks = Self { blocks: vec![Marked::default(); deck.cards().len().div_ceil(BLOCK)], deck };
        calls.iter().for_each(|&ball| marks.call(ball));
        marks
    }

    pub fn reset_to(&mut self, start: &Self) {
        self.blocks.copy_from_slice(&start.blocks);
    }

    pub fn call(&mut self, ball: Ball) {
        for slot in self.deck.slots_of(ball).slots() {
            for (marked, holders) in self.blocks.iter_mut().zip(self.deck.holders(ball, slot)) {
                marked[slot] = marked[slot].or(*holders);
            }
        }
    }

    /// Puts the indices of the complete cards into `winners`. Where none was complete before the
    /// latest call, naming it as `since` skips the shapes that it cannot have touched.
    pub fn complete(&self, pattern: &Pattern, since: Option<Ball>, winners: &mut Vec<usize>) {
        let touched = since.map_or(self.deck.numbered, |ball| self.deck.slots_of(ball));
        winners.clear();
        for (block, marked) in self.blocks.iter().enumerate() {
            covered(marked, pattern, self.deck.numbered, touched).list(block, winners);
        }
    }

    /// The indices of the `count` cards that lack the fewest numbers. Of those that lack as many, the first come first.
    pub fn nearest(&self, pattern: &Pattern, count: usize) -> Vec<usize> {
        // Entry `n` holds the cards that lack `n`. Those that can no longer be among the nearest are dropped.
        let mut tiers = vec![Vec::new(); self.deck.numbered.len() + 1];
        let mut open_tiers = tiers.len();
        for (block, marked) in self.blocks.iter().enumerate() {
            let within = lacking_at_most(marked, pattern, self.deck.numbered, open_tiers);
            let mut nearer = Block::default();
            for (tier, &cards) in tiers.iter_mut().zip(&within) {
                cards.without(nearer).list(block, tier);
                // The last block's spare bits are cards with no marks.
                tier.retain(|&index| index < self.deck.cards().len());
                nearer = cards;
            }
            let mut found = 0;
            let has_space = |tier: &&Vec<usize>| {
                found += tier.len();
                found < count
            };
            open_tiers = tiers.iter().take_while(has_space).count();
        }
        tiers.into_iter().flatten().take(count).collect()
    }
}

/// Watches a deck for one pattern, and knows which cards are new among the complete ones.
#[derive(Clone)]
pub struct WinDetector {
    pattern: Pattern,
    complete: Vec<Block>,
    newest: Vec<usize>,
}

impl WinDetector {
    /// To begin with, every complete card is new.
    pub fn new(marks: &Marks, pattern: Pattern) -> Self {
        let mut detector = Self { pattern, complete: vec![Block::default(); marks.blocks.len()], newest: Vec::new() };
        detector.look(marks, marks.deck.numbered);
        detector
    }

    /// Takes in one more call, which the marks already have.
    pub fn follow(&mut self, marks: &Marks, ball: Ball) {
        self.look(marks, marks.deck.slots_of(ball));
    }

    /// The indices of the cards that were first complete at the latest look.
    pub fn newest(&self) -> &[usize] {
        &self.newest
    }

    fn look(&mut self, marks: &Marks, touched: Shape) {
        self.newest.clear();
        for (block, (marked, complete)) in marks.blocks.iter().zip(&mut self.complete).enumerate() {
            let new = covered(marked, &self.pattern, marks.deck.numbered, touched).without(*complete);
            new.list(block, &mut self.newest);
            *complete = complete.or(new);
        }
    }
}

#[inline(always)]
fn covered(marked: &Marked, pattern: &Pattern, numbered: Shape, touched: Shape) -> Block {
    match pattern {
        Pattern::Shapes(shapes) => any_covered(marked, shapes, numbered, touched),
        Pattern::Count(count) => at_least(marked, numbered, usize::from(*count)),
    }
}

fn any_covered(marked: &Marked, shapes: &[Shape], numbered: Shape, touched: Shape) -> Block {
    let mut won = Block::default();
    for &shape in shapes {
        if (shape & touched).is_empty() {
            continue;
        }
        let mut covered = Block::ALL;
        for slot in (shape & numbered).slots() {
            covered = covered.and(marked[slot]);
        }
        won = won.or(covered);
    }
    won
}

fn at_least(marked: &Marked, numbered: Shape, count: usize) -> Block {
    // `reached[n]` holds the cards with at least n marks among the slots seen so far.
    let mut reached = [Block::default(); MAX_SLOTS + 1];
    reached[0] = Block::ALL;
    let slots = numbered.len();
    for (seen, slot) in numbered.slots().enumerate() {
        // Lower counts could no longer reach `count` with the slots that are left.
        let lowest = (count + seen + 1).saturating_sub(slots).max(1);
        for marks in (lowest..count.min(seen + 1) + 1).rev() {
            reached[marks] = reached[marks].or(reached[marks - 1].and(marked[slot]));
        }
    }
    reached[count]
}

/// For each count below `tiers`, the cards that lack no more than that.
fn lacking_at_most(marked: &Marked, pattern: &Pattern, numbered: Shape, tiers: usize) -> Vec<Block> {
    let shapes = match pattern {
        Pattern::Shapes(shapes) => shapes,
        Pattern::Count(count) => {
            let lacking = |away| at_least(marked, numbered, usize::from(*count).saturating_sub(away));
            return (0..tiers).map(lacking).collect();
        }
    };
    let mut within = vec![Block::default(); tiers];
    let mut of_shape = within.clone();
    for &shape in shapes {
        of_shape.fill(Block::ALL);
        for slot in (shape & numbered).slots() {
            let mut one_fewer = Block::default();
            for cards in &mut of_shape {
                let before = *cards;
                *cards = before.and(marked[slot]).or(one_fewer);
                one_fewer = before;
            }
        }
        for (all, &cards) in within.iter_mut().zip(&of_shape) {
            *all = all.or(cards);
        }
    }
    within
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::{Layout, Round};
    use crate::testing::{dice, shuffled};

    #[test]
    fn a_deck_is_followed_as_each_of_its_cards_would_be() {
        let mut dice = dice(4);
        for layout in Layout::ALL {
            // More than one block, and the last not full.
            let deck = Arc::new(Deck::numbered(layout, 700));
            let counts = [Pattern::Count(3), Pattern::Count(8)];
            for pattern in layout.patterns().iter().take(5).map(|entry| entry.pattern(layout)).chain(counts) {
                let order = shuffled(layout, &mut dice);
                let mut marks = Marks::new(deck.clone(), &[]);
                let mut detector = WinDetector::new(&marks, pattern.clone());
                for (index, &ball) in order.iter().enumerate() {
                    let away =
                        |calls, card: usize| Round::new(&order[..calls]).standing(&deck.cards()[card], &pattern).away;
                    let mut ranked: Vec<usize> = (0..700).collect();
                    ranked.sort_by_cached_key(|&card| away(index, card));
                    for count in [1, 12, 700] {
                        assert_eq!(marks.nearest(&pattern, count), ranked[..count]);
                    }
                    marks.call(ball);
                    detector.follow(&marks, ball);
                    let completed = (0..700).filter(|&card| away(index, card) > 0 && away(index + 1, card) == 0);
                    assert_eq!(detector.newest(), completed.collect::<Vec<_>>());
                }
            }
        }
    }
}
