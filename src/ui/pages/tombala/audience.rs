//! What the big screen shows of a table, and telling a second window of it.

use crate::browser::channel;
use crate::games::tombala::Tombala;
use crate::screens::wall::{Broadcast, Show};
use crate::text;
use crate::ui::{contexts::settings::use_language, game::GameHandle, wall::use_broadcast};
use std::rc::Rc;
use yew::prelude::*;

#[hook]
pub fn use_audience(game: &GameHandle<Tombala>, invitation: Option<&str>) -> Rc<Show> {
    let session = game.session();
    let show = Show {
        is_fresh: session.is_fresh(),
        invitation: invitation.unwrap_or_default().into(),
        ..Show::of_table(session.game(), use_language(), text::tombala::title(session.game()))
    };
    let id = window_id(game).map(|id| id.to_string());
    // A rematch is another game, and takes the window along.
    let followed = use_mut_ref(|| None);
    use_effect_with(id.clone(), move |id| {
        if let Some((from, to)) = followed.replace(id.clone()).zip(id.clone()) {
            channel::post(&Broadcast::Moved(from, to));
        }
    });
    use_broadcast(id.map(|id| Broadcast::Show(id, show.clone().into())));
    Rc::new(show)
}

/// The id by which a second window knows the match, unless another tab plays it.
pub fn window_id(game: &GameHandle<Tombala>) -> Option<AttrValue> {
    let session = game.session();
    (!session.is_watching()).then(|| session.id().to_owned().into())
}
