//! A game's live room. It is kept as the game is, in both stores, and is deleted with it.

use super::{
    games::Saves,
    storage::{Area, Database, Pending, SaveText},
    values::Values,
};
use crate::live::room::Room;
use futures::FutureExt;

pub(super) fn room_key(game_id: &str) -> String {
    format!("bingo-hall:room:{game_id}")
}

impl<S: Database> Saves<S> {
    /// As far as this tab knows without waiting.
    pub fn room(&self, game_id: &str) -> Option<Room> {
        Room::read(&self.storage.value(&room_key(game_id))?)
    }

    /// Those that localStorage has.
    pub fn rooms(&self) -> Vec<Room> {
        let keys = self.storage.keys(Area::Local, &room_key(""));
        keys.iter().filter_map(|key| Room::read(&self.storage.value(key)?)).collect()
    }

    /// The later of the two copies. A killed browser loses localStorage's last writes.
    pub async fn fetch_room(&self, game_id: &str) -> Option<Room> {
        let fetched = self.storage.fetch(&room_key(game_id)).await.ok().flatten();
        let copies = [fetched.and_then(|text| Room::read(&text.read())), self.room(game_id)];
        copies.into_iter().flatten().max_by_key(|room| room.revision)
    }

    /// Writes at once. It fails only if both stores refuse.
    pub fn keep_room(&self, game_id: &str, room: &mut Room) -> Pending<()> {
        // By the clock, since the room may come from another game, and know nothing of what this one has stored.
        room.revision = self.storage.now().max(room.revision.saturating_add(1));
        let (key, text) = (room_key(game_id), room.write());
        self.storage.set_value(&key, &text);
        let is_local = !self.storage.is_refused(&key);
        let written = self.storage.put_all(&[(key, text.into())]);
        written.map(move |written| if is_local { Ok(()) } else { written }).boxed_local()
    }

    pub(super) fn forget_room(&self, game_id: &str) {
        self.storage.remove(Area::Local, &room_key(game_id));
        self.storage.forget_refused(&room_key(game_id));
    }
}
