//! A live room on a phone: joining it, and what surrounds the game.

use super::{
    hall::InHall,
    name_form::NameForm,
    table::AtTable,
    visit::{VisitHandle, use_visit},
};
use crate::browser::{offline, page, wake_lock};
use crate::links::invitation::LiveInvitation;
use crate::live::{
    guest::ConnectionStatus,
    message::{Denial, Door, Membership, Request, View},
};
use crate::text::{self, live, t};
use crate::ui::contexts::settings::use_language;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub invitation: LiveInvitation,
}

#[derive(PartialEq, Properties)]
pub struct VisitProps {
    pub visit: VisitHandle,
}

#[component]
pub fn LiveRoom(Props { invitation }: &Props) -> Html {
    use_language();
    use_effect_with((), |()| wake_lock::keep_awake());
    let visit = use_visit(invitation);
    use_effect_with(visit.connection_status() == ConnectionStatus::Outdated, |&is_outdated| {
        if is_outdated {
            offline::load_newer_release();
        }
    });
    let guest = visit.guest();
    let view = guest.state().map(|state| &state.view);
    let title = match view {
        Some(View::Hall(hall)) if !hall.title.is_empty() => &hall.title,
        Some(View::Tombala(_)) => t!("tombala"),
        _ => t!("welcome-title"),
    };
    let (state, lamp) = match visit.connection_status() {
        ConnectionStatus::Connecting => ("connecting", t!("connecting")),
        ConnectionStatus::Live => ("live", t!("live")),
        ConnectionStatus::NoServer(_) | ConnectionStatus::NoHost | ConnectionStatus::Outdated => {
            ("lost", t!("out-of-touch"))
        }
        ConnectionStatus::Ended => ("ended", t!("not-live")),
    };
    let visit = visit.clone();
    html! {
        <div class={classes!("stack", "own-cards", "visit", matches!(view, Some(View::Tombala(_))).then_some("wooden"))}>
            <header class="guest-head"><h1>{title}</h1><span class="lamp" data-live={state}>{lamp}</span></header>
            {match (view, guest.membership()) {
                (Some(View::Tombala(game)), _) if game.table().seat_on(guest.phone()).is_some() => html! { <AtTable {visit} /> },
                (Some(View::Hall(_)), Membership::InHall(_)) => html! { <InHall {visit} /> },
                (_, Membership::Removed) => html! { <p class="sheet" role="status">{t!("you-were-removed")}</p> },
                _ => html! { <Joining {visit} /> },
            }}
        </div>
    }
}

/// Nothing while the phone is in touch.
pub fn trouble(visit: &VisitHandle) -> Html {
    html! {
        if let Some(words) = live::connection_status(visit.connection_status()) {
            <p class="alert" role="alert">
                {words}
                if visit.connection_status() == ConnectionStatus::Outdated { {" "}<button class="small" onclick={|_| page::reload()}>{t!("reload")}</button> }
            </p>
        }
    }
}

#[component]
fn Joining(VisitProps { visit }: &VisitProps) -> Html {
    use_language();
    let guest = visit.guest();
    let is_waiting = guest.requests().any(|request| matches!(request, Request::Join(_)));
    let shut = guest.state().and_then(|state| match state.door {
        Door::Open => None,
        Door::Closed => Some(Denial::Closed),
        Door::Full => Some(Denial::Full),
    });
    let denied = guest.denied().map(|&(_, denial)| denial).filter(|&denial| denial != Denial::Closed);
    let mut free_seats = Vec::new();
    if let Some(View::Tombala(game)) = guest.state().map(|state| &state.view) {
        let table = game.table();
        let has_begun = game.set().is_some();
        let free = table
            .seats
            .iter()
            .filter(|seat| seat.is_free_for(guest.phone()) && (has_begun || table.default_name_of(seat).is_none()));
        free_seats.extend(free.map(|seat| (text::tombala::seat_name(table, seat), Request::Join(seat.name.clone()))));
    }
    html! {
        <>
            <NameForm {is_waiting} refusal={shut.or(denied).map(live::denial)} on_join={visit.callback(|guest, name| guest.request(Request::Join(name)))}>
                if is_waiting { <p role="status">{t!("asking-the-host")}</p> }
                if !free_seats.is_empty() {
                    <p class="hint">{t!("or-take-a-seat")}</p>
                    <div class="row">
                        for (name, request) in free_seats { <button type="button" disabled={is_waiting} onclick={visit.on_request(request)}>{name}</button> }
                    </div>
                }
            </NameForm>
            {trouble(visit)}
        </>
    }
}
