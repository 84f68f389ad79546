//! Forms, and the fields that are typed into.

use super::icons;
use crate::browser::{page, presses};
use web_sys::{HtmlInputElement, HtmlTextAreaElement};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct FormProps {
    pub class: Classes,
    pub on_submit: Callback<()>,
    /// Text that leaving the screen would lose. A link, or a button marked `data-goes-on`, submits it first, once.
    #[prop_or_default]
    pub unsent: AttrValue,
    pub children: Html,
}

#[component]
pub fn Form(FormProps { class, on_submit, unsent, children }: &FormProps) -> Html {
    let is_tried = use_state_eq(|| false);
    let set_tried = is_tried.setter();
    use_effect_with(unsent.clone(), move |_| set_tried.set(false));
    let is_unsent = !unsent.trim().is_empty() && !*is_tried;
    let onsubmit = on_submit.reform(move |event: SubmitEvent| {
        event.prevent_default();
        is_tried.set(true);
    });
    html! { <form class={class.clone()} data-unsent={is_unsent.then_some("")} {onsubmit}>{children.clone()}</form> }
}

/// What stands in a field.
#[derive(Clone, PartialEq)]
pub struct Draft(UseStateHandle<String>);

impl Draft {
    /// Ready for the rules. The field keeps it as it was typed, so as not to disturb an input method.
    pub fn text(&self) -> String {
        page::normalised(&self.0)
    }

    pub fn as_typed(&self) -> AttrValue {
        String::clone(&self.0).into()
    }

    pub fn set(&self, text: impl Into<String>) {
        self.0.set(text.into());
    }

    pub fn clear(&self) {
        self.set("");
    }
}

/// It starts over whenever `initial` changes.
#[hook]
pub fn use_draft(initial: &str) -> Draft {
    let draft = use_state_eq(|| initial.to_owned());
    let set_draft = draft.setter();
    let is_first = use_mut_ref(|| true);
    use_effect_with(initial.to_owned(), move |initial| {
        if !is_first.replace(false) {
            set_draft.set(initial.clone());
        }
    });
    Draft(draft)
}

#[derive(PartialEq, Properties)]
pub struct TextFieldProps {
    pub label: AttrValue,
    pub draft: Draft,
    /// Leaves the label to screen readers, and shows it or the example inside the field.
    #[prop_or_default]
    pub hides_label: bool,
    #[prop_or_default]
    pub example: Option<AttrValue>,
    #[prop_or_default]
    pub is_numeric: bool,
    #[prop_or_default]
    pub is_secret: bool,
    /// Takes the focus when its dialog opens.
    #[prop_or_default]
    pub is_first: bool,
    #[prop_or_default]
    pub id: Option<AttrValue>,
    /// What stands in it is only a suggestion, which typing replaces.
    #[prop_or_default]
    pub is_suggestion: bool,
    #[prop_or_default]
    pub input_ref: NodeRef,
    /// When the field is left, or Enter is pressed, after a change.
    #[prop_or_default]
    pub on_change: Option<Callback<()>>,
}

#[component]
pub fn TextField(props: &TextFieldProps) -> Html {
    let draft = props.draft.clone();
    html! {
        <label class="field">
            <span class={classes!(props.hides_label.then_some("unseen"))}>{&props.label}</span>
            <input
                ref={&props.input_ref}
                id={&props.id}
                type={props.is_secret.then_some("password")}
                value={props.draft.as_typed()}
                placeholder={props.example.clone().or_else(|| props.hides_label.then(|| props.label.clone()))}
                inputmode={props.is_numeric.then_some("numeric")}
                data-first={props.is_first.then_some("")}
                data-saved-when-left={props.on_change.is_some().then_some("")}
                // A browser would otherwise fill in a password that it keeps for the site, whichever broker that is for.
                autocomplete={if props.is_secret { "new-password" } else { "off" }}
                spellcheck="false"
                oninput={move |event: InputEvent| draft.set(event.target_unchecked_into::<HtmlInputElement>().value())}
                onfocus={props.is_suggestion.then_some(|event: FocusEvent| event.target_unchecked_into::<HtmlInputElement>().select())}
                onchange={props.on_change.as_ref().map(|on_change| on_change.reform(drop))}
            />
        </label>
    }
}

#[derive(PartialEq, Properties)]
pub struct TextBoxProps {
    pub label: AttrValue,
    pub example: AttrValue,
    pub draft: Draft,
}

/// A field for many lines.
#[component]
pub fn TextBox(TextBoxProps { label, example, draft }: &TextBoxProps) -> Html {
    let oninput = {
        let draft = draft.clone();
        move |event: InputEvent| draft.set(event.target_unchecked_into::<HtmlTextAreaElement>().value())
    };
    html! {
        <label class="field">
            <span>{label}</span>
            <textarea rows="4" dir="auto" placeholder={example} spellcheck="false" value={draft.as_typed()} {oninput} />
        </label>
    }
}

#[derive(PartialEq, Properties)]
pub struct SavedFieldProps {
    pub label: AttrValue,
    pub value: AttrValue,
    /// Tells whether the text was taken.
    pub on_save: Callback<String, bool>,
    /// Puts the saved value back after a refusal, where what was typed would pass for it.
    #[prop_or_default]
    pub reverts: bool,
    #[prop_or_default]
    pub is_suggestion: bool,
    #[prop_or_default]
    pub hides_label: bool,
    #[prop_or_default]
    pub example: Option<AttrValue>,
    #[prop_or_default]
    pub id: Option<AttrValue>,
    #[prop_or_default]
    pub input_ref: NodeRef,
}

/// A field that is saved as it is left. If it is refused, the click that left it does nothing.
#[component]
pub fn SavedField(
    SavedFieldProps { label, value, on_save, reverts, is_suggestion, hides_label, example, id, input_ref }: &SavedFieldProps,
) -> Html {
    let draft = use_draft(value);
    let save = {
        let draft = draft.clone();
        let on_save = on_save.clone();
        let value = value.clone();
        let reverts = *reverts;
        move |()| {
            if !on_save.emit(draft.text()) {
                presses::cancel_click();
                if reverts {
                    draft.set(value.as_str());
                }
            }
        }
    };
    html! { <TextField {label} {draft} {example} {id} {input_ref} is_suggestion={*is_suggestion} hides_label={*hides_label} on_change={Callback::from(save)} /> }
}

#[derive(PartialEq, Properties)]
pub struct FilePickerProps {
    pub label: AttrValue,
    #[prop_or_default]
    pub input_ref: NodeRef,
}

/// The files go to whoever listens through `browser::files`.
#[component]
pub fn FilePicker(FilePickerProps { label, input_ref }: &FilePickerProps) -> Html {
    html! { <label class="button">{icons::UPLOAD.with(label)}<input ref={input_ref} type="file" class="unseen" multiple=true /></label> }
}
