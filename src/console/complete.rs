//! What a half-typed line could become.

use super::{
    Console,
    verbs::{self, VERBS, Verb},
};
use crate::games::{RuleSet, hall::Bingo, name};
use crate::import::words;

const MAX_COMPLETIONS: usize = 6;

/// Whole lines that continue the typed one: with a command's keywords, a name, a pattern or a file.
pub fn completions(console: &Console, hall: &Bingo, typed: &str) -> Vec<String> {
    let mut lines = Vec::new();
    let mut offer = |start: &str, partial: &str, endings: Vec<&str>| {
        let wanted = name::search_key(partial);
        let fitting =
            endings.into_iter().filter(|ending| name::search_key(ending).starts_with(&wanted) && *ending != partial);
        lines.extend(fitting.take(MAX_COMPLETIONS - lines.len()).map(|ending| format!("{start}{ending}")));
    };
    if typed.trim().is_empty() {
        return Vec::new();
    }
    if let Some((verb, rest)) = verbs::verb_of(typed) {
        let start = format!("{} ", verb.keywords());
        let people = || hall.register().people().iter().map(|person| person.name.as_str()).collect();
        match verb {
            Verb::RemovePerson | Verb::DisplayPerson | Verb::RenamePerson => offer(&start, rest, people()),
            Verb::AddCard => {
                if let Some((card, partial)) = words::split_at_word(rest, "to") {
                    offer(&format!("{} to ", format!("{start}{card}").trim_end()), partial, people());
                }
            }
            Verb::PlayFor | Verb::AddGame | Verb::AddPrize => {
                offer(&start, rest, hall.layout().patterns().iter().map(|entry| entry.id).collect())
            }
            Verb::Mark | Verb::RemoveWord | Verb::RenameWord => {
                let items = hall.layout().words().into_iter().flat_map(|list| &list.items);
                offer(&start, rest, items.map(|word| word.answer.as_str()).collect())
            }
            Verb::Rules => offer(&start, rest, RuleSet::ALL.map(RuleSet::id).into()),
            Verb::Load => offer(&start, rest, console.file_names().collect()),
            _ => {}
        }
    }
    offer("", typed.trim(), VERBS.map(|verb| verb.1).into());
    lines
}
