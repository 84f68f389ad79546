//! What one step of a history did, for Undo and Redo to say.

use super::game::Game;
use crate::rules::Ball;

const MOST_NAMED: usize = 3;

#[derive(Clone, Debug, PartialEq)]
pub enum Deed<D> {
    /// Calls with nothing between them.
    Calls(Vec<Ball>),
    Own(D),
}

/// The first deeds of a step, and how many follow them.
#[derive(Clone, Debug, PartialEq)]
pub struct Recap<D> {
    pub named: Vec<Deed<D>>,
    pub more: usize,
}

impl<D: PartialEq> Recap<D> {
    pub(super) fn of<G: Game<Deed = D>>(before: &G, step: &[G::Event]) -> Self {
        let mut game = before.clone();
        let mut deeds = Vec::new();
        for event in step {
            match (deeds.last_mut(), game.deed(event)) {
                (Some(Deed::Calls(earlier)), Some(Deed::Calls(balls))) => earlier.extend(balls),
                (last, Some(deed)) if last.as_deref() != Some(&deed) => deeds.push(deed),
                _ => {}
            }
            if game.apply(event).is_err() {
                break;
            }
        }
        for outcome in game.outcomes(before).into_iter().map(Deed::Own) {
            if !deeds.contains(&outcome) {
                deeds.push(outcome);
            }
        }
        let more = deeds.len().saturating_sub(MOST_NAMED);
        deeds.truncate(MOST_NAMED);
        Self { named: deeds, more }
    }
}
