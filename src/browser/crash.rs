//! Should the wasm ever panic, the page says so and still offers the saved games.

use crate::text::t;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(module = "/src/browser/crash.js")]
extern "C" {
    #[wasm_bindgen(js_name = setWords)]
    fn set_words(heading: &str, explanation: &str, save: &str, save_all: &str, reload: &str);
    #[wasm_bindgen(js_name = showCrash)]
    fn show_crash(cause: &str);
    #[wasm_bindgen(js_name = pageMemory)]
    pub fn page_memory() -> js_sys::Map;
}

/// Hands over the words now, in the present language, since nothing can be asked of the wasm afterwards.
pub fn prepare() {
    set_words(t!("crash-heading"), t!("crash-explanation"), t!("download"), t!("export-all"), t!("reload"));
}

pub fn report(panic: &std::panic::PanicHookInfo<'_>) {
    show_crash(&panic.to_string());
}
