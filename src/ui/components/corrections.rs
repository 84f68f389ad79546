//! Removing or replacing a wrong call.

use super::{
    fields::{Form, TextField, use_draft},
    modal::Modal,
};
use crate::import::fields::one_call;
use crate::rules::{Ball, BallSet, Layout};
use crate::text::{names, t, words::ShownCall};
use crate::ui::contexts::{overlays::use_alerts, settings::use_language};
use std::rc::Rc;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub layout: Layout,
    pub calls: Rc<[Ball]>,
    #[prop_or_default]
    pub hidden: BallSet,
    /// What a correction does in this game.
    pub consequence: AttrValue,
    /// Gets the wrong call and what replaces it, and tells whether that went through.
    pub on_correct: Callback<(Ball, Option<Ball>), bool>,
    pub on_close: Callback<()>,
}

#[component]
pub fn CorrectionDialog(Props { layout, calls, hidden, consequence, on_correct, on_close }: &Props) -> Html {
    use_language();
    let alerts = use_alerts();
    let wrong = use_draft("");
    let right = use_draft("");
    let told = ShownCall::all(layout, calls, *hidden).into_iter().map(ShownCall::line);
    let correct = Callback::from({
        let (wrong, right, on_correct, on_close) = (wrong.clone(), right.clone(), on_correct.clone(), on_close.clone());
        let layout = layout.clone();
        move |is_replaced: bool| {
            let replacement = is_replaced.then(|| one_call(&right.text(), &layout)).transpose();
            let correction = one_call(&wrong.text(), &layout).and_then(|wrong| Ok((wrong, replacement?)));
            if alerts.accept(correction).is_some_and(|correction| on_correct.emit(correction)) {
                on_close.emit(());
            }
        }
    });

    html! {
        <Modal title={t!("correct-call")} {on_close}>
            <Form class="stack" on_submit={correct.reform(|()| true)}>
                <p class="hint">{format!("{}: {}", t!("calls-in-order"), names::joined(told, layout.pool().separator()))}</p>
                <TextField label={t!("wrong-call")} draft={wrong} is_first=true />
                <TextField label={t!("right-call")} draft={right} />
                <div class="row">
                    <button class="main">{t!("replace-it")}</button>
                    <button type="button" onclick={correct.reform(|_| false)}>{t!("remove-it")}</button>
                </div>
                <p class="hint">{consequence}</p>
            </Form>
        </Modal>
    }
}
