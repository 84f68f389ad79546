//! A game being played: every click, key and console line comes through here.

use super::{
    game::{Game, Turn},
    history::History,
    recap::Recap,
    refusal::Judged,
    secrets::{Entropy, Sealed, Secrets},
};
use crate::games::RoundIndex;
use crate::rules::Dice;
use rand::SeedableRng;

pub struct Play<G: Game> {
    history: History<G>,
    secrets: Secrets,
    entropy: Entropy,
    dice: Dice,
    step: Step,
    changes: u64,
    calling: Calling,
}

/// What makes the next ball come.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Calling {
    Presses,
    Auto,
    /// See `Play::draw_briskly`.
    Brisk,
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
            calling: Calling::Presses,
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
        self.calling == Calling::Auto
    }

    pub fn set_auto_call(&mut self, on: bool) {
        self.calling = if on && self.game().can_draw() { Calling::Auto } else { Calling::Presses };
    }

    /// Whether a brisk run of draws goes on. It ends as auto-call does, and with any other move.
    pub fn is_drawing_briskly(&self) -> bool {
        self.calling == Calling::Brisk
    }

    /// Begins a brisk run of draws, or draws its next ball. A whole run is one undo step.
    pub fn draw_briskly(&mut self) -> Result<Vec<G::Notice>, G::Refusal> {
        if self.is_drawing_briskly() {
            self.step = Step::Joining;
        }
        self.calling = Calling::Auto;
        let outcome = self.run(G::DRAW);
        self.end_step();
        self.calling = if outcome.is_ok() && self.is_auto_calling() { Calling::Brisk } else { Calling::Presses };
        outcome
    }

    /// A refused command changes nothing in the game.
    pub fn run(&mut self, command: G::Command) -> Result<Vec<G::Notice>, G::Refusal> {
        if G::is_shout(&command) || self.is_drawing_briskly() {
            self.calling = Calling::Presses;
        }
        let mut turn = Turn {
            game: self.history.now_mut(),
            secrets: &mut self.secrets,
            entropy: self.entropy,
            dice: &mut self.dice,
            events: Vec::new(),
            notices: Vec::new(),
            touched: false,
            stops_auto_call: false,
        };
        let verdict = G::act(&mut turn, command);
        let Turn { events, notices, touched, stops_auto_call, .. } = turn;
        if verdict.is_err() && touched {
            self.history.rebuild();
        } else if touched {
            self.set_auto_call(self.is_auto_calling() && !stops_auto_call && !events.iter().any(G::stops_auto_call));
            self.record(events);
        }
        verdict.map(|()| notices)
    }

    /// The game as that command would leave it, with the cards that it would deal. Nothing here changes.
    pub fn rehearse(&self, command: G::Command) -> Option<(G, Vec<G::Notice>)> {
        let mut copy = Self {
            dice: self.dice.clone(),
            ..Self::resume(History::new(self.game().clone()), self.secrets.clone(), self.entropy)
        };
        let notices = copy.run(command).ok()?;
        Some((copy.game().clone(), notices))
    }

    /// What guests do in a row is one step, so that a crowd does not push the host's moves out of the history.
    fn record(&mut self, events: Vec<G::Event>) {
        self.changes += 1;
        if is_by_guests::<G>(&events) {
            for arrival in events.iter().filter(|event| !G::is_guest_fact(event)) {
                self.forget_what_an_arrival_may_break(arrival);
            }
            self.history.record(events, self.latest_guest_steps() > 0);
            if self.step == Step::Joining {
                self.step = Step::Opening;
            }
        } else {
            self.history.forget_undone();
            self.history.record(events, self.step == Step::Joining);
            if self.step == Step::Opening {
                self.step = Step::Joining;
            }
        }
    }

    /// The undone steps may name people and cards that a guest's coming, or staying out, has changed.
    fn forget_what_an_arrival_may_break(&mut self, arrival: &G::Event) {
        if !self.history.undone_steps().iter().flatten().all(|event| G::survives_arrival(event, arrival)) {
            self.history.forget_undone();
        }
    }

    /// Runs the commands as one undo step, up to the first that is refused.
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

    /// Takes back the host's last move, and tells what that was. The claims made since then stay, and so do the guests
    /// who have arrived, if the game still has a place for them.
    pub fn undo(&mut self) -> Judged<Recap<G::UndoLabel>> {
        let lifted = self.latest_guest_steps();
        let events = self.travel(|history| history.undo_under(lifted))?;
        let recap = self.next_step();
        let removals = if events.is_empty() { Vec::new() } else { self.calls_removed_by_next_step() };
        for mut event in events {
            if let Some(time) = G::claim_time(&mut event) {
                let round = time.round;
                removals.iter().rev().filter(|(of, _)| *of == round).for_each(|&(_, index)| time.restore_call(index));
            }
            if let Some(command) = G::arrival(&event) {
                self.forget_what_an_arrival_may_break(&event);
                _ = self.run(command);
            } else if G::is_guest_fact(&event) && self.history.now_mut().apply(&event).is_ok() {
                self.record(vec![event]);
            }
        }
        self.secrets.follow(self.history.now(), self.entropy);
        Ok(recap)
    }

    pub fn can_undo(&self) -> bool {
        self.history.done_steps().len() > self.latest_guest_steps()
    }

    /// How many steps lie on top of the host's last move.
    fn latest_guest_steps(&self) -> usize {
        self.history.done_steps().iter().rev().take_while(|step| is_by_guests::<G>(step)).count()
    }

    /// The round and index of each, in order.
    fn calls_removed_by_next_step(&self) -> Vec<(RoundIndex, usize)> {
        let mut game = self.game().clone();
        let mut removals = Vec::new();
        for event in self.history.undone_steps().first().into_iter().flatten() {
            let (round, before) = (game.round_index(), game.calls().to_vec());
            if game.apply(event).is_ok() && game.round_index() == round && game.calls().len() + 1 == before.len() {
                removals
                    .extend(before.iter().position(|ball| !game.calls().contains(ball)).map(|index| (round, index)));
            }
        }
        removals
    }

    pub fn redo(&mut self) -> Judged<Recap<G::UndoLabel>> {
        let recap = self.next_step();
        self.travel(History::redo).map(|()| recap)
    }

    fn next_step(&self) -> Recap<G::UndoLabel> {
        Recap::of(self.game(), self.history.undone_steps().first().map_or(&[], Vec::as_slice))
    }

    fn travel<T>(&mut self, go: impl FnOnce(&mut History<G>) -> Judged<T>) -> Judged<T> {
        self.calling = Calling::Presses;
        let outcome = go(&mut self.history)?;
        self.end_step();
        self.secrets.follow(self.history.now(), self.entropy);
        self.changes += 1;
        Ok(outcome)
    }
}

/// Whether a step holds arrivals and claims. An arrival may follow what makes space for it, such as a new seat.
fn is_by_guests<G: Game>(step: &[G::Event]) -> bool {
    step.last().is_some_and(|event| G::is_guest_fact(event) || G::arrival(event).is_some())
}
