//! Ending a room that has no connection: one call to the broker, to tell the phones and to erase the board.

use crate::browser::{
    entropy::entropy,
    socket::{Signal, Socket},
    steady,
};
use crate::live::{host::farewell_without_a_game, mqtt::Heard, room::Room};
use futures::{StreamExt, channel::mpsc, future::select};
use std::pin::pin;
use yew::platform::spawn_local;

const PATIENCE_MS: u32 = 30_000;

/// `run` is one that the room has just begun.
pub fn send(room: Room, run: u64) {
    spawn_local(async move {
        let (tell, mut ready) = mpsc::unbounded();
        let socket = Socket::open(room.endpoint(), move |signal| {
            if matches!(signal, Signal::Heard(Heard::Ready)) {
                _ = tell.unbounded_send(());
            }
        });
        select(ready.next(), pin!(steady::pause(PATIENCE_MS))).await;
        socket.publish(farewell_without_a_game(&room, run, entropy));
    });
}
