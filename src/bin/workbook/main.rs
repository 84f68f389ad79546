//! Reads a workbook, in a worker that is fetched only when one is picked. `static/workbook-worker.js` calls it.

#[cfg(any(test, target_arch = "wasm32"))]
mod sheets;

#[cfg(target_arch = "wasm32")]
mod exports {
    use crate::sheets::{self, BadWorkbook, Sheet};
    use js_sys::{Array, Uint32Array};
    use wasm_bindgen::prelude::*;

    /// For each sheet `[name, text, hidden, inexact]`; or the limit in bytes that it is over; or `undefined`.
    #[wasm_bindgen(js_name = readSheets)]
    pub fn read_sheets(bytes: &[u8]) -> JsValue {
        let parts = |Sheet { name, text, hidden, inexact }| {
            let [hidden, inexact] = [&hidden[..], inexact.as_flattened()].map(Uint32Array::from);
            Array::of4(&name.into(), &text.into(), &hidden, &inexact)
        };
        match sheets::read(bytes) {
            Ok(sheets) => sheets.into_iter().map(parts).collect::<Array>().into(),
            Err(BadWorkbook::TooLarge(most)) => most.into(),
            Err(BadWorkbook::Unreadable) => JsValue::UNDEFINED,
        }
    }
}

fn main() {}
