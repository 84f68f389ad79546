//! The pieces that pages share, each written once.

pub mod alert;
pub mod ball;
pub mod bar;
pub mod board;
pub mod caller;
pub mod card;
pub mod celebration;
pub mod chart;
pub mod choices;
pub mod corrections;
pub mod fields;
pub mod frame;
pub mod game_screen;
pub mod guest_list;
pub mod modal;
pub mod picture;
pub mod qr;
pub mod rivals;
pub mod seal;
pub mod settings;
pub mod sounds;
pub mod stage;
pub mod storage;
pub mod table;
