//! Reading what people type, paste or pick: guest lists, word lists and form fields.
//!
//! A file is `decode`d into a `Source`, which is split into a `table`. `roster` and `word_list` are two readings of
//! that table, and `reading` has what they share.

pub mod decode;
pub mod encoding;
pub mod fields;
pub mod picture;
pub mod reading;
pub mod roster;
pub mod source;
pub mod spreadsheet;
pub mod table;
#[cfg(test)]
mod tests;
mod vocabulary;
pub mod word_list;
pub mod words;
