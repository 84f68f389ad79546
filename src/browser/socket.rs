//! A connection to a broker over a WebSocket, which dials again for as long as this value lives.

use super::subscription::Subscription;
use super::{
    clock::{self, Interval},
    entropy::entropy,
};
use crate::links::invitation::Server;
use crate::live::mqtt::{Connection, Fault, Heard, Message};
use js_sys::{ArrayBuffer, Uint8Array};
use std::{
    cell::RefCell,
    rc::{Rc, Weak},
};
use wasm_bindgen::JsCast;
use web_sys::{BinaryType, Event, MessageEvent, WebSocket};

const TICK_MS: u32 = 250;
const FIRST_WAIT_MS: u64 = 500;
const LONGEST_WAIT_MS: u64 = 4_000;

pub enum Signal {
    Heard(Heard),
    Down(Fault),
    Tick,
}

pub struct Socket {
    connector: Rc<RefCell<Connector>>,
    _ticks: Interval,
}

struct Connector {
    server: Server,
    topics: Vec<String>,
    on_signal: Rc<dyn Fn(Signal)>,
    attempt: Option<Attempt>,
    /// When the last call failed, and how long to wait after that.
    failed_at: u64,
    wait: u64,
}

struct Attempt {
    /// `None` for a bad port, or an address that this page may not open.
    socket: Option<WebSocket>,
    connection: Connection,
    _events: Subscription,
}

impl Socket {
    pub fn open(server: Server, topics: Vec<String>, on_signal: impl Fn(Signal) + 'static) -> Self {
        let connector = Rc::new_cyclic(|own| {
            let mut connector =
                Connector { server, topics, on_signal: Rc::new(on_signal), attempt: None, failed_at: 0, wait: 0 };
            connector.connect(own.clone());
            RefCell::new(connector)
        });
        let own = Rc::downgrade(&connector);
        Self { connector, _ticks: Interval::new(TICK_MS, move || step(&own, |connector| connector.tick(&own))) }
    }

    pub fn publish(&self, messages: impl IntoIterator<Item = Message>) {
        if let Some(attempt) = &mut self.connector.borrow_mut().attempt {
            messages.into_iter().for_each(|message| attempt.connection.publish(message));
            attempt.flush();
        }
    }
}

/// The signals go out once the connector is free again, since whoever hears them will publish.
fn step(connector: &Weak<RefCell<Connector>>, work: impl FnOnce(&mut Connector) -> Result<Vec<Signal>, Fault>) {
    let Some(connector) = connector.upgrade() else { return };
    let (signals, on_signal) = {
        let mut connector = connector.borrow_mut();
        let signals = work(&mut connector).unwrap_or_else(|fault| connector.hang_up(fault));
        connector.attempt.iter_mut().for_each(Attempt::flush);
        (signals, connector.on_signal.clone())
    };
    signals.into_iter().for_each(&*on_signal);
}

impl Connector {
    fn connect(&mut self, own: Weak<RefCell<Self>>) {
        let socket = WebSocket::new_with_str(&self.server.address, "mqtt").ok();
        socket.iter().for_each(|socket| socket.set_binary_type(BinaryType::Arraybuffer));
        let hear = move |event: &Event| step(&own, |connector| connector.hear(event));
        let client: String = entropy()[..10].iter().map(|byte| format!("{byte:02x}")).collect();
        self.attempt = Some(Attempt {
            _events: Subscription::listen(socket.as_deref(), &["open", "message", "close"], hear),
            socket,
            connection: Connection::new(&self.server, &client, self.topics.clone(), clock::now()),
        });
    }

    fn tick(&mut self, own: &Weak<RefCell<Self>>) -> Result<Vec<Signal>, Fault> {
        let now = clock::now();
        match &mut self.attempt {
            Some(Attempt { socket: None, .. }) => return Err(Fault::Unreachable),
            Some(attempt) => attempt.connection.tick(now)?,
            None if now.abs_diff(self.failed_at) >= self.wait => self.connect(own.clone()),
            None => {}
        }
        Ok(vec![Signal::Tick])
    }

    fn hear(&mut self, event: &Event) -> Result<Vec<Signal>, Fault> {
        let Some(attempt) = self.attempt.as_mut().filter(|_| event.type_() != "open") else { return Ok(Vec::new()) };
        let data = event.dyn_ref::<MessageEvent>().and_then(|message| message.data().dyn_into::<ArrayBuffer>().ok());
        let bytes = Uint8Array::new(&data.ok_or(Fault::Unreachable)?.into()).to_vec();
        let heard = attempt.connection.receive(&bytes, clock::now())?;
        if heard.contains(&Heard::Ready) {
            self.wait = 0;
        }
        Ok(heard.into_iter().map(Signal::Heard).collect())
    }

    fn hang_up(&mut self, fault: Fault) -> Vec<Signal> {
        self.attempt = None;
        self.failed_at = clock::now();
        // So that a room full of phones does not dial all at once.
        let jitter = 4 * u64::from(entropy()[0]);
        self.wait = (2 * self.wait).clamp(FIRST_WAIT_MS, LONGEST_WAIT_MS) + jitter;
        vec![Signal::Down(fault)]
    }
}

impl Attempt {
    fn flush(&mut self) {
        if let Some(socket) = self.socket.as_ref().filter(|socket| socket.ready_state() == WebSocket::OPEN) {
            self.connection.take_output().iter().for_each(|packet| _ = socket.send_with_u8_array(packet));
        }
    }
}

impl Drop for Attempt {
    fn drop(&mut self) {
        // What has been sent still goes out.
        self.socket.iter().for_each(|socket| _ = socket.close());
    }
}
