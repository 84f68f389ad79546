//! The page. It shows state and emits commands, and holds no rule.

mod app;
mod components;
mod pages;
mod sender;
mod session;
mod shell;
mod slot;

use crate::browser::{clock::Timeout, crash, page, presses, saves};
use std::{cell::Cell, rc::Rc};
use yew::platform::spawn_local;

const START_UP_PATIENCE_MS: u32 = 2000;

/// Starts the app.
pub fn start_games() {
    yew::set_custom_panic_hook(Box::new(crash::report));
    presses::guard_clicks();
    app::use_language(&shell::stored_settings());
    // Whichever comes first: a database that does not answer must not keep the page blank.
    let root = Rc::new(Cell::new(Some(page::new_root())));
    let render = move || _ = root.take().map(|root| yew::Renderer::<app::App>::with_root(root).render());
    Timeout::new(START_UP_PATIENCE_MS, render.clone()).forget();
    spawn_local(async move {
        saves::start_up().await;
        render();
    });
}

/// Starts the same app as [`start_games`]: the address decides which page it shows.
pub fn start_hall() {
    start_games();
}
