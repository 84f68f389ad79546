//! The computer players' turns at the bag.

use crate::browser::{clock::Timeout, page, storage};
use crate::games::tombala::{Command, Tombala};
use crate::saves::{Values, settings::Settings};
use crate::text::t;
use crate::ui::{
    contexts::{overlays::use_overlays, settings::use_settings},
    game::{GameHandle, Session},
};
use yew::prelude::*;

/// Long enough to hear the last stamp before a computer draws the next.
const DELAY_MS: u32 = 1600;
/// Long enough to undo again, or to press Pause.
const DELAY_AFTER_UNDO_MS: u32 = 5000;
/// Long enough for the voice to say who won what.
const SPOKEN_PRIZE_MS: u32 = 5000;
/// The id of the match whose computers are paused, so that neither a reload nor a restart of the browser sets them off.
const PAUSED_KEY: &str = "bingo-hall:paused";

pub struct Computer {
    pub is_paused: bool,
    /// It is paused, a dialog is open, or nobody can see the page.
    pub is_waiting: bool,
    pub toggle_pause: Callback<MouseEvent>,
}

impl Computer {
    /// Nothing where the bag never comes to a computer.
    pub fn pause_button(&self, session: &Session<Tombala>) -> Html {
        html! {
            if session.game().has_computer_caller() {
                <button class="pause" disabled={session.is_watching() || session.game().is_over()} onclick={&self.toggle_pause}>
                    {if self.is_paused { t!("resume") } else { t!("pause") }}
                </button>
            }
        }
    }
}

/// Draws when it is a computer's turn. After any move or wait, it takes its whole time again.
#[hook]
pub fn use_computer(game: &GameHandle<Tombala>) -> Computer {
    let settings = use_settings();
    let has_dialog = use_overlays().has_dialog();
    let redraw = use_force_update();
    use_effect_with((), move |()| page::on_visibility_change(move || redraw.force_update()));
    let session = game.session();
    let is_paused = storage::values().value(PAUSED_KEY).is_some_and(|id| id == session.id());
    let is_waiting = is_paused || has_dialog || page::is_hidden();
    let is_due = session.game().is_computers_draw()
        && !is_waiting
        && !session.is_watching()
        && !session.play().is_drawing_briskly();

    let draw = game.command(|()| Command::Draw);
    use_effect_with((is_due.then(|| delay(&session, &settings)), session.play().changes()), move |&(delay, _)| {
        let timeout = delay.map(|delay| Timeout::new(delay, move || draw.emit(())));
        move || drop(timeout)
    });
    let toggle_pause = game
        .callback(move |session, _| storage::values().set_value(PAUSED_KEY, if is_paused { "" } else { session.id() }));
    Computer { is_paused, is_waiting, toggle_pause }
}

fn delay(session: &Session<Tombala>, settings: &Settings) -> u32 {
    let game = session.game();
    // People who cover their own numbers need as long as auto-call would give them.
    let usual = if game.table().has_shouts() { settings.pace * 1000 } else { DELAY_MS };
    if session.last_undo_or_redo().is_some() {
        usual.max(DELAY_AFTER_UNDO_MS)
    } else if !game.just_won().is_empty() {
        usual + if settings.speaks { SPOKEN_PRIZE_MS } else { DELAY_MS }
    } else {
        usual
    }
}
