//! Telling whoever cares of a change in state that outlives a component.

use super::hooks::Version;
use std::{
    cell::RefCell,
    rc::{Rc, Weak},
};
use yew::prelude::*;

type Hear = dyn Fn();

/// It hears for as long as it is kept.
pub type Listener = Rc<Hear>;

/// A listener is called in the middle of a change, so it must only plan its work.
#[derive(Clone, Default)]
pub struct Listeners(Rc<RefCell<Vec<Weak<Hear>>>>);

impl Listeners {
    pub fn listen(&self, changed: impl Fn() + 'static) -> Listener {
        let listener: Listener = Rc::new(changed);
        let mut all = self.0.borrow_mut();
        all.retain(|other| other.strong_count() > 0);
        all.push(Rc::downgrade(&listener));
        listener
    }

    /// The latest first, so that a live room sends a call before its page is drawn.
    pub fn notify(&self) {
        let all: Vec<Listener> = self.0.borrow().iter().rev().filter_map(Weak::upgrade).collect();
        all.iter().for_each(|changed| changed());
    }
}

/// Draws the component again at each change, and counts them. It keeps to the listeners that it is first given.
#[hook]
pub fn use_changes(listeners: &Listeners) -> u64 {
    let version = use_reducer(Version::default);
    let changed = version.dispatcher();
    use_memo((), |()| listeners.listen(move || changed.dispatch(())));
    version.0
}
