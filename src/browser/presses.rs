//! Clicks that were not meant.

use super::subscription::{Handler, Subscription};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(module = "/src/browser/presses.js")]
extern "C" {
    #[wasm_bindgen(js_name = guardClicks)]
    pub fn guard_clicks();
    /// Cancels the click that left a field, or its screen, since what was typed there is not taken.
    #[wasm_bindgen(js_name = cancelClick)]
    pub fn cancel_click();
    #[wasm_bindgen(js_name = onDismissal)]
    fn on_dismissal_js(handler: &Handler) -> js_sys::Function;
}

pub fn on_dismissal(dismissed: impl Fn() + 'static) -> Subscription {
    Subscription::hearing(on_dismissal_js, move |_, _| dismissed())
}
