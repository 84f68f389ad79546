//! Dates and numbers as the browser writes them.

use super::{clock, page};
use crate::games::race::Day;
use js_sys::{
    Array, Date, Function,
    Intl::{DateTimeFormat, NumberFormat},
    Object, Reflect,
};
use std::{cell::RefCell, collections::HashMap};
use wasm_bindgen::JsValue;

thread_local! {
    /// Formatters by locale and length. Making one takes far longer than using it, and a search dates every game.
    static TIME_FORMATS: RefCell<HashMap<(String, bool), Function>> = RefCell::default();
}

/// `in_full` adds the day of the week and the month's whole name. It is empty for a time that no calendar has.
pub fn format_time(time: f64, language: &str, in_full: bool) -> String {
    let tag = regional(language);
    let new_format = |(tag, _): &(String, bool)| {
        let styles = [("dateStyle", if in_full { "full" } else { "medium" }.into()), ("timeStyle", "short".into())];
        DateTimeFormat::new(&locale(tag), &options(&styles)).format()
    };
    TIME_FORMATS.with_borrow_mut(|formats| format(formats.entry((tag, in_full)).or_insert_with_key(new_format), time))
}

/// `31 December`
pub fn format_day(day: Day, language: &str) -> String {
    let styles = [("day", "numeric".into()), ("month", "long".into()), ("timeZone", "UTC".into())];
    format(
        &DateTimeFormat::new(&locale(&regional(language)), &options(&styles)).format(),
        Date::parse(&day.to_string()),
    )
}

/// The user's own kind of that language, such as `en-GB`.
fn regional(language: &str) -> String {
    page::languages().into_iter().find(|tag| tag.starts_with(language)).unwrap_or(language.into())
}

/// By this device's calendar.
pub fn day_of(time: u64) -> Day {
    Day::parse(&iso_date(time)).unwrap_or(Day::FIRST)
}

pub fn today() -> Day {
    day_of(clock::now())
}

/// `2026-12-31`, by this device's clock. Spreadsheets read that form in every country.
pub fn iso_date(time: u64) -> String {
    let date = Date::new(&(time as f64).into());
    format!("{:04}-{:02}-{:02}", date.get_full_year(), date.get_month() + 1, date.get_date())
}

/// The system's, which is what a spreadsheet goes by.
pub fn decimal_mark() -> char {
    format(&NumberFormat::new(&Array::new(), &options(&[])).format(), 0.5).chars().nth(1).unwrap_or('.')
}

pub(super) fn locale(tag: &str) -> Array {
    Array::of1(&tag.into())
}

pub(super) fn options(entries: &[(&str, JsValue)]) -> Object {
    let options = Object::new();
    entries.iter().for_each(|(name, value)| _ = Reflect::set(&options, &(*name).into(), value));
    options
}

pub(super) fn format(formatter: &Function, number: f64) -> String {
    formatter.call1(&JsValue::NULL, &number.into()).ok().and_then(|text| text.as_string()).unwrap_or_default()
}
