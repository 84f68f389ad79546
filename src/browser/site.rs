//! What the site's publisher has said about live rooms. It is fetched only when a host invites guests.

use super::fetch;
use crate::links::invitation::Site;
use std::cell::RefCell;
use web_sys::RequestCache;

thread_local! {
    static KNOWN: RefCell<Site> = RefCell::default();
}

/// Empty until it has been loaded.
pub fn known() -> Site {
    KNOWN.with_borrow(Site::clone)
}

pub async fn load() {
    KNOWN.set(Site::read(&fetch::text("live.json", RequestCache::NoCache).await.unwrap_or_default()));
}
