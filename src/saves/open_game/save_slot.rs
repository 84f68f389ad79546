//! The key under which one game is saved, and whether this tab may write there.

use crate::games::Kind;
use crate::saves::{
    copies::{Lock, Ours, WriteId},
    games::{Saves, key_for_copy, key_of},
    save_file::Label,
    storage::{Database, Guard, SaveText},
};
use std::rc::Rc;

#[derive(Clone)]
pub enum Signal<Text> {
    /// The lock on that key was won or lost.
    Held(String, bool),
    /// Something else may have written to localStorage.
    Written,
    /// What the database has under that key.
    Fetched(String, Option<Text>),
    /// The user wants this tab to take the game over.
    PlayHere,
}

pub type Signals<Text> = Rc<dyn Fn(Signal<Text>)>;

pub struct SaveSlot<S: Database> {
    saves: Rc<Saves<S>>,
    pub key: String,
    pub label: Label,
    /// `None` for a draft: a game that was only opened, and is not saved until its first move.
    pub ours: Option<Ours<S::Text>>,
    /// Another tab plays this game.
    pub is_watching: bool,
    /// This tab made the game or has been given its lock, rather than being about to hear.
    pub is_own: bool,
    /// Since this tab got the lock, the database has said whether another tab had got further.
    pub has_fetched: bool,
    pub signals: Signals<S::Text>,
    lock: Option<Guard>,
    writes: Option<Guard>,
}

impl<S: Database> SaveSlot<S> {
    pub fn open(
        saves: &Rc<Saves<S>>,
        key: String,
        label: Label,
        ours: Option<Ours<S::Text>>,
        signals: Signals<S::Text>,
    ) -> Self {
        let (watched, signal) = (key.clone(), signals.clone());
        let writes = saves.storage.watch(Box::new(move |change| {
            if !change.is_own && change.key.is_none_or(|key| key == watched) {
                signal(Signal::Written);
            }
        }));
        let mut slot = Self {
            saves: saves.clone(),
            key,
            label,
            ours,
            is_watching: false,
            is_own: !saves.storage.has_locks(),
            has_fetched: false,
            signals,
            lock: None,
            writes: Some(writes),
        };
        slot.ask_for_lock(false);
        slot
    }

    pub fn fresh(saves: &Rc<Saves<S>>, kind: Kind, signals: Signals<S::Text>) -> Self {
        Self::empty(saves, key_of(kind, S::entropy()), kind, String::new(), signals)
    }

    /// For the same game, when what is under its key cannot be read and must stay. If the page closes before the
    /// database's old copy is deleted, the next page rescues that copy to the same key, and so finds it there already.
    pub fn successor(&self) -> Self {
        let kind = self.label.kind;
        let key = self.ours.as_ref().map(|ours| key_for_copy(kind, &ours.text.read()));
        let key = key.filter(|key| self.saves.read(key).is_none()).unwrap_or_else(|| key_of(kind, S::entropy()));
        Self::empty(&self.saves, key, kind, self.label.name.clone(), self.signals.clone())
    }

    fn empty(saves: &Rc<Saves<S>>, key: String, kind: Kind, name: String, signals: Signals<S::Text>) -> Self {
        saves.make_current(kind, &key);
        Self { is_own: true, ..Self::open(saves, key, Label { kind, name, saved: 0, revision: 0 }, None, signals) }
    }

    pub fn close(&mut self) {
        self.lock = None;
        self.writes = None;
    }

    pub fn lock(&self) -> Lock {
        if self.is_watching {
            Lock::NotHeld
        } else if self.saves.storage.has_locks() {
            Lock::Held
        } else {
            Lock::Unavailable
        }
    }

    pub fn ask_for_lock(&mut self, steal: bool) {
        let (key, signal) = (self.key.clone(), self.signals.clone());
        let report = move |is_held| signal(Signal::Held(key.clone(), is_held));
        self.lock = None;
        self.lock = Some(self.saves.storage.lock(&self.key, steal, Box::new(report)));
        self.is_watching = false;
        if !self.saves.storage.has_locks() {
            self.fetch();
        }
    }

    /// Asks the database, since the tab that played before may have got further than localStorage could take.
    pub fn fetch(&mut self) {
        self.has_fetched = false;
        let (key, signal, saves) = (self.key.clone(), self.signals.clone(), self.saves.clone());
        self.saves.storage.spawn(Box::pin(async move {
            let text = saves.storage.fetch(&key).await.ok().flatten();
            signal(Signal::Fetched(key, text));
        }));
    }

    /// Whatever another tab writes from now on goes on from this tab's moves.
    pub fn step_back(&mut self) {
        self.is_watching = true;
        self.has_fetched = false;
        if let Some(ours) = &mut self.ours {
            ours.has_moved = false;
        }
    }

    pub fn next_label(&mut self) -> &Label {
        self.label.revision = self.label.revision.saturating_add(1);
        self.label.saved = self.saves.storage.now();
        &self.label
    }

    pub fn store(&mut self, text: S::Text) {
        let write_id = WriteId::from(&self.label);
        match &mut self.ours {
            Some(ours) => ours.moved_on(text, write_id),
            None => {
                self.saves.keep_draft(self.label.kind, "");
                self.ours = Some(Ours { has_moved: true, ..Ours::read(text, write_id) });
            }
        }
        self.store_again();
    }

    pub fn store_again(&self) {
        if let Some(ours) = &self.ours {
            self.saves.store(&self.key, ours);
            self.saves.note_played(self.label.kind, &self.key);
        }
    }
}
