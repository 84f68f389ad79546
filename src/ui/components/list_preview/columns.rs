//! What each column of a list is used for.

use crate::import::reading::{Change, Doubt, Outline, Role};
use crate::text::{inputs, reading, t};
use crate::ui::{
    components::choices::{Select, options, place_of},
    contexts::settings::use_language,
};
use std::rc::Rc;
use yew::prelude::*;

/// Of more columns than this, those that are not used wait behind a press.
const FEW: usize = 4;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub outline: Rc<Outline>,
    pub on_change: Callback<Change>,
}

#[component]
pub fn Columns(props: &Props) -> Html {
    use_language();
    let Props { outline, on_change } = props;
    let filled: Vec<usize> =
        (0..outline.columns.len()).filter(|&index| !outline.columns[index].examples.is_empty()).collect();
    // A column stays where it was first shown, whatever the user makes of it.
    let table =
        (outline.sheet, outline.split, outline.columns.iter().map(|column| column.name.clone()).collect::<Vec<_>>());
    let first_roles = use_memo(table, |_| outline.column_roles());
    let (shown, others): (Vec<usize>, Vec<usize>) =
        filled.iter().partition(|&&index| filled.len() <= FEW || first_roles[index] != Role::Unused);
    let swap = outline.swapped().map(|change| on_change.reform(move |_| change.clone()));
    let is_plain =
        filled.len() < 2 && filled.iter().all(|&index| outline.roles.first() == Some(&outline.columns[index].role));
    // The answers to a question about two columns say it all.
    let is_asked = filled.len() == 2
        && outline
            .questions
            .iter()
            .any(|question| question.doubt == Doubt::Columns && question.answers.iter().any(|answer| answer.is_chosen));
    html! {
        if !is_plain && !is_asked {
            <div class="columns">
                for &index in &shown { {column(props, index)} }
                if let Some(onclick) = swap { <button type="button" class="swap" data-rapid="" {onclick}>{t!("swap")}</button> }
            </div>
            if !others.is_empty() {
                <details open={shown.is_empty()}>
                    <summary>{t!("other-columns", count = others.len())}</summary>
                    <div class="columns">for &index in &others { {column(props, index)} }</div>
                </details>
            }
        }
    }
}

fn column(Props { outline, on_change }: &Props, index: usize) -> Html {
    let column = &outline.columns[index];
    let on_choose = on_change.reform({
        let outline = outline.clone();
        move |chosen: usize| outline.with_role(index, outline.roles[chosen])
    });
    html! {
        <div class="column">
            <Select
                label={reading::column(&column.name)}
                options={options(outline.roles.iter().copied().map(reading::role))}
                chosen={place_of(outline.roles, &column.role)}
                {on_choose}
            />
            <p class="hint" dir="auto">{inputs::excerpt(&column.examples.join(" · "))}</p>
        </div>
    }
}
