//! Drawing a pattern of one's own.

use crate::games::hall::Command;
use crate::rules::{Shape, catalogue};
use crate::text::t;
use crate::ui::{
    components::{
        choices::{Segments, options},
        fields::{Form, TextField, use_draft},
    },
    pages::hall::desk::use_desk,
};
use yew::prelude::*;

const FORMS: [fn(Shape) -> catalogue::Form; 3] =
    [catalogue::Form::Fixed, catalogue::Form::Turned, catalogue::Form::Anywhere];

#[derive(PartialEq, Properties)]
pub struct Props {
    pub on_saved: Callback<()>,
}

#[component]
pub fn Sketchpad(Props { on_saved }: &Props) -> Html {
    let desk = use_desk();
    let shape = use_state(Shape::default);
    let form = use_state(|| 0);
    let name = use_draft("");
    let layout = &desk.layout();
    let on_submit = desk.callback({
        let (shape, form, name, on_saved) = (shape.clone(), form.clone(), name.clone(), on_saved.clone());
        move |desk, ()| {
            if desk.run(Command::SavePattern(name.text(), FORMS[*form](*shape))).is_some() {
                shape.set(Shape::EMPTY);
                form.set(0);
                name.clear();
                on_saved.emit(());
            }
        }
    });
    let toggle = |slot| {
        let shape = shape.clone();
        move |_| shape.set(shape.toggled(slot))
    };

    html! {
        <Form class="stack" {on_submit}>
            <div class={format!("sketch by{}", layout.width())} data-grid="">
                for slot in 0..layout.slots() {
                    <button
                        type="button"
                        aria-label={t!("square", row = slot / layout.width() + 1, column = slot % layout.width() + 1)}
                        aria-pressed={shape.contains(slot).to_string()}
                        tabindex={(slot > 0).then_some("-1")}
                        onclick={toggle(slot)}
                    >
                        if layout.free_slot() == Some(slot) { {"*"} }
                    </button>
                }
            </div>
            if !layout.is_ticket() {
                <Segments
                    label={t!("where-it-counts")}
                    hides_label=true
                    options={options([t!("as-drawn"), t!("any-rotation"), t!("anywhere")])}
                    chosen={*form}
                    on_choose={form.setter().to_callback()}
                />
            }
            <TextField label={t!("pattern-name")} draft={name} />
            <button>{t!("save-pattern")}</button>
        </Form>
    }
}
