//! A connection to a broker over a WebSocket, which dials again for as long as this value lives.

use super::{
    clock::{self, Interval},
    entropy::entropy,
};
use crate::links::invitation::Server;
use crate::live::mqtt::{Connection, Fault, Heard, Message};
use js_sys::Uint8Array;
use std::{
    cell::RefCell,
    rc::{Rc, Weak},
};
use wasm_bindgen::prelude::*;

const TICK_MS: u32 = 250;
const FIRST_WAIT_MS: u64 = 500;
const LONGEST_WAIT_MS: u64 = 4_000;

#[wasm_bindgen(module = "/src/browser/line.js")]
extern "C" {
    type Socket;
    #[wasm_bindgen(constructor)]
    fn new(address: &str, handler: &Closure<dyn Fn(JsValue)>) -> Socket;
    #[wasm_bindgen(method)]
    fn send(this: &Socket, bytes: &[u8]);
    #[wasm_bindgen(method)]
    fn close(this: &Socket);
}

pub enum Signal {
    Heard(Heard),
    Down(Fault),
    Tick,
}

pub struct Line {
    dialler: Rc<RefCell<Dialler>>,
    _ticks: Interval,
}

struct Dialler {
    server: Server,
    topics: Vec<String>,
    on_signal: Rc<dyn Fn(Signal)>,
    call: Option<Call>,
    /// When the last call failed, and how long to wait after that.
    failed_at: u64,
    wait: u64,
}

struct Call {
    socket: Socket,
    connection: Connection,
    is_open: bool,
    _handler: Closure<dyn Fn(JsValue)>,
}

impl Line {
    pub fn open(server: Server, topics: Vec<String>, on_signal: impl Fn(Signal) + 'static) -> Self {
        let dialler = Rc::new_cyclic(|own| {
            let mut dialler =
                Dialler { server, topics, on_signal: Rc::new(on_signal), call: None, failed_at: 0, wait: 0 };
            dialler.dial(own.clone());
            RefCell::new(dialler)
        });
        let own = Rc::downgrade(&dialler);
        Self { dialler, _ticks: Interval::new(TICK_MS, move || step(&own, |dialler| dialler.tick(&own))) }
    }

    pub fn publish(&self, messages: impl IntoIterator<Item = Message>) {
        if let Some(call) = &mut self.dialler.borrow_mut().call {
            messages.into_iter().for_each(|message| call.connection.publish(message));
            call.flush();
        }
    }
}

/// The signals go out once the dialler is free again, since whoever hears them will publish.
fn step(dialler: &Weak<RefCell<Dialler>>, work: impl FnOnce(&mut Dialler) -> Result<Vec<Signal>, Fault>) {
    let Some(dialler) = dialler.upgrade() else { return };
    let (signals, on_signal) = {
        let mut dialler = dialler.borrow_mut();
        let signals = work(&mut dialler).unwrap_or_else(|fault| dialler.hang_up(fault));
        dialler.call.iter_mut().for_each(Call::flush);
        (signals, dialler.on_signal.clone())
    };
    signals.into_iter().for_each(&*on_signal);
}

impl Dialler {
    fn dial(&mut self, own: Weak<RefCell<Self>>) {
        let handler = Closure::new(move |report| step(&own, |dialler| dialler.hear(report)));
        let client: String = entropy()[..10].iter().map(|byte| format!("{byte:02x}")).collect();
        self.call = Some(Call {
            socket: Socket::new(&self.server.address, &handler),
            connection: Connection::new(&self.server, &client, self.topics.clone(), clock::now()),
            is_open: false,
            _handler: handler,
        });
    }

    fn tick(&mut self, own: &Weak<RefCell<Self>>) -> Result<Vec<Signal>, Fault> {
        let now = clock::now();
        match &mut self.call {
            Some(call) => call.connection.tick(now)?,
            None if now.abs_diff(self.failed_at) >= self.wait => self.dial(own.clone()),
            None => {}
        }
        Ok(vec![Signal::Tick])
    }

    fn hear(&mut self, report: JsValue) -> Result<Vec<Signal>, Fault> {
        let Some(call) = &mut self.call else { return Ok(Vec::new()) };
        let Some(bytes) = report.dyn_ref::<Uint8Array>() else {
            call.is_open = report.is_truthy();
            return if call.is_open { Ok(Vec::new()) } else { Err(Fault::Unreachable) };
        };
        let heard = call.connection.receive(&bytes.to_vec(), clock::now())?;
        if heard.contains(&Heard::Ready) {
            self.wait = 0;
        }
        Ok(heard.into_iter().map(Signal::Heard).collect())
    }

    fn hang_up(&mut self, fault: Fault) -> Vec<Signal> {
        self.call = None;
        self.failed_at = clock::now();
        // So that a room full of phones does not dial all at once.
        let jitter = 4 * u64::from(entropy()[0]);
        self.wait = (2 * self.wait).clamp(FIRST_WAIT_MS, LONGEST_WAIT_MS) + jitter;
        vec![Signal::Down(fault)]
    }
}

impl Call {
    fn flush(&mut self) {
        if self.is_open {
            self.connection.take_output().iter().for_each(|packet| self.socket.send(packet));
        }
    }
}

impl Drop for Call {
    fn drop(&mut self) {
        self.socket.close();
    }
}
