//! Keeps the screen on while a game is played.

use super::subscription::Subscription;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(module = "/src/browser/wake_lock.js")]
extern "C" {
    #[wasm_bindgen(js_name = keepAwake)]
    fn keep_awake_js() -> js_sys::Function;
}

pub fn keep_awake() -> Subscription {
    Subscription::until_dropped(keep_awake_js())
}
