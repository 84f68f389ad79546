//! Messages between a game and the audience's window. They need no storage.

use super::subscription::Subscription;
use crate::json::{self, Json};
use wasm_bindgen::JsCast;
use web_sys::{BroadcastChannel, MessageEvent};

thread_local! {
    static CHANNEL: Option<BroadcastChannel> = BroadcastChannel::new("bingo-hall:screen").ok();
}

pub fn post(message: &impl Json) {
    CHANNEL.with(|channel| _ = channel.as_ref().map(|channel| channel.post_message(&json::to_text(message).into())));
}

/// Passes over messages of any other type.
pub fn listen<M: Json>(hear: impl Fn(M) + 'static) -> Subscription {
    Subscription::listen(CHANNEL.with(Clone::clone).as_deref(), &["message"], move |event| {
        let text = event.unchecked_ref::<MessageEvent>().data().as_string();
        if let Some(message) = text.and_then(|text| json::from_text(&text)) {
            hear(message);
        }
    })
}
