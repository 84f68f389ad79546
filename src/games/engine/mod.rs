//! What every game shares: one way to move, to undo and to keep secrets. It imports no game.

pub mod claim_time;
pub mod countdown;
pub mod game;
pub mod history;
pub mod holders;
pub mod indices;
pub mod notice;
pub mod play;
pub mod recap;
pub mod refusal;
pub mod secrets;
