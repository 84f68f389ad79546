//! The live rooms of this tab, whichever page it is on and whichever games they are for.

use super::farewell;
use crate::browser::{clock, saves::saves};
use crate::live::room::Room;
use crate::saves::{Database, id_of, library::Deletion};
use crate::ui::listeners::{Listeners, use_changes};
use std::{
    any::Any,
    cell::{Cell, RefCell},
    rc::{Rc, Weak},
};
use yew::prelude::*;

/// The browser gives up a lock a moment after it is asked to.
const LOCK_PAUSE_MS: u32 = 50;
const LOCK_TRIES: usize = 40;

/// Through this, the app knows a room without having its code.
pub trait OpenRoom: Any {
    fn game_id(&self) -> String;

    fn is_on_air(&self) -> bool;

    fn stop(&self);

    /// Hangs up, if it has the keys that another game is about to use.
    fn give_way_to(&self, room: &Room);

    /// Nothing while it is not live, or its own page is open.
    fn banner(self: Rc<Self>) -> Html;
}

thread_local! {
    static ROOMS: RefCell<Vec<Weak<dyn OpenRoom>>> = const { RefCell::new(Vec::new()) };
    static LISTENERS: Listeners = Listeners::default();
    static RETURNS: Cell<u64> = const { Cell::new(0) };
}

pub(super) fn add(room: Weak<dyn OpenRoom>) {
    ROOMS.with_borrow_mut(|rooms| {
        rooms.retain(|other| other.strong_count() > 0);
        rooms.push(room);
    });
}

pub(super) fn all() -> Vec<Rc<dyn OpenRoom>> {
    ROOMS.with_borrow(|rooms| rooms.iter().filter_map(Weak::upgrade).collect())
}

pub fn is_on_air(game_id: &str) -> bool {
    all().iter().any(|room| room.is_on_air() && room.game_id() == game_id)
}

/// A room has started or stopped, or its page has come or gone.
pub(super) fn note_change() {
    LISTENERS.with(Listeners::notify);
}

/// Has the page made anew, for a host who goes back to a room from another game at the same address.
pub(super) fn note_return() {
    RETURNS.set(RETURNS.get() + 1);
    note_change();
}

/// The banners of the rooms that are live behind the page, and a key for the page.
#[hook]
pub fn use_open_rooms() -> (Html, u64) {
    use_changes(&LISTENERS.with(Listeners::clone));
    (all().into_iter().map(OpenRoom::banner).collect(), RETURNS.get())
}

/// Deletes games, and ends their live rooms.
pub async fn delete_games(keys: Vec<String>) -> Deletion {
    let ids: Vec<&str> = keys.iter().map(|key| id_of(key)).collect();
    let stopped: Vec<String> = all().into_iter().filter_map(|room| stop_if_among(&*room, &keys)).collect();
    for _ in 0..LOCK_TRIES {
        if !saves().storage.locked_keys().await.iter().any(|key| stopped.contains(key)) {
            break;
        }
        clock::pause(LOCK_PAUSE_MS).await;
    }
    let live = |&id: &&str| Some((id.to_owned(), saves().room(id).filter(|room| room.is_live)?));
    let left_live: Vec<(String, Room)> = ids.iter().filter_map(live).collect();
    let deletion = saves().delete(keys).await;
    // A game that another tab has open was spared, and so was its room.
    for (_, mut room) in left_live.into_iter().filter(|(id, _)| saves().room(id).is_none()) {
        if !saves().rooms().iter().any(|other| other.is_live && other.has_keys_of(&room)) {
            let run = room.begin_run(clock::now());
            farewell::send(room, run);
        }
    }
    deletion
}

/// Gives its game's key, if it was stopped.
fn stop_if_among(room: &dyn OpenRoom, keys: &[String]) -> Option<String> {
    let key = keys.iter().find(|key| id_of(key) == room.game_id())?;
    room.stop();
    Some(key.clone())
}
