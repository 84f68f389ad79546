//! An invitation with no server: the phone takes a card for itself, and keeps it.

use super::name_form::NameForm;
use crate::browser::{entropy::dice, rooms};
use crate::games::hall::unregistered_card;
use crate::links::{cards_link::CardsLink, invitation::OpenInvitation};
use crate::text::t;
use crate::ui::{contexts::settings::use_language, pages::phone::Cards};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub invitation: OpenInvitation,
}

#[component]
pub fn Open(Props { invitation }: &Props) -> Html {
    use_language();
    let taken = use_state(|| rooms::card_taken(invitation));
    let title = invitation.title.clone();
    if let Some((card, holder)) = Option::clone(&taken) {
        return html! { <Cards link={CardsLink { title, holder, theme: invitation.theme, ..CardsLink::new(&invitation.layout, vec![card]) }} /> };
    }
    let invitation = invitation.clone();
    let on_join = move |name: String| {
        // Another tab may have taken one since this one was opened.
        let card = rooms::card_taken(&invitation).map_or_else(|| unregistered_card(&mut dice()), |(card, _)| card);
        rooms::keep_card(&invitation, card, &name);
        taken.set(Some((card, name)));
    };
    html! {
        <div class="stack own-cards">
            <header class="guest-head"><h1 dir="auto">{if title.is_empty() { t!("welcome-title") } else { &title }}</h1></header>
            <NameForm is_optional=true {on_join}><p class="hint">{t!("for-friends")}</p></NameForm>
        </div>
    }
}
