//! A file for the Hall: commands, or a roster.

use super::verbs::{self, Verb};
use crate::import::{
    decode::{BadFile, Decoded, Decoder, Encoding, decode},
    roster::{Listing, Roster},
    words,
};
use std::rc::Rc;

pub struct Document {
    pub content: Content,
    /// What it was read as, if it was not Unicode.
    pub encoding: Option<Encoding>,
}

pub enum Content {
    Commands(Items),
    /// A guest list, with its reading for when nobody can be asked.
    Roster(Box<Roster>, Result<Items, BadFile>),
}

/// What there is to run.
#[derive(Clone)]
pub enum Items {
    /// The lines that are not blank, each with its number.
    Commands(Rc<[(usize, String)]>),
    Guests(Rc<Listing>),
}

impl Document {
    pub fn read(bytes: &[u8], decoder: Decoder) -> Result<Self, BadFile> {
        let decoded = decode(bytes, decoder)?;
        let lines = command_lines(&decoded.text);
        let (commands, others): (Vec<_>, Vec<_>) = lines.iter().partition(|(_, line)| is_command(line));
        let commands: Vec<usize> = commands.into_iter().map(|&(number, _)| number).collect();
        let names = others.into_iter().filter(|(_, line)| !is_mistyped_command(line)).take(commands.len() + 1).count();
        if lines.is_empty() {
            return Err(BadFile::Empty);
        } else if names <= commands.len() {
            let encoding = decoded.legacy.map(|legacy| legacy.encoding);
            return Ok(Self { content: Content::Commands(Items::Commands(lines.into())), encoding });
        }
        let roster = Roster::read(decoded.with_best_encoding(decoder))?;
        if let Some(&line) = commands.first().filter(|_| !roster.is_headed_by_words()) {
            return Err(BadFile::Mixed(line));
        } else if roster.is_empty() {
            return Err(BadFile::Empty);
        }
        let unasked = roster.unasked().map(|listing| Items::Guests(listing.into()));
        Ok(Self { encoding: roster.encoding(), content: Content::Roster(Box::new(roster), unasked) })
    }
}

impl Items {
    pub fn of_commands(text: &str) -> Self {
        Self::Commands(command_lines(text).into())
    }

    pub fn len(&self) -> usize {
        match self {
            Self::Commands(lines) => lines.len(),
            Self::Guests(listing) => listing.entries.len(),
        }
    }
}

/// Text that was typed or pasted where one name or a command was expected, if it is a list instead.
pub fn as_list(text: &str) -> Option<Roster> {
    let roster = Roster::read(Decoded::of_text(text)).ok()?;
    let lines = roster.lines();
    let has_name = lines.iter().any(|line| line.guest.is_ok());
    let is_table = roster.has_heading() || text.trim().contains('\t') || (text.contains('<') && text.contains('@'));
    (has_name && (lines.len() > 1 || is_table)).then_some(roster)
}

/// The same, in the console, where whatever could be a command is one.
pub fn as_list_among_commands(text: &str) -> Option<Roster> {
    let lines = command_lines(text);
    let could_be_command = |line: &str| {
        is_command(line)
            || is_mistyped_command(line)
            || (line.starts_with(char::is_lowercase) && verbs::verb_of(line).is_some())
    };
    let commands = lines.iter().filter(|(_, line)| could_be_command(line)).count();
    if commands * 2 >= lines.len() {
        return None;
    }
    as_list(text).filter(|roster| commands == 0 || roster.is_headed_by_words())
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
    use crate::testing::decoder;

    fn kind(text: &str) -> Result<&'static str, BadFile> {
        Document::read(text.as_bytes(), decoder).map(|document| match document.content {
            Content::Commands(_) => "commands",
            Content::Roster(..) => "roster",
        })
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
