//! What the parts of the Tombala page can ask for.

use crate::games::tombala::{Change, Command};
use crate::ui::{
    components::{caller::Press, corrections::Correction},
    slot::Signal,
};

pub const CARD_FIELD: &str = "pick";
pub const SEAT_FIELDS: [&str; 10] =
    ["seat0", "seat1", "seat2", "seat3", "seat4", "seat5", "seat6", "seat7", "seat8", "seat9"];

#[derive(Clone)]
pub enum Msg {
    Signal(Signal),
    Press(Press),
    Run(Command),
    AddSeat { computer: bool },
    PickTyped,
    SendStamps,
    Rename(usize, String),
    Rematch { new_cards: bool },
    NewGame,
    Open(Option<Dialog>),
    Correct(Correction),
    TogglePause,
    ComputerIsReady,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Dialog {
    Rules,
    Correct,
}

pub fn change(change: Change) -> Msg {
    Msg::Run(Command::Change(change))
}
