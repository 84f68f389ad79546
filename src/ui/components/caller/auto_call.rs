//! The clock of auto-call.

use crate::browser::{channel, page};
use crate::games::{Countdown, Tick};
use crate::screens::wall::FromTheWall;
use crate::ui::{
    contexts::settings::use_settings,
    game::Controls,
    hooks::{use_interval, use_stable},
};
use yew::prelude::*;

/// Draws by itself while the game is auto-calling, and gives the countdown then.
#[hook]
pub fn use_countdown(controls: &Controls, audience: Option<AttrValue>) -> Option<Countdown> {
    let pace = use_settings().pace;
    let is_on = controls.is_auto_calling;
    let countdown = use_state_eq(|| Countdown::new(pace));
    use_effect_with((is_on, pace, controls.calls.len()), {
        let countdown = countdown.clone();
        move |_| countdown.set(Countdown::new(pace))
    });

    let tick = use_stable(Callback::from({
        let (countdown, draw) = (countdown.clone(), controls.draw.clone());
        move |tick| {
            let mut next = *countdown;
            let is_due = is_on && next.tick(tick);
            countdown.set(next);
            if is_due {
                draw.emit(());
            }
        }
    }));
    let seen = || if page::is_attention_elsewhere() { Tick::Busy } else { Tick::Seen };
    use_interval(is_on.then_some(1000), tick.reform(move |()| if page::is_hidden() { Tick::Unseen } else { seen() }));
    // A covered window counts as hidden, and its timers are slowed. The audience's window keeps the time then.
    use_effect_with(audience, move |audience| {
        let audience = audience.clone();
        channel::listen(move |message| {
            if matches!(&message, FromTheWall::Beat(hall) if audience.as_deref() == Some(hall)) && page::is_hidden() {
                tick.emit(seen());
            }
        })
    });
    is_on.then(|| *countdown)
}
