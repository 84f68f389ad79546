//! Checking a claim, and accepting it.

use super::{
    desk::{Desk, use_desk},
    phone_claims::PhoneClaims,
    view::Action,
};
use crate::browser::page;
use crate::games::{
    PrizeIndex,
    hall::{ClaimCheck, Command, Handouts, Outcome},
};
use crate::import::fields;
use crate::rules::Layout;
use crate::screens::desk::{Checking, OpenClaim};
use crate::text::{self, names, t};
use crate::ui::components::{
    caller::focus_draw,
    choices::{Select, options},
    fields::{Form, TextField, use_draft},
    icons,
    stage::ClaimedCard,
};
use yew::prelude::*;

/// The verdict in front of the host. One that they asked for closes when the calls change.
#[hook]
pub fn use_claim(desk: &Desk) -> Option<OpenClaim> {
    let hall = desk.hall();
    let checking = desk.view.checking.as_ref();
    let view = desk.view.dispatcher();
    use_effect_with(checking.is_some_and(|checking| checking.is_stale(&hall)), move |&is_stale| {
        if is_stale {
            view.dispatch(Action::StopChecking);
        }
    });
    OpenClaim::of(&hall, checking)
}

#[component]
pub fn ClaimForm() -> Html {
    let desk = use_desk();
    let draft = use_draft("");
    let on_submit = desk.callback({
        let draft = draft.clone();
        move |desk, ()| {
            drop_misheard(desk);
            let layout = &desk.layout();
            if let Some(claimant) = desk.alerts.accept(fields::claimant(&draft.text(), layout)) {
                let claimant = desk.hall().meant_by(claimant);
                desk.claim(claimant);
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
            <button>{icons::TROPHY.with(t!("check-claim"))}</button>
        </Form>
    }
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub claim: OpenClaim,
}

#[component]
pub fn ClaimPanel(Props { claim: open }: &Props) -> Html {
    let desk = use_desk();
    let section = use_node_ref();
    let hall = desk.hall();
    let claim = &if desk.is_seen_by_the_room() { hall.for_the_audience(open.check()) } else { open.check().clone() };
    let win = &claim.win;
    use_effect_with((section.clone(), desk.view.checks, win.card), |(section, ..)| {
        if let Some(section) = section.cast() {
            page::reveal(&section);
        }
    });

    let unticked = open.unticked(&hall);
    let layout = hall.layout();
    let (outcome, accept_label) = match claim.outcome() {
        Outcome::Win => ("win", t!("accept")),
        Outcome::Late => ("late", t!("accept-late")),
        Outcome::No => ("no", ""),
    };
    let values = win.card.map_or_else(
        || names::calls(layout, &win.numbers),
        |card| names::values(layout, &hall.card(card), claim.winning()),
    );
    html! {
        <section ref={section} class="sheet claim" data-claim={outcome} aria-live="polite">
            if !desk.is_seen_by_the_room() { <ClaimedCard {layout} claim={claim.clone()} /> }
            <div class="stack">
                <div class="claim-words">
                    <h2>{text::hall::finding(layout, &claim.finding)}</h2>
                    if open.names_its_prizes(&hall) { <h3>{text::hall::prizes_claimed(layout, hall.prizes(), claim)}</h3> }
                    if !win.is_nameless() { <p>{names::winner(win)}</p> }
                    if let Some(page) = win.card.and_then(|card| hall.page_of(card)) {
                        <p>{t!("book-page", book = page.book, game = page.game)}</p>
                    }
                    if claim.stands() { <p class="values">{values}</p> }
                    if claim.can_be_accepted() && win.card.is_some() && matches!(open, OpenClaim::Desk(..)) { <p class="hint">{t!("confirm-values")}</p> }
                    if open.is_private() && layout == Layout::BALLS_75 { <p class="hint">{t!("card-seed")}</p> }
                    if claim.already_won { <p class="hint">{text::hall::already_won(&hall.prizes()[win.prize].name())}</p> }
                </div>
                if let Some(warning) = text::hall::claim_warning(claim, unticked) { <p class="alert" role="alert">{warning}</p> }
                if let Some(handout) = unticked {
                    <div class="row">
                        <button disabled={desk.game.is_watching()} onclick={desk.on_run(Command::HandOut(Handouts::One(handout)))}>{t!("tick-it")}</button>
                    </div>
                }
                {match open.clone() {
                    OpenClaim::Phones(tie) => html! { <PhoneClaims {tie} {accept_label} /> },
                    OpenClaim::Desk(checking, claim) => html! { <Ruling {checking} {claim} {accept_label} /> },
                }}
            </div>
        </section>
    }
}

#[derive(PartialEq, Properties)]
struct RulingProps {
    checking: Checking,
    claim: ClaimCheck,
    accept_label: AttrValue,
}

/// Accept and Play on, for a claim that the host has opened.
#[component]
fn Ruling(RulingProps { checking, claim, accept_label }: &RulingProps) -> Html {
    let desk = use_desk();
    let name = use_draft("");
    let win = &claim.win;
    use_effect_with((win.card, win.numbers.clone()), {
        let name = name.clone();
        move |_| name.clear()
    });
    let on_submit = desk.callback({
        let (checking, name) = (checking.clone(), name.clone());
        move |desk, ()| accept(desk, checking.clone(), name.text())
    });
    // Where prizes are open together, the first choice is all of them, or for numbers that were read out, none yet.
    let are_together = desk.hall().are_prizes_together();
    let lacks_prize = are_together && win.card.is_none() && checking.prize.is_none();
    let on_choose = desk.callback({
        let checking = checking.clone();
        move |desk, place: usize| {
            let prize = place.checked_sub(are_together.into()).map(PrizeIndex);
            desk.view.dispatch(Action::Recheck(Checking { prize, ..checking.clone() }))
        }
    });
    let play_on = desk.callback({
        let checking = checking.clone();
        move |desk, _| play_on(desk, &checking)
    });
    let hall = desk.hall();
    let layout = hall.layout();
    let missed: Vec<String> = hall
        .missed_prizes(&checking.claimant, claim)
        .into_iter()
        .map(|prize| names::prize(layout, &hall.prizes()[prize]))
        .collect();
    let every_prize =
        are_together.then(|| if win.card.is_some() { t!("every-prize-won") } else { t!("which-prize") }.to_owned());
    html! {
        <>
            if hall.prizes().len() > 1 {
                <Select
                    label={t!("column-prize")}
                    options={options(every_prize.into_iter().chain(hall.prizes().iter().map(|prize| names::prize(layout, prize))))}
                    chosen={if are_together { checking.prize.map_or(0, |prize| prize.0 + 1) } else { win.prize.0 }}
                    {on_choose}
                />
            }
            if !missed.is_empty() && !desk.is_seen_by_the_room() { <p class="hint">{t!("also-late-for", prizes = names::all_of(&missed))}</p> }
            <Form class="row" {on_submit}>
                if claim.can_be_accepted() && !lacks_prize {
                    if win.name.is_empty() { <TextField label={t!("winner-name")} draft={name} hides_label=true /> }
                    <button class="main" disabled={desk.game.is_watching()}>{accept_label}</button>
                }
                if checking.is_private {
                    <button type="button" onclick={desk.on_view(Action::Check(Checking { is_private: false, ..checking.clone() }))}>
                        {t!("show-the-room")}
                    </button>
                }
                <button type="button" onclick={play_on}>{t!("play-on")}</button>
            </Form>
        </>
    }
}

fn accept(desk: &Desk, checking: Checking, name: String) {
    let claimant = checking.claimant.clone().named(name);
    // Only with its name is a shop-bought card known again.
    if desk.hall().check_claim(&claimant, checking.prize).already_won {
        desk.view.dispatch(Action::Check(Checking { claimant: claimant.clone(), ..checking.clone() }));
    }
    if desk.run(Command::Accept(claimant, checking.prize)).is_some() {
        close(desk);
    }
}

/// A private look at a card does not answer a claim that waits with it.
fn play_on(desk: &Desk, checking: &Checking) {
    if !checking.is_private {
        desk.run(Command::PlayOn(checking.claimant.clone()));
    }
    close(desk);
}

/// A card that is not in play, followed by another number, was misheard. It must not wait for an answer.
fn drop_misheard(desk: &Desk) {
    let Some(checking) = &desk.view.checking else { return };
    let is_in_play = desk.hall().check_claim(&checking.claimant, checking.prize).in_play;
    if !is_in_play && !checking.is_private {
        desk.run(Command::PlayOn(checking.claimant.clone()));
    }
}

fn close(desk: &Desk) {
    desk.view.dispatch(Action::StopChecking);
    focus_draw();
}
