//! What one step of a history did, for Undo and Redo to say.

use super::game::Game;
use crate::rules::Ball;

const MAX_NAMED: usize = 3;

#[derive(Clone, Debug, PartialEq)]
pub enum UndoLabel<D> {
    /// Calls with nothing between them.
    Calls(Vec<Ball>),
    Own(D),
}

/// The first undo labels of a step, and how many follow them.
#[derive(Clone, Debug, PartialEq)]
pub struct Recap<D> {
    pub named: Vec<UndoLabel<D>>,
    pub more: usize,
}

impl<D: PartialEq> Recap<D> {
    pub(super) fn of<G: Game<UndoLabel = D>>(before: &G, step: &[G::Event]) -> Self {
        let mut game = before.clone();
        let mut labels = Vec::new();
        for event in step {
            match (labels.last_mut(), game.undo_label(event)) {
                (Some(UndoLabel::Calls(earlier)), Some(UndoLabel::Calls(balls))) => earlier.extend(balls),
                (last, Some(label)) if last.as_deref() != Some(&label) => labels.push(label),
                _ => {}
            }
            if game.apply(event).is_err() {
                break;
            }
        }
        for outcome in game.outcomes(before).into_iter().map(UndoLabel::Own) {
            if !labels.contains(&outcome) {
                labels.push(outcome);
            }
        }
        let more = labels.len().saturating_sub(MAX_NAMED);
        labels.truncate(MAX_NAMED);
        Self { named: labels, more }
    }
}
