//! A game being played: every click, key and console line comes through here.

use super::{
    game::{Game, Turn},
    history::History,
    recap::Recap,
    refusal::Judged,
    secrets::{Entropy, Sealed, Secrets},
};
use crate::rules::Dice;
use rand::SeedableRng;

pub struct Play<G: Game> {
    history: History<G>,
    secrets: Secrets,
    entropy: Entropy,
    dice: Dice,
    step: Step,
    changes: u64,
    is_auto_calling: bool,
}

/// Whether the next command's events start an undo step.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Step {
    EachAlone,
    Opening,
    Joining,
}

impl<G: Game> Play<G> {
    pub fn new(game: G, entropy: Entropy) -> Self {
        Self::resume(History::new(game), Secrets::default(), entropy)
    }

    pub fn resume(history: History<G>, mut secrets: Secrets, entropy: Entropy) -> Self {
        secrets.ensure(history.now().round_index(), entropy);
        Self {
            history,
            secrets,
            entropy,
            dice: Dice::from_seed(entropy()),
            step: Step::EachAlone,
            changes: 0,
            is_auto_calling: false,
        }
    }

    pub fn game(&self) -> &G {
        self.history.now()
    }

    pub fn history(&self) -> &History<G> {
        &self.history
    }

    pub fn secrets(&self) -> &Secrets {
        &self.secrets
    }

    /// The present round's secret.
    pub fn sealed(&self) -> Option<&Sealed> {
        self.secrets.get(self.game().round_index())
    }

    /// Grows with every change, so that callers can tell when there is something to save.
    pub fn changes(&self) -> u64 {
        self.changes
    }

    /// Whether the balls are to come by themselves. That ends with a win, a shout, an undo or the last ball.
    pub fn is_auto_calling(&self) -> bool {
        self.is_auto_calling
    }

    pub fn set_auto_call(&mut self, on: bool) {
        self.is_auto_calling = on && self.game().can_draw();
    }

    /// A refused command changes nothing in the game.
    pub fn run(&mut self, command: G::Command) -> Result<Vec<G::Notice>, G::Refusal> {
        self.is_auto_calling &= !G::is_shout(&command);
        let mut turn = Turn {
            game: self.history.now_mut(),
            secrets: &mut self.secrets,
            entropy: self.entropy,
            dice: &mut self.dice,
            events: Vec::new(),
            notices: Vec::new(),
            touched: false,
        };
        let verdict = G::act(&mut turn, command);
        let Turn { events, notices, touched, .. } = turn;
        if verdict.is_err() && touched {
            self.history.rebuild();
        } else if touched {
            self.set_auto_call(self.is_auto_calling && !events.iter().any(G::stops_auto_call));
            let is_another_arrival = are_arrivals::<G>(&events) && self.latest_arrivals().is_some();
            self.history.record(events, self.step == Step::Joining || is_another_arrival);
            self.changes += 1;
            if self.step == Step::Opening {
                self.step = Step::Joining;
            }
        }
        verdict.map(|()| notices)
    }

    /// As one undo step, up to the first that is refused.
    pub fn run_all(&mut self, commands: impl IntoIterator<Item = G::Command>) -> Result<Vec<G::Notice>, G::Refusal> {
        let is_own_step = !self.is_in_a_step();
        if is_own_step {
            self.begin_step();
        }
        let notices: Result<Vec<_>, _> = commands.into_iter().map(|command| self.run(command)).collect();
        if is_own_step {
            self.end_step();
        }
        Ok(notices?.into_iter().flatten().collect())
    }

    /// Until `end_step`, all commands make one undo step: a loaded file is one action.
    pub fn begin_step(&mut self) {
        self.step = Step::Opening;
    }

    pub fn end_step(&mut self) {
        self.step = Step::EachAlone;
    }

    pub fn is_in_a_step(&self) -> bool {
        self.step != Step::EachAlone
    }

    /// Tells what it took back. Guests who have arrived since then stay, if the game still has a place for them.
    pub fn undo(&mut self) -> Judged<Recap<G::Deed>> {
        let arrivals: Vec<G::Command> = self.latest_arrivals().into_iter().flatten().filter_map(G::arrival).collect();
        let steps = if arrivals.is_empty() { 1 } else { 2 };
        self.travel(|history| history.undo(steps))?;
        let recap = self.next_step();
        for command in arrivals {
            _ = self.run(command);
        }
        Ok(recap)
    }

    pub fn can_undo(&self) -> bool {
        self.history.done_steps().len() > usize::from(self.latest_arrivals().is_some())
    }

    /// Arrivals in a row are one step, so that a crowd does not push the host's moves out of the history.
    fn latest_arrivals(&self) -> Option<&Vec<G::Event>> {
        self.history.done_steps().last().filter(|step| are_arrivals::<G>(step))
    }

    pub fn redo(&mut self) -> Judged<Recap<G::Deed>> {
        let recap = self.next_step();
        self.travel(History::redo).map(|()| recap)
    }

    fn next_step(&self) -> Recap<G::Deed> {
        let step = self.history.steps().get(self.history.done_steps().len());
        Recap::of(self.game(), step.map_or(&[], Vec::as_slice))
    }

    fn travel(&mut self, go: impl FnOnce(&mut History<G>) -> Judged) -> Judged {
        self.is_auto_calling = false;
        go(&mut self.history)?;
        self.end_step();
        self.secrets.ensure(self.game().round_index(), self.entropy);
        self.changes += 1;
        Ok(())
    }
}

/// An arrival may follow what makes room for it, such as a new seat, but no move of the host's.
fn are_arrivals<G: Game>(events: &[G::Event]) -> bool {
    events.last().and_then(G::arrival).is_some()
}
