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
pub enum Deed {
    Correction(Ball),
    Join(String),
    Rename(String),
    Leave(String),
    Give(CardList, String),
    Batch(CardList),
    Take(CardList),
    WinOf(String),
    /// By a card that nobody is named for.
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

pub fn of(hall: &Bingo, event: &Event) -> Option<games::Deed<Deed>> {
    let name = |id: PersonId| Some(hall.room().person(id)?.name.clone());
    Some(games::Deed::Own(match event {
        Event::Call(ball) => return Some(games::Deed::Calls(vec![*ball])),
        Event::Correct(wrong, _) => Deed::Correction(*wrong),
        Event::Join(_, name) => Deed::Join(name.clone()),
        Event::Admit(admission) => Deed::Join(admission.name.clone()),
        Event::Rename(_, name) => Deed::Rename(name.clone()),
        Event::Leave(id) => Deed::Leave(name(*id)?),
        Event::Give(id, cards) => Deed::Give(cards.clone(), name(*id)?),
        Event::Batch(cards) => Deed::Batch(cards.clone()),
        Event::Take(cards) => Deed::Take(cards.clone()),
        Event::Win(win) => win.person.and_then(name).map_or_else(|| Deed::Win(win.clone()), Deed::WinOf),
        Event::Declared(.., cards) => Deed::Wins(cards.len()),
        Event::Award(_) => Deed::Award,
        Event::Withdraw(_) => Deed::Withdrawal,
        // The one that comes with a withdrawn win needs no name of its own.
        Event::Dismiss(Dismissal { prize, card, .. })
            if hall.wins().iter().any(|win| (win.prize, win.card) == (*prize, *card) && !win.is_halls_own()) =>
        {
            return None;
        }
        Event::Dismiss(_) => Deed::TurningDown,
        Event::Outdrawn(_, true) => Deed::Lot,
        // These belong to a raffle.
        Event::End | Event::Round(..) if matches!(hall.phase(), Phase::Raffle(_)) => return None,
        Event::End => Deed::GameEnded,
        Event::Round(..) => Deed::GameBegun,
        Event::Layout(layout) => Deed::Layout(layout.clone()),
        Event::Title(_) => Deed::Title,
        Event::Declaring(_)
        | Event::Pattern(_)
        | Event::Forget(_)
        | Event::Plan(..)
        | Event::Open(_)
        | Event::Numbered(_)
        | Event::Extras(_) => Deed::Programme,
        Event::Words(_) | Event::Word(..) => Deed::Words,
        Event::Answered(_) => Deed::Answer,
        Event::Printed(..) => Deed::Printing,
        Event::Night(_) => Deed::Night,
        Event::Timer(_) => Deed::Timer,
        Event::ExtraDone => Deed::ExtraEnded,
        Event::Raffle(_) => Deed::EntriesClosed,
        Event::Raffled(_) => Deed::RaffleWinner,
        Event::StruckOut(_) => Deed::StrikingOut,
        Event::Close => Deed::Closing,
        Event::Clear
        | Event::Departed(_)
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
