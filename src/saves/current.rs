//! Which game each page opens. Start-up finds it by a few notes, and so reads none of the others.

use super::{
    games::{PREFIX, Saves, key_of, label},
    library::Listed,
    reader::GameReader,
    save_file::{self, Label, Storable},
    storage::{Area, Database, SaveText},
    values::Values,
};
use crate::games::{Kind, Play};
use std::rc::Rc;

pub struct Current<Text> {
    pub key: String,
    pub text: Text,
    /// It was opened and never played, so only this tab has it.
    pub is_draft: bool,
}

fn note_key(note: &str, kind: Kind) -> String {
    format!("bingo-hall:{note}:{}", kind.slug())
}

fn saved_at(text: &impl SaveText) -> Option<u64> {
    label(text).ok().map(|label| label.saved)
}

impl<S: Database> Saves<S> {
    /// The game of that kind which this tab last had open, or else the latest.
    pub fn current(self: &Rc<Self>, kind: Kind) -> Option<Current<S::Text>> {
        let stored = |key: String| Some(Current { text: self.read(&key)?, key, is_draft: false });
        if let Some(own) = self.own_key(kind).and_then(stored) {
            return Some(own);
        }
        let latest = self.latest_key(kind).and_then(stored).filter(|latest| saved_at(&latest.text).is_some());
        let draft = self.storage.tab_value(&note_key("draft", kind)).filter(|text| !text.is_empty());
        let draft = self.own_key(kind).zip(draft).map(|(key, text)| Current { key, text: text.into(), is_draft: true });
        [latest, draft].into_iter().flatten().max_by_key(|game| saved_at(&game.text))
    }

    /// The current game of its kind, only to look at.
    pub fn peek<G: Storable>(self: &Rc<Self>) -> Option<Play<G>> {
        Some(save_file::read(&self.current(G::KIND)?.text.read(), S::entropy).ok()?.1)
    }

    /// Makes it the game that its page opens in this tab.
    pub fn resume(self: &Rc<Self>, game: &Listed<S::Text>, kind: Kind) {
        self.learn(&game.key, Some(game.text.clone()));
        self.make_current(kind, &game.key);
    }

    /// Has its page open this new game, which is saved at its first move. The one that was current is not touched.
    pub fn open_draft<G: Storable>(self: &Rc<Self>, game: G) {
        self.open_draft_at(&key_of(G::KIND, S::entropy()), game);
    }

    pub(super) fn open_draft_at<G: Storable>(self: &Rc<Self>, key: &str, game: G) {
        // A draft gives way to a later game, and a clock can be put back.
        let saved = self.storage.now().max(self.latest_saved_at(G::KIND).unwrap_or(0));
        let label = Label { kind: G::KIND, name: String::new(), saved, revision: 1 };
        self.make_current(G::KIND, key);
        self.keep_draft(G::KIND, &save_file::write(&label, &Play::new(game, S::entropy)));
    }

    /// Takes on these kinds of game, and fetches the database's copy of each that a page may open, since a killed
    /// browser loses localStorage's last writes.
    pub async fn start_up(self: Rc<Self>, readers: &[GameReader]) {
        readers.iter().for_each(|&reader| self.add_reader(reader));
        // Each kind only once: after that a game of it may be open, which looks after its own copies.
        let is_new = |kind: &Kind| !self.started.borrow().contains(kind);
        let kinds: Vec<Kind> = readers.iter().map(|reader| reader.kind).filter(is_new).collect();
        let notes: Vec<_> = kinds.iter().map(|&kind| self.storage.fetch(&note_key("latest", kind))).collect();
        let mut wanted = self.current_keys(&kinds);
        let mut copies: Vec<_> = wanted.iter().map(|key| self.storage.fetch(key)).collect();
        let mut without_note = Vec::new();
        for (kind, note) in kinds.iter().copied().zip(notes) {
            match note.await.map(|note| note.map(|key| key.read())) {
                Ok(Some(key)) if !wanted.contains(&key) => {
                    copies.push(self.storage.fetch(&key));
                    wanted.push(key);
                }
                Ok(None) => without_note.push(kind),
                _ => {}
            }
        }
        for (key, copy) in wanted.iter().zip(copies) {
            self.learn(key, copy.await.ok().flatten());
        }
        self.started.borrow_mut().extend(&kinds);
        let listed = |key: String| Some(Listed::new(self.read(&key)?, key));
        self.note_latest_of(&wanted.into_iter().filter_map(listed).collect::<Vec<_>>());
        if kinds.contains(&Kind::Race) {
            self.start_up_diary().await;
        }
        // Where a note is missing or leads nowhere, the games of that kind are searched for the latest.
        for kind in kinds {
            if without_note.contains(&kind) || self.latest_saved_at(kind).is_none() {
                self.list_under(&format!("{PREFIX}{}-", kind.slug())).await;
                self.latest_key(kind).inspect(|key| self.write_latest(kind, key));
            }
        }
    }

    /// Goes through localStorage a slice at a time, and counts the saves that cannot be read.
    pub async fn count_unreadable(self: Rc<Self>) -> usize {
        let mut games = Vec::new();
        for key in self.storage.keys(Area::Local, PREFIX) {
            games.extend(self.read(&key).map(|text| Listed::new(text, key)));
            self.storage.yield_now().await;
        }
        self.note_latest_of(&games);
        games.iter().filter(|game| game.label.is_err()).count()
    }

    /// The keys that a page may open without waiting for the database.
    pub(super) fn current_keys(&self, kinds: &[Kind]) -> Vec<String> {
        kinds.iter().flat_map(|&kind| [self.own_key(kind), self.latest_key(kind)]).flatten().collect()
    }

    pub(super) fn make_current(&self, kind: Kind, key: &str) {
        if self.own_key(kind).as_deref() != Some(key) {
            self.storage.set_tab_value(&note_key("current", kind), key);
            self.keep_draft(kind, "");
        }
    }

    /// Keeps this tab's unplayed game across a reload, without listing it. An empty text drops it.
    pub(super) fn keep_draft(&self, kind: Kind, text: &str) {
        self.storage.set_tab_value(&note_key("draft", kind), text);
    }

    pub(super) fn note_played(&self, kind: Kind, key: &str) {
        if self.latest_key(kind).as_deref() != Some(key) {
            self.write_latest(kind, key);
        }
    }

    pub(super) fn note_moved(&self, kind: Kind, from: &str, to: &str) {
        if self.own_key(kind).as_deref() == Some(from) {
            self.make_current(kind, to);
        }
        if self.latest_key(kind).as_deref() == Some(from) {
            self.note_played(kind, to);
        }
    }

    /// Makes one of these the latest of its kind, if it is later than the one that was noted or that one is gone.
    pub(super) fn note_latest_of(self: &Rc<Self>, games: &[Listed<S::Text>]) {
        // Before its start-up, a kind's noted game would seem gone if only the database has it.
        let started = self.started.borrow().clone();
        for kind in Kind::ALL.into_iter().filter(|kind| started.contains(kind)) {
            let labelled = games.iter().filter_map(|game| Some((game.label.as_ref().ok()?, game)));
            let latest = labelled.filter(|(label, _)| label.kind == kind).max_by_key(|(label, _)| label.saved);
            let noted = self.latest_saved_at(kind);
            if let Some((_, game)) = latest.filter(|(label, _)| Some(label.saved) > noted) {
                self.learn(&game.key, Some(game.text.clone()));
                self.note_played(kind, &game.key);
            }
        }
    }

    /// The key of the game that this tab last had open.
    fn own_key(&self, kind: Kind) -> Option<String> {
        self.storage.tab_value(&note_key("current", kind))
    }

    /// The key of the game that was last played in any tab.
    fn latest_key(&self, kind: Kind) -> Option<String> {
        self.storage.value(&note_key("latest", kind))
    }

    fn latest_saved_at(self: &Rc<Self>, kind: Kind) -> Option<u64> {
        saved_at(&self.read(&self.latest_key(kind)?)?)
    }

    /// The note only saves a search, so nobody waits for the database's answer.
    fn write_latest(&self, kind: Kind, key: &str) {
        self.storage.set_value(&note_key("latest", kind), key);
        drop(self.storage.swap(&note_key("latest", kind), &key.to_owned().into()));
    }
}
