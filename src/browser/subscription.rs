//! A callback handed to JavaScript for as long as this value lives.

use wasm_bindgen::prelude::*;

/// Takes up to two arguments, and may answer whether it handled them.
pub type Handler = Closure<dyn Fn(JsValue, JsValue) -> bool>;

pub struct Subscription {
    stop: js_sys::Function,
    _handler: Handler,
}

impl Subscription {
    /// `start` gives the handler to JavaScript, and returns the function that takes it back.
    pub fn new(
        start: impl FnOnce(&Handler) -> js_sys::Function,
        handle: impl Fn(JsValue, JsValue) -> bool + 'static,
    ) -> Self {
        let handler = Closure::new(handle);
        Self { stop: start(&handler), _handler: handler }
    }

    /// For a service that reports up to two values, and wants no answer.
    pub fn hearing(
        start: impl FnOnce(&Handler) -> js_sys::Function,
        hear: impl Fn(JsValue, JsValue) + 'static,
    ) -> Self {
        Self::new(start, move |first, second| {
            hear(first, second);
            true
        })
    }

    /// For a service that only has to be stopped.
    pub fn until_dropped(stop: js_sys::Function) -> Self {
        Self::hearing(|_| stop, |_, _| {})
    }
}

impl Drop for Subscription {
    fn drop(&mut self) {
        let _ = self.stop.call0(&JsValue::NULL);
    }
}
