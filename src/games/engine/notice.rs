//! What a command that went through has to say about the calls. A game may add notices of its own.
//!
//! A notice carries all that its words need: the game may move on before `text` finds them.

use crate::rules::Ball;

#[derive(Clone, Debug, PartialEq)]
pub enum CallNotice {
    Called(Ball),
    Repeated(Ball),
    /// Calls that came after the one that ended the game.
    NotApplied(Vec<Ball>),
    Corrected(Ball, Option<Ball>),
}

pub trait Notice: Clone + From<CallNotice> {
    /// Whether the user may have expected something else to happen.
    fn is_warning(&self) -> bool;
}

impl Notice for CallNotice {
    fn is_warning(&self) -> bool {
        matches!(self, Self::Repeated(_) | Self::NotApplied(_))
    }
}
