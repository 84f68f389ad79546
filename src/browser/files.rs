//! Files in and out.

use super::{page, subscription::Subscription};
use crate::import::{
    decode::{BadFile, MAX_BYTES, Picked, check_file, is_workbook},
    encoding::UTF_8,
    picture,
    source::{CellPlace, Source},
};
use futures::{Stream, stream};
use js_sys::{Array, JsString, Promise, Uint8Array, Uint32Array};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, ClipboardEvent, DragEvent, Event, FileList, FileReader, HtmlInputElement};

/// Each file's name, and what it holds.
pub type Files = Vec<(String, Result<Picked, BadFile>)>;

/// A file that was picked or dropped.
pub struct File(pub(super) web_sys::File);

#[wasm_bindgen(module = "/src/browser/files.js")]
extern "C" {
    #[wasm_bindgen(js_name = readSheets)]
    async fn read_sheets_js(bytes: Uint8Array) -> JsValue;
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

    pub fn is_named_as_a_picture(&self) -> bool {
        picture::is_named_as_one(&self.0.name(), &self.0.type_())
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

/// The text in NFC. `label` is an encoding's WHATWG label, which a BOM overrides.
pub async fn decode(bytes: &[u8], label: &str) -> Option<String> {
    let reader = FileReader::new().ok()?;
    let ended = Promise::new(&mut |resolve, _| reader.set_onloadend(Some(&resolve)));
    let blob = Blob::new_with_u8_array_sequence(&Array::of1(&Uint8Array::from(bytes))).ok()?;
    reader.read_as_text_with_label(&blob, label).ok()?;
    JsFuture::from(ended).await.ok()?;
    Some(page::normalised(&reader.result().ok()?.as_string()?))
}

/// Hands over the files that are dropped on the page, or picked in a file input that takes any kind.
pub fn on_files(receive: impl Fn(Vec<File>) + 'static) -> Subscription {
    Subscription::listen(page::window().as_deref(), &["change", "dragover", "drop"], move |event| {
        let files = files_of(event).unwrap_or_default();
        if !files.is_empty() {
            receive(files);
        }
    })
}

/// Hands over the files that are pasted anywhere on the page.
pub fn on_pasted_files(receive: impl Fn(Vec<File>) + 'static) -> Subscription {
    Subscription::listen(page::window().as_deref(), &["paste"], move |event| {
        let Some(pasted) = event.dyn_ref::<ClipboardEvent>().and_then(ClipboardEvent::clipboard_data) else { return };
        let (files, text) =
            (pasted.files().map(all).unwrap_or_default(), pasted.get_data("text/plain").unwrap_or_default());
        // A spreadsheet adds a picture of the cells that it copies. A copied file comes with its name, or its address.
        let is_text = !text.trim().is_empty() && !text.contains("://");
        if files.first().is_some_and(|file| !is_text || text.contains(&file.0.name())) {
            event.prevent_default();
            receive(files);
        }
    })
}

fn all(list: FileList) -> Vec<File> {
    (0..list.length()).filter_map(|index| list.get(index)).map(File).collect()
}

fn files_of(event: &Event) -> Option<Vec<File>> {
    if let Some(drag) = event.dyn_ref::<DragEvent>() {
        let transfer = drag.data_transfer().filter(|transfer| transfer.types().includes(&"Files".into(), 0))?;
        event.prevent_default();
        return transfer.files().filter(|_| event.type_() == "drop").map(all);
    }
    let input: HtmlInputElement = event.target()?.dyn_into().ok()?;
    (input.files().is_some() && input.accept().is_empty()).then(|| take_picked(&input))
}

pub fn take_picked(input: &HtmlInputElement) -> Vec<File> {
    let files = input.files().map(all).unwrap_or_default();
    // Otherwise picking the same file again would fire no event.
    input.set_value("");
    files
}

/// Reads files of text, and workbooks.
pub async fn read_all(files: Vec<File>) -> Files {
    let mut all = Files::new();
    for file in files {
        all.push((file.name(), read(&file).await));
    }
    all
}

async fn read(file: &File) -> Result<Picked, BadFile> {
    let bytes = file.head(MAX_BYTES + 1).await;
    check_file(&file.name(), &bytes)?;
    if is_workbook(&bytes) {
        return read_sheets(&bytes).await;
    }
    Picked::of_bytes(&bytes, &decode(&bytes, UTF_8).await.ok_or(BadFile::NotText)?)
}

async fn read_sheets(bytes: &[u8]) -> Result<Picked, BadFile> {
    let answer = read_sheets_js(bytes.into()).await;
    match (answer.dyn_ref::<Array>(), answer.as_f64()) {
        (Some(sheets), _) if sheets.length() == 0 => Err(BadFile::Empty),
        (Some(sheets), _) => Ok(Picked::Sources(sheets.iter().map(|sheet| source(sheet.unchecked_ref())).collect())),
        (_, Some(most)) => Err(BadFile::WorkbookTooLarge(most as usize)),
        _ if answer.is_null() => Err(BadFile::NoWorkbookReader),
        _ => Err(BadFile::BadWorkbook),
    }
}

/// From what `read_sheets` in `src/bin/workbook` gives for one.
fn source(parts: &Array) -> Source {
    let [sheet, text] = [0, 1].map(|index| page::normalised(&parts.get(index).as_string().unwrap_or_default()));
    let numbers =
        |index| parts.get(index).unchecked_into::<Uint32Array>().to_vec().into_iter().map(|number| number as usize);
    let [hidden, places]: [Vec<usize>; 2] = [2, 3].map(|index| numbers(index).collect());
    let inexact = places.as_chunks().0.iter().map(|&[line, column]| CellPlace { line, column }).collect();
    Source { text, sheet, hidden, inexact }
}
