//! The cards of a host who plays too. They are marked and claimed as on any phone.

use super::desk::use_desk;
use crate::browser::rooms;
use crate::live::message::Membership;
use crate::rules::Card;
use crate::screens::phone::{Note, PhoneScreen};
use crate::text::{Phrase, live, t};
use crate::ui::components::own_cards::OwnCards;
use yew::prelude::*;

#[component]
pub fn OwnHand() -> Html {
    let desk = use_desk();
    let redraw = use_force_update();
    let (Some((state, Membership::InHall(hand))), Some(invitation)) = (desk.room.own_place(), desk.room.invitation())
    else {
        return Html::default();
    };
    let pass = invitation.pass;
    let Some(screen) = PhoneScreen::of_hand(&state, &hand, &rooms::marks(pass)) else { return Html::default() };
    let (can_mark, round) = (screen.can_mark(), state.round.clone());
    let on_tap = move |(card, slot): (Card, usize)| {
        if can_mark {
            rooms::toggle_mark(pass, &round, card.number(), slot);
            redraw.force_update();
        }
    };
    let request = screen.claim();
    let claim = desk.callback(move |desk, _| {
        if let Some(denial) = desk.room.ask_for_self(request.clone()) {
            desk.alerts.show(Phrase::new(move || live::denial(denial)));
        }
    });
    let note = match screen.note {
        _ if screen.sits_out > 0 => t!("sitting-out", count = screen.sits_out),
        Some(Note::Verdict(verdict)) => live::verdict(screen.layout, verdict, screen.cards.len() > 1),
        _ => String::new(),
    };
    // The screen may be shared, and the host's marks would give the answers away.
    let is_open = !screen.view.hides_answers;
    html! {
        <details class="own-hand" open={is_open}>
            <summary>{t!("my-card")}</summary>
            <div class="stack">
                <OwnCards layout={screen.layout} cards={screen.cards.clone()} {on_tap} />
                <button disabled={!screen.can_claim()} onclick={claim}>{t!("bingo-shout")}</button>
                <p aria-live="polite">{note}</p>
            </div>
        </details>
    }
}
