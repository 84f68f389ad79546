//! A phone that has no place in a live room: its name, its wait at the door, or why it cannot come in.

use super::{name_form::NameForm, room::trouble, visit::VisitHandle};
use crate::links::route::Route;
use crate::live::{
    guest::{ConnectionStatus, Guest},
    message::{Denial, Door, Membership, Request, View},
};
use crate::text::{self, live, t};
use crate::ui::contexts::settings::use_language;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub visit: VisitHandle,
    /// Where to take a card that needs no server.
    pub card: Option<Route>,
}

#[component]
pub fn Joining(Props { visit, card }: &Props) -> Html {
    use_language();
    let guest = visit.guest();
    let status = visit.connection_status();
    match status {
        ConnectionStatus::Ended => return html! { <p class="sheet" role="alert">{t!("room-has-ended")}</p> },
        ConnectionStatus::Replaced => return html! { <p class="sheet" role="alert">{t!("link-was-replaced")}</p> },
        _ => {}
    }
    let is_cut_off = matches!(status, ConnectionStatus::NoServer(_) | ConnectionStatus::NoHost);
    let is_asking = guest.requests().any(|request| matches!(request, Request::Join(_)));
    let news = match guest.membership() {
        _ if is_asking => (!is_cut_off).then(|| t!("asking-the-host").to_owned()),
        Membership::Waiting(name) => Some(t!("waiting-at-the-door", name)),
        _ => None,
    };
    let seats = seats(&guest);
    html! {
        <>
            if *guest.membership() == Membership::Moved { <p class="sheet" role="status">{t!("you-have-moved")}</p> }
            <NameForm
                name={guest.name().to_owned()}
                is_waiting={is_asking}
                refusal={refusal(&guest).filter(|_| news.is_none())}
                on_join={visit.callback(|guest, name| guest.request(Request::Join(name)))}
            >
                if let Some(news) = news { <p class="verdict" role="status">{news}</p> }
                if !seats.is_empty() {
                    <p class="hint">{t!("or-take-a-seat")}</p>
                    <div class="row">
                        for (name, request) in seats { <button type="button" disabled={is_asking} onclick={visit.on_request(request)}>{name}</button> }
                    </div>
                }
            </NameForm>
            if let Some(words) = live::cannot_join(status) {
                <p class="alert" role="alert">{words}</p>
                if let Some(card) = card {
                    <a class="button" href={card.to_string()}>{t!("take-unregistered-card")}</a>
                    <p class="hint">{t!("unregistered-card-hint")}</p>
                }
            } else {
                {trouble(visit)}
            }
        </>
    }
}

fn refusal(guest: &Guest) -> Option<&'static str> {
    let shut = guest.state().and_then(|state| match state.door {
        Door::Open => None,
        Door::Closed => Some(Denial::Closed),
        Door::Full => Some(Denial::Full),
    });
    let denied = guest.denied().filter(|(request, _)| matches!(request, Request::Join(_)));
    let denied = denied.map(|&(_, denial)| denial).filter(|&denial| denial != Denial::Closed);
    match guest.membership() {
        Membership::Refused => Some(t!("host-said-no")),
        // A player who has changed phones can come back through a closed door.
        Membership::Moved if guest.denied().is_none() => None,
        _ => shut.or(denied).map(live::denial),
    }
}

/// The seats of a Tombala table that no phone has, each with the request for it.
fn seats(guest: &Guest) -> Vec<(String, Request)> {
    let Some(View::Tombala(game)) = guest.state().map(|state| &state.view) else { return Vec::new() };
    let (table, has_begun) = (game.table(), game.set().is_some());
    let free = table
        .seats
        .iter()
        // The first is the host's.
        .skip(1)
        .filter(|seat| seat.is_free_for(guest.phone()) && (has_begun || table.default_name_of(seat).is_none()));
    free.map(|seat| (text::tombala::seat_name(table, seat), Request::Join(seat.name.clone()))).collect()
}
