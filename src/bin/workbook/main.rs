//! Reads a workbook, in a worker that is fetched only when one is picked. `static/workbook-worker.js` calls it.

#[cfg(any(test, target_arch = "wasm32"))]
mod sheet;

#[cfg(target_arch = "wasm32")]
mod exports {
    use crate::sheet::{self, BadWorkbook};
    use wasm_bindgen::prelude::*;

    /// The first sheet as text, or the limit in bytes that it is over, or `undefined` for what is no workbook.
    #[wasm_bindgen(js_name = firstSheet)]
    pub fn first_sheet(bytes: &[u8]) -> JsValue {
        match sheet::first_as_text(bytes) {
            Ok(text) => text.into(),
            Err(BadWorkbook::TooLarge(most)) => most.into(),
            Err(BadWorkbook::Unreadable) => JsValue::UNDEFINED,
        }
    }
}

fn main() {}
