//! The browser's voice.

use super::subscription::{Handler, Subscription};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(module = "/src/browser/speech.js")]
extern "C" {
    #[wasm_bindgen(js_name = voiceNames)]
    pub fn voice_names(language: &str) -> Vec<String>;
    #[wasm_bindgen(js_name = onVoicesChanged)]
    fn on_voices_changed_js(handler: &Handler) -> js_sys::Function;
    #[wasm_bindgen(js_name = spokenLanguages)]
    fn spoken_languages_js() -> Vec<String>;
    #[wasm_bindgen(js_name = languageName)]
    pub fn language_name(tag: &str, in_language: &str) -> String;
    pub fn hush();
    /// Slower, and each call only after its chime.
    #[wasm_bindgen(js_name = setGentle)]
    pub fn set_gentle(on: bool);
    /// Call it within a tap, so that iOS lets later calls be spoken from a timer.
    pub fn unlock();
    pub fn say(text: &str, language: &str, voice: &str);
    #[wasm_bindgen(js_name = sayNext)]
    pub fn say_next(text: &str, language: &str, voice: &str);
}

/// The tags of the languages that some voice speaks. There are none where the build renders a page.
pub fn spoken_languages() -> Vec<String> {
    if cfg!(target_arch = "wasm32") { spoken_languages_js() } else { Vec::new() }
}

pub fn on_voices_changed(changed: impl Fn() + 'static) -> Subscription {
    Subscription::hearing(on_voices_changed_js, move |_, _| changed())
}
