//! The question about a file that does not say how its letters are stored.

use crate::browser::files;
use crate::import::encoding::ENCODINGS;
use crate::text::{inputs, reading, t};
use crate::ui::{components::modal::Modal, contexts::settings::use_language};
use std::{cell::Cell, rc::Rc};
use web_sys::HtmlSelectElement;
use yew::{platform::spawn_local, prelude::*};

const LINES_SHOWN: usize = 6;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub file: AttrValue,
    pub bytes: Rc<[u8]>,
    /// The file's text, in the encoding that was chosen.
    pub on_text: Callback<String>,
    pub on_close: Callback<()>,
}

#[component]
pub fn EncodingQuestion(Props { file, bytes, on_text, on_close }: &Props) -> Html {
    use_language();
    let label = use_state_eq(|| known(t!("usual-encoding")));
    let decoded = use_state(|| None::<(&'static str, Rc<str>)>);
    use_effect_with((bytes.clone(), *label), {
        let set_decoded = decoded.setter();
        move |(bytes, label)| {
            let is_wanted = Rc::new(Cell::new(true));
            let (bytes, label, is_still_wanted) = (bytes.clone(), *label, is_wanted.clone());
            spawn_local(async move {
                let text = files::decode(&bytes, label).await;
                if is_still_wanted.get() {
                    set_decoded.set(text.map(|text| (label, text.into())));
                }
            });
            move || is_wanted.set(false)
        }
    });
    let text = decoded.as_ref().map_or("", |(_, text)| text);
    // The lines that are plain ASCII look the same in every encoding.
    let lines = text.split(['\n', '\r']).filter(|line| line.contains(|c: char| !c.is_ascii() || c == '\0'));
    let lines: Vec<&str> = Some(lines.take(LINES_SHOWN).collect::<Vec<_>>())
        .filter(|lines| !lines.is_empty())
        .unwrap_or_else(|| text.lines().take(LINES_SHOWN).collect());
    let ready = decoded.as_ref().filter(|(of, _)| *of == *label).map(|(_, text)| text.clone());
    let onchange = label
        .setter()
        .to_callback()
        .reform(|event: Event| known(&event.target_unchecked_into::<HtmlSelectElement>().value()));
    html! {
        <Modal title={t!("check-file", file)} {on_close}>
            <p class="quiet-focus" tabindex="-1" data-first="" data-question="">{t!("doubt-encoding")}</p>
            <ul class="file-lines">for line in lines { <li dir="auto">{inputs::excerpt(&line.replace('\0', "\u{fffd}"))}</li> }</ul>
            <label class="field">
                <span>{t!("file-encoding")}</span>
                <select aria-label={t!("file-encoding")} {onchange}>
                    for value in ENCODINGS { <option {value} selected={value == *label}>{reading::encoding(value)}</option> }
                </select>
            </label>
            <button class="main" disabled={ready.is_none()} onclick={on_text.reform(move |_| ready.as_deref().unwrap_or_default().into())}>
                {t!("use-encoding")}
            </button>
        </Modal>
    }
}

fn known(label: &str) -> &'static str {
    ENCODINGS.into_iter().find(|&known| known == label).unwrap_or(ENCODINGS[0])
}
