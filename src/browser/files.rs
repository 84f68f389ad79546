//! Files in and out.

use super::subscription::{Handler, Subscription};
use js_sys::{Array, JsString, Uint8Array};
use std::ops::Range;
use wasm_bindgen::prelude::*;

/// Each file's name and bytes.
pub type Files = Vec<(String, Vec<u8>)>;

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

/// Reads one byte more than `most_bytes`, so that the receiver can see that a file is too large.
pub async fn read_small(files: Vec<File>, most_bytes: usize) -> Files {
    let mut read = Vec::new();
    for file in files {
        read.push((file.name(), file.bytes(0..most_bytes + 1).await));
    }
    read
}
