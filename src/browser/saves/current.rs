//! Which game each page opens. Start-up finds it by a few notes, and so reads none of the others.

use super::{PREFIX, label, learn, library, read};
use crate::browser::{
    clock,
    entropy::entropy,
    mirror,
    storage::{self, Text},
};
use crate::games::{Kind, Play};
use crate::saves::save_file::{self, Storable};

const SWEEP_DELAY_MS: u32 = 200;

pub struct Current {
    pub key: String,
    pub text: Text,
    /// It was opened and never played, so only this tab has it.
    pub is_draft: bool,
}

fn note_name(note: &str, kind: Kind) -> String {
    format!("bingo-hall:{note}:{}", kind.slug())
}

/// The key of the game that this tab last had open.
fn own_key(kind: Kind) -> Option<String> {
    storage::tab_note(&note_name("current", kind))
}

/// The key of the game that was last played in any tab.
fn latest_key(kind: Kind) -> Option<String> {
    storage::read(&note_name("latest", kind))
}

/// The keys that a page may open without waiting for IndexedDB.
pub(super) fn keys() -> Vec<String> {
    Kind::ALL.into_iter().flat_map(|kind| [own_key(kind), latest_key(kind)]).flatten().collect()
}

fn saved(text: &Text) -> Option<u64> {
    label(text).ok().map(|label| label.saved)
}

/// The game of that kind which this tab last had open, or else the latest.
pub fn current(kind: Kind) -> Option<Current> {
    let stored = |key: String| Some(Current { text: read(&key)?, key, is_draft: false });
    if let Some(own) = own_key(kind).and_then(stored) {
        return Some(own);
    }
    let latest = latest_key(kind).and_then(stored).filter(|latest| saved(&latest.text).is_some());
    let draft = own_key(kind).zip(storage::tab_note(&note_name("draft", kind)).filter(|text| !text.is_empty()));
    let draft = draft.map(|(key, text)| Current { key, text: text.into(), is_draft: true });
    [latest, draft].into_iter().flatten().max_by_key(|game| saved(&game.text))
}

/// The current game of its kind, only to look at.
pub fn peek<G: Storable>() -> Option<Play<G>> {
    Some(save_file::read(&String::from(current(G::KIND)?.text), entropy).ok()?.1)
}

pub fn make_current(kind: Kind, key: &str) {
    if own_key(kind).as_deref() != Some(key) {
        storage::set_tab_note(&note_name("current", kind), key);
        keep_draft(kind, "");
    }
}

/// Keeps this tab's unplayed game across a reload, without listing it. An empty text drops it.
pub fn keep_draft(kind: Kind, text: &str) {
    storage::set_tab_note(&note_name("draft", kind), text);
}

pub fn note_played(kind: Kind, key: &str) {
    if latest_key(kind).as_deref() != Some(key) {
        storage::write(&note_name("latest", kind), key);
        mirror::set_note(&note_name("latest", kind), key);
    }
}

pub(super) fn moved(kind: Kind, from: &str, to: &str) {
    if own_key(kind).as_deref() == Some(from) {
        make_current(kind, to);
    }
    if latest_key(kind).as_deref() == Some(from) {
        note_played(kind, to);
    }
}

/// Makes one of these the latest of its kind, if it is later than the one that was noted or that one is gone.
pub(super) fn note_latest_of(games: &[library::Listed]) {
    for kind in Kind::ALL {
        let of_kind =
            games.iter().filter_map(|game| Some((game.label.as_ref().ok().filter(|label| label.kind == kind)?, game)));
        let noted = latest_key(kind).and_then(|key| saved(&read(&key)?));
        if let Some((_, game)) =
            of_kind.max_by_key(|(label, _)| label.saved).filter(|(label, _)| Some(label.saved) > noted)
        {
            learn(&game.key, Some(game.text.clone()));
            note_played(kind, &game.key);
        }
    }
}

/// Fetches the mirror's copy of each game that a page may open. A killed browser loses localStorage's last writes.
pub async fn start_up() {
    let notes = Kind::ALL.map(|kind| mirror::note(&note_name("latest", kind)));
    let mut wanted = keys();
    let mut copies: Vec<_> = wanted.iter().map(|key| mirror::get(key)).collect();
    for note in notes {
        if let Some(key) = note.await.filter(|key| !wanted.contains(key)) {
            copies.push(mirror::get(&key));
            wanted.push(key);
        }
    }
    for (key, copy) in wanted.iter().zip(copies) {
        learn(key, copy.await.ok().flatten());
    }
    note_latest_of(
        &wanted.into_iter().filter_map(|key| Some(library::Listed::new(read(&key)?, key))).collect::<Vec<_>>(),
    );
    // With no note, as after an earlier release, the games of that kind are searched once.
    for kind in Kind::ALL {
        if latest_key(kind).and_then(|key| saved(&read(&key)?)).is_none() {
            library::list_under(&format!("{PREFIX}{}-", kind.slug())).await;
        }
    }
}

/// Counts the saves in localStorage that cannot be read, a slice at a time.
pub async fn sweep() -> usize {
    // Not before the first screen has been painted.
    clock::pause(SWEEP_DELAY_MS).await;
    let mut pace = clock::Pace::new();
    let mut games = Vec::new();
    for key in storage::local_game_keys() {
        games.extend(read(&key).map(|text| library::Listed::new(text, key)));
        pace.breathe().await;
    }
    note_latest_of(&games);
    games.iter().filter(|game| game.label.is_err()).count()
}
