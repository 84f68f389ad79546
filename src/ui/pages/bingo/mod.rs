//! The Bingo page.

mod cards;
mod dealing;
mod help;
mod odds;
mod options;

use crate::games::{
    Game, Kind,
    solo::{Command, LAYOUT, Mode, Solo},
};
use crate::links::route::Route;
use crate::rules::{BadCardNumber, CardNumber};
use crate::text::{self, t};
use crate::ui::{
    components::{
        ball::AllCalls,
        caller::{Caller, focus_draw},
        choices::{Segments, options, place_of},
        game_screen::GameScreen,
        icons,
        pattern_picture::PlayingFor,
        rivals::RivalStrip,
        seal::SealLine,
    },
    contexts::{overlays::use_alerts, settings::use_settings},
    game::{GameHandle, use_game},
};
use cards::{Outcome, OwnCard, Rivals};
use help::HelpDialog;
use odds::Odds;
use options::OptionsDialog;
use yew::prelude::*;

const MODES: [Mode; 2] = [Mode::Game, Mode::Demo];

/// What the address asks for.
#[derive(PartialEq, Properties)]
pub struct Props {
    pub card: Option<Result<CardNumber, BadCardNumber>>,
    pub mode: Option<Mode>,
}

#[derive(PartialEq, Properties)]
pub struct GameProps {
    pub game: GameHandle<Solo>,
}

#[derive(Clone, Copy, PartialEq)]
enum Dialog {
    Options,
    Help,
}

#[component]
pub fn BingoPage(Props { card, mode }: &Props) -> Html {
    let settings = use_settings();
    let alerts = use_alerts();
    let game = use_game(dealing::fresh);
    // Not an effect, which would show the last game's card for a moment.
    use_memo((card.clone(), *mode), |(card, mode)| {
        game.update(|session| dealing::follow_link(session, card, *mode, &alerts))
    });
    let dialog = use_state(|| None);
    let open = dialog.setter().to_callback();

    let controls = game.controls();
    let session = game.session();
    let solo = session.game();
    let goal = html! { <PlayingFor layout={LAYOUT} pattern={solo.pattern().clone()} prize={t!("line-or-corners")} /> };
    let new_game = game.callback(|session, _| {
        dealing::deal(session, None, session.game().options());
        focus_draw();
    });
    let own_move = html! {
        if solo.is_marked_by_hand() {
            <button class="shouting" disabled={controls.is_watching || !solo.may_claim()} onclick={game.command(|_| Command::Claim)}>
                {t!("bingo-shout")}
            </button>
        }
    };
    let rival = |(index, card)| (text::solo::rival(index), solo.round().standing(card, solo.pattern()).away);
    let rivals: Vec<_> = solo.rivals().iter().enumerate().map(rival).collect();

    html! {
        <GameScreen kind={Kind::Solo} class="game bingo" controls={controls.clone()}>
            <Caller controls={controls.clone()} hits={solo.hits()} marks={solo.marks().len()} news={text::solo::news(solo)} {goal} {own_move}>
                if let Some(sealed) = session.play().sealed() {
                    <SealLine layout={LAYOUT} sealed={sealed.clone()} calls={controls.calls.clone()} is_revealed={solo.is_revealed()} />
                }
            </Caller>
            <div class="table">
                <div class="row extras">
                    <Segments
                        label={t!("mode")}
                        hides_label=true
                        options={options([t!("game-mode"), t!("demo-mode")])}
                        chosen={place_of(&MODES, &solo.options().mode)}
                        disabled={controls.is_watching}
                        on_choose={game.callback(|session, index: usize| dealing::choose_mode(session, MODES[index]))}
                    />
                    <a class="button" href={Route::Race.to_string()}>{icons::FLAG.with(t!("race"))}</a>
                    <button onclick={open.reform(|_| Some(Dialog::Options))}>{icons::OPTIONS.with(t!("options"))}</button>
                    <button onclick={open.reform(|_| Some(Dialog::Help))}>{icons::HELP.with(t!("how-to-play"))}</button>
                </div>
                <div class="toolbar">
                    <Outcome game={game.clone()} />
                    <button class={(solo.is_over() && !solo.may_claim()).then_some("main")} onclick={new_game}>{icons::NEW_GAME.with(t!("new-game"))}</button>
                </div>
                if !rivals.is_empty() { <RivalStrip {rivals} /> }
                <OwnCard game={game.clone()} />
                if solo.is_over() {
                    <div class="win-calls"><AllCalls layout={LAYOUT} calls={controls.calls} hits={solo.hits()} /></div>
                }
                <div class="beside">
                    if !solo.rivals().is_empty() { <Rivals game={game.clone()} /> }
                    if settings.odds && !solo.is_over() { <Odds game={game.clone()} /> }
                </div>
            </div>
            if *dialog == Some(Dialog::Options) { <OptionsDialog game={game.clone()} on_close={open.reform(|()| None)} /> }
            if *dialog == Some(Dialog::Help) { <HelpDialog on_close={open.reform(|()| None)} /> }
        </GameScreen>
    }
}
