//! Fetching the site's own files.

use super::page;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{RequestCache, RequestInit, Response};

/// `None` if it cannot be had.
pub async fn text(address: &str, cache: RequestCache) -> Option<String> {
    let request = RequestInit::new();
    request.set_cache(cache);
    let response: Response =
        JsFuture::from(page::window()?.fetch_with_str_and_init(address, &request)).await.ok()?.unchecked_into();
    JsFuture::from(Some(response).filter(Response::ok)?.text().ok()?).await.ok()?.as_string()
}

/// The address of a file in this release's folder, where the stylesheet is.
pub fn in_release(path: &str) -> String {
    let styles = page::find("link[href$='/style.css']").and_then(|link| link.get_attribute("href"));
    format!("{}{path}", styles.unwrap_or_default().trim_end_matches("style.css"))
}
