//! What Undo can take back in a Hall, apart from calls.

use super::{
    bingo::Bingo,
    event::Event,
    person::PersonId,
    queries::phase::Phase,
    round::{claim::Dismissal, win::Win},
};
use crate::games::{self};
use crate::rules::{Ball, CardList, Layout};

#[derive(Clone, Debug, PartialEq)]
pub enum UndoLabel {
    Correction(Ball),
    Join(String),
    Rename(String),
    Leave(String),
    Give(CardList, String),
    Batch(CardList),
    Take(CardList),
    WinOf(String),
    /// The win of a card that nobody is named for.
    Win(Win),
    Wins(usize),
    Award,
    Withdrawal,
    TurningDown,
    Lot,
    GameEnded,
    GameBegun,
    Layout(Layout),
    Title,
    Look,
    Programme,
    Words,
    Answer,
    Printing,
    Night,
    Timer,
    ExtraEnded,
    EntriesClosed,
    RaffleWinner,
    StrikingOut,
    Closing,
}

pub fn of(hall: &Bingo, event: &Event) -> Option<games::UndoLabel<UndoLabel>> {
    let name = |id: PersonId| Some(hall.register().person(id)?.name.clone());
    Some(games::UndoLabel::Own(match event {
        Event::Call(ball) => return Some(games::UndoLabel::Calls(vec![*ball])),
        Event::Correct(wrong, _) => UndoLabel::Correction(*wrong),
        Event::Join(_, name) => UndoLabel::Join(name.clone()),
        Event::Admit(admission) => UndoLabel::Join(admission.name.clone()),
        Event::Rename(_, name) => UndoLabel::Rename(name.clone()),
        Event::Leave(id) => UndoLabel::Leave(name(*id)?),
        Event::Give(id, cards) => UndoLabel::Give(cards.clone(), name(*id)?),
        Event::Batch(cards) => UndoLabel::Batch(cards.clone()),
        Event::Take(cards) => UndoLabel::Take(cards.clone()),
        Event::Win(win) => win.person.and_then(name).map_or_else(|| UndoLabel::Win(win.clone()), UndoLabel::WinOf),
        Event::Declared(.., cards) => UndoLabel::Wins(cards.len()),
        Event::Award(_) => UndoLabel::Award,
        Event::Withdraw(_) => UndoLabel::Withdrawal,
        // The one that comes with a withdrawn win needs no name of its own.
        Event::Dismiss(Dismissal { prize, card, .. })
            if hall.wins().iter().any(|win| (win.prize, win.card) == (*prize, *card) && !win.is_halls_own()) =>
        {
            return None;
        }
        Event::Dismiss(_) => UndoLabel::TurningDown,
        Event::Outdrawn(_, true) => UndoLabel::Lot,
        // These belong to a raffle.
        Event::End | Event::Round(..) if matches!(hall.phase(), Phase::Raffle(_)) => return None,
        Event::End => UndoLabel::GameEnded,
        Event::Round(..) => UndoLabel::GameBegun,
        Event::Layout(layout) => UndoLabel::Layout(layout.clone()),
        Event::Title(_) => UndoLabel::Title,
        Event::Look(_) => UndoLabel::Look,
        Event::Declaring(_)
        | Event::Pattern(_)
        | Event::Forget(_)
        | Event::Plan(..)
        | Event::Open(_)
        | Event::Numbered(_)
        | Event::Extras(_) => UndoLabel::Programme,
        Event::Words(_) | Event::Word(..) => UndoLabel::Words,
        Event::Answered(_) => UndoLabel::Answer,
        Event::Printed(..) => UndoLabel::Printing,
        Event::Night(_) => UndoLabel::Night,
        Event::Timer(_) => UndoLabel::Timer,
        Event::ExtraDone => UndoLabel::ExtraEnded,
        Event::Raffle(_) => UndoLabel::EntriesClosed,
        Event::Raffled(_) => UndoLabel::RaffleWinner,
        Event::StruckOut(_) => UndoLabel::StrikingOut,
        Event::Close => UndoLabel::Closing,
        Event::Clear
        | Event::Occasion(_)
        | Event::Departed(_)
        | Event::Move(..)
        | Event::Phone(..)
        | Event::Arrived(..)
        | Event::Books(_)
        | Event::Door(_)
        | Event::Passed(_)
        | Event::OpenUntil(..)
        | Event::Amended(_)
        | Event::Claim(_)
        | Event::Credit(..)
        | Event::Announce(_)
        | Event::Outdrawn(_, false)
        | Event::File(_)
        | Event::Record(_) => return None,
    }))
}
