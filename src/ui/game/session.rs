//! An open game, with its refusals, warnings and undo steps put into words.

use super::Playable;
use crate::browser::{
    saves::{self, OpenGame, Signal},
    storage,
};
use crate::games::{Kind, Notice, Play, Recap, Refusal};
use crate::rules::Layout;
use crate::text::{Phrase, inputs, moves, steps, t};
use crate::ui::contexts::overlays::Alerts;
use std::{cell::Cell, ops::Deref, rc::Rc};
use yew::Callback;

thread_local! {
    static WANTED_AFRESH: Cell<Option<Kind>> = const { Cell::new(None) };
}

/// Has the next page of that kind start a new game, and leave the current one under My games.
pub fn want_afresh(kind: Kind) {
    WANTED_AFRESH.set(Some(kind));
}

pub(super) fn take_wanted_afresh(kind: Kind) -> bool {
    WANTED_AFRESH.take() == Some(kind)
}

pub struct Session<G: Playable> {
    open: OpenGame<G>,
    pub(super) signals: Callback<Signal>,
    alerts: Alerts,
    /// What the latest undo or redo did, and the state that it led to.
    last_undo_or_redo: Option<(Phrase, (u64, u64))>,
    /// The state in which the present page found the game.
    found_at: (u64, u64),
    /// The ids of a game and of the one that `start_sequel` followed it with.
    sequel: Option<[String; 2]>,
}

impl<G: Playable> Deref for Session<G> {
    type Target = OpenGame<G>;

    fn deref(&self) -> &OpenGame<G> {
        &self.open
    }
}

impl<G: Playable> Session<G> {
    /// Resumes the current game of its kind, or else makes a `fresh` one, which may take after the last.
    pub(super) fn open(
        signals: Callback<Signal>,
        alerts: Alerts,
        is_afresh: bool,
        fresh: impl FnOnce(Option<&G>) -> G,
    ) -> Self {
        let signal = signals.clone();
        let (open, fault) = OpenGame::open(saves::saves(), Rc::new(move |heard| signal.emit(heard)), is_afresh, fresh);
        if let Some(bad) = fault {
            alerts.show(Phrase::new(move || t!("last-game-unreadable", cause = inputs::save(&bad))));
        }
        Self::of(open, signals, alerts)
    }

    /// A saved game, without making it the current one.
    pub(super) fn open_by_id(signals: Callback<Signal>, alerts: Alerts, id: &str) -> Option<Self> {
        let signal = signals.clone();
        let open = OpenGame::open_by_id(saves::saves(), Rc::new(move |heard| signal.emit(heard)), id)?;
        Some(Self::of(open, signals, alerts))
    }

    fn of(open: OpenGame<G>, signals: Callback<Signal>, alerts: Alerts) -> Self {
        Self { found_at: open.state_id(), open, signals, alerts, last_undo_or_redo: None, sequel: None }
    }

    /// A new game, which becomes the current one while this stays open. It hears of no other tab, so drop it soon.
    pub fn open_another(&self) -> Self {
        Self::open(Callback::noop(), self.alerts.clone(), true, |_| G::default())
    }

    /// A live room may have kept the game open. What happened before this page came is no news to it.
    pub(super) fn enter_page(&mut self) {
        (self.found_at, self.last_undo_or_redo) = (self.state_id(), None);
    }

    /// Tells whether there is anything new to show.
    pub(super) fn hear(&mut self, signal: Signal) -> bool {
        let has_news = self.open.hear(signal);
        self.tell_of_clash();
        has_news
    }

    pub(super) fn close(&mut self) {
        self.open.close();
    }

    /// See [`OpenGame::start`].
    pub fn start(&mut self, game: G) {
        self.alerts.clear();
        self.open.start(game);
        self.tell_of_clash();
    }

    /// Like `start`, for the same people: a rematch, or the same night again.
    pub fn start_sequel(&mut self, game: G) {
        let earlier = self.id().to_owned();
        self.start(game);
        self.sequel = Some([earlier, self.id().into()]);
    }

    pub fn is_sequel_to(&self, id: &str) -> bool {
        self.sequel.as_ref().is_some_and(|sequel| *sequel == [id, self.id()])
    }

    /// See [`OpenGame::start_over`].
    pub fn start_over(&mut self, game: G) {
        self.alerts.clear();
        self.open.start_over(game);
        self.tell_of_clash();
    }

    /// See [`OpenGame::set_up_again`].
    pub fn set_up_again(&mut self, game: G) {
        self.alerts.clear();
        self.open.set_up_again(game);
        self.tell_of_clash();
    }

    /// See [`OpenGame::show_instead`].
    pub fn show_instead(&mut self, game: G) {
        self.alerts.clear();
        self.open.show_instead(game);
        self.tell_of_clash();
    }

    /// The game, to change and then `save`; or `None` while another tab plays it.
    pub fn playable(&mut self) -> Option<&mut Play<G>> {
        self.open.prepare_move();
        self.tell_of_clash();
        self.open.playable()
    }

    pub fn save(&mut self) {
        if self.open.save() {
            storage::ask_to_persist();
        }
    }

    /// See [`OpenGame::save_even_untouched`].
    pub fn save_even_untouched(&mut self) {
        self.open.save_even_untouched();
    }

    pub fn set_auto_call(&mut self, on: bool) {
        self.open.set_auto_call(on);
    }

    /// Runs a command and saves. A refusal or a warning becomes the alert.
    pub fn run(&mut self, command: G::Command) -> Option<Vec<G::Notice>> {
        self.run_all([command])
    }

    /// Runs the commands as one undo step, up to the first that is refused.
    pub fn run_all(&mut self, commands: impl IntoIterator<Item = G::Command>) -> Option<Vec<G::Notice>> {
        let outcome = self.playable()?.run_all(commands);
        self.report(outcome)
    }

    /// See [`Play::draw_briskly`].
    pub fn draw_briskly(&mut self) -> Option<Vec<G::Notice>> {
        let outcome = self.playable()?.draw_briskly();
        self.report(outcome)
    }

    fn report(&mut self, outcome: Result<Vec<G::Notice>, G::Refusal>) -> Option<Vec<G::Notice>> {
        self.save();
        let layout = self.game().layout().clone();
        let notices = self.alerts.accept(outcome.map_err(|refusal| Phrase::of(&layout, refusal)))?;
        let warnings: Vec<G::Notice> = notices.iter().filter(|notice| notice.is_warning()).cloned().collect();
        if warnings.is_empty() {
            self.alerts.clear();
        } else {
            self.alerts.show(Phrase::new(move || moves::warnings(&layout, &warnings)));
        }
        Some(notices)
    }

    pub fn undo(&mut self) -> Option<Recap<G::UndoLabel>> {
        let outcome = self.playable()?.undo();
        self.report_undo_or_redo(outcome, steps::undone)
    }

    pub fn redo(&mut self) -> Option<Recap<G::UndoLabel>> {
        let outcome = self.playable()?.redo();
        self.report_undo_or_redo(outcome, steps::redone)
    }

    /// What was undone or redone, if that was the latest change.
    pub fn last_undo_or_redo(&self) -> Option<&Phrase> {
        self.last_undo_or_redo.as_ref().filter(|(_, state)| *state == self.state_id()).map(|(phrase, _)| phrase)
    }

    /// Whether the latest change was a move made here: not an undo, a redo or a copy from elsewhere.
    pub fn is_fresh(&self) -> bool {
        self.play().changes() > 0 && self.state_id() != self.found_at && self.last_undo_or_redo().is_none()
    }

    fn report_undo_or_redo(
        &mut self,
        outcome: Result<Recap<G::UndoLabel>, Refusal>,
        words: fn(&Layout, &Recap<G::UndoLabel>) -> String,
    ) -> Option<Recap<G::UndoLabel>> {
        self.save();
        let layout = self.game().layout().clone();
        let recap = self.alerts.accept(outcome.map_err(|refusal| Phrase::of(&layout, refusal)))?;
        let told = recap.clone();
        self.last_undo_or_redo = Some((Phrase::new(move || words(&layout, &told)), self.state_id()));
        self.alerts.clear();
        Some(recap)
    }

    fn tell_of_clash(&mut self) {
        if self.open.take_clash() {
            self.alerts.show(Phrase::new(|| t!("tabs-clashed")));
        }
    }
}
