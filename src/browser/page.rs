//! The document and its window: focus, the address, printing. Where the build renders a page there is neither, and
//! every question gets the answer for a laptop.

use super::{clock, intl, subscription::Subscription};
use js_sys::Reflect;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{
    Document, Element, FocusOptions, HtmlDialogElement, HtmlDocument, HtmlElement, HtmlImageElement, HtmlInputElement,
    ScrollIntoViewOptions, ScrollLogicalPosition, Window,
};

/// Yew spreads a slow render over several tasks, so an element may take a few to appear.
const TRIES_TO_FOCUS: usize = 10;

// web-sys has these only among its unstable bindings, or without their promises.
#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = navigator, js_name = share)]
    async fn share_data(data: &JsValue) -> Result<JsValue, JsValue>;
    #[wasm_bindgen(catch, js_namespace = ["document", "documentElement"], js_name = requestFullscreen)]
    async fn request_fullscreen() -> Result<JsValue, JsValue>;
    #[wasm_bindgen(catch, js_namespace = document, js_name = exitFullscreen)]
    async fn exit_fullscreen() -> Result<JsValue, JsValue>;
}

pub fn window() -> Option<Window> {
    cfg!(target_arch = "wasm32").then(web_sys::window)?
}

pub fn document() -> Option<Document> {
    window()?.document()
}

pub fn find(selector: &str) -> Option<Element> {
    document()?.query_selector(selector).ok()?
}

/// Focuses an element that another component draws. It need not be there, or be enabled, yet.
pub fn focus(id: &str) {
    let selector = format!("#{id}:not(:disabled)");
    spawn_local(async move {
        for _ in 0..=TRIES_TO_FOCUS {
            clock::pause(0).await;
            if let Some(element) = find(&selector) {
                return focus_on(&element);
            }
        }
    });
}

pub fn focus_on(element: &Element) {
    let options = FocusOptions::new();
    options.set_prevent_scroll(true);
    _ = element.unchecked_ref::<HtmlElement>().focus_with_options(&options);
}

/// Scrolls just enough to show it.
pub fn reveal(element: &Element) {
    let options = ScrollIntoViewOptions::new();
    options.set_block(ScrollLogicalPosition::Nearest);
    element.scroll_into_view_with_scroll_into_view_options(&options);
}

/// Waits for the next frame, so as not to force a layout of its own.
pub fn scroll_to_end(element: &Element) {
    let element = element.clone();
    let scroll = Closure::once_into_js(move || element.scroll_to_with_x_and_y(0.0, 1e6));
    window().inspect(|window| _ = window.request_animation_frame(scroll.unchecked_ref()));
}

pub fn scroll_to_top() {
    window().inspect(|window| window.scroll_to_with_x_and_y(0.0, 0.0));
}

/// Opens a dialog. When the subscription ends, the focus goes back to where it was.
pub fn show_modal(dialog: &Element) -> Subscription {
    let opener = focused();
    let dialog: &HtmlDialogElement = dialog.unchecked_ref();
    if dialog.is_connected() && !dialog.open() {
        _ = dialog.show_modal();
    }
    if let Ok(Some(first)) = dialog.query_selector("[data-first]") {
        _ = first.unchecked_ref::<HtmlElement>().focus();
    }
    Subscription::on_drop(move || {
        spawn_local(async move {
            clock::pause(0).await;
            opener.filter(|_| focused() == body()).inspect(focus_on);
        });
    })
}

fn focused() -> Option<Element> {
    document()?.active_element()
}

pub fn describe(title: &str, language: &str) {
    document().inspect(|document| document.set_title(title));
    find("html").inspect(|root| _ = root.set_attribute("lang", language));
}

pub fn languages() -> Vec<String> {
    let Some(navigator) = window().map(|window| window.navigator()) else { return Vec::new() };
    navigator.languages().iter().filter_map(|tag| tag.as_string()).chain(navigator.language()).collect()
}

pub fn address() -> String {
    window().and_then(|window| window.location().href().ok()).unwrap_or_default()
}

pub fn fragment() -> String {
    window().and_then(|window| window.location().hash().ok()).unwrap_or_default()
}

pub fn go(fragment: &str) {
    window().inspect(|window| _ = window.location().set_hash(fragment));
}

/// Changes the address without a step in the browser's history.
pub fn replace(fragment: &str) {
    window().inspect(|window| _ = window.location().replace(fragment));
}

pub fn reload() {
    window().inspect(|window| _ = window.location().reload());
}

/// False if the browser blocked it.
pub fn open_window(fragment: &str) -> bool {
    let features = "popup,width=1280,height=720";
    let open = |window: Window| window.open_with_url_and_target_and_features(fragment, "bingo-hall-screen", features);
    matches!(window().map(open), Some(Ok(Some(_))))
}

pub fn is_full_screen() -> bool {
    document().is_some_and(|document| document.fullscreen_element().is_some())
}

pub fn set_full_screen(on: bool) {
    if on || is_full_screen() {
        spawn_local(async move { _ = if on { request_fullscreen().await } else { exit_fullscreen().await } });
    }
}

/// Selects all that is in a field, and tells whether that could be copied. The newer clipboard is missing over plain http.
pub fn copy(field: &Element) -> bool {
    field.unchecked_ref::<HtmlInputElement>().select();
    document().is_some_and(|document| document.unchecked_ref::<HtmlDocument>().exec_command("copy") == Ok(true))
}

pub fn can_share() -> bool {
    window().is_some_and(|window| Reflect::has(&window.navigator(), &"share".into()) == Ok(true))
}

/// Through the device's own list of apps. That fails when the user thinks better of it.
pub fn share(link: &str) {
    share_as("url", link);
}

pub fn share_text(text: &str) {
    share_as("text", text);
}

fn share_as(kind: &str, content: &str) {
    let data = intl::options(&[(kind, content.into())]);
    spawn_local(async move { _ = share_data(&data).await });
}

pub fn print() {
    window().inspect(|window| _ = window.print());
}

pub async fn fonts_loaded() {
    if let Some(Ok(fonts)) = document().map(|document| document.fonts().ready()) {
        _ = JsFuture::from(fonts).await;
    }
}

pub async fn images_decoded() {
    let images = document().map(|document| js_sys::Array::from(&document.images())).unwrap_or_default();
    for image in images.into_iter().map(JsCast::unchecked_into::<HtmlImageElement>).filter(|image| !image.complete()) {
        _ = JsFuture::from(image.decode()).await;
    }
}

pub fn is_hidden() -> bool {
    document().is_some_and(|document| document.hidden())
}

pub fn is_touch_screen() -> bool {
    matches_media("(pointer: coarse)")
}

pub fn prefers_stillness() -> bool {
    matches_media("(prefers-reduced-motion: reduce)")
}

fn matches_media(query: &str) -> bool {
    window().and_then(|window| window.match_media(query).ok()?).is_some_and(|media| media.matches())
}

pub fn has_open_dialog() -> bool {
    find("dialog[open]").is_some()
}

/// Whether somebody is in a dialog or in the middle of typing, when a ball that came by itself would be missed.
pub fn is_attention_elsewhere() -> bool {
    let field = focused().filter(|element| element.matches("input:not([type]), textarea") == Ok(true));
    has_open_dialog()
        || field.is_some_and(|field| Reflect::get(&field, &"value".into()).is_ok_and(|text| text.is_truthy()))
}

pub fn body() -> Option<Element> {
    document()?.body().map(Element::from)
}

/// An element for the app to live in.
pub fn new_root() -> Option<Element> {
    let root = document()?.create_element("div").ok()?;
    find("#app")?.append_child(&root).ok()?;
    Some(root)
}

pub fn has_first_screen() -> bool {
    find("#app > .frame").is_some()
}

/// Takes away what the page showed until the app had started. A link that had the focus passes it on to the app's own.
pub fn remove_first_screen() {
    let href = find("#app > .frame [role=main] a:focus").and_then(|link| link.get_attribute("href"));
    find("#app > .frame").inspect(|frame| frame.remove());
    href.and_then(|href| find(&format!("main a[href=\"{href}\"]"))).inspect(focus_on);
}

/// A phone's keyboard pushes the top of the page out of sight. `--seen-top` says how far, so that a message can follow.
pub fn follow_keyboard() -> Subscription {
    let viewport = window().and_then(|window| window.visual_viewport());
    Subscription::listen(viewport.clone().as_deref(), &["resize", "scroll"], move |_| {
        if let Some((root, viewport)) = find("html").zip(viewport.as_ref()) {
            _ = root
                .unchecked_ref::<HtmlElement>()
                .style()
                .set_property("--seen-top", &format!("{}px", viewport.offset_top() as i32));
        }
    })
}

/// All text that enters the app is in NFC.
pub fn normalised(text: &str) -> String {
    if text.is_ascii() { text.into() } else { js_sys::JsString::from(text).normalize("NFC").into() }
}

pub fn on_navigation(navigated: impl Fn() + 'static) -> Subscription {
    Subscription::listen(window().as_deref(), &["hashchange"], move |_| navigated())
}

pub fn on_online(returned: impl Fn() + 'static) -> Subscription {
    Subscription::listen(window().as_deref(), &["online"], move |_| returned())
}

pub fn on_visibility_change(changed: impl Fn() + 'static) -> Subscription {
    Subscription::listen(document().as_deref().map(AsRef::as_ref), &["visibilitychange"], move |_| changed())
}

pub fn on_hiding(hidden: impl Fn() + 'static) -> Subscription {
    on_visibility_change(move || is_hidden().then(&hidden).unwrap_or_default())
}

pub fn on_closing(closing: impl Fn() + 'static) -> Subscription {
    Subscription::listen(window().as_deref(), &["pagehide"], move |_| closing())
}
