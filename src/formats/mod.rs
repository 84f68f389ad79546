//! Text in and out. Every parser here takes anything and panics on nothing.

pub mod backup;
pub mod cards_link;
pub mod check;
pub mod copies;
pub mod decode;
pub mod document;
mod encoding;
pub mod fields;
pub mod grammar;
pub mod invitation;
pub mod json;
pub mod link;
pub mod paper;
pub mod roster;
pub mod route;
pub mod save;
mod schema;
pub mod settings;
pub mod spreadsheet;
pub mod verbs;
pub mod word_link;
pub mod word_list;
pub mod words;
