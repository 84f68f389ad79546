//! The caller's keys, and their list.

use crate::browser::{channel, keys, page};
use crate::screens::wall::FromTheWall;
use crate::text::t;
use crate::ui::{
    components::{
        choices::options,
        modal::{CloseProps, Modal},
        table::Table,
    },
    contexts::settings::{use_language, use_settings},
    hooks::{use_listener, use_stable},
};
use yew::prelude::*;

#[derive(Clone, Copy, PartialEq)]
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
    is_letter: bool,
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

/// Hears the keys of this window, and of the audience's.
#[hook]
pub fn use_shortcuts(act: Callback<Action>, audience: Option<AttrValue>) {
    let takes_letters = use_settings().letter_keys;
    let press = use_stable(Callback::from(move |key: Shortcut| {
        if takes_letters || !key.is_letter {
            act.emit(key.action);
        }
    }));
    use_listener({
        let press = press.clone();
        move || keys::on_shortcut(shortcut, move |key| press.emit(key))
    });
    use_effect_with(audience, move |audience| {
        let audience = audience.clone();
        channel::listen(move |message| {
            if let FromTheWall::Key(hall, key) = message
                && audience.as_deref() == Some(&hall)
                && !page::has_open_dialog()
                && let Some(key) = shortcut(&key)
            {
                press.emit(key);
            }
        })
    });
}

#[component]
pub fn KeyList(CloseProps { on_close }: &CloseProps) -> Html {
    use_language();
    let keys = [
        (t!("draw-keys"), t!("draw-keys-do")),
        ("U, Ctrl+Z", t!("undo")),
        ("R, Ctrl+Y", t!("redo")),
        ("A", t!("auto-call")),
        ("V", t!("voice")),
        ("S", t!("say-again")),
        ("← ↑ → ↓", t!("arrow-keys-do")),
        ("?", t!("list-keys-do")),
    ];
    html! {
        <Modal title={t!("shortcuts")} {on_close}>
            <Table name={t!("shortcuts")} headings={options([t!("keyboard-column"), t!("action-column")])}>
                for (key, action) in keys { <tr><td>{key}</td><td>{action}</td></tr> }
            </Table>
        </Modal>
    }
}
