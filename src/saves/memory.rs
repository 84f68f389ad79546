//! Storage in memory, for tests and for rendering the first screens. Several tabs can share one browser.

use super::storage::{Area, Change, Database, Guard, Pending, SaveText, Storage, Unavailable};
use futures::{
    FutureExt,
    executor::{LocalPool, LocalSpawner},
    future::{LocalBoxFuture, ready},
    task::LocalSpawnExt,
};
use std::{
    cell::{Cell, RefCell},
    collections::BTreeMap,
    rc::{Rc, Weak},
};

type Entries = RefCell<BTreeMap<String, String>>;
/// Each is dropped with its `Guard`.
type Listener<T> = Weak<dyn Fn(T)>;

/// What all the tabs of a browser share.
pub struct Browser {
    pub local: Entries,
    /// How many bytes of values localStorage takes.
    pub quota: Cell<usize>,
    pub database: Entries,
    pub is_database_broken: Cell<bool>,
    pub has_locks: Cell<bool>,
    /// For each key, the tabs that want its lock, with its holder first.
    locks: RefCell<BTreeMap<String, Vec<Listener<bool>>>>,
    /// Each watcher, with the number of its tab.
    watchers: RefCell<Vec<(u64, Listener<Change>)>>,
    /// The time, which also numbers the tabs.
    clock: Cell<u64>,
    tasks: RefCell<LocalPool>,
    spawner: LocalSpawner,
}

/// One tab.
pub struct MemoryStorage {
    browser: Rc<Browser>,
    number: u64,
    session: Entries,
    memory: Entries,
}

impl Browser {
    pub fn new() -> Rc<Self> {
        let tasks = LocalPool::new();
        Rc::new(Self {
            local: Entries::default(),
            quota: Cell::new(usize::MAX),
            database: Entries::default(),
            is_database_broken: Cell::new(false),
            has_locks: Cell::new(true),
            locks: RefCell::default(),
            watchers: RefCell::default(),
            clock: Cell::new(0),
            spawner: tasks.spawner(),
            tasks: RefCell::new(tasks),
        })
    }

    pub fn new_tab(self: &Rc<Self>) -> MemoryStorage {
        MemoryStorage {
            browser: self.clone(),
            number: self.tick(),
            session: Entries::default(),
            memory: Entries::default(),
        }
    }

    /// Lets all that the tabs have set going come to its end, and passes on the locks that have been given up.
    pub fn settle(&self) {
        self.tasks.borrow_mut().run_until_stalled();
        for queue in self.locks.borrow_mut().values_mut() {
            let is_given_up = queue.first().is_some_and(|holder| holder.strong_count() == 0);
            queue.retain(|tab| tab.strong_count() > 0);
            queue.first().and_then(Weak::upgrade).filter(|_| is_given_up).inspect(|report| report(true));
        }
    }

    #[cfg(test)]
    pub fn wait(&self, milliseconds: u64) {
        self.clock.set(self.clock.get() + milliseconds);
    }

    fn tick(&self) -> u64 {
        self.clock.replace(self.clock.get() + 1) + 1
    }

    fn tell(&self, change: &Change, is_told: impl Fn(u64) -> bool) {
        let watchers = self.watchers.borrow().clone();
        let told = watchers.iter().filter(|(tab, _)| is_told(*tab)).filter_map(|(_, watcher)| watcher.upgrade());
        told.for_each(|watcher| watcher(change.clone()));
    }

    fn request<T: 'static>(&self, work: impl FnOnce(&mut BTreeMap<String, String>) -> T) -> Pending<T> {
        let answer =
            if self.is_database_broken.get() { Err(Unavailable) } else { Ok(work(&mut self.database.borrow_mut())) };
        ready(answer).boxed_local()
    }
}

impl MemoryStorage {
    fn entries(&self, area: Area) -> &Entries {
        match area {
            Area::Local => &self.browser.local,
            Area::Session => &self.session,
            Area::Memory => &self.memory,
        }
    }
}

impl SaveText for String {
    fn read(&self) -> String {
        self.clone()
    }

    fn ends(&self, head: usize, tail: usize) -> (String, String) {
        (self.chars().take(head).collect(), self[self.floor_char_boundary(self.len().saturating_sub(tail))..].into())
    }

    fn join(pieces: Vec<Self>) -> Self {
        pieces.concat()
    }
}

impl Storage for MemoryStorage {
    type Text = String;

    fn get(&self, area: Area, key: &str) -> Option<String> {
        self.entries(area).borrow().get(key).cloned()
    }

    fn set(&self, area: Area, key: &str, text: &String) -> bool {
        let entries = self.entries(area);
        let others: usize =
            entries.borrow().iter().filter(|(other, _)| *other != key).map(|(_, text)| text.len()).sum();
        if area == Area::Local && others + text.len() > self.browser.quota.get() {
            return false;
        }
        entries.borrow_mut().insert(key.into(), text.clone());
        if area == Area::Local {
            self.browser.tell(&Change { key: Some(key.into()), is_own: false }, |tab| tab != self.number);
        }
        true
    }

    fn remove(&self, area: Area, key: &str) {
        self.entries(area).borrow_mut().remove(key);
    }

    fn keys(&self, area: Area, prefix: &str) -> Vec<String> {
        self.entries(area).borrow().keys().filter(|key| key.starts_with(prefix)).cloned().collect()
    }
}

impl Database for MemoryStorage {
    fn fetch(&self, key: &str) -> Pending<Option<String>> {
        self.browser.request(|entries| entries.get(key).cloned())
    }

    fn fetch_all(&self, prefix: &str) -> Pending<Vec<(String, String)>> {
        self.browser.request(|entries| entries.clone().into_iter().filter(|(key, _)| key.starts_with(prefix)).collect())
    }

    fn fetch_keys(&self, prefix: &str) -> Pending<Vec<String>> {
        self.browser.request(|entries| entries.keys().filter(|key| key.starts_with(prefix)).cloned().collect())
    }

    fn swap(&self, key: &str, text: &String) -> Pending<Option<String>> {
        self.browser.request(|entries| entries.insert(key.into(), text.clone()))
    }

    fn put_all(&self, new: &[(String, String)]) -> Pending<()> {
        self.browser.request(|entries| entries.extend(new.iter().cloned()))
    }

    fn delete_all(&self, keys: &[String]) -> Pending<()> {
        self.browser.request(|entries| entries.retain(|key, _| !keys.contains(key)))
    }

    fn is_blocked(&self) -> bool {
        false
    }

    fn has_locks(&self) -> bool {
        self.browser.has_locks.get()
    }

    fn lock(&self, key: &str, steal: bool, report: Box<dyn Fn(bool)>) -> Guard {
        let report: Rc<dyn Fn(bool)> = report.into();
        if self.has_locks() {
            let mut locks = self.browser.locks.borrow_mut();
            let queue = locks.entry(key.into()).or_default();
            queue.retain(|tab| tab.strong_count() > 0);
            queue.first().and_then(Weak::upgrade).filter(|_| steal).inspect(|holder| holder(false));
            report(steal || queue.is_empty());
            queue.insert(if steal { 0 } else { queue.len() }, Rc::downgrade(&report));
        }
        Box::new(report)
    }

    fn locked_keys(&self) -> LocalBoxFuture<'static, Vec<String>> {
        let locks = self.browser.locks.borrow();
        let held = locks.iter().filter(|(_, queue)| queue.iter().any(|tab| tab.strong_count() > 0));
        ready(held.map(|(key, _)| key.clone()).collect()).boxed_local()
    }

    fn watch(&self, changed: Box<dyn Fn(Change)>) -> Guard {
        let changed: Rc<dyn Fn(Change)> = changed.into();
        self.browser.watchers.borrow_mut().push((self.number, Rc::downgrade(&changed)));
        Box::new(changed)
    }

    fn announce(&self, change: Change) {
        self.browser.tell(&change, |tab| tab == self.number);
    }

    fn spawn(&self, task: LocalBoxFuture<'static, ()>) {
        self.browser.spawner.spawn_local(task).expect("the browser outlives its tabs");
    }

    fn yield_now(&self) -> LocalBoxFuture<'static, ()> {
        ready(()).boxed_local()
    }

    fn now(&self) -> u64 {
        self.browser.tick()
    }

    /// Different on every call, and the same in every run.
    fn entropy() -> [u8; 32] {
        thread_local!(static COUNT: Cell<u64> = const { Cell::new(0) });
        <sha2::Sha256 as sha2::Digest>::digest(COUNT.replace(COUNT.get() + 1).to_le_bytes()).into()
    }

    fn name_for_copy(&self) -> String {
        "Copy".into()
    }
}
