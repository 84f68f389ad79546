//! Checking a claim, and accepting it.

use super::{
    desk::{Desk, use_desk},
    phone_claims::{PhoneClaims, waiting},
    view::{Action, Checking},
};
use crate::browser::page;
use crate::formats::fields;
use crate::games::{
    Game, PrizeIndex,
    hall::{Claim, Command, Outcome},
};
use crate::text::{self, names, t};
use crate::ui::components::{
    caller::focus_draw,
    choices::{Select, options},
    fields::{Form, TextField, use_draft},
    stage::ClaimedCard,
};
use yew::prelude::*;

/// The verdict on the claim that the host has opened, which closes when the calls change, or else on a phone's.
#[hook]
pub fn use_claim(desk: &Desk) -> Option<Claim> {
    let hall = desk.hall();
    let checking = desk.view.checking.as_ref();
    let is_stale = checking.is_some_and(|checking| checking.calls != hall.calls());
    let view = desk.view.dispatcher();
    use_effect_with(is_stale, move |&is_stale| {
        if is_stale {
            view.dispatch(Action::StopChecking);
        }
    });
    let opened = checking.filter(|_| !is_stale).map(|checking| hall.check_claim(&checking.claimant, checking.prize));
    opened.or_else(|| waiting(desk)?.claims.into_iter().next())
}

#[component]
pub fn ClaimForm() -> Html {
    let desk = use_desk();
    let draft = use_draft("");
    let on_submit = desk.callback({
        let draft = draft.clone();
        move |desk, ()| {
            let layout = desk.hall().layout();
            if let Some(claimant) = desk.alerts.accept(fields::claimant(&draft.text(), layout)) {
                let claimant = desk.hall().meant_by(claimant);
                desk.check(claimant);
                draft.clear();
            } else {
                // Somebody has shouted all the same, and the last verdict must not pass for theirs.
                desk.stop_auto_call();
                desk.view.dispatch(Action::StopChecking);
            }
        }
    });
    html! {
        <Form class="entry" {on_submit}>
            <TextField label={t!("card-number")} {draft} hides_label=true is_numeric=true is_first=true />
            <button>{t!("check-claim")}</button>
        </Form>
    }
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub claim: Claim,
}

#[component]
pub fn ClaimPanel(Props { claim }: &Props) -> Html {
    let desk = use_desk();
    let section = use_node_ref();
    let win = &claim.win;
    use_effect_with((section.clone(), desk.view.checks, win.card), |(section, ..)| {
        if let Some(section) = section.cast() {
            page::reveal(&section);
        }
    });

    let from_phones = waiting(&desk).filter(|_| desk.view.checking.is_none());
    let hall = desk.hall();
    let layout = hall.layout();
    let (outcome, accept_label) = match claim.outcome() {
        Outcome::Win => ("win", t!("accept")),
        Outcome::Late => ("late", t!("accept-late")),
        Outcome::No => ("no", ""),
    };
    let values = win
        .card
        .map_or_else(|| names::calls(layout, &win.numbers), |card| names::values(&hall.card(card), claim.shape));
    html! {
        <section ref={section} class="sheet claim" data-claim={outcome} aria-live="polite">
            <ClaimedCard {layout} claim={claim.clone()} />
            <div class="stack">
                <div class="claim-words">
                    <h2>{text::hall::finding(layout, &claim.finding)}</h2>
                    if win.card.is_some() || !win.name.is_empty() { <p>{names::winner(win)}</p> }
                    if let Some(page) = win.card.and_then(|card| hall.page_of(card)) {
                        <p>{t!("book-page", book = page.book, game = page.game)}</p>
                    }
                    if claim.stands() { <p class="values">{values}</p> }
                    if claim.can_be_accepted() && win.card.is_some() && from_phones.is_none() { <p class="hint">{t!("confirm-values")}</p> }
                    if claim.already_won { <p class="hint">{t!("already-won")}</p> }
                </div>
                if let Some(warning) = text::hall::claim_warning(claim) { <p class="alert" role="alert">{warning}</p> }
                if let Some(waiting) = from_phones {
                    <PhoneClaims {waiting} {accept_label} />
                } else {
                    <Ruling claim={claim.clone()} {accept_label} />
                }
            </div>
        </section>
    }
}

#[derive(PartialEq, Properties)]
struct RulingProps {
    claim: Claim,
    accept_label: AttrValue,
}

/// For a claim that the host has opened.
#[component]
fn Ruling(RulingProps { claim, accept_label }: &RulingProps) -> Html {
    let desk = use_desk();
    let name = use_draft("");
    let win = &claim.win;
    use_effect_with((win.card, win.numbers.clone()), {
        let name = name.clone();
        move |_| name.clear()
    });
    let on_submit = desk.callback({
        let name = name.clone();
        move |desk, ()| accept(desk, name.text())
    });
    let hall = desk.hall();
    let layout = hall.layout();
    html! {
        <>
            if hall.prizes().len() > 1 {
                <Select
                    label={t!("column-prize")}
                    options={options(hall.prizes().iter().map(|prize| names::prize(layout, prize)))}
                    chosen={win.prize.0}
                    on_choose={desk.view.dispatcher().to_callback().reform(|prize| Action::ChoosePrize(PrizeIndex(prize)))}
                />
            }
            <Form class="row" {on_submit}>
                if claim.can_be_accepted() {
                    if win.name.is_empty() { <TextField label={t!("winner-name")} draft={name} hides_label=true /> }
                    <button class="main" disabled={desk.game.is_watching()}>{accept_label}</button>
                }
                if let Some(checking) = desk.view.checking.clone().filter(|checking| checking.is_private) {
                    <button type="button" onclick={desk.on_view(Action::Check(Checking { is_private: false, ..checking }))}>
                        {t!("show-the-room")}
                    </button>
                }
                <button type="button" onclick={desk.callback(|desk, _| play_on(desk))}>{t!("play-on")}</button>
            </Form>
        </>
    }
}

fn accept(desk: &Desk, name: String) {
    let Some(checking) = desk.view.checking.clone() else { return };
    let claimant = checking.claimant.clone().named(name);
    // Only with its name is a shop-bought card known again.
    if desk.hall().check_claim(&claimant, checking.prize).already_won {
        desk.view.dispatch(Action::Check(Checking { claimant: claimant.clone(), ..checking.clone() }));
    }
    if desk.run(Command::Accept(claimant, checking.prize)).is_some() {
        play_on(desk);
    }
}

fn play_on(desk: &Desk) {
    desk.view.dispatch(Action::StopChecking);
    focus_draw();
}
