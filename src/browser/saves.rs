//! This tab's `Saves`, and the types of `saves` for the browser's storage.

use super::{files, subscription::Subscription};
use crate::saves::{self, Change, Database, SaveText, Saves, Storage, id_of};
use std::rc::Rc;
use wasm_bindgen_futures::spawn_local;

#[cfg(target_arch = "wasm32")]
type Tab = super::storage::BrowserStorage;
/// Where the build renders a page, nothing has been saved.
#[cfg(not(target_arch = "wasm32"))]
type Tab = saves::memory::MemoryStorage;

pub type Text = <Tab as Storage>::Text;
pub type OpenGame<G> = saves::OpenGame<G, Tab>;
pub type Signal = saves::Signal<Text>;
pub type Library = saves::library::Library<Text>;
pub type Listed = saves::library::Listed<Text>;

thread_local! {
    #[cfg(target_arch = "wasm32")]
    static SAVES: Rc<Saves<Tab>> = Saves::new(Tab {});
    #[cfg(not(target_arch = "wasm32"))]
    static SAVES: Rc<Saves<Tab>> = {
        let browser = saves::memory::Browser::new();
        // A lock's answer would start a task, and nothing runs those in the build.
        browser.has_locks.set(false);
        Saves::new(browser.new_tab())
    };
}

pub fn saves() -> Rc<Saves<Tab>> {
    SAVES.with(Rc::clone)
}

/// Hears of every game that is written or removed, in any tab.
pub fn watch(changed: impl Fn(Change) + 'static) -> Subscription {
    let guard = saves().storage.watch(Box::new(changed));
    Subscription::on_drop(move || drop(guard))
}

pub fn export(key: &str, text: &Text) {
    let (name, text) = (format!("bingo-hall-{}.json", id_of(key)), text.read());
    spawn_local(async move { files::download(&name, [saves().export(&text).await], "application/json") });
}

pub async fn export_all(library: Rc<Library>) {
    files::download(saves::backup::FILE_NAME, saves().backup(&library).await, "application/json");
}
