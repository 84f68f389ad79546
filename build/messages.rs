//! Reads a language's file, and finds what the app could not show. `src/text/catalogue.rs` must handle all that passes.

use fluent_syntax::{
    ast::{Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey},
    parser,
};
use std::collections::{BTreeMap, BTreeSet};

/// A language may have messages with these prefixes, or not, whatever English has.
const OPTIONAL: [&str; 2] = ["also-catalogue-", "nickname-"];

pub type Messages = BTreeMap<String, Message>;

#[derive(Default)]
pub struct Message {
    pub arguments: BTreeSet<String>,
    /// Its text, with `{}` for whatever is filled in.
    pub outline: String,
}

/// The messages of a file, and what is wrong with it.
pub fn read(source: &str) -> (Messages, Vec<String>) {
    let (resource, errors) = parser::parse_runtime(source).map_or_else(|failed| failed, |resource| (resource, vec![]));
    let line_of = |offset: usize| source.bytes().take(offset).filter(|&byte| byte == b'\n').count() + 1;
    let mut faults: Vec<String> =
        errors.iter().map(|error| format!("line {}: {error}", line_of(error.pos.start))).collect();
    let mut messages = Messages::new();
    for entry in resource.body {
        match entry {
            Entry::Message(entry) => {
                let (id, mut message) = (entry.id.name, Message::default());
                let outcome = match entry.value.filter(|_| entry.attributes.is_empty()) {
                    Some(pattern) => walk(&pattern, &mut message.arguments).map(|outline| message.outline = outline),
                    None => Err("has attributes, which the app does not read"),
                };
                faults.extend(outcome.err().map(|fault| format!("{id} {fault}")));
                if messages.insert(id.into(), message).is_some() {
                    faults.push(format!("{id} is there twice"));
                }
            }
            Entry::Term(term) => faults.push(format!("-{} is a term, which the app does not read", term.id.name)),
            _ => {}
        }
    }
    (messages, faults)
}

/// Collects the pattern's arguments, and gives its outline.
fn walk(pattern: &Pattern<&str>, arguments: &mut BTreeSet<String>) -> Result<String, &'static str> {
    let mut outline = String::new();
    for element in &pattern.elements {
        match element {
            PatternElement::TextElement { value } if value.contains('\n') => return Err("has a line break"),
            PatternElement::TextElement { value } => outline.push_str(value),
            PatternElement::Placeable { expression } => {
                outline.push_str("{}");
                let (Expression::Inline(inline) | Expression::Select { selector: inline, .. }) = expression;
                let name = argument_of(inline).ok_or("has something else than $name or NUMBER($name) in braces")?;
                arguments.insert(name.into());
                if let Expression::Select { variants, .. } = expression {
                    if !variants.iter().all(|variant| is_plural_key(&variant.key)) {
                        return Err("has a variant that is neither a number nor a plural category");
                    }
                    variants.iter().try_for_each(|variant| walk(&variant.value, arguments).map(drop))?;
                }
            }
        }
    }
    Ok(outline)
}

fn is_plural_key(key: &VariantKey<&str>) -> bool {
    match key {
        VariantKey::NumberLiteral { .. } => true,
        VariantKey::Identifier { name } => ["zero", "one", "two", "few", "many", "other"].contains(name),
    }
}

fn argument_of<'a>(expression: &InlineExpression<&'a str>) -> Option<&'a str> {
    match expression {
        InlineExpression::VariableReference { id } => Some(id.name),
        InlineExpression::FunctionReference { id, arguments } if id.name == "NUMBER" && arguments.named.is_empty() => {
            match arguments.positional.as_slice() {
                [InlineExpression::VariableReference { id }] => Some(id.name),
                _ => None,
            }
        }
        _ => None,
    }
}

/// Where a translation departs from the English.
pub fn differences(english: &Messages, translation: &Messages) -> Vec<String> {
    let ids: BTreeSet<&String> = english.keys().chain(translation.keys()).collect();
    let difference = |id: &String| match (english.get(id), translation.get(id)) {
        (Some(original), Some(translated)) => (original.arguments != translated.arguments)
            .then(|| format!("{id} has the arguments {:?}, not {:?}", translated.arguments, original.arguments)),
        _ if OPTIONAL.iter().any(|prefix| id.starts_with(prefix)) => None,
        (Some(_), None) => Some(format!("{id} is missing")),
        (None, _) => Some(format!("{id} is not in en.ftl")),
    };
    ids.into_iter().filter_map(difference).collect()
}
