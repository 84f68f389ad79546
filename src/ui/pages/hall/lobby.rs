//! The lobby of a Hall that is played online.

use super::{
    desk::use_desk,
    dialogs::invite::{PhoneRules, WithCaptions, open_invitation},
    tools::PrizesButton,
};
use crate::browser::page;
use crate::links::route::HallRoute;
use crate::live::message::{Membership, Request};
use crate::text::{Phrase, live, t};
use crate::ui::{
    components::{
        caller::focus_draw,
        invite::{Lobby, PlayToo},
    },
    room::online::use_opening,
    wall::with_the_wall,
};
use yew::prelude::*;

#[component]
pub fn HallLobby() -> Html {
    let desk = use_desk();
    let is_opening =
        use_opening(&desk.room, |session, hall| with_the_wall(session, |session| session.start_over(hall)));
    if is_opening {
        return Html::default();
    }
    let hall = desk.hall();
    let on_start = |()| {
        page::go(&HallRoute::Screen.href());
        focus_draw();
    };
    let lobby = html! {
        <Lobby
            controls={desk.room.controls()}
            title={if hall.title().is_empty() { t!("online-bingo").to_owned() } else { hall.title().to_owned() }}
            open={open_invitation(&desk)}
            play_too={html! { <><HostPlaysToo /><PrizesButton /></> }}
            has_begun={hall.has_begun()}
            {on_start}
        >
            <PhoneRules />
        </Lobby>
    };
    html! { <WithCaptions>{lobby}</WithCaptions> }
}

#[component]
pub fn HostPlaysToo() -> Html {
    let desk = use_desk();
    let name = match desk.room.own_place() {
        Some((_, Membership::InHall(hand))) => Some(hand.name),
        _ => None,
    };
    let on_join = desk.callback(|desk, name| match desk.room.ask_for_self(Request::Join(name)) {
        Some(denial) => desk.alerts.show(Phrase::new(move || live::denial(denial))),
        None => desk.alerts.clear(),
    });
    html! { <PlayToo {name} {on_join} /> }
}
