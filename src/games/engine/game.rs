//! What a game must supply to get undo, saving and sealed draws.

use super::{
    claim_time::ClaimTime,
    notice::{CallNotice, Notice},
    recap::UndoLabel,
    refusal::{Judged, Refusal, ensure, require},
    secrets::{Entropy, Secrets},
};
use crate::games::RoundIndex;
use crate::rules::{Ball, BallSet, Dice, Layout, Secret};
use std::fmt::Debug;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// The page that is called Bingo. The type of that name is the game that a Hall manages.
    Solo,
    Tombala,
    Hall,
    Race,
}

impl Kind {
    pub const ALL: [Self; 4] = [Self::Solo, Self::Tombala, Self::Hall, Self::Race];
    /// Those with a link in the bar.
    pub const MAIN: [Self; 3] = [Self::Solo, Self::Tombala, Self::Hall];

    /// The word in routes, storage keys and file names.
    pub fn slug(self) -> &'static str {
        match self {
            Self::Solo => "bingo",
            Self::Tombala => "tombala",
            Self::Hall => "hall",
            Self::Race => "race",
        }
    }
}

pub trait Game: Clone + Default + 'static {
    const KIND: Kind;
    const DRAW: Self::Command;
    /// Makes calls that were typed or clicked.
    const CALL: fn(Vec<Ball>) -> Self::Command;
    /// What a user asks for.
    type Command: Clone;
    /// What happened. Saves are made of these.
    type Event;
    /// What a command that went through has to say.
    type Notice: Notice;
    /// Why a command changed nothing.
    type Refusal: From<Refusal> + Debug + PartialEq;
    /// What Undo says that it took back, apart from calls.
    type UndoLabel: Clone + Debug + PartialEq;

    /// Judges a command, and emits what follows from it.
    fn act(turn: &mut Turn<'_, Self>, command: Self::Command) -> Result<(), Self::Refusal>;

    /// Checks structure and limits only: old moves are not judged again.
    fn apply(&mut self, event: &Self::Event) -> Result<(), Self::Refusal>;

    /// The fewest events that rebuild this state from the default one.
    fn snapshot(&self) -> Vec<Self::Event>;

    /// Asked just before the event is applied. Bookkeeping has no label.
    fn undo_label(&self, event: &Self::Event) -> Option<UndoLabel<Self::UndoLabel>>;

    /// What a step has led to without an event of its own, such as a prize that follows from a call.
    fn outcomes(&self, _before: &Self) -> Vec<Self::UndoLabel> {
        Vec::new()
    }

    /// Whether people need a moment after this, so that the balls must stop coming by themselves.
    fn stops_auto_call(event: &Self::Event) -> bool;

    /// A shout stops the balls too, even one that is refused.
    fn is_shout(_command: &Self::Command) -> bool {
        false
    }

    /// The command that makes an arrival again. An arrival is not the host's move to undo.
    fn arrival(_event: &Self::Event) -> Option<Self::Command> {
        None
    }

    /// Whether the event is a claim, or another fact about a guest, which Undo passes over. It must apply in any
    /// state, and a command that emits one emits no other kind.
    fn is_guest_fact(_event: &Self::Event) -> bool {
        false
    }

    /// The time in a guest fact, for Undo to adjust when it takes back a correction.
    fn claim_time(_event: &mut Self::Event) -> Option<&mut ClaimTime> {
        None
    }

    /// Whether the event can still be redone, and means the same, after that arrival.
    fn survives_arrival(_event: &Self::Event, _arrival: &Self::Event) -> bool {
        false
    }

    /// Roughly how much work it is to apply the event.
    fn weight(_event: &Self::Event) -> usize {
        1
    }

    /// The event that brings back the default state, for a game whose steps can outweigh its snapshot.
    fn clear() -> Option<Self::Event> {
        None
    }

    fn layout(&self) -> &Layout;

    /// Counts from 0. Each round has its own secret.
    fn round_index(&self) -> RoundIndex;

    fn calls(&self) -> &[Ball];

    /// The balls that this round leaves in the bag.
    fn passed_over(&self) -> Vec<Ball> {
        Vec::new()
    }

    /// The calls that the audience is to work out from a clue, or by ear.
    fn hidden(&self) -> Vec<Ball> {
        Vec::new()
    }

    fn balls_left(&self) -> usize {
        let gone = self.gone();
        self.layout().balls().filter(|&ball| !gone.contains(ball)).count()
    }

    /// The balls that cannot be drawn.
    fn gone(&self) -> BallSet {
        BallSet::of(&[self.calls(), &self.passed_over()].concat())
    }

    /// Whether the game takes another ball now.
    fn can_call(&self) -> bool {
        self.balls_left() > 0
    }

    /// Whether the balls are chosen, or come from a real bag, so that none is drawn.
    fn is_called_by_hand(&self) -> bool {
        false
    }

    fn can_draw(&self) -> bool {
        self.can_call() && !self.is_called_by_hand()
    }

    /// Whether the round has ended, so that its secret is shown.
    fn is_revealed(&self) -> bool;

    /// False where the default state cannot be played, and a save has not filled it in.
    fn is_whole(&self) -> bool {
        true
    }
}

/// Turns the events of an earlier save format into today's.
pub trait Upgrade<G: Game>: Default {
    type OldEvent;

    fn weight(_old: &Self::OldEvent) -> usize {
        1
    }

    /// Takes the base, and then each step in turn.
    fn step(&mut self, old: Vec<Self::OldEvent>) -> Result<Vec<G::Event>, G::Refusal>;
}

/// The `Upgrade` of a game whose events all mean what they meant.
#[derive(Default)]
pub struct Unchanged;

impl<G: Game> Upgrade<G> for Unchanged {
    type OldEvent = G::Event;

    fn step(&mut self, old: Vec<G::Event>) -> Result<Vec<G::Event>, G::Refusal> {
        Ok(old)
    }
}

/// One command on its way through a game.
pub struct Turn<'a, G: Game> {
    pub(super) game: &'a mut G,
    pub(super) secrets: &'a mut Secrets,
    pub(super) entropy: Entropy,
    pub dice: &'a mut Dice,
    pub(super) events: Vec<G::Event>,
    pub(super) notices: Vec<G::Notice>,
    /// Whether a refusal must put the game back as it was.
    pub(super) touched: bool,
    pub(super) stops_auto_call: bool,
}

impl<G: Game> Turn<'_, G> {
    pub fn game(&self) -> &G {
        self.game
    }

    pub fn emit(&mut self, event: G::Event) -> Result<(), G::Refusal> {
        self.touched = true;
        self.game.apply(&event)?;
        self.events.push(event);
        self.secrets.follow(self.game, self.entropy);
        Ok(())
    }

    /// Stops auto-call for a prize or a claim that no single event stands for.
    pub fn stop_auto_call(&mut self) {
        self.stops_auto_call = true;
    }

    pub fn tell(&mut self, notice: impl Into<G::Notice>) {
        self.notices.push(notice.into());
    }

    /// Judges a correction first, so that a refused one costs no replay of the history.
    pub fn check_correction(&self, wrong: Ball, right: Option<Ball>) -> Judged {
        correct_call(&mut self.game.calls().to_vec(), self.game.layout(), wrong, right).map(drop)
    }

    pub fn secret(&mut self) -> Secret {
        self.secrets.ensure(self.game.round_index(), self.entropy).secret.clone()
    }

    /// Ties the round's secret to what it is to choose among.
    pub fn seal_for(&mut self, subject: &str) {
        self.secrets.ensure(self.game.round_index(), self.entropy).bind(subject, self.entropy);
    }

    pub fn next_ball(&mut self) -> Judged<Ball> {
        self.secret().next(self.game.layout(), self.game.gone()).ok_or(Refusal::BagEmpty)
    }

    /// Makes each call in turn, passing over repeats and stopping once the game `is_over`.
    pub fn call_each(
        &mut self,
        balls: &[Ball],
        is_over: fn(&G) -> bool,
        call: fn(&mut Self, Ball) -> Result<(), G::Refusal>,
    ) -> Result<(), G::Refusal> {
        require(!is_over(self.game), Refusal::GameOver)?;
        for (index, &ball) in balls.iter().enumerate() {
            if is_over(self.game) {
                self.tell(CallNotice::NotApplied(balls[index..].to_vec()));
                break;
            } else if self.game.calls().contains(&ball) {
                self.tell(CallNotice::Repeated(ball));
            } else {
                self.tell(CallNotice::Called(ball));
                call(self, ball)?;
            }
        }
        Ok(())
    }
}

/// Adds a call, which must be a new ball of the layout.
pub fn push_call(calls: &mut Vec<Ball>, layout: &Layout, ball: Ball) -> Judged {
    ensure(layout.holds(ball) && !calls.contains(&ball))?;
    calls.push(ball);
    Ok(())
}

pub fn check_calls(balls: &[Ball], layout: &Layout) -> Judged {
    let mut seen = Vec::new();
    balls.iter().try_for_each(|&ball| push_call(&mut seen, layout, ball))
}

/// Replaces a wrong call in its place, or removes it. Gives the index that it had.
pub fn correct_call(calls: &mut Vec<Ball>, layout: &Layout, wrong: Ball, right: Option<Ball>) -> Judged<usize> {
    let index = calls.iter().position(|&ball| ball == wrong).ok_or(Refusal::NotCalled(wrong))?;
    match right {
        Some(right) => {
            ensure(layout.holds(right))?;
            require(!calls.contains(&right), Refusal::AlreadyCalled(right))?;
            calls[index] = right;
        }
        None => _ = calls.remove(index),
    }
    Ok(index)
}
