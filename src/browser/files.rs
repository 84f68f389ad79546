//! Files in and out.

use super::{page, subscription::Subscription};
use crate::import::decode::{BadFile, MAX_BYTES, is_archive};
use futures::{Stream, stream};
use js_sys::{Array, JsString, Uint8Array};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{DragEvent, Event, FileList, HtmlInputElement, TextDecoder};

#[derive(Default)]
pub struct Files {
    /// Each file's name and bytes.
    pub read: Vec<(String, Vec<u8>)>,
    pub refused: Vec<(String, BadFile)>,
    /// Each workbook that has several sheets, with the name of the one that was read.
    pub first_sheets: Vec<(String, String)>,
}

/// A file that was picked or dropped.
pub struct File(web_sys::File);

#[wasm_bindgen(module = "/src/browser/files.js")]
extern "C" {
    #[wasm_bindgen(js_name = firstSheet)]
    async fn first_sheet_js(bytes: Uint8Array) -> JsValue;
    #[wasm_bindgen(js_name = download)]
    fn download_js(name: &str, pieces: Vec<JsString>, media_type: &str);
}

/// Hands the user a file with these pieces of text, end to end.
pub fn download(name: &str, pieces: impl IntoIterator<Item: Into<JsString>>, media_type: &str) {
    download_js(name, pieces.into_iter().map(Into::into).collect(), media_type);
}

impl File {
    pub fn name(&self) -> String {
        page::normalised(&self.0.name())
    }

    pub fn size(&self) -> f64 {
        self.0.size()
    }

    /// No more than so many of its first bytes.
    pub async fn head(&self, length: usize) -> Vec<u8> {
        // A folder, or a file that has gone, reads as one control character: not text.
        self.bytes_from(0.0, length).await.unwrap_or(vec![1])
    }

    /// Reads a piece at a time, for a file that may be too large to hold.
    pub fn pieces(&self, size: usize) -> impl Stream<Item = Vec<u8>> {
        stream::unfold(0.0, move |start| async move {
            Some((self.bytes_from(start, size).await.filter(|piece| !piece.is_empty())?, start + size as f64))
        })
    }

    async fn bytes_from(&self, start: f64, length: usize) -> Option<Vec<u8>> {
        let slice = self.0.slice_with_f64_and_f64(start, start + length as f64).ok()?;
        Some(Uint8Array::new(&JsFuture::from(slice.array_buffer()).await.ok()?).to_vec())
    }
}

/// `label` is an encoding's WHATWG label. The text comes in NFC.
pub fn decode(bytes: &[u8], label: &str) -> String {
    let text = TextDecoder::new_with_label(label).and_then(|decoder| decoder.decode_with_u8_array(bytes));
    page::normalised(&text.unwrap_or_default())
}

/// Hands over the files that are picked in any file input, or dropped on the page.
pub fn on_files(receive: impl Fn(Vec<File>) + 'static) -> Subscription {
    Subscription::listen(page::window().as_deref(), &["change", "dragover", "drop"], move |event| {
        let files = files_of(event).unwrap_or_default();
        if !files.is_empty() {
            receive(files);
        }
    })
}

fn files_of(event: &Event) -> Option<Vec<File>> {
    let all = |list: FileList| (0..list.length()).filter_map(|index| list.get(index)).map(File).collect();
    if let Some(drag) = event.dyn_ref::<DragEvent>() {
        let transfer = drag.data_transfer().filter(|transfer| transfer.types().includes(&"Files".into(), 0))?;
        event.prevent_default();
        return transfer.files().filter(|_| event.type_() == "drop").map(all);
    }
    let input: HtmlInputElement = event.target()?.dyn_into().ok()?;
    let files = all(input.files()?);
    // Otherwise picking the same file again would fire no event.
    input.set_value("");
    Some(files)
}

/// Reads files of text, and turns each workbook into one.
pub async fn read_texts(files: Vec<File>) -> Files {
    let mut texts = Files::default();
    for file in files {
        let bytes = match file.head(MAX_BYTES + 1).await {
            bytes if bytes.len() > MAX_BYTES => Err(BadFile::TooLarge),
            bytes if is_archive(&bytes) => first_sheet(&bytes).await.map(|(text, sheet)| {
                texts.first_sheets.extend(sheet.map(|sheet| (file.name(), sheet)));
                text.into_bytes()
            }),
            bytes => Ok(bytes),
        };
        match bytes {
            Ok(bytes) => texts.read.push((file.name(), bytes)),
            Err(bad) => texts.refused.push((file.name(), bad)),
        }
    }
    texts
}

async fn first_sheet(bytes: &[u8]) -> Result<(String, Option<String>), BadFile> {
    let answer = first_sheet_js(bytes.into()).await;
    let sheet = answer.dyn_ref::<Array>().and_then(|parts| Some((parts.get(0).as_string()?, parts.get(1).as_string())));
    sheet.ok_or(match answer.as_f64() {
        Some(most) => BadFile::WorkbookTooLarge(most as usize),
        None if answer.is_null() => BadFile::NoWorkbookReader,
        None => BadFile::BadWorkbook,
    })
}
