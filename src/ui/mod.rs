//! The page. It shows state and emits commands, and holds no rule.

mod app;
mod components;
mod contexts;
#[cfg(feature = "prerender")]
pub mod first_screen;
mod game;
mod guest;
mod hooks;
mod pages;
mod room;
mod wall;

use crate::browser::{clock, crash, language, page, presses, saves::saves, storage};
use contexts::settings;
use futures::future::{join, select};
use std::pin::pin;
use yew::{BaseComponent, Renderer, platform::spawn_local};

/// A database that does not answer must not keep the page blank.
const DATABASE_PATIENCE_MS: u32 = 2000;
/// Nor must a language: the app begins in English then, and changes over when it comes.
const LANGUAGE_PATIENCE_MS: u32 = 3000;

/// Starts the app.
pub fn start_games() {
    start::<app::App>(at_most(DATABASE_PATIENCE_MS, saves().start_up()));
}

/// Starts the small app that shows a guest's cards, and reloads the page for any other address.
pub fn start_guest() {
    start::<guest::GuestApp>(async {});
}

/// Starts the small app for a live room's invitation, and reloads the page for any other address.
pub fn start_live_guest() {
    start::<guest::LiveGuestApp>(async {});
}

fn start<App: BaseComponent<Properties = ()>>(preparation: impl Future<Output = ()> + 'static) {
    yew::set_custom_panic_hook(Box::new(crash::report));
    crash::prepare();
    presses::guard_clicks();
    // These last for as long as the page does.
    std::mem::forget((page::follow_keyboard(), storage::follow_other_tabs()));
    let wanted = settings::stored().language.unwrap_or_else(language::preferred);
    let words = at_most(LANGUAGE_PATIENCE_MS, async move { _ = language::load(wanted).await });
    spawn_local(async move {
        join(words, preparation).await;
        language::speak(wanted);
        page::new_root().map(|root| Renderer::<App>::with_root(root).render());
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
