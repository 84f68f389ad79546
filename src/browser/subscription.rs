//! A listener, or a callback handed to JavaScript, that lasts for as long as this value lives.

use gloo_events::{EventListener, EventListenerOptions};
use std::{any::Any, rc::Rc};
use wasm_bindgen::prelude::*;
use web_sys::{Event, EventTarget};

/// Takes up to two arguments, and may answer whether it handled them.
pub type Handler = Closure<dyn Fn(JsValue, JsValue) -> bool>;

#[must_use]
pub struct Subscription {
    _kept: Box<dyn Any>,
}

struct OnDrop<F: FnOnce()>(Option<F>);

impl Subscription {
    /// Listens for events of these types, if the target exists.
    pub fn listen(target: Option<&EventTarget>, types: &[&'static str], hear: impl Fn(&Event) + 'static) -> Self {
        let hear: Rc<dyn Fn(&Event)> = Rc::new(hear);
        let listen = |&name| {
            let hear = hear.clone();
            let options = EventListenerOptions::enable_prevent_default();
            Some(EventListener::new_with_options(target?, name, options, move |event| hear(event)))
        };
        Self { _kept: Box::new(types.iter().filter_map(listen).collect::<Vec<_>>()) }
    }

    pub fn on_drop(stop: impl FnOnce() + 'static) -> Self {
        Self { _kept: Box::new(OnDrop(Some(stop))) }
    }

    /// `start` gives the handler to JavaScript, and returns the function that takes it back.
    pub fn new(
        start: impl FnOnce(&Handler) -> js_sys::Function,
        handle: impl Fn(JsValue, JsValue) -> bool + 'static,
    ) -> Self {
        let handler = Closure::new(handle);
        let stop = start(&handler);
        Self::on_drop(move || {
            _ = stop.call0(&JsValue::NULL);
            drop(handler);
        })
    }

    /// Subscribes to a service that reports up to two values, and wants no answer.
    pub fn hearing(
        start: impl FnOnce(&Handler) -> js_sys::Function,
        hear: impl Fn(JsValue, JsValue) + 'static,
    ) -> Self {
        Self::new(start, move |first, second| {
            hear(first, second);
            true
        })
    }

    /// Wraps a service that only has to be stopped.
    pub fn until_dropped(stop: js_sys::Function) -> Self {
        Self::on_drop(move || _ = stop.call0(&JsValue::NULL))
    }
}

impl<F: FnOnce()> Drop for OnDrop<F> {
    fn drop(&mut self) {
        if let Some(stop) = self.0.take() {
            stop();
        }
    }
}
