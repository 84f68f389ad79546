//! What saving needs from the browser.

use futures::future::LocalBoxFuture;
use std::any::Any;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Area {
    /// localStorage. It is shared by all tabs, may be full or blocked, and reaches the disk late.
    Local,
    /// sessionStorage, which lasts through a reload of this tab.
    Session,
    /// This page's memory, for what the other two refuse. The crash page can still read it.
    Memory,
}

/// The database is blocked, full or broken.
#[derive(Debug)]
pub struct Unavailable;

/// A request that has been made, and ends when it has committed.
pub type Pending<T> = LocalBoxFuture<'static, Result<T, Unavailable>>;

/// Keeps a listener or a lock until it is dropped.
pub type Guard = Box<dyn Any>;

#[derive(Clone, PartialEq)]
pub struct Change {
    /// `None` if any game may have changed.
    pub key: Option<String>,
    /// This tab has written it, so a game that is open here knows already.
    pub is_own: bool,
}

/// A stored text. In a browser it stays in JavaScript, since most saves are only compared or moved between stores.
pub trait SaveText: Clone + PartialEq + From<String> + 'static {
    fn read(&self) -> String;

    /// About so many characters from its start, and from its end.
    fn ends(&self, head: usize, tail: usize) -> (String, String);

    fn join(pieces: Vec<Self>) -> Self;
}

/// The synchronous stores, which a guest's phone needs too.
pub trait Storage: 'static {
    type Text: SaveText;

    fn get(&self, area: Area, key: &str) -> Option<Self::Text>;

    /// False if the area is full or blocked.
    fn set(&self, area: Area, key: &str, text: &Self::Text) -> bool;

    fn remove(&self, area: Area, key: &str);

    fn keys(&self, area: Area, prefix: &str) -> Vec<String>;
}

/// IndexedDB, and what else it takes to share games between tabs. Requests are served in the order of their making.
pub trait Database: Storage {
    fn fetch(&self, key: &str) -> Pending<Option<Self::Text>>;

    fn fetch_all(&self, prefix: &str) -> Pending<Vec<(String, Self::Text)>>;

    fn fetch_keys(&self, prefix: &str) -> Pending<Vec<String>>;

    /// Stores a text, and gives the one that it replaces.
    fn swap(&self, key: &str, text: &Self::Text) -> Pending<Option<Self::Text>>;

    /// Waits for the disk, since these may have no other copy.
    fn put_all(&self, entries: &[(String, Self::Text)]) -> Pending<()>;

    fn delete_all(&self, keys: &[String]) -> Pending<()>;

    /// Whether the user or the browser has turned the database off, so that it has never held anything.
    fn is_blocked(&self) -> bool;

    /// False over plain http.
    fn has_locks(&self) -> bool;

    /// Reports whether this tab holds the key's lock, each time that changes. A tab without it waits in line.
    fn lock(&self, key: &str, steal: bool, report: Box<dyn Fn(bool)>) -> Guard;

    /// The keys whose locks any tab holds.
    fn locked_keys(&self) -> LocalBoxFuture<'static, Vec<String>>;

    /// Hears of each game that another tab writes, and of each `announce` in this one.
    fn watch(&self, changed: Box<dyn Fn(Change)>) -> Guard;

    fn announce(&self, change: Change);

    fn spawn(&self, task: LocalBoxFuture<'static, ()>);

    /// Lets the page answer the user, if a long task has had its slice of time.
    fn yield_now(&self) -> LocalBoxFuture<'static, ()>;

    /// Milliseconds since 1970.
    fn now(&self) -> u64;

    fn entropy() -> [u8; 32];

    /// What a game that is set aside is called, in the user's language.
    fn name_for_copy(&self) -> String;
}
