//! Files in and out.

use super::subscription::{Handler, Subscription};
use crate::import::decode::{BadFile, MOST_BYTES, is_archive};
use js_sys::{Array, JsString, Uint8Array};
use std::ops::Range;
use wasm_bindgen::prelude::*;

#[derive(Default)]
pub struct Files {
    /// Each file's name and bytes.
    pub read: Vec<(String, Vec<u8>)>,
    pub refused: Vec<(String, BadFile)>,
    /// Each workbook that has several sheets, with the name of the one that was read.
    pub first_sheets: Vec<(String, String)>,
}

#[wasm_bindgen]
extern "C" {
    pub type File;
    #[wasm_bindgen(method, getter)]
    pub fn size(this: &File) -> f64;
}

#[wasm_bindgen(module = "/src/browser/files.js")]
extern "C" {
    #[wasm_bindgen(js_name = onFiles)]
    fn on_files_js(handler: &Handler) -> js_sys::Function;
    #[wasm_bindgen(js_name = nameOf)]
    fn name_of(file: &File) -> String;
    #[wasm_bindgen(js_name = bytesOf)]
    async fn bytes_of(file: &File, start: f64, end: f64) -> JsValue;
    #[wasm_bindgen(js_name = firstSheet)]
    async fn first_sheet_js(bytes: Uint8Array) -> JsValue;
    pub fn decode(bytes: &[u8], label: &str) -> String;
    pub fn download(name: &str, parts: Vec<JsString>, media_type: &str);
}

impl File {
    pub fn name(&self) -> String {
        name_of(self)
    }

    pub async fn bytes(&self, range: Range<usize>) -> Vec<u8> {
        self.bytes_between(range.start as f64, range.end as f64).await
    }

    /// For a file that may be too large to hold.
    pub fn pieces(&self, size: usize) -> Pieces<'_> {
        Pieces { file: self, size: size as f64, start: 0.0 }
    }

    async fn bytes_between(&self, start: f64, end: f64) -> Vec<u8> {
        bytes_of(self, start, end).await.unchecked_into::<Uint8Array>().to_vec()
    }
}

pub struct Pieces<'a> {
    file: &'a File,
    size: f64,
    start: f64,
}

impl Pieces<'_> {
    /// Empty at the end of the file.
    pub async fn next(&mut self) -> Vec<u8> {
        self.start += self.size;
        self.file.bytes_between(self.start - self.size, self.start).await
    }
}

pub fn on_files(receive: impl Fn(Vec<File>) + 'static) -> Subscription {
    Subscription::hearing(on_files_js, move |files, _| {
        receive(files.unchecked_into::<Array>().iter().map(JsCast::unchecked_into).collect());
    })
}

/// Reads files of text, and turns each workbook into one.
pub async fn read_texts(files: Vec<File>) -> Files {
    let mut texts = Files::default();
    for file in files {
        let bytes = match file.bytes(0..MOST_BYTES + 1).await {
            bytes if bytes.len() > MOST_BYTES => Err(BadFile::TooLarge),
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
