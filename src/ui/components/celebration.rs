//! A win as an event. It covers none of a game's controls and takes no focus, and the result stays on the page without it.

use super::{
    ball::hue,
    card::{self, NumberCard},
    frame::over_the_page,
};
use crate::browser::{
    clock::Timeout,
    presses,
    sound::{self, Sound},
    speech,
};
use crate::text::{
    self,
    celebration::{Celebration, Size},
};
use crate::ui::contexts::settings::use_settings;
use std::collections::HashSet;
use yew::prelude::*;

const GRAND_MS: u32 = 7000;
const SMALL_MS: u32 = 4000;
/// Longer ones are set smaller.
const SHORT_NAMES: usize = 24;
const PIECES_IN_A_LAYER: usize = 36;

#[derive(PartialEq, Properties)]
pub struct Props {
    /// The latest win, however it came about.
    pub celebration: Option<Celebration>,
    /// It comes from a move that was just made, and not from a redo or another tab.
    pub is_fresh: bool,
    /// A grand one fills the nearest positioned element. Without this, there is no space for that.
    #[prop_or(true)]
    pub has_space: bool,
    /// Another window makes the sound.
    #[prop_or_default]
    pub is_silent: bool,
}

/// `C` draws the winning card.
#[component]
pub fn CelebrationView<C = NumberCard>(props: &Props) -> Html
where
    C: BaseComponent<Properties = card::Props>,
{
    let is_on = use_once(props);
    let Some(celebration) = props.celebration.as_ref().filter(|_| is_on) else { return Html::default() };
    let is_grand = celebration.size == Size::Grand && props.has_space;
    let card = celebration.card.clone().filter(|_| is_grand);
    // The page's status line tells a screen reader the same.
    let panel = html! {
        <div class={classes!("celebration", "felt", "no-print", if is_grand { "grand" } else { "ribbon" })} data-celebration="" aria-hidden="true">
            if is_grand { <div class="confetti still">{confetti(0)}{confetti(1)}</div> }
            <div class={classes!("cheers", celebration.seat.map(|seat| classes!("of-seat", hue(seat.0))))}>
                <div class="shout">
                    for (index, letter) in celebration.shout.chars().filter(|sign| sign.is_alphabetic()).enumerate() {
                        <span class={classes!("ball", hue(index))}><span>{letter}</span></span>
                    }
                </div>
                <div class="who">
                    <b class={(celebration.names.chars().count() > SHORT_NAMES).then_some("wordy")}>{&celebration.names}</b>
                    <strong>{&celebration.prize}</strong>
                    <small>{&celebration.detail}</small>
                </div>
                if let Some((layout, card, marks, winning)) = card { <C {layout} {card} {marks} {winning} is_preview=true /> }
            </div>
        </div>
    };
    let layers = match celebration.size {
        Size::Grand => 3,
        Size::Small => 1,
        Size::Rueful => 0,
    };
    html! {
        <>
            {over_the_page(html! { <div class="confetti falling no-print" aria-hidden="true">{for (0..layers).map(confetti)}</div> })}
            if is_grand { {panel} } else { {over_the_page(panel)} }
        </>
    }
}

/// Whether the celebration is on: from when a win in it is first seen, until a press or its time is up.
#[hook]
fn use_once(props: &Props) -> bool {
    let &Props { ref celebration, is_fresh, is_silent, .. } = props;
    let settings = use_settings();
    let keys = celebration.as_ref().map(|celebration| celebration.keys.clone()).unwrap_or_default();
    let seen = use_mut_ref(|| keys.iter().cloned().collect::<HashSet<_>>());
    let celebrated = use_state_eq(|| None);
    let is_on = celebrated.as_ref() == Some(&keys);

    let celebration = celebration.clone();
    use_effect_with(keys, move |keys| {
        let is_new = keys.iter().any(|key| !seen.borrow().contains(key));
        seen.borrow_mut().extend(keys.iter().cloned());
        let celebration = celebration.filter(|_| is_new && is_fresh);
        celebrated.set(celebration.is_some().then(|| keys.clone()));
        let endings = celebration.map(|celebration| {
            let (sound, milliseconds) = match celebration.size {
                Size::Grand => (Sound::Fanfare, GRAND_MS),
                Size::Small => (Sound::Chime, SMALL_MS),
                Size::Rueful => (Sound::Sigh, SMALL_MS),
            };
            if !is_silent {
                sound::play(sound);
            }
            if !is_silent && settings.speaks {
                speech::say_next(&celebration.speech(), text::language().code(), &settings.voice);
            }
            let end = move || celebrated.set(None);
            (Timeout::new(milliseconds, end.clone()), presses::on_dismissal(end))
        });
        move || drop(endings)
    });
    is_on
}

fn confetti(layer: usize) -> Html {
    let piece = |piece: usize| {
        // Steps that share no factor with the sizes scatter the pieces evenly.
        let seed = layer * PIECES_IN_A_LAYER + piece;
        html! {
            <rect
                x={format!("{}%", seed * 37 % 101)}
                y={format!("{}%", seed * seed * 13 % 97)}
                width={(6 + seed % 4 * 2).to_string()}
                height={(5 + seed % 3 * 4).to_string()}
                rx="2"
            />
        }
    };
    html! { <svg>{for (0..PIECES_IN_A_LAYER).map(piece)}</svg> }
}
