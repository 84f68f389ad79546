//! The page. It shows state and emits commands.

mod app;
mod components;
mod contexts;
#[cfg(feature = "prerender")]
pub mod first_screen;
mod game;
mod guest;
mod hooks;
mod listeners;
pub mod pages;
pub mod parts;
mod rendering;
mod room;
mod wall;

use crate::browser::{clock, crash, language, page, presses, storage};
use contexts::settings;
use futures::future::select;
use std::pin::pin;
use yew::{BaseComponent, Renderer, platform::spawn_local};

/// A language that does not arrive must not keep the page blank: the app begins in English, and changes over later.
const LANGUAGE_PATIENCE_MS: u32 = 3000;

/// Starts the app, which gets its parts with `download`.
pub fn start_games(download: parts::Download) {
    start::<app::App>(app::Props { parts: parts::Parts::new(download) });
}

/// Starts the small app that shows a guest's cards, and reloads the page for any other address.
pub fn start_guest() {
    start::<guest::GuestApp>(());
}

/// Starts the small app for a live room's invitation, and reloads the page for any other address.
pub fn start_live_guest() {
    start::<guest::LiveGuestApp>(());
}

fn start<App: BaseComponent>(props: App::Properties) {
    yew::set_custom_panic_hook(Box::new(crash::report));
    crash::prepare();
    presses::guard_clicks();
    // These last for as long as the page does.
    std::mem::forget((page::follow_keyboard(), storage::follow_other_tabs()));
    let wanted = settings::stored().language.unwrap_or_else(language::preferred);
    let words = at_most(LANGUAGE_PATIENCE_MS, async move { _ = language::load(wanted).await });
    spawn_local(async move {
        words.await;
        language::activate(wanted);
        if let Some(root) = page::new_root() {
            std::mem::forget(rendering::finish_after_presses(&root));
            Renderer::<App>::with_root_and_props(root, props).render();
        }
    });
}

/// Waits for the work, but no longer than that. It goes on all the same.
async fn at_most(milliseconds: u32, work: impl Future<Output = ()> + 'static) {
    let (done, is_done) = futures::channel::oneshot::channel();
    spawn_local(async move {
        work.await;
        _ = done.send(());
    });
    select(is_done, pin!(clock::pause(milliseconds))).await;
}

/// Lets a component be given `layout={&layout}`, since a clone only shares the list.
impl yew::html::ImplicitClone for crate::rules::Layout {}
