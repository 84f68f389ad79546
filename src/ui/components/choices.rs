//! Controls that choose among what they show.

use web_sys::HtmlSelectElement;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct CheckboxProps {
    pub label: AttrValue,
    pub checked: bool,
    pub on_change: Callback<bool>,
    #[prop_or_default]
    pub disabled: bool,
}

#[component]
pub fn Checkbox(props: &CheckboxProps) -> Html {
    let checked = props.checked;
    html! {
        <label class="check">
            <input type="checkbox" {checked} disabled={props.disabled} onchange={props.on_change.reform(move |_| !checked)} />
            <span>{&props.label}</span>
        </label>
    }
}

#[derive(PartialEq, Properties)]
pub struct ChoiceProps {
    pub label: AttrValue,
    pub options: Vec<String>,
    pub chosen: usize,
    pub on_choose: Callback<usize>,
    #[prop_or_default]
    pub hides_label: bool,
    #[prop_or_default]
    pub disabled: bool,
}

#[component]
pub fn Select(props: &ChoiceProps) -> Html {
    let select = use_node_ref();
    // Once the user has chosen, the `selected` attribute no longer decides.
    use_effect({
        let select = select.clone();
        let chosen = props.chosen as i32;
        move || {
            if let Some(select) = select.cast::<HtmlSelectElement>().filter(|select| select.selected_index() != chosen)
            {
                select.set_selected_index(chosen);
            }
        }
    });
    let onchange = props.on_choose.filter_reform(|event: Event| {
        event.target_unchecked_into::<HtmlSelectElement>().selected_index().try_into().ok()
    });
    html! {
        <label class="field">
            <span class={classes!(props.hides_label.then_some("unseen"))}>{&props.label}</span>
            <select ref={select} disabled={props.disabled} onchange={move |event| _ = onchange.emit(event)}>
                for (index, option) in props.options.iter().enumerate() {
                    <option value={index.to_string()} selected={index == props.chosen}>{option}</option>
                }
            </select>
        </label>
    }
}

/// A row of buttons of which one is chosen.
#[component]
pub fn Segments(props: &ChoiceProps) -> Html {
    let buttons = html! {
        <div class="segments" role="group" aria-label={&props.label}>
            for (index, option) in props.options.iter().enumerate() {
                <button
                    type="button"
                    aria-pressed={(index == props.chosen).to_string()}
                    disabled={props.disabled}
                    onclick={props.on_choose.reform(move |_| index)}
                >
                    {option}
                </button>
            }
        </div>
    };
    html! {
        if props.hides_label {
            {buttons}
        } else {
            <div class="field"><span>{&props.label}</span>{buttons}</div>
        }
    }
}

pub fn options<T: Into<String>>(labels: impl IntoIterator<Item = T>) -> Vec<String> {
    labels.into_iter().map(Into::into).collect()
}

/// Where a value stands among the options.
pub fn place_of<T: PartialEq>(values: &[T], chosen: &T) -> usize {
    values.iter().position(|value| value == chosen).unwrap_or(0)
}
