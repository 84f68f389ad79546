//! What a phone keeps of a room, so that its cards are there after a reload, with or without a network.

use crate::games::Entropy;
use crate::json::{self, Json, Reader, record};
use crate::live::{
    keys::Key,
    message::{Board, Membership, Request},
};

#[derive(Clone, Debug, PartialEq)]
pub struct Memory {
    pub secret: Key,
    pub board: Option<Board>,
    pub membership: Membership,
    /// The claims, shouts and covers that the host has yet to answer.
    pub unanswered: Vec<Request>,
    /// The name that was last typed.
    pub name: String,
}

record!(Memory: "secret" secret, "place" membership; "board" board, "unanswered" unanswered, "name" name);

impl Memory {
    /// A new phone, if there is nothing to read.
    pub fn read(text: &str, entropy: Entropy) -> Self {
        json::from_text(text).unwrap_or_else(|| Self {
            secret: Key(entropy()),
            board: None,
            membership: Membership::Outside,
            unanswered: Vec::new(),
            name: String::new(),
        })
    }

    pub fn write(&self) -> String {
        json::to_text(self)
    }
}
