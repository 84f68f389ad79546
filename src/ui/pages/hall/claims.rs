//! Checking a claim, and accepting it.

use super::message::{Checking, Desk, Msg};
use crate::browser::page;
use crate::formats::calls;
use crate::games::{
    Game,
    hall::{Claimant, Finding},
};
use crate::rules::{CardNumber, Layout};
use crate::text::{self, inputs, names, t};
use crate::ui::components::{
    fields::{self, Field, select},
    stage::claimed_card,
    widgets::{alert, block, button, hint, para, shown_if, submit_button, text},
};
use yew::prelude::*;

pub const PANEL: &str = "claim";
const CARD_FIELD: &str = "claim-card";
const NUMBERS_FIELD: &str = "claim-numbers";
const NAME_FIELD: &str = "claim-name";

pub fn of_card(card: CardNumber) -> Checking {
    (Claimant::Card(card, String::new()), None)
}

/// One number is a card's. Several are those read out from a shop-bought card.
pub fn typed(layout: Layout, field: &str) -> Result<Checking, String> {
    let typed = page::field_text(field);
    match calls::parse(&typed, layout) {
        Ok(numbers) if field == NUMBERS_FIELD || numbers.len() > 2 => {
            Ok((Claimant::Numbers(numbers, String::new()), None))
        }
        Err(bad) if field == NUMBERS_FIELD || typed.split_whitespace().count() > 3 => Err(inputs::call(&bad)),
        _ => typed.replace(' ', "").parse().map(of_card).map_err(|bad| inputs::card_number(&bad)),
    }
}

pub fn with_typed_name((mut claimant, prize): Checking) -> Checking {
    let (Claimant::Card(_, name) | Claimant::Numbers(_, name)) = &mut claimant;
    *name = page::field_text(NAME_FIELD);
    (claimant, prize)
}

pub fn form(desk: &Desk<'_>) -> Html {
    let card = Field { bare: true, numeric: true, ..Field::new(CARD_FIELD, t!(CardNumber)) };
    fields::form("entry", desk.send.on(Msg::CheckTyped(CARD_FIELD)), [card.html(), submit_button("", t!(CheckClaim))])
}

pub fn shop_form(desk: &Desk<'_>) -> Html {
    let numbers = Field { example: "10 22 34 48 63", first: true, ..Field::new(NUMBERS_FIELD, t!(ReadOut)) };
    fields::form(
        "stack",
        desk.send.on(Msg::CheckTyped(NUMBERS_FIELD)),
        [numbers.html(), submit_button("main", t!(CheckNumbers))],
    )
}

pub fn verdict(desk: &Desk<'_>, checking: &Checking) -> Html {
    let (hall, layout) = (desk.hall, desk.hall.layout());
    let claim = hall.check_claim(&checking.0, checking.1);
    let win = &claim.win;
    let kind = match claim.finding {
        Finding::Wins => "win",
        Finding::Late(_) | Finding::Beaten(_) => "late",
        _ => "no",
    };
    let face = claimed_card(layout, hall.round(), &claim);
    let values = win
        .card
        .map_or_else(|| names::calls(layout, &win.numbers), |card| names::values(&hall.card(card), claim.shape));
    let warning = match (win.card, claim.overtakes) {
        (Some(card), _) if matches!(claim.finding, Finding::OtherGame(_)) => t!(CardNotInHall, card),
        (Some(card), _) if !claim.in_play => t!(StrangerCard, card),
        (_, Some(call)) if !claim.already_won => t!(Overtakes, call),
        _ => String::new(),
    };
    let prizes: Vec<String> = hall.prizes().iter().map(|prize| names::prize(layout, prize)).collect();
    let can_accept = claim.stands() && !claim.already_won;
    let name = Field { bare: true, ..Field::new(NAME_FIELD, t!(WinnerName)) };
    let accept = if kind == "late" { t!(AcceptLate) } else { t!(Accept) };
    html! {
        <section id={PANEL} class="sheet claim" data-claim={kind} aria-live="polite">
            {face.unwrap_or_default()}
            {block("stack", [
                block("claim-words", [
                    text("h2", "", &text::hall::finding(layout, &claim.finding)),
                    para(&names::winner(win)),
                    shown_if(claim.stands(), text("p", "values", &values)),
                    shown_if(can_accept && win.card.is_some(), hint(t!(ConfirmValues))),
                    shown_if(claim.already_won, hint(t!(AlreadyWon))),
                ]),
                alert(&warning),
                shown_if(prizes.len() > 1, select(t!(ColumnPrize), &prizes, win.prize, desk.send.map(Msg::ClaimPrize))),
                fields::form("row", desk.send.on(Msg::AcceptClaim), [
                    shown_if(can_accept && win.name.is_empty(), name.html()),
                    shown_if(can_accept, submit_button("main", accept)),
                    button(t!(PlayOn), desk.send.on(Msg::CloseClaim)),
                ]),
            ])}
        </section>
    }
}
