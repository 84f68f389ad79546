//! Commands that set the title, the look, the layout and the choices for the whole night.

use crate::games::{
    Game, Look,
    engine::{game::Turn, refusal::require},
    hall::{
        bingo::Bingo,
        event::Event,
        notice::Notice,
        programme::night::Night,
        refusal::{Judged, Refusal},
    },
    name,
};
use crate::rules::Layout;

pub fn set_title(turn: &mut Turn<'_, Bingo>, typed: &str) -> Judged {
    let title = name::tidy(typed)?;
    turn.tell(Notice::Done);
    if title == turn.game().title() { Ok(()) } else { turn.emit(Event::Title(title)) }
}

pub fn set_look(turn: &mut Turn<'_, Bingo>, look: Look) -> Judged {
    let look = look.tidied()?;
    turn.tell(Notice::Done);
    if look == *turn.game().look() { Ok(()) } else { turn.emit(Event::Look(look)) }
}

pub fn set_layout(turn: &mut Turn<'_, Bingo>, layout: &Layout) -> Judged {
    turn.tell(Notice::Done);
    if layout == turn.game().layout() {
        return Ok(());
    }
    require(turn.game().is_unplayed_and_cardless() && !turn.game().has_handouts(), Refusal::HallNotEmpty)?;
    if !turn.game().items().is_empty() || !turn.game().own_patterns().is_empty() {
        turn.tell(Notice::ProgrammeCleared);
    }
    if layout.words().is_none() && turn.game().layout().words().is_some_and(|list| !list.items.is_empty()) {
        turn.tell(Notice::ListCleared);
    }
    turn.emit(Event::Layout(layout.clone()))?;
    // Written out, so that the save does not depend on a later catalogue.
    turn.emit(Event::Open(vec![turn.game().usual_prize()]))
}

pub fn set_night(turn: &mut Turn<'_, Bingo>, night: Night) -> Judged {
    let night = Night { thanks: name::spaced(&night.thanks), ..night };
    night.check()?;
    let hall = turn.game();
    let is_unchanged = night == *hall.night();
    let waits = night.passes_over != hall.night().passes_over && !hall.calls().is_empty();
    turn.tell(if waits { Notice::FromTheNextGame } else { Notice::Done });
    if is_unchanged { Ok(()) } else { turn.emit(Event::Night(night)) }
}
