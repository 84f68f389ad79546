//! The list itself: typed, pasted, loaded from a file, or one that is ready.

use super::{Form, changing};
use crate::browser::files;
use crate::import::{decode::decode, word_list};
use crate::links::word_link::WordsLink;
use crate::text::{
    Phrase, inputs,
    ready_lists::{self, Ready, SUM_SIZES, TABLE_SIZES},
    t,
};
use crate::ui::{
    components::{choices::Select, fields::FilePicker},
    contexts::{overlays::use_alerts, settings::use_language},
    hooks::use_stable,
};
use web_sys::HtmlTextAreaElement;
use yew::{platform::spawn_local, prelude::*};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub form: UseReducerHandle<Form>,
    /// That of the Hall which was last open.
    pub last: Option<WordsLink>,
}

#[component]
pub fn ListField(Props { form, last }: &Props) -> Html {
    let language = use_language();
    let alerts = use_alerts();
    let ready = use_memo(language, |_| {
        let sized = TABLE_SIZES.map(ready_lists::times_tables).into_iter().chain(SUM_SIZES.map(ready_lists::sums));
        ready_lists::written().into_iter().chain(sized).collect::<Vec<Ready>>()
    });
    // What a ready list or a file took the place of.
    let replaced = use_state_eq(|| None::<WordsLink>);
    let put = changing(form, |form, link: WordsLink| *form = WordsLink { is_edit: form.is_edit, ..link });
    let replace = use_stable(put.reform({
        let (before, replaced, ready) = (form.0.clone(), replaced.clone(), ready.clone());
        move |link| {
            if !before.text.trim().is_empty() && ready.iter().all(|ready| ready.text != before.text) {
                replaced.set(Some(before.clone()));
            }
            link
        }
    }));

    let on_text = use_stable(replace.reform({
        let form = form.0.clone();
        move |text| WordsLink { text, ..form.clone() }
    }));
    use_effect_with((), move |()| {
        files::on_files(move |picked| {
            let (alerts, on_text) = (alerts.clone(), on_text.clone());
            spawn_local(async move {
                let picked = files::read_texts(picked).await;
                let read = picked
                    .read
                    .iter()
                    .map(|(name, bytes)| decode(bytes, files::decode).map_err(|bad| (name.clone(), bad)));
                let first = picked.refused.iter().cloned().map(Err).chain(read).next();
                let first =
                    first.map(|read| read.map_err(|(name, bad)| Phrase::new(move || inputs::file(&name, &bad))));
                if let Some(decoded) = first.and_then(|read| alerts.accept(read)) {
                    on_text.emit(word_list::from_file(&decoded.with_best_encoding(files::decode).text));
                }
            });
        })
    });

    let chosen = ready.iter().position(|ready| ready.text == form.0.text).map_or(0, |index| index + 1);
    let options: Vec<String> =
        [t!("choose-ready").into()].into_iter().chain(ready.iter().map(|one| one.name.clone())).collect();
    let typed = form.0.clone();
    let on_choose = replace.filter_reform(move |index: usize| {
        let Ready { name, text } = ready.get(index.checked_sub(1)?)?.clone();
        let has_own_title = !typed.title.is_empty() && ready.iter().all(|ready| ready.name != typed.title);
        let title = if has_own_title { typed.title.clone() } else { name };
        Some(WordsLink { text, title, grid: None, language: language.code().into(), ..typed.clone() })
    });
    let oninput = changing(form, |form, text| form.text = text)
        .reform(|event: InputEvent| event.target_unchecked_into::<HtmlTextAreaElement>().value());
    let bring_back = |before: WordsLink| {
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
                <textarea rows="8" dir="auto" placeholder={t!("list-of-words-example")} value={form.0.text.clone()} {oninput} />
            </label>
            <div class="row fields">
                <Select label={t!("ready-lists")} hides_label=true {options} {chosen} on_choose={move |index| _ = on_choose.emit(index)} />
                <FilePicker label={t!("load-file")} />
                if let Some(before) = Option::clone(&replaced) {
                    <button onclick={bring_back(before)}>{t!("bring-back-list")}</button>
                } else if let Some(last) = last.clone().filter(|_| form.0.text.is_empty()) {
                    <button onclick={replace.reform(move |_| last.clone())}>{t!("use-last-list")}</button>
                }
            </div>
        </>
    }
}
