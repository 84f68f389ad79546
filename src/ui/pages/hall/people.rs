//! The people of the Hall, and each one's cards.

use super::message::{Desk, Dialog, Msg};
use crate::browser::page;
use crate::games::hall::{Command, Person, PersonId, Who};
use crate::rules::CardNumber;
use crate::text::{inputs, names, replies, t};
use crate::ui::components::{
    fields::{Field, form},
    widgets::{block, button, element, hint, list, main_button, para, row_button, shown_if, submit_button, text},
};
use yew::prelude::*;

const NEW_NAME_FIELD: &str = "new-person";
const CARD_FIELD: &str = "give-card";
const PAGE: usize = 25;
/// Beyond this many, searching is the way to find somebody.
const MOST_PAGES: usize = 8;
const MOST_CARDS_LISTED: usize = 60;

pub fn people(desk: &Desk<'_>) -> Html {
    let (room, found) = (desk.hall.room(), desk.hall.search_people(desk.search));
    let add = desk.send.read(|| Msg::Submit(Command::AddPerson(page::field_text(NEW_NAME_FIELD)), NEW_NAME_FIELD));
    let name = Field { bare: true, ..Field::new(NEW_NAME_FIELD, t!(Name)) };
    let unnamed = desk.hall.unnamed_cards();
    let printed = block(
        "sheet spread",
        [
            block("grow", [para(&t!(UnnamedCards, names::cards(&unnamed)))]),
            button(t!(WhichHandedOut), desk.open(Dialog::Print(2))),
        ],
    );
    block(
        "stack",
        [
            form("entry", add, [name.html(), submit_button("", t!(AddPerson))]),
            shown_if(room.people().is_empty(), hint(t!(PeopleHint))),
            offer(desk),
            shown_if(!unnamed.is_empty(), printed),
            shown_if(
                !found.is_empty(),
                list(
                    "ul",
                    "sheet people",
                    found.iter().take(desk.pages * PAGE).map(|person| row(desk, person)).collect(),
                ),
            ),
            shown_if(found.is_empty() && !desk.search.is_empty(), para(t!(NothingFound))),
            block(
                "row",
                [
                    more(desk, found.len().saturating_sub(desk.pages * PAGE)),
                    shown_if(!room.holdings().is_empty(), button(t!(CodesForPhones), desk.open(Dialog::Phones(0)))),
                ],
            ),
        ],
    )
}

/// What follows a list that is so many short.
pub fn more(desk: &Desk<'_>, hidden: usize) -> Html {
    match hidden {
        0 => Html::default(),
        _ if desk.pages < MOST_PAGES => button(t!(ShowMore), desk.send.on(Msg::ShowMore)),
        _ => hint(&t!(MoreToSearch, hidden)),
    }
}

/// Offers cards to all who have none.
pub fn offer(desk: &Desk<'_>) -> Html {
    let waiting = desk.hall.room().people().iter().filter(|person| person.cards.is_empty()).count();
    let deal = main_button(t!(DealEach), desk.run(Command::DealToAll(1)));
    shown_if(waiting > 0, block("sheet spread", [block("grow", [para(&replies::offer(waiting))]), deal]))
}

fn row(desk: &Desk<'_>, person: &Person) -> Html {
    let action = |label: &str, on| row_button(label, format!("{label}: {}", person.name), on);
    element(
        "li",
        "spread",
        [
            block("grow", [text("b", "", &person.name), hint(&replies::cards_of(person))]),
            block(
                "row",
                [
                    action(t!(DealCard), desk.run(Command::GiveCard(Who::Id(person.id), None))),
                    action(t!(Edit), desk.open(Dialog::Person(person.id))),
                    action(t!(Delete), desk.run(Command::RemovePerson(Who::Id(person.id)))),
                ],
            ),
        ],
    )
}

pub fn person(desk: &Desk<'_>, id: PersonId) -> Html {
    let Some(person) = desk.hall.room().person(id) else { return Html::default() };
    let send = desk.send.clone();
    let rename = Callback::from(move |name| send.now(Msg::LeaveField(Command::RenamePerson(Who::Id(id), name))));
    let name = Field { value: &person.name, on_change: Some(rename), ..Field::new("person-name", t!(Name)) };
    let card = |&number: &CardNumber| {
        row_button(&format!("{number} ×"), t!(TakeCard, number), desk.run(Command::RemoveCards(number.into())))
    };
    let hidden = person.cards.len().saturating_sub(MOST_CARDS_LISTED);
    let number = Field { numeric: true, ..Field::new(CARD_FIELD, t!(GiveWhich)) };
    block(
        "stack",
        [
            name.html(),
            list("div", "row", person.cards.iter().take(MOST_CARDS_LISTED).map(card).collect()),
            shown_if(hidden > 0, hint(&t!(MoreWarnings, hidden))),
            form("entry", desk.send.on(Msg::GiveTyped(id)), [number.html(), submit_button("", t!(GiveCard))]),
            main_button(t!(Finish), desk.send.on(Msg::FinishPerson(id))),
        ],
    )
}

pub fn has_typed_card() -> bool {
    !page::field_text(CARD_FIELD).trim().is_empty()
}

pub fn give_typed(person: PersonId) -> Msg {
    match has_typed_card().then(|| page::field_text(CARD_FIELD).parse()).transpose() {
        Ok(card) => Msg::Submit(Command::GiveCard(Who::Id(person), card), CARD_FIELD),
        Err(bad) => Msg::Refuse(inputs::card_number(&bad)),
    }
}
