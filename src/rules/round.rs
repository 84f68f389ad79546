//! The referee: who has won, on which call, what a card lacks and whether a claim stands.

use super::{
    ball::{Ball, BallSet},
    card::Card,
    dealers::MAX_SLOTS,
    grid::Grid,
    pattern::Pattern,
    shape::Shape,
};

/// The calls of one round so far. Everything else is derived, so a corrected call needs no repair.
#[derive(Clone, Copy)]
pub struct Round<'a> {
    calls: &'a [Ball],
    called: BallSet,
}

/// How near a card is to a pattern.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Standing {
    /// The nearest shape; for a count, the numbers covered so far.
    pub shape: Shape,
    /// The slots that it needs. Empty for a count, where any will do.
    pub lacking: Shape,
    pub away: usize,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// Completed by the latest call.
    Win,
    /// Already complete on this earlier call, counted from 1.
    Late(usize),
    /// How many numbers it lacks; and which, where that matters.
    Lacks(usize, Vec<Ball>),
    /// Numbers that were read out and cannot form the pattern at all.
    WrongShape,
}

impl Standing {
    pub fn of(grid: &Grid, marks: Shape, pattern: &Pattern) -> Self {
        match pattern {
            Pattern::Shapes(shapes) => {
                let mut best = Self { shape: Shape::EMPTY, lacking: Shape::EMPTY, away: usize::MAX };
                for &shape in shapes {
                    let lacking = shape - marks - Shape::free(grid);
                    if lacking.len() < best.away {
                        best = Self { shape, lacking, away: lacking.len() };
                    }
                }
                best
            }
            Pattern::Count(count) => {
                let shape = marks - Shape::free(grid);
                Self { shape, lacking: Shape::EMPTY, away: usize::from(*count).saturating_sub(shape.len()) }
            }
        }
    }
}

/// Every slot that would complete the pattern by itself. Empty where it is complete, or any of several would do.
pub fn last_slots(grid: &Grid, marks: Shape, pattern: &Pattern) -> Shape {
    let marks = marks | Shape::free(grid);
    match pattern {
        _ if Standing::of(grid, marks, pattern).away != 1 => Shape::EMPTY,
        Pattern::Shapes(shapes) => {
            let lacks = shapes.iter().map(|&shape| shape - marks).filter(|lacking| lacking.len() == 1);
            lacks.fold(Shape::EMPTY, |all, slot| all | slot)
        }
        Pattern::Count(_) => Some(Shape::whole(grid) - marks).filter(|rest| rest.len() == 1).unwrap_or_default(),
    }
}

impl<'a> Round<'a> {
    pub fn new(calls: &'a [Ball]) -> Self {
        Self { calls, called: BallSet::of(calls) }
    }

    /// The round as it stood after `count` calls.
    pub fn after(self, count: usize) -> Self {
        Self::new(&self.calls[..count.min(self.calls.len())])
    }

    pub fn calls(self) -> &'a [Ball] {
        self.calls
    }

    pub fn marks(self, card: &Card) -> Shape {
        card.marks(self.called)
    }

    pub fn standing(self, card: &Card, pattern: &Pattern) -> Standing {
        Standing::of(card.grid(), self.marks(card), pattern)
    }

    /// For players who mark their own card: only a mark on a called number counts.
    pub fn standing_by_hand(self, card: &Card, own_marks: Shape, pattern: &Pattern) -> Standing {
        Standing::of(card.grid(), self.marks(card) & own_marks, pattern)
    }

    /// The call, counted from 1, that first completed the card, and the shape that it completed.
    pub fn completion(self, card: &Card, pattern: &Pattern) -> Option<(usize, Shape)> {
        const NEVER: u8 = u8::MAX;
        let mut call_of = [NEVER; 256];
        for (call, ball) in (1..NEVER).zip(self.calls) {
            call_of[usize::from(ball.get())] = call;
        }
        // The free centre is there from the start.
        let marked_on = |slot| card.ball(slot).map_or(0, |ball| call_of[usize::from(ball.get())]);
        let marked_on: [u8; MAX_SLOTS] = std::array::from_fn(marked_on);
        let (call, shape) = match pattern {
            Pattern::Shapes(shapes) => {
                let last_call = |shape: Shape| shape.slots().fold(0, |last, slot| marked_on[slot].max(last));
                shapes.iter().map(|&shape| (last_call(shape), shape)).min_by_key(|&(call, _)| call)?
            }
            Pattern::Count(count) => {
                let mut calls: Vec<u8> = marked_on.into_iter().filter(|&call| call > 0).collect();
                calls.sort_unstable();
                let call = *calls.get(usize::from(*count).checked_sub(1)?)?;
                (call, self.after(call.into()).marks(card) - Shape::free(card.grid()))
            }
        };
        (call != NEVER).then_some((call.into(), shape))
    }

    /// Judges a claim, and gives the shape that wins or comes nearest.
    pub fn judge(self, card: &Card, pattern: &Pattern) -> (Verdict, Shape) {
        match self.completion(card, pattern) {
            Some((call, shape)) => (self.complete_on(call), shape),
            None => {
                let standing = self.standing(card, pattern);
                (Verdict::Lacks(standing.away, card.balls(standing.lacking)), standing.shape)
            }
        }
    }

    /// Judges the distinct numbers read out from a card that the app has never seen.
    pub fn judge_numbers(self, grid: &Grid, numbers: &[Ball], pattern: &Pattern) -> Verdict {
        let uncalled: Vec<Ball> = numbers.iter().copied().filter(|&ball| !self.called.contains(ball)).collect();
        if !uncalled.is_empty() {
            return Verdict::Lacks(uncalled.len(), uncalled);
        }
        if !could_form(grid, numbers, pattern) {
            return Verdict::WrongShape;
        }
        let last = self.calls.iter().rposition(|ball| numbers.contains(ball));
        last.map_or(Verdict::WrongShape, |index| self.complete_on(index + 1))
    }

    /// The call, counted from 1, that completed a claim with this verdict.
    pub fn completing_call(self, verdict: &Verdict) -> Option<usize> {
        match *verdict {
            Verdict::Win => Some(self.calls.len()),
            Verdict::Late(call) => Some(call),
            Verdict::Lacks(..) | Verdict::WrongShape => None,
        }
    }

    fn complete_on(self, call: usize) -> Verdict {
        if call == self.calls.len() { Verdict::Win } else { Verdict::Late(call) }
    }
}

/// Whether some card could have these numbers in the pattern, going by their columns.
fn could_form(grid: &Grid, numbers: &[Ball], pattern: &Pattern) -> bool {
    let columns: Vec<usize> = numbers.iter().filter_map(|&ball| grid.column_of(ball)).collect();
    let in_column = |wanted| columns.iter().filter(|&&column| column == wanted).count();
    let fills = |shape: Shape| {
        let needed = shape - Shape::free(grid);
        if columns.len() < numbers.len() {
            // These items can stand anywhere.
            return numbers.len() >= needed.len();
        } else if grid.is_ticket() {
            // A ticket's row has at most one number of each column.
            let rows =
                (0..grid.rows()).filter(|&wanted| !(shape & Shape::of(grid, &|row, _| row == wanted)).is_empty());
            let rows = rows.count();
            return (0..grid.columns()).map(|column| in_column(column).min(rows)).sum::<usize>() >= shape.len();
        }
        (0..grid.width()).all(|column| (needed & Shape::of(grid, &|_, at| at == column)).len() <= in_column(column))
    };
    match pattern {
        Pattern::Count(count) => numbers.len() >= usize::from(*count),
        Pattern::Shapes(shapes) => shapes.iter().copied().any(fills),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Layout;
    use crate::rules::{Deck, Marks};
    use crate::testing::{balls, card, dice, pattern, shuffled};
    use rand::RngExt;
    use std::sync::Arc;

    /// Looks up every slot of every shape in the list of calls.
    fn slow_complete(card: &Card, calls: &[Ball], pattern: &Pattern) -> bool {
        let covered = |slot: usize| card.ball(slot).is_none_or(|ball| calls.contains(&ball));
        match pattern {
            Pattern::Shapes(shapes) => shapes.iter().any(|shape| (0..25).all(|s| !shape.contains(s) || covered(s))),
            Pattern::Count(count) => {
                (0..25).filter(|&s| card.ball(s).is_some() && covered(s)).count() >= *count as usize
            }
        }
    }

    #[test]
    fn every_pattern_is_judged_as_the_slow_checker_judges_it() {
        let mut dice = dice(1);
        for layout in Layout::ALL {
            let first = dice.random_range(1..1_000_000);
            let deck = Arc::new(Deck::new(layout, (first..first + 300).map(|number| card(layout, number)).collect()));
            for entry in layout.patterns() {
                let (pattern, order) = (entry.pattern(layout), shuffled(layout, &mut dice));
                for count in [dice.random_range(0..order.len()), order.len() * 4 / 5, order.len()] {
                    let round = Round::new(&order[..count]);
                    let slow = (0..300).filter(|&index| slow_complete(&deck.cards()[index], round.calls(), &pattern));
                    let mut winners = Vec::new();
                    Marks::new(deck.clone(), round.calls()).complete(&pattern, None, &mut winners);
                    assert_eq!(winners, slow.collect::<Vec<_>>(), "{}", entry.id);
                }
                for card in &deck.cards()[..5] {
                    let slow = (1..=order.len()).find(|&count| slow_complete(card, &order[..count], &pattern));
                    assert_eq!(Round::new(&order).completion(card, &pattern).map(|(call, _)| call), slow);
                }
            }
        }
    }

    #[test]
    fn a_claim_is_a_win_late_or_short() {
        let (card, line) = (card(Layout::BALLS_75, 42), pattern(Layout::BALLS_75, "line"));
        let calls = balls(&[10, 22, 34, 48, 63, 1]);
        let verdict = |count| Round::new(&calls[..count]).judge(&card, &line).0;
        assert_eq!(verdict(4), Verdict::Lacks(1, balls(&[63])));
        assert_eq!(verdict(5), Verdict::Win);
        assert_eq!(verdict(6), Verdict::Late(5));
    }

    #[test]
    fn numbers_read_out_must_be_called_and_able_to_form_the_pattern() {
        let calls = balls(&[1, 2, 3, 16, 46, 61, 31]);
        let judge = |layout: &Layout, id, numbers: &[u8]| {
            Round::new(&calls).judge_numbers(layout, &balls(numbers), &pattern(layout, id))
        };
        assert_eq!(judge(Layout::BALLS_75, "line", &[1, 16, 31, 46, 61]), Verdict::Win);
        assert_eq!(judge(Layout::BALLS_75, "line", &[1, 16, 46, 61]), Verdict::Late(6));
        assert_eq!(judge(Layout::BALLS_75, "line", &[1, 16, 47, 61]), Verdict::Lacks(1, balls(&[47])));
        assert_eq!(judge(Layout::BALLS_75, "line", &[1, 2, 3, 16, 46]), Verdict::WrongShape);
        assert_eq!(judge(Layout::BALLS_90, "line", &[1, 16, 31, 46, 61]), Verdict::Win);
        assert_eq!(judge(Layout::BALLS_90, "line", &[1, 2, 31, 46, 61]), Verdict::WrongShape);
        assert_eq!(judge(Layout::BALLS_90, "line", &[]), Verdict::WrongShape);
    }

    #[test]
    fn the_last_slots_are_those_whose_ball_would_win() {
        let (layout, mut dice, mut seen) = (Layout::BALLS_75, dice(12), 0);
        for id in ["line-or-corners", "two-lines", "coverall"] {
            let (card, pattern, order) = (card(layout, 42), pattern(layout, id), shuffled(layout, &mut dice));
            for made in 0..order.len() {
                let wins = |calls: &[Ball]| Round::new(calls).completion(&card, &pattern).is_some();
                let calls = &order[..made];
                let mut winning = card.balls(Shape::whole(layout));
                winning.retain(|&ball| !wins(calls) && wins(&[calls, &[ball]].concat()));
                assert_eq!(card.balls(last_slots(layout, Round::new(calls).marks(&card), &pattern)), winning);
                seen += winning.len();
            }
        }
        assert!(seen > 3);
    }
}
