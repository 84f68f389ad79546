//! The time, and work that is cut into slices so that the page keeps answering.

pub use gloo_timers::callback::{Interval, Timeout};
use gloo_timers::future::TimeoutFuture;

const SLICE_MS: u64 = 30;

/// Milliseconds since 1970, or 0 where the build renders a page.
pub fn now() -> u64 {
    if cfg!(target_arch = "wasm32") { js_sys::Date::now() as u64 } else { 0 }
}

/// Repeats `step` until it returns false or the slice is used up, and tells whether work is left.
pub fn work_a_slice(step: &mut dyn FnMut() -> bool) -> bool {
    let start = now();
    // The count ends a slice even under a clock that stands still.
    for _ in 0..20_000 {
        if !step() {
            return false;
        } else if now().abs_diff(start) >= SLICE_MS {
            break;
        }
    }
    true
}

pub async fn pause(milliseconds: u32) {
    TimeoutFuture::new(milliseconds).await;
}

/// Lets a long task pause between its slices.
#[derive(Clone, Copy)]
pub struct TimeSlice {
    since: u64,
}

impl TimeSlice {
    pub fn new() -> Self {
        Self { since: now() }
    }

    /// Gives the page a turn, if this slice is used up.
    pub async fn yield_now(&mut self) {
        if now().abs_diff(self.since) >= SLICE_MS {
            pause(0).await;
            self.since = now();
        }
    }
}
