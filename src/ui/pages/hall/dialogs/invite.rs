//! Inviting guests to a Hall: all with one link, or each with their own.

use crate::browser::{files, intl, page};
use crate::games::hall::{Command, Guest};
use crate::import::spreadsheet;
use crate::links::{
    cards_link::CardsLink,
    invitation::{Invitation, OpenInvitation},
    link::MAX_BYTES_ON_SCREEN,
    route::Route,
};
use crate::live::room::Rules;
use crate::text::{self, t};
use crate::ui::{
    components::{
        captions::CaptionCheck,
        choices::{Checkbox, Segments, options, place_of},
        invite::{Invite, InviteButton},
        share::CopyButton,
    },
    contexts::settings::{SettingsHandle, use_settings},
    pages::hall::{
        desk::{Desk, use_desk},
        lobby::HostPlaysToo,
        view::{Action, Dialog},
    },
};
use yew::{html::ChildrenProps, prelude::*};

/// `None` while the list of words is too short for a card.
pub fn open_invitation(desk: &Desk) -> Option<OpenInvitation> {
    let session = desk.game.session();
    let hall = session.game();
    let night = session.id().rsplit('-').next().unwrap_or_default().into();
    let has_cards = hall.layout().fills_a_card();
    has_cards.then(|| OpenInvitation {
        night,
        title: hall.title().into(),
        theme: hall.look().theme,
        layout: hall.layout().clone(),
    })
}

/// `None` if no phone could scan or open it.
pub fn scannable_invitation(desk: &Desk, settings: &SettingsHandle) -> Option<String> {
    let invitation =
        desk.room.invitation().map(Invitation::Live).or_else(|| open_invitation(desk).map(Invitation::Open))?;
    settings
        .public_link(&Route::Join(Ok(invitation)))
        .filter(|link| link.len() <= MAX_BYTES_ON_SCREEN && can_share(desk))
}

#[component]
pub fn HallInviteButton() -> Html {
    let desk = use_desk();
    html! {
        <InviteButton
            status={desk.room.status()}
            guests={desk.room.guest_count()}
            disabled={desk.game.is_watching()}
            on_open={desk.on_open(Dialog::Invite)}
        />
    }
}

fn is_told(desk: &Desk) -> bool {
    let room = desk.room.room();
    desk.view.has_seen_captions || room.is_live || room.is_online || room.is_on_wall
}

/// Whether the wall may show a link to the Hall's cards.
pub fn can_share(desk: &Desk) -> bool {
    desk.hall()
        .layout()
        .words()
        .is_none_or(|list| list.pictures().next().is_none() || (is_told(desk) && !list.lacks_captions()))
}

/// Shows what shares the Hall's cards, once the host has seen the captions that phones get for its pictures.
#[component]
pub fn WithCaptions(ChildrenProps { children }: &ChildrenProps) -> Html {
    let desk = use_desk();
    let list = desk.hall().layout().words().cloned();
    let on_caption =
        desk.callback(|desk, (ball, caption)| desk.run(Command::ChangeWord(ball, Some(caption))).is_some());
    html! { <CaptionCheck {list} {on_caption} is_told={is_told(&desk)} on_agree={desk.on_view(Action::SeeCaptions)}>{children.clone()}</CaptionCheck> }
}

#[component]
pub fn HallInvite() -> Html {
    let desk = use_desk();
    let settings = use_settings();
    let controls = desk.room.controls();
    let with_link = html! {
        if !controls.room.is_online { <Checkbox
            label={t!("invite-on-wall")}
            checked={controls.room.is_on_wall}
            disabled={controls.is_watching || scannable_invitation(&desk, &settings).is_none()}
            on_change={desk.room.setter(|room, on| room.is_on_wall = on)}
        /> }
    };
    let is_listing = use_state_eq(|| false);
    html! {
        <>
            <Invite controls={controls.clone()} open={open_invitation(&desk)} about={t!("live-about-hall")} {with_link}>
                <PhoneRules />
                if controls.room.is_online { <HostPlaysToo /> }
            </Invite>
            if *is_listing {
                <PersonalLinks />
            } else if !desk.hall().register().holdings().is_empty() {
                <div><button onclick={move |_| is_listing.set(true)}>{t!("personal-links")}</button></div>
            }
        </>
    }
}

#[component]
pub fn PhoneRules() -> Html {
    let desk = use_desk();
    let rules = desk.room.room().rules;
    html! {
        <>
            <Segments
                label={t!("cards-each")}
                options={options(Rules::CARDS_EACH.map(|count| count.to_string()))}
                chosen={place_of(&Rules::CARDS_EACH, &rules.cards_each)}
                on_choose={desk.room.setter(|room, index: usize| room.rules.cards_each = Rules::CARDS_EACH[index])}
            />
            <Checkbox label={t!("automatic-marks")} checked={rules.marks_itself} on_change={desk.room.setter(|room, on| room.rules.marks_itself = on)} />
            <Checkbox label={t!("false-claims-cost")} checked={!rules.forgives} on_change={desk.room.setter(|room, on: bool| room.rules.forgives = !on)} />
        </>
    }
}

#[component]
fn PersonalLinks() -> Html {
    let desk = use_desk();
    let settings = use_settings();
    let field = use_node_ref();
    let section = use_node_ref();
    use_effect_with(section.clone(), |section| {
        if let Some(section) = section.cast() {
            page::focus_on(&section);
            page::reveal(&section);
        }
    });
    let hall = desk.hall();
    let row = |guest: &Guest| {
        let holder = text::hall::guest(&guest.name);
        let link = CardsLink { title: hall.title().into(), holder: holder.clone(), ..CardsLink::of(&hall, guest) };
        vec![holder, settings.best_link(&Route::Cards(Ok(link)))]
    };
    let guests = hall.guests();
    let rows: Vec<Vec<String>> = guests.iter().map(row).collect();
    let text = AttrValue::from(rows.iter().map(|row| row.join(": ")).collect::<Vec<_>>().join("\n"));
    let save = move |_| {
        let headings = vec![t!("name").to_owned(), t!("link").to_owned()];
        let csv =
            spreadsheet::write(&[&[headings], &rows[..]].concat(), spreadsheet::delimiter_for(intl::decimal_mark()));
        files::download("bingo-hall-links.csv", [csv], "text/csv");
    };
    html! {
        <section ref={section} class="stack live-room" tabindex="-1">
            <h3>{t!("personal-links")}</h3>
            <p class="hint">{t!("personal-links-hint")}</p>
            <textarea ref={&field} rows="3" wrap="off" readonly=true aria-label={t!("personal-links")} value={&text} />
            <div class="row">
                <CopyButton label={t!("copy-all-links")} {field} {text} />
                <button onclick={save}>{t!("save-as-csv")}</button>
            </div>
        </section>
    }
}
