//! Saving: the save file and its versions, backups, and the settings.

pub mod backup;
pub mod copies;
pub mod save_file;
mod schema;
pub mod settings;
