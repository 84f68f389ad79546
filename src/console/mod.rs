//! Runs typed lines and files against a Hall, a little at a time so that the page can show progress.

mod answers;
mod complete;
mod line;
mod reply;
#[cfg(test)]
mod tests;

pub use answers::MOST_REPLIES;
pub use complete::completions;
pub use reply::{Answer, Fault, Reply, Summary};

use crate::formats::{
    decode::Decoder,
    document::{Document, Items},
    grammar::{self, Line},
    verbs::{self, Verb},
    words,
};
use crate::games::{
    Game, Play,
    hall::{Bingo, Command},
    name,
};
use answers::{Answers, is_routine};
use std::rc::Rc;

pub const MOST_DEPTH: usize = 8;
/// Files that load each other many times over would otherwise run for years.
pub const MOST_LINES: usize = 1_000_000;
/// A longer file is not echoed line by line.
const MOST_ECHOED: usize = 40;

#[derive(Default)]
pub struct Console {
    /// The files picked so far, which `load` can name.
    shelf: Vec<(String, Rc<Document>)>,
    /// Picked files that have yet to run, last first.
    queue: Vec<String>,
    /// The files being read, outermost first.
    stack: Vec<Frame>,
    /// The file that a `load` line inside a file is waiting for.
    wanted: Option<String>,
    lines_run: usize,
    answers: Answers,
}

struct Frame {
    /// `None` for lines that were typed or pasted.
    file: Option<String>,
    document: Rc<Document>,
    next: usize,
    line: usize,
    failed: usize,
}

impl Console {
    pub fn take_answers(&mut self) -> Vec<Answer> {
        self.answers.take()
    }

    pub fn is_running(&self) -> bool {
        self.wanted.is_none() && !(self.stack.is_empty() && self.queue.is_empty())
    }

    pub fn wanted(&self) -> Option<&str> {
        self.wanted.as_deref()
    }

    /// Lines done and lines in all, of the outermost file.
    pub fn progress(&self) -> Option<(usize, usize)> {
        self.stack.first().map(|frame| (frame.next, frame.document.len()))
    }

    pub fn file_names(&self) -> impl Iterator<Item = &str> {
        self.shelf.iter().map(|(name, _)| name.as_str())
    }

    /// Starts on one typed line, or on several pasted ones.
    pub fn submit(&mut self, play: &mut Play<Bingo>, text: &str) {
        self.finish(play);
        self.begin(play);
        // A pasted `undo` means the line before it, so then each line is a step of its own.
        if text.lines().any(|line| matches!(verbs::verb_of(line), Some((Verb::Undo | Verb::Redo, _)))) {
            play.end_step();
        }
        self.push(None, Rc::new(Document::of_commands(text)));
    }

    /// Takes files that were picked or dropped together, and starts on those that no other of them loads.
    pub fn receive(&mut self, play: &mut Play<Bingo>, files: &[(String, Vec<u8>)], decoder: Decoder) {
        let mut picked = Vec::new();
        for (name, bytes) in files {
            self.shelf.retain(|(shelved, _)| shelved != name);
            match Document::read(bytes, decoder) {
                Ok(document) => picked.push((name.clone(), Rc::new(document))),
                Err(bad) => self.answers.insist(Reply::BadFile(name.clone(), bad)),
            }
        }
        self.shelf.extend(picked.iter().cloned());
        let Some((first, _)) = picked.first() else { return };
        if let Some(wanted) = self.wanted.take() {
            let name = if self.shelved(&wanted).is_some() { wanted } else { first.clone() };
            return self.load(&name);
        }
        self.finish(play);
        let loaded: Vec<String> = picked.iter().flat_map(|(_, document)| loads_in(document)).collect();
        let is_root = |name: &&String| !loaded.iter().any(|loaded| same_file(loaded, name));
        self.queue = picked.iter().rev().map(|(name, _)| name).filter(is_root).cloned().collect();
        if self.queue.is_empty() {
            self.queue.push(first.clone());
        }
        self.begin(play);
    }

    /// Goes on without the file that was asked for.
    pub fn skip_wanted(&mut self) {
        if let Some(name) = self.wanted.take() {
            self.fail(Fault::FileMissing(name));
        }
    }

    /// Whether a load has begun and not ended. Nothing else may get between its lines, which are one undo step.
    pub fn is_busy(&self) -> bool {
        self.is_running() || self.wanted.is_some()
    }

    /// Runs all that is left.
    pub fn finish(&mut self, play: &mut Play<Bingo>) {
        while self.is_busy() {
            self.skip_wanted();
            self.step(play);
        }
    }

    /// Drops what is left to run, for when the game is no longer this tab's to change.
    pub fn abandon(&mut self) {
        (self.queue, self.stack, self.wanted) = Default::default();
    }

    /// Runs one line.
    pub fn step(&mut self, play: &mut Play<Bingo>) {
        self.answers.layout = play.game().layout();
        match self.stack.last_mut() {
            None => {
                if let Some(name) = self.queue.pop() {
                    self.load(&name);
                }
            }
            Some(frame) if frame.next == frame.document.len() => self.close_frame(play),
            Some(_) if self.lines_run == MOST_LINES => {
                self.answers.insist(Reply::Fault(None, Fault::TooManyLines));
                self.stop(play);
            }
            Some(frame) => {
                let document = frame.document.clone();
                let index = frame.next;
                frame.next += 1;
                self.lines_run += 1;
                if let Err(fault) = self.run_item(play, &document.items, index) {
                    self.fail(fault);
                }
            }
        }
        if self.stack.is_empty() && self.queue.is_empty() {
            play.end_step();
        }
    }

    fn run_item(&mut self, play: &mut Play<Bingo>, items: &Items, index: usize) -> Result<(), Fault> {
        let (number, line) = match items {
            Items::Commands(lines) => {
                let (number, text) = &lines[index];
                if self.is_echoing() {
                    self.answers.offer(Reply::Echo(text.clone()));
                }
                (*number, grammar::parse(text, play.game().layout()).map_err(Fault::Line))
            }
            Items::Roster(entries) => {
                let (number, entry) = entries[index].clone();
                (number, entry.map(|(name, cards)| Line::Do(Command::Enrol(name, cards))).map_err(Fault::Row))
            }
        };
        if let Some(frame) = self.stack.last_mut() {
            frame.line = number;
        }
        match line? {
            Line::Undo | Line::Redo if self.is_in_file() => return Err(Fault::UndoInFile),
            Line::Load(None) if self.is_in_file() => return Err(Fault::LoadWithoutName),
            Line::Load(None) => self.answers.insist(Reply::PickFile(None)),
            Line::Load(Some(name)) => self.load(&name),
            Line::Exit => {
                self.stop(play);
                self.answers.insist(Reply::Exit);
            }
            line => {
                for reply in line::run(play, line)? {
                    if self.is_echoing() || !is_routine(&reply) {
                        self.answers.offer(reply);
                    }
                }
            }
        }
        Ok(())
    }

    fn load(&mut self, name: &str) {
        if self.stack.iter().filter(|frame| frame.file.is_some()).count() == MOST_DEPTH {
            return self.fail(Fault::LoadTooDeep);
        }
        let Some((name, document)) = self.shelved(name).cloned() else {
            if !self.stack.is_empty() && (self.is_in_file() || self.stack[0].document.len() > 1) {
                self.wanted = Some(name.into());
            }
            return self.answers.insist(Reply::PickFile(Some(name.into())));
        };
        if self.stack.iter().any(|frame| frame.file.as_ref() == Some(&name)) {
            self.fail(Fault::LoadCycle(name));
        } else {
            if document.guessed_encoding {
                self.answers.offer(Reply::GuessedEncoding(name.clone()));
            }
            self.push(Some(name), document);
        }
    }

    fn shelved(&self, name: &str) -> Option<&(String, Rc<Document>)> {
        let exact = self.shelf.iter().find(|(shelved, _)| shelved == name);
        exact.or_else(|| self.shelf.iter().rfind(|(shelved, _)| same_file(name, shelved)))
    }

    fn begin(&mut self, play: &mut Play<Bingo>) {
        self.lines_run = 0;
        self.answers.begin_load();
        play.begin_step();
    }

    fn push(&mut self, file: Option<String>, document: Rc<Document>) {
        self.stack.push(Frame { file, document, next: 0, line: 0, failed: 0 });
    }

    fn close_frame(&mut self, play: &Play<Bingo>) {
        let Some(Frame { file, document, next, failed, .. }) = self.stack.pop() else { return };
        if self.stack.is_empty() {
            self.answers.count_left_out();
        }
        if file.is_none() && document.len() <= 1 {
            return;
        }
        let summary = Reply::Summary(Summary {
            file,
            ran: next - failed,
            failed,
            cut_short: self.answers.are_faults_cut_short(),
        });
        if self.is_in_file() {
            self.answers.offer(summary)
        } else {
            self.answers.insist(summary)
        }
        if matches!(document.items, Items::Roster(_)) && !self.is_in_file() {
            let waiting = play.game().people_without_cards();
            if waiting > 0 {
                self.answers.insist(Reply::OfferCards(waiting));
            }
        }
    }

    /// Reads no further. What has run stays, as one undo step.
    pub fn stop(&mut self, play: &mut Play<Bingo>) {
        play.end_step();
        self.queue.clear();
        self.wanted = None;
        while !self.stack.is_empty() {
            self.close_frame(play);
        }
    }

    fn is_in_file(&self) -> bool {
        self.stack.iter().any(|frame| frame.file.is_some())
    }

    fn is_echoing(&self) -> bool {
        self.stack.last().is_some_and(|frame| frame.document.len() <= MOST_ECHOED)
    }

    fn fail(&mut self, fault: Fault) {
        let place = self.stack.last_mut().and_then(|frame| {
            frame.failed += 1;
            (frame.file.is_some() || frame.document.len() > 1).then(|| (frame.file.clone(), frame.line))
        });
        self.answers.offer(Reply::Fault(place, fault));
    }
}

/// A page never sees folders, so only the last part of a typed path counts.
fn same_file(typed: &str, picked: &str) -> bool {
    name::matches(typed.rsplit(['/', '\\']).next().unwrap_or(typed), picked)
}

fn loads_in(document: &Document) -> Vec<String> {
    let Items::Commands(lines) = &document.items else { return Vec::new() };
    let commands = lines.iter().filter_map(|(_, line)| verbs::verb_of(line));
    commands.filter(|(verb, _)| *verb == Verb::Load).map(|(_, name)| words::unquoted(name).into()).collect()
}
