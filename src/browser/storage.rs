//! localStorage, sessionStorage and this tab's memory. Games go through `saves`, which decides between them.

use super::subscription::{Handler, Subscription};
use wasm_bindgen::prelude::*;

/// A save stays in JavaScript until it is opened: most are only compared, or moved between stores.
pub type Text = js_sys::JsString;

#[wasm_bindgen(module = "/src/browser/storage.js")]
extern "C" {
    /// A small value. One that localStorage refuses is kept in memory.
    pub fn read(key: &str) -> Option<String>;
    pub fn write(key: &str, text: &str);
    #[wasm_bindgen(js_name = isUnsaved)]
    pub fn is_unsaved(key: &str) -> bool;
    #[wasm_bindgen(js_name = writeRefused)]
    pub(super) fn write_refused();

    #[wasm_bindgen(js_name = readLocal)]
    pub fn read_local(key: &str) -> Option<Text>;
    /// False if localStorage is full or blocked.
    #[wasm_bindgen(js_name = writeLocal)]
    pub(super) fn write_local(key: &str, text: &Text) -> bool;
    #[wasm_bindgen(js_name = removeLocal)]
    pub(super) fn remove_local(key: &str);
    #[wasm_bindgen(js_name = localGameKeys)]
    pub(super) fn local_game_keys() -> Vec<String>;

    pub(super) fn remember(key: &str, text: Option<&Text>);
    pub(super) fn recall(key: &str) -> Option<Text>;
    #[wasm_bindgen(js_name = rememberedKeys)]
    pub(super) fn remembered_keys() -> Vec<String>;

    #[wasm_bindgen(js_name = tabNote)]
    pub fn tab_note(key: &str) -> Option<String>;
    #[wasm_bindgen(js_name = setTabNote)]
    pub fn set_tab_note(key: &str, text: &str);
    #[wasm_bindgen(js_name = askToPersist)]
    pub fn ask_to_persist();
    #[wasm_bindgen(js_name = mayBeCleared)]
    async fn may_be_cleared_js() -> JsValue;

    pub(super) fn announce(key: Option<&str>, is_own: bool);
    #[wasm_bindgen(js_name = watch)]
    fn watch_js(handler: &Handler) -> js_sys::Function;
}

#[derive(Clone, PartialEq)]
pub struct Change {
    /// `None` if any game may have changed.
    pub key: Option<String>,
    /// This tab has written it, so a game that is open here knows already.
    pub is_own: bool,
}

pub async fn may_be_cleared() -> bool {
    may_be_cleared_js().await.is_truthy()
}

pub fn join(pieces: Vec<Text>) -> Text {
    js_sys::Array::from_iter(pieces).join("")
}

/// Hears of every game that is written or removed, in any tab.
pub fn watch(changed: impl Fn(Change) + 'static) -> Subscription {
    Subscription::hearing(watch_js, move |key, is_own| {
        changed(Change { key: key.as_string(), is_own: is_own.is_truthy() })
    })
}
