//! What the host has said about the night as a whole.

use super::{Judged, Notice, bingo::Bingo, event::Event};
use crate::games::{game::Turn, name, refusal::Limit};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Night {
    /// How many are expected, or 0 if the host has not said.
    pub guests: u16,
    /// For the closing scene.
    pub thanks: String,
    /// Whether balls that no prize can use stay in the bag.
    pub passes_over: bool,
}

impl Night {
    pub(super) fn check(&self) -> Judged {
        Limit::People.check(self.guests.into())?;
        Ok(Limit::MessageLength.check(self.thanks.chars().count())?)
    }
}

pub fn set_night(turn: &mut Turn<'_, Bingo>, night: Night) -> Judged {
    let night = Night { thanks: name::spaced(&night.thanks), ..night };
    night.check()?;
    let hall = turn.game();
    let is_unchanged = night == hall.night;
    let waits = night.passes_over != hall.night.passes_over && !hall.calls.is_empty();
    turn.tell(if waits { Notice::FromTheNextGame } else { Notice::Done });
    if is_unchanged { Ok(()) } else { turn.emit(Event::Night(night)) }
}
