//! IndexedDB. Each request is made at once, in order, and its future ends when it has committed.

use super::storage::Text;
use js_sys::{Array, Promise};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

#[wasm_bindgen(module = "/src/browser/mirror.js")]
extern "C" {
    #[wasm_bindgen(js_name = isBlocked)]
    pub fn is_blocked() -> bool;
    #[wasm_bindgen(js_name = get)]
    fn get_js(key: &str) -> Promise;
    #[wasm_bindgen(js_name = entries)]
    fn entries_js(prefix: &str) -> Promise;
    #[wasm_bindgen(js_name = swap)]
    fn swap_js(key: &str, text: &Text) -> Promise;
    #[wasm_bindgen(js_name = putAll)]
    fn put_all_js(keys: Vec<String>, texts: Vec<Text>) -> Promise;
    #[wasm_bindgen(js_name = removeAll)]
    fn remove_all_js(keys: Vec<String>) -> Promise;
    #[wasm_bindgen(js_name = note)]
    fn note_js(name: &str) -> Promise;
    #[wasm_bindgen(js_name = setNote)]
    fn set_note_js(name: &str, text: &str) -> Promise;
}

/// IndexedDB is blocked, full or broken.
pub struct Unavailable;

fn answer(request: Promise) -> impl Future<Output = Result<Option<Text>, Unavailable>> {
    let answer = JsFuture::from(request);
    async { answer.await.map(|text| text.dyn_into().ok()).map_err(|_| Unavailable) }
}

pub fn get(key: &str) -> impl Future<Output = Result<Option<Text>, Unavailable>> + use<> {
    answer(get_js(key))
}

/// Stores a game, and gives the text that it replaces.
pub fn swap(key: &str, text: &Text) -> impl Future<Output = Result<Option<Text>, Unavailable>> + use<> {
    answer(swap_js(key, text))
}

/// Every game whose key starts like that.
pub async fn entries(prefix: &str) -> Result<Vec<(String, Text)>, Unavailable> {
    let entries: Array = JsFuture::from(entries_js(prefix)).await.map_err(|_| Unavailable)?.unchecked_into();
    let entry = |entry: JsValue| {
        let entry: Array = entry.unchecked_into();
        (entry.get(0).as_string().unwrap_or_default(), entry.get(1).unchecked_into())
    };
    Ok(entries.iter().map(entry).collect())
}

pub async fn put_all(games: &[(String, Text)]) -> Result<(), Unavailable> {
    let (keys, texts) = games.iter().cloned().unzip();
    answer(put_all_js(keys, texts)).await.map(drop)
}

pub async fn remove_all(keys: &[String]) -> Result<(), Unavailable> {
    answer(remove_all_js(keys.to_vec())).await.map(drop)
}

pub fn note(name: &str) -> impl Future<Output = Option<String>> + use<> {
    let answer = answer(note_js(name));
    async { answer.await.ok().flatten().map(String::from) }
}

/// A note only saves a search, so nobody waits for it.
pub fn set_note(name: &str, text: &str) {
    drop(answer(set_note_js(name, text)));
}
