//! Small values by key: the settings, live rooms, a guest's marks, and which game is current.

use super::storage::{Area, SaveText, Storage};

/// In memory, these go before the key of a value that localStorage or sessionStorage has refused.
const REFUSED: &str = "refused:";
const OF_TAB: &str = "tab:";

/// A value that its store refuses is kept in memory, so the page works on with storage full or blocked.
pub trait Values: Storage {
    fn value(&self, key: &str) -> Option<String> {
        Some(self.get(Area::Memory, &format!("{REFUSED}{key}")).or_else(|| self.get(Area::Local, key))?.read())
    }

    fn set_value(&self, key: &str, value: &str) {
        let text = value.to_owned().into();
        if self.set(Area::Local, key, &text) {
            self.forget_refused(key);
        } else {
            self.set(Area::Memory, &format!("{REFUSED}{key}"), &text);
        }
    }

    /// Whether the value would be lost with this page.
    fn is_refused(&self, key: &str) -> bool {
        self.get(Area::Memory, &format!("{REFUSED}{key}")).is_some()
    }

    /// Drops the copy in memory, once another tab has written the key.
    fn forget_refused(&self, key: &str) {
        self.remove(Area::Memory, &format!("{REFUSED}{key}"));
    }

    /// Writes refused values to localStorage again, when there may be space.
    fn retry_refused(&self) {
        for refused in self.keys(Area::Memory, REFUSED) {
            let key = &refused[REFUSED.len()..];
            self.set_value(key, &self.value(key).unwrap_or_default());
        }
    }

    fn tab_value(&self, key: &str) -> Option<String> {
        Some(self.get(Area::Memory, &format!("{OF_TAB}{key}")).or_else(|| self.get(Area::Session, key))?.read())
    }

    fn set_tab_value(&self, key: &str, value: &str) {
        let text = value.to_owned().into();
        self.set(Area::Memory, &format!("{OF_TAB}{key}"), &text);
        self.set(Area::Session, key, &text);
    }
}

impl<S: Storage> Values for S {}
