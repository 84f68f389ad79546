//! The Hall's dialogs.

mod forecasts;
pub mod guest_list;
pub mod invite;
mod one_more_winner;
mod person;
pub mod phones;
mod picker;
mod planner;
mod prizes;
pub mod screen;
mod shop_card;
mod sketchpad;
mod suggestion;

use super::{
    claims::ClaimForm,
    desk::use_desk,
    door::Door,
    more::More,
    next_step::{GoOnQuestion, go_on, new_game},
    view::{Action, Dialog},
};
use crate::games::{Game, hall::Command};
use crate::rules::Ball;
use crate::screens::desk::Question;
use crate::text::t;
use crate::ui::components::{caller::shortcuts::KeyList, corrections::CorrectionDialog, modal::Modal};
use std::rc::Rc;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub dialog: Dialog,
}

#[component]
pub fn OpenDialog(&Props { dialog }: &Props) -> Html {
    let desk = use_desk();
    let on_close = desk.on_view(Action::Close);
    let (title, content) = match dialog {
        Dialog::Person(id) => (t!("person"), html! { <person::PersonForm {id} /> }),
        Dialog::Suggestion => (t!("suggest"), html! { <suggestion::Suggestion /> }),
        Dialog::Door => (t!("the-door"), html! { <Door /> }),
        Dialog::GoOn => {
            let question = Question::before_going_on(&desk.hall());
            (t!("go-on-question"), html! { <GoOnQuestion {question} on_yes={desk.callback(go_on)} /> })
        }
        Dialog::NewGame => {
            let question = Question::before_new_game(&desk.hall());
            let title = match question {
                Some(Question::CallsLost(_)) => t!("start-again-question"),
                Some(Question::BoardCleared(_)) => t!("new-game-question"),
                _ => t!("go-on-question"),
            };
            (title, html! { <GoOnQuestion {question} on_yes={desk.callback(new_game)} /> })
        }
        Dialog::OneMoreWinner => (t!("one-more-winner"), html! { <one_more_winner::OneMoreWinner /> }),
        // A card's number gets a digit pad, which has no space for a row of numbers.
        Dialog::Claim => (
            t!("check-claim"),
            html! {
                <>
                    <ClaimForm />
                    <p class="hint">{t!("claim-hint")}</p>
                    if desk.hall().layout().has_number_faces() { <shop_card::ShopCardForm is_first=false /> }
                </>
            },
        ),
        Dialog::More => (t!("more"), html! { <More /> }),
        Dialog::Screen => (t!("big-screen"), html! { <screen::ScreenChoice /> }),
        Dialog::Invite => {
            (t!("invite-guests"), html! { <invite::WithCaptions><invite::HallInvite /></invite::WithCaptions> })
        }
        Dialog::ShopCard => (t!("shop-card"), html! { <shop_card::ShopCardForm /> }),
        Dialog::Phones { guest } => (
            t!("codes-for-phones"),
            html! { <invite::WithCaptions><phones::PhoneCode {guest} /></invite::WithCaptions> },
        ),
        Dialog::Pattern(place) => (t!("choose-pattern"), html! { <picker::Picker {place} /> }),
        Dialog::Prizes => (t!("rules-and-prizes"), html! { <prizes::Prizes /> }),
        Dialog::Planner => (t!("planner"), html! { <planner::Planner /> }),
        Dialog::Keys => return html! { <KeyList {on_close} /> },
        Dialog::Correction => {
            let hall = desk.hall();
            return html! {
                <CorrectionDialog
                    hidden={desk.controls().hidden}
                    layout={hall.layout()}
                    calls={Rc::<[Ball]>::from(hall.calls())}
                    consequence={t!("correct-hint")}
                    on_correct={desk.callback(|desk, (wrong, right)| desk.run(Command::Correct(wrong, right)).is_some())}
                    {on_close}
                />
            };
        }
    };
    html! { <Modal key={title} {title} {on_close}>{content}</Modal> }
}
