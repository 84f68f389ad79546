//! Finishing a render before the next press is heard.

use crate::browser::subscription::Subscription;
use futures::FutureExt;
use web_sys::EventTarget;
use yew::{platform::spawn_local, scheduler};

/// Yew pauses a render after 16 ms, with children still on their old props. A tap that leaves a field is a `change` and
/// a `click` with no timer between them, so on a slow device the button would act on the text from before.
///
/// Typing is left out, so that a letter shows before a long preview does.
pub fn finish_after_presses(root: &EventTarget) -> Subscription {
    Subscription::listen(Some(root), &["change", "click", "submit"], |_| {
        // Not at once, since a render that moves the focus fires `change` from inside the scheduler.
        // One poll does all the work. Two flushes that were awaited would wake each other for ever.
        spawn_local(async { _ = scheduler::flush().now_or_never() });
    })
}
