//! Messages between the Hall and the audience's window. They need no storage.

use super::subscription::Subscription;
use crate::screens::wall::Broadcast;
use wasm_bindgen::JsCast;
use web_sys::{BroadcastChannel, MessageEvent};

thread_local! {
    static CHANNEL: Option<BroadcastChannel> = BroadcastChannel::new("bingo-hall:screen").ok();
}

pub fn post(message: &Broadcast) {
    CHANNEL.with(|channel| _ = channel.as_ref().map(|channel| channel.post_message(&message.write().into())));
}

pub fn listen(hear: impl Fn(Broadcast) + 'static) -> Subscription {
    Subscription::listen(CHANNEL.with(Clone::clone).as_deref(), &["message"], move |event| {
        let text = event.unchecked_ref::<MessageEvent>().data().as_string();
        if let Some(message) = text.and_then(|text| Broadcast::read(&text)) {
            hear(message);
        }
    })
}
