//! The games, and the engine that they share.

mod engine;
pub mod hall;
mod look;
pub mod name;
mod phone;
mod prize;
pub mod prize_list;
pub mod race;
mod rule_set;
pub mod solo;
pub mod tombala;

pub use engine::claim_time::ClaimTime;
pub use engine::countdown::{Countdown, Tick};
pub use engine::game::{Game, Kind, Unchanged, Upgrade};
pub use engine::history::{Edition, History, MAX_SAVED_WEIGHT};
pub use engine::holders::{Moment, Ruling};
pub use engine::indices::{GameIndex, Indices, ListIndex, PrizeIndex, RoundIndex, SeatIndex};
pub use engine::notice::{CallNotice, Notice};
pub use engine::play::Play;
pub use engine::recap::{Recap, UndoLabel};
pub use engine::refusal::{Limit, Refusal};
pub use engine::secrets::{Entropy, Sealed, Secrets};
pub use look::{Look, Theme};
pub use phone::PhoneId;
pub use prize::{NamedPattern, PatternName, Prize, PrizeName};
pub use rule_set::RuleSet;
