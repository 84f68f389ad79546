//! All the saved games at once, for My games: listing, renaming, deleting, exporting and importing them.

use super::{
    PREFIX, current, give_up, id_of, is_unconfirmed, key_for_copy, label, learn, new_key, open, retry_unsaved, room,
    store, survivor,
};
use crate::browser::{
    clock,
    entropy::entropy,
    files::{self, File},
    lock, mirror, rooms,
    storage::{self, Text},
};
use crate::games::Kind;
use crate::saves::{
    backup::{self, Entry, Restore},
    copies::{Ours, Stamp},
    save_file::{self, AnyPlay, BadSave, Label},
};
use std::{
    cell::Cell,
    collections::{BTreeMap, HashMap, HashSet},
    rc::Rc,
};

const PIECE_BYTES: usize = 1024 * 1024;

#[derive(Clone, PartialEq)]
pub struct Listed {
    pub key: String,
    pub text: Text,
    pub label: Result<Label, BadSave>,
}

#[derive(Default, PartialEq)]
pub struct Library {
    /// The latest first, and those that cannot be read last.
    pub games: Vec<Listed>,
    /// IndexedDB has not answered, and may have games that localStorage lacks.
    pub is_partial: bool,
    /// How many deletions had ended when it was read.
    deletions: usize,
}

/// The games that were to be deleted.
pub struct Deletion {
    keys: HashSet<String>,
    count: usize,
    /// IndexedDB has refused, so they may still be there.
    pub has_failed: bool,
}

thread_local! {
    static DELETIONS: Cell<usize> = const { Cell::new(0) };
}

impl Deletion {
    pub fn len(&self) -> usize {
        self.keys.len()
    }

    /// How many of them are still there. A list that was read before the deletion cannot tell.
    pub fn survivors(&self, library: &Library) -> usize {
        library.games.iter().filter(|game| library.deletions >= self.count && self.keys.contains(&game.key)).count()
    }
}

#[derive(Default)]
pub struct Restored {
    pub added: usize,
    pub already_here: usize,
    /// Lines of the file that hold no game.
    pub damaged: usize,
    pub is_cut_off: bool,
}

pub enum Imported {
    Game,
    Backup(Restored),
}

impl Listed {
    pub(super) fn new(text: Text, key: String) -> Self {
        Self { label: label(&text), key, text }
    }

    /// Makes it the game that its page opens in this tab.
    pub fn resume(&self, kind: Kind) {
        learn(&self.key, Some(self.text.clone()));
        current::make_current(kind, &self.key);
    }
}

pub async fn list() -> Library {
    list_under(PREFIX).await
}

pub(super) async fn list_under(prefix: &str) -> Library {
    let deletions = DELETIONS.get();
    let mirrored = mirror::entries(prefix).await;
    let has_mirror = mirrored.is_ok();
    let mut copies: BTreeMap<String, Option<Text>> =
        mirrored.unwrap_or_default().into_iter().map(|(key, text)| (key, Some(text))).collect();
    for key in storage::remembered_keys().into_iter().filter(|key| key.starts_with(prefix)) {
        if !has_mirror || is_unconfirmed(&key) {
            copies.insert(key.clone(), storage::recall(&key));
        } else if !copies.contains_key(&key) {
            // Another tab has deleted it.
            storage::remember(&key, None);
        }
    }
    for key in storage::local_game_keys().into_iter().filter(|key| key.starts_with(prefix)) {
        copies.entry(key).or_default();
    }
    let listed = |(key, copy): (String, _)| Some(Listed::new(survivor(&key, storage::read_local(&key), copy)?, key));
    let mut games: Vec<Listed> = copies.into_iter().filter_map(listed).collect();
    games.sort_by_key(|game| std::cmp::Reverse(game.label.as_ref().ok().map(|label| label.saved)));
    current::note_latest_of(&games);
    Library { games, is_partial: !has_mirror && !mirror::is_blocked(), deletions }
}

pub fn rename(game: &Listed, name: String) -> Result<(), BadSave> {
    let (label, play) = open(&game.text)?;
    let mut ours = Ours::read(game.text.clone(), Stamp::from(&label));
    let label = Label { name, revision: label.revision.saturating_add(1), ..label };
    ours.moved_on(play.write(&label).into(), Stamp::from(&label));
    store(&game.key, &ours);
    Ok(())
}

/// Deletes those that no tab has open.
pub async fn delete(keys: Vec<String>) -> Deletion {
    let held = lock::held().await;
    let free: Vec<String> = keys.iter().filter(|key| !held.contains(key)).cloned().collect();
    // The mirror goes first, since a copy that is left there would bring the game back.
    let has_failed = mirror::remove_all(&free).await.is_err() && !mirror::is_blocked();
    for key in &free {
        give_up(key);
        storage::remove_local(key);
        rooms::forget(id_of(key));
    }
    storage::write_refused();
    retry_unsaved();
    DELETIONS.set(DELETIONS.get() + 1);
    storage::announce(None, true);
    Deletion { keys: keys.into_iter().collect(), count: DELETIONS.get(), has_failed }
}

pub async fn export_all(library: Rc<Library>) {
    let mut pace = clock::Pace::new();
    let mut parts = vec![Text::from(backup::FIRST_LINE)];
    for (index, game) in library.games.iter().enumerate() {
        parts.push(backup::line(index, id_of(&game.key), &String::from(&game.text)).into());
        pace.breathe().await;
    }
    parts.push(backup::LAST_LINE.into());
    files::download(backup::FILE_NAME, parts, "application/json");
}

/// Takes one exported game or a whole backup. A game keeps its date, and none that is here loses a move.
pub async fn import(file: &File) -> Result<Imported, BadSave> {
    let head = file.bytes(0..save_file::HEAD_LENGTH).await;
    let head = String::from_utf8_lossy(&head);
    if backup::is_backup(&head) {
        return Ok(Imported::Backup(restore(file).await));
    } else if !save_file::could_start(&head) {
        return Err(BadSave::NotASave);
    } else if file.size() > save_file::MOST_BYTES as f64 {
        return Err(BadSave::TooLarge);
    }
    let bytes = file.bytes(0..save_file::MOST_BYTES).await;
    let text = String::from_utf8_lossy(&bytes);
    let text = text.trim_start_matches('\u{feff}');
    let (label, _) = AnyPlay::read(text, entropy)?;
    store(&new_key(label.kind), &Ours::read(text.into(), Stamp::from(&label)));
    Ok(Imported::Game)
}

async fn restore(file: &File) -> Restored {
    let Library { games, is_partial, .. } = list().await;
    let mut shelf = Shelf::of(games);
    let mut lines = backup::Lines::default();
    let mut restored = Restored::default();
    let mut is_full = false;
    let mut pieces = file.pieces(PIECE_BYTES);
    loop {
        let piece = pieces.next().await;
        let entries = lines.feed(&piece);
        let count = entries.len();
        let new: Vec<(String, Text)> = entries.into_iter().filter_map(|entry| shelf.place(entry)).collect();
        restored.added += new.len();
        restored.already_here += count - new.len();
        // Without the whole list, a game may seem new that is not. `store` keeps what it would replace.
        if is_partial || mirror::put_all(&new).await.is_err() {
            new.iter().for_each(|(key, text)| store(key, &Ours::read(text.clone(), stamp_of(text))));
        } else {
            is_full |= !new.iter().all(|(key, text)| storage::write_local(key, text));
        }
        if piece.is_empty() {
            break;
        }
    }
    if is_full {
        room::make().await;
    }
    storage::announce(None, true);
    Restored { damaged: lines.bad_lines, is_cut_off: !lines.is_whole, ..restored }
}

fn stamp_of(text: &Text) -> Stamp {
    label(text).map(|label| Stamp::from(&label)).unwrap_or_default()
}

/// The games that are here, as a backup is read.
struct Shelf {
    by_key: HashMap<String, Text>,
    /// A game that was once imported by itself has another key.
    by_stamp: HashMap<Stamp, Vec<Text>>,
}

impl Shelf {
    fn of(games: Vec<Listed>) -> Self {
        let mut shelf = Self { by_key: HashMap::new(), by_stamp: HashMap::new() };
        for Listed { key, text, label } in games {
            shelf
                .by_stamp
                .entry(label.map(|label| Stamp::from(&label)).unwrap_or_default())
                .or_default()
                .push(text.clone());
            shelf.by_key.insert(key, text);
        }
        shelf
    }

    /// The key to store the game under, or `None` if it is here already.
    fn place(&mut self, Entry { id, text }: Entry) -> Option<(String, Text)> {
        let mut key = format!("{PREFIX}{id}");
        let stored = Text::from(text.as_str());
        if self.by_stamp.get(&stamp_of(&stored)).is_some_and(|texts| texts.contains(&stored)) {
            return None;
        }
        match self.by_key.get(&key).map(|here| backup::restore(&String::from(here), &text)) {
            Some(Restore::Skip) => return None,
            Some(Restore::KeepBoth) => {
                key = key_for_copy(label(&stored).map_or(Kind::Hall, |label| label.kind), &text);
                if self.by_key.contains_key(&key) {
                    return None;
                }
            }
            Some(Restore::Replace) | None => {}
        }
        self.by_key.insert(key.clone(), stored.clone());
        Some((key, stored))
    }
}
