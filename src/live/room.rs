//! What the host's browser keeps of a game's live room. It is stored apart from the save, and so is in no export.

use super::{
    keys::{self, HostKeys, Key, RoomKeys},
    mqtt::Endpoint,
};
use crate::games::Entropy;
use crate::json::{self, Json, Reader, record};
use crate::links::invitation::{Pass, Server};

#[derive(Clone, Debug, PartialEq)]
pub struct Room {
    pub(super) secret: Key,
    /// How many times the invitation has been replaced.
    invitation: u32,
    pub server: Server,
    /// The page connects whenever it has the game open.
    pub is_live: bool,
    /// The invitation is on the welcome scene.
    pub is_on_wall: bool,
    /// It was opened by Play online: it has a lobby, and the invitation stays on the big screen.
    pub is_online: bool,
    pub rules: Rules,
    last_run: u64,
    /// Grows with each write, and tells the later of two stored copies.
    pub revision: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rules {
    is_closed: bool,
    asks_first: bool,
    /// 0 for as many as the game can take.
    pub most_guests: u16,
    pub cards_each: u8,
    pub marks_itself: bool,
    /// Nobody sits out for false claims.
    pub forgives: bool,
}

/// What a new name meets. A known one always asks the host.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DoorPolicy {
    Open,
    AsksFirst,
    Closed,
}

record! { Room:
    "secret" secret, "server" server, "rules" rules;
    "is_live" is_live, "is_on_wall" is_on_wall, "last_run" last_run, "invitation" invitation,
    "is_online" is_online, "revision" revision
}
record! { Rules:
    "cards_each" cards_each;
    "is_closed" is_closed, "most_guests" most_guests, "marks_itself" marks_itself, "forgives" forgives,
    "asks_first" asks_first
}

impl Rules {
    pub const CARDS_EACH: [u8; 4] = [1, 2, 3, 6];

    pub fn door(self) -> DoorPolicy {
        match (self.is_closed, self.asks_first) {
            (true, _) => DoorPolicy::Closed,
            (false, true) => DoorPolicy::AsksFirst,
            (false, false) => DoorPolicy::Open,
        }
    }

    pub fn set_door(&mut self, door: DoorPolicy) {
        (self.is_closed, self.asks_first) = (door == DoorPolicy::Closed, door == DoorPolicy::AsksFirst);
    }
}

impl Room {
    pub fn new(entropy: Entropy) -> Self {
        let rules = Rules {
            is_closed: false,
            asks_first: false,
            most_guests: 0,
            cards_each: 1,
            marks_itself: false,
            forgives: false,
        };
        Self {
            secret: Key(entropy()),
            invitation: 0,
            server: Server::default(),
            is_live: false,
            is_on_wall: false,
            is_online: false,
            rules,
            last_run: 0,
            revision: 0,
        }
    }

    pub fn read(text: &str) -> Option<Self> {
        json::from_text(text).filter(|room: &Self| Rules::CARDS_EACH.contains(&room.rules.cards_each))
    }

    pub fn write(&self) -> String {
        json::to_text(self)
    }

    /// Whether a link to it may have been sent.
    pub fn has_been_used(&self) -> bool {
        self.last_run > 0
    }

    pub fn at_rest(&self) -> Self {
        Self { is_live: false, ..self.clone() }
    }

    pub fn pass(&self) -> Pass {
        self.keys().room().pass
    }

    /// The host hears all of its room, its own messages too. The broker erases the board if the page goes away.
    pub fn endpoint(&self) -> Endpoint {
        let keys = self.keys();
        Endpoint {
            server: self.server.clone(),
            topics: keys.rooms.iter().map(RoomKeys::every_topic).collect(),
            erased_topic: Some(keys.room().board_topic()),
            was_let_in: self.is_live,
        }
    }

    pub(super) fn keys(&self) -> HostKeys {
        HostKeys::new(self.secret, self.invitation)
    }

    /// Whether the two were once one room, which went along to another game.
    pub fn has_keys_of(&self, other: &Self) -> bool {
        self.secret == other.secret
    }

    /// Gives the room another link. A `Host` that is made from it leads only those who are in from the old to the new.
    pub fn replace_invitation(&mut self) {
        self.invitation = self.invitation.saturating_add(1);
    }

    /// Takes on the latest invitation of a copy with the same keys, so that no replaced link works again.
    pub fn catch_up_with(&mut self, other: &Self) {
        if self.has_keys_of(other) {
            self.invitation = self.invitation.max(other.invitation);
            self.last_run = self.last_run.max(other.last_run);
        }
    }

    /// Higher than every run before it, whatever the clock says. Store the room before using it.
    pub fn begin_run(&mut self, now: u64) -> u64 {
        self.last_run = now.max(self.last_run.saturating_add(1));
        self.last_run
    }
}

/// The public name of the room that a pass opens.
pub fn id_of(pass: Pass) -> String {
    RoomKeys::new(pass).id
}

/// The public name of its host, which is the same under every invitation.
pub fn host_of(pass: Pass) -> String {
    keys::host_id(pass)
}
