//! The document and its window: fields, focus, the address, printing.

use super::subscription::{Handler, Subscription};
use wasm_bindgen::prelude::*;
use web_sys::{Element, Event};

#[wasm_bindgen(module = "/src/browser/page.js")]
extern "C" {
    /// In NFC, like all text that enters the app.
    #[wasm_bindgen(js_name = fieldText)]
    pub fn field_text(id: &str) -> String;
    #[wasm_bindgen(js_name = setFieldText)]
    pub fn set_field_text(id: &str, text: &str);
    #[wasm_bindgen(js_name = targetText)]
    pub fn target_text(event: &Event) -> String;
    pub fn focus(id: &str);
    pub fn reveal(id: &str);
    pub fn click(id: &str);
    #[wasm_bindgen(js_name = scrollToEnd)]
    pub fn scroll_to_end(id: &str);
    #[wasm_bindgen(js_name = showModal)]
    fn show_modal_js(dialog: &Element) -> js_sys::Function;
    pub fn describe(title: &str, language: &str);
    pub fn languages() -> Vec<String>;
    pub fn address() -> String;
    pub fn fragment() -> String;
    pub fn go(fragment: &str);
    pub fn replace(fragment: &str);
    #[wasm_bindgen(js_name = onNavigation)]
    fn on_navigation_js(handler: &Handler) -> js_sys::Function;
    #[wasm_bindgen(js_name = scrollToTop)]
    pub fn scroll_to_top();
    /// False if the browser blocked it.
    #[wasm_bindgen(js_name = openWindow)]
    pub fn open_window(fragment: &str) -> bool;
    #[wasm_bindgen(js_name = setFullScreen)]
    pub fn set_full_screen(on: bool);
    pub fn print();
    #[wasm_bindgen(js_name = isHidden)]
    pub fn is_hidden() -> bool;
    #[wasm_bindgen(js_name = prefersStillness)]
    pub fn prefers_stillness() -> bool;
    #[wasm_bindgen(js_name = formatTime)]
    pub fn format_time(time: f64, language: &str, in_full: bool) -> String;
    #[wasm_bindgen(js_name = decimalMark)]
    pub fn decimal_mark() -> char;
    #[wasm_bindgen(js_name = hasOpenDialog)]
    pub fn has_open_dialog() -> bool;
    /// Whether somebody is in a dialog, or in the middle of typing.
    #[wasm_bindgen(js_name = isAttentionElsewhere)]
    pub fn is_attention_elsewhere() -> bool;
    pub fn body() -> Element;
    /// An element for the app to live in.
    #[wasm_bindgen(js_name = newRoot)]
    pub fn new_root() -> Element;
}

pub fn show_modal(dialog: &Element) -> Subscription {
    Subscription::new(&|_| show_modal_js(dialog), Box::new(|_, _| true))
}

pub fn on_navigation(navigated: Box<dyn Fn()>) -> Subscription {
    Subscription::new(
        &on_navigation_js,
        Box::new(move |_, _| {
            navigated();
            true
        }),
    )
}
