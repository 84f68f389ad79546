//! Sound effects, and the buzz of a phone.

use super::subscription::Subscription;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
#[derive(Clone, Copy, PartialEq)]
pub enum Sound {
    Ball = "ball",
    Token = "token",
    Mark = "mark",
    /// The mark of a ball that is still tumbling.
    LateMark = "lateMark",
    Wrong = "wrong",
    Chime = "chime",
    /// Says that a call is coming.
    Bell = "bell",
    Fanfare = "fanfare",
    Sigh = "sigh",
}

#[wasm_bindgen(module = "/src/browser/sound.js")]
extern "C" {
    #[wasm_bindgen(js_name = enable)]
    fn enable_js() -> js_sys::Function;
    /// Silent unless sound is enabled.
    pub fn play(sound: Sound);
}

pub fn enable() -> Subscription {
    Subscription::until_dropped(enable_js())
}
