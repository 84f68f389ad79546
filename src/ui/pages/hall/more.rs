//! More: what the screen behind it does not show, since it is needed only now and then.

use super::{
    cards::ExampleButton,
    claims::ClaimForm,
    desk::use_desk,
    dialogs::{invite::HallInviteButton, screen::on_easy_to_see},
    just_call::BallsChoice,
    next_step::{Asides, GoOn, NewGame},
    phone_claims::FalseClaims,
    staged::is_online,
    tools::{
        CorrectButton, DeskLink, DoorButton, HomeLink, PicturesOnTheWall, PrintWordCards, PrizesButton, ShopCardButton,
        SimpleScreenLink,
    },
    view::{Action, Dialog},
    winners::{RaffleWinners, Winners},
};
use crate::browser::page;
use crate::games::hall::{Command, Phase};
use crate::links::route::HallRoute;
use crate::screens::desk::{DeskTools, can_end_game};
use crate::text::t;
use crate::ui::{
    components::{board::Board, caller::voice::VoiceButton, icons, settings::PaceSelect, sounds::SoundButton},
    contexts::settings::use_settings,
};
use yew::prelude::*;

#[component]
pub fn More() -> Html {
    let desk = use_desk();
    match desk.part {
        HallRoute::Call => html! { <ForCalling /> },
        HallRoute::Screen | HallRoute::Easy => html! { <ForTheBigScreen /> },
        _ => html! { <ForTheDesk /> },
    }
}

#[component]
fn ForTheDesk() -> Html {
    let desk = use_desk();
    let on_desk = DeskTools::of(&desk.hall(), desk.controls().is_auto_calling);
    html! {
        <>
            <fieldset class="tool-grid" disabled={desk.game.is_watching()}>
                if !on_desk.aside { <Asides /> }
                if !on_desk.door { <DoorButton /> }
                <ExampleButton />
            </fieldset>
            <div class="tool-grid">
                if !on_desk.shop_card { <ShopCardButton /> }
                if !on_desk.correction { <CorrectButton /> }
                <EndGameButton />
                <PrintWordCards />
                <SoundButton />
                <button onclick={desk.on_open(Dialog::Keys)}>{icons::KEYBOARD.with(t!("shortcuts"))}</button>
            </div>
            <PicturesOnTheWall />
            <PaceSelect />
            <p class="hint">{t!("seal-hint")}</p>
        </>
    }
}

#[component]
fn ForTheBigScreen() -> Html {
    let desk = use_desk();
    let controls = desk.controls();
    let hall = desk.hall();
    let call = controls.call.clone();
    let can_call = !controls.is_watching && hall.phase() == Phase::Game;

    html! {
        <>
            <Winners />
            <RaffleWinners />
            <FalseClaims />
            <PicturesOnTheWall />
            <div class="sheet felt">
                <Board
                    layout={hall.layout()}
                    calls={controls.calls.clone()}
                    passed={controls.passed}
                    hidden={controls.hidden}
                    on_ball={can_call.then(|| Callback::from(move |ball| _ = call.emit(vec![ball])))}
                />
            </div>
            <fieldset class="tool-grid" disabled={controls.is_watching}>
                <Asides />
                <GoOn />
                if !hall.is_informal() { <DoorButton /> }
                if !is_online(&desk) { <HallInviteButton /> }
            </fieldset>
            if is_online(&desk) { <ClaimForm /> }
            <div class="tool-grid">
                <ShopCardButton />
                <CorrectButton />
                <EndGameButton />
                <PrizesButton />
                if hall.is_numbered() { <NewGame class={Classes::new()} /> }
                <RedoButton />
                <SoundButton />
                if !hall.layout().is_spoken_only() { <VoiceButton /> }
                <PrintWordCards />
                <SimpleScreenLink />
                <DeskLink />
                <HomeLink />
            </div>
            <PaceSelect />
        </>
    }
}

#[component]
fn ForCalling() -> Html {
    let desk = use_desk();
    let settings = use_settings();
    let toggle_full_screen = desk.callback(|desk, _| {
        page::set_full_screen(!page::is_full_screen());
        desk.view.dispatch(Action::Close);
    });
    html! {
        <>
            <Winners />
            <PaceSelect />
            <div class="tool-grid">
                <button onclick={toggle_full_screen}>{icons::FULL_SCREEN.with(t!("full-screen"))}</button>
                <button onclick={on_easy_to_see(settings)}>{icons::EYE.with(t!("easy-to-see"))}</button>
                <SoundButton />
                <RedoButton />
            </div>
            if desk.controls().can_undo {
                <BallsChoice />
                <p class="hint">{t!("other-balls-hint")}</p>
            }
        </>
    }
}

#[component]
fn RedoButton() -> Html {
    let controls = use_desk().controls();
    html! { <button disabled={!controls.can_redo} onclick={controls.redo.reform(drop)}>{icons::REDO.with(t!("redo"))}</button> }
}

#[component]
fn EndGameButton() -> Html {
    let desk = use_desk();
    let disabled = desk.game.is_watching() || !can_end_game(&desk.hall());
    html! { <button {disabled} onclick={desk.callback(|desk, _| desk.finish(|_| Command::EndGame))}>{icons::FLAG.with(t!("end-game"))}</button> }
}
