//! The page. It shows state and emits commands, and holds no rule.

mod app;
mod components;
mod pages;
mod sender;
mod session;
mod shell;
mod slot;

use crate::browser::{crash, page, saves};

/// Starts the app.
pub fn start_games() {
    yew::set_custom_panic_hook(Box::new(crash::report));
    app::use_language(&shell::stored_settings());
    saves::recover(Box::new(|| {
        yew::Renderer::<app::App>::with_root(page::new_root()).render();
    }));
}

/// Starts the same app as [`start_games`]: the address decides which page it shows.
pub fn start_hall() {
    start_games();
}
