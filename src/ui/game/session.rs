//! A game that is open in this tab, and saved after every move.

use super::{
    Playable,
    slot::{Signal, Slot},
};
use crate::browser::{
    entropy::entropy,
    saves::{self, Current},
    storage::{self, Text},
};
use crate::games::{History, Kind, Notice, Play, Recap, Refusal};
use crate::rules::Layout;
use crate::saves::{
    copies::{Ours, Stamp},
    save_file,
};
use crate::text::{Phrase, Words, inputs, moves, steps, t};
use crate::ui::contexts::overlays::Alerts;
use std::cell::Cell;
use yew::Callback;

thread_local! {
    static WANTED_AFRESH: Cell<Option<Kind>> = const { Cell::new(None) };
}

/// Has the next page of that kind start a new game, and leave the current one under My games.
pub fn want_afresh(kind: Kind) {
    WANTED_AFRESH.set(Some(kind));
}

pub struct Session<G: Playable> {
    pub(super) play: Play<G>,
    pub(super) slot: Slot,
    pub(super) saved_changes: u64,
    writer: save_file::Writer<Text>,
    pub(super) alerts: Alerts,
    /// What the latest undo or redo did, and the game's count of changes just after it.
    travelled: Option<(Phrase, u64)>,
}

impl<G: Playable> Session<G> {
    /// Resumes the current game of its kind, or else makes a `fresh` one, which may take after the last.
    pub(super) fn open(signals: Callback<Signal>, alerts: Alerts, fresh: impl FnOnce(Option<&G>) -> G) -> Self {
        let is_afresh = WANTED_AFRESH.take() == Some(G::KIND);
        let mut last = None;
        if let Some(Current { key, text, is_draft }) = saves::current(G::KIND) {
            match save_file::read::<G>(&String::from(&text), entropy) {
                Ok((_, play)) if is_afresh => last = Some(play),
                Ok((label, play)) => {
                    let ours = (!is_draft).then(|| Ours::read(text, Stamp::from(&label)));
                    return Self::new(play, Slot::open(key, label, ours, signals), alerts);
                }
                Err(bad) => alerts.show(Phrase::new(move || t!("last-game-unreadable", cause = inputs::save(&bad)))),
            }
        }
        let play = Play::new(fresh(last.as_ref().map(Play::game)), entropy);
        let mut session = Self::new(play, Slot::fresh(G::KIND, signals), alerts);
        session.keep_draft();
        session
    }

    fn new(play: Play<G>, slot: Slot, alerts: Alerts) -> Self {
        let mut writer = save_file::Writer::default();
        // Now, so that the first move is as quick as the others.
        writer.pieces(&slot.label, &play);
        Self { play, slot, saved_changes: 0, writer, alerts, travelled: None }
    }

    /// Tells this game from the others of this browser.
    pub fn id(&self) -> &str {
        saves::id_of(&self.slot.key)
    }

    /// When the last move was made, in milliseconds since 1970.
    pub fn last_played(&self) -> u64 {
        self.slot.label.saved
    }

    pub fn play(&self) -> &Play<G> {
        &self.play
    }

    pub fn game(&self) -> &G {
        self.play.game()
    }

    pub fn is_watching(&self) -> bool {
        self.slot.watching
    }

    /// Starts another game. This one stays under My games.
    pub fn start(&mut self, game: G) {
        self.leave_slot();
        self.begin(game);
        self.write();
    }

    /// Like `start`, but a game in which nothing has happened is not worth keeping.
    pub fn start_over(&mut self, game: G) {
        if self.is_replaceable() { self.show_instead(game) } else { self.start(game) }
    }

    /// Like `start_over`, for the same game with other options. A seal that has been shown, and not used, stays.
    pub fn set_up_again(&mut self, game: G) {
        let secrets = self.is_untouched().then(|| self.play.secrets().clone());
        self.start_over(game.clone());
        if let Some(secrets) = secrets {
            self.replace_play(Play::resume(History::new(game), secrets, entropy));
            self.keep();
        }
    }

    /// Like `start_over`, for a game that the user may only want to look at.
    pub fn show_instead(&mut self, game: G) {
        if !self.is_replaceable() {
            self.leave_slot();
        }
        self.begin(game);
        self.keep();
    }

    fn keep(&mut self) {
        if self.slot.ours.is_some() { self.write() } else { self.keep_draft() }
    }

    fn is_replaceable(&mut self) -> bool {
        self.reconcile(None, true);
        self.is_untouched() && !self.slot.watching && (self.slot.is_own || self.slot.ours.is_none())
    }

    fn leave_slot(&mut self) {
        self.catch_up();
        self.slot = Slot::fresh(G::KIND, self.slot.signals.clone());
    }

    pub fn is_untouched(&self) -> bool {
        self.play.history().steps().is_empty() && self.game().calls().is_empty() && self.slot.label.name.is_empty()
    }

    /// The game, to change and then `save`; or `None` while another tab plays it.
    pub fn playable(&mut self) -> Option<&mut Play<G>> {
        self.reconcile(None, true);
        (!self.slot.watching).then_some(&mut self.play)
    }

    pub fn save(&mut self) {
        if self.play.changes() != self.saved_changes {
            self.write();
            storage::ask_to_persist();
        }
    }

    /// Runs a command and saves. A refusal or a warning becomes the alert.
    pub fn run(&mut self, command: G::Command) -> Option<Vec<G::Notice>> {
        self.run_all([command])
    }

    /// As one undo step, up to the first that is refused.
    pub fn run_all(&mut self, commands: impl IntoIterator<Item = G::Command>) -> Option<Vec<G::Notice>> {
        let outcome = self.playable()?.run_all(commands);
        self.save();
        let layout = self.game().layout();
        let notices = self.alerts.accept(outcome.map_err(|refusal| Phrase::new(move || refusal.words(layout))))?;
        let warnings: Vec<G::Notice> = notices.iter().filter(|notice| notice.is_warning()).cloned().collect();
        if warnings.is_empty() {
            self.alerts.clear();
        } else {
            self.alerts.show(Phrase::new(move || moves::warnings(layout, &warnings)));
        }
        Some(notices)
    }

    pub fn undo(&mut self) -> Option<Recap<G::Deed>> {
        let outcome = self.playable()?.undo();
        self.tell_of_travel(outcome, steps::undone)
    }

    pub fn redo(&mut self) -> Option<Recap<G::Deed>> {
        let outcome = self.playable()?.redo();
        self.tell_of_travel(outcome, steps::redone)
    }

    /// What was undone or redone, if that was the latest change.
    pub fn travelled(&self) -> Option<&Phrase> {
        self.travelled.as_ref().filter(|(_, changes)| *changes == self.play.changes()).map(|(phrase, _)| phrase)
    }

    /// Whether the latest change was a move made here: not an undo, a redo or a copy from elsewhere.
    pub fn is_fresh(&self) -> bool {
        self.play.changes() > 0 && self.travelled().is_none()
    }

    pub fn set_auto_call(&mut self, on: bool) {
        self.play.set_auto_call(on && !self.slot.watching);
    }

    fn tell_of_travel(
        &mut self,
        outcome: Result<Recap<G::Deed>, Refusal>,
        words: fn(Layout, &Recap<G::Deed>) -> String,
    ) -> Option<Recap<G::Deed>> {
        self.save();
        let layout = self.game().layout();
        let recap = self.alerts.accept(outcome.map_err(|refusal| Phrase::new(move || refusal.words(layout))))?;
        let told = recap.clone();
        self.travelled = Some((Phrase::new(move || words(layout, &told)), self.play.changes()));
        self.alerts.clear();
        Some(recap)
    }

    fn begin(&mut self, game: G) {
        self.replace_play(Play::new(game, entropy));
        self.alerts.clear();
    }

    pub(super) fn replace_play(&mut self, play: Play<G>) {
        self.play = play;
        self.saved_changes = 0;
        self.writer = save_file::Writer::default();
        self.travelled = None;
    }

    fn keep_draft(&mut self) {
        saves::keep_draft(G::KIND, &save_file::write(self.slot.advance(), &self.play));
    }

    pub(super) fn write(&mut self) {
        let pieces = self.writer.pieces(self.slot.advance(), &self.play);
        self.slot.store(storage::join(pieces));
        self.saved_changes = self.play.changes();
    }
}

/// The site's data may have been cleared since the last move.
impl<G: Playable> Drop for Session<G> {
    fn drop(&mut self) {
        self.catch_up();
    }
}
