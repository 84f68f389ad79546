//! The saved games. Each has one key, in localStorage, in the database or in both.
//!
//! `copies::choose` decides between two copies of a game. This file fetches them, and does as it says.

use super::{
    copies::{Found, Lock, Ours, Source, Then, WriteId, choose},
    reader::{GameReader, Replayed},
    save_file::{self, AnyPlay, BadSave, Label},
    storage::{Area, Change, Database, SaveText},
};
use crate::games::Kind;
use crate::rules::Secret;
use sha2::{Digest, Sha256};
use std::{
    cell::{Cell, RefCell},
    collections::HashMap,
    rc::Rc,
};

pub const PREFIX: &str = "bingo-hall:game:";
/// Enough for a save's last field.
const TAIL_LENGTH: usize = 20;

/// What was done with a later copy of an open game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rescue {
    PlayedOn,
    SetAside,
}

/// One tab's view of the saved games.
pub struct Saves<S: Database> {
    pub storage: S,
    readers: RefCell<Vec<GameReader>>,
    /// The kinds whose current games `start_up` has fetched from the database.
    pub(super) started: RefCell<Vec<Kind>>,
    /// The games that both stores have refused.
    unsaved: RefCell<HashMap<String, Ours<S::Text>>>,
    /// The key of each write that the database has yet to answer.
    in_flight: RefCell<Vec<String>>,
    rescue: Cell<Option<Rescue>>,
    pub(super) is_evicting: Cell<bool>,
    /// How many deletions have ended.
    pub(super) deletions: Cell<usize>,
}

pub fn id_of(key: &str) -> &str {
    key.strip_prefix(PREFIX).unwrap_or(key)
}

pub fn key_of(kind: Kind, bytes: [u8; 32]) -> String {
    format!("{PREFIX}{}-{}", kind.slug(), &Secret::from_bytes(bytes).to_string()[..12])
}

/// The same in every tab, so that two which save one copy make one game of it.
pub fn key_for_copy(kind: Kind, text: &str) -> String {
    key_of(kind, Sha256::digest(text).into())
}

/// Looks only at the two ends of a save that we wrote, since a list may have thousands.
pub fn label(text: &impl SaveText) -> Result<Label, BadSave> {
    let (head, tail) = text.ends(save_file::HEAD_LENGTH, TAIL_LENGTH);
    save_file::label_from_ends(&head, &tail).map_or_else(|| save_file::label(&text.read()), Ok)
}

/// Replays a save to look at it or write it out again. It must not be played on, since its secrets would be known.
pub fn open(text: &impl SaveText) -> Result<(Label, AnyPlay), BadSave> {
    AnyPlay::read(&text.read(), || [0; 32])
}

pub fn found<T: SaveText>(text: Option<T>) -> Found<T> {
    let Some(text) = text else { return Found::Nothing };
    match label(&text) {
        Ok(label) => Found::Game(WriteId::from(&label), text),
        Err(BadSave::Newer(_)) => Found::Newer,
        Err(_) => Found::Damaged,
    }
}

impl<S: Database> Saves<S> {
    pub fn new(storage: S) -> Rc<Self> {
        Rc::new(Self {
            storage,
            readers: RefCell::default(),
            started: RefCell::default(),
            unsaved: RefCell::default(),
            in_flight: RefCell::default(),
            rescue: Cell::default(),
            is_evicting: Cell::default(),
            deletions: Cell::default(),
        })
    }

    pub(super) fn add_reader(&self, reader: GameReader) {
        if self.reader(reader.kind).is_none() {
            self.readers.borrow_mut().push(reader);
        }
    }

    fn reader(&self, kind: Kind) -> Option<GameReader> {
        self.readers.borrow().iter().copied().find(|reader| reader.kind == kind)
    }

    /// `None` if it is damaged, or the code for its kind of game has not arrived.
    pub(super) fn replay(&self, text: &S::Text) -> Option<(Label, Box<dyn Replayed>)> {
        let label = label(text).ok()?;
        let game = (self.reader(label.kind)?.read)(&text.read()).ok()?;
        Some((label, game))
    }

    /// Unlike `found`, it also notices damage between the two ends.
    pub(super) fn found_whole(&self, text: Option<S::Text>) -> Found<S::Text> {
        let Some((text, label)) = text.as_ref().and_then(|text| Some((text, label(text).ok()?))) else {
            return found(text);
        };
        match self.reader(label.kind).map(|reader| (reader.read)(&text.read())) {
            Some(Ok(_)) => Found::Game(WriteId::from(&label), text.clone()),
            Some(Err(_)) => Found::Damaged,
            // Like a later release's save, it is left as it is for the code that can read it.
            None => Found::Newer,
        }
    }

    /// The game's text, as far as this tab knows without waiting.
    pub fn read(self: &Rc<Self>, key: &str) -> Option<S::Text> {
        self.survivor(key, self.local(key), self.remembered(key))
    }

    pub fn read_id(self: &Rc<Self>, id: &str) -> Option<S::Text> {
        self.read(&format!("{PREFIX}{id}"))
    }

    pub fn is_unsaved(&self, key: &str) -> bool {
        self.unsaved.borrow().contains_key(key)
    }

    pub fn unsaved_keys(&self) -> Vec<String> {
        self.unsaved.borrow().keys().cloned().collect()
    }

    /// Tries again with the games that both stores have refused, now that there may be space.
    pub fn retry_unsaved(self: &Rc<Self>) {
        let unsaved = self.unsaved.borrow().clone();
        for (key, ours) in unsaved {
            let choice = choose(Some(&ours), &found(self.local(&key)), &Found::Nothing, Lock::Held);
            if choice.survivor == Some(Source::Ours) && choice.set_aside.is_empty() && choice.then == Then::Write {
                self.store(&key, &ours);
            } else {
                self.give_up(&key);
                self.set_aside(&ours.text);
            }
        }
    }

    pub fn take_rescue(&self) -> Option<Rescue> {
        self.rescue.take()
    }

    pub(super) fn local(&self, key: &str) -> Option<S::Text> {
        self.storage.get(Area::Local, key)
    }

    /// The copy in this tab's memory, which is there only while it is further on than localStorage's.
    pub(super) fn remembered(&self, key: &str) -> Option<S::Text> {
        self.storage.get(Area::Memory, key)
    }

    pub(super) fn remember(&self, key: &str, text: Option<&S::Text>) {
        match text {
            Some(text) => _ = self.storage.set(Area::Memory, key, text),
            None => self.storage.remove(Area::Memory, key),
        }
    }

    pub(super) fn announce(&self, key: Option<&str>) {
        self.storage.announce(Change { key: key.map(String::from), is_own: true });
    }

    /// The better of two copies of a game that is not open here.
    pub(super) fn survivor(
        self: &Rc<Self>,
        key: &str,
        local: Option<S::Text>,
        other: Option<S::Text>,
    ) -> Option<S::Text> {
        if local == other || local.is_none() || other.is_none() {
            return local.or(other);
        }
        let choice = choose(None, &self.found_whole(local.clone()), &self.found_whole(other.clone()), Lock::NotHeld);
        match (choice.survivor, choice.then) {
            (_, Then::WriteElsewhere) => {
                self.rescue_from_damage(key, &other?);
                local
            }
            (Some(Source::Database), _) => other,
            _ => local,
        }
    }

    /// The damaged text stays under its key, and the good copy becomes a game of its own.
    fn rescue_from_damage(self: &Rc<Self>, key: &str, good: &S::Text) {
        let Ok(label) = label(good) else { return };
        let rescued = key_for_copy(label.kind, &good.read());
        self.store_once(&rescued, &Ours::read(good.clone(), WriteId::from(&label)));
        self.remember(key, None);
        self.note_moved(label.kind, key, &rescued);
        self.drop_rescued_copy(key, &rescued);
    }

    /// Deletes the database's copy of a damaged game once its `successor` is safe, so that it is not rescued twice.
    pub(super) fn drop_rescued_copy(self: &Rc<Self>, key: &str, successor: &str) {
        let (saves, keys, moved) = (self.clone(), [key.to_owned()], self.storage.fetch(successor));
        self.storage.spawn(Box::pin(async move {
            if let Ok(Some(_)) = moved.await {
                _ = saves.storage.delete_all(&keys).await;
            }
        }));
    }

    /// Lets `read` know of the database's copy.
    pub(super) fn learn(self: &Rc<Self>, key: &str, fetched: Option<S::Text>) {
        let local = self.local(key);
        let best = self.survivor(key, local.clone(), self.survivor(key, self.remembered(key), fetched));
        self.remember(key, best.as_ref().filter(|_| best != local));
    }

    /// Writes to both stores. The game counts as unsaved only once both have refused it.
    pub(super) fn store(self: &Rc<Self>, key: &str, ours: &Ours<S::Text>) {
        let is_local = self.storage.set(Area::Local, key, &ours.text);
        self.remember(key, (!is_local).then_some(&ours.text));
        if is_local {
            self.unsaved.borrow_mut().remove(key);
        }
        let swapped = self.storage.swap(key, &ours.text);
        self.in_flight.borrow_mut().push(key.to_owned());
        let (saves, written, ours) = (self.clone(), key.to_owned(), ours.clone());
        self.storage.spawn(Box::pin(async move {
            let replaced = swapped.await;
            saves.note_outcome(&written, &ours, replaced.is_ok());
            if let Ok(Some(replaced)) = replaced {
                saves.keep_if_later(&ours, &replaced);
            }
            if !is_local {
                saves.evict().await;
            }
        }));
        self.announce(Some(key));
    }

    fn note_outcome(&self, key: &str, ours: &Ours<S::Text>, is_in_database: bool) {
        let write = self.in_flight.borrow().iter().position(|other| other == key);
        write.map(|write| self.in_flight.borrow_mut().swap_remove(write));
        // Otherwise localStorage has it, or a later write has followed.
        if self.remembered(key).as_ref() != Some(&ours.text) {
            return;
        }
        if is_in_database {
            self.unsaved.borrow_mut().remove(key);
        } else {
            self.unsaved.borrow_mut().insert(key.into(), Ours { is_stored: false, ..ours.clone() });
        }
        self.announce(Some(key));
    }

    /// The database can have been ahead of this tab, if it answered late or localStorage was full.
    fn keep_if_later(self: &Rc<Self>, ours: &Ours<S::Text>, replaced: &S::Text) {
        let local = Found::Game(ours.write_id, ours.text.clone());
        let ours = Ours { will_move: true, ..ours.clone() };
        let choice = choose(Some(&ours), &local, &found(Some(replaced.clone())), Lock::Held);
        if choice.survivor != Some(Source::Ours) || !choice.set_aside.is_empty() || choice.then == Then::WriteElsewhere
        {
            self.set_aside(replaced);
            self.report(Rescue::SetAside);
        }
    }

    /// Keeps a copy that has lost to another, as a game of its own.
    pub(super) fn set_aside(self: &Rc<Self>, text: &S::Text) {
        let (kind, ours) = match self.replay(text) {
            Some((label, play)) => {
                let renamed = play.write(&Label { name: self.storage.name_for_copy(), ..label });
                (label.kind, Ours::read(renamed.into(), WriteId::from(&label)))
            }
            None => (Kind::Hall, Ours::read(text.clone(), WriteId::default())),
        };
        self.store_once(&key_for_copy(kind, &text.read()), &ours);
    }

    /// A copy may have been saved before, and played since.
    fn store_once(self: &Rc<Self>, key: &str, ours: &Ours<S::Text>) {
        if self.read(key).is_none() {
            self.store(key, ours);
        }
    }

    /// Whether this tab's memory may be the only place that has the game's latest moves.
    pub(super) fn is_unconfirmed(&self, key: &str) -> bool {
        self.is_unsaved(key) || self.in_flight.borrow().iter().any(|other| other == key)
    }

    /// Forgets this tab's unsaved copy of the game.
    pub(super) fn give_up(&self, key: &str) {
        self.unsaved.borrow_mut().remove(key);
        self.remember(key, None);
    }

    pub(super) fn report(&self, rescue: Rescue) {
        self.rescue.set(Some(rescue));
        self.announce(None);
    }
}
