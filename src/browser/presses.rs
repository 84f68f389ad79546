//! Clicks that were not meant.

use wasm_bindgen::prelude::*;

#[wasm_bindgen(module = "/src/browser/presses.js")]
extern "C" {
    #[wasm_bindgen(js_name = guardDoubleClicks)]
    pub fn guard_double_clicks();
}
