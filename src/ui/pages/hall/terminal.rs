//! The console on the page: its input, its history and its log.

use super::{
    log::Log,
    message::{ConsoleMsg, Desk, Msg},
};
use crate::browser::{
    clock::{self, Timeout},
    files, page,
};
use crate::console::{Answer, Console, Reply, completions};
use crate::formats::decode::{BadFile, MOST_BYTES};
use crate::games::hall::Bingo;
use crate::text::{inputs, t};
use crate::ui::{
    components::{
        fields::{file_picker, form},
        widgets::{Button, block, button, hint, list, shown_if, submit_button, text},
    },
    sender::Sender,
    session::Session,
};
use std::cell::Cell;
use yew::prelude::*;

const INPUT: &str = "command";
const LOG: &str = "log";
const FILE_INPUT: &str = "load-file";
const MOST_HISTORY: usize = 200;
const EXAMPLE: &str = "add person Ada\nadd person Çağrı\nadd person İpek\nadd card 1 to Ada\nadd card 42 to Çağrı\nadd card to İpek\nmark B10 I22 N34 G48";

#[derive(Default)]
pub struct Terminal {
    console: Console,
    log: Log,
    /// How many of its entries were scrolled to.
    scrolled: usize,
    history: Vec<String>,
    /// How far back the arrow keys have gone, and what was being typed before they did.
    recalled: usize,
    draft: String,
    completions: Vec<String>,
    worker: Option<Timeout>,
}

thread_local! {
    /// The log and the picked files outlast a visit to another page.
    static KEPT: Cell<Option<Terminal>> = const { Cell::new(None) };
}

impl Terminal {
    pub fn resume() -> Self {
        Self { scrolled: 0, completions: Vec::new(), ..KEPT.take().unwrap_or_default() }
    }

    pub fn keep(self) {
        KEPT.set(Some(self));
    }

    /// Gives back the replies that concern the page around the console.
    pub fn handle(&mut self, message: ConsoleMsg, session: &mut Session<Bingo>, send: &Sender<Msg>) -> Vec<Answer> {
        match message {
            ConsoleMsg::Typed(typed) => {
                self.completions =
                    if typed.contains('\n') { Vec::new() } else { completions(&self.console, session.game(), &typed) }
            }
            ConsoleMsg::Recall(back) => self.recall(back),
            ConsoleMsg::Complete(index) => {
                if let Some(line) = self.completions.get(index) {
                    page::set_field_text(INPUT, &format!("{line} "));
                    page::focus(INPUT);
                }
                self.completions.clear();
            }
            message => return self.work(message, session, send),
        }
        Vec::new()
    }

    /// Whether another action may go ahead. A load that was waiting for a file goes on without it, and may end now.
    pub fn make_way(&mut self, session: &mut Session<Bingo>, send: &Sender<Msg>) -> bool {
        if self.console.wanted().is_some() {
            self.work(ConsoleMsg::Skip, session, send);
        }
        !self.console.is_busy()
    }

    /// Stops a load that is under way, and saves what has run.
    pub fn leave(&mut self, session: &mut Session<Bingo>) {
        if !self.console.is_busy() {
            return;
        }
        self.worker = None;
        match session.playable() {
            Some(play) => self.console.stop(play),
            None => self.console.abandon(),
        }
        session.save();
        self.log.answer(&self.console.take_answers());
        self.log.say("bad", t!(LoadLeft));
    }

    fn work(&mut self, message: ConsoleMsg, session: &mut Session<Bingo>, send: &Sender<Msg>) -> Vec<Answer> {
        let is_new_load = match message {
            ConsoleMsg::Enter | ConsoleMsg::Example => true,
            ConsoleMsg::Files(_) => self.console.wanted().is_none(),
            _ => false,
        };
        if is_new_load {
            if !self.make_way(session, send) {
                session.alert = t!(StillLoading).into();
                return Vec::new();
            }
            session.alert.clear();
            self.log.begin_load();
        }
        let Some(play) = session.playable() else {
            self.console.abandon();
            self.log.say("bad", t!(OtherTab));
            return Vec::new();
        };
        match message {
            ConsoleMsg::Enter => {
                let typed = page::field_text(INPUT);
                if typed.len() > MOST_BYTES {
                    self.log.say("bad", &inputs::file(t!(PastedText), &BadFile::TooLarge));
                    return Vec::new();
                }
                self.console.submit(play, &typed);
                self.remember(&typed);
            }
            ConsoleMsg::Files(picked) => {
                self.console.receive(play, &picked, files::decode);
                page::reveal(LOG);
            }
            ConsoleMsg::Example => self.console.submit(play, EXAMPLE),
            ConsoleMsg::Skip => self.console.skip_wanted(),
            ConsoleMsg::Stop => self.console.stop(play),
            _ => {}
        }
        let console = &mut self.console;
        let is_running = clock::work_a_slice(&mut || {
            if console.is_running() {
                console.step(play);
            }
            console.is_running()
        });
        let send = send.clone();
        self.worker = is_running.then(|| Timeout::new(0, move || send.now(Msg::Console(ConsoleMsg::Work))));
        if !is_running {
            session.save();
        }
        let answers = self.console.take_answers();
        if answers.iter().any(|(_, reply)| matches!(reply, Reply::PickFile(_))) && self.console.wanted().is_none() {
            page::click(FILE_INPUT);
        }
        self.log.answer(&answers);
        answers
    }

    /// Logs the answers to a button.
    pub fn answer(&mut self, answers: Vec<Answer>) {
        self.log.begin_load();
        self.log.answer(&answers);
    }

    pub fn note(&mut self, words: &str) {
        self.log.say("", words);
    }

    fn remember(&mut self, typed: &str) {
        for line in typed.lines().filter(|line| !line.trim().is_empty()) {
            if self.history.last().is_none_or(|last| last != line) {
                self.history.push(line.into());
            }
        }
        self.history.drain(..self.history.len().saturating_sub(MOST_HISTORY));
        (self.recalled, self.completions) = (0, Vec::new());
        page::set_field_text(INPUT, "");
    }

    fn recall(&mut self, back: bool) {
        if self.recalled == 0 {
            self.draft = page::field_text(INPUT);
        }
        self.recalled =
            if back { (self.recalled + 1).min(self.history.len()) } else { self.recalled.saturating_sub(1) };
        page::set_field_text(INPUT, self.history.get(self.history.len() - self.recalled).unwrap_or(&self.draft));
        self.completions.clear();
    }

    pub fn rendered(&mut self) {
        if std::mem::replace(&mut self.scrolled, self.log.count) != self.log.count {
            page::scroll_to_end(LOG);
        }
    }

    pub fn view(&self, desk: &Desk<'_>) -> Html {
        let on = |message| desk.send.on(Msg::Console(message));
        let completion = |(index, line): (usize, &String)| {
            Button { class: "quiet", tab_stop: false, ..Button::new(line, on(ConsoleMsg::Complete(index))) }.html()
        };
        let progress = self.console.progress().filter(|_| self.console.is_running()).map(|(done, all)| {
            html! { <progress aria-label={t!(Loading)} value={done.to_string()} max={all.to_string()} /> }
        });
        let skip = button(t!(SkipFile), on(ConsoleMsg::Skip));
        let input = html! {
            <textarea
                id={INPUT} rows="1" aria-label={t!(Command)} placeholder={t!(CommandHint)}
                autocapitalize="off" autocomplete="off" spellcheck="false" enterkeyhint="send"
                onkeydown={self.on_key(desk.send)}
                oninput={desk.send.map(|event: InputEvent| Msg::Console(ConsoleMsg::Typed(page::target_text(&event))))}
            />
        };
        html! {
            <section class="sheet console no-print">
                {text("h2", "", t!(Console))}
                <div id={LOG} class="log" role="log" aria-label={t!(Console)} tabindex="0">{self.log.html()}</div>
                {block("entry", [progress.unwrap_or_default(), shown_if(self.console.is_running(), button(t!(Stop), on(ConsoleMsg::Stop))), shown_if(self.console.wanted().is_some(), skip)])}
                {block("row completions", [list("div", "row", self.completions.iter().enumerate().map(completion).collect()), shown_if(!self.completions.is_empty(), hint("Tab"))])}
                {form("entry", on(ConsoleMsg::Enter), [input, submit_button("", t!(RunCommand)), file_picker(FILE_INPUT, t!(LoadFile))])}
            </section>
        }
    }

    fn on_key(&self, send: &Sender<Msg>) -> Callback<KeyboardEvent> {
        let (send, can_complete) = (send.clone(), !self.completions.is_empty());
        Callback::from(move |event: KeyboardEvent| {
            let is_one_line = !page::field_text(INPUT).contains('\n');
            let message = match event.key().as_str() {
                _ if event.shift_key() || event.is_composing() => return,
                "Enter" => ConsoleMsg::Enter,
                "Tab" if can_complete => ConsoleMsg::Complete(0),
                "ArrowUp" if is_one_line => ConsoleMsg::Recall(true),
                "ArrowDown" if is_one_line => ConsoleMsg::Recall(false),
                _ => return,
            };
            event.prevent_default();
            send.now(Msg::Console(message));
        })
    }
}
