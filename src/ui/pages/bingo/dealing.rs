//! The ways in which a game of Bingo begins.

use crate::browser::{entropy::dice, page};
use crate::games::{
    Kind,
    solo::{Command, Mode, Options, Solo},
};
use crate::import::fields::BadField;
use crate::links::route::Route;
use crate::rules::{BadCardNumber, CardNumber};
use crate::ui::{contexts::overlays::Alerts, game::Session};

pub fn fresh(last: Option<&Solo>) -> Solo {
    Solo::deal(None, Options { mode: Mode::Game, ..last.map(Solo::options).unwrap_or_default() }, &mut dice())
}

/// A new game on that card, or on a fresh one.
pub fn deal(session: &mut Session<Solo>, card: Option<CardNumber>, options: Options) {
    session.start_over(Solo::deal(card, options, &mut dice()));
    page::scroll_to_top();
    forget_link();
}

/// The same card, from the first ball.
pub fn set_options(session: &mut Session<Solo>, options: Options) {
    session.set_up_again(Solo::deal(Some(session.game().card().number()), options, &mut dice()));
    page::scroll_to_top();
    forget_link();
}

pub fn choose_mode(session: &mut Session<Solo>, mode: Mode) {
    set_mode(session, mode);
    page::scroll_to_top();
    forget_link();
}

pub fn follow_link(
    session: &mut Session<Solo>,
    card: &Option<Result<CardNumber, BadCardNumber>>,
    mode: Option<Mode>,
    alerts: &Alerts,
) {
    let solo = session.game();
    let options = Options { mode: mode.unwrap_or(solo.options().mode), ..solo.options() };
    match card {
        Some(Ok(card)) if *card != solo.card().number() => {
            session.show_instead(Solo::deal(Some(*card), options, &mut dice()))
        }
        Some(Err(bad)) => alerts.show(BadField::CardNumber(bad.clone())),
        _ => set_mode(session, options.mode),
    }
}

/// Before the first move, a change of mode is nothing to undo.
fn set_mode(session: &mut Session<Solo>, mode: Mode) {
    let solo = session.game();
    if mode == solo.options().mode {
        return;
    }
    if session.is_untouched() {
        session.set_up_again(Solo::deal(Some(solo.card().number()), Options { mode, ..solo.options() }, &mut dice()));
    } else {
        session.run(Command::SetMode(mode));
    }
}

/// A link to one card or mode must not bring it back on a reload once the player has moved on.
fn forget_link() {
    page::replace(&Route::of(Kind::Solo).to_string());
}
