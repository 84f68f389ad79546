//! The document and its window: focus, the address, printing.

use super::subscription::{Handler, Subscription};
use wasm_bindgen::prelude::*;
use web_sys::Element;

#[wasm_bindgen(module = "/src/browser/page.js")]
extern "C" {
    /// For an element that another component draws. It need not be there yet.
    pub fn focus(id: &str);
    #[wasm_bindgen(js_name = focusOn)]
    pub fn focus_on(element: &Element);
    /// Scrolls just enough to show it.
    pub fn reveal(element: &Element);
    #[wasm_bindgen(js_name = scrollToEnd)]
    pub fn scroll_to_end(element: &Element);
    #[wasm_bindgen(js_name = showModal)]
    fn show_modal_js(dialog: &Element) -> js_sys::Function;
    pub fn describe(title: &str, language: &str);
    pub fn languages() -> Vec<String>;
    pub fn address() -> String;
    pub fn fragment() -> String;
    pub fn go(fragment: &str);
    pub fn replace(fragment: &str);
    pub fn reload();
    #[wasm_bindgen(js_name = onNavigation)]
    fn on_navigation_js(handler: &Handler) -> js_sys::Function;
    #[wasm_bindgen(js_name = scrollToTop)]
    pub fn scroll_to_top();
    /// False if the browser blocked it.
    #[wasm_bindgen(js_name = openWindow)]
    pub fn open_window(fragment: &str) -> bool;
    #[wasm_bindgen(js_name = setFullScreen)]
    pub fn set_full_screen(on: bool);
    /// Selects all that is in a field, and tells whether that could be copied.
    pub fn copy(field: &Element) -> bool;
    #[wasm_bindgen(js_name = canShare)]
    pub fn can_share() -> bool;
    /// Through the device's own list of apps.
    pub fn share(link: &str);
    pub fn print();
    /// After the render that is under way, and once the fonts that it needs have come.
    #[wasm_bindgen(js_name = printWhenReady)]
    pub fn print_when_ready();
    #[wasm_bindgen(js_name = onVisibilityChange)]
    fn on_visibility_change_js(handler: &Handler) -> js_sys::Function;
    #[wasm_bindgen(js_name = onClosing)]
    fn on_closing_js(handler: &Handler) -> js_sys::Function;
    #[wasm_bindgen(js_name = isHidden)]
    pub fn is_hidden() -> bool;
    #[wasm_bindgen(js_name = isTouchScreen)]
    pub fn is_touch_screen() -> bool;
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
    /// Takes away what the page showed until the app had started.
    #[wasm_bindgen(js_name = removeFirstScreen)]
    pub fn remove_first_screen();
}

/// All text that enters the app is in NFC.
pub fn normalised(text: &str) -> String {
    js_sys::JsString::from(text).normalize("NFC").into()
}

/// `2026-12-31`, by this device's clock. Spreadsheets read that form in every country.
pub fn iso_date(time: u64) -> String {
    let date = js_sys::Date::new(&(time as f64).into());
    format!("{:04}-{:02}-{:02}", date.get_full_year(), date.get_month() + 1, date.get_date())
}

pub fn show_modal(dialog: &Element) -> Subscription {
    Subscription::until_dropped(show_modal_js(dialog))
}

pub fn on_navigation(navigated: impl Fn() + 'static) -> Subscription {
    Subscription::hearing(on_navigation_js, move |_, _| navigated())
}

pub fn on_visibility_change(changed: impl Fn() + 'static) -> Subscription {
    Subscription::hearing(on_visibility_change_js, move |_, _| changed())
}

pub fn on_hiding(hidden: impl Fn() + 'static) -> Subscription {
    on_visibility_change(move || is_hidden().then(&hidden).unwrap_or_default())
}

pub fn on_closing(closing: impl Fn() + 'static) -> Subscription {
    Subscription::hearing(on_closing_js, move |_, _| closing())
}
