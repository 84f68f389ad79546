//! Text that is pasted into a field of one line.

use super::{page, subscription::Subscription};
use wasm_bindgen::JsCast;
use web_sys::{ClipboardEvent, DragEvent, Element, Event, InputEvent};

/// Offers what is pasted or dropped, before the field joins its lines. Text that `take` takes stays out of the field.
pub fn on_paste(field: &Element, take: impl Fn(String) -> bool + 'static) -> Subscription {
    Subscription::listen(Some(field), &["paste", "drop", "beforeinput"], move |event| {
        if text_of(event).is_some_and(|text| !text.is_empty() && take(page::normalised(&text))) {
            event.prevent_default();
        }
    })
}

fn text_of(event: &Event) -> Option<String> {
    if let Some(input) = event.dyn_ref::<InputEvent>() {
        // A phone's keyboard pastes by typing everything at once.
        return input.data().filter(|text| text.contains(['\n', '\t']));
    }
    let pasted = event.dyn_ref::<ClipboardEvent>().and_then(ClipboardEvent::clipboard_data);
    pasted.or_else(|| event.dyn_ref::<DragEvent>()?.data_transfer())?.get_data("text/plain").ok()
}
