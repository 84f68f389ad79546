//! Keyboard shortcuts.

use super::subscription::{Handler, Subscription};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(module = "/src/browser/keys.js")]
extern "C" {
    #[wasm_bindgen(js_name = onShortcut)]
    fn on_shortcut_js(handler: &Handler) -> js_sys::Function;
}

/// Keys are named in lower case, such as `pagedown` or `ctrl+z`. Those that have a `meaning` are taken.
pub fn on_shortcut<M: 'static>(meaning: fn(&str) -> Option<M>, act: impl Fn(M) + 'static) -> Subscription {
    Subscription::new(on_shortcut_js, move |key, repeated| {
        let Some(meant) = meaning(&key.as_string().unwrap_or_default()) else { return false };
        if !repeated.is_truthy() {
            act(meant);
        }
        true
    })
}
