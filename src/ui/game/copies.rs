//! Keeping an open game in step with its stored copies, and with the other tabs.

use super::{Playable, session::Session, slot::Signal};
use crate::browser::{
    entropy::entropy,
    saves::{self, Rescue},
    storage::{self, Text},
};
use crate::saves::{
    copies::{Choice, Found, Ours, Place, Stamp, Then, choose},
    save_file,
};
use crate::text::{Phrase, t};

impl<G: Playable> Session<G> {
    /// Tells whether there is anything new to show.
    pub fn hear(&mut self, signal: Signal) -> bool {
        match signal {
            Signal::Held(key, held) if key == self.slot.key => {
                self.slot.is_own = held;
                if held {
                    self.slot.watching = false;
                    self.slot.ask_mirror();
                } else {
                    self.step_back();
                    self.play.end_step();
                    self.catch_up();
                }
                true
            }
            Signal::Mirrored(key, text) if key == self.slot.key => {
                self.slot.has_heard_mirror = true;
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

    /// Sets this tab's copy against localStorage's and the `mirrored` one, and tells whether the game has changed.
    pub(super) fn reconcile(&mut self, mirrored: Option<Text>, will_move: bool) -> bool {
        let local = storage::read_local(&self.slot.key);
        let lock = self.slot.lock();
        let is_stored = self.play.changes() == self.saved_changes && !saves::is_unsaved(&self.slot.key);
        // A draft that turns up in a store was played in a duplicate of this tab.
        let draft = || local.as_ref().map(|_| Ours::read(Text::from(""), Stamp::default()));
        let Some(ours) = self.slot.ours.clone().or_else(draft).map(|ours| Ours { is_stored, will_move, ..ours }) else {
            return false;
        };
        let found = |text: &Option<Text>| match text {
            // Our own text again, which compares at once from here on.
            Some(text) if *text == ours.text => Found::Game(ours.stamp, ours.text.clone()),
            other => match saves::found(other.clone()) {
                Found::Game(stamp, text) if ours.earlier.contains(&stamp) => Found::Game(stamp, text),
                _ => saves::found_whole(other.clone()),
            },
        };
        let key = self.slot.key.clone();
        let in_local = found(&local);
        let mut choice = choose(Some(&ours), &in_local, &found(&mirrored), lock);
        // The coming move is written anyway, and without one there is time to hear the mirror out.
        if choice.then == Then::Write && (will_move || !self.slot.has_heard_mirror) {
            choice.then = Then::Nothing;
        }
        self.carry_out(&choice, |place| match place {
            Place::Ours => is_stored.then(|| ours.text.clone()),
            Place::Local => local.clone(),
            Place::Mirror => mirrored.clone(),
        });
        if choice.then == Then::WriteElsewhere && matches!(in_local, Found::Damaged) {
            saves::drop_mirrored(&key, &self.slot.key);
        }
        choice.survivor != Some(Place::Ours) || !choice.set_aside.is_empty() || choice.then == Then::WriteElsewhere
    }

    fn carry_out(&mut self, choice: &Choice, text_of: impl Fn(Place) -> Option<Text>) {
        for &place in &choice.set_aside {
            saves::set_aside(&text_of(place).unwrap_or_else(|| save_file::write(&self.slot.label, &self.play).into()));
            match place {
                Place::Mirror => saves::tell_of(Rescue::SetAside),
                Place::Ours | Place::Local => self.alerts.show(Phrase::new(|| t!("tabs-clashed"))),
            }
        }
        if let Some(place) = choice.survivor.filter(|&place| place != Place::Ours)
            && let Some(text) = text_of(place)
            && let Ok((label, play)) = save_file::read(&String::from(&text), entropy)
        {
            saves::give_up(&self.slot.key);
            self.slot.ours = Some(Ours::read(text, Stamp::from(&label)));
            self.slot.label = label;
            self.replace_play(play);
            if place == Place::Mirror {
                saves::tell_of(Rescue::PlayedOn);
            }
        }
        match choice.then {
            Then::Nothing => {}
            Then::Write => self.slot.store_again(),
            Then::StepBack => self.step_back(),
            Then::WriteElsewhere => {
                saves::give_up(&self.slot.key);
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
