//! Fetching a language, whose plurals and numbers the browser knows.

use super::{crash, page};
use crate::languages::Language;
use crate::text::{self, Numerals};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(module = "/src/browser/language.js")]
extern "C" {
    #[wasm_bindgen(js_name = fetchLanguage)]
    async fn fetch_language(code: &str) -> JsValue;
    fn plural(code: &str, count: u32) -> String;
    fn grouped(code: &str, number: u32) -> String;
    fn percent(code: &str, share: f64, decimals: u8) -> String;
}

struct Intl(Language);

impl Numerals for Intl {
    fn plural(&self, count: u32) -> String {
        plural(self.0.code(), count)
    }

    fn grouped(&self, number: u32) -> String {
        grouped(self.0.code(), number)
    }

    fn percent(&self, tenths: u32, has_decimal: bool) -> String {
        percent(self.0.code(), f64::from(tenths) / 1000.0, has_decimal.into())
    }
}

/// The first of the browser's languages that we speak.
pub fn preferred() -> Language {
    page::languages().iter().find_map(|tag| Language::of_tag(tag)).unwrap_or_default()
}

/// Fetches the language unless it is here, and tells whether it now is.
pub async fn load(language: Language) -> bool {
    text::has_learnt(language) || {
        let source = fetch_language(language.code()).await.as_string();
        source.is_some_and(|source| text::learn(language, source, Box::new(Intl(language))))
    }
}

pub fn speak(language: Language) {
    text::set_language(language);
    crash::prepare();
}
