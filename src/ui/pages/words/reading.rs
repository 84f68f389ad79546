//! The list as it was read.

use super::{
    form::{Handle, changing},
    pictures::Removal,
};
use crate::browser::files::File;
use crate::import::{
    reading::{Entry, Remark},
    word_list::{Reading, Square},
};
use crate::rules::Word;
use crate::text::{reading::ListKind, t};
use crate::ui::{
    components::{
        face::photo,
        icons,
        list_preview::{ListPreview, RowView},
        picture_intake::PicturePicker,
    },
    contexts::{pictures::use_pictures, settings::use_language},
    hooks::use_stable,
};
use std::rc::Rc;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub form: Handle,
    pub reading: Rc<Reading>,
    /// Its items, with their pictures.
    pub items: Vec<Word>,
    pub removal: Removal,
    /// Gets the word that the files were picked for.
    pub on_picture: Callback<(String, Vec<File>)>,
}

#[component]
pub fn AsRead(Props { form, reading, items, removal, on_picture }: &Props) -> Html {
    use_language();
    let on_change = use_stable(changing(form, |form, change| form.list.draft = form.list.draft.changed(change)));
    let has_clues = reading.entries.iter().any(|entry| !entry.item.clues.is_empty());
    let pictures = use_pictures();
    let tools = |word: &Word| match word.picture {
        Some(id) => html! {
            <>
                {photo(id, "", &pictures)}
                <button type="button" class="icon-only quiet" aria-label={t!("remove-picture-of", word = word.answer)} onclick={removal.on_remove(vec![id])}>
                    {icons::REMOVE.html()}
                </button>
            </>
        },
        None => html! { <WordPicker word={word.answer.clone()} {on_picture} /> },
    };
    let row = |entry: &Entry<Square>| RowView {
        tools: entry.item.place.and_then(|place| items.get(place)).map(tools),
        ..row(entry, reading, has_clues)
    };
    let rows: Vec<RowView> = reading.entries.iter().map(row).collect();
    let sides = has_clues.then(|| [t!("role-clue"), t!("role-answer")]);
    html! {
        if !form.text().trim().is_empty() {
            <ListPreview kind={ListKind::Words} outline={Rc::new(reading.outline.clone())} rows={Rc::new(rows)} {sides} {on_change} />
        }
    }
}

#[derive(PartialEq, Properties)]
struct PickerProps {
    word: String,
    on_picture: Callback<(String, Vec<File>)>,
}

#[component]
fn WordPicker(PickerProps { word, on_picture }: &PickerProps) -> Html {
    use_language();
    let (label, word) = (t!("add-picture-to", word), word.clone());
    html! { <PicturePicker icon={icons::ADD_PICTURE} {label} hides_label=true on_files={on_picture.reform(move |files| (word.clone(), files))} /> }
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
