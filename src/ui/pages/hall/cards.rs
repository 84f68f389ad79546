//! The cards closest to winning, or what to do in an empty Hall.

use super::{
    message::{ConsoleMsg, Desk, Dialog, Msg, Tab},
    people,
};
use crate::games::{Game, hall::Ranked};
use crate::rules::{Card, Layout, Shape, Standing};
use crate::text::{names, t};
use crate::ui::components::{
    card::CardView,
    widgets::{Button, block, button, element, hint, list, main_button, para, shown_if, text},
};
use yew::prelude::*;

const PAGE: usize = 12;

pub fn cards(desk: &Desk<'_>) -> Html {
    let (hall, room) = (desk.hall, desk.hall.room());
    if room.holdings().is_empty() && room.people().is_empty() && desk.search.is_empty() {
        return welcome(desk);
    }
    let (closest, found) = hall.closest(desk.search, desk.pages * PAGE);
    // Any card can be looked at, in play or not.
    let typed = desk.search.parse().ok().map(|number| hall.card(number));
    let stranger = typed
        .filter(|card| closest.iter().all(|ranked| ranked.card != *card))
        .map(|card| mini(desk, &card, hall.round().standing(&card, &hall.shown_prize().1.pattern.rule), t!(NotInPlay)));
    let held = closest
        .iter()
        .map(|Ranked { card, standing }| mini(desk, card, *standing, hall.holder_of(card).unwrap_or_default()));
    let heading = if hall.calls().is_empty() { t!(CardsInPlay) } else { t!(Closest) };
    block(
        "stack",
        [
            people::offer(desk),
            block(
                "spread",
                [text("h2", "", heading), hint(&names::crowd(room.people().len(), hall.deck().cards().len()))],
            ),
            list(
                "div",
                if hall.layout() == Layout::Balls90 { "minis tickets" } else { "minis" },
                stranger.into_iter().chain(held).collect(),
            ),
            shown_if(found == 0 && typed.is_none() && !desk.search.is_empty(), para(t!(NothingFound))),
            people::more(desk, found - closest.len()),
        ],
    )
}

fn mini(desk: &Desk<'_>, card: &Card, standing: Standing, holder: &str) -> Html {
    let hall = desk.hall;
    let book = hall.page_of(card.number()).map(|page| t!(BookPage, page.book, page.game)).unwrap_or_default();
    let aim = if standing.away <= 2 { standing.shape } else { Shape::EMPTY };
    let face = CardView::aiming_at(card, hall.round().marks(card), aim, standing.away == 0);
    let number = card.number().to_string();
    let check = Button {
        class: "quiet",
        name: Some(t!(LookAtCard, number)),
        ..Button::new(&number, desk.send.on(Msg::CheckCard(card.number())))
    };
    element(
        "section",
        if hall.layout() == Layout::Balls90 { "sheet mini ticket" } else { "sheet mini" },
        [
            block("seat-head", [text("h3", "", if holder.is_empty() { &book } else { holder }), check.html()]),
            face.html(),
            shown_if(!hall.calls().is_empty(), text("p", "badge", &names::needs(card, standing))),
        ],
    )
}

fn welcome(desk: &Desk<'_>) -> Html {
    element(
        "section",
        "sheet stack welcome",
        [
            text("h2", "", t!(Welcome)),
            para(t!(WelcomeHint)),
            block(
                "row",
                [
                    main_button(t!(MakeCards), desk.open(Dialog::Print(0))),
                    button(t!(AddPeople), desk.send.on(Msg::Tab(Tab::People as usize))),
                    shown_if(
                        desk.hall.layout() == Layout::Balls75,
                        button(t!(LoadExample), desk.send.on(Msg::Console(ConsoleMsg::Example))),
                    ),
                ],
            ),
        ],
    )
}
