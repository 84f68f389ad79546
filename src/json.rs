//! Between our types and JSON, which `hifijson` splits into tokens.
//!
//! Values are read straight into their types, with no tree in between: junk is refused at its first wrong token, and
//! costs no memory.

use hifijson::{
    Read, SliceLexer,
    token::Lex,
    value::{self, Value},
};
use std::{borrow::Cow, fmt::Write};

const MAX_DEPTH: usize = 32;
/// Most items in any one list. No save has more steps, events or wins.
pub const MAX_ITEMS: usize = 500_000;

pub trait Json {
    fn write(&self, out: &mut String);

    fn read(reader: &mut Reader<'_>) -> Option<Self>
    where
        Self: Sized;

    /// Whether an optional field with this value is left out.
    fn is_blank(&self) -> bool {
        false
    }
}

/// What is only ever read, as the events of an earlier save format are.
pub trait FromJson: Sized {
    fn from_json(reader: &mut Reader<'_>) -> Option<Self>;
}

impl<T: Json> FromJson for T {
    fn from_json(reader: &mut Reader<'_>) -> Option<Self> {
        T::read(reader)
    }
}

/// Each method reads the next value, and gives `None` if that is something else.
pub struct Reader<'a> {
    text: &'a str,
    lexer: SliceLexer<'a>,
}

impl<'a> Reader<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { text, lexer: SliceLexer::new(text.trim_start_matches('\u{feff}').as_bytes()) }
    }

    /// How many bytes have been read.
    pub fn offset(&self) -> usize {
        self.text.len() - self.lexer.as_slice().len()
    }

    pub fn is_at_end(&mut self) -> bool {
        self.lexer.ws_peek().is_none()
    }

    /// Takes that sign, if it is next.
    fn take(&mut self, sign: u8) -> bool {
        self.lexer.ws_peek() == Some(sign) && self.lexer.take_next().is_some()
    }

    fn scalar(&mut self) -> Option<Value<&'a str, Cow<'a, str>>> {
        let next = self.lexer.ws_peek()?;
        value::parse_bounded(1, next, &mut self.lexer).ok()
    }

    pub fn string(&mut self) -> Option<Cow<'a, str>> {
        if let Value::String(text) = self.scalar()? { Some(text) } else { None }
    }

    fn sequence(&mut self, [open, close]: [u8; 2], item: &mut dyn FnMut(&mut Self) -> Option<()>) -> Option<()> {
        self.take(open).then_some(())?;
        if self.take(close) {
            return Some(());
        }
        for _ in 0..MAX_ITEMS {
            item(self)?;
            if !self.take(b',') {
                return self.take(close).then_some(());
            }
        }
        None
    }

    /// Reads a list. `item` must read each value.
    pub fn items(&mut self, item: &mut dyn FnMut(&mut Self) -> Option<()>) -> Option<()> {
        self.sequence(*b"[]", item)
    }

    pub fn list<T: FromJson>(&mut self) -> Option<Vec<T>> {
        let mut items = Vec::new();
        self.items(&mut |reader| T::from_json(reader).map(|item| items.push(item)))?;
        Some(items)
    }

    /// Reads an object. `member` is given each name, and must read its value.
    pub fn members(&mut self, member: &mut dyn FnMut(&str, &mut Self) -> Option<()>) -> Option<()> {
        self.sequence(*b"{}", &mut |reader| {
            let name = reader.string()?;
            reader.take(b':').then_some(())?;
            member(&name, reader)
        })
    }

    /// Passes over any value, and gives its text.
    pub fn raw(&mut self) -> Option<&'a str> {
        self.lexer.eat_whitespace();
        let start = self.offset();
        self.skip(MAX_DEPTH)?;
        self.text.get(start..self.offset())
    }

    fn skip(&mut self, depth: usize) -> Option<()> {
        let depth = depth.checked_sub(1)?;
        match self.lexer.ws_peek()? {
            b'[' => self.items(&mut |reader| reader.skip(depth)),
            b'{' => self.members(&mut |_, reader| reader.skip(depth)),
            _ => self.scalar().map(drop),
        }
    }

    /// A variant's name, and whether it opens a list. Then come its `part`s, and `end_variant`.
    pub fn variant(&mut self) -> Option<(Cow<'a, str>, bool)> {
        let is_list = self.take(b'[');
        Some((self.string()?, is_list))
    }

    pub fn part<T: Json>(&mut self) -> Option<T> {
        self.take(b',').then(|| T::read(self))?
    }

    pub fn raw_part(&mut self) -> Option<&'a str> {
        self.take(b',').then(|| self.raw())?
    }

    pub fn end_variant(&mut self, is_list: bool) -> Option<()> {
        (!is_list || self.take(b']')).then_some(())
    }

    /// A second reader at the same place, to look ahead with.
    pub fn fork(&self) -> Self {
        Self { text: self.text, lexer: SliceLexer::new(self.lexer.as_slice()) }
    }
}

pub fn from_text<T: Json>(text: &str) -> Option<T> {
    let mut reader = Reader::new(text);
    T::read(&mut reader).filter(|_| reader.is_at_end())
}

pub fn to_text(value: &dyn Json) -> String {
    let mut out = String::new();
    value.write(&mut out);
    out
}

/// `names` are separated by spaces. Fields from `optional_from` on are left out when blank.
pub fn write_object(out: &mut String, names: &str, fields: &[&dyn Json], optional_from: usize) {
    let start = out.len();
    out.push('{');
    for (index, (name, field)) in names.split(' ').zip(fields).enumerate() {
        if index < optional_from || !field.is_blank() {
            out.push_str(if out.len() == start + 1 { "\"" } else { ",\"" });
            out.push_str(name);
            out.push_str("\":");
            field.write(out);
        }
    }
    out.push('}');
}

/// `"end"`, or `["call",12]` where the variant carries something.
pub fn write_variant(out: &mut String, name: &str, parts: &[&dyn Json]) {
    if parts.is_empty() {
        return write_text(out, name);
    }
    out.push('[');
    write_text(out, name);
    for part in parts {
        out.push(',');
        part.write(out);
    }
    out.push(']');
}

pub fn write_text(out: &mut String, text: &str) {
    out.push('"');
    let mut copied = 0;
    for (index, &byte) in text.as_bytes().iter().enumerate() {
        if byte < b' ' || byte == b'"' || byte == b'\\' {
            _ = write!(out, "{}\\u{byte:04x}", &text[copied..index]);
            copied = index + 1;
        }
    }
    out.push_str(&text[copied..]);
    out.push('"');
}

/// A struct as an object, with the key that each field has in JSON. The fields after the semicolon are optional.
macro_rules! record {
    ($type:ty: $($key:literal $field:ident),*; $($optional_key:literal $optional:ident),*) => {
        impl Json for $type {
            fn write(&self, out: &mut String) {
                let names = concat!($($key, " ",)* $($optional_key, " ",)*);
                json::write_object(out, names, &[$(&self.$field,)* $(&self.$optional,)*], <[&str]>::len(&[$($key),*]));
            }

            fn read(reader: &mut Reader<'_>) -> Option<Self> {
                $(let mut $field = None;)*
                $(let mut $optional = None;)*
                reader.members(&mut |name, reader| {
                    match name {
                        $($key => $field = Some(Json::read(reader)?),)*
                        $($optional_key => $optional = Some(Json::read(reader)?),)*
                        _ => _ = reader.raw()?,
                    }
                    Some(())
                })?;
                Some(Self { $($field: $field?,)* $($optional: $optional.unwrap_or_default(),)* })
            }
        }
    };
}

/// An enum, with the name that each variant has in JSON.
macro_rules! variants {
    ($type:ty: $($name:literal $variant:ident $(($($part:ident),+))?),+ $(,)?) => {
        impl Json for $type {
            fn write(&self, out: &mut String) {
                match self {
                    $(Self::$variant $(($($part),+))? => json::write_variant(out, $name, &[$($($part),+)?]),)+
                }
            }

            fn read(reader: &mut Reader<'_>) -> Option<Self> {
                let (name, is_list) = reader.variant()?;
                let read = match &*name {
                    $($name => Self::$variant $(($({ let $part = is_list.then(|| reader.part())??; $part }),+))?,)+
                    _ => return None,
                };
                reader.end_variant(is_list).map(|()| read)
            }
        }
    };
}

/// A type that is written as a plainer one, and checked when it is read. With `blank`, an optional field leaves out
/// the default.
macro_rules! plainly {
    ($type:ty as $plain:ty: $to:expr, $from:expr $(, $blank:ident)?) => {
        impl Json for $type {
            fn write(&self, out: &mut String) {
                let to: fn(&Self) -> $plain = $to;
                to(self).write(out);
            }

            fn read(reader: &mut Reader<'_>) -> Option<Self> {
                <$plain>::read(reader).and_then($from)
            }

            $(fn is_blank(&self) -> bool {
                let $blank = Self::default();
                *self == $blank
            })?
        }
    };
}

pub(crate) use {plainly, record, variants};

impl Json for u64 {
    fn write(&self, out: &mut String) {
        // Several times quicker than `write!`, and a save is mostly numbers.
        if *self >= 10 {
            (self / 10).write(out);
        }
        out.push(char::from(b'0' + (self % 10) as u8));
    }

    fn read(reader: &mut Reader<'_>) -> Option<Self> {
        if let Value::Number((digits, _)) = reader.scalar()? { digits.parse().ok() } else { None }
    }
}

macro_rules! smaller_numbers {
    ($($type:ty),+) => {$(
        impl Json for $type {
            fn write(&self, out: &mut String) {
                (*self as u64).write(out);
            }

            fn read(reader: &mut Reader<'_>) -> Option<Self> {
                u64::read(reader)?.try_into().ok()
            }

            fn is_blank(&self) -> bool {
                *self == 0
            }
        }
    )+};
}

smaller_numbers!(u8, u16, u32, usize);

impl Json for bool {
    fn write(&self, out: &mut String) {
        out.push_str(if *self { "true" } else { "false" });
    }

    fn read(reader: &mut Reader<'_>) -> Option<Self> {
        if let Value::Bool(truth) = reader.scalar()? { Some(truth) } else { None }
    }

    fn is_blank(&self) -> bool {
        !self
    }
}

impl Json for String {
    fn write(&self, out: &mut String) {
        write_text(out, self);
    }

    fn read(reader: &mut Reader<'_>) -> Option<Self> {
        reader.string().map(Cow::into_owned)
    }

    fn is_blank(&self) -> bool {
        self.is_empty()
    }
}

impl<T: Json> Json for Option<T> {
    fn write(&self, out: &mut String) {
        match self {
            Some(value) => value.write(out),
            None => out.push_str("null"),
        }
    }

    fn read(reader: &mut Reader<'_>) -> Option<Self> {
        if reader.lexer.ws_peek()? == b'n' { reader.scalar().map(|_| None) } else { T::read(reader).map(Some) }
    }

    fn is_blank(&self) -> bool {
        self.is_none()
    }
}

impl<T: Json> Json for Box<T> {
    fn write(&self, out: &mut String) {
        T::write(self, out);
    }

    fn read(reader: &mut Reader<'_>) -> Option<Self> {
        T::read(reader).map(Self::new)
    }
}

impl<T: Json> Json for Vec<T> {
    fn write(&self, out: &mut String) {
        out.push('[');
        for (index, item) in self.iter().enumerate() {
            if index > 0 {
                out.push(',');
            }
            item.write(out);
        }
        out.push(']');
    }

    fn read(reader: &mut Reader<'_>) -> Option<Self> {
        reader.list()
    }

    fn is_blank(&self) -> bool {
        self.is_empty()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_text_is_written_as_json_that_another_parser_reads_back() {
        let text: String = ('\0'..='\u{2ff}').chain(['\u{2028}', '😀']).collect();
        assert_eq!(serde_json::from_str::<String>(&to_text(&text)).unwrap(), text);
        assert_eq!(from_text(&serde_json::to_string(&text).unwrap()), Some(text));
        assert_eq!(from_text(r#""\ud83d\ude00""#), Some("😀".to_owned()));
    }

    #[test]
    fn numbers_out_of_range_and_deep_nesting_are_refused() {
        for text in ["256", "-1", "1.5", "1e2", "\"1\"", "1 1"] {
            assert_eq!(from_text::<u8>(text), None, "{text}");
        }
        assert_eq!(Reader::new(&"[".repeat(1_000_000)).raw(), None);
    }

    #[test]
    fn an_endless_list_is_given_up_early() {
        let text = format!("[{}0]", "0,".repeat(4 * MAX_ITEMS));
        let mut reader = Reader::new(&text);
        assert_eq!((reader.raw(), reader.offset()), (None, 2 * MAX_ITEMS + 1));
    }
}
