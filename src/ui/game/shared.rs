//! One session for each open game in a tab, shared by its page and its live room, which may outlast the page.

use super::{Playable, Session, session::take_wanted_afresh};
use crate::browser::saves::{Signal, saves};
use crate::saves::id_of;
use crate::ui::{contexts::overlays::Alerts, listeners::Listeners};
use std::{
    any::Any,
    cell::RefCell,
    rc::{Rc, Weak},
};
use yew::{Callback, platform::spawn_local};

thread_local! {
    static HOLDS: RefCell<Vec<Weak<dyn Any>>> = const { RefCell::new(Vec::new()) };
}

pub struct Shared<G: Playable> {
    pub session: RefCell<Session<G>>,
    pub listeners: Listeners,
}

/// Keeps a game open. When the last of its clones is dropped, another tab can have the game.
pub struct Hold<G: Playable>(pub(super) Rc<Shared<G>>);

impl<G: Playable> Drop for Hold<G> {
    fn drop(&mut self) {
        self.0.session.borrow_mut().close();
    }
}

impl<G: Playable> Hold<G> {
    /// The current game of its kind, or else a `fresh` one, which is given the last.
    pub fn open(alerts: Alerts, fresh: fn(Option<&G>) -> G) -> Rc<Self> {
        let is_afresh = take_wanted_afresh(G::KIND);
        if let Some(hold) = Self::find(|id| saves().current(G::KIND).is_some_and(|game| id_of(&game.key) == id)) {
            if is_afresh {
                let next = fresh(Some(hold.0.session.borrow().game()));
                hold.0.session.borrow_mut().start_over(next);
                hold.0.listeners.notify();
            }
            return hold;
        }
        Self::new(|signals| Some(Session::open(signals, alerts, is_afresh, fresh))).expect("a fresh game always opens")
    }

    /// A saved game, which need not be the current one.
    pub fn open_by_id(alerts: Alerts, id: &str) -> Option<Rc<Self>> {
        Self::find(|other| other == id).or_else(|| Self::new(|signals| Session::open_by_id(signals, alerts, id)))
    }

    fn new(open: impl FnOnce(Callback<Signal>) -> Option<Session<G>>) -> Option<Rc<Self>> {
        let hearer = Rc::new(RefCell::new(Weak::new()));
        let session = RefCell::new(open(signals_for(hearer.clone()))?);
        let hold = Rc::new(Self(Rc::new(Shared { session, listeners: Listeners::default() })));
        hearer.replace(Rc::downgrade(&hold.0));
        HOLDS.with_borrow_mut(|holds| {
            holds.retain(|other| other.strong_count() > 0);
            holds.push(Rc::<Self>::downgrade(&hold));
        });
        Some(hold)
    }

    fn find(has_id: impl Fn(&str) -> bool) -> Option<Rc<Self>> {
        let holds: Vec<Rc<Self>> =
            HOLDS.with_borrow(|holds| holds.iter().filter_map(|hold| hold.upgrade()?.downcast().ok()).collect());
        holds.into_iter().find(|hold| has_id(hold.0.session.borrow().id()))
    }
}

fn signals_for<G: Playable>(shared: Rc<RefCell<Weak<Shared<G>>>>) -> Callback<Signal> {
    Callback::from(move |signal| {
        let shared = shared.clone();
        // A signal can come in the middle of a save, so it waits its turn.
        spawn_local(async move {
            let shared = shared.borrow().upgrade();
            if let Some(shared) = shared.filter(|shared| shared.session.borrow_mut().hear(signal)) {
                shared.listeners.notify();
            }
        });
    })
}
