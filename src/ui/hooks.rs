//! Small hooks that any component may need.

use super::contexts::overlays::use_alerts;
use crate::browser::{
    clock::{Interval, Timeout},
    page, saves,
    subscription::Subscription,
};
use crate::links::route::Route;
use std::{cell::Cell, mem::discriminant, rc::Rc};
use yew::{functional::TearDown, platform::spawn_local, prelude::*};

/// The id of the element that holds the page.
pub const MAIN: &str = "page";

/// An effect can end with a subscription, which then lasts as long as the effect does.
impl TearDown for Subscription {
    fn tear_down(self) {}
}

/// A count that has a component drawn again, for state that changes in place, such as a Hall.
#[derive(Default)]
pub struct Version(pub u64);

impl Reducible for Version {
    type Action = ();

    fn reduce(self: Rc<Self>, (): ()) -> Rc<Self> {
        Rc::new(Self(self.0 + 1))
    }
}

/// A callback that stays the same from render to render, and passes on to the latest one given.
#[hook]
pub fn use_stable<IN: 'static>(callback: Callback<IN>) -> Callback<IN> {
    let latest = use_mut_ref(Callback::noop);
    latest.replace(callback);
    use_callback((), move |input, ()| {
        let callback = latest.borrow().clone();
        callback.emit(input);
    })
}

/// Listens from the first render until the component goes. An effect would start a moment after the page is drawn.
#[hook]
pub fn use_listener<T: 'static>(listen: impl FnOnce() -> T) {
    // The build renders first screens too, and has nothing to listen to.
    use_mut_ref(|| cfg!(target_arch = "wasm32").then(listen));
}

/// Ticks for as long as it is given a period.
#[hook]
pub fn use_interval(milliseconds: Option<u32>, on_tick: Callback<()>) {
    let on_tick = use_stable(on_tick);
    use_effect_with(milliseconds, move |milliseconds| {
        let interval = milliseconds.map(|period| Interval::new(period, move || on_tick.emit(())));
        move || drop(interval)
    });
}

/// While there is work left, does some after each render, once the page has had a turn.
#[hook]
pub fn use_slices(is_work_left: bool, work: Callback<()>) {
    use_effect(move || {
        let timeout = is_work_left.then(|| Timeout::new(0, move || work.emit(())));
        move || drop(timeout)
    });
}

/// What `read` gives, kept up to date as saves change. `None` until the stores have answered.
#[hook]
pub fn use_stored<T: 'static, F: Future<Output = T> + 'static>(read: fn() -> F) -> Option<Rc<T>> {
    let stored = use_state(|| None);
    let set = stored.setter();
    use_effect_with((), move |()| {
        // Changes that come during a reading are all answered by one more.
        let wanted = Rc::new(Cell::new(0));
        let refresh = move || {
            let (wanted, set) = (wanted.clone(), set.clone());
            if wanted.replace(wanted.get() + 1) > 0 {
                return;
            }
            spawn_local(async move {
                while wanted.get() > 0 {
                    wanted.set(1);
                    set.set(Some(Rc::new(read().await)));
                    wanted.set(wanted.get() - 1);
                }
            });
        };
        refresh();
        saves::watch(move |_| refresh())
    });
    (*stored).clone()
}

/// The route of the address bar. Another page starts at its top, without the last one's message.
#[hook]
pub fn use_route() -> Route {
    let route = use_state_eq(|| Route::parse(&page::fragment()));
    let alerts = use_alerts();
    let navigated = use_stable(Callback::from({
        let route = route.clone();
        move |()| {
            let next = Route::parse(&page::fragment());
            if discriminant(&next) != discriminant(&*route) {
                alerts.clear();
                page::scroll_to_top();
                page::focus(MAIN);
            }
            route.set(next);
        }
    }));
    use_effect_with((), move |()| {
        // The address may have changed since the first render began.
        navigated.emit(());
        page::on_navigation(move || navigated.emit(()))
    });
    (*route).clone()
}
