//! Clicks that were not meant.

use wasm_bindgen::prelude::*;

#[wasm_bindgen(module = "/src/browser/presses.js")]
extern "C" {
    #[wasm_bindgen(js_name = guardClicks)]
    pub fn guard_clicks();
    /// For a field that is refused as it loses the focus: the click that took the focus does nothing.
    #[wasm_bindgen(js_name = cancelClick)]
    pub fn cancel_click();
}
