//! All the saved games at once, for My games: listing, renaming, deleting, exporting and importing them.

use super::{
    backup::{self, Entry, Restore},
    copies::{Ours, WriteId},
    games::{PREFIX, Saves, id_of, key_for_copy, key_of, label, open},
    rooms::room_key,
    save_file::{BadSave, Label},
    storage::{Area, Database, SaveText},
    values::Values,
};
use crate::games::Kind;
use crate::json::Reader;
use crate::rules::PictureId;
use futures::{Stream, StreamExt, stream};
use std::{
    cmp::Reverse,
    collections::{BTreeMap, BTreeSet, HashMap, HashSet},
    pin::pin,
    rc::Rc,
};

/// The field of an export that holds its pictures.
const PICTURES: &str = "pictures";

#[derive(Clone, PartialEq)]
pub struct Listed<Text> {
    pub key: String,
    pub text: Text,
    pub label: Result<Label, BadSave>,
}

#[derive(PartialEq)]
pub struct Library<Text> {
    /// The latest first, and those that cannot be read last.
    pub games: Vec<Listed<Text>>,
    /// The database has not answered, and may have games that localStorage lacks.
    pub is_partial: bool,
    /// How many deletions had ended when it was read.
    deletions: usize,
}

/// The games that were to be deleted.
pub struct Deletion {
    keys: HashSet<String>,
    count: usize,
    /// The database has refused, so they may still be there.
    pub has_failed: bool,
}

#[derive(Default)]
pub struct Restored {
    pub added: usize,
    pub already_here: usize,
    /// How many word lists were added, or `None` if they could not be stored.
    pub lists: Option<usize>,
    /// How many days were added to the diary of Today's race.
    pub days: usize,
    /// Lines of the file that hold no game, list or day.
    pub damaged: usize,
    /// Pictures that were missing or damaged, or that the database has refused.
    pub lost_pictures: usize,
    pub is_cut_off: bool,
}

impl<Text: SaveText> Listed<Text> {
    pub(super) fn new(text: Text, key: String) -> Self {
        Self { label: label(&text), key, text }
    }
}

impl Deletion {
    pub fn len(&self) -> usize {
        self.keys.len()
    }

    /// How many of them are still there. A list that was read before the deletion cannot tell.
    pub fn survivors<Text>(&self, library: &Library<Text>) -> usize {
        library.games.iter().filter(|game| library.deletions >= self.count && self.keys.contains(&game.key)).count()
    }
}

impl<S: Database> Saves<S> {
    pub async fn list(self: &Rc<Self>) -> Library<S::Text> {
        self.list_under(PREFIX).await
    }

    pub(super) async fn list_under(self: &Rc<Self>, prefix: &str) -> Library<S::Text> {
        let deletions = self.deletions.get();
        let fetched = self.storage.fetch_all(prefix).await;
        let has_database = fetched.is_ok();
        let mut copies: BTreeMap<String, Option<S::Text>> =
            fetched.unwrap_or_default().into_iter().map(|(key, text)| (key, Some(text))).collect();
        for key in self.storage.keys(Area::Memory, prefix) {
            if !has_database || self.is_unconfirmed(&key) {
                copies.insert(key.clone(), self.remembered(&key));
            } else if !copies.contains_key(&key) {
                // Another tab has deleted it.
                self.remember(&key, None);
            }
        }
        for key in self.storage.keys(Area::Local, prefix) {
            copies.entry(key).or_default();
        }
        let listed = |(key, copy): (String, _)| Some(Listed::new(self.survivor(&key, self.local(&key), copy)?, key));
        let mut games: Vec<_> = copies.into_iter().filter_map(listed).collect();
        games.sort_by_key(|game| Reverse(game.label.as_ref().ok().map(|label| label.saved)));
        self.note_latest_of(&games);
        Library { games, is_partial: !has_database && !self.storage.is_blocked(), deletions }
    }

    pub fn rename(self: &Rc<Self>, game: &Listed<S::Text>, name: String) -> Result<(), BadSave> {
        let (label, play) = open(&game.text)?;
        let mut ours = Ours::read(game.text.clone(), WriteId::from(&label));
        let label = Label { name, revision: label.revision.saturating_add(1), ..label };
        ours.moved_on(play.write(&label).into(), WriteId::from(&label));
        self.store(&game.key, &ours);
        Ok(())
    }

    /// Deletes those that no tab has open.
    pub async fn delete(self: &Rc<Self>, keys: Vec<String>) -> Deletion {
        let locked = self.storage.locked_keys().await;
        let free: Vec<String> = keys.iter().filter(|key| !locked.contains(key)).cloned().collect();
        // The database goes first, since a copy that is left there would bring the game back.
        let with_rooms: Vec<String> = free.iter().flat_map(|key| [key.clone(), room_key(id_of(key))]).collect();
        let has_failed = self.storage.delete_all(&with_rooms).await.is_err() && !self.storage.is_blocked();
        for key in &free {
            self.give_up(key);
            self.storage.remove(Area::Local, key);
            self.forget_room(id_of(key));
        }
        self.storage.retry_refused();
        self.retry_unsaved();
        self.deletions.set(self.deletions.get() + 1);
        self.announce(None);
        self.clear_unused_pictures().await;
        Deletion { keys: keys.into_iter().collect(), count: self.deletions.get(), has_failed }
    }

    /// The file of Export all, in pieces.
    pub async fn backup(&self, library: &Library<S::Text>) -> Vec<S::Text> {
        let mut pieces = vec![backup::FIRST_LINE.to_owned().into()];
        let lists = self.lists_to_back_up().await;
        let mut pictures: BTreeSet<PictureId> = lists.iter().flat_map(|list| PictureId::all_in(&list.text)).collect();
        for (index, game) in library.games.iter().enumerate() {
            let text = game.text.read();
            pictures.extend(PictureId::all_in(&text));
            pieces.push(backup::line(index, id_of(&game.key), &text).into());
            self.storage.yield_now().await;
        }
        let sections = [
            (backup::LISTS_LINE, lists),
            (backup::DAILY_LINE, self.diary_to_back_up()),
            (backup::PICTURES_LINE, self.picture_entries(pictures).await),
        ];
        for (heading, entries) in sections.into_iter().filter(|(_, entries)| !entries.is_empty()) {
            pieces.push(heading.to_owned().into());
            pieces.extend(
                entries.iter().enumerate().map(|(index, entry)| backup::line(index, &entry.id, &entry.text).into()),
            );
        }
        pieces.push(backup::LAST_LINE.to_owned().into());
        pieces
    }

    /// The file of one game: its save, with its pictures as one more field.
    pub async fn export(&self, text: &str) -> String {
        let pictures = self.picture_entries(PictureId::all_in(text).collect()).await;
        let lines: String =
            pictures.iter().enumerate().map(|(index, entry)| backup::line(index, &entry.id, &entry.text)).collect();
        match text.strip_suffix('}').filter(|_| !pictures.is_empty()) {
            Some(save) => format!("{save},\"{PICTURES}\":[{lines}]}}"),
            None => text.into(),
        }
    }

    /// Adds one exported game, which keeps its date. Tells how many of its pictures are missing, damaged or not stored.
    pub async fn import(self: &Rc<Self>, text: &str) -> Result<usize, BadSave> {
        let mut save = S::Text::from(text.trim_start_matches('\u{feff}').to_owned());
        let (label, play) = open(&save)?;
        let pictures = exported_pictures(text);
        if !pictures.is_empty() {
            save = play.write(&label).into();
        }
        let named = PictureId::all_in(&save.read()).collect();
        self.restore_pictures(pictures).await;
        self.store(&key_of(label.kind, S::entropy()), &Ours::read(save, WriteId::from(&label)));
        Ok(self.count_lost_pictures(named).await)
    }

    /// Adds the games of a backup, from the pieces of its file. No game that is here loses a move.
    pub async fn restore(self: &Rc<Self>, file: impl Stream<Item = Vec<u8>>) -> Restored {
        let Library { games, is_partial, .. } = self.list().await;
        let mut known = KnownGames::of(games);
        let mut lines = backup::Lines::default();
        let mut restored = Restored::default();
        let mut is_full = false;
        let mut named = BTreeSet::new();
        let mut pieces = pin!(file.chain(stream::iter([Vec::new()])));
        while let Some(piece) = pieces.next().await {
            let entries = lines.feed(&piece);
            named.extend(entries.iter().flat_map(|entry| PictureId::all_in(&entry.text)));
            self.restore_pictures(std::mem::take(&mut lines.pictures)).await;
            let count = entries.len();
            let new: Vec<(String, S::Text)> = entries.into_iter().filter_map(|entry| known.add(entry)).collect();
            restored.added += new.len();
            restored.already_here += count - new.len();
            // Without the whole list, a game may seem new that is not. `store` keeps what it would replace.
            if is_partial || self.storage.put_all(&new).await.is_err() {
                new.iter().for_each(|(key, text)| self.store(key, &Ours::read(text.clone(), write_id_of(text))));
            } else {
                is_full |= !new.iter().all(|(key, text)| self.storage.set(Area::Local, key, text));
            }
        }
        if is_full {
            self.evict().await;
        }
        named.extend(lines.lists.iter().flat_map(|entry| PictureId::all_in(&entry.text)));
        let lists = self.restore_lists(lines.lists).await;
        let days = self.restore_diary(lines.days);
        let lost_pictures = self.count_lost_pictures(named).await;
        self.announce(None);
        Restored { lost_pictures, lists, days, damaged: lines.bad_lines, is_cut_off: !lines.is_whole, ..restored }
    }
}

fn exported_pictures(file: &str) -> Vec<Entry> {
    let mut pictures = Vec::new();
    Reader::new(file).members(&mut |name, reader| match name {
        PICTURES => reader.items(&mut |reader| reader.raw().map(|raw| pictures.extend(backup::entry(raw)))),
        _ => reader.raw().map(drop),
    });
    pictures
}

fn write_id_of(text: &impl SaveText) -> WriteId {
    label(text).map(|label| WriteId::from(&label)).unwrap_or_default()
}

/// The games that are here, as a backup is read.
struct KnownGames<Text> {
    by_key: HashMap<String, Text>,
    /// A game that was once imported by itself has another key.
    by_write_id: HashMap<WriteId, Vec<Text>>,
}

impl<Text: SaveText> KnownGames<Text> {
    fn of(games: Vec<Listed<Text>>) -> Self {
        let mut known = Self { by_key: HashMap::new(), by_write_id: HashMap::new() };
        for Listed { key, text, label } in games {
            let write_id = label.map(|label| WriteId::from(&label)).unwrap_or_default();
            known.by_write_id.entry(write_id).or_default().push(text.clone());
            known.by_key.insert(key, text);
        }
        known
    }

    /// The key to store the game under, or `None` if it is here already.
    fn add(&mut self, Entry { id, text }: Entry) -> Option<(String, Text)> {
        let mut key = format!("{PREFIX}{id}");
        let stored = Text::from(text.clone());
        if self.by_write_id.get(&write_id_of(&stored)).is_some_and(|texts| texts.contains(&stored)) {
            return None;
        }
        match self.by_key.get(&key).map(|here| backup::restore(&here.read(), &text)) {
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
