//! Reads a workbook, in a worker that is fetched only when one is picked. `static/workbook-worker.js` calls it.

#[cfg(any(test, target_arch = "wasm32"))]
mod sheet;

#[cfg(target_arch = "wasm32")]
mod exports {
    use crate::sheet::{self, BadWorkbook};
    use wasm_bindgen::prelude::*;

    /// The first sheet's text and perhaps its name; or the limit in bytes that it is over; or `undefined`.
    #[wasm_bindgen(js_name = firstSheet)]
    pub fn first_sheet(bytes: &[u8]) -> JsValue {
        match sheet::first(bytes) {
            Ok(sheet) => js_sys::Array::of2(&sheet.text.into(), &sheet.among_others.into()).into(),
            Err(BadWorkbook::TooLarge(most)) => most.into(),
            Err(BadWorkbook::Unreadable) => JsValue::UNDEFINED,
        }
    }
}

fn main() {}
