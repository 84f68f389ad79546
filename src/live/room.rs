//! What the host's browser keeps of a game's live room. It is stored apart from the save, and so is in no export.

use super::keys::{HostKeys, Key, RoomKeys};
use crate::games::Entropy;
use crate::json::{self, Json, Reader, record};
use crate::links::invitation::{Pass, Server};

#[derive(Clone, Debug, PartialEq)]
pub struct Room {
    pub(super) secret: Key,
    pub server: Server,
    /// The page connects whenever it has the game open.
    pub is_live: bool,
    /// The invitation is on the welcome scene.
    pub is_on_wall: bool,
    pub rules: Rules,
    last_run: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rules {
    pub is_closed: bool,
    /// 0 for as many as the game can take.
    pub most_guests: u16,
    pub cards_each: u8,
    pub marks_itself: bool,
    /// Nobody sits out for false claims.
    pub forgives: bool,
}

record! { Room:
    "secret" secret, "server" server, "rules" rules;
    "is_live" is_live, "is_on_wall" is_on_wall, "last_run" last_run
}
record! { Rules:
    "cards_each" cards_each;
    "is_closed" is_closed, "most_guests" most_guests, "marks_itself" marks_itself, "forgives" forgives
}

impl Rules {
    pub const CARDS_EACH: [u8; 4] = [1, 2, 3, 6];
}

impl Room {
    pub fn new(entropy: Entropy) -> Self {
        let rules = Rules { is_closed: false, most_guests: 0, cards_each: 1, marks_itself: false, forgives: false };
        Self {
            secret: Key(entropy()),
            server: Server::default(),
            is_live: false,
            is_on_wall: false,
            rules,
            last_run: 0,
        }
    }

    pub fn read(text: &str) -> Option<Self> {
        json::from_text(text).filter(|room: &Self| Rules::CARDS_EACH.contains(&room.rules.cards_each))
    }

    pub fn write(&self) -> String {
        json::to_text(self)
    }

    pub fn at_rest(&self) -> Self {
        Self { is_live: false, ..self.clone() }
    }

    pub fn pass(&self) -> Pass {
        HostKeys::new(self.secret).pass()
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
