//! How a language counts and writes numbers. The browser knows that for all but the one that is built in.

pub trait Numerals {
    /// CLDR's name for the form that goes with this count, such as `one` or `few`.
    fn plural(&self, count: u32) -> String;

    /// `20,000`
    fn grouped(&self, number: u32) -> String;

    /// Writes tenths of a percent: `3.4%`, or `50%` without the decimal.
    fn percent(&self, tenths: u32, has_decimal: bool) -> String;
}

pub struct EnglishNumerals;

impl Numerals for EnglishNumerals {
    fn plural(&self, count: u32) -> String {
        if count == 1 { "one" } else { "other" }.into()
    }

    fn grouped(&self, number: u32) -> String {
        if number < 1000 { number.to_string() } else { format!("{},{:03}", self.grouped(number / 1000), number % 1000) }
    }

    fn percent(&self, tenths: u32, has_decimal: bool) -> String {
        if has_decimal { format!("{}.{}%", tenths / 10, tenths % 10) } else { format!("{}%", tenths / 10) }
    }
}
