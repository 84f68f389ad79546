//! The guests: how many, and their names if the host wants those.

use super::night::change_night;
use crate::browser::presses;
use crate::console::document;
use crate::games::{
    Limit,
    hall::{Command, Person, Who},
};
use crate::import::fields;
use crate::text::{replies, t};
use crate::ui::{
    components::{
        fields::{Form, SavedField, TextField, use_draft},
        guest_list::{NamesBox, use_list_paste},
    },
    pages::hall::{
        console::Input,
        desk::use_desk,
        dialogs::invite::HallInviteButton,
        paging::{ShowMore, use_pages},
        view::Dialog,
    },
};
use yew::prelude::*;

const PAGE: usize = 25;

#[component]
pub fn Guests() -> Html {
    let desk = use_desk();
    let guests = desk.hall().night().guests;
    let on_save = desk.callback(|desk, typed: String| {
        let count = if typed.trim().is_empty() { Ok(0) } else { fields::count(&typed, Limit::People.max()) };
        desk.alerts.accept(count).is_some_and(|count| change_night(desk, |night| night.guests = count))
    });
    html! {
        <div class="stack">
            <fieldset class="sheet stack" disabled={desk.game.is_watching()}>
                <h2>{t!("guests")}</h2>
                <SavedField label={t!("how-many-guests")} value={if guests == 0 { String::new() } else { guests.to_string() }} {on_save} />
                <p class="hint">{t!("guests-hint")}</p>
                <div class="row"><HallInviteButton /></div>
            </fieldset>
            <People />
        </div>
    }
}

#[component]
fn People() -> Html {
    let desk = use_desk();
    let draft = use_draft("");
    let search = &AttrValue::from(draft.text());
    // Somebody who has just been added must not be hidden by the search.
    let newest = desk.hall().register().people().last().map(|person| person.id);
    let before = use_mut_ref(|| newest);
    use_effect_with(newest, {
        let draft = draft.clone();
        move |&newest| {
            if before.replace(newest) < newest {
                draft.clear();
            }
        }
    });
    let pages = use_pages(search);
    let hall = desk.hall();
    let found = hall.search_people(search);
    let shown = found.len().min(*pages * PAGE);
    let disabled = desk.game.is_watching();
    let row = |person: &&Person| {
        let actions = [
            (t!("deal-card"), desk.on_run(Command::GiveCard(Who::Id(person.id), None))),
            (t!("edit"), desk.on_open(Dialog::Person(person.id))),
            (t!("delete"), desk.on_run(Command::RemovePerson(Who::Id(person.id)))),
        ];
        html! {
            <li key={person.id.0} class="spread">
                <div class="grow">
                    <b>{&person.name}</b>
                    <p class="hint">{replies::cards_of(person)}</p>
                </div>
                <div class="row">
                    for (label, onclick) in actions {
                        <button class="small" aria-label={format!("{label}: {}", person.name)} {disabled} {onclick}>{label}</button>
                    }
                </div>
            </li>
        }
    };

    html! {
        <section class="sheet stack">
            <h2>{t!("names")}</h2>
            <AddPerson />
            <NamesBox people={hall.register().people().len()} is_asking={desk.terminal.question().is_some()} {disabled} on_list={desk.callback(|desk, roster| desk.feed(Input::List(roster)) && desk.terminal.is_done())} />
            if hall.register().people().is_empty() { <p class="hint">{t!("people-hint")}</p> }
            <DealOffer />
            if !hall.register().people().is_empty() { <TextField label={t!("find-person-or-card")} {draft} hides_label=true /> }
            if !found.is_empty() {
                <ul class="people">{for found[..shown].iter().map(row)}</ul>
            } else if !search.is_empty() {
                <p>{t!("nothing-found")}</p>
            }
            <div class="row">
                <ShowMore {pages} hidden={found.len() - shown} />
                if !hall.register().holdings().is_empty() {
                    <button onclick={desk.on_open(Dialog::Phones { guest: 0 })}>{t!("codes-for-phones")}</button>
                }
            </div>
        </section>
    }
}

#[component]
fn AddPerson() -> Html {
    let desk = use_desk();
    let draft = use_draft("");
    let input_ref = use_list_paste(desk.callback(|desk, roster| _ = desk.feed(Input::Surprise(roster))));
    let on_submit = desk.callback({
        let draft = draft.clone();
        move |desk, ()| {
            let is_taken = match document::as_list_for_one_name(&draft.text()) {
                Some(roster) => desk.feed(Input::List(roster)),
                None => desk.run(Command::AddPerson(draft.text())).is_some(),
            };
            if is_taken {
                draft.clear();
            }
            if !is_taken || !desk.terminal.is_done() {
                presses::cancel_click();
            }
        }
    });
    let disabled = desk.game.is_watching();
    html! {
        <Form class="entry" unsent={if disabled { AttrValue::default() } else { draft.as_typed() }} {on_submit}>
            <TextField label={t!("name")} {draft} {input_ref} hides_label=true />
            <button {disabled}>{t!("add-person")}</button>
        </Form>
    }
}

/// Offers cards to all who have none.
#[component]
pub fn DealOffer() -> Html {
    let desk = use_desk();
    let waiting = desk.hall().people_without_cards();
    html! {
        if waiting > 0 {
            <div class="sheet spread">
                <p class="grow">{replies::offer(waiting)}</p>
                <button class="main" disabled={desk.game.is_watching()} onclick={desk.on_run(Command::DealToAll(1))}>
                    {t!("deal-each")}
                </button>
            </div>
        }
    }
}
