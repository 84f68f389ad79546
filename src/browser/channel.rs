//! Messages between this browser's windows.

use super::subscription::{Handler, Subscription};
use crate::formats::show::Broadcast;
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

pub fn listen(hear: Box<dyn Fn(Broadcast)>) -> Subscription {
    let read = |text: JsValue| Broadcast::read(&text.as_string()?);
    Subscription::new(&listen_js, Box::new(move |text, _| read(text).map(&hear).is_some()))
}
