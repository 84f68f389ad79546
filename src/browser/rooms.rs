//! What is kept of invitations and live rooms, on the host's device and on a guest's.

use super::storage;
use crate::links::invitation::{OpenInvitation, Pass};
use crate::live::{
    guest::Marks,
    room::{self, Room},
};
use crate::rules::CardNumber;
use crate::saves::{Values, room_key};

fn guest_key(pass: Pass) -> String {
    format!("bingo-hall:guest:{}", room::id_of(pass))
}

fn marks_key(pass: Pass) -> String {
    format!("{}:marks", guest_key(pass))
}

fn card_key(invitation: &OpenInvitation) -> String {
    format!("bingo-hall:invited:{}", invitation.night)
}

pub fn of_game(game: &str) -> Option<Room> {
    Room::read(&storage::values().value(&room_key(game))?)
}

pub fn keep(game: &str, room: &Room) {
    storage::values().set_value(&room_key(game), &room.write());
}

pub fn as_guest(pass: Pass) -> String {
    storage::values().value(&guest_key(pass)).unwrap_or_default()
}

pub fn keep_as_guest(pass: Pass, remembered: &str) {
    storage::values().set_value(&guest_key(pass), remembered);
}

/// Stored apart and read anew each time, since a second tab keeps storing what it hears.
pub fn marks(pass: Pass) -> Marks {
    Marks::read(&storage::values().value(&marks_key(pass)).unwrap_or_default())
}

pub fn keep_marks(pass: Pass, marks: &Marks) {
    storage::values().set_value(&marks_key(pass), &marks.write());
}

/// The card that this phone has taken, and the name that its guest gave.
pub fn card_taken(invitation: &OpenInvitation) -> Option<(CardNumber, String)> {
    let stored = storage::values().value(&card_key(invitation))?;
    let (card, name) = stored.split_once(' ')?;
    Some((card.parse().ok()?, name.into()))
}

pub fn keep_card(invitation: &OpenInvitation, card: CardNumber, name: &str) {
    storage::values().set_value(&card_key(invitation), &format!("{card} {name}"));
}
