//! The place where one game is saved, and whether this tab may write there.

use crate::browser::{
    clock, lock, saves,
    storage::{self, Text},
    subscription::Subscription,
};
use crate::games::Kind;
use crate::saves::{
    copies::{Lock, Ours, Stamp},
    save_file::Label,
};
use yew::{Callback, platform::spawn_local};

#[derive(Clone)]
pub enum Signal {
    /// The lock on that key was won or lost.
    Held(String, bool),
    /// Something else may have written to localStorage.
    Written,
    /// What IndexedDB has under that key.
    Mirrored(String, Option<Text>),
    PlayHere,
}

pub struct Slot {
    pub key: String,
    pub label: Label,
    /// `None` for a draft: a game that was only opened, and is not saved until its first move.
    pub ours: Option<Ours<Text>>,
    /// Another tab plays this game.
    pub watching: bool,
    /// This tab made the game or has been given its lock, rather than being about to hear.
    pub is_own: bool,
    /// Since this tab got the lock, IndexedDB has said whether another had got further.
    pub has_heard_mirror: bool,
    pub signals: Callback<Signal>,
    lock: Option<Subscription>,
    writes: Option<Subscription>,
}

impl Slot {
    pub fn open(key: String, label: Label, ours: Option<Ours<Text>>, signals: Callback<Signal>) -> Self {
        saves::make_current(label.kind, &key);
        let (watched, written) = (key.clone(), signals.clone());
        let writes = storage::watch(move |change| {
            if !change.is_own && change.key.is_none_or(|key| key == watched) {
                written.emit(Signal::Written);
            }
        });
        let is_own = !lock::is_available();
        let mut slot = Self {
            key,
            label,
            ours,
            watching: false,
            is_own,
            has_heard_mirror: false,
            signals,
            lock: None,
            writes: Some(writes),
        };
        slot.ask_for_lock(false);
        slot
    }

    pub fn fresh(kind: Kind, signals: Callback<Signal>) -> Self {
        Self::empty(saves::new_key(kind), kind, String::new(), signals)
    }

    /// For the same game, when what is under its key cannot be read and must stay.
    pub fn successor(&self) -> Self {
        let kind = self.label.kind;
        let key = match &self.ours {
            Some(ours) => saves::key_to_move_to(kind, &ours.text),
            None => saves::new_key(kind),
        };
        Self::empty(key, kind, self.label.name.clone(), self.signals.clone())
    }

    fn empty(key: String, kind: Kind, name: String, signals: Callback<Signal>) -> Self {
        Self { is_own: true, ..Self::open(key, Label { kind, name, saved: 0, revision: 0 }, None, signals) }
    }

    /// Gives up the lock, and hears no more.
    pub fn close(&mut self) {
        self.lock = None;
        self.writes = None;
    }

    pub fn lock(&self) -> Lock {
        if self.watching {
            Lock::NotHeld
        } else if lock::is_available() {
            Lock::Held
        } else {
            Lock::Unavailable
        }
    }

    pub fn ask_for_lock(&mut self, steal: bool) {
        let (key, signals) = (self.key.clone(), self.signals.clone());
        self.lock = None;
        self.lock = Some(lock::hold(&self.key, steal, move |held| signals.emit(Signal::Held(key.clone(), held))));
        self.watching = false;
        if !lock::is_available() {
            self.ask_mirror();
        }
    }

    /// The tab that played before may have got further than localStorage could take.
    pub fn ask_mirror(&mut self) {
        self.has_heard_mirror = false;
        let (key, signals) = (self.key.clone(), self.signals.clone());
        spawn_local(async move {
            let text = saves::mirrored(&key).await;
            signals.emit(Signal::Mirrored(key, text));
        });
    }

    /// Whatever another tab writes from now on goes on from this tab's moves.
    pub fn step_back(&mut self) {
        self.watching = true;
        self.has_heard_mirror = false;
        if let Some(ours) = &mut self.ours {
            ours.has_moved = false;
        }
    }

    /// The label for the next write.
    pub fn advance(&mut self) -> &Label {
        self.label.revision = self.label.revision.saturating_add(1);
        self.label.saved = clock::now();
        &self.label
    }

    pub fn store(&mut self, text: Text) {
        let stamp = Stamp::from(&self.label);
        match &mut self.ours {
            Some(ours) => ours.moved_on(text, stamp),
            None => {
                saves::keep_draft(self.label.kind, "");
                self.ours = Some(Ours { has_moved: true, ..Ours::read(text, stamp) });
            }
        }
        self.store_again();
    }

    pub fn store_again(&self) {
        if let Some(ours) = &self.ours {
            saves::store(&self.key, ours);
            saves::note_played(self.label.kind, &self.key);
        }
    }
}
