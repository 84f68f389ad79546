//! The Hall's own parts of the caller's panel.

use super::{
    claims::ClaimForm,
    desk::{Desk, use_desk},
    view::{Action, Dialog, PrintWay},
};
use crate::games::{
    Game,
    hall::{Command, Place},
};
use crate::rules::Ball;
use crate::text::{names, t};
use crate::ui::components::{caller::focus_draw, picture::PlayingFor, seal::SealLine};
use std::rc::Rc;
use yew::{html::ChildrenProps, prelude::*};

#[component]
pub fn Goal() -> Html {
    let desk = use_desk();
    let hall = desk.hall();
    let (_, prize) = hall.shown_prize();
    let name = names::prize(hall.layout(), prize);
    let name = if hall.is_planned() { t!("game-and-pattern", game = hall.game_number(), prize = name) } else { name };
    html! {
        <button class="plain" disabled={desk.game.is_watching()} onclick={desk.on_open(Dialog::Pattern(Place::Now))}>
            <PlayingFor layout={hall.layout()} pattern={prize.pattern.rule.clone()} prize={name} />
        </button>
    }
}

#[component]
pub fn Foot() -> Html {
    let desk = use_desk();
    let session = desk.game.session();
    let hall = session.game();
    let disabled = session.is_watching();
    let can_correct = !disabled && !hall.calls().is_empty();
    html! {
        <div class="stack">
            <ClaimForm />
            <div class="row">
                <button onclick={desk.on_open(Dialog::Screen)}>{t!("big-screen")}</button>
                <button {disabled} onclick={desk.on_open(Dialog::Print(PrintWay::NewCards))}>{t!("print-cards")}</button>
                // Beside Next game it is easily taken for that, so there it steps back.
                <button class={hall.has_next_game().then_some("quiet last")} {disabled} onclick={begin(&desk, Command::NewGame)}>
                    {t!("new-game")}
                </button>
                <NextGame />
            </div>
            <div class="row">
                <button class="quiet" onclick={desk.on_open(Dialog::ShopCard)}>{t!("shop-card")}</button>
                <button class="quiet" disabled={!can_correct} onclick={desk.on_open(Dialog::Correction)}>{t!("correct-call")}</button>
                <button class="quiet" disabled={!can_correct || hall.is_revealed()} onclick={desk.on_run(Command::EndGame)}>
                    {t!("end-game")}
                </button>
                if let Some(sealed) = session.play().sealed() {
                    <SealLine
                        layout={hall.layout()}
                        sealed={sealed.clone()}
                        calls={Rc::<[Ball]>::from(hall.calls())}
                        is_revealed={hall.is_revealed()}
                    />
                }
            </div>
        </div>
    }
}

/// Its children are the claim that is being checked.
#[component]
pub fn MirrorFoot(ChildrenProps { children }: &ChildrenProps) -> Html {
    let desk = use_desk();
    html! {
        <div class="row">
            <ClaimForm />
            {children.clone()}
            if desk.hall().open_prize().is_none() { <NextGame /> }
            <button onclick={desk.on_view(Action::Mirror(false))}>{t!("leave-mirror")}</button>
        </div>
    }
}

#[component]
fn NextGame() -> Html {
    let desk = use_desk();
    let hall = desk.hall();
    html! {
        if hall.has_next_game() {
            <button
                class={hall.open_prize().is_none().then_some("main")}
                disabled={desk.game.is_watching()}
                onclick={begin(&desk, Command::NextGame)}
            >
                {t!("next-game")}
            </button>
        }
    }
}

fn begin(desk: &Desk, command: Command) -> Callback<MouseEvent> {
    desk.callback(move |desk, _| {
        desk.run(command.clone());
        focus_draw();
    })
}
