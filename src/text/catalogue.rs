//! One language's messages, and filling them in. The build has refused all of Fluent that is not handled here.

use super::numerals::Numerals;
use crate::languages::Language;
use fluent_syntax::{
    ast::{Entry, Expression, InlineExpression, Pattern, PatternElement, Variant, VariantKey},
    parser,
};
use std::{collections::HashMap, fmt::Display};

pub type Arguments<'a> = &'a [(&'static str, &'a dyn Display)];

pub struct Catalogue {
    pub language: Language,
    pub numerals: Box<dyn Numerals>,
    messages: HashMap<&'static str, Pattern<&'static str>>,
}

impl Catalogue {
    /// `None` if the text is no language's file, as when a network answers with a page of its own.
    pub fn read(language: Language, source: &'static str, numerals: Box<dyn Numerals>) -> Option<Self> {
        let message = |entry| match entry {
            Entry::Message::<&str>(message) => Some((message.id.name, message.value?)),
            _ => None,
        };
        let messages: HashMap<_, _> =
            parser::parse_runtime(source).ok()?.body.into_iter().filter_map(message).collect();
        messages.contains_key("language-name").then_some(Self { language, numerals, messages })
    }

    pub fn plain(&self, id: &str) -> Option<&'static str> {
        match self.messages.get(id)?.elements.as_slice() {
            [PatternElement::TextElement { value }] => Some(value),
            _ => None,
        }
    }

    pub fn filled(&self, id: &str, arguments: Arguments<'_>) -> Option<String> {
        Some(self.fill(self.messages.get(id)?, arguments))
    }

    fn fill(&self, pattern: &Pattern<&str>, arguments: Arguments<'_>) -> String {
        let mut text = String::new();
        for element in &pattern.elements {
            match element {
                PatternElement::TextElement { value } => text += value,
                PatternElement::Placeable { expression: Expression::Inline(inline) } => {
                    text += &self.value(inline, arguments);
                }
                PatternElement::Placeable { expression: Expression::Select { selector, variants } } => {
                    if let Some(variant) = self.choose(&argument(selector, arguments), variants) {
                        text += &self.fill(&variant.value, arguments);
                    }
                }
            }
        }
        text
    }

    /// Only `NUMBER` groups digits: a card's number must stay as it is printed.
    fn value(&self, expression: &InlineExpression<&str>, arguments: Arguments<'_>) -> String {
        let text = argument(expression, arguments);
        match (expression, text.parse()) {
            (InlineExpression::FunctionReference { .. }, Ok(number)) => self.numerals.grouped(number),
            _ => text,
        }
    }

    /// The variant for that very value, or else for its plural form, or else the default.
    fn choose<'a>(&self, value: &str, variants: &'a [Variant<&'a str>]) -> Option<&'a Variant<&'a str>> {
        let keyed = |wanted: &str| {
            variants.iter().find(|variant| {
                let (VariantKey::Identifier { name: key } | VariantKey::NumberLiteral { value: key }) = variant.key;
                key == wanted
            })
        };
        keyed(value)
            .or_else(|| keyed(&self.numerals.plural(value.parse().ok()?)))
            .or_else(|| variants.iter().find(|variant| variant.default))
    }
}

fn argument(expression: &InlineExpression<&str>, arguments: Arguments<'_>) -> String {
    match expression {
        InlineExpression::VariableReference { id } => {
            arguments.iter().find(|(name, _)| *name == id.name).map(|(_, value)| value.to_string()).unwrap_or_default()
        }
        InlineExpression::FunctionReference { arguments: call, .. } => {
            call.positional.iter().map(|inner| argument(inner, arguments)).collect()
        }
        _ => String::new(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::numerals::EnglishNumerals;

    fn read(source: &'static str) -> Option<Catalogue> {
        Catalogue::read(Language::ENGLISH, source, Box::new(EnglishNumerals))
    }

    #[test]
    fn arguments_and_plurals_are_filled_in_once() {
        let source = "language-name = x\nhas = { $name } has { $count ->\n [0] no card\n [one] a card\n \
            *[other] { NUMBER($count) } cards, up to { $count }\n}.";
        let has = |count: u32, name: &str| read(source).unwrap().filled("has", &[("count", &count), ("name", &name)]);
        assert_eq!(has(0, "Ada").unwrap(), "Ada has no card.");
        assert_eq!(has(1, "{ $count }").unwrap(), "{ $count } has a card.");
        assert_eq!(has(1_020_003, "Ada").unwrap(), "Ada has 1,020,003 cards, up to 1020003.");
    }

    #[test]
    fn only_a_languages_file_is_read() {
        assert!(["", "<!doctype html>", "sign = in"].into_iter().all(|source| read(source).is_none()));
    }
}
