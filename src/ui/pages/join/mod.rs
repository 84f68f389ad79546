//! What an invitation opens.

mod hall;
mod joining;
mod name_form;
mod open;
mod room;
mod table;
mod visit;

pub use open::Open;
pub use room::LiveRoom;
