//! Telling the audience's window what to show, and taking it along when the host starts another Hall.

use super::{game::Session, hooks::use_stable};
use crate::browser::{channel, page};
use crate::games::hall::Bingo;
use crate::screens::wall::{Broadcast, FromTheWall, Show};
use crate::text;
use yew::prelude::*;

/// Runs `start`, which may put another Hall in the session, and has the window that showed the old one show that.
pub fn with_the_wall<T>(session: &mut Session<Bingo>, start: impl FnOnce(&mut Session<Bingo>) -> T) -> T {
    // A Hall that another tab plays keeps its window.
    let played = (!session.is_watching()).then(|| session.id().to_owned());
    let outcome = start(session);
    if let Some(played) = played {
        channel::post(&Broadcast::Moved(played, session.id().into()));
        channel::post(&Broadcast::Show(session.id().into(), Show::of(session.play(), text::language()).into()));
    }
    outcome
}

/// Posts the message whenever it changes, and again to a window that has just opened.
#[hook]
pub fn use_broadcast(message: Option<Broadcast>) {
    let post = use_stable(Callback::from({
        let message = message.clone();
        move |()| message.iter().for_each(channel::post)
    }));
    use_effect_with(message, |message| message.iter().for_each(channel::post));
    use_effect_with((), move |()| {
        channel::listen(move |message: FromTheWall| {
            if message == FromTheWall::Hello {
                post.emit(());
            }
        })
    });
}

/// A page that is a big screen gives up the full screen when it becomes something else.
#[hook]
pub fn use_full_screen_while(is_mirrored: bool) {
    use_effect_with(is_mirrored, |&is_mirrored| {
        move || {
            if is_mirrored {
                page::set_full_screen(false);
            }
        }
    });
}
