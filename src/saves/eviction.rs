//! Making space in a full localStorage, by leaving games to the database alone.

use super::{
    games::{PREFIX, Saves},
    storage::{Area, Change, Database, Unavailable},
    values::Values,
};
use crate::games::Kind;
use std::rc::Rc;

impl<S: Database> Saves<S> {
    pub(super) async fn evict(self: &Rc<Self>) {
        if self.is_evicting.replace(true) {
            return;
        }
        let moved = self.move_out(self.movable().await).await;
        self.is_evicting.set(false);
        if moved.is_ok_and(|count| count > 0) {
            self.storage.retry_refused();
            self.storage.announce(Change { key: None, is_own: false });
        }
    }

    /// Every finished game. If there is none, the older half of those that were left unfinished.
    async fn movable(&self) -> Vec<(String, S::Text)> {
        // Without a database, reading them all would be in vain.
        if self.storage.fetch(PREFIX).await.is_err() {
            return Vec::new();
        }
        let mut finished = Vec::new();
        let mut unfinished = Vec::new();
        let in_play = [self.current_keys(&Kind::ALL), self.storage.locked_keys().await].concat();
        for key in self.storage.keys(Area::Local, PREFIX).into_iter().filter(|key| !in_play.contains(key)) {
            let Some(text) = self.local(&key) else { continue };
            match self.replay(&text) {
                Some((_, play)) if play.is_finished() => finished.push((key, text)),
                Some((label, _)) => unfinished.push((label.saved, (key, text))),
                None => {}
            }
            self.storage.yield_now().await;
        }
        if finished.is_empty() {
            unfinished.sort_by_key(|(saved, _)| *saved);
            unfinished.truncate(unfinished.len().div_ceil(2));
            return unfinished.into_iter().map(|(_, game)| game).collect();
        }
        finished
    }

    /// Nothing leaves localStorage until the database has committed it, or a later copy of it.
    async fn move_out(self: &Rc<Self>, mut games: Vec<(String, S::Text)>) -> Result<usize, Unavailable> {
        if games.is_empty() {
            return Ok(0);
        }
        let copies: Vec<_> = games.iter().map(|(key, _)| self.storage.fetch(key)).collect();
        let mut best = Vec::new();
        for ((key, text), copy) in games.iter().zip(copies) {
            best.extend(self.survivor(key, Some(text.clone()), copy.await?).map(|text| (key.clone(), text)));
        }
        // One may have been deleted meanwhile, and must not come back.
        best.retain(|(key, _)| self.local(key).is_some());
        self.storage.put_all(&best).await?;
        games.retain(|(key, text)| self.local(key).as_ref() == Some(text));
        games.iter().for_each(|(key, _)| self.storage.remove(Area::Local, key));
        Ok(games.len())
    }
}
