//! The pieces that pages share, each written once.

pub mod ball;
pub mod board;
pub mod caller;
pub mod card;
pub mod chart;
pub mod corrections;
pub mod fields;
pub mod modal;
pub mod offline;
pub mod picture;
pub mod qr;
pub mod seal;
pub mod settings;
pub mod shortcuts;
pub mod stage;
pub mod widgets;
