//! When a game makes its sounds, and the switch for them.

use super::icons;
use crate::browser::sound::{self, Sound};
use crate::text::t;
use crate::ui::contexts::settings::use_settings;
use yew::prelude::*;

/// What is on the table. A sound is made when one of the counts grows.
#[derive(Clone, Copy, PartialEq)]
pub struct Tally {
    pub calls: usize,
    pub marks: usize,
    /// It comes from a move that was just made in this tab.
    pub is_fresh: bool,
}

/// Lets the page be heard unless it is muted, and sounds each draw and mark.
#[hook]
pub fn use_sounds(draw: Sound, tally: Tally) {
    let muted = use_settings().muted;
    use_effect_with(muted, |&muted| {
        let enabled = (!muted).then(sound::enable);
        move || drop(enabled)
    });
    let before = use_mut_ref(|| tally);
    use_effect_with(tally, move |&now| {
        let before = before.replace(now);
        let is_drawn = now.is_fresh && now.calls > before.calls;
        if is_drawn {
            sound::play(draw);
        }
        if now.is_fresh && now.marks > before.marks {
            sound::play(if is_drawn { Sound::LateMark } else { Sound::Mark });
        }
    });
}

#[component]
pub fn SoundButton() -> Html {
    let settings = use_settings();
    let toggle = settings.setter(|settings, _| settings.muted = !settings.muted);
    html! { <button aria-pressed={(!settings.muted).to_string()} onclick={toggle}>{icons::BELL.with(t!("sound"))}</button> }
}
