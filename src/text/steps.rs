//! What an undo takes back, and a redo brings back.

use super::{current::t, names};
use crate::games::{
    Game, History,
    hall::{self, Bingo, PersonId},
    solo::{self, Solo},
    tombala::{self, Tombala},
};
use crate::rules::{Ball, CardList, Layout};

const MOST_NAMED: usize = 3;

/// A game whose events can be named.
pub trait NamesEvents: Game {
    /// `self` is the game just before the event. Bookkeeping has no name.
    fn name_of(&self, event: &Self::Event) -> Option<String>;
}

/// What to say just after an undo.
pub fn undone<G: NamesEvents>(history: &History<G>) -> String {
    t!(UndoneStep, next_step(history))
}

/// What to say of a redo. Ask before it is made, while the game is still as that step found it.
pub fn redone<G: NamesEvents>(history: &History<G>) -> String {
    t!(RedoneStep, next_step(history))
}

fn next_step<G: NamesEvents>(history: &History<G>) -> String {
    let mut game = history.now().clone();
    let mut parts = Vec::new();
    for event in history.steps().get(history.done_steps().len()).into_iter().flatten() {
        parts.extend(game.name_of(event));
        if game.apply(event).is_err() {
            break;
        }
    }
    parts.dedup();
    if parts.is_empty() { t!(StepOther).into() } else { names::first_of(&parts, MOST_NAMED) }
}

fn call(layout: Layout, ball: Ball) -> String {
    t!(StepCall, layout.call_of(ball))
}

fn cards_named(cards: &CardList) -> String {
    if cards.len() == 1 { t!(OneCardNamed, names::cards(cards)) } else { t!(CardsNamed, names::cards(cards)) }
}

impl NamesEvents for Solo {
    fn name_of(&self, event: &solo::Event) -> Option<String> {
        use solo::Event;
        Some(match *event {
            Event::Call(ball) => call(self.layout(), ball),
            Event::Mark(ball) => t!(StepMark, self.layout().call_of(ball)),
            Event::Claim => t!(StepClaim).into(),
            Event::Mode(_) => t!(StepMode).into(),
            Event::Card(_) | Event::Rival(_) | Event::ByHand => return None,
        })
    }
}

impl NamesEvents for Tombala {
    fn name_of(&self, event: &tombala::Event) -> Option<String> {
        use tombala::Event;
        Some(match event {
            Event::Table(_) => t!(StepTable).into(),
            Event::Set => t!(StepSet).into(),
            Event::Call(ball) => call(self.layout(), *ball),
            Event::Cover(_, ball) => t!(StepMark, self.layout().call_of(*ball)),
            Event::Correct(wrong, _) => t!(StepCorrection, self.layout().call_of(*wrong)),
            Event::Award(award) => {
                t!(StepPrize, names::tombala_prize(award.prize), self.table().seats.get(award.seat)?.name)
            }
            Event::End => t!(StepSetEnd).into(),
        })
    }
}

impl NamesEvents for Bingo {
    fn name_of(&self, event: &hall::Event) -> Option<String> {
        use hall::Event;
        let person = |id: PersonId| Some(&self.room().person(id)?.name);
        Some(match event {
            Event::Call(ball) => call(self.layout(), *ball),
            Event::Correct(wrong, _) => t!(StepCorrection, self.layout().call_of(*wrong)),
            Event::Join(_, name) => t!(StepJoin, name),
            Event::Rename(_, name) => t!(StepName, name),
            Event::Leave(id) => t!(StepLeave, person(*id)?),
            Event::Give(id, cards) => t!(StepGive, cards_named(cards), person(*id)?),
            Event::Batch(cards) => t!(StepBatch, cards_named(cards)),
            Event::Take(cards) => t!(StepTake, cards_named(cards)),
            Event::Win(win) => match win.person.and_then(person) {
                Some(name) => t!(StepWin, name),
                None => t!(StepWin, names::winner(win)),
            },
            Event::Award(_) => t!(StepAward).into(),
            Event::Withdraw(_) => t!(StepWithdrawal).into(),
            Event::Outdrawn(_, true) => t!(StepLot).into(),
            Event::End => t!(StepGameEnd).into(),
            Event::Round(..) => t!(StepRound).into(),
            Event::Layout(layout) => names::layout(*layout),
            Event::Title(_) => t!(StepTitle).into(),
            Event::Declaring(_) | Event::Pattern(_) | Event::Forget(_) | Event::Plan(..) | Event::Open(_) => {
                t!(StepProgramme).into()
            }
            Event::Clear
            | Event::Departed(_)
            | Event::Arrived(..)
            | Event::Books(_)
            | Event::OpenUntil(..)
            | Event::Amended(_)
            | Event::Credit(..)
            | Event::Announce(_)
            | Event::Outdrawn(_, false)
            | Event::File(_)
            | Event::Record(_) => return None,
        })
    }
}
