//! Draw or the field for calls, with Undo and Redo.

use crate::browser::page;
use crate::import::fields;
use crate::text::t;
use crate::ui::{
    components::{
        fields::{Form, TextField, use_draft},
        icons,
    },
    contexts::{overlays::use_alerts, settings::use_language},
    game::Controls,
};
use yew::prelude::*;

const DRAW: &str = "draw";

/// After an action whose button Space would otherwise press again.
pub fn focus_draw() {
    page::focus(DRAW);
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub controls: Controls,
    pub draw_label: AttrValue,
    pub is_rapid: bool,
    pub has_redo: bool,
    pub children: Html,
}

#[component]
pub fn Moves(Props { controls, draw_label, is_rapid, has_redo, children }: &Props) -> Html {
    use_language();
    html! {
        <div class="moves">
            if controls.is_called_by_hand {
                <CallsEntry controls={controls.clone()} />
            } else {
                <button id={DRAW} class="main draw" data-rapid={is_rapid.then_some("")} disabled={!controls.can_draw} onclick={controls.draw.reform(drop)}>
                    {draw_label}
                </button>
            }
            <button class="undo" data-rapid="" disabled={!controls.can_undo} onclick={controls.undo.reform(drop)}>{icons::UNDO.with(t!("undo"))}</button>
            if *has_redo {
                <button class="undo" data-rapid="" disabled={!controls.can_redo} onclick={controls.redo.reform(drop)}>{icons::REDO.with(t!("redo"))}</button>
            }
            {children.clone()}
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct EntryProps {
    controls: Controls,
}

/// A bad line applies nothing, and stays in the field.
#[component]
fn CallsEntry(EntryProps { controls }: &EntryProps) -> Html {
    use_language();
    let alerts = use_alerts();
    let draft = use_draft("");
    let layout = &controls.layout;
    let on_submit = {
        let (layout, draft, call) = (layout.clone(), draft.clone(), controls.call.clone());
        move |()| {
            if alerts.accept(fields::calls(&draft.text(), &layout)).is_some_and(|balls| call.emit(balls)) {
                draft.clear();
            }
        }
    };
    html! {
        <Form class="entry" {on_submit}>
            <TextField
                // A phone's keyboard would cover the card.
                id={(!page::is_touch_screen()).then_some(DRAW)}
                label={t!("numbers")}
                {draft}
                hides_label=true
                example={layout.pool().example()}
                is_numeric={layout.pool().is_typed_in_digits()}
            />
            // Not `disabled`, which would swallow an Enter that comes before the page has caught up with Play here.
            <button class="main" aria-disabled={controls.is_watching.then_some("true")}>{t!("call")}</button>
        </Form>
    }
}
