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
/// Holds the time at which a picture was added, until it is released. The word maker may still have it open.
const ADDED: &str = "bingo-hall:picture-added:";
/// In memory, for a picture that the database has refused.
const REFUSED: &str = "bingo-hall:picture-refused:";
const MS_KEPT_UNUSED: u64 = 7 * 24 * 3600 * 1000;

fn key(prefix: &str, id: PictureId) -> String {
    format!("{prefix}{id}")
}

impl<S: Database> Saves<S> {
    /// If the database refuses it, this tab has it until it is closed: see `is_picture_unsaved`.
    pub async fn add_picture(&self, content: String) -> PictureId {
        let id = PictureId::of_content(&content);
        self.storage.set(Area::Memory, &key(PREFIX, id), &content.into());
        self.hold_pictures([id]).await;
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

    /// Stores those of the pictures that this tab has seen, and keeps them for a week even if nothing uses them.
    pub async fn hold_pictures(&self, ids: impl IntoIterator<Item = PictureId>) {
        let seen = |id| Some((id, self.storage.get(Area::Memory, &key(PREFIX, id))?));
        let pictures: Vec<(PictureId, S::Text)> = ids.into_iter().filter_map(seen).collect();
        let ids = pictures.iter().map(|&(id, _)| id);
        let refused = match self.store_pictures(&pictures).await {
            Ok(()) => BTreeSet::new(),
            Err(_) => self.not_stored(ids.clone()).await,
        };
        for id in ids {
            if refused.contains(&id) {
                self.storage.set(Area::Memory, &key(REFUSED, id), &String::new().into());
            } else {
                self.storage.remove(Area::Memory, &key(REFUSED, id));
            }
        }
    }

    /// For pictures that are now in a saved game or list, or have been taken off a draft. Any that nothing has go at once.
    pub async fn release_pictures(self: &Rc<Self>, ids: impl IntoIterator<Item = PictureId>) {
        _ = self.storage.delete_all(&Vec::from_iter(ids.into_iter().map(|id| key(ADDED, id)))).await;
        self.clear_unused_pictures().await;
    }

    /// Stores the pictures of an export or a backup, except for any that is damaged.
    pub(super) async fn restore_pictures(&self, entries: Vec<Entry>) {
        let sound = |Entry { id, text }| {
            PictureId::parse(&id).filter(|&id| id == PictureId::of_content(&text)).map(|id| (id, text.into()))
        };
        _ = self.store_pictures(&Vec::from_iter(entries.into_iter().filter_map(sound))).await;
    }

    /// Ends the import of what names these pictures, and tells how many of them this browser still lacks.
    pub(super) async fn count_lost_pictures(self: &Rc<Self>, named: BTreeSet<PictureId>) -> usize {
        if named.is_empty() {
            return 0;
        }
        self.release_pictures(named.iter().copied()).await;
        self.not_stored(named).await.len()
    }

    async fn not_stored(&self, ids: impl IntoIterator<Item = PictureId>) -> BTreeSet<PictureId> {
        let stored = self.stored_pictures().await.unwrap_or_default();
        ids.into_iter().filter(|id| !stored.contains(id)).collect()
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

        let held_before = self.storage.fetch_all(ADDED).await?;
        let lists = self.stored_lists_with(self.storage.fetch_all(lists::PREFIX).await?);
        let mut used: BTreeSet<PictureId> = lists.values().flat_map(|text| PictureId::all_in(text)).collect();
        let library = Some(self.list().await).filter(|library| !library.is_partial).ok_or(Unavailable)?;
        for game in &library.games {
            used.extend(PictureId::all_in(&game.text.read()));
            self.storage.yield_now().await;
        }
        // A picture may have been held or released while the games were read.
        let added: BTreeMap<String, S::Text> =
            held_before.into_iter().chain(self.storage.fetch_all(ADDED).await?).collect();
        let now = self.storage.now();
        let is_new = |id| {
            let time = added.get(&key(ADDED, id)).and_then(|time| time.read().parse::<u64>().ok());
            time.is_some_and(|time| now.saturating_sub(time) < MS_KEPT_UNUSED)
        };
        let unused = stored.into_iter().filter(|id| !used.contains(id) && !is_new(*id));
        self.storage.delete_all(&Vec::from_iter(unused.flat_map(|id| [key(ADDED, id), key(PREFIX, id)]))).await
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
        if pictures.is_empty() {
            return Ok(());
        }
        let now = S::Text::from(self.storage.now().to_string());
        let entries = |(id, content): &(PictureId, S::Text)| {
            [(key(PREFIX, *id), content.clone()), (key(ADDED, *id), now.clone())]
        };
        self.storage.put_all(&pictures.iter().flat_map(entries).collect::<Vec<_>>()).await
    }
}

#[cfg(test)]
mod tests;
