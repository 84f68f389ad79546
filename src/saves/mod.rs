//! Saving: the save file and its versions, and keeping it safe across stores, tabs and damage.
//!
//! `Saves` does it all through the `Storage` trait. The browser implements that, and so does `MemoryStorage` for tests.

pub mod backup;
pub mod copies;
mod current;
mod daily;
mod eviction;
mod games;
pub mod library;
pub mod lists;
#[cfg(any(test, feature = "prerender"))]
pub mod memory;
mod occasions;
mod open_game;
mod pictures;
#[cfg(test)]
mod pinned_tests;
mod printouts;
mod reader;
mod rooms;
pub mod save_file;
mod schema;
pub mod settings;
mod storage;
#[cfg(test)]
mod tests;
mod values;
pub mod word_draft;

pub use daily::day_of_key;
pub use games::{Rescue, Saves, id_of, open};
pub use open_game::{OpenGame, Signal};
pub use printouts::Printout;
pub use reader::GameReader;
pub use storage::{Area, Change, Database, Guard, Pending, SaveText, Storage, Unavailable};
pub use values::Values;
