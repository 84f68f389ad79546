//! A race's time: the next ball, a rival's shout, and how quick a daub was.

use crate::browser::{
    clock::{self, Timeout},
    page, wake_lock,
};
use crate::games::{
    Game,
    race::{Command, Race},
};
use crate::rules::Ball;
use crate::ui::{contexts::overlays::use_overlays, game::GameHandle, hooks::use_stable};
use yew::prelude::*;

/// Keeps a running race going, and pauses it when nobody can follow. Gives what makes a timed daub.
#[hook]
pub fn use_clock(game: &GameHandle<Race>) -> Callback<Ball, Command> {
    let overlays = use_overlays();
    let session = game.session();
    let race = session.game();
    let is_running = session.play().is_auto_calling();
    let calls = race.calls().len();

    let pause = use_stable(game.callback(|session, ()| session.set_auto_call(false)));
    use_effect_with(overlays.has_dialog() || overlays.is_menu_open, {
        let pause = pause.clone();
        move |&is_covered| {
            if is_covered {
                pause.emit(());
            }
        }
    });
    use_effect_with((), move |()| page::on_hiding(move || pause.emit(())));
    use_effect_with(race.is_under_way(), |&is_under_way| {
        let lock = is_under_way.then(wake_lock::keep_awake);
        move || drop(lock)
    });

    // The latest call that came while the race ran, with its time. A pause forgets the time.
    let came = use_mut_ref(|| (calls, None));
    use_effect_with((race.milliseconds_to_wait().filter(|_| is_running), calls), {
        let (came, advance) = (came.clone(), game.command(|()| Command::Advance));
        move |&(wait, calls)| {
            came.replace_with(|&mut (earlier, _)| (calls, (wait.is_some() && calls > earlier).then(clock::now)));
            let timeout = wait.map(|wait| Timeout::new(wait, move || advance.emit(())));
            move || drop(timeout)
        }
    });
    Callback::from(move |ball| Command::Daub(ball, came.borrow().1.map(|time| clock::now().saturating_sub(time))))
}
