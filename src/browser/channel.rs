//! Messages between this browser's windows.

use super::subscription::{Handler, Subscription};
use crate::screens::wall::Broadcast;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(module = "/src/browser/channel.js")]
extern "C" {
    #[wasm_bindgen(js_name = post)]
    fn post_js(text: &str);
    #[wasm_bindgen(js_name = listen)]
    fn listen_js(handler: &Handler) -> js_sys::Function;
}

pub fn post(message: &Broadcast) {
    post_js(&message.write());
}

pub fn listen(hear: impl Fn(Broadcast) + 'static) -> Subscription {
    Subscription::hearing(listen_js, move |text, _| {
        if let Some(message) = text.as_string().and_then(|text| Broadcast::read(&text)) {
            hear(message);
        }
    })
}
