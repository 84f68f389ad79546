//! Finishing a render where it must not be left half done. Yew pauses one after 16 ms, with children still on their old
//! props and effects not yet run.

use crate::browser::{clock, page, subscription::Subscription};
use futures::FutureExt;
use web_sys::Element;
use yew::{platform::spawn_local, scheduler};

/// Only for a task of its own: the scheduler must not be running.
fn finish() {
    // One poll does all the work. Two flushes that were awaited would wake each other for ever.
    scheduler::flush().now_or_never();
}

/// A tap that leaves a field is a `change` and a `click` with no timer between them, so on a slow device the button
/// would act on the text from before. `input` is left out, so that a letter shows before a long preview does.
pub fn finish_after_presses(root: &Element) -> Subscription {
    let app = root.clone();
    Subscription::listen(Some(root), &["pointerdown", "keydown", "change", "click", "submit"], move |_| {
        let app = app.clone();
        // Not at once, since a render that moves the focus fires `change`.
        spawn_local(async move {
            // A crash takes the app off the page.
            if app.is_connected() {
                finish();
            }
        });
    })
}

/// After the render that is under way, and once the fonts and pictures that it needs have come.
pub fn print_when_ready() {
    spawn_local(async {
        finish_next().await;
        page::fonts_loaded().await;
        // Text is fitted anew once its font is there.
        finish_next().await;
        page::images_decoded().await;
        page::print();
    });
}

/// Lets what is due ask for its render first.
async fn finish_next() {
    clock::pause(0).await;
    finish();
}
