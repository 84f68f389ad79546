//! A connection to a broker over a WebSocket, which dials again for as long as this value lives.

use super::{clock, entropy::entropy, page, steady, subscription::Subscription};
use crate::live::mqtt::{Connection, Endpoint, Fault, Heard, Message};
use js_sys::{ArrayBuffer, Uint8Array};
use std::{
    cell::RefCell,
    rc::{Rc, Weak},
};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::spawn_local;
use web_sys::{BinaryType, Event, MessageEvent, WebSocket};

const TICK_MS: u32 = 250;
/// A longer gap between two ticks means that the device has slept.
const SLEEP_MS: u64 = 3_000;
const FIRST_WAIT_MS: u64 = 500;
const LONGEST_WAIT_MS: u64 = 4_000;

pub enum Signal {
    Heard(Heard),
    Down(Fault),
    /// The page is back from a sleep, or from the background. The socket is being checked.
    Woke,
    Tick,
}

pub struct Socket {
    connector: Rc<RefCell<Connector>>,
    _wakings: [Subscription; 2],
}

struct Connector {
    own: Weak<RefCell<Self>>,
    endpoint: Endpoint,
    /// The same for each call, so that the broker drops a dead connection in favour of the new one.
    client: String,
    on_signal: Rc<dyn Fn(Signal)>,
    attempt: Option<Attempt>,
    ticked_at: u64,
    woke_at: Option<u64>,
    /// When the last call failed, and how long to wait after that.
    failed_at: u64,
    wait: u64,
}

struct Attempt {
    /// `None` for a bad port, or an address that this page may not open.
    socket: Option<WebSocket>,
    was_open: bool,
    connection: Connection,
    _events: Subscription,
}

impl Socket {
    pub fn open(endpoint: Endpoint, on_signal: impl Fn(Signal) + 'static) -> Self {
        let connector = Rc::new_cyclic(|own| {
            let mut connector = Connector {
                own: own.clone(),
                endpoint,
                client: entropy()[..10].iter().map(|byte| format!("{byte:02x}")).collect(),
                on_signal: Rc::new(on_signal),
                attempt: None,
                ticked_at: clock::now(),
                woke_at: None,
                failed_at: 0,
                wait: 0,
            };
            connector.connect();
            RefCell::new(connector)
        });
        let own = Rc::downgrade(&connector);
        let wake = {
            let own = own.clone();
            move || step(&own, |connector| Ok(if page::is_hidden() { Vec::new() } else { connector.wake() }))
        };
        spawn_local(async move {
            while own.strong_count() > 0 {
                steady::pause(TICK_MS).await;
                step(&own, Connector::tick);
            }
        });
        Self { connector, _wakings: [page::on_visibility_change(wake.clone()), page::on_online(wake)] }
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
    fn connect(&mut self) {
        let socket = WebSocket::new_with_str(&self.endpoint.server.address, "mqtt").ok();
        if let Some(socket) = &socket {
            socket.set_binary_type(BinaryType::Arraybuffer);
        }
        let own = self.own.clone();
        let hear = move |event: &Event| step(&own, |connector| connector.hear(event));
        self.attempt = Some(Attempt {
            _events: Subscription::listen(socket.as_deref(), &["open", "message", "close"], hear),
            socket,
            was_open: false,
            connection: Connection::new(&self.endpoint, &self.client, clock::now()),
        });
    }

    fn tick(&mut self) -> Result<Vec<Signal>, Fault> {
        let now = clock::now();
        if now.abs_diff(std::mem::replace(&mut self.ticked_at, now)) > SLEEP_MS {
            return Ok(self.wake());
        }
        match &mut self.attempt {
            Some(Attempt { socket: None, .. }) => return Err(Fault::Unreachable),
            Some(attempt) => attempt.connection.tick(now)?,
            None if now.abs_diff(self.failed_at) >= self.wait => self.connect(),
            None => {}
        }
        Ok(vec![Signal::Tick])
    }

    /// A socket that died in a sleep sends no close event.
    fn wake(&mut self) -> Vec<Signal> {
        self.ticked_at = clock::now();
        self.woke_at = Some(self.ticked_at);
        match &mut self.attempt {
            Some(attempt) => attempt.connection.check(self.ticked_at),
            None => self.connect(),
        }
        vec![Signal::Woke]
    }

    fn hear(&mut self, event: &Event) -> Result<Vec<Signal>, Fault> {
        let Some(attempt) = &mut self.attempt else { return Ok(Vec::new()) };
        let Some(message) = event.dyn_ref::<MessageEvent>() else {
            return match (event.type_() == "open", std::mem::replace(&mut attempt.was_open, true)) {
                (true, _) => Ok(Vec::new()),
                (false, true) => Err(attempt.connection.closed()),
                (false, false) => Err(Fault::Unreachable),
            };
        };
        let data = message.data().dyn_into::<ArrayBuffer>().map_err(|_| Fault::NotMqtt)?;
        let heard = attempt.connection.receive(&Uint8Array::new(&data).to_vec(), clock::now())?;
        self.endpoint.was_let_in |= heard.contains(&Heard::Ready);
        Ok(heard.into_iter().map(Signal::Heard).collect())
    }

    fn hang_up(&mut self, fault: Fault) -> Vec<Signal> {
        let now = clock::now();
        if self.attempt.take().is_some_and(|attempt| attempt.connection.has_lasted(now)) {
            self.wait = 0;
        }
        // So that a room full of phones does not dial all at once.
        let jitter = 4 * u64::from(entropy()[0]);
        // A guest who has just woken their phone may be about to claim.
        let is_urgent = self.woke_at.take().is_some_and(|then| now.abs_diff(then) < SLEEP_MS);
        self.wait = if is_urgent { 0 } else { (2 * self.wait).clamp(FIRST_WAIT_MS, LONGEST_WAIT_MS) + jitter };
        self.failed_at = now;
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
        if let Some(socket) = &self.socket {
            _ = socket.close();
        }
    }
}
