//! The caller's panel at a Tombala table.

use super::{
    audience::window_id, brisk::ToNextPrize, computer::use_computer, lay_table_again, paper, rules::RulesDialog,
};
use crate::browser::sound::Sound;
use crate::games::{
    Game,
    tombala::{Command, LAYOUT, TableOption, Tombala},
};
use crate::links::{link::CheckLink, route::Route};
use crate::text::{self, names, t};
use crate::ui::{
    components::{
        ball::hue,
        caller::{Caller, Wording},
        corrections::CorrectionDialog,
        modal::Modal,
        qr::JoinCode,
        screen_ways::ScreenWays,
        seal::SealLine,
        settings::OddsCheckbox,
    },
    contexts::settings::use_language,
    game::GameHandle,
};
use yew::prelude::*;

/// How many players are named on a phone, where most cards are out of sight.
const CLOSEST_IN_VIEW: usize = 3;

#[derive(Clone, Copy, PartialEq)]
enum Dialog {
    Rules,
    Correction,
    Screen,
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub game: GameHandle<Tombala>,
    /// The button that opens the invitation.
    pub invite: Html,
    /// The invitation, where it belongs on the screen.
    pub link: Option<AttrValue>,
}

#[component]
pub fn Panel(Props { game, invite, link }: &Props) -> Html {
    use_language();
    let computer = use_computer(game);
    let dialog = use_state(|| None);
    let open = dialog.setter().to_callback();

    let controls = game.controls();
    let calls = controls.calls.clone();
    let session = game.session();
    let tombala = session.game();
    let is_real_bag = tombala.is_called_by_hand();
    let turn = text::tombala::turn(tombala, computer.is_waiting);
    let news = names::joined([text::tombala::news(tombala), turn.clone()], " ");
    let opening_hint = tombala.table().has(TableOption::Claims).then(|| t!("tap-to-cover").into());
    let players = text::tombala::seat_names(tombala.table());
    let goal = html! {
        <div class="turn">
            <p>{turn}</p>
            if let Some(latest) = text::tombala::prizes_since(tombala, 0).pop().or(opening_hint) { <p class="badge">{latest}</p> }
            <ul class="chasers">
                for (seat, chase) in tombala.closest(CLOSEST_IN_VIEW) {
                    <li class={classes!(hue(seat.0), (chase.away <= 1).then_some("near"))}>
                        <span>{&players[seat]}</span>
                        <b>{t!("to-go", count = chase.away)}</b>
                    </li>
                }
            </ul>
            if let Some(link) = link { <JoinCode {link} /> }
        </div>
    };
    let marks: usize =
        tombala.seats().filter(|&seat| !tombala.is_on_paper(seat)).map(|seat| tombala.marks(seat).len()).sum();
    let own_move = html! { <><ToNextPrize game={game.clone()} />{computer.pause_button(&session)}</> };
    let needs_the_cards = tombala.is_covered_on_screen();
    let can_correct = !calls.is_empty() && !controls.is_watching;

    html! {
        <>
            <Caller {controls} wording={wording(tombala)} audience={window_id(game)} {news} {marks} {goal} {own_move}>
                <div class="row">
                    if is_real_bag {
                        <button class="quiet" disabled={!can_correct} onclick={open.reform(|_| Some(Dialog::Correction))}>
                            {t!("correct-call")}
                        </button>
                    }
                    <button class="quiet" onclick={game.callback(lay_table_again)}>{t!("new-game")}</button>
                    <button class="quiet" onclick={open.reform(|_| Some(Dialog::Rules))}>{t!("how-to-play")}</button>
                    {invite.clone()}
                    <button class="quiet" onclick={open.reform(|_| Some(Dialog::Screen))}>{t!("big-screen")}</button>
                    {paper::print_button(tombala, Some("quiet"))}
                    <OddsCheckbox label={t!("show-chances")} />
                    if let Some(sealed) = session.play().sealed().filter(|_| !is_real_bag) {
                        <SealLine layout={LAYOUT} sealed={sealed.clone()} calls={calls.clone()} is_revealed={tombala.is_revealed()} />
                    }
                    for (set, link) in CheckLink::of_earlier_sets(session.play()) {
                        <a href={Route::Check(link).to_string()}>{t!("check-set", set)}</a>
                    }
                </div>
            </Caller>
            if *dialog == Some(Dialog::Rules) { <RulesDialog table={tombala.table().clone()} on_close={open.reform(|()| None)} /> }
            if *dialog == Some(Dialog::Screen) {
                <Modal title={t!("big-screen")} on_close={open.reform(|()| None)}>
                    if needs_the_cards { <p class="verdict">{t!("tv-hides-cards")}</p> }
                    <ScreenWays game={session.id().to_owned()} mirrored={(!needs_the_cards).then_some(Route::TombalaScreen)} on_open={open.reform(|()| None)} />
                </Modal>
            }
            if *dialog == Some(Dialog::Correction) {
                <CorrectionDialog
                    layout={LAYOUT}
                    {calls}
                    consequence={t!("correct-stamp-hint")}
                    on_correct={game.callback(|session, (wrong, right)| session.run(Command::Correct(wrong, right)).is_some())}
                    on_close={open.reform(|()| None)}
                />
            }
        </>
    }
}

pub fn wording(game: &Tombala) -> Wording {
    Wording {
        heading: t!("set-name", set = game.sets().len()),
        left: t!("stamps-left", count = game.balls_left()),
        count: t!("stamp-count", count = game.calls().len()),
        draw: t!("draw-stamp"),
        sound: Sound::Token,
        is_rapid: true,
    }
}
