//! A file for the Hall: commands, or a roster.

use super::verbs::{self, Verb};
use crate::import::{
    decode::{BadFile, Picked},
    reading::{Draft, Remark},
    roster::{Listing, Roster},
    words,
};
use std::{cell::OnceCell, rc::Rc};

pub enum Document {
    /// With the name of the sheet that they are on, or nothing.
    Commands(Items, String),
    /// A guest list, with its reading for when nobody can be asked, once that is needed.
    Roster(Box<Roster>, OnceCell<Result<Items, BadFile>>),
    NotUnicode(Rc<[u8]>),
}

/// What there is to run.
#[derive(Clone)]
pub enum Items {
    /// The lines that are not blank, each with its number.
    Commands(Rc<[(usize, String)]>),
    Guests(Rc<Listing>),
}

impl Document {
    pub fn read(picked: Picked) -> Result<Self, BadFile> {
        let draft = match picked {
            Picked::Sources(sources) => Draft::new(sources),
            Picked::NotUnicode(bytes) => return Ok(Self::NotUnicode(bytes)),
        };
        let lines = command_lines(&draft.source().text);
        let (commands, others): (Vec<_>, Vec<_>) = lines.iter().partition(|(_, line)| is_command(line));
        let commands: Vec<usize> = commands.into_iter().map(|&(number, _)| number).collect();
        let names = others.into_iter().filter(|(_, line)| !is_mistyped_command(line)).take(commands.len() + 1).count();
        if lines.is_empty() {
            return Err(BadFile::Empty);
        } else if names <= commands.len() {
            return Ok(Self::Commands(Items::Commands(lines.into()), draft.source().sheet.clone()));
        }
        let roster = Roster::read(draft)?;
        if let Some(&line) = commands.first().filter(|_| !roster.is_headed_by_words()) {
            return Err(BadFile::Mixed(line));
        } else if roster.is_empty() {
            return Err(BadFile::Empty);
        }
        Ok(Self::Roster(Box::new(roster), OnceCell::new()))
    }

    /// The names of the files that it loads.
    pub fn loads(&self) -> Vec<String> {
        let lines = match self {
            Self::Commands(Items::Commands(lines), _) => lines.to_vec(),
            // The commands themselves are ASCII.
            Self::NotUnicode(bytes) => command_lines(&String::from_utf8_lossy(bytes).replace('\r', "\n")),
            _ => Vec::new(),
        };
        let commands = lines.iter().filter_map(|(_, line)| verbs::verb_of(line));
        commands.filter(|(verb, _)| *verb == Verb::Load).map(|(_, name)| words::unquoted(name).into()).collect()
    }
}

impl Items {
    pub fn of_commands(text: &str) -> Self {
        Self::Commands(command_lines(text).into())
    }

    pub fn of_roster(roster: &Roster) -> Result<Self, BadFile> {
        Ok(Self::Guests(roster.listing().within_limit()?.into()))
    }

    pub fn len(&self) -> usize {
        match self {
            Self::Commands(lines) => lines.len(),
            Self::Guests(listing) => listing.entries.len(),
        }
    }
}

/// Text that was typed or pasted where one name or a command was expected, if it is a list instead.
pub fn as_list(text: &str) -> Option<Result<Roster, BadFile>> {
    let roster = match Roster::of_text(text) {
        Ok(roster) => roster,
        Err(BadFile::UnclosedQuote(_)) => return None,
        Err(bad) => return Some(Err(bad)),
    };
    let entries = roster.entries();
    let has_name = entries.iter().any(|entry| entry.item.is_ok() && !entry.remark.is_some_and(Remark::is_furniture));
    let is_table = roster.has_heading() || text.trim().contains('\t') || (text.contains('<') && text.contains('@'));
    (has_name && (entries.len() > 1 || is_table)).then_some(Ok(roster))
}

/// The same for what is typed as one name, where two words with a comma are a surname and a first name.
pub fn as_list_for_one_name(text: &str) -> Option<Roster> {
    as_list(text)?
        .ok()
        .filter(|roster| roster.listing().names().len() > 2 || text.split(',').all(|part| part.trim().contains(' ')))
}

/// The same, in the console, where whatever could be a command is one.
pub fn as_list_among_commands(text: &str) -> Option<Result<Roster, BadFile>> {
    let lines = command_lines(text);
    let could_be_command = |line: &str| {
        is_command(line)
            || is_mistyped_command(line)
            || verbs::starts_like_a_command(line)
            || (line.starts_with(char::is_lowercase) && verbs::verb_of(line).is_some())
    };
    let commands = lines.iter().filter(|(_, line)| could_be_command(line)).count();
    if commands * 2 >= lines.len() {
        return None;
    }
    as_list(text).filter(|roster| commands == 0 || roster.as_ref().is_ok_and(Roster::is_headed_by_words))
}

/// "Mark Twain" and "Mark, 42" are people; "mark 42" is a command.
fn is_command(line: &str) -> bool {
    let Some((verb, rest)) = verbs::verb_of(line) else { return false };
    let first = rest.split(|c: char| c.is_whitespace() || ",;".contains(c)).next().unwrap_or_default();
    let starts_with_number = first.contains(|c: char| c.is_ascii_digit())
        || (first.len() == 1 && rest.ends_with(|c: char| c.is_ascii_digit()));
    match verb {
        Verb::Load | Verb::Title | Verb::Declare => true,
        Verb::Mark if line.starts_with("Mark\t") => false,
        _ if verb.keywords().contains(' ') => true,
        _ if !verb.takes_arguments() => rest.is_empty(),
        _ => starts_with_number,
    }
}

/// "mrak 5" says nothing about the kind of file, but "Drew" and "Mary 5" are far more likely people.
fn is_mistyped_command(line: &str) -> bool {
    let could_be_slip = line.starts_with(|c: char| c.is_ascii_lowercase()) && line.contains(' ');
    verbs::run_together(line).is_some()
        || (could_be_slip && verbs::did_you_mean(line).is_some_and(|meant| is_command(&meant)))
}

/// Also undoes what a spreadsheet adds to a column of commands: quotes, and empty cells after it.
fn command_lines(text: &str) -> Vec<(usize, String)> {
    let cell = |line: &str| {
        let line = words::trim(words::trim(line).trim_end_matches([';', ',']));
        line.strip_prefix('"')
            .and_then(|line| line.strip_suffix('"'))
            .map_or(line.to_owned(), |line| line.replace("\"\"", "\""))
    };
    (1..).zip(text.lines().map(cell)).filter(|(_, line)| !words::is_blank(line)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn kind(text: &str) -> Result<&'static str, BadFile> {
        let document = Document::read(Picked::of_text(text)?)?;
        Ok(if matches!(document, Document::Commands(..)) { "commands" } else { "roster" })
    }

    #[test]
    fn people_called_mark_are_not_commands() {
        for text in ["Mark\nMark Twain\nDrew", "Mark,42\nAda,1", "Mark\t42", "Mark Twain\t42\nAda\t1"] {
            assert_eq!(kind(text), Ok("roster"), "{text}");
        }
        for text in
            ["mark 42", "Mark B 12", "mrak 5", "AddPerson Ada", "\"mark 1, 2\";;\ndraw;;", "add person Ada\nnonsense"]
        {
            assert_eq!(kind(text), Ok("commands"), "{text}");
        }
    }

    #[test]
    fn a_mixed_or_empty_file_is_refused() {
        assert_eq!(kind("Ada\nBo\nadd person Cy"), Err(BadFile::Mixed(3)));
        assert_eq!(kind("\n# nothing\n"), Err(BadFile::Empty));
        assert_eq!(kind("name,card\n"), Err(BadFile::Empty));
    }
}
