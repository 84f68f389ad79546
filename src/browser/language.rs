//! Fetching a language, whose plurals and numbers the browser knows.

use super::{crash, fetch, intl, page};
use crate::languages::Language;
use crate::text::{self, Numerals};
use js_sys::Intl::{NumberFormat, PluralRules};
use web_sys::RequestCache;

struct Intl {
    plurals: PluralRules,
    numbers: NumberFormat,
    /// Formatters without a decimal, and with one.
    percentages: [NumberFormat; 2],
}

impl Intl {
    fn of(language: Language) -> Self {
        let locale = intl::locale(language.code());
        let percentage = |decimals: u8| {
            NumberFormat::new(
                &locale,
                &intl::options(&[("style", "percent".into()), ("minimumFractionDigits", decimals.into())]),
            )
        };
        let usual = intl::options(&[]);
        Self {
            plurals: PluralRules::new(&locale, &usual),
            numbers: NumberFormat::new(&locale, &usual),
            percentages: [0, 1].map(percentage),
        }
    }
}

impl Numerals for Intl {
    fn plural(&self, count: u32) -> String {
        self.plurals.select(count.into()).into()
    }

    fn grouped(&self, number: u32) -> String {
        intl::format(&self.numbers.format(), number.into())
    }

    fn percent(&self, tenths: u32, has_decimal: bool) -> String {
        intl::format(&self.percentages[usize::from(has_decimal)].format(), f64::from(tenths) / 1000.0)
    }
}

/// The first of the browser's languages that we speak.
pub fn preferred() -> Language {
    page::languages().iter().find_map(|tag| Language::of_tag(tag)).unwrap_or_default()
}

/// Fetches the language unless it is here, and tells whether it now is.
pub async fn load(language: Language) -> bool {
    text::has_learnt(language) || {
        let source =
            fetch::text(&fetch::in_release(&format!("languages/{}.txt", language.code())), RequestCache::Default).await;
        source.is_some_and(|source| text::learn(language, source, Box::new(Intl::of(language))))
    }
}

pub fn activate(language: Language) {
    text::set_language(language);
    crash::prepare();
}
