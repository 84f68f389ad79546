//! What the shared components know of a room, whichever game it is for.

use super::Status;
use crate::games::PhoneId;
use crate::links::invitation::{LiveInvitation, Server};
use crate::live::{
    host::Knock,
    message::Denial,
    room::{DoorPolicy, Room},
};
use yew::Callback;

#[derive(Clone, PartialEq)]
pub struct RoomControls {
    pub room: Room,
    pub status: Status,
    pub invitation: Option<LiveInvitation>,
    pub guests: Vec<Attendee>,
    /// The guests, without a host who plays too.
    pub phone_count: usize,
    pub door: DoorControls,
    pub is_watching: bool,
    /// Both stores have refused the room's keys.
    pub is_unsaved: bool,
    pub set_most_guests: Callback<u16>,
    pub go_live: Callback<Server>,
    pub stop: Callback<()>,
    pub set_door: Callback<DoorPolicy>,
    pub replace_invitation: Callback<()>,
    pub remove: Callback<PhoneId>,
    pub undo: Callback<()>,
    /// Who is there changes without a move.
    pub refresh: Callback<()>,
}

/// Those who wait for the host's say.
#[derive(Clone, PartialEq)]
pub struct DoorControls {
    pub knocks: Vec<Knock>,
    /// Takes whether to let them in, and gives why that could not be done.
    pub answer: Callback<(PhoneId, bool), Option<Denial>>,
}

#[derive(Clone, PartialEq)]
pub struct Attendee {
    pub name: String,
    pub phone: PhoneId,
    pub is_here: bool,
    /// How many false claims the present game has had.
    pub false_claims: usize,
}
