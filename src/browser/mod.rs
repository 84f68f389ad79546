//! One small adapter for each browser service. None of them throws: a missing service does nothing.

pub mod channel;
pub mod clock;
pub mod crash;
mod database;
pub mod entropy;
pub mod fetch;
pub mod files;
pub mod intl;
pub mod keys;
pub mod language;
pub mod lock;
pub mod offline;
pub mod own_marks;
pub mod page;
pub mod paste;
pub mod presses;
pub mod rooms;
pub mod saves;
pub mod site;
pub mod socket;
pub mod sound;
pub mod speech;
pub mod steady;
pub mod storage;
pub mod subscription;
pub mod wake_lock;
