//! Taking the audience's window along when the host starts another Hall.

use super::game::Session;
use crate::browser::channel;
use crate::games::hall::Bingo;
use crate::screens::wall::{Broadcast, Show};
use crate::text;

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
