//! The one hook that gives any game Draw, Undo, Redo, saving and auto-call.

mod session;
mod shared;

pub use session::{Session, want_afresh};
pub use shared::Hold;

use super::{
    contexts::overlays::use_alerts,
    listeners::{Listeners, use_changes},
};
use crate::browser::saves::Signal;
use crate::games::Game;
use crate::rules::{Ball, BallSet, Layout};
use crate::saves::save_file::Storable;
use crate::text::{Phrase, Words};
use shared::Shared;
use std::{
    cell::Ref,
    rc::{Rc, Weak},
};
use yew::prelude::*;

/// A game that a page can save, and whose answers it can put in words.
pub trait Playable: Storable<Notice: Words, Refusal: Words, UndoLabel: Words> {}

impl<G: Storable<Notice: Words, Refusal: Words, UndoLabel: Words>> Playable for G {}

/// Opens the current game of its kind, or else a `fresh` one, which is given the last.
#[hook]
pub fn use_game<G: Playable>(fresh: fn(Option<&G>) -> G) -> GameHandle<G> {
    let alerts = use_alerts();
    let hold = use_memo((), |()| {
        let hold = Hold::open(alerts, fresh);
        hold.0.session.borrow_mut().enter_page();
        hold
    });
    let game = GameHandle::of(&hold);
    let shared = game.shared.clone();
    use_effect_with((), move |()| move || shared.session.borrow_mut().set_auto_call(false));
    GameHandle { version: use_changes(game.listeners()), ..game }
}

#[derive(Clone)]
pub struct GameHandle<G: Playable> {
    shared: Rc<Shared<G>>,
    /// A handle that a callback has kept must not keep the game from another tab.
    hold: Weak<Hold<G>>,
    version: u64,
}

impl<G: Playable> PartialEq for GameHandle<G> {
    fn eq(&self, other: &Self) -> bool {
        self.is_same_game(other) && self.version == other.version
    }
}

pub enum Move<G: Game> {
    Run(G::Command),
    Undo,
    Redo,
}

impl<G: Playable> GameHandle<G> {
    pub fn of(hold: &Rc<Hold<G>>) -> Self {
        Self { shared: hold.0.clone(), hold: Rc::downgrade(hold), version: 0 }
    }

    /// Keeps the game open when its page has gone. `None` if it has been closed already.
    pub fn hold(&self) -> Option<Rc<Hold<G>>> {
        self.hold.upgrade()
    }

    pub fn is_same_game(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.shared, &other.shared)
    }

    pub fn listeners(&self) -> &Listeners {
        &self.shared.listeners
    }

    /// Borrows the session for a render. A callback uses `update`, so that no borrow is left over when it moves.
    pub fn session(&self) -> Ref<'_, Session<G>> {
        self.shared.session.borrow()
    }

    pub fn get(&self) -> Ref<'_, G> {
        Ref::map(self.session(), |session| session.game())
    }

    pub fn is_watching(&self) -> bool {
        self.session().is_watching()
    }

    pub fn update<T>(&self, change: impl FnOnce(&mut Session<G>) -> T) -> T {
        self.listeners().notify();
        change(&mut self.shared.session.borrow_mut())
    }

    /// Like `update`, for work that seldom changes anything and tells whether it has.
    pub fn update_if(&self, work: impl FnOnce(&mut Session<G>) -> bool) {
        let has_changed = work(&mut self.shared.session.borrow_mut());
        if has_changed {
            self.listeners().notify();
        }
    }

    pub fn callback<IN, OUT>(&self, change: impl Fn(&mut Session<G>, IN) -> OUT + 'static) -> Callback<IN, OUT> {
        let handle = self.clone();
        Callback::from(move |input| handle.update(|session| change(session, input)))
    }

    /// A callback that runs the command which it makes from its input.
    pub fn command<IN>(&self, command: impl Fn(IN) -> G::Command + 'static) -> Callback<IN> {
        self.callback(move |session, input| _ = session.run(command(input)))
    }

    pub fn controls(&self) -> Controls {
        self.controls_through(self.callback(|session, wanted| match wanted {
            Move::Run(command) => session.run(command).is_some(),
            Move::Undo => session.undo().is_some(),
            Move::Redo => session.redo().is_some(),
        }))
    }

    /// Controls for a page that has more to do around a move. `make` tells whether it went through.
    pub fn controls_through(&self, make: Callback<Move<G>, bool>) -> Controls {
        let session = self.session();
        let game = session.game();
        let is_playing = !session.is_watching();
        let press = |wanted: fn() -> Move<G>| {
            let make = make.clone();
            Callback::from(move |()| _ = make.emit(wanted()))
        };
        Controls {
            layout: game.layout().clone(),
            calls: game.calls().into(),
            passed: BallSet::of(&game.passed_over()),
            hidden: BallSet::of(&game.hidden()),
            balls_left: game.balls_left(),
            is_watching: !is_playing,
            is_fresh: session.is_fresh(),
            is_called_by_hand: game.is_called_by_hand(),
            can_call: is_playing && game.can_call(),
            can_draw: is_playing && game.can_draw(),
            can_undo: is_playing && session.play().can_undo(),
            can_redo: is_playing && session.play().history().can_redo(),
            is_auto_calling: session.play().is_auto_calling(),
            is_drawing_briskly: session.play().is_drawing_briskly(),
            last_undo_or_redo: session.last_undo_or_redo().map(|phrase| (phrase.clone(), session.play().changes())),
            draw: press(|| Move::Run(G::DRAW)),
            undo: press(|| Move::Undo),
            redo: press(|| Move::Redo),
            call: make.reform(|balls| Move::Run(G::CALL(balls))),
            set_auto_call: self.callback(Session::set_auto_call),
            play_here: session.signals.reform(|()| Signal::PlayHere),
        }
    }
}

/// What the shared components know of a game, whichever it is.
#[derive(Clone, PartialEq)]
pub struct Controls {
    pub layout: Layout,
    pub calls: Rc<[Ball]>,
    /// The balls that stay in the bag.
    pub passed: BallSet,
    /// The calls whose answers are not to be shown yet.
    pub hidden: BallSet,
    pub balls_left: usize,
    /// Another tab plays it.
    pub is_watching: bool,
    /// See `Session::is_fresh`.
    pub is_fresh: bool,
    pub is_called_by_hand: bool,
    pub can_call: bool,
    pub can_draw: bool,
    pub can_undo: bool,
    pub can_redo: bool,
    pub is_auto_calling: bool,
    pub is_drawing_briskly: bool,
    /// What was just undone or redone, and a number that tells it from the step before.
    pub last_undo_or_redo: Option<(Phrase, u64)>,
    pub draw: Callback<()>,
    pub undo: Callback<()>,
    pub redo: Callback<()>,
    /// Tells whether the calls were taken.
    pub call: Callback<Vec<Ball>, bool>,
    pub set_auto_call: Callback<bool>,
    pub play_here: Callback<()>,
}
