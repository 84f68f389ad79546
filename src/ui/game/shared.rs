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
        if let Some(hold) = Self::of_current_game() {
            if is_afresh {
                let next = fresh(Some(hold.0.session.borrow().game()));
                hold.0.session.borrow_mut().start_over(next);
                hold.0.listeners.notify();
            }
            return hold;
        }
        let hold = Rc::new(Self(Rc::new_cyclic(|shared| Shared {
            session: RefCell::new(Session::open(signals_for(shared.clone()), alerts, is_afresh, fresh)),
            listeners: Listeners::default(),
        })));
        HOLDS.with_borrow_mut(|holds| {
            holds.retain(|other| other.strong_count() > 0);
            holds.push(Rc::<Self>::downgrade(&hold));
        });
        hold
    }

    fn of_current_game() -> Option<Rc<Self>> {
        let holds: Vec<Rc<Self>> =
            HOLDS.with_borrow(|holds| holds.iter().filter_map(|hold| hold.upgrade()?.downcast().ok()).collect());
        let is_current = |id: &str| saves().current(G::KIND).is_some_and(|game| id_of(&game.key) == id);
        holds.into_iter().find(|hold| is_current(hold.0.session.borrow().id()))
    }
}

fn signals_for<G: Playable>(shared: Weak<Shared<G>>) -> Callback<Signal> {
    Callback::from(move |signal| {
        let shared = shared.clone();
        // A signal can come in the middle of a save, so it waits its turn.
        spawn_local(async move {
            if let Some(shared) = shared.upgrade().filter(|shared| shared.session.borrow_mut().hear(signal)) {
                shared.listeners.notify();
            }
        });
    })
}
