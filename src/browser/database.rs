//! IndexedDB, Web Locks and news of other tabs, as saving needs them.

use super::{
    clock::{self, TimeSlice},
    entropy::entropy,
    lock, page,
    storage::{self, BrowserStorage, Text},
    subscription::Subscription,
};
use crate::saves::{Change, Database, Guard, Pending, Unavailable, id_of};
use crate::text::t;
use futures::{FutureExt, future::LocalBoxFuture};
use js_sys::{Array, Promise};
use std::{
    cell::{Cell, RefCell},
    rc::{Rc, Weak},
};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};

#[wasm_bindgen(module = "/src/browser/database.js")]
extern "C" {
    #[wasm_bindgen(js_name = isBlocked)]
    fn is_blocked() -> bool;
    fn get(key: &str) -> Promise;
    fn entries(prefix: &str) -> Promise;
    fn keys(prefix: &str) -> Promise;
    fn swap(key: &str, text: &Text) -> Promise;
    #[wasm_bindgen(js_name = putAll)]
    fn put_all(keys: Vec<String>, texts: Vec<Text>) -> Promise;
    #[wasm_bindgen(js_name = removeAll)]
    fn remove_all(keys: Vec<String>) -> Promise;
}

type Watcher = dyn Fn(Change);

thread_local! {
    static WATCHERS: RefCell<Vec<Weak<Watcher>>> = const { RefCell::new(Vec::new()) };
    static SLICE: Cell<TimeSlice> = Cell::new(TimeSlice::new());
}

fn answer<T: 'static>(request: Promise, read: fn(JsValue) -> T) -> Pending<T> {
    JsFuture::from(request).map(move |answer| answer.map(read).map_err(|_| Unavailable)).boxed_local()
}

impl Database for BrowserStorage {
    fn fetch(&self, key: &str) -> Pending<Option<Text>> {
        answer(get(key), |text| text.dyn_into().ok())
    }

    fn fetch_all(&self, prefix: &str) -> Pending<Vec<(String, Text)>> {
        answer(entries(prefix), |entries| {
            let pairs = entries.unchecked_into::<Array>().into_iter().map(JsCast::unchecked_into::<Array>);
            pairs.map(|pair| (pair.get(0).as_string().unwrap_or_default(), pair.get(1).unchecked_into())).collect()
        })
    }

    fn fetch_keys(&self, prefix: &str) -> Pending<Vec<String>> {
        answer(keys(prefix), |keys| keys.unchecked_into::<Array>().iter().filter_map(|key| key.as_string()).collect())
    }

    fn swap(&self, key: &str, text: &Text) -> Pending<Option<Text>> {
        answer(swap(key, text), |text| text.dyn_into().ok())
    }

    fn put_all(&self, entries: &[(String, Text)]) -> Pending<()> {
        let (keys, texts) = entries.iter().cloned().unzip();
        answer(put_all(keys, texts), drop)
    }

    fn delete_all(&self, keys: &[String]) -> Pending<()> {
        answer(remove_all(keys.to_vec()), drop)
    }

    fn is_blocked(&self) -> bool {
        is_blocked()
    }

    fn has_locks(&self) -> bool {
        lock::is_available()
    }

    fn lock(&self, key: &str, steal: bool, report: Box<dyn Fn(bool)>) -> Guard {
        Box::new(lock::hold(key, steal, report))
    }

    fn locked_keys(&self) -> LocalBoxFuture<'static, Vec<String>> {
        lock::held().boxed_local()
    }

    fn watch(&self, changed: Box<Watcher>) -> Guard {
        let changed: Rc<Watcher> = changed.into();
        WATCHERS.with_borrow_mut(|watchers| {
            watchers.retain(|watcher| watcher.strong_count() > 0);
            watchers.push(Rc::downgrade(&changed));
        });
        let tell = move |key| changed(Change { key, is_own: false });
        let (on_return, on_showing) = (tell.clone(), tell.clone());
        Box::new([
            storage::on_write(move |key| {
                if key.as_ref().is_none_or(|key| id_of(key) != key) {
                    tell(key);
                }
            }),
            // Clearing a site's data fires no event, so the stores are looked at again whenever the user comes or goes.
            Subscription::listen(page::window().as_deref(), &["focus", "pagehide"], move |_| on_return(None)),
            page::on_visibility_change(move || on_showing(None)),
        ])
    }

    fn announce(&self, change: Change) {
        WATCHERS.with_borrow(Clone::clone).iter().filter_map(Weak::upgrade).for_each(|watcher| watcher(change.clone()));
    }

    fn spawn(&self, task: LocalBoxFuture<'static, ()>) {
        spawn_local(task);
    }

    fn yield_now(&self) -> LocalBoxFuture<'static, ()> {
        Box::pin(async {
            let mut slice = SLICE.get();
            slice.yield_now().await;
            SLICE.set(slice);
        })
    }

    fn now(&self) -> u64 {
        clock::now()
    }

    fn entropy() -> [u8; 32] {
        entropy()
    }

    fn name_for_copy(&self) -> String {
        t!("default-name-copy").into()
    }
}
