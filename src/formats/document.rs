//! A file for the Hall: commands, or a roster.

use super::{
    decode::{BadFile, Decoder, decode},
    roster,
    verbs::{self, Verb},
    words,
};

pub struct Document {
    pub items: Items,
    /// It was not Unicode, and was read as windows-1254.
    pub guessed_encoding: bool,
}

pub enum Items {
    /// The lines that are not blank, each with its number.
    Commands(Vec<(usize, String)>),
    Roster(Vec<roster::Entry>),
}

impl Document {
    pub fn read(bytes: &[u8], decoder: Decoder) -> Result<Self, BadFile> {
        let decoded = decode(bytes, decoder)?;
        let document = Self { items: classify(&decoded.text)?, guessed_encoding: decoded.guessed };
        if document.len() == 0 { Err(BadFile::Empty) } else { Ok(document) }
    }

    pub fn of_commands(text: &str) -> Self {
        Self { items: Items::Commands(command_lines(text)), guessed_encoding: false }
    }

    pub fn len(&self) -> usize {
        match &self.items {
            Items::Commands(lines) => lines.len(),
            Items::Roster(entries) => entries.len(),
        }
    }
}

fn classify(text: &str) -> Result<Items, BadFile> {
    let lines = command_lines(text);
    let mut first_command = None;
    let mut commands = 0;
    let mut names = 0;
    for (number, line) in &lines {
        if is_command(line) {
            first_command.get_or_insert(*number);
            commands += 1;
        } else if !is_mistyped_command(line) {
            names += 1;
        }
    }
    if names <= commands {
        return Ok(Items::Commands(lines));
    }
    let entries = roster::with_header(text).unwrap_or_else(|| match first_command {
        Some(line) => Err(BadFile::Mixed(line)),
        None => roster::without_header(text),
    });
    entries.map(Items::Roster)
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
    line.starts_with(|c: char| c.is_ascii_lowercase())
        && line.contains(' ')
        && verbs::did_you_mean(line).is_some_and(|meant| is_command(&meant))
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
        Document::read(text.as_bytes(), decoder).map(|document| match document.items {
            Items::Commands(_) => "commands",
            Items::Roster(_) => "roster",
        })
    }

    #[test]
    fn people_called_mark_are_not_commands() {
        for text in ["Mark\nMark Twain\nDrew", "Mark,42\nAda,1", "Mark\t42", "Mark Twain\t42\nAda\t1"] {
            assert_eq!(kind(text), Ok("roster"), "{text}");
        }
        for text in ["mark 42", "Mark B 12", "mrak 5", "\"mark 1, 2\";;\ndraw;;", "add person Ada\nnonsense"] {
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
