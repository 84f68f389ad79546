//! What a phone shows of its own seat at a Tombala table, beyond the match itself.

use crate::games::{
    Game, SeatIndex,
    tombala::{Refusal, Tombala},
};
use crate::live::{
    guest::Guest,
    message::{Denial, Request},
};
use crate::rules::Shape;

/// What stands above the shouts.
#[derive(Debug, PartialEq)]
pub enum SeatNote {
    Sending,
    FalseShout(Refusal),
    Denied(Denial),
}

impl SeatNote {
    /// The phone has the whole match, and so can say why a shout was false.
    pub fn of(guest: &Guest, game: &Tombala, seat: SeatIndex) -> Option<Self> {
        if guest.requests().any(|request| matches!(request, Request::Shout(..))) {
            return Some(Self::Sending);
        }
        match *guest.denied()? {
            (Request::Shout(_, shout), Denial::FalseShout) => {
                game.check_shout(seat, shout, game.calls().len()).err().map(Self::FalseShout)
            }
            (_, denial) => Some(Self::Denied(denial)),
        }
    }
}

/// A cover shows at once, though the host has yet to hear of it.
pub fn covers(guest: &Guest, game: &Tombala, seat: SeatIndex) -> Shape {
    let is_this_set = |round: &str| guest.state().is_some_and(|state| state.round == round);
    guest.requests().fold(game.marks(seat), |marks, request| match request {
        Request::Cover(seen, ball, is_covered) if is_this_set(&seen.round) => {
            let slot = game.cards()[seat].slot_of(*ball).map_or(Shape::EMPTY, Shape::slot);
            if *is_covered { marks | slot } else { marks - slot }
        }
        _ => marks,
    })
}
