//! From a list to its cards: on paper, in a Hall, and under My lists.

use crate::browser::{clock, saves::saves};
use crate::games::{Game, Play, Theme, hall::Bingo};
use crate::links::{link::PrintLink, route::HallRoute};
use crate::rules::{Ball, Card, CardList, CardNumber, EmptySquares, Layout};
use crate::saves::lists::KeptList;
use crate::text::{Phrase, t};
use crate::ui::{
    components::paper::reprint, contexts::overlays::Alerts, game::Session, room::open_rooms, wall::with_the_wall,
};
use yew::{Callback, platform::spawn_local};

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
        sheets: PrintLink { per_page: kept.per_page, ..print_link(session.id(), session.game()) },
        part: HallRoute::of(session.game()),
    };
    let deal = |session: &mut Session<Bingo>| {
        session.start_over(Bingo::for_occasion(kept.occasion, Layout::default()));
        kept.commands().into_iter().try_for_each(|command| session.run(command).map(drop)).map(|()| dealt(session))
    };
    let hall = session.game();
    let is_unplayed = hall.calls().is_empty() && hall.results().is_empty() && !session.is_watching();
    if is_unplayed
        && KeptList::of_hall(hall, kept.saved) == Some(KeptList { per_page: None, ..kept.clone() })
        && !hall.deck().cards().is_empty()
    {
        Some(dealt(session))
    } else if open_rooms::is_on_air(session.id()) {
        deal(&mut session.open_another())
    } else {
        with_the_wall(session, deal)
    }
}

/// The sheets of the word cards of the Hall with that id.
pub fn print_link(id: &str, hall: &Bingo) -> PrintLink {
    reprint(id, hall, cards_of(hall))
}

fn cards_of(hall: &Bingo) -> CardList {
    hall.deck().cards().iter().map(Card::number).collect()
}

/// A list's cards, for printing them without a saved Hall.
pub struct Unsaved {
    pub hall: Play<Bingo>,
    pub link: PrintLink,
    pub empty: Option<EmptySquares>,
}

impl Unsaved {
    /// `None` if the list cannot fill a card.
    pub fn of(kept: &KeptList) -> Option<Self> {
        let hall = kept.unsaved_hall()?;
        let empty = match kept.empty_squares {
            0 => None,
            count => Some(EmptySquares::new(&kept.list, count)?),
        };
        let link = match &empty {
            Some(empty) => PrintLink::new(&empty.layout, CardList::run(CardNumber::FIRST, kept.players.into())?),
            None => PrintLink::new(hall.game().layout(), cards_of(hall.game())),
        };
        Some(Self { link: PrintLink { per_page: kept.per_page, ..link }, hall, empty })
    }
}

/// The same cards, by a link that holds the list and needs no Hall.
pub fn print_link_of_list(kept: &KeptList) -> Option<PrintLink> {
    let theme = Some(kept.look.theme).filter(|&theme| theme != Theme::Plain);
    Some(PrintLink { words: Some(kept.link().for_printing()), theme, ..Unsaved::of(kept)?.link })
}

/// A callback that gives an item of the list its caption, keeps the list, and tells whether that was taken.
pub fn on_caption(kept: &KeptList, alerts: &Alerts, on_change: Callback<KeptList>) -> Callback<(Ball, String), bool> {
    let (kept, alerts) = (kept.clone(), alerts.clone());
    Callback::from(move |(ball, caption)| {
        let changed = alerts.accept(kept.with_caption(ball, caption).map_err(|bad| Phrase::of(Layout::BALLS_75, bad)));
        changed
            .inspect(|changed| keep(changed, Some(kept.clone()), &alerts, || ()))
            .map(|changed| on_change.emit(changed))
            .is_some()
    })
}

/// Keeps it under My lists, in the place of `origin` if it is an edit of that. Then `on_kept` is called.
pub fn keep(kept: &KeptList, origin: Option<KeptList>, alerts: &Alerts, on_kept: impl FnOnce() + 'static) {
    // Cards that are all empty squares have no list to keep.
    if kept.list.items.is_empty() {
        return;
    }
    let (kept, alerts) = (KeptList { saved: clock::now(), ..kept.clone() }, alerts.clone());
    spawn_local(async move {
        if saves().keep_list(&kept, origin.as_ref()).await {
            on_kept()
        } else {
            alerts.show(Phrase::new(|| t!("list-not-kept")))
        }
    });
}
