//! The caller's keys, and their list.

use super::widgets::{row, table};
use crate::text::t;
use yew::Html;

#[derive(Clone, Copy)]
pub enum Action {
    Draw,
    Undo,
    Redo,
    AutoCall,
    Voice,
    SayAgain,
    ListKeys,
}

#[derive(Clone, Copy)]
pub struct Shortcut {
    pub action: Action,
    /// The settings can turn these off.
    pub is_letter: bool,
}

pub fn shortcut(key: &str) -> Option<Shortcut> {
    let action = match key {
        " " | "pagedown" | "arrowright" => Action::Draw,
        "u" | "ctrl+z" => Action::Undo,
        "r" | "ctrl+y" | "ctrl+shift+z" => Action::Redo,
        "a" => Action::AutoCall,
        "v" => Action::Voice,
        "s" => Action::SayAgain,
        "?" => Action::ListKeys,
        _ => return None,
    };
    Some(Shortcut { action, is_letter: key.len() == 1 && key != " " })
}

pub fn key_list() -> Html {
    let keys = [
        [t!(DrawKeys), t!(DrawKeysDo)],
        ["U, Ctrl+Z", t!(Undo)],
        ["R, Ctrl+Y", t!(Redo)],
        ["A", t!(AutoCall)],
        ["V", t!(Voice)],
        ["S", t!(SayAgain)],
        ["← ↑ → ↓", t!(ArrowKeysDo)],
        ["?", t!(ListKeysDo)],
    ];
    table(t!(Shortcuts), &[t!(KeyboardColumn), t!(ActionColumn)], keys.iter().map(|cells| row("", cells)).collect())
}
