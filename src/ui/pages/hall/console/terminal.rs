//! Runs what is typed or loaded, a slice at a time, and does what the answers ask of the page.

use super::{history::History, log::Log};
use crate::browser::{
    clock,
    files::{self, Files},
    page, presses,
};
use crate::console::{Answer, Console, Fault, Question, Reply};
use crate::games::{
    Game,
    hall::{Bingo, Claimant},
};
use crate::import::{
    decode::{BadFile, MAX_BYTES},
    roster::Roster,
};
use crate::links::route::{HallRoute, Route};
use crate::rules::Layout;
use crate::text::{Phrase, inputs, names, replies, t};
use crate::ui::{
    contexts::settings::use_settings,
    game::Session,
    hooks::{use_listener, use_slices, use_stable},
    pages::hall::{desk::Desk, view::Action},
};
use std::{
    cell::{RefCell, RefMut},
    rc::Rc,
};
use web_sys::HtmlElement;
use yew::{platform::spawn_local, prelude::*};

pub enum Input {
    Lines(String),
    Files(Files),
    /// Pasted where a list is expected.
    List(Roster),
    /// Pasted where one name was expected, and so to be looked at first.
    Surprise(Roster),
    /// The list that was in question, as the host reads it.
    Checked(Roster),
    /// The file that was in question, in the encoding that the host chose.
    Decoded(String),
    DropQuestion,
    /// Go on without the file that a load is waiting for.
    Skip,
    Stop,
    /// Run another slice.
    GoOn,
}

/// It changes only along with the game's handle, which has the page drawn again.
#[derive(Clone)]
pub struct Terminal(Rc<RefCell<State>>);

#[derive(Default)]
pub(super) struct State {
    pub console: Console,
    pub log: Log,
    pub history: History,
    pub file_input: NodeRef,
    pub log_box: NodeRef,
}

impl PartialEq for Terminal {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}

/// Takes the files that are picked or dropped, and keeps a load going for as long as the page is open.
#[hook]
pub fn use_terminal(desk: &Desk) {
    let pace = use_settings().pace;
    desk.terminal.state().console.surroundings.pace = Some(pace);
    let is_running = desk.terminal.state().console.is_running();
    use_slices(is_running, desk.callback(|desk, ()| _ = desk.feed(Input::GoOn)));
    let feed = use_stable(desk.callback(|desk, files| _ = desk.feed(Input::Files(files))));
    use_listener(move || {
        let is_open = Rc::new(());
        let page = Rc::downgrade(&is_open);
        let receive = Callback::from(move |files| _ = page.upgrade().map(|_| feed.emit(files)));
        let picking = files::on_files(move |picked| {
            let receive = receive.clone();
            spawn_local(async move { receive.emit(files::read_all(picked).await) });
        });
        (picking, is_open)
    });
    let desk = desk.clone();
    use_effect_with((), move |()| move || desk.game.update(|session| desk.terminal.state().leave(session)));
}

impl Terminal {
    /// The log and the picked files outlast a visit to another page.
    pub fn kept() -> Self {
        thread_local! {
            static KEPT: Terminal = Terminal(RefCell::new(State { console: Console::with_host(), ..State::default() }).into());
        }
        KEPT.with(Self::clone)
    }

    pub(super) fn state(&self) -> RefMut<'_, State> {
        self.0.borrow_mut()
    }

    /// No load is running, and no question waits.
    pub fn is_done(&self) -> bool {
        let console = &self.state().console;
        !console.is_busy() && console.question().is_none()
    }

    pub fn question(&self) -> Option<Question> {
        self.state().console.question().cloned()
    }

    /// Logs the answers to a button.
    pub fn log_answers(&self, layout: &Layout, replies: impl IntoIterator<Item = Reply>) {
        let log = &mut self.state().log;
        log.begin_load();
        log.answer(&replies.into_iter().map(|reply| (layout.clone(), reply)).collect::<Vec<_>>());
    }

    pub fn log_note(&self, words: Phrase) {
        self.state().log.note(words);
    }
}

impl Desk {
    /// Tells whether the input was taken.
    pub fn feed(&self, input: Input) -> bool {
        let is_waiting_for_a_file = self.terminal.state().console.wanted().is_some();
        let goes_on = matches!(input, Input::Skip | Input::Stop | Input::GoOn)
            || (matches!(input, Input::Files(_)) && is_waiting_for_a_file);
        if !goes_on {
            if self.make_way().is_none() {
                return false;
            }
            self.alerts.clear();
            self.terminal.state().log.begin_load();
            self.view.dispatch(Action::Console(true));
        }
        let calls = self.hall().calls().to_vec();
        let Some(answers) = self.game.update(|session| self.terminal.state().work(input, session)) else {
            return false;
        };
        let has_same_calls = self.hall().calls() == calls;
        // Under Set up the log is at the foot of the page, and on a phone out of sight.
        let is_trouble =
            |(_, reply): &&Answer| matches!(reply, Reply::Fault(_, Fault::CardLost(..)) | Reply::BadList(_));
        if let Some((layout, reply)) =
            answers.iter().find(is_trouble).filter(|_| matches!(self.part, HallRoute::Setup(_))).cloned()
        {
            let more = answers.iter().filter(is_trouble).count() - 1;
            let words = move || {
                [replies::reply(&layout, &reply)]
                    .into_iter()
                    .chain((more > 0).then(|| t!("more-warnings", count = more)))
            };
            self.alerts.show(Phrase::new(move || names::joined(words(), " ")));
            // Going on to the next step would clear the message.
            presses::cancel_click();
        }
        for (_, reply) in answers {
            match reply {
                Reply::Exit => page::go(&Route::Home.to_string()),
                Reply::PickFile(_) => self.terminal.state().offer_file_picker(),
                // There is no log to see.
                Reply::BadFile(name, bad) if self.is_mirrored() || self.part == HallRoute::Books => {
                    self.alerts.show(Phrase::new(move || inputs::file(&name, &bad)))
                }
                Reply::Claim(claim, ..) if has_same_calls && self.part.has_caller() => {
                    if let Some(card) = claim.win.card {
                        self.check(Claimant::Card(card, String::new()));
                    }
                }
                _ => {}
            }
        }
        true
    }

    /// `None`, with an alert, while a load runs: nothing may come between its lines, and the page must not freeze to
    /// finish them. A load that was waiting for a file goes on without it, and may end now.
    pub fn make_way(&self) -> Option<()> {
        let is_waiting_for_a_file = self.terminal.state().console.wanted().is_some();
        if is_waiting_for_a_file {
            self.feed(Input::Skip);
        }
        let is_busy = self.terminal.state().console.is_busy();
        self.alerts.accept(if is_busy { Err(Phrase::new(|| t!("still-loading"))) } else { Ok(()) })
    }
}

impl State {
    /// `None` if the input was refused, which the log then says.
    fn work(&mut self, input: Input, session: &mut Session<Bingo>) -> Option<Vec<Answer>> {
        let Some(play) = session.playable() else {
            self.console.abandon();
            self.log.warn(Phrase::new(|| t!("other-tab")));
            return None;
        };
        self.console.surroundings.now = Some(clock::now());
        match input {
            Input::Lines(lines) if lines.len() > MAX_BYTES => {
                self.log.warn(Phrase::new(|| inputs::file(t!("pasted-text"), &BadFile::TooLarge)));
                return None;
            }
            Input::Lines(lines) => self.console.submit(play, &lines),
            Input::Files(picked) => {
                self.console.receive(play, picked);
                if let Some(log) = self.log_box.cast() {
                    page::reveal(&log);
                }
            }
            Input::List(roster) => self.console.offer_list(play, roster),
            Input::Surprise(roster) => self.console.show_list(roster),
            Input::Checked(roster) => self.console.answer_list(play, &roster),
            Input::Decoded(text) => self.console.answer_encoding(play, &text),
            Input::DropQuestion => self.console.drop_question(),
            Input::Skip => self.console.skip_wanted(),
            Input::Stop => self.console.stop(play),
            Input::GoOn => {}
        }
        let is_running = clock::work_a_slice(&mut || {
            if self.console.is_running() {
                self.console.step(play);
            }
            self.console.is_running()
        });
        if !is_running {
            session.save();
        }
        let answers = self.console.take_answers();
        self.log.answer(&answers);
        Some(answers)
    }

    /// Opens the file picker, but not in the middle of a file, where the browser would refuse it.
    fn offer_file_picker(&self) {
        if let Some(input) = self.file_input.cast::<HtmlElement>().filter(|_| self.console.wanted().is_none()) {
            input.click();
        }
    }

    /// Stops a load that is under way, and saves what has run.
    fn leave(&mut self, session: &mut Session<Bingo>) {
        if !self.console.is_busy() {
            return;
        }
        match session.playable() {
            Some(play) => self.console.stop(play),
            None => self.console.abandon(),
        }
        session.save();
        self.log.answer(&self.console.take_answers());
        self.log.warn(Phrase::new(|| t!("load-left")));
    }
}
