//! localStorage, sessionStorage and this page's memory.

use super::{crash, page, subscription::Subscription};
use crate::saves::{Area, SaveText, Storage, Values};
use js_sys::{Array, Object, Promise};
use std::cell::OnceCell;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{StorageEvent, StorageManager};

pub type Text = js_sys::JsString;

// web-sys would copy every save into the wasm and back. Any call throws where the browser's store is corrupt.
#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(extends = Object)]
    type Store;
    #[wasm_bindgen(catch, method, js_name = getItem)]
    fn get(this: &Store, key: &str) -> Result<Option<Text>, JsValue>;
    #[wasm_bindgen(catch, method, js_name = setItem)]
    fn set(this: &Store, key: &str, text: &Text) -> Result<(), JsValue>;
    #[wasm_bindgen(catch, method, js_name = removeItem)]
    fn remove(this: &Store, key: &str) -> Result<(), JsValue>;
    #[wasm_bindgen(catch, js_namespace = Object, js_name = keys)]
    fn keys_of(store: &Store) -> Result<Array, JsValue>;
}

thread_local! {
    /// The browser's answer to whether it will keep this site's data, once it has been asked.
    static PERSISTENCE: OnceCell<Option<Promise>> = const { OnceCell::new() };
}

pub struct BrowserStorage;

/// `None` where storage is blocked, and for the page's memory.
fn store(area: Area) -> Option<Store> {
    let store = match area {
        Area::Local => page::window()?.local_storage(),
        Area::Session => page::window()?.session_storage(),
        Area::Memory => return None,
    };
    Some(store.ok()??.unchecked_into())
}

impl Storage for BrowserStorage {
    type Text = Text;

    fn get(&self, area: Area, key: &str) -> Option<Text> {
        match area {
            Area::Memory => crash::page_memory().get(&key.into()).dyn_into().ok(),
            _ => store(area)?.get(key).ok()?,
        }
    }

    fn set(&self, area: Area, key: &str, text: &Text) -> bool {
        match area {
            Area::Memory => crash::page_memory().set(&key.into(), text).has(&key.into()),
            _ => store(area).is_some_and(|store| store.set(key, text).is_ok()),
        }
    }

    fn remove(&self, area: Area, key: &str) {
        match area {
            Area::Memory => _ = crash::page_memory().delete(&key.into()),
            _ => _ = store(area).map(|store| store.remove(key)),
        }
    }

    fn keys(&self, area: Area, prefix: &str) -> Vec<String> {
        let keys = match area {
            Area::Memory => Array::from(&crash::page_memory().keys()),
            _ => store(area).and_then(|store| keys_of(&store).ok()).unwrap_or_default(),
        };
        keys.iter().filter_map(|key| key.as_string()).filter(|key| key.starts_with(prefix)).collect()
    }
}

impl SaveText for Text {
    fn read(&self) -> String {
        self.into()
    }

    fn ends(&self, head: usize, tail: usize) -> (String, String) {
        let length = self.length();
        (self.slice(0, head as u32).into(), self.slice(length.saturating_sub(tail as u32), length).into())
    }

    fn join(pieces: Vec<Self>) -> Self {
        Array::from_iter(pieces).join("")
    }
}

/// The small values of this browser.
#[cfg(target_arch = "wasm32")]
pub fn values() -> impl Values {
    BrowserStorage
}

/// Where the build renders a page, there are none.
#[cfg(not(target_arch = "wasm32"))]
pub fn values() -> impl Values {
    crate::saves::memory::Browser::new().new_tab()
}

/// Hears of each key that another tab writes. `None` means that any may have changed.
pub fn on_write(written: impl Fn(Option<String>) + 'static) -> Subscription {
    Subscription::listen(page::window().as_deref(), &["storage"], move |event| {
        written(event.unchecked_ref::<StorageEvent>().key());
    })
}

/// A value that this tab could not store gives way to the one that another tab stores later.
pub fn follow_other_tabs() -> Subscription {
    on_write(|key| key.iter().for_each(|key| values().forget_refused(key)))
}

/// Firefox asks the user, and leaves full screen to do so. So this waits for a move that is made in a window.
pub fn ask_to_persist() {
    if !page::is_full_screen() {
        PERSISTENCE.with(|answer| _ = answer.get_or_init(|| manager()?.persist().ok()));
    }
}

/// Whether the browser has not promised to keep this site's games. Safari clears those that lie unopened for a week.
pub async fn may_be_cleared() -> bool {
    let asked = PERSISTENCE.with(|answer| answer.get().cloned());
    let Some(answer) = asked.unwrap_or_else(|| manager()?.persisted().ok()) else { return true };
    !JsFuture::from(answer).await.is_ok_and(|is_kept| is_kept.is_truthy())
}

/// `None` over plain http.
fn manager() -> Option<StorageManager> {
    Some(page::window()?.navigator().storage()).filter(|manager| !manager.is_undefined())
}
