//! At a party: guests mark what they notice, so nothing is called, and the host only checks a winner's card.

use super::{
    claims::ClaimPanel,
    desk::{Desk, use_desk},
    next_step::NewGame,
    play::{Goal, Props},
    setup::UndoRedo,
    tools::{DeskLink, PrintWordCards},
    winners::Winners,
};
use crate::games::{
    Game, Prize,
    hall::{Claimant, Command, Occasion},
};
use crate::import::fields;
use crate::links::route::HallRoute;
use crate::rules::{Ball, CardNumber, Round, Shape};
use crate::text::{self, Phrase, celebration::Celebration, names, progress, t};
use crate::ui::components::{
    art::emblem_of,
    ball::calls_attribute,
    celebration::CelebrationView,
    fields::{Form, TextField, use_draft},
    icons,
    word_card::CardView,
};
use yew::prelude::*;

#[component]
pub fn Party(Props { show, claim }: &Props) -> Html {
    let desk = use_desk();
    let draft = use_draft("");
    let checked = use_state_eq(|| None);
    let on_submit = desk.callback({
        let (draft, checked) = (draft.clone(), checked.setter());
        move |desk, ()| {
            let card = desk
                .alerts
                .accept(fields::card_number(&draft.text()).map_err(Phrase::from).and_then(|card| in_play(desk, card)));
            if card.is_some() {
                desk.alerts.clear();
                draft.clear();
            }
            checked.set(card);
        }
    });

    let (icon, hue) = emblem_of(Occasion::Party);
    let hall = desk.hall();
    html! {
        <>
            <header class={classes!("banner-of", hue)}>
                <span class="emblem">{icon.html()}</span>
                <div class="grow"><h2 dir="auto">{progress::hall_name(&hall)}</h2><p>{t!("party-rules")}</p></div>
            </header>
            <section class="sheet stack" data-calls={calls_attribute(hall.calls())}>
                <p class="unseen" role="status">{text::hall::news(&hall)}</p>
                <div class="spread"><h2>{t!("somebody-shouted")}</h2><Goal /></div>
                if let Some(card) = *checked {
                    <NoticedCard {card} on_close={checked.setter().to_callback().reform(|()| None)} />
                } else {
                    <Form class="entry" {on_submit}>
                        <TextField label={t!("card-number")} {draft} is_numeric=true />
                        <button class="main">{icons::TROPHY.with(t!("check-claim"))}</button>
                    </Form>
                }
            </section>
            if let Some(claim) = claim.clone() { <ClaimPanel {claim} /> }
            <Winners />
            <div class="row">
                <PrintWordCards />
                <a class="button" href={HallRoute::Screen.href()}>{icons::MEGAPHONE.with(t!("call-instead"))}</a>
                <DeskLink />
            </div>
            if !hall.calls().is_empty() || desk.controls().can_redo { <div class="row"><UndoRedo /><NewGame class={Classes::new()} /></div> }
            <CelebrationView<CardView> celebration={Celebration::of_hall(show)} is_fresh={show.is_fresh} has_space=false />
        </>
    }
}

fn in_play(desk: &Desk, card: CardNumber) -> Result<CardNumber, Phrase> {
    let hall = desk.hall();
    hall.register().holding(&hall.card(card)).map(|_| card).ok_or(Phrase::new(move || t!("stranger-card", card)))
}

#[derive(PartialEq, Properties)]
struct CardProps {
    card: CardNumber,
    on_close: Callback<()>,
}

/// The host ticks what the room agrees has happened. Those items become the Hall's calls when the claim is accepted.
#[component]
fn NoticedCard(&CardProps { card: number, ref on_close }: &CardProps) -> Html {
    let desk = use_desk();
    let tapped = use_state_eq(Vec::<Ball>::new);
    let hall = desk.hall();
    let (layout, card) = (hall.layout(), hall.card(number));
    let on_ball = {
        let tapped = tapped.clone();
        move |ball| {
            let others = tapped.iter().copied().filter(|&other| other != ball);
            tapped.set(others.chain((!tapped.contains(&ball)).then_some(ball)).collect());
        }
    };
    let (prize, Prize { pattern, .. }) = hall.shown_prize();
    let noticed = Round::new(&tapped);
    let standing = noticed.standing(&card, &pattern.rule);
    let has_won = standing.away == 0;
    let accept = desk.callback({
        let new: Vec<Ball> = tapped.iter().copied().filter(|ball| !hall.calls().contains(ball)).collect();
        let on_close = on_close.clone();
        move |desk, _| {
            let marking = (!new.is_empty()).then(|| Command::Mark(new.clone()));
            let accepting = Command::Accept(Claimant::Card(number, String::new()), Some(prize));
            if desk.run_all(marking.into_iter().chain([accepting])).is_some() {
                on_close.emit(());
            }
        }
    });

    html! {
        <div class="noticed" data-claim={has_won.then_some("win")}>
            <div class="stack" aria-live="polite">
                <h3>{names::card(&card)}</h3>
                <p class={classes!("verdict", has_won.then_some("win"))}>{if has_won { t!("verdict-win") } else { t!("tap-what-happened") }}</p>
            </div>
            <CardView {layout} {card} marks={noticed.marks(&card)} winning={if has_won { standing.shape } else { Shape::EMPTY }} on_ball={Callback::from(on_ball)} />
            <div class="row">
                <button class="main" disabled={!has_won || desk.game.is_watching()} onclick={accept}>{icons::CHECK.with(t!("accept"))}</button>
                <button onclick={on_close.reform(drop)}>{t!("play-on")}</button>
            </div>
        </div>
    }
}
