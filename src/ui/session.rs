//! A game that is open in this tab: played, saved after every move, and kept in step with other tabs.

use super::{
    components::{
        fields::CALLS_FIELD,
        widgets::{alert, block, button},
    },
    slot::{Signal, Slot},
};
use crate::browser::{
    entropy::entropy,
    page,
    saves::{self, Current, Rescue},
    storage::{self, Text},
};
use crate::formats::{
    calls,
    copies::{Choice, Found, Ours, Place, Stamp, Then, choose},
    save::{self, Storable},
};
use crate::games::{Kind, Play, Refusal};
use crate::rules::Ball;
use crate::text::{
    Words, inputs, moves,
    steps::{self, NamesEvents},
    t,
};
use std::cell::Cell;
use yew::{Callback, Html, create_portal, html};

thread_local! {
    static WANTED_AFRESH: Cell<Option<Kind>> = const { Cell::new(None) };
}

/// Has the next page of that kind start a new game, and leave the current one under My games.
pub fn want_afresh(kind: Kind) {
    WANTED_AFRESH.set(Some(kind));
}

/// A game that a page can save, and whose answers it can put in words.
pub trait Playable: Storable<Notice: Words, Refusal: Words> + NamesEvents {}

impl<G: Storable<Notice: Words, Refusal: Words> + NamesEvents> Playable for G {}

pub struct Session<G: Playable> {
    play: Play<G>,
    slot: Slot,
    saved_changes: u64,
    /// What the latest undo or redo did, and the game's count of changes just after it.
    travelled: Option<(String, u64)>,
    /// The latest refusal or warning.
    pub alert: String,
}

impl<G: Playable> Session<G> {
    /// Resumes the current game of its kind, or else makes a `fresh` one, which may take after the last.
    pub fn open(signals: Callback<Signal>, fresh: &dyn Fn(Option<&G>) -> G) -> Self {
        let is_afresh = WANTED_AFRESH.take() == Some(G::KIND);
        let (mut alert, mut last) = (String::new(), None);
        if let Some(Current { key, text, is_draft }) = saves::current(G::KIND) {
            match save::read::<G>(&String::from(&text), entropy) {
                Ok((_, play)) if is_afresh => last = Some(play),
                Ok((label, play)) => {
                    let ours = (!is_draft).then(|| Ours::read(text, Stamp::from(&label)));
                    return Self {
                        play,
                        slot: Slot::open(key, label, ours, signals),
                        saved_changes: 0,
                        travelled: None,
                        alert,
                    };
                }
                Err(bad) => alert = t!(LastGameUnreadable, inputs::save(&bad)),
            }
        }
        let play = Play::new(fresh(last.as_ref().map(Play::game)), entropy);
        let mut session =
            Self { play, slot: Slot::fresh(G::KIND, String::new(), signals), saved_changes: 0, travelled: None, alert };
        session.keep_draft();
        session
    }

    /// Tells this game from the others of this browser.
    pub fn id(&self) -> &str {
        saves::id_of(&self.slot.key)
    }

    /// When the last move was made, in milliseconds since 1970.
    pub fn last_played(&self) -> u64 {
        self.slot.label.saved
    }

    pub fn play(&self) -> &Play<G> {
        &self.play
    }

    pub fn game(&self) -> &G {
        self.play.game()
    }

    pub fn is_watching(&self) -> bool {
        self.slot.watching
    }

    /// Starts another game. This one stays under My games.
    pub fn start(&mut self, game: G) {
        self.leave_slot();
        self.begin(game);
        self.write();
    }

    /// Like `start`, but a game in which nothing has happened is not worth keeping.
    pub fn start_over(&mut self, game: G) {
        if self.is_replaceable() { self.show_instead(game) } else { self.start(game) }
    }

    /// Like `start_over`, for a game that the user may only want to look at.
    pub fn show_instead(&mut self, game: G) {
        if !self.is_replaceable() {
            self.leave_slot();
        }
        self.begin(game);
        if self.slot.ours.is_some() { self.write() } else { self.keep_draft() }
    }

    fn is_replaceable(&mut self) -> bool {
        self.reconcile(None, true);
        self.is_untouched() && !self.slot.watching && (self.slot.is_own || self.slot.ours.is_none())
    }

    fn leave_slot(&mut self) {
        self.catch_up();
        self.slot = Slot::fresh(G::KIND, String::new(), self.slot.signals.clone());
    }

    pub fn is_untouched(&self) -> bool {
        self.play.history().steps().is_empty() && self.game().calls().is_empty() && self.slot.label.name.is_empty()
    }

    /// The game, to change and then `save`; or `None` while another tab plays it.
    pub fn playable(&mut self) -> Option<&mut Play<G>> {
        self.reconcile(None, true);
        (!self.slot.watching).then_some(&mut self.play)
    }

    pub fn save(&mut self) {
        if self.play.changes() != self.saved_changes {
            self.write();
            storage::ask_to_persist();
        }
    }

    /// Runs a command and saves. A refusal becomes the alert.
    pub fn run(&mut self, command: G::Command) -> Option<Vec<G::Notice>> {
        let outcome = self.playable()?.run(command);
        self.settle(outcome)
    }

    /// Makes the calls that were typed. A bad line applies nothing, and stays in its field.
    pub fn run_typed_calls(&mut self, command: fn(Vec<Ball>) -> G::Command) {
        match calls::parse(&page::field_text(CALLS_FIELD), self.game().layout()) {
            Ok(balls) => self.run(command(balls)).map_or((), |_| page::set_field_text(CALLS_FIELD, "")),
            Err(bad) => self.alert = inputs::call(&bad),
        }
    }

    pub fn undo(&mut self) {
        self.travel(|play| play.undo().map(|()| steps::undone(play.history())));
    }

    pub fn redo(&mut self) {
        self.travel(|play| {
            let words = steps::redone(play.history());
            play.redo().map(|()| words)
        });
    }

    /// Tells whether there is anything new to show.
    pub fn hear(&mut self, signal: Signal) -> bool {
        match signal {
            Signal::Held(key, held) if key == self.slot.key => {
                self.slot.is_own = held;
                if held {
                    self.slot.watching = false;
                    self.slot.ask_mirror();
                } else {
                    self.slot.step_back();
                    self.play.end_step();
                    self.catch_up();
                }
                true
            }
            Signal::Mirrored(key, text) if key == self.slot.key => {
                self.slot.has_heard_mirror = true;
                self.reconcile(text, false)
            }
            Signal::Written => self.catch_up(),
            Signal::PlayHere => {
                self.catch_up();
                self.slot.ask_for_lock(true);
                true
            }
            _ => false,
        }
    }

    /// That another tab has the game, and what was just undone or redone.
    pub fn notices(&self) -> Html {
        let travelled = self.travelled.as_ref().filter(|(_, changes)| *changes == self.play.changes());
        let toast = html! {
            <div class="toast no-print" aria-live="polite">
                if let Some((words, changes)) = travelled { <p key={*changes}>{words}</p> }
            </div>
        };
        // It floats over the whole page, and is no part of the game.
        html! { <>{self.watching_notice()}{create_portal(toast, page::body())}</> }
    }

    fn watching_notice(&self) -> Html {
        if !self.slot.watching {
            return Html::default();
        }
        let play_here = button(t!(PlayHere), self.slot.signals.reform(|()| Signal::PlayHere));
        block("banner", [alert(t!(OtherTab)), play_here])
    }

    /// `go` gives the words for what it has done.
    fn travel(&mut self, go: fn(&mut Play<G>) -> Result<String, Refusal>) {
        if let Some(outcome) = self.playable().map(go) {
            self.travelled = outcome.clone().ok().map(|words| (words, self.play.changes()));
            self.settle(outcome.map(|_| Vec::new()).map_err(Into::into));
        }
    }

    fn settle(&mut self, outcome: Result<Vec<G::Notice>, G::Refusal>) -> Option<Vec<G::Notice>> {
        self.save();
        let layout = self.game().layout();
        self.alert = match &outcome {
            Ok(notices) => moves::warnings(layout, notices),
            Err(refusal) => refusal.words(layout),
        };
        outcome.ok()
    }

    fn begin(&mut self, game: G) {
        self.play = Play::new(game, entropy);
        (self.saved_changes, self.travelled) = (0, None);
        self.alert.clear();
    }

    fn keep_draft(&mut self) {
        saves::keep_draft(G::KIND, &save::write(self.slot.advance(), &self.play));
    }

    fn write(&mut self) {
        let text = save::write(self.slot.advance(), &self.play);
        self.slot.store(text.into());
        self.saved_changes = self.play.changes();
    }

    fn catch_up(&mut self) -> bool {
        self.reconcile(None, false)
    }

    /// Sets this tab's copy against localStorage's and the `mirrored` one, and tells whether the game has changed.
    fn reconcile(&mut self, mirrored: Option<Text>, will_move: bool) -> bool {
        let (local, lock) = (storage::read_local(&self.slot.key), self.slot.lock());
        let is_stored = self.play.changes() == self.saved_changes && !saves::is_unsaved(&self.slot.key);
        // A draft that turns up in a store was played in a duplicate of this tab.
        let draft = || local.as_ref().map(|_| Ours::read(Text::from(""), Stamp::default()));
        let Some(ours) = self.slot.ours.clone().or_else(draft).map(|ours| Ours { is_stored, will_move, ..ours }) else {
            return false;
        };
        let found = |text: &Option<Text>| match text {
            Some(text) if *text == ours.text => Found::Game(ours.stamp, text.clone()),
            other => match saves::found(other.clone()) {
                Found::Game(stamp, text) if ours.earlier.contains(&stamp) => Found::Game(stamp, text),
                _ => saves::found_whole(other.clone()),
            },
        };
        let (key, in_local) = (self.slot.key.clone(), found(&local));
        let mut choice = choose(Some(&ours), &in_local, &found(&mirrored), lock);
        // The coming move is written anyway, and without one there is time to hear the mirror out.
        if choice.then == Then::Write && (will_move || !self.slot.has_heard_mirror) {
            choice.then = Then::Nothing;
        }
        self.carry_out(&choice, |place| match place {
            Place::Ours => is_stored.then(|| ours.text.clone()),
            Place::Local => local.clone(),
            Place::Mirror => mirrored.clone(),
        });
        if choice.then == Then::WriteElsewhere && matches!(in_local, Found::Damaged) {
            saves::drop_mirrored(&key, &self.slot.key);
        }
        choice.survivor != Some(Place::Ours) || !choice.set_aside.is_empty() || choice.then == Then::WriteElsewhere
    }

    fn carry_out(&mut self, choice: &Choice, text_of: impl Fn(Place) -> Option<Text>) {
        for &place in &choice.set_aside {
            saves::set_aside(&text_of(place).unwrap_or_else(|| save::write(&self.slot.label, &self.play).into()));
            match place {
                Place::Mirror => saves::tell_of(Rescue::SetAside),
                Place::Ours | Place::Local => self.alert = t!(TabsClashed).into(),
            }
        }
        if let Some(place) = choice.survivor.filter(|&place| place != Place::Ours)
            && let Some(text) = text_of(place)
            && let Ok((label, play)) = save::read(&String::from(&text), entropy)
        {
            saves::give_up(&self.slot.key);
            self.slot.ours = Some(Ours::read(text, Stamp::from(&label)));
            (self.play, self.slot.label, self.saved_changes, self.travelled) = (play, label, 0, None);
            if place == Place::Mirror {
                saves::tell_of(Rescue::PlayedOn);
            }
        }
        match choice.then {
            Then::Nothing => {}
            Then::Write => self.slot.store_again(),
            Then::StepBack => self.slot.step_back(),
            Then::WriteElsewhere => {
                saves::give_up(&self.slot.key);
                self.slot = Slot::fresh(G::KIND, self.slot.label.name.clone(), self.slot.signals.clone());
                self.write();
            }
        }
    }
}

/// The site's data may have been cleared since the last move.
impl<G: Playable> Drop for Session<G> {
    fn drop(&mut self) {
        self.catch_up();
    }
}
