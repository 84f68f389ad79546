//! From a list to its cards: on paper, in a Hall, and under My lists.

use crate::browser::{clock, saves::saves};
use crate::games::{Game, hall::Bingo};
use crate::links::{link::PrintLink, route::HallRoute};
use crate::rules::{Card, Layout};
use crate::saves::lists::KeptList;
use crate::text::{Phrase, fit, t};
use crate::ui::{contexts::overlays::Alerts, game::Session, room::open_rooms, wall::with_the_wall};
use yew::platform::spawn_local;

/// A Hall that has a list's cards.
pub struct Dealt {
    pub id: String,
    pub sheets: PrintLink,
    /// Where it is played.
    pub part: HallRoute,
}

/// Deals the cards in a Hall of their own. The one that was open stays under My games, unless it is that Hall already.
/// If it is live, it keeps its room and its wall.
pub fn open_hall(session: &mut Session<Bingo>, kept: &KeptList) -> Option<Dealt> {
    let dealt = |session: &Session<Bingo>| Dealt {
        id: session.id().into(),
        sheets: print_link(session.game()),
        part: HallRoute::of(session.game()),
    };
    let deal = |session: &mut Session<Bingo>| {
        session.start_over(Bingo::for_occasion(kept.occasion, Layout::default()));
        kept.commands().into_iter().try_for_each(|command| session.run(command).map(drop)).map(|()| dealt(session))
    };
    let hall = session.game();
    let is_unplayed = hall.calls().is_empty() && hall.results().is_empty() && !session.is_watching();
    if is_unplayed && KeptList::of_hall(hall, kept.saved).as_ref() == Some(kept) && !hall.deck().cards().is_empty() {
        Some(dealt(session))
    } else if open_rooms::is_on_air(session.id()) {
        deal(&mut session.open_another())
    } else {
        with_the_wall(session, deal)
    }
}

/// The sheets of a Hall's word cards.
pub fn print_link(hall: &Bingo) -> PrintLink {
    let usual = PrintLink::new(hall.layout(), hall.deck().cards().iter().map(Card::number).collect());
    let per_page = if hall.layout().words().is_some_and(fit::needs_large_cards) { 2 } else { usual.per_page };
    PrintLink { per_page, ..usual }
}

/// The same cards, by a link that holds the list and needs no Hall.
pub fn print_link_of_list(kept: &KeptList) -> Option<PrintLink> {
    Some(PrintLink { words: Some(kept.link()), ..print_link(kept.unsaved_hall()?.game()) })
}

/// Keeps it under My lists, in the place of `origin` if it is an edit of that. Then `on_kept` is called.
pub fn keep(kept: &KeptList, origin: Option<KeptList>, alerts: &Alerts, on_kept: impl FnOnce() + 'static) {
    let (kept, alerts) = (KeptList { saved: clock::now(), ..kept.clone() }, alerts.clone());
    spawn_local(async move {
        if saves().keep_list(&kept, origin.as_ref()).await {
            on_kept()
        } else {
            alerts.show(Phrase::new(|| t!("list-not-kept")))
        }
    });
}
