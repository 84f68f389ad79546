//! Text that is pasted into a field of one line.

use super::subscription::{Handler, Subscription};
use wasm_bindgen::prelude::*;
use web_sys::Element;

#[wasm_bindgen(module = "/src/browser/paste.js")]
extern "C" {
    #[wasm_bindgen(js_name = onPaste)]
    fn on_paste_js(field: &Element, handler: &Handler) -> js_sys::Function;
}

/// `take` tells whether it took the text, which then stays out of the field.
pub fn on_paste(field: &Element, take: impl Fn(String) -> bool + 'static) -> Subscription {
    Subscription::new(|handler| on_paste_js(field, handler), move |text, _| text.as_string().is_some_and(&take))
}
