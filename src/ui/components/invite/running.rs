//! A room that is live: its door, and who is in it.

use super::lamp;
use crate::games::{Limit, name};
use crate::import::fields;
use crate::links::{link::is_own_host, route::Route};
use crate::live::room::DoorPolicy;
use crate::text::{live, t};
use crate::ui::{
    components::{
        choices::{Segments, options, place_of},
        fields::{SavedField, TextField, use_draft},
    },
    contexts::{
        overlays::use_alerts,
        settings::{use_language, use_settings},
    },
    hooks::use_interval,
    room::{Attendee, RoomControls, Status},
};
use yew::prelude::*;

const DOORS: [DoorPolicy; 3] = [DoorPolicy::Open, DoorPolicy::AsksFirst, DoorPolicy::Closed];
const REFRESH_MS: u32 = 3_000;
/// Beyond this many, searching is the way to find somebody.
const MAX_LISTED: usize = 40;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub controls: RoomControls,
    #[prop_or_default]
    pub children: Html,
}

#[component]
pub fn Running(Props { controls, children }: &Props) -> Html {
    let settings = use_settings();
    let server = &controls.room.server;
    html! {
        <>
            <p>{lamp(controls.status, controls.phone_count)}{" "}<span class="hint">{server.host()}</span></p>
            if let Status::OutOfTouch(fault) = controls.status { <p class="alert">{live::fault(fault)}</p> }
            if controls.is_unsaved { <p class="alert" role="alert">{t!("room-not-saved")}</p> }
            if is_own_host(&server.address) && settings.public_link(&Route::Home).is_some() { <p class="alert">{t!("server-on-localhost")}</p> }
            <RoomOptions controls={controls.clone()}>{children.clone()}</RoomOptions>
        </>
    }
}

#[component]
pub fn RoomOptions(Props { controls, children }: &Props) -> Html {
    use_language();
    let alerts = use_alerts();
    use_interval(Some(REFRESH_MS), controls.refresh.clone());
    let rules = controls.room.rules;
    let set_most = controls.set_most_guests.clone();
    let on_save = move |typed: String| {
        let most = if typed.trim().is_empty() { Ok(0) } else { fields::count(&typed, Limit::People.max()) };
        alerts.accept(most).map(|most| set_most.emit(most)).is_some()
    };
    let is_replaced = use_state_eq(|| false);
    let replace = controls.replace_invitation.reform({
        let is_replaced = is_replaced.clone();
        move |_| is_replaced.set(true)
    });
    html! {
        <>
            if !controls.room.server.user.is_empty() { <p class="hint">{t!("login-is-shared")}</p> }
            <div class="spread door-rules">
                <Segments
                    label={t!("door-is")}
                    options={options([t!("door-open"), t!("door-asks"), t!("door-closed")])}
                    chosen={place_of(&DOORS, &rules.door())}
                    on_choose={controls.set_door.reform(|index: usize| DOORS[index])}
                />
                <SavedField
                    label={t!("most-guests")}
                    value={if rules.most_guests == 0 { String::new() } else { rules.most_guests.to_string() }}
                    example={t!("no-limit")}
                    {on_save}
                />
            </div>
            {children.clone()}
            <div class="row">
                <button onclick={replace}>{t!("new-invitation")}</button>
                <button onclick={controls.stop.reform(drop)}>{t!("stop-live")}</button>
            </div>
            <p class={if *is_replaced { "verdict" } else { "hint" }} aria-live="polite">
                {if *is_replaced { t!("invitation-replaced") } else { t!("new-invitation-hint") }}
            </p>
            <Guests controls={controls.clone()} />
        </>
    }
}

#[component]
fn Guests(Props { controls, .. }: &Props) -> Html {
    use_language();
    let draft = use_draft("");
    let guests = &controls.guests;
    let removed = use_state(|| None::<Attendee>);
    let undo = controls.undo.reform({
        let removed = removed.clone();
        move |_| removed.set(None)
    });
    let is_gone = |gone: &&Attendee| guests.iter().all(|guest| guest.phone != gone.phone);
    let regret = html! {
        if let Some(Attendee { name, .. }) = removed.as_ref().filter(is_gone) {
            <p class="spread"><span class="hint grow">{t!("guest-was-removed", name)}</span><button class="small" onclick={undo}>{t!("undo")}</button></p>
        }
    };
    if guests.is_empty() {
        return html! { <><p class="hint">{t!("nobody-joined")}</p>{regret}</> };
    }
    let is_crowd = guests.len() > MAX_LISTED;
    let search = if is_crowd { name::search_key(&draft.text()) } else { String::new() };
    let found: Vec<&Attendee> =
        guests.iter().filter(|guest| search.is_empty() || name::search_key(&guest.name).contains(&search)).collect();
    let row = |guest: &&Attendee| {
        let (gone, removed) = (Attendee::clone(guest), removed.clone());
        let remove = controls.remove.reform(move |_| {
            removed.set(Some(gone.clone()));
            gone.phone.clone()
        });
        html! {
            <li key={guest.phone.as_str()} class="spread">
                <bdi class="grow">{&guest.name}</bdi>
                if guest.false_claims > 0 { <span class="hint">{t!("false-claim-count", count = guest.false_claims)}</span> }
                <span class="hint">{if guest.is_here { t!("guest-here") } else { t!("guest-away") }}</span>
                <button class="small" aria-label={t!("remove-named", name = guest.name)} onclick={remove}>
                    {"×"}
                </button>
            </li>
        }
    };
    html! {
        <>
            <p>{t!("here-of-joined", here = guests.iter().filter(|guest| guest.is_here).count(), count = guests.len())}</p>
            if is_crowd { <TextField label={t!("find-guest")} {draft} hides_label=true /> }
            <ul class="people">{for found.iter().take(MAX_LISTED).map(row)}</ul>
            if found.len() > MAX_LISTED { <p class="hint">{t!("more-to-search", count = found.len() - MAX_LISTED)}</p> }
            {regret}
        </>
    }
}
