//! How a language's messages are declared, checked while compiling, and filled in.
//!
//! A section is one string with a line for each message. That needs no table of pointers.

use std::fmt::{Display, Write};

/// Declares the keys, with their English.
macro_rules! messages {
    ($($section:ident { $($key:ident = $text:literal,)* })*) => {
        #[derive(Clone, Copy)]
        pub enum Section { $($section,)* }

        #[derive(Clone, Copy)]
        pub enum Key { $($($key,)*)* }

        impl Key {
            /// A bit for each argument that the message uses.
            pub const fn arguments(self) -> u32 {
                match self { $($(Self::$key => $crate::text::table::arguments($text),)*)* }
            }

            /// Its section, and its line there.
            pub const fn place(self) -> (Section, usize) {
                match self { $($(Self::$key)|* => (Section::$section, self as usize - [$(Self::$key),*][0] as usize),)* }
            }
        }

        pub const fn lines(section: Section) -> &'static str {
            match section { $(Section::$section => concat!($($text, "\n",)*),)* }
        }
    };
}

/// Fails to compile if a key is missing or out of place, or has other arguments than in English.
macro_rules! translation {
    ($($section:ident { $($key:ident = $text:literal,)* })*) => {
        const _: fn(Key) = |key| match key { $($(Key::$key => {})*)* };
        $(const _: usize = {
            let mut next = 0;
            $(
                let (section, line) = Key::$key.place();
                assert!(matches!(section, Section::$section) && line == next, concat!(stringify!($key), " is out of place"));
                assert!(Key::$key.arguments() == $crate::text::table::arguments($text), concat!(stringify!($key), " has other arguments"));
                next += 1;
            )*
            next
        };)*

        pub const fn lines(section: Section) -> &'static str {
            match section { $(Section::$section => concat!($($text, "\n",)*),)* }
        }
    };
}

pub(super) use {messages, translation};

pub const fn arguments(template: &str) -> u32 {
    let (mut rest, mut used) = (template.as_bytes(), 0);
    while let [first, tail @ ..] = rest {
        assert!(*first != b'\n', "a message is one line");
        if *first == b'{' {
            used |= 1 << (tail[0] - b'0');
        }
        rest = tail;
    }
    used
}

/// Only the template is searched for braces, so a name that contains some stays as it is.
pub fn fill(template: &str, arguments: &[&dyn Display]) -> String {
    let mut pieces = template.split('{');
    let mut text = pieces.next().unwrap_or_default().to_owned();
    for (hole, after) in pieces.filter_map(|piece| piece.split_once('}')) {
        let argument = arguments[usize::from(hole.as_bytes()[0] - b'0')];
        // Writing to a string cannot fail.
        let _ = match hole.get(2..).and_then(|forms| forms.split_once('|')) {
            Some((one, many)) => write!(text, "{}{after}", if argument.to_string() == "1" { one } else { many }),
            None => write!(text, "{argument}{after}"),
        };
    }
    text
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn arguments_and_plurals_are_filled_in_once() {
        let template = "{1} has {0} {0|card|cards}.";
        assert_eq!(fill(template, &[&1, &"{0}"]), "{0} has 1 card.");
        assert_eq!(fill(template, &[&2, &"Ada"]), "Ada has 2 cards.");
        assert_eq!(arguments(template), 0b11);
    }
}
