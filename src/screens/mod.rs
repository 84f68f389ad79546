//! What the desk, the wall and a phone show, as pure functions of the game. The view only draws these values.

pub mod desk;
pub mod phone;
pub mod scene;
pub mod seat;
pub mod sheets;
pub mod tapped;
pub mod wall;
