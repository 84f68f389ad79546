//! Making cards or books to print, and saying which printed cards are in play.

use super::{
    message::{Desk, Dialog, Msg},
    programme::title_and_layout,
};
use crate::browser::page;
use crate::formats::{link::PrintLink, route::Route};
use crate::games::{Game, hall::Command};
use crate::rules::{CardList, Layout};
use crate::text::{inputs, names, t};
use crate::ui::components::{
    fields::{Field, form},
    widgets::{block, button, hint, link, para, segments, shown_if, submit_button},
};
use yew::prelude::*;

const TITLE_FIELD: &str = "print-title";
const COUNT_FIELD: &str = "print-count";
const BOOKS_FIELD: &str = "book-count";
const GAMES_FIELD: &str = "book-games";
const RANGE_FIELD: &str = "card-range";

pub fn printing(desk: &Desk<'_>, way: usize) -> Html {
    let ways = [t!(NewCards), t!(Books), t!(AlreadyPrinted)];
    block(
        "stack",
        [
            segments(t!(PrintCards), &ways, way, &desk.send.map(|way| Msg::Open(Some(Dialog::Print(way))))),
            title_and_layout(desk, TITLE_FIELD),
            shown_if(way == 0, batch(desk)),
            shown_if(way == 1, books(desk)),
            shown_if(way == 2, printed(desk)),
            reprint(desk),
        ],
    )
}

pub fn typed_title() -> Command {
    Command::SetTitle(page::field_text(TITLE_FIELD))
}

fn count(field: &str, most: usize) -> Result<u16, String> {
    let count = page::field_text(field).trim().parse().ok().filter(|&count| (1..=most).contains(&usize::from(count)));
    count.ok_or_else(|| t!(BadCount, most))
}

fn batch(desk: &Desk<'_>) -> Html {
    let make = desk.send.read(|| {
        count(COUNT_FIELD, PrintLink::MOST_AT_A_TIME)
            .map_or_else(Msg::Refuse, |count| Msg::Print(Command::DealBatch(count.into())))
    });
    form(
        "stack",
        make,
        [
            Field { value: "40", numeric: true, ..Field::new(COUNT_FIELD, t!(HowManyCards)) }.html(),
            shown_if(desk.hall.layout() == Layout::Balls90, hint(t!(WholeStrips))),
            submit_button("main", t!(MakeBatch)),
            hint(t!(BatchHint)),
        ],
    )
}

fn books(desk: &Desk<'_>) -> Html {
    let make = desk.send.read(|| {
        let books = || Ok(Command::DealBooks { count: count(BOOKS_FIELD, 2000)?, games: count(GAMES_FIELD, 50)? });
        books().map_or_else(Msg::Refuse, Msg::Print)
    });
    let games = match desk.hall.programme().len() {
        0 => 3,
        games => games,
    };
    form(
        "stack",
        make,
        [
            block(
                "entry",
                [
                    Field { value: "40", numeric: true, ..Field::new(BOOKS_FIELD, t!(HowManyBooks)) }.html(),
                    Field { value: &games.to_string(), numeric: true, ..Field::new(GAMES_FIELD, t!(GamesPerBook)) }
                        .html(),
                ],
            ),
            submit_button("main", t!(MakeBooks)),
            hint(t!(BooksHint)),
        ],
    )
}

fn with_range(command: fn(CardList) -> Command) -> Msg {
    page::field_text(RANGE_FIELD)
        .parse()
        .map_or_else(|bad| Msg::Refuse(inputs::card_list(&bad)), |cards| Msg::Submit(command(cards), RANGE_FIELD))
}

fn printed(desk: &Desk<'_>) -> Html {
    let (unnamed, send) = (desk.hall.unnamed_cards(), desk.send);
    let range = Field { example: "1-40, 45", ..Field::new(RANGE_FIELD, t!(NumbersOrRanges)) };
    form(
        "stack",
        send.read(|| with_range(Command::AddBatch)),
        [
            para(&if unnamed.is_empty() { t!(PrintedHint).into() } else { t!(UnnamedCards, names::cards(&unnamed)) }),
            range.html(),
            block(
                "row",
                [
                    submit_button("main", t!(PutInPlay)),
                    shown_if(!unnamed.is_empty(), button(t!(OnlyThese), send.read(|| with_range(Command::KeepCards)))),
                    shown_if(
                        desk.hall.books().is_some(),
                        button(t!(OnlyTheseBooks), send.read(|| with_range(Command::KeepBooks))),
                    ),
                    shown_if(!unnamed.is_empty(), button(t!(TakeOut), send.read(|| with_range(Command::RemoveCards)))),
                ],
            ),
        ],
    )
}

/// Each person's cards together, then the unnamed ones.
fn reprint(desk: &Desk<'_>) -> Html {
    let held = desk.hall.room().people().iter().flat_map(|person| person.cards.iter().copied());
    let cards: CardList = held.chain(desk.hall.unnamed_cards().iter()).collect();
    let label = t!(PrintExisting, cards.len());
    shown_if(!cards.is_empty(), link("button", &label, &Route::Print(Ok(PrintLink::new(desk.hall.layout(), cards)))))
}
