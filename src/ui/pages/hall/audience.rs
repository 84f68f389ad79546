//! What the audience is shown, and telling the audience's window of it.

use super::{
    desk::Desk,
    dialogs::{
        invite::{can_share, scannable_invitation},
        phones::link_to,
    },
    view::Dialog,
};
use crate::browser::{channel, page};
use crate::links::{
    link::CheckLink,
    route::{HallRoute, Route},
};
use crate::screens::{
    desk::OpenClaim,
    scene::Scene,
    wall::{Broadcast, Show},
};
use crate::text::{self, t};
use crate::ui::{
    contexts::settings::{SettingsHandle, use_language, use_settings},
    hooks::use_stable,
    wall::use_broadcast,
};
use std::rc::Rc;
use yew::prelude::*;

#[hook]
pub fn use_audience(desk: &Desk, claim: Option<&OpenClaim>) -> Rc<Show> {
    let settings = use_settings();
    let session = desk.game.session();
    let (code, caption) = code(desk, &settings).unwrap_or_default();
    let is_easy = desk.part == HallRoute::Easy;
    let show = Show::of(session.play(), use_language());
    let is_inviting =
        desk.room.shows_invitation() || (desk.room.room().is_on_wall && matches!(show.scene, Scene::Welcome(_)));
    let invitation = is_inviting.then(|| scannable_invitation(desk, &settings)).flatten().unwrap_or_default();
    let show = Show { code, caption, invitation, is_easy, is_fresh: session.is_fresh(), ..show };
    let claim = claim.filter(|_| desk.part.has_caller());
    // What the wall falls back to when the host leaves.
    let at_rest = (!session.is_watching()
        && (claim.is_some() || matches!(desk.view.dialog, Some(Dialog::Phones { .. }))))
    .then(|| Broadcast::Show(session.id().into(), Show { code: String::new(), ..show.clone() }.into()));
    let leave = use_stable(Callback::from(move |()| at_rest.iter().for_each(channel::post)));
    use_effect_with((), move |()| {
        let closing = page::on_closing({
            let leave = leave.clone();
            move || leave.emit(())
        });
        move || {
            drop(closing);
            leave.emit(());
        }
    });
    let show = Rc::new(show.checking(session.game(), claim));

    let message = (!session.is_watching()).then(|| Broadcast::Show(session.id().into(), Show::clone(&show).into()));
    use_broadcast(message);
    show
}

/// The link for the audience to scan, and its caption.
fn code(desk: &Desk, settings: &SettingsHandle) -> Option<(String, String)> {
    let session = desk.game.session();
    let hall = session.game();
    if let Some(Dialog::Phones { guest }) = desk.view.dialog {
        let guest = hall.guests().into_iter().nth(guest).filter(|_| can_share(desk))?;
        return Some((link_to(hall, &guest, settings)?, text::hall::guest(&guest.name)));
    }
    let checker = Route::Check(CheckLink::of_whole_game(session.play())?);
    Some((settings.public_link(&checker)?, t!("check-draw").into()))
}
