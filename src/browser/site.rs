//! What the site's publisher has said about live rooms. It is fetched only when a host invites guests.

use crate::links::invitation::Site;
use std::cell::RefCell;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(module = "/src/browser/site.js")]
extern "C" {
    #[wasm_bindgen(js_name = fetchSite)]
    async fn fetch_site() -> JsValue;
}

thread_local! {
    static KNOWN: RefCell<Site> = RefCell::default();
}

/// Empty until it has been loaded.
pub fn known() -> Site {
    KNOWN.with_borrow(Site::clone)
}

pub async fn load() {
    KNOWN.set(Site::read(&fetch_site().await.as_string().unwrap_or_default()));
}
