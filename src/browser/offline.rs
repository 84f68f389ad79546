//! Whether the game would start without a network, and fetching a newer release.

use super::subscription::{Handler, Subscription};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(module = "/src/browser/offline.js")]
extern "C" {
    #[wasm_bindgen(js_name = lastKnown)]
    pub fn last_known() -> bool;
    /// Reloads the page if the site has another release than this one, once that has been fetched.
    #[wasm_bindgen(js_name = loadNewerRelease)]
    pub fn load_newer_release();
    #[wasm_bindgen(js_name = watch)]
    fn watch_js(report: &Handler) -> js_sys::Function;
}

pub fn watch(report: impl Fn(bool) + 'static) -> Subscription {
    Subscription::hearing(watch_js, move |ready, _| report(ready.is_truthy()))
}
