//! How a list was read, and the ways to read it otherwise. Word lists and guest lists share it.

mod columns;
pub mod encoding;
mod rows;

pub use rows::RowView;

use super::choices::{Checkbox, Segments, Select, options, place_of};
use crate::import::reading::{Change, Doubt, Outline, Question};
use crate::text::{
    inputs,
    reading::{self, ListKind},
    t,
};
use crate::ui::contexts::settings::use_language;
use columns::Columns;
use rows::Rows;
use std::rc::Rc;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub kind: ListKind,
    pub outline: Rc<Outline>,
    pub rows: Rc<Vec<RowView>>,
    /// What the rows' two sides hold, if they have two.
    #[prop_or_default]
    pub sides: Option<[&'static str; 2]>,
    pub on_change: Callback<Change>,
}

#[component]
pub fn ListPreview(Props { kind, outline, rows, sides, on_change }: &Props) -> Html {
    use_language();
    let is_asked = |doubt| outline.questions.iter().any(|question| question.doubt == doubt);
    let splits = outline.splits.clone();
    html! {
        <div class="list-preview stack">
            <ul class="doubts">for asked in &outline.questions { {question(*kind, outline, asked, on_change)} }</ul>
            if let [sheet] = &outline.sheets[..] { <p class="hint">{t!("sheet-read", sheet = inputs::excerpt(sheet))}</p> }
            <Columns {outline} {on_change} />
            <Rows rows={rows} sides={*sides} {on_change} />
            <div class="row other-readings">
                if splits.len() > 1 {
                    <Select
                        label={t!("read-as")}
                        options={options(splits.iter().copied().map(reading::split))}
                        chosen={place_of(&splits, &outline.split)}
                        on_choose={on_change.reform(move |index: usize| Change::Split(splits[index]))}
                    />
                }
                if let Some(checked) = outline.keeps_markers.filter(|_| !is_asked(Doubt::Markers)) {
                    <Checkbox label={t!("keep-markers-too")} {checked} on_change={on_change.reform(Change::KeepMarkers)} />
                }
            </div>
        </div>
    }
}

/// It stays while it is answered, so that nothing moves.
fn question(kind: ListKind, outline: &Outline, question: &Question, on_change: &Callback<Change>) -> Html {
    let words = reading::question(kind, outline, question);
    let answers = question.answers.clone();
    html! {
        <li data-question="">
            <p>{&words}</p>
            if question.doubt == Doubt::Sheet {
                <Select
                    label={t!("sheet")}
                    hides_label=true
                    options={options(outline.sheets.iter().map(|name| inputs::excerpt(name)))}
                    chosen={outline.sheet}
                    on_choose={on_change.reform(Change::Sheet)}
                />
            } else if !answers.is_empty() {
                <Segments
                    label={words}
                    hides_label=true
                    options={options(answers.iter().map(|answer| reading::answer(kind, outline, answer.label)))}
                    chosen={answers.iter().take_while(|answer| !answer.is_chosen).count()}
                    on_choose={on_change.reform(move |index: usize| answers[index].change.clone())}
                />
            }
        </li>
    }
}
