//! The list as it was read.

use super::form::{Handle, changing};
use crate::import::{
    reading::{Entry, Remark},
    word_list::{Reading, Square},
};
use crate::text::{reading::ListKind, t};
use crate::ui::{
    components::list_preview::{ListPreview, RowView},
    contexts::settings::use_language,
    hooks::use_stable,
};
use std::rc::Rc;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub form: Handle,
    pub reading: Rc<Reading>,
}

#[component]
pub fn AsRead(Props { form, reading }: &Props) -> Html {
    use_language();
    let on_change = use_stable(changing(form, |form, change| form.list.draft = form.list.draft.changed(change)));
    let has_clues = reading.entries.iter().any(|entry| !entry.item.clues.is_empty());
    let rows: Vec<RowView> = reading.entries.iter().map(|entry| row(entry, reading, has_clues)).collect();
    let sides = has_clues.then(|| [t!("role-clue"), t!("role-answer")]);
    html! {
        if !form.text().trim().is_empty() {
            <ListPreview kind={ListKind::Words} outline={Rc::new(reading.outline.clone())} rows={Rc::new(rows)} {sides} {on_change} />
        }
    }
}

fn row(entry: &Entry<Square>, reading: &Reading, has_clues: bool) -> RowView {
    let Square { answer, clues, place } = &entry.item;
    let called = if clues.is_empty() { answer.clone() } else { clues.join(" · ") };
    let sides = [called, if has_clues { answer.clone() } else { String::new() }];
    let word = place.and_then(|place| reading.items.get(place));
    RowView {
        square: word.map(|word| (word.answer.clone(), word.clues.first().cloned())),
        ..RowView::of(ListKind::Words, entry, Some(sides).filter(|_| entry.remark != Some(Remark::Repeat)))
    }
}
