//! Which tab plays a game. Web Locks are missing over plain http.

use super::subscription::{Handler, Subscription};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(module = "/src/browser/lock.js")]
extern "C" {
    #[wasm_bindgen(js_name = hasLocks)]
    pub fn is_available() -> bool;
    #[wasm_bindgen(js_name = held)]
    async fn held_js() -> JsValue;
    #[wasm_bindgen(js_name = hold)]
    fn hold_js(name: &str, steal: bool, report: &Handler) -> js_sys::Function;
}

/// The games that any tab is playing.
pub async fn held() -> Vec<String> {
    held_js().await.unchecked_into::<js_sys::Array>().iter().filter_map(|name| name.as_string()).collect()
}

pub fn hold(name: &str, steal: bool, report: impl Fn(bool) + 'static) -> Subscription {
    Subscription::hearing(|handler| hold_js(name, steal, handler), move |held, _| report(held.is_truthy()))
}
