//! Live rooms: the host's side and a phone's, with no browser in them. `docs/live-rooms.md` specifies the protocol.
//!
//! Time is passed in, as milliseconds since 1970.

mod allowance;
mod calls;
pub mod guest;
pub mod hall;
pub mod host;
pub mod junk;
mod keys;
pub mod message;
pub mod mqtt;
pub mod room;
#[cfg(test)]
mod tests;
pub mod tombala;
