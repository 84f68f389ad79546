//! Inviting guests, and running a live room, in the Hall and at a Tombala table alike.

mod going_live;
mod knocks;
mod lobby;
mod play_too;
mod running;

pub use knocks::Knocks;
pub use lobby::Lobby;
pub use play_too::PlayToo;

use super::{icons, qr::AddressField, share::Share};
use crate::links::{
    invitation::{Invitation, OpenInvitation},
    route::Route,
};
use crate::text::t;
use crate::ui::{
    contexts::settings::{use_language, use_settings},
    room::{RoomControls, Status},
};
use going_live::GoingLive;
use running::Running;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub controls: RoomControls,
    /// The invitation, for a game that can be joined without a server.
    #[prop_or_default]
    pub open: Option<OpenInvitation>,
    /// What going live is good for.
    pub about: AttrValue,
    /// Below the link.
    #[prop_or_default]
    pub with_link: Html,
    /// The game's own choices for a live room.
    #[prop_or_default]
    pub children: Html,
}

#[component]
pub fn Invite(Props { controls, open, about, with_link, children }: &Props) -> Html {
    use_language();
    let is_live = controls.invitation.is_some();
    let invitation = controls.invitation.clone().map(Invitation::Live).or_else(|| open.clone().map(Invitation::Open));
    html! {
        <>
            <Knocks door={controls.door.clone()} />
            if let Some(invitation) = invitation {
                <InvitationLink {invitation}>
                    <p class="hint">{if is_live { t!("invite-live-hint") } else { t!("invite-open-hint") }}</p>
                    if is_live && open.is_some() && !controls.room.is_online { <p class="hint">{t!("link-has-changed")}</p> }
                    {with_link.clone()}
                </InvitationLink>
            }
            <fieldset class="stack live-room" disabled={controls.is_watching}>
                <h3>{t!("live-room")}</h3>
                if is_live {
                    <Running controls={controls.clone()}>{children.clone()}</Running>
                } else {
                    <p class="hint">{about}</p>
                    <GoingLive controls={controls.clone()} />
                }
            </fieldset>
        </>
    }
}

#[derive(PartialEq, Properties)]
struct LinkProps {
    invitation: Invitation,
    /// Below the link.
    #[prop_or_default]
    children: Html,
}

/// A link that no guest could open says so first.
#[component]
fn InvitationLink(LinkProps { invitation, children }: &LinkProps) -> Html {
    let settings = use_settings();
    let is_reachable = settings.public_link(&Route::Home).is_some();
    let route = Route::Join(Ok(invitation.clone()));
    html! {
        <div class="invitation" data-invite={settings.best_link(&route)}>
            if !is_reachable {
                <div class="alert no-link">
                    <p><b>{t!("link-is-local")}</b></p>
                    <p>{t!("link-is-local-cure")}</p>
                </div>
            }
            <Share {route} />
            {children.clone()}
            <details open={!is_reachable}><summary>{t!("link-does-not-open")}</summary><AddressField is_warned=true /></details>
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub struct ButtonProps {
    pub status: Status,
    pub guests: usize,
    pub disabled: bool,
    pub on_open: Callback<()>,
    #[prop_or_default]
    pub class: Classes,
}

#[component]
pub fn InviteButton(&ButtonProps { status, guests, disabled, ref on_open, ref class }: &ButtonProps) -> Html {
    use_language();
    html! {
        <>
            <button class={class.clone()} {disabled} onclick={on_open.reform(drop)}>{icons::INVITE.with(t!("invite-guests"))}</button>
            {lamp(status, guests)}
        </>
    }
}

pub fn lamp(status: Status, guests: usize) -> Html {
    let (state, words) = match status {
        Status::Off(_) => return Html::default(),
        Status::Connecting => ("connecting", t!("connecting").into()),
        Status::Live => ("live", t!("live-with", count = guests)),
        Status::OutOfTouch(_) => ("lost", t!("out-of-touch").into()),
    };
    html! { <span class="lamp" data-live={state}>{words}</span> }
}
