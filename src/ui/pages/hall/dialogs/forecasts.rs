//! Simulations that run in slices, so that the page keeps answering.

use crate::browser::{clock, entropy::dice};
use crate::rules::simulation::Forecast;
use crate::ui::hooks::use_slices;
use std::{cell::RefCell, rc::Rc};
use yew::prelude::*;

/// The forecasts as far as they have got. They start again whenever `dependencies` change.
#[hook]
pub fn use_forecasts<D, F>(dependencies: D, make: F) -> Rc<RefCell<Vec<Forecast>>>
where
    D: PartialEq + 'static,
    F: FnOnce(&D) -> Vec<Forecast>,
{
    let forecasts = use_memo(dependencies, |dependencies| RefCell::new(make(dependencies)));
    let redraw = use_force_update();
    let work = Callback::from({
        let forecasts = forecasts.clone();
        move |()| {
            let mut dice = dice();
            let mut forecasts = forecasts.borrow_mut();
            clock::work_a_slice(&mut || {
                let next = forecasts.iter_mut().find(|forecast| !forecast.is_done());
                next.map(|forecast| forecast.advance(&mut dice)).is_some()
            });
            redraw.force_update();
        }
    });
    let is_work_left = !forecasts.borrow().iter().all(Forecast::is_done);
    use_slices(is_work_left, work);
    forecasts
}
