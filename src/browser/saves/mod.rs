//! The saved games of this browser. Each has one key, in localStorage, in IndexedDB or in both.
//!
//! `formats::copies::choose` decides between copies. This module fetches them, and does as it says.

mod current;
pub mod library;
mod room;

pub use current::{Current, current, keep_draft, make_current, note_played, peek, start_up, sweep};

use super::{
    entropy::entropy,
    files, mirror,
    storage::{self, Text},
};
use crate::games::Kind;
use crate::rules::Secret;
use crate::saves::{
    copies::{Found, Lock, Ours, Place, Stamp, Then, choose},
    save_file::{self, AnyPlay, BadSave, Label},
};
use crate::text::t;
use sha2::{Digest, Sha256};
use std::{
    cell::{Cell, RefCell},
    collections::HashMap,
};
use wasm_bindgen_futures::spawn_local;

const PREFIX: &str = "bingo-hall:game:";

/// What was done with a later copy of an open game.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Rescue {
    PlayedOn,
    SetAside,
}

thread_local! {
    /// The games that both stores have refused.
    static UNSAVED: RefCell<HashMap<String, Ours<Text>>> = RefCell::default();
    /// The key of each write that IndexedDB has yet to answer.
    static IN_FLIGHT: RefCell<Vec<String>> = const { RefCell::new(Vec::new()) };
    static RESCUE: Cell<Option<Rescue>> = const { Cell::new(None) };
}

pub fn new_key(kind: Kind) -> String {
    key_of(kind, entropy())
}

fn key_of(kind: Kind, bytes: [u8; 32]) -> String {
    format!("{PREFIX}{}-{}", kind.slug(), &Secret::from_bytes(bytes).to_string()[..12])
}

/// The same in every tab, so that two which save one copy make one game of it.
fn key_for_copy(kind: Kind, text: &str) -> String {
    key_of(kind, Sha256::digest(text).into())
}

/// Where an open game goes when its own key cannot be written. If the page closes before the old mirror is dropped,
/// the next one rescues that copy to the same key, and so finds it there already.
pub fn key_to_move_to(kind: Kind, text: &Text) -> String {
    Some(key_for_copy(kind, &String::from(text))).filter(|key| read(key).is_none()).unwrap_or_else(|| new_key(kind))
}

pub fn id_of(key: &str) -> &str {
    key.strip_prefix(PREFIX).unwrap_or(key)
}

/// Looks only at the two ends of a save that we wrote, since a list may have thousands.
fn label(text: &Text) -> Result<Label, BadSave> {
    let tail = String::from(text.slice(text.length().saturating_sub(20), text.length()));
    let head = String::from(text.slice(0, save_file::HEAD_LENGTH as u32));
    save_file::label_from_ends(&head, &tail).map_or_else(|| save_file::label(&String::from(text)), Ok)
}

pub fn open(text: &Text) -> Result<(Label, AnyPlay), BadSave> {
    AnyPlay::read(&String::from(text), entropy)
}

pub fn found(text: Option<Text>) -> Found<Text> {
    found_by(text, label)
}

/// Unlike `found`, it also notices damage between the two ends.
pub fn found_whole(text: Option<Text>) -> Found<Text> {
    found_by(text, |text| open(text).map(|(label, _)| label))
}

fn found_by(text: Option<Text>, read: fn(&Text) -> Result<Label, BadSave>) -> Found<Text> {
    let Some(text) = text else { return Found::Nothing };
    match read(&text) {
        Ok(label) => Found::Game(Stamp::from(&label), text),
        Err(BadSave::Newer(_)) => Found::Newer,
        Err(_) => Found::Damaged,
    }
}

/// The better of two copies of a game that is not open here.
fn survivor(key: &str, local: Option<Text>, mirrored: Option<Text>) -> Option<Text> {
    if local == mirrored || local.is_none() || mirrored.is_none() {
        return local.or(mirrored);
    }
    let choice = choose(None, &found_whole(local.clone()), &found_whole(mirrored.clone()), Lock::NotHeld);
    match (choice.survivor, choice.then) {
        (_, Then::WriteElsewhere) => {
            rescue_from_damage(key, &mirrored?);
            local
        }
        (Some(Place::Mirror), _) => mirrored,
        _ => local,
    }
}

/// The damaged text stays under its key, and the good copy becomes a game of its own.
fn rescue_from_damage(key: &str, good: &Text) {
    let Ok(label) = label(good) else { return };
    let rescued = key_for_copy(label.kind, &String::from(good));
    store_once(&rescued, &Ours::read(good.clone(), Stamp::from(&label)));
    storage::remember(key, None);
    current::moved(label.kind, key, &rescued);
    drop_mirrored(key, &rescued);
}

/// For a damaged game whose good copy has moved to its `successor`, and must not be rescued a second time.
pub fn drop_mirrored(key: &str, successor: &str) {
    let keys = [key.to_owned()];
    let moved = mirror::get(successor);
    spawn_local(async move {
        if let Ok(Some(_)) = moved.await {
            _ = mirror::remove_all(&keys).await;
        }
    });
}

/// The game's text, as far as this tab knows without waiting.
pub fn read(key: &str) -> Option<Text> {
    survivor(key, storage::read_local(key), storage::recall(key))
}

pub fn read_id(id: &str) -> Option<Text> {
    read(&format!("{PREFIX}{id}"))
}

/// Lets `read` know of the mirror's copy.
fn learn(key: &str, mirrored: Option<Text>) {
    let local = storage::read_local(key);
    let best = survivor(key, local.clone(), survivor(key, storage::recall(key), mirrored));
    storage::remember(key, best.as_ref().filter(|_| best != local));
}

pub async fn mirrored(key: &str) -> Option<Text> {
    mirror::get(key).await.ok().flatten()
}

/// Writes to both stores. The game counts as unsaved only once both have refused it.
pub fn store(key: &str, ours: &Ours<Text>) {
    let is_local = storage::write_local(key, &ours.text);
    storage::remember(key, (!is_local).then_some(&ours.text));
    if is_local {
        UNSAVED.with_borrow_mut(|unsaved| unsaved.remove(key));
    }
    let swapped = mirror::swap(key, &ours.text);
    let key_again = key.to_owned();
    let ours = ours.clone();
    IN_FLIGHT.with_borrow_mut(|keys| keys.push(key.to_owned()));
    spawn_local(async move {
        let replaced = swapped.await;
        IN_FLIGHT.with_borrow_mut(|keys| keys.iter().position(|key| *key == key_again).map(|at| keys.swap_remove(at)));
        note_outcome(&key_again, &ours, replaced.is_ok());
        if let Ok(Some(replaced)) = replaced {
            keep_if_later(&ours, replaced);
        }
        if !is_local {
            room::make().await;
        }
    });
    storage::announce(Some(key), true);
}

fn note_outcome(key: &str, ours: &Ours<Text>, is_mirrored: bool) {
    // Otherwise localStorage has it, or a later write has followed.
    if storage::recall(key).as_ref() != Some(&ours.text) {
        return;
    }
    UNSAVED.with_borrow_mut(|unsaved| match is_mirrored {
        true => unsaved.remove(key),
        false => unsaved.insert(key.into(), Ours { is_stored: false, ..ours.clone() }),
    });
    storage::announce(Some(key), true);
}

/// The mirror can have been ahead of this tab, if it answered late or localStorage was full.
fn keep_if_later(ours: &Ours<Text>, replaced: Text) {
    let local = Found::Game(ours.stamp, ours.text.clone());
    let ours = Ours { will_move: true, ..ours.clone() };
    let choice = choose(Some(&ours), &local, &found(Some(replaced.clone())), Lock::Held);
    if choice.survivor != Some(Place::Ours) || !choice.set_aside.is_empty() || choice.then == Then::WriteElsewhere {
        set_aside(&replaced);
        tell_of(Rescue::SetAside);
    }
}

/// Keeps a copy that has lost to another, as a game of its own.
pub fn set_aside(text: &Text) {
    let original = String::from(text);
    let (kind, text, stamp) = match open(text) {
        Ok((label, play)) => (
            label.kind,
            play.write(&Label { name: t!("default-name-copy").into(), ..label }).into(),
            Stamp::from(&label),
        ),
        Err(_) => (Kind::Hall, text.clone(), Stamp::default()),
    };
    store_once(&key_for_copy(kind, &original), &Ours::read(text, stamp));
}

/// A copy may have been saved before, and played since.
fn store_once(key: &str, ours: &Ours<Text>) {
    if read(key).is_none() {
        store(key, ours);
    }
}

pub fn is_unsaved(key: &str) -> bool {
    UNSAVED.with_borrow(|unsaved| unsaved.contains_key(key))
}

/// Whether this tab's memory may be the only place that has the game's latest moves.
fn is_unconfirmed(key: &str) -> bool {
    is_unsaved(key) || IN_FLIGHT.with_borrow(|keys| keys.iter().any(|other| other == key))
}

pub fn unsaved_keys() -> Vec<String> {
    UNSAVED.with_borrow(|unsaved| unsaved.keys().cloned().collect())
}

/// Tries again with the games that both stores have refused, now that there may be room.
pub fn retry_unsaved() {
    for (key, ours) in UNSAVED.with_borrow(Clone::clone) {
        let choice = choose(Some(&ours), &found(storage::read_local(&key)), &Found::Nothing, Lock::Held);
        if choice.survivor == Some(Place::Ours) && choice.set_aside.is_empty() && choice.then == Then::Write {
            store(&key, &ours);
        } else {
            give_up(&key);
            set_aside(&ours.text);
        }
    }
}

/// Forgets this tab's unsaved copy of the game.
pub fn give_up(key: &str) {
    UNSAVED.with_borrow_mut(|unsaved| unsaved.remove(key));
    storage::remember(key, None);
}

pub fn tell_of(rescue: Rescue) {
    RESCUE.set(Some(rescue));
    storage::announce(None, true);
}

pub fn take_rescue() -> Option<Rescue> {
    RESCUE.take()
}

pub fn export(key: &str, text: &Text) {
    files::download(&format!("bingo-hall-{}.json", id_of(key)), vec![text.clone()], "application/json");
}
