//! A live room on a phone: joining it, and what surrounds the game.

use super::{
    hall::InHall,
    joining::Joining,
    table::AtTable,
    visit::{VisitHandle, use_visit},
};
use crate::browser::{offline, page, wake_lock};
use crate::games::Theme;
use crate::links::{
    invitation::{Invitation, LiveInvitation, OpenInvitation},
    route::Route,
};
use crate::live::{
    guest::ConnectionStatus,
    message::{Membership, View},
    room,
};
use crate::text::{live, t};
use crate::ui::{
    components::look::ornaments,
    contexts::{settings::use_language, theme::theme_class},
};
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
        ConnectionStatus::Ended | ConnectionStatus::Replaced => ("ended", t!("not-live")),
    };
    let theme = if let Some(View::Hall(hall)) = view { hall.theme } else { Theme::Plain };
    let visit = visit.clone();
    let page = html! {
        <div class={classes!("stack", "own-cards", "visit", theme_class(theme), matches!(view, Some(View::Tombala(_))).then_some("wooden"))}>
            {ornaments(theme)}
            <header class="guest-head"><h1 dir="auto">{title}</h1><span class="lamp" data-live={state}>{lamp}</span></header>
            {match (view, guest.membership()) {
                (Some(View::Tombala(game)), _) if game.table().seat_on(guest.phone()).is_some() => html! { <AtTable {visit} /> },
                (Some(View::Hall(_)), Membership::InHall(_)) => html! { <InHall {visit} /> },
                (_, Membership::Removed) => html! { <p class="sheet" role="status">{t!("you-were-removed")}</p> },
                _ => html! { <Joining {visit} card={unregistered_card(invitation)} /> },
            }}
        </div>
    };
    html! { <ContextProvider<Theme> context={theme}>{page}</ContextProvider<Theme>> }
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

/// Where a guest who cannot get in takes a card that needs no server.
fn unregistered_card(invitation: &LiveInvitation) -> Option<Route> {
    let (layout, night) = (invitation.layout.clone()?, room::host_of(invitation.pass));
    Some(Route::Join(Ok(Invitation::Open(OpenInvitation { night, title: String::new(), theme: Theme::Plain, layout }))))
}
