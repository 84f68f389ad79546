//! A game being played: every click, key and console line comes through here.

use super::{
    game::{Game, Turn},
    history::History,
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
        Self { history, secrets, entropy, dice: Dice::from_seed(entropy()), step: Step::EachAlone, changes: 0 }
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

    /// A refused command changes nothing.
    pub fn run(&mut self, command: G::Command) -> Result<Vec<G::Notice>, G::Refusal> {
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
            self.history.record(events, self.step == Step::Joining);
            self.changes += 1;
            if self.step == Step::Opening {
                self.step = Step::Joining;
            }
        }
        verdict.map(|()| notices)
    }

    /// Until `end_step`, all commands make one undo step: a loaded file is one action.
    pub fn begin_step(&mut self) {
        self.step = Step::Opening;
    }

    pub fn end_step(&mut self) {
        self.step = Step::EachAlone;
    }

    pub fn undo(&mut self) -> Judged {
        self.travel(History::undo)
    }

    pub fn redo(&mut self) -> Judged {
        self.travel(History::redo)
    }

    fn travel(&mut self, go: fn(&mut History<G>) -> Judged) -> Judged {
        go(&mut self.history)?;
        self.end_step();
        self.secrets.ensure(self.game().round_index(), self.entropy);
        self.changes += 1;
        Ok(())
    }
}
