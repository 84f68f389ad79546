//! The list going in: typed, pasted, loaded from a file, or one that is ready.

use super::form::{Form, Handle, changing};
use crate::browser::{
    files::{self, File},
    page, paste,
    storage::values,
};
use crate::games::hall::Occasion;
use crate::import::{
    decode::{BadFile, Picked},
    reading::Draft,
    source::{BREAK_IN_CELL, Source},
    word_list::{self, ready::Shelf},
};
use crate::links::{route::Route, word_link::WordsLink};
use crate::saves::word_draft::WordDraft;
use crate::text::{Phrase, inputs, t};
use crate::ui::{
    components::{
        fields::FilePicker,
        gallery::{Gallery, GalleryButton},
        icons,
        list_preview::encoding::EncodingQuestion,
        picture_intake::PicturePicker,
    },
    contexts::{overlays::use_alerts, settings::use_language},
    hooks::{use_listener, use_stable},
};
use std::rc::Rc;
use web_sys::HtmlTextAreaElement;
use yew::{platform::spawn_local, prelude::*};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub form: Handle,
    /// Gets files among which there is a picture, however they came.
    pub on_pictures: Callback<Vec<File>>,
    /// Under the buttons.
    pub children: Html,
}

#[component]
pub fn ListField(Props { form, on_pictures, children }: &Props) -> Html {
    use_language();
    let alerts = use_alerts();
    // What a ready list or a file took the place of, and the list that did.
    let replaced = use_state_eq(|| None::<Form>);
    let stand_in = use_mut_ref(Draft::default);
    let left_behind = use_memo((), |()| WordDraft::left_behind(&values()));
    let in_question = use_state(|| None::<(String, Rc<[u8]>)>);
    let put = changing(form, |form, new: Form| *form = new);
    let replace = put.reform({
        let (before, replaced, alerts) = (Form::clone(form), replaced.clone(), alerts.clone());
        move |(draft, title): (Draft, String)| {
            alerts.clear();
            if stand_in.replace(draft.clone()) != before.list.draft && !before.text().trim().is_empty() {
                replaced.set(Some(before.clone()));
            }
            with_list(&before, draft, title)
        }
    });
    let on_file = use_stable(Callback::from({
        let (replace, in_question, alerts) = (replace.clone(), in_question.setter(), alerts.clone());
        move |(file, picked): (String, Result<Picked, BadFile>)| {
            in_question.set(None);
            match picked.and_then(checked) {
                Ok(Picked::Sources(sources)) => replace.emit((Draft::new(sources), String::new())),
                Ok(Picked::NotUnicode(bytes)) => in_question.set(Some((file, bytes))),
                Err(bad) => alerts.show(Phrase::new(move || inputs::file(&file, &bad))),
            }
        }
    }));
    let field = use_node_ref();
    use_effect_with((), {
        let (refusals, field) = (alerts.clone(), field.clone());
        move |()| {
            // The browser would take seconds to lay it out.
            let refuse = move |text: String| {
                let refusal = |bad| Phrase::new(move || inputs::file(t!("pasted-text"), &bad));
                refusals.accept(word_list::check_size(&text).map_err(refusal)).is_none()
            };
            let pasting = field.cast().map(|field| paste::on_paste(&field, refuse));
            move || drop(pasting)
        }
    });
    use_listener({
        let (on_file, on_pictures) = (on_file.clone(), on_pictures.clone());
        move || {
            let receive = Callback::from(move |picked: Vec<File>| {
                let on_file = on_file.clone();
                match picked.len() {
                    _ if picked.iter().any(File::is_named_as_a_picture) => on_pictures.emit(picked),
                    1 => spawn_local(async move {
                        files::read_all(picked).await.into_iter().for_each(|file| on_file.emit(file))
                    }),
                    _ => alerts.show(Phrase::new(|| t!("one-file-only"))),
                }
            });
            let on_pasted = receive.clone();
            [
                files::on_files(move |picked| receive.emit(picked)),
                files::on_pasted_files(move |pasted| on_pasted.emit(pasted)),
            ]
        }
    });

    let on_ready = Callback::from({
        let set_language = changing(form, |form, language| form.options.language = language);
        move |WordsLink { text, title, language, .. }| {
            replace.emit((word_list::draft_of_written(&text), title));
            set_language.emit(language);
        }
    });
    let oninput = changing(form, |form, text: String| form.type_text(&text))
        .reform(|event: InputEvent| page::normalised(&event.target_unchecked_into::<HtmlTextAreaElement>().value()));
    let bring_back = |before: Form| {
        let replaced = replaced.clone();
        put.reform(move |_| {
            replaced.set(None);
            before.clone()
        })
    };

    html! {
        <>
            <label class="field">
                <span>{t!("your-list")}</span>
                <textarea ref={field} rows="5" dir="auto" placeholder={t!("list-of-words-example")} value={form.text().to_owned()} {oninput} />
            </label>
            <div class="row">
                <PicturePicker icon={icons::ADD_PICTURE} label={t!("add-pictures")} takes_many=true on_files={on_pictures} />
                if page::is_touch_screen() {
                    <PicturePicker icon={icons::CAMERA} label={t!("take-photo")} is_camera=true on_files={on_pictures} />
                }
                <FilePicker label={t!("load-file")} />
                <GalleryButton on_choose={&on_ready} />
                if let Some(before) = Option::clone(&replaced) {
                    <button onclick={bring_back(before)}>{t!("bring-back-list")}</button>
                } else if let Some(link) = left_behind.as_ref().clone().filter(|_| form.is_empty()) {
                    <a class="button" href={Route::Words(link).to_string()}>{t!("bring-back-list")}</a>
                }
            </div>
            {children.clone()}
            if let Some(occasion) = form.options.occasion.filter(|_| form.is_empty()) {
                <Gallery on_choose={on_ready} only={if occasion == Occasion::Class { Shelf::Class } else { Shelf::Party }} />
            }
            if let Some((file, bytes)) = Option::clone(&in_question) {
                <EncodingQuestion
                    file={file.clone()}
                    {bytes}
                    on_text={on_file.reform(move |text: String| (file.clone(), Picked::of_text(&text)))}
                    on_close={in_question.setter().to_callback().reform(|()| None)}
                />
            }
        </>
    }
}

/// The form with another list. A title that the user has typed stays, and so do the pictures.
fn with_list(form: &Form, draft: Draft, title: String) -> Form {
    let origin = form.origin();
    let has_own_title = form.list.has_own_title && (form.options.title != origin.title || origin.list.items.is_empty());
    let title = if has_own_title { form.options.title.clone() } else { title };
    Form {
        options: WordsLink { title, grid: None, is_cut_short: false, ..form.options.clone() },
        list: WordDraft { draft, pictures: form.list.pictures.clone(), has_own_title, origin: String::new() },
        players: form.players.clone(),
    }
}

/// A file that cannot be a list must not take the place of one.
fn checked(picked: Picked) -> Result<Picked, BadFile> {
    let Picked::Sources(sources) = picked else { return Ok(picked) };
    let on_one_line = |source: Source| Source { text: source.text.replace(BREAK_IN_CELL, " "), ..source };
    let sources: Vec<Source> = sources.into_iter().map(on_one_line).collect();
    if let [source] = &sources[..] {
        word_list::check_size(&source.text)?;
        source.text.contains(|c: char| !c.is_whitespace()).then_some(()).ok_or(BadFile::Empty)?;
    }
    Ok(Picked::Sources(sources))
}
