//! Making room in a full localStorage, by leaving games to IndexedDB alone.

use super::{PREFIX, current, open, survivor};
use crate::browser::{
    clock, lock, mirror,
    storage::{self, Text},
};
use std::cell::Cell;

thread_local! {
    static IS_MAKING: Cell<bool> = const { Cell::new(false) };
}

pub async fn make() {
    if IS_MAKING.replace(true) {
        return;
    }
    let moved = move_out(movable().await).await;
    IS_MAKING.set(false);
    if moved.is_ok_and(|count| count > 0) {
        storage::write_refused();
        storage::announce(None, false);
    }
}

/// Every finished game. If there is none, the older half of those that were left unfinished.
async fn movable() -> Vec<(String, Text)> {
    let mut pace = clock::Pace::new();
    let mut finished = Vec::new();
    let mut unfinished = Vec::new();
    // Reading them all would be in vain.
    if mirror::get(PREFIX).await.is_err() {
        return Vec::new();
    }
    let in_play = [current::keys(), lock::held().await].concat();
    for key in storage::local_game_keys().into_iter().filter(|key| !in_play.contains(key)) {
        let Some(text) = storage::read_local(&key) else { continue };
        match open(&text) {
            Ok((_, play)) if play.is_finished() => finished.push((key, text)),
            Ok((label, _)) => unfinished.push((label.saved, (key, text))),
            Err(_) => {}
        }
        pace.breathe().await;
    }
    if finished.is_empty() {
        unfinished.sort_by_key(|(saved, _)| *saved);
        unfinished.truncate(unfinished.len().div_ceil(2));
        return unfinished.into_iter().map(|(_, game)| game).collect();
    }
    finished
}

/// Nothing leaves localStorage until IndexedDB has committed it, or a later copy of it.
async fn move_out(mut games: Vec<(String, Text)>) -> Result<usize, mirror::Unavailable> {
    if games.is_empty() {
        return Ok(0);
    }
    let copies: Vec<_> = games.iter().map(|(key, _)| mirror::get(key)).collect();
    let mut best = Vec::new();
    for ((key, text), copy) in games.iter().zip(copies) {
        best.extend(survivor(key, Some(text.clone()), copy.await?).map(|text| (key.clone(), text)));
    }
    // One may have been deleted meanwhile, and must not come back.
    best.retain(|(key, _)| storage::read_local(key).is_some());
    mirror::put_all(&best).await?;
    games.retain(|(key, text)| storage::read_local(key).as_ref() == Some(text));
    games.iter().for_each(|(key, _)| storage::remove_local(key));
    Ok(games.len())
}
