//! The games, and what they share: one way to move, to undo and to keep secrets.

mod claim_time;
mod countdown;
mod game;
pub mod hall;
mod history;
mod holders;
mod indices;
pub mod name;
mod notice;
mod phone;
mod play;
pub mod race;
mod recap;
mod refusal;
mod secrets;
pub mod solo;
pub mod tombala;

pub use claim_time::ClaimTime;
pub use countdown::{Countdown, Tick};
pub use game::{Game, Kind, Unchanged, Upgrade};
pub use history::{Edition, History, MOST_SAVED_WEIGHT};
pub use holders::{Moment, Ruling};
pub use indices::{GameIndex, Indices, ListIndex, PrizeIndex, RoundIndex, SeatIndex};
pub use notice::{CallNotice, Notice};
pub use phone::PhoneId;
pub use play::Play;
pub use recap::{Deed, Recap};
pub use refusal::{Limit, Refusal};
pub use secrets::{Entropy, Sealed, Secrets};
