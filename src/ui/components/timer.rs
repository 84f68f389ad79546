//! The minutes and seconds that are left.

use crate::browser::clock;
use crate::text::night;
use crate::ui::hooks::use_interval;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    /// When it ends, in milliseconds since 1970.
    pub ends: u64,
}

#[component]
pub fn Timer(&Props { ends }: &Props) -> Html {
    let left = use_time_left(Some(ends)).unwrap_or(0);
    html! { <b class="timer" role="timer">{night::time_left(left)}</b> }
}

/// The milliseconds left. The component is drawn again until they have run out.
#[hook]
pub fn use_time_left(ends: Option<u64>) -> Option<u64> {
    let redraw = use_force_update();
    let left = ends.map(|ends| ends.saturating_sub(clock::now()));
    use_interval(left.filter(|&left| left > 0).map(|_| 500), Callback::from(move |()| redraw.force_update()));
    left
}
