//! Word cards with squares that guests fill in themselves. No referee could judge one, so they have no number on paper.

use super::{Card, Layout, Shape, Word, WordList, split_mix::SplitMix64};

#[derive(Clone, Debug, PartialEq)]
pub struct EmptySquares {
    /// The list, made up to a whole card with items that are never shown.
    pub layout: Layout,
    items: usize,
    count: usize,
}

impl EmptySquares {
    /// `None` if the list cannot fill the other squares. A count beyond the card's squares means all of them.
    pub fn new(list: &WordList, count: u8) -> Option<Self> {
        let (items, count) = (list.items.len(), list.cells().min(count.into()));
        let mut padded = list.clone();

        padded.items.extend((items..list.cells()).map(Word::filler));
        let layout = Layout::of_words(padded).filter(|_| items + count >= list.cells())?;
        Some(Self { layout, items, count })
    }

    pub fn on(&self, card: &Card) -> Shape {
        let mut slots: Vec<u8> = Shape::whole(&self.layout)
            .slots()
            .filter(|&slot| card.ball(slot).is_some())
            .map(|slot| slot as u8)
            .collect();
        SplitMix64(card.number().get().into()).shuffle(&mut slots);
        slots.sort_by_key(|&slot| card.ball(slot.into()).is_some_and(|ball| usize::from(ball.get()) <= self.items));
        slots[..self.count].iter().fold(Shape::EMPTY, |empty, &slot| empty | Shape::slot(slot.into()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::number;

    #[test]
    fn each_card_has_so_many_empty_squares_and_real_items_in_the_others() {
        for (items, count) in (0..30).flat_map(|items| [0, 1, 3, 25].map(|count| (items, count))) {
            let list = WordList { grid: 5, free: Some(String::new()), ..WordList::numbered(items) };
            let Some(squares) = EmptySquares::new(&list, count) else {
                assert!(items + count < 24);
                continue;
            };
            for card in (1..20).map(|card| Card::new(&squares.layout, number(card))) {
                let empty = squares.on(&card);
                assert_eq!(empty.len(), usize::from(count.min(24)));
                let shown = (0..25).filter(|&slot| !empty.contains(slot)).filter_map(|slot| card.ball(slot));
                assert_eq!(shown.filter(|ball| ball.get() <= items).count(), 24 - empty.len());
            }
        }
    }
}
