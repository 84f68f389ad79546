//! A source's lines, without their bullets, and with those set aside that are no part of the list.

use super::{
    Aside,
    markers::{self, Stripping},
    quotes::records,
};
use crate::import::{source::Source, words::trim};
use crate::rules::characters::is_invisible;
use std::collections::HashSet;

const DELIMITERS: [char; 4] = ['\t', ',', ';', '|'];

pub struct Line {
    /// From 1.
    pub number: usize,
    pub text: String,
    pub aside: Option<Aside>,
    /// It lacks the bullet or number that most others have.
    pub is_unmarked: bool,
    /// An empty line is above it.
    pub follows_gap: bool,
}

#[derive(Default)]
pub struct Lines {
    /// Those that hold anything.
    pub all: Vec<Line>,
    /// Whether any had a bullet or a number.
    pub has_markers: bool,
    pub are_markers_in_doubt: bool,
}

impl Lines {
    pub fn read(source: &Source, stripping: Stripping) -> Self {
        let mut lines = Self { all: filled_lines(source), has_markers: false, are_markers_in_doubt: false };
        // Where every line would be a comment, none is.
        if lines.all.len() > 2 && lines.all.iter().all(|line| line.aside == Some(Aside::Comment)) {
            lines.all.iter_mut().for_each(|line| line.aside = None);
        }
        if stripping != Stripping::Nothing {
            lines.all.iter_mut().for_each(|line| line.text = without_bold(&line.text));
        }
        lines.strip_markers(stripping);
        lines
    }

    /// Those that may be items.
    pub fn content(&self) -> impl Iterator<Item = &Line> + Clone {
        self.all.iter().filter(|line| line.aside.is_none())
    }

    /// The same, less what is said around a list with bullets.
    pub fn listed(&self) -> impl Iterator<Item = &Line> + Clone {
        self.content().filter(|line| !line.is_unmarked)
    }

    fn strip_markers(&mut self, stripping: Stripping) {
        let mut content: Vec<&mut Line> = self.all.iter_mut().filter(|line| line.aside.is_none()).collect();
        let texts: Vec<String> = content.iter().map(|line| line.text.clone()).collect();
        let (leads, starts): (Vec<&str>, Vec<&str>) = texts.iter().map(|text| split_lead(text)).unzip();
        let found = markers::find(&starts, stripping);
        let (empty, marked): (Vec<&str>, Vec<&str>) =
            found.rests.iter().flatten().partition(|rest| rest.trim().is_empty());
        let (marked, filled) = (marked.len(), texts.len() - empty.len());
        let tabs = |text: &str| text.matches('\t').count();
        let unmarked = texts.iter().zip(&found.rests).filter(|(_, rest)| rest.is_none());
        let widths: HashSet<usize> = unmarked.map(|(text, _)| tabs(text)).filter(|&tabs| tabs > 0).collect();
        for ((line, lead), rest) in content.iter_mut().zip(leads).zip(found.rests) {
            line.is_unmarked = rest.is_none() && marked * 2 >= filled;
            let Some(rest) = rest else { continue };
            // Under a heading, the numbers have a column of their own, which the cells must not slide into.
            line.text = match widths.contains(&tabs(&line.text)) {
                true => format!("{lead}{rest}"),
                false => format!("{}{}", lead.trim_start(), rest.trim_start()),
            };
        }
        // A number with nothing after it is an empty row.
        self.all.retain(|line| !trim(&line.text).is_empty());
        (self.has_markers, self.are_markers_in_doubt) = (marked + empty.len() > 0, found.is_in_doubt);
    }
}

/// Markdown's `**cat**` and a chat's `*cat*`, and not `2**3`.
fn without_bold(text: &str) -> String {
    let starred = trim(text).strip_prefix('*').and_then(|rest| rest.strip_suffix('*'));
    let text =
        starred.filter(|inside| inside.starts_with(char::is_alphabetic) && !inside.contains('*')).unwrap_or(text);
    let parts: Vec<&str> = text.split("**").collect();
    let is_bold =
        parts.len() % 2 == 1 && parts.iter().skip(1).step_by(2).all(|inside| inside.contains(char::is_alphabetic));
    if is_bold { parts.concat() } else { text.into() }
}

/// Splits off the empty cells, spaces and quote that may come before a bullet.
fn split_lead(text: &str) -> (&str, &str) {
    let rest = text.trim_start_matches(|c: char| c.is_whitespace() || is_invisible(c) || DELIMITERS.contains(&c));
    text.split_at(text.len() - rest.strip_prefix('"').unwrap_or(rest).len())
}

fn filled_lines(source: &Source) -> Vec<Line> {
    let hidden: HashSet<usize> = source.hidden.iter().copied().collect();
    let records = records(&source.text);
    // A lone comma is an item, unless it is the empty row of a table.
    let is_delimiter = |sign: &char| records.iter().any(|(_, text)| text.contains(*sign) && !is_blank(text));
    let delimiters: Vec<char> = DELIMITERS.into_iter().filter(is_delimiter).collect();
    let mut lines: Vec<Line> = Vec::new();
    let mut follows_gap = false;
    for &(number, text) in &records {
        let is_sign = (trim(text).len() == 1 || trim(text) == "||") && !trim(text).starts_with(&delimiters[..]);
        if is_blank(text) && !is_sign {
            follows_gap = !lines.is_empty();
            continue;
        }
        // Chat apps put a mark of direction before a line.
        let text = text.trim_start_matches(is_invisible);
        let aside = if hidden.contains(&number) { Some(Aside::Hidden) } else { aside_of(text) };
        lines.push(Line { number, text: text.into(), aside, is_unmarked: false, follows_gap });
        follows_gap = aside == Some(Aside::Rule);
    }
    lines
}

fn is_blank(text: &str) -> bool {
    text.chars().all(|c| c.is_whitespace() || is_invisible(c) || c == '"' || DELIMITERS.contains(&c))
}

fn aside_of(text: &str) -> Option<Aside> {
    let text = trim(text);
    let is_rule = text.chars().all(|c| "-=_*~–—|:+ ".contains(c))
        && text.matches(['-', '=', '_', '*', '~', '–', '—']).count() > 2;
    if is_rule || text.starts_with("```") || (text.starts_with("sep=") && text.len() <= "sep=;".len()) {
        return Some(Aside::Rule);
    }
    // A spreadsheet saves a comment as a first cell.
    let first_cell = split_lead(text).1.split(DELIMITERS).next().unwrap_or_default().trim_end();
    let is_comment = match first_cell.strip_prefix('#') {
        // "#1 Grandma", "#blessed" and the heading "#" are none, and Anki's "#html:false" is one.
        Some(rest) => {
            rest.starts_with([' ', '#']) || (rest.starts_with(char::is_alphabetic) && rest.contains([' ', ':']))
        }
        None => first_cell.starts_with("//") && first_cell.len() > 2,
    };
    is_comment.then_some(Aside::Comment)
}
