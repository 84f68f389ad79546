//! The Hall: a register of people and cards, and the games that a host runs for them.
//!
//! The parts hold the state: `people`, `paper`, `programme`, `round` and `results`, each importing only those before it.
//! `bingo` puts them together, `referee` and `queries` read that, and `commands` emit the events that change it.

mod bingo;
mod command;
mod commands;
mod event;
mod notice;
mod occasion;
mod paper;
mod people;
mod person;
mod programme;
mod queries;
mod referee;
mod refusal;
mod results;
mod round;
mod run_again;
mod snapshot;
#[cfg(test)]
mod tests;
mod undo_label;
pub mod upgrade;

pub use bingo::Bingo;
pub use command::{Command, PhoneClaim, Who};
pub use commands::prize_edits::PrizePosition;
pub use event::Event;
pub use notice::Notice;
pub use occasion::Occasion;
pub use paper::books::{Books, Page};
pub use people::{
    phones::{Admission, PhoneChange, is_unregistered, unregistered_card},
    register::Register,
};
pub use person::{Person, PersonId};
pub use programme::{
    extra::{Activity, Extra, Interval, Raffle, Source},
    night::{Declaring, Night},
};
pub use queries::{
    book_orders::Order,
    door::{Handout, Handouts},
    guests::{Guest, GuestName},
    honours::{Honour, Winners},
    phase::{MINUTE, Next, Phase},
    running_order::Item,
    search::Ranked,
    suggestion::{Length, SuggestionOptions},
    words::Wording,
};
pub use referee::claim_status::{PhoneTie, WaitingClaims};
pub use refusal::Refusal;
pub use results::{
    drawing::{Drawing, Entrant, Entries},
    record::Record,
};
pub use round::{
    claim::{Claim, Claimant, ClaimedBy, Dismissal, JudgedClaim, MarkedCard},
    verdict::{ClaimCheck, ClaimStatus, Finding, Outcome},
    win::{Report, Win, first_winners},
};
pub use undo_label::UndoLabel;

use super::{
    ClaimTime, RoundIndex,
    engine::game::{Game, Kind, Turn},
};
use crate::rules::{Ball, Layout};
use refusal::Judged;

impl Game for Bingo {
    const KIND: Kind = Kind::Hall;
    const DRAW: Command = Command::Draw;
    const CALL: fn(Vec<Ball>) -> Command = Command::Mark;
    type Command = Command;
    type Event = Event;
    type Notice = Notice;
    type Refusal = Refusal;
    type UndoLabel = UndoLabel;

    fn act(turn: &mut Turn<'_, Self>, command: Command) -> Judged {
        commands::act(turn, command)
    }

    fn apply(&mut self, event: &Self::Event) -> Judged {
        self.apply_event(event)
    }

    fn undo_label(&self, event: &Event) -> Option<super::UndoLabel<UndoLabel>> {
        undo_label::of(self, event)
    }

    fn stops_auto_call(event: &Event) -> bool {
        matches!(
            event,
            Event::Win(_)
                | Event::Declared(..)
                | Event::Withdraw(_)
                | Event::Correct(..)
                | Event::End
                | Event::Raffled(_)
                | Event::Round(..)
        )
    }

    fn is_shout(command: &Command) -> bool {
        matches!(command, Command::Claim(_) | Command::Accept(..))
    }

    fn arrival(event: &Event) -> Option<Command> {
        match event {
            Event::Admit(admission) => Some(Command::Admit(admission.clone())),
            Event::Move(change) => Some(Command::MoveToPhone(change.clone())),
            _ => None,
        }
    }

    fn is_guest_fact(event: &Event) -> bool {
        matches!(event, Event::Claim(_) | Event::Dismiss(Dismissal { is_desk_only: true, .. }))
    }

    fn claim_time(event: &mut Event) -> Option<&mut ClaimTime> {
        if let Event::Claim(claim) = event { Some(&mut claim.time) } else { None }
    }

    fn survives_arrival(event: &Event, arrival: &Event) -> bool {
        match event {
            Event::Passed(_) | Event::Call(_) | Event::Answered(_) => true,
            // A move to a phone changes which cards the Hall declares.
            _ if matches!(arrival, Event::Move(..)) => false,
            Event::Correct(..)
            | Event::Amended(_)
            | Event::Dismiss(_)
            | Event::Win(_)
            | Event::Declared(..)
            | Event::Announce(_)
            | Event::Withdraw(_)
            | Event::Outdrawn(..) => true,
            _ => false,
        }
    }

    fn weight(event: &Event) -> usize {
        event::weight(event)
    }

    fn snapshot(&self) -> Vec<Self::Event> {
        snapshot::snapshot(self)
    }

    fn clear() -> Option<Event> {
        Some(Event::Clear)
    }

    fn layout(&self) -> &Layout {
        Bingo::layout(self)
    }

    fn round_index(&self) -> RoundIndex {
        self.state().index()
    }

    fn calls(&self) -> &[Ball] {
        self.state().calls()
    }

    fn passed_over(&self) -> Vec<Ball> {
        self.passed_balls()
    }

    fn hidden(&self) -> Vec<Ball> {
        self.hidden_calls()
    }

    fn can_call(&self) -> bool {
        self.phase() == Phase::Game && self.balls_left() > 0
    }

    fn can_draw(&self) -> bool {
        self.can_call() || (matches!(self.phase(), Phase::Raffle(_)) && self.has_prize_left())
    }

    fn is_revealed(&self) -> bool {
        self.state().has_ended()
    }
}
