//! Runs typed lines and files against a Hall, a little at a time so that the page can show progress.

mod answers;
mod complete;
pub mod document;
pub mod grammar;
mod guests;
mod line;
mod reply;
#[cfg(test)]
mod tests;
pub mod verbs;

pub use answers::MAX_REPLIES;
pub use complete::completions;
pub use line::Surroundings;
pub use reply::{Answer, Fault, Reply, Summary};

use crate::games::{Play, hall::Bingo, name};
use crate::import::{
    decode::{BadFile, Picked},
    roster::{Guest, Roster},
};
use answers::{Answers, is_routine};
use document::{Document, Items};
use grammar::Line;
use std::{collections::VecDeque, rc::Rc};
use verbs::Verb;

pub const MAX_DEPTH: usize = 8;
/// Files that load each other many times over would otherwise run for years.
pub const MAX_LINES: usize = 1_000_000;
/// A longer file is not echoed line by line.
const MAX_ECHOED: usize = 40;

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
    /// Whether somebody is there to look at a list that is in doubt.
    can_ask: bool,
    questions: VecDeque<Question>,
    lines_run: usize,
    answers: Answers,
    pub surroundings: Surroundings,
}

/// What waits for the host's answer.
#[derive(Clone, PartialEq)]
pub enum Question {
    /// A list to look at, with its file unless it was pasted.
    List(Option<String>, Box<Roster>),
    /// A file whose encoding is not known.
    Encoding(String, Rc<[u8]>),
}

impl Question {
    pub fn file(&self) -> Option<&str> {
        match self {
            Self::List(file, _) => file.as_deref(),
            Self::Encoding(file, _) => Some(file),
        }
    }
}

struct Frame {
    /// `None` for lines that were typed or pasted.
    file: Option<String>,
    items: Items,
    next: usize,
    line: usize,
    failed: usize,
    lost_cards: usize,
    /// The guests who were in the Hall before, and got more cards.
    known: Vec<String>,
}

impl Console {
    pub fn with_host() -> Self {
        Self { can_ask: true, ..Self::default() }
    }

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
        self.stack.first().map(|frame| (frame.next, frame.items.len()))
    }

    pub fn file_names(&self) -> impl Iterator<Item = &str> {
        self.shelf.iter().map(|(name, _)| name.as_str())
    }

    /// Starts on one typed line, or on several pasted ones.
    pub fn submit(&mut self, play: &mut Play<Bingo>, text: &str) {
        if let Some(roster) = self.can_ask.then(|| document::as_list_among_commands(text)).flatten() {
            let roster = match roster {
                Ok(roster) => roster,
                Err(bad) => return self.answers.insist(Reply::BadList(bad)),
            };
            // Here, lines in small letters are as likely to be commands that are far off the mark.
            let is_sure = !text.trim_start().starts_with(char::is_lowercase) || roster.is_headed_by_words();
            return if is_sure { self.offer_list(play, roster) } else { self.show_list(roster) };
        }
        self.finish(play);
        self.begin(play);
        // A pasted `undo` means the line before it, so then each line is a step of its own.
        if text.lines().any(|line| matches!(verbs::verb_of(line), Some((Verb::Undo | Verb::Redo, _)))) {
            play.end_step();
        }
        self.push(None, Items::of_commands(text));
    }

    /// Starts on a pasted list if it is plain, and otherwise asks.
    pub fn offer_list(&mut self, play: &mut Play<Bingo>, roster: Roster) {
        if guests::is_plain_for(play.game(), &roster) {
            self.add_list(play, None, &roster)
        } else {
            self.show_list(roster)
        }
    }

    /// Has the host look at a pasted list, however plain it is.
    pub fn show_list(&mut self, roster: Roster) {
        self.ask(Question::List(None, roster.into()));
    }

    fn ask(&mut self, question: Question) {
        self.questions.retain(|other| other.file() != question.file());
        self.questions.push_back(question);
    }

    /// The next thing to ask, once nothing is running.
    pub fn question(&self) -> Option<&Question> {
        self.questions.front().filter(|_| !self.is_busy())
    }

    /// Adds the list that was in question, as the host reads it.
    pub fn answer_list(&mut self, play: &mut Play<Bingo>, roster: &Roster) {
        if let Some(Question::List(file, _)) = self.questions.pop_front() {
            self.add_list(play, file, roster);
        }
    }

    /// Loads the file that was in question, with the text that the host's encoding gives.
    pub fn answer_encoding(&mut self, play: &mut Play<Bingo>, text: &str) {
        if let Some(Question::Encoding(file, _)) = self.questions.pop_front() {
            self.receive(play, vec![(file, Picked::of_text(text))]);
        }
    }

    pub fn drop_question(&mut self) {
        if let Some(question) = self.questions.pop_front() {
            self.answers.insist(Reply::ListDropped(question.file().map(String::from)));
        }
    }

    fn add_list(&mut self, play: &mut Play<Bingo>, file: Option<String>, roster: &Roster) {
        self.finish(play);
        self.begin(play);
        self.start(file, roster.sheet(), Items::of_roster(roster));
    }

    /// Takes files that were picked or dropped together, and starts on those that no other of them loads.
    pub fn receive(&mut self, play: &mut Play<Bingo>, files: Vec<(String, Result<Picked, BadFile>)>) {
        let mut picked = Vec::new();
        for (name, content) in files {
            self.shelf.retain(|(shelved, _)| *shelved != name);
            match content.and_then(Document::read) {
                Ok(document) => picked.push((name, Rc::new(document))),
                Err(bad) => self.answers.insist(Reply::BadFile(name, bad)),
            }
        }
        self.shelf.extend(picked.iter().cloned());
        let Some((first, _)) = picked.first() else { return };
        if let Some(wanted) = self.wanted.take() {
            let name = if self.shelved(&wanted).is_some() { wanted } else { first.clone() };
            return self.load(play.game(), &name);
        }
        self.finish(play);
        let loaded: Vec<String> = picked.iter().flat_map(|(_, document)| document.loads()).collect();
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
        (self.queue, self.stack, self.wanted, self.questions) = Default::default();
    }

    /// Runs one line.
    pub fn step(&mut self, play: &mut Play<Bingo>) {
        self.answers.layout = play.game().layout().clone();
        match self.stack.last_mut() {
            None => {
                if let Some(name) = self.queue.pop() {
                    self.load(play.game(), &name);
                }
            }
            Some(frame) if frame.next == frame.items.len() => self.close_frame(play),
            Some(_) if self.lines_run == MAX_LINES => {
                self.answers.insist(Reply::Fault(None, Fault::TooManyLines));
                self.stop(play);
            }
            Some(frame) => {
                let items = frame.items.clone();
                let index = frame.next;
                frame.next += 1;
                self.lines_run += 1;
                if let Err(fault) = self.run_item(play, &items, index) {
                    self.fail(fault);
                }
            }
        }
        if self.stack.is_empty() && self.queue.is_empty() {
            play.end_step();
        }
    }

    fn run_item(&mut self, play: &mut Play<Bingo>, items: &Items, index: usize) -> Result<(), Fault> {
        match items {
            Items::Commands(lines) => {
                let (number, text) = &lines[index];
                self.stack.last_mut().into_iter().for_each(|frame| frame.line = *number);
                self.run_line(play, text)
            }
            Items::Guests(listing) => {
                let (number, guest) = &listing.entries[index];
                self.stack.last_mut().into_iter().for_each(|frame| frame.line = *number);
                self.admit(play, guest.as_ref().map_err(|bad| Fault::Row(bad.clone()))?)
            }
        }
    }

    fn admit(&mut self, play: &mut Play<Bingo>, guest: &Guest) -> Result<(), Fault> {
        let admission = guests::admit(play, guest)?;
        if let Some(frame) = self.stack.last_mut() {
            frame.lost_cards += usize::from(!admission.lost_cards.is_empty());
            frame.known.extend(admission.was_here.then(|| guest.name.clone()));
        }
        self.tell(admission.notices.into_iter().map(Reply::Notice));
        for fault in admission.lost_cards {
            self.answers.offer(Reply::Fault(self.place(), Fault::CardLost(guest.name.clone(), fault.into())));
        }
        Ok(())
    }

    fn tell(&mut self, replies: impl IntoIterator<Item = Reply>) {
        for reply in replies {
            if self.is_echoing() || !is_routine(&reply) {
                self.answers.offer(reply);
            }
        }
    }

    fn run_line(&mut self, play: &mut Play<Bingo>, text: &str) -> Result<(), Fault> {
        if self.is_echoing() {
            self.answers.offer(Reply::Echo(text.into()));
        }
        match grammar::parse(text, play.game().layout()).map_err(Fault::Line)? {
            Line::Undo | Line::Redo if self.is_in_file() => return Err(Fault::UndoInFile),
            Line::Load(None) if self.is_in_file() => return Err(Fault::LoadWithoutName),
            Line::Load(None) => self.answers.insist(Reply::PickFile(None)),
            Line::Load(Some(name)) => self.load(play.game(), &name),
            Line::Exit => {
                self.stop(play);
                self.answers.insist(Reply::Exit);
            }
            line => self.tell(line::run(play, line, self.surroundings)?),
        }
        Ok(())
    }

    fn load(&mut self, hall: &Bingo, name: &str) {
        if self.stack.iter().filter(|frame| frame.file.is_some()).count() == MAX_DEPTH {
            return self.fail(Fault::LoadTooDeep);
        }
        let Some((name, document)) = self.shelved(name).cloned() else {
            if self.has_lines_around() {
                self.wanted = Some(name.into());
            }
            return self.answers.insist(Reply::PickFile(Some(name.into())));
        };
        if self.stack.iter().any(|frame| frame.file.as_ref() == Some(&name)) {
            return self.fail(Fault::LoadCycle(name));
        }
        let can_ask = self.can_ask && !self.has_lines_around();
        match &*document {
            Document::Commands(items, sheet) => self.start(Some(name), sheet, Ok(items.clone())),
            Document::Roster(roster, unasked) if !can_ask => {
                let items = unasked.get_or_init(|| roster.unasked().map(|listing| Items::Guests(listing.into())));
                self.start(Some(name), roster.sheet(), items.clone());
            }
            Document::Roster(roster, _) if guests::is_plain_for(hall, roster) => {
                self.start(Some(name), roster.sheet(), Items::of_roster(roster));
            }
            Document::Roster(roster, _) => self.ask(Question::List(Some(name), roster.clone())),
            Document::NotUnicode(bytes) if can_ask => self.ask(Question::Encoding(name, bytes.clone())),
            Document::NotUnicode(_) => self.start(Some(name), "", Err(BadFile::NotUnicode)),
        }
    }

    /// Starts on a file or a pasted list, or says why not.
    fn start(&mut self, file: Option<String>, sheet: &str, items: Result<Items, BadFile>) {
        match (items, file) {
            (Ok(items), file) => {
                if let Some(file) = file.clone().filter(|_| !sheet.is_empty()) {
                    self.answers.offer(Reply::Sheet(file, sheet.into()));
                }
                self.push(file, items);
            }
            (Err(bad), file) => {
                self.stack.last_mut().into_iter().for_each(|frame| frame.failed += 1);
                self.answers.offer(file.map_or(Reply::BadList(bad.clone()), |file| Reply::BadFile(file, bad)));
            }
        }
    }

    /// Whether the line that is running has others after it, which cannot wait for a question.
    fn has_lines_around(&self) -> bool {
        self.is_in_file() || self.stack.first().is_some_and(|frame| frame.items.len() > 1)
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

    fn push(&mut self, file: Option<String>, items: Items) {
        self.stack.push(Frame { file, items, next: 0, line: 0, failed: 0, lost_cards: 0, known: Vec::new() });
    }

    fn close_frame(&mut self, play: &Play<Bingo>) {
        let Some(Frame { file, items, next, failed, lost_cards, known, .. }) = self.stack.pop() else { return };
        if self.stack.is_empty() {
            self.answers.count_left_out();
        }
        let account = if let Items::Guests(listing) = &items { Some(listing.account.clone()) } else { None };
        let is_roster = account.is_some();
        if file.is_none() && items.len() <= 1 && !is_roster {
            return;
        }
        let summary = Reply::Summary(Summary {
            file,
            ran: next - failed,
            failed,
            cut_short: self.answers.are_faults_cut_short(),
            lost_cards,
            known,
            account: account.unwrap_or_default(),
        });
        if self.is_in_file() {
            self.answers.offer(summary)
        } else {
            self.answers.insist(summary)
        }
        if is_roster && !self.is_in_file() {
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
        self.stack.last().is_some_and(|frame| frame.items.len() <= MAX_ECHOED)
    }

    fn fail(&mut self, fault: Fault) {
        if let Some(frame) = self.stack.last_mut() {
            frame.failed += 1;
        }
        self.answers.offer(Reply::Fault(self.place(), fault));
    }

    fn place(&self) -> Option<(Option<String>, usize)> {
        let frame = self.stack.last().filter(|frame| frame.file.is_some() || frame.items.len() > 1)?;
        Some((frame.file.clone(), frame.line))
    }
}

/// A page never sees folders, so only the last part of a typed path counts.
fn same_file(typed: &str, picked: &str) -> bool {
    name::matches(typed.rsplit(['/', '\\']).next().unwrap_or(typed), picked)
}
