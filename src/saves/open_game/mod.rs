//! A game that is open in this tab: saved after every move, and kept in step with its stored copies and other tabs.

mod save_slot;
mod sync;

pub use save_slot::Signal;

use super::{
    GameReader,
    copies::{Ours, WriteId},
    current::Current,
    games::{PREFIX, Saves, id_of},
    save_file::{self, BadSave, Storable, Writer},
    storage::{Database, SaveText},
};
use crate::games::{History, Play};
use save_slot::{SaveSlot, Signals};
use std::rc::Rc;

pub struct OpenGame<G: Storable, S: Database> {
    saves: Rc<Saves<S>>,
    play: Play<G>,
    slot: SaveSlot<S>,
    /// The play's count of changes when it was last written.
    saved_changes: u64,
    writer: Writer<S::Text>,
    /// Another tab had played on at the same time, and one of the two games has been set aside.
    has_clashed: bool,
    /// How many times the play has been replaced by another.
    replacements: u64,
}

impl<G: Storable, S: Database> OpenGame<G, S> {
    /// Resumes the current game of its kind, unless a new one `is_wanted` or there is none. The `fresh` game may take
    /// after the last. Each signal must be passed to `hear`, but not from within `signals`.
    pub fn open(
        saves: Rc<Saves<S>>,
        signals: Signals<S::Text>,
        is_wanted: bool,
        fresh: impl FnOnce(Option<&G>) -> G,
    ) -> (Self, Option<BadSave>) {
        saves.add_reader(GameReader::of::<G>());
        let (mut last, mut fault) = (None, None);
        if let Some(Current { key, text, is_draft }) = saves.current(G::KIND) {
            match save_file::read::<G>(&text.read(), S::entropy) {
                Ok((_, play)) if is_wanted => last = Some(play),
                Ok((label, play)) => {
                    let ours = (!is_draft).then(|| Ours::read(text, WriteId::from(&label)));
                    saves.make_current(G::KIND, &key);
                    let slot = SaveSlot::open(&saves, key, label, ours, signals);
                    return (Self::new(saves, play, slot), None);
                }
                Err(bad) => fault = Some(bad),
            }
        }
        let play = Play::new(fresh(last.as_ref().map(Play::game)), S::entropy);
        let slot = SaveSlot::fresh(&saves, G::KIND, signals);
        let mut game = Self::new(saves, play, slot);
        game.keep();
        (game, fault)
    }

    /// A saved game, without making it the current one.
    pub fn open_by_id(saves: Rc<Saves<S>>, signals: Signals<S::Text>, id: &str) -> Option<Self> {
        let text = saves.read_id(id)?;
        let (label, play) = save_file::read::<G>(&text.read(), S::entropy).ok()?;
        let ours = Ours::read(text, WriteId::from(&label));
        let slot = SaveSlot::open(&saves, format!("{PREFIX}{id}"), label, Some(ours), signals);
        Some(Self::new(saves, play, slot))
    }

    fn new(saves: Rc<Saves<S>>, play: Play<G>, slot: SaveSlot<S>) -> Self {
        let mut writer = Writer::default();
        // Now, so that the first move is as quick as the others.
        writer.pieces(&slot.label, &play);
        Self { saves, play, slot, saved_changes: 0, writer, has_clashed: false, replacements: 0 }
    }

    /// Tells this game from the others of this browser.
    pub fn id(&self) -> &str {
        id_of(&self.slot.key)
    }

    /// When the last move was made, in milliseconds since 1970.
    pub fn last_played(&self) -> u64 {
        self.slot.label.saved
    }

    pub fn play(&self) -> &Play<G> {
        &self.play
    }

    pub fn game(&self) -> &G {
        self.play.game()
    }

    /// Differs after every move, and whenever another game or another tab's copy takes this one's place.
    pub fn state_id(&self) -> (u64, u64) {
        (self.replacements, self.play.changes())
    }

    /// Whether another tab plays it.
    pub fn is_watching(&self) -> bool {
        self.slot.is_watching
    }

    pub fn is_untouched(&self) -> bool {
        self.play.history().steps().is_empty() && self.game().calls().is_empty() && self.slot.label.name.is_empty()
    }

    /// Takes in what other tabs have written, so that the next move goes on from there.
    pub fn prepare_move(&mut self) {
        self.reconcile(None, true);
    }

    /// The game, to change after `prepare_move` and then `save`; or `None` while another tab plays it.
    pub fn playable(&mut self) -> Option<&mut Play<G>> {
        (!self.slot.is_watching).then_some(&mut self.play)
    }

    /// Tells whether there was a move to save.
    pub fn save(&mut self) -> bool {
        let has_moved = self.play.changes() != self.saved_changes;
        if has_moved {
            self.write();
        }
        has_moved
    }

    /// Saves a game in which nothing has happened yet, for something that must find it again in another tab.
    pub fn save_even_untouched(&mut self) {
        if self.slot.ours.is_none() && !self.slot.is_watching {
            self.write();
        }
    }

    /// Makes it the game that its page opens in this tab.
    pub fn make_current(&self) {
        self.saves.make_current(G::KIND, &self.slot.key);
    }

    pub fn set_auto_call(&mut self, on: bool) {
        self.play.set_auto_call(on && !self.slot.is_watching);
    }

    /// Whether two tabs have clashed since this was last asked.
    pub fn take_clash(&mut self) -> bool {
        std::mem::take(&mut self.has_clashed)
    }

    /// Starts another game. This one stays under My games.
    pub fn start(&mut self, game: G) {
        self.leave_slot();
        self.replace_play(Play::new(game, S::entropy));
        self.write();
    }

    /// Like `start`, but a game in which nothing has happened is not worth keeping.
    pub fn start_over(&mut self, game: G) {
        if self.is_replaceable() { self.show_instead(game) } else { self.start(game) }
    }

    /// Like `start_over`, for the same game with other options. A seal that has been shown, and not used, stays.
    pub fn set_up_again(&mut self, game: G) {
        let secrets = self.is_untouched().then(|| self.play.secrets().clone());
        self.start_over(game.clone());
        if let Some(secrets) = secrets {
            self.replace_play(Play::resume(History::new(game), secrets, S::entropy));
            self.keep();
        }
    }

    /// Like `start_over`, for a game that the user may only want to look at.
    pub fn show_instead(&mut self, game: G) {
        if !self.is_replaceable() {
            self.leave_slot();
        }
        self.replace_play(Play::new(game, S::entropy));
        self.keep();
    }

    /// Gives up the lock, and hears no more.
    pub fn close(&mut self) {
        self.slot.close();
    }

    /// Writes a game that has been played, and keeps any other as this tab's draft.
    fn keep(&mut self) {
        if self.slot.ours.is_some() {
            self.write();
        } else {
            self.saves.keep_draft(G::KIND, &save_file::write(self.slot.next_label(), &self.play));
        }
    }

    fn is_replaceable(&mut self) -> bool {
        self.reconcile(None, true);
        self.is_untouched() && !self.slot.is_watching && (self.slot.is_own || self.slot.ours.is_none())
    }

    fn leave_slot(&mut self) {
        self.catch_up();
        self.slot = SaveSlot::fresh(&self.saves, G::KIND, self.slot.signals.clone());
    }

    fn replace_play(&mut self, play: Play<G>) {
        self.play = play;
        self.saved_changes = 0;
        self.writer = Writer::default();
        self.replacements += 1;
    }

    fn write(&mut self) {
        let pieces = self.writer.pieces(self.slot.next_label(), &self.play);
        self.slot.store(SaveText::join(pieces));
        self.saved_changes = self.play.changes();
    }
}

/// The site's data may have been cleared since the last move.
impl<G: Storable, S: Database> Drop for OpenGame<G, S> {
    fn drop(&mut self) {
        self.catch_up();
    }
}
