//! A timer that is not slowed in a hidden tab.

use js_sys::Promise;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

#[wasm_bindgen(module = "/src/browser/steady.js")]
extern "C" {
    #[wasm_bindgen(js_name = pause)]
    fn start_pause(milliseconds: u32) -> Promise;
}

pub async fn pause(milliseconds: u32) {
    _ = JsFuture::from(start_pause(milliseconds)).await;
}
