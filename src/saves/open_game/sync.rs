//! Keeping an open game in step with its stored copies, and with the other tabs.

use super::{OpenGame, save_slot::Signal};
use crate::saves::{
    copies::{Choice, Found, Ours, Source, Then, WriteId, choose},
    games::{self, Rescue},
    save_file::{self, Storable},
    storage::{Database, SaveText},
};

impl<G: Storable, S: Database> OpenGame<G, S> {
    /// Tells whether there is anything new to show.
    pub fn hear(&mut self, signal: Signal<S::Text>) -> bool {
        match signal {
            Signal::Held(key, held) if key == self.slot.key => {
                self.slot.is_own = held;
                if held {
                    self.slot.is_watching = false;
                    self.slot.fetch();
                } else {
                    self.step_back();
                    self.play.end_step();
                    self.catch_up();
                }
                true
            }
            Signal::Fetched(key, text) if key == self.slot.key => {
                self.slot.has_fetched = true;
                self.reconcile(text, false)
            }
            Signal::Written => self.catch_up(),
            Signal::PlayHere => {
                self.catch_up();
                self.slot.ask_for_lock(true);
                true
            }
            _ => false,
        }
    }

    pub(super) fn catch_up(&mut self) -> bool {
        self.reconcile(None, false)
    }

    /// Sets this tab's copy against localStorage's and the one `fetched` from the database, and tells whether the game has changed.
    pub(super) fn reconcile(&mut self, fetched: Option<S::Text>, will_move: bool) -> bool {
        let local = self.saves.local(&self.slot.key);
        let lock = self.slot.lock();
        let is_stored = self.play.changes() == self.saved_changes && !self.saves.is_unsaved(&self.slot.key);
        // A draft that turns up in a store was played in a duplicate of this tab.
        let draft = || local.as_ref().map(|_| Ours::read(String::new().into(), WriteId::default()));
        let Some(ours) = self.slot.ours.clone().or_else(draft).map(|ours| Ours { is_stored, will_move, ..ours }) else {
            return false;
        };
        let found = |text: &Option<S::Text>| match text {
            // Our own text again, which compares at once from here on.
            Some(text) if *text == ours.text => Found::Game(ours.write_id, ours.text.clone()),
            other => match games::found(other.clone()) {
                Found::Game(write_id, text) if ours.earlier.contains(&write_id) => Found::Game(write_id, text),
                _ => self.saves.found_whole(other.clone()),
            },
        };
        let key = self.slot.key.clone();
        let in_local = found(&local);
        let mut choice = choose(Some(&ours), &in_local, &found(&fetched), lock);
        // The coming move is written anyway, and without one there is time to wait for the database.
        if choice.then == Then::Write && (will_move || !self.slot.has_fetched) {
            choice.then = Then::Nothing;
        }
        self.carry_out(&choice, |source| match source {
            Source::Ours => is_stored.then(|| ours.text.clone()),
            Source::Local => local.clone(),
            Source::Database => fetched.clone(),
        });
        if choice.then == Then::WriteElsewhere && matches!(in_local, Found::Damaged) {
            self.saves.drop_rescued_copy(&key, &self.slot.key);
        }
        choice.survivor != Some(Source::Ours) || !choice.set_aside.is_empty() || choice.then == Then::WriteElsewhere
    }

    fn carry_out(&mut self, choice: &Choice, text_of: impl Fn(Source) -> Option<S::Text>) {
        for &source in &choice.set_aside {
            self.saves
                .set_aside(&text_of(source).unwrap_or_else(|| save_file::write(&self.slot.label, &self.play).into()));
            match source {
                Source::Database => self.saves.report(Rescue::SetAside),
                Source::Ours | Source::Local => self.has_clashed = true,
            }
        }
        if let Some(source) = choice.survivor.filter(|&source| source != Source::Ours)
            && let Some(text) = text_of(source)
            && let Ok((label, play)) = save_file::read(&text.read(), S::entropy)
        {
            self.saves.give_up(&self.slot.key);
            self.slot.ours = Some(Ours::read(text, WriteId::from(&label)));
            self.slot.label = label;
            self.replace_play(play);
            if source == Source::Database {
                self.saves.report(Rescue::PlayedOn);
            }
        }
        match choice.then {
            Then::Nothing => {}
            Then::Write => self.slot.store_again(),
            Then::StepBack => self.step_back(),
            Then::WriteElsewhere => {
                self.saves.give_up(&self.slot.key);
                self.slot = self.slot.successor();
                self.write();
            }
        }
    }

    fn step_back(&mut self) {
        self.slot.step_back();
        self.play.set_auto_call(false);
    }
}
