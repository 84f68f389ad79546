//! What an invitation opens.

mod hall;
mod name_form;
mod open;
mod room;
mod table;
mod visit;

use super::phone::BrokenLink;
use crate::formats::{invitation::Invitation, link::BadLink};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub link: Result<Invitation, BadLink>,
}

#[component]
pub fn JoinPage(Props { link }: &Props) -> Html {
    let key = link.as_ref().map(ToString::to_string).unwrap_or_default();
    match link.clone() {
        Ok(Invitation::Open(invitation)) => html! { <open::Open {key} {invitation} /> },
        Ok(Invitation::Live(invitation)) => html! { <room::LiveRoom {key} {invitation} /> },
        Err(bad) => html! { <BrokenLink {bad} /> },
    }
}
