//! The host's own pictures. Each is stored once, as a JPEG in base64, for as long as a game or a list names it.

use super::{
    backup::Entry,
    games::Saves,
    lists,
    storage::{Area, Database, SaveText, Unavailable},
};
use crate::rules::PictureId;
use futures::future::join_all;
use std::{
    collections::{BTreeMap, BTreeSet},
    rc::Rc,
};

const PREFIX: &str = "bingo-hall:picture:";
/// Holds the time at which a picture was added, until something uses it. The word maker may still have it open.
const ADDED: &str = "bingo-hall:picture-added:";
/// In memory, for a picture that the database has refused.
const REFUSED: &str = "bingo-hall:picture-refused:";
const MS_KEPT_UNUSED: u64 = 7 * 24 * 3600 * 1000;

fn key(prefix: &str, id: PictureId) -> String {
    format!("{prefix}{id}")
}

/// The picture of an export's or a backup's entry, unless it is damaged.
pub fn checked(entry: &Entry) -> Option<PictureId> {
    PictureId::parse(&entry.id).filter(|&id| id == PictureId::of_content(&entry.text))
}

impl<S: Database> Saves<S> {
    /// If the database refuses it, this tab has it until it is closed: see `is_picture_unsaved`.
    pub async fn add_picture(&self, content: String) -> PictureId {
        let id = PictureId::of_content(&content);
        self.storage.set(Area::Memory, &key(PREFIX, id), &content.into());
        _ = self.store_again([id]).await;
        id
    }

    /// `None` if this browser does not have it.
    pub async fn picture(&self, id: PictureId) -> Option<S::Text> {
        let key = key(PREFIX, id);
        if let Some(known) = self.storage.get(Area::Memory, &key) {
            return Some(known);
        }
        self.storage.fetch(&key).await.ok()?.inspect(|content| _ = self.storage.set(Area::Memory, &key, content))
    }

    pub fn is_picture_unsaved(&self, id: PictureId) -> bool {
        self.storage.get(Area::Memory, &key(REFUSED, id)).is_some()
    }

    /// For pictures that have been taken off a list again. They go at once, unless something else has them.
    pub async fn drop_pictures(self: &Rc<Self>, ids: &[PictureId]) {
        _ = self.storage.delete_all(&Vec::from_iter(ids.iter().map(|&id| key(ADDED, id)))).await;
        self.clear_unused_pictures().await;
    }

    /// Stores those of the pictures that this tab has seen and the database lacks.
    pub async fn store_again(&self, ids: impl IntoIterator<Item = PictureId>) -> Result<(), Unavailable> {
        let seen = |id| Some((id, self.storage.get(Area::Memory, &key(PREFIX, id))?));
        let mut pictures: Vec<(PictureId, S::Text)> = ids.into_iter().filter_map(seen).collect();
        if pictures.is_empty() {
            return Ok(());
        }
        let stored = self.stored_pictures().await.unwrap_or_default();
        pictures.retain(|(id, _)| !stored.contains(id));
        let outcome = self.store_pictures(&pictures).await;
        for (id, _) in pictures {
            match outcome {
                Ok(()) => self.storage.remove(Area::Memory, &key(REFUSED, id)),
                Err(_) => _ = self.storage.set(Area::Memory, &key(REFUSED, id), &String::new().into()),
            }
        }
        outcome
    }

    /// Stores the sound ones among the pictures of an export or a backup, and tells how many were not stored.
    pub(super) async fn restore_pictures(&self, entries: Vec<Entry>) -> usize {
        let count = entries.len();
        let sound: Vec<_> =
            entries.into_iter().filter_map(|entry| Some((checked(&entry)?, entry.text.into()))).collect();
        if sound.is_empty() || self.store_pictures(&sound).await.is_err() { count } else { count - sound.len() }
    }

    /// Those that this browser has.
    pub(super) async fn picture_entries(&self, ids: BTreeSet<PictureId>) -> Vec<Entry> {
        let entry = async |id: PictureId| Some(Entry { id: id.to_string(), text: self.picture(id).await?.read() });
        join_all(ids.into_iter().map(entry)).await.into_iter().flatten().collect()
    }

    /// Deletes the pictures that no game or list names, even in a step that Undo or Redo could bring back.
    pub async fn clear_unused_pictures(self: &Rc<Self>) {
        _ = self.try_clearing_pictures().await;
    }

    /// Any store that does not answer may hold a user, and so stops it.
    async fn try_clearing_pictures(self: &Rc<Self>) -> Result<(), Unavailable> {
        let stored = self.stored_pictures().await?;
        if stored.is_empty() {
            return Ok(());
        }
        let added: BTreeMap<String, S::Text> = self.storage.fetch_all(ADDED).await?.into_iter().collect();
        let lists = self.stored_lists_with(self.storage.fetch_all(lists::PREFIX).await?);
        let mut used: BTreeSet<PictureId> = lists.values().flat_map(|text| PictureId::all_in(text)).collect();
        let library = Some(self.list().await).filter(|library| !library.is_partial).ok_or(Unavailable)?;
        for game in &library.games {
            used.extend(PictureId::all_in(&game.text.read()));
            self.storage.yield_now().await;
        }
        let now = self.storage.now();
        let is_new = |id| {
            let time = added.get(&key(ADDED, id)).and_then(|time| time.read().parse::<u64>().ok());
            time.is_some_and(|time| now.saturating_sub(time) < MS_KEPT_UNUSED)
        };
        let keys_to_delete = |id| match used.contains(&id) {
            true => Vec::from_iter(is_new(id).then(|| key(ADDED, id))),
            false if is_new(id) => Vec::new(),
            false => vec![key(ADDED, id), key(PREFIX, id)],
        };
        self.storage.delete_all(&stored.into_iter().flat_map(keys_to_delete).collect::<Vec<_>>()).await
    }

    async fn stored_pictures(&self) -> Result<BTreeSet<PictureId>, Unavailable> {
        Ok(self
            .storage
            .fetch_keys(PREFIX)
            .await?
            .iter()
            .filter_map(|key| PictureId::parse(&key[PREFIX.len()..]))
            .collect())
    }

    async fn store_pictures(&self, pictures: &[(PictureId, S::Text)]) -> Result<(), Unavailable> {
        let now = S::Text::from(self.storage.now().to_string());
        let entries = |(id, content): &(PictureId, S::Text)| {
            [(key(PREFIX, *id), content.clone()), (key(ADDED, *id), now.clone())]
        };
        self.storage.put_all(&pictures.iter().flat_map(entries).collect::<Vec<_>>()).await
    }
}

#[cfg(test)]
mod tests;
