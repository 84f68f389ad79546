//! Reading what people type, paste or pick: guest lists, word lists, tables and form fields.

pub mod decode;
mod encoding;
pub mod fields;
pub mod roster;
pub mod spreadsheet;
pub mod word_list;
pub mod words;
