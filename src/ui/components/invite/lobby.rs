//! Where the host of an online game sends the link, sees who has joined, and starts.

use super::{
    InvitationLink,
    going_live::{OtherServer, suggested},
    lamp,
    running::RoomOptions,
};
use crate::browser::site;
use crate::links::invitation::{Invitation, OpenInvitation};
use crate::text::{live, t};
use crate::ui::{
    contexts::settings::use_language,
    room::{RoomControls, Status},
};
use yew::prelude::*;

/// The rest are counted, and listed under the room's options.
const MAX_NAMED: usize = 60;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub controls: RoomControls,
    pub title: AttrValue,
    /// The invitation, for a game that can be joined without a server.
    #[prop_or_default]
    pub open: Option<OpenInvitation>,
    /// The host's own way in.
    pub play_too: Html,
    pub has_begun: bool,
    /// Nobody could join after Start.
    #[prop_or_default]
    pub needs_a_guest: bool,
    pub on_start: Callback<()>,
    /// The game's own choices for a live room.
    #[prop_or_default]
    pub children: Html,
}

#[component]
pub fn Lobby(Props { controls, title, open, play_too, has_begun, needs_a_guest, on_start, children }: &Props) -> Html {
    use_language();
    let is_by_link = use_state_eq(|| false);
    let is_too_early = *needs_a_guest && controls.invitation.is_some() && controls.guests.is_empty();
    let start = |label: &str, class: Option<&'static str>| {
        html! { <button {class} disabled={controls.is_watching || is_too_early} onclick={on_start.reform(drop)}>{label}</button> }
    };
    let main_start = html! {
        <div class="lobby-start">{start(if *has_begun { t!("back-to-game") } else { t!("start") }, Some("main"))}</div>
    };
    let guests = &controls.guests;
    let body = match (&controls.invitation, controls.status, open.clone()) {
        (Some(invitation), ..) => html! {
            <>
                <section class="sheet"><InvitationLink invitation={Invitation::Live(invitation.clone())} /></section>
                <div class="stack">
                    if let Status::OutOfTouch(fault) = controls.status {
                        <p class="alert" role="alert">{live::fault(fault)}</p>
                        <button onclick={controls.stop.reform(drop)}>{t!("play-another-way")}</button>
                    }
                    if controls.is_unsaved { <p class="alert" role="alert">{t!("room-not-saved")}</p> }
                    <h2 aria-live="polite">{t!("so-many-joined", count = guests.len())}</h2>
                    if guests.is_empty() {
                        <p class="hint">{t!("lobby-hint")}</p>
                    } else {
                        <ul class="joined">
                            for guest in guests.iter().take(MAX_NAMED) { <li key={guest.phone.as_str()}><bdi>{&guest.name}</bdi></li> }
                            if guests.len() > MAX_NAMED { <li key="">{t!("and-more", count = guests.len() - MAX_NAMED)}</li> }
                        </ul>
                    }
                    {play_too.clone()}
                    <details class="sheet">
                        <summary>{t!("room-options")}</summary>
                        <fieldset class="stack live-room" disabled={controls.is_watching}>
                            <RoomOptions controls={controls.clone()}>{children.clone()}</RoomOptions>
                        </fieldset>
                    </details>
                    {main_start}
                </div>
            </>
        },
        (None, Status::Connecting, _) => html! {
            <section class="sheet stack whole"><p>{t!("opening-the-room")}</p><progress aria-label={t!("connecting")} /></section>
        },
        (None, _, Some(open)) if *is_by_link => html! {
            <>
                <section class="sheet"><InvitationLink invitation={Invitation::Open(open)} /></section>
                <div class="stack">
                    <h2>{t!("cards-by-link")}</h2>
                    <p>{t!("cards-by-link-hint")}</p>
                    <p class="hint">{t!("invite-open-hint")}</p>
                    {main_start}
                </div>
            </>
        },
        (None, _, open) => html! {
            <NotOpen controls={controls.clone()}>
                if open.is_some() {
                    <button onclick={move |_| is_by_link.set(true)}>{t!("send-cards-by-link")}</button>
                    <p class="hint">{t!("cards-by-link-hint")}</p>
                } else {
                    {start(t!("play-at-one-screen"), None)}
                }
            </NotOpen>
        },
    };
    let status =
        if let Status::Off(Some(fault)) = controls.status { Status::OutOfTouch(fault) } else { controls.status };
    html! {
        <div class="lobby">
            <header class="spread whole"><h2 dir="auto">{title}</h2>{lamp(status, controls.phone_count)}</header>
            {body}
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct NotOpenProps {
    controls: RoomControls,
    /// How to play with no server.
    children: Html,
}

/// Says why, and offers what still works.
#[component]
fn NotOpen(NotOpenProps { controls, children }: &NotOpenProps) -> Html {
    use_language();
    let known = &controls.room.server;
    let server = known.at(suggested(known, &site::known()));
    let (trouble, again) = match controls.status {
        Status::Off(Some(fault)) => (Some(live::fault(fault)), t!("try-again")),
        _ => (server.check().is_err().then(|| t!("site-has-no-server")), t!("open-the-room")),
    };
    html! {
        <fieldset class="sheet stack whole not-open" disabled={controls.is_watching}>
            <h2>{t!("room-is-not-open")}</h2>
            if let Some(trouble) = trouble { <p class="alert" role="alert">{trouble}</p> }
            if server.check().is_ok() {
                <button class="main" onclick={controls.go_live.reform(move |_| server.clone())}>{again}</button>
            }
            {children.clone()}
            <OtherServer controls={controls.clone()} />
        </fieldset>
    }
}
