//! What a guest's device keeps of invitations and live rooms.

use super::storage;
use crate::links::invitation::{OpenInvitation, Pass};
use crate::live::{guest::Marks, room};
use crate::rules::CardNumber;
use crate::saves::Values;

/// By the room's host, so that a phone is the same guest under a new invitation.
fn guest_key(pass: Pass, end: &str) -> String {
    format!("bingo-hall:guest:{}{end}", room::host_of(pass))
}

/// Format 2 stored it by the room's id.
fn guest_value(pass: Pass, end: &str) -> String {
    let of_format_2 = || storage::values().value(&format!("bingo-hall:guest:{}{end}", room::id_of(pass)));
    storage::values().value(&guest_key(pass, end)).or_else(of_format_2).unwrap_or_default()
}

fn card_key(invitation: &OpenInvitation) -> String {
    format!("bingo-hall:invited:{}", invitation.night)
}

pub fn as_guest(pass: Pass) -> String {
    guest_value(pass, "")
}

pub fn keep_as_guest(pass: Pass, remembered: &str) {
    storage::values().set_value(&guest_key(pass, ""), remembered);
}

/// Stored apart and read anew each time, since a second tab keeps storing what it hears.
pub fn marks(pass: Pass) -> Marks {
    Marks::read(&guest_value(pass, ":marks"))
}

pub fn keep_marks(pass: Pass, marks: &Marks) {
    storage::values().set_value(&guest_key(pass, ":marks"), &marks.write());
}

pub fn toggle_mark(pass: Pass, round: &str, card: CardNumber, slot: usize) {
    keep_marks(pass, &marks(pass).toggled(round, card, slot));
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
