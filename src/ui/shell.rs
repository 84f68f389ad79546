//! What every page gets from the frame around it.

use crate::browser::{page, storage};
use crate::formats::{link::reachable, route::Route, settings::Settings};
use std::rc::Rc;
use yew::{Callback, Properties};

pub const SETTINGS_KEY: &str = "bingo-hall:settings";

pub fn stored_settings() -> Settings {
    Settings::read(&storage::read(SETTINGS_KEY).unwrap_or_default())
}

#[derive(Clone, PartialEq, Properties)]
pub struct Shell {
    pub route: Route,
    pub settings: Rc<Settings>,
    pub on_settings: Callback<Settings>,
}

impl Shell {
    pub fn change(&self, change: impl FnOnce(&mut Settings)) {
        let mut settings = Settings::clone(&self.settings);
        change(&mut settings);
        self.on_settings.emit(settings);
    }

    /// The route as an address that a phone can open, if there is one.
    pub fn public_link(&self, route: &Route) -> Option<String> {
        let base = reachable(&self.settings.address).or_else(|_| reachable(&page::address())).ok()?;
        Some(format!("{base}{route}"))
    }
}
