//! A room that is live: its door, and who is in it.

use super::lamp;
use crate::games::{Limit, name};
use crate::import::fields;
use crate::links::{link::is_own_host, route::Route};
use crate::text::{live, t};
use crate::ui::{
    components::{
        choices::Checkbox,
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
    let alerts = use_alerts();
    use_interval(Some(REFRESH_MS), controls.refresh.clone());
    let rules = controls.room.rules;
    let server = &controls.room.server;
    let set_most = controls.setter(|room, most| room.rules.most_guests = most);
    let on_save = move |typed: String| {
        let most = if typed.trim().is_empty() { Ok(0) } else { fields::count(&typed, Limit::People.max()) };
        alerts.accept(most).map(|most| set_most.emit(most)).is_some()
    };
    html! {
        <>
            <div class="spread">
                <p class="grow">{lamp(controls.status, controls.guests.len())}{" "}<span class="hint">{&server.address}</span></p>
                <button class="small" onclick={controls.stop.reform(drop)}>{t!("stop-live")}</button>
            </div>
            if let Status::OutOfTouch(fault) = controls.status { <p class="alert">{live::fault(fault)}</p> }
            if is_own_host(&server.address) && settings.public_link(&Route::Home).is_some() { <p class="alert">{t!("server-on-localhost")}</p> }
            if !server.user.is_empty() { <p class="hint">{t!("login-is-shared")}</p> }
            {children.clone()}
            <div class="spread">
                <Checkbox label={t!("close-door")} checked={rules.is_closed} on_change={controls.setter(|room, on| room.rules.is_closed = on)} />
                <SavedField
                    label={t!("most-guests")}
                    value={if rules.most_guests == 0 { String::new() } else { rules.most_guests.to_string() }}
                    example={t!("no-limit")}
                    {on_save}
                />
            </div>
            <Guests controls={controls.clone()} />
        </>
    }
}

#[component]
fn Guests(Props { controls, .. }: &Props) -> Html {
    use_language();
    let draft = use_draft("");
    let guests = &controls.guests;
    if guests.is_empty() {
        return html! { <p class="hint">{t!("nobody-joined")}</p> };
    }
    let is_crowd = guests.len() > MAX_LISTED;
    let search = if is_crowd { name::search_key(&draft.text()) } else { String::new() };
    let found: Vec<&Attendee> =
        guests.iter().filter(|guest| search.is_empty() || name::search_key(&guest.name).contains(&search)).collect();
    let row = |guest: &&Attendee| {
        let phone = guest.phone.clone();
        html! {
            <li key={guest.phone.as_str()} class="spread">
                <bdi class="grow">{&guest.name}</bdi>
                if guest.false_claims > 0 { <span class="hint">{t!("false-claim-count", count = guest.false_claims)}</span> }
                <span class="hint">{if guest.is_here { t!("guest-here") } else { t!("guest-away") }}</span>
                <button class="small" aria-label={t!("remove-named", name = guest.name)} onclick={controls.remove.reform(move |_| phone.clone())}>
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
        </>
    }
}
