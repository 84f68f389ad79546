//! The choices that belong to this browser.

use super::{
    choices::{Checkbox, Select, options, place_of},
    modal::{CloseProps, Modal},
    qr::AddressField,
};
use crate::browser::speech;
use crate::languages::Language;
use crate::saves::settings::{CallStyle, Settings};
use crate::text::t;
use crate::ui::contexts::settings::{use_language, use_settings};
use std::collections::BTreeSet;
use yew::prelude::*;

const STYLES: [CallStyle; 3] = [CallStyle::Plain, CallStyle::Repeated, CallStyle::Nicknames];

#[component]
pub fn SettingsDialog(CloseProps { on_close }: &CloseProps) -> Html {
    let settings = use_settings();
    let languages: Vec<Option<Language>> = [None].into_iter().chain(Language::all().map(Some)).collect();
    html! {
        <Modal title={t!("settings")} {on_close}>
            <Select
                label={t!("language")}
                options={options(languages.iter().map(|language| language.map_or(t!("browser-language"), Language::own_name)))}
                chosen={place_of(&languages, &settings.language)}
                on_choose={settings.setter({
                    let languages = languages.clone();
                    move |settings, index: usize| settings.language = languages[index]
                })}
            />
            <Select
                label={t!("call-style")}
                options={options([t!("style-plain"), t!("style-repeated"), t!("style-nicknames")])}
                chosen={place_of(&STYLES, &settings.style)}
                on_choose={settings.setter(|settings, index: usize| settings.style = STYLES[index])}
            />
            <VoiceSelect />
            <PaceSelect />
            <Checkbox label={t!("play-sounds")} checked={!settings.muted} on_change={settings.setter(|settings, on: bool| settings.muted = !on)} />
            <Checkbox
                label={t!("letter-keys")}
                checked={settings.letter_keys}
                on_change={settings.setter(|settings, on| settings.letter_keys = on)}
            />
            <details>
                <summary>{t!("phones-and-codes")}</summary>
                <AddressField />
            </details>
        </Modal>
    }
}

#[component]
pub fn PaceSelect() -> Html {
    let settings = use_settings();
    // A pace that is stored stays on offer.
    let paces = Vec::from_iter(BTreeSet::from_iter(Settings::PACES.into_iter().chain([settings.pace])));
    let labels = options(paces.iter().map(|count| t!("seconds", count)));
    let chosen = place_of(&paces, &settings.pace);
    let on_choose = settings.setter(move |settings, index: usize| settings.pace = paces[index]);
    html! { <Select label={t!("pace")} options={labels} {chosen} {on_choose} /> }
}

#[component]
fn VoiceSelect() -> Html {
    let settings = use_settings();
    let language = use_language();
    // A browser may list its voices only some time after it was first asked.
    let redraw = use_force_update();
    use_effect_with((), move |()| speech::on_voices_changed(move || redraw.force_update()));

    let voices: Vec<String> = [String::new()].into_iter().chain(speech::voice_names(language.code())).collect();
    let labels = options(voices.iter().map(|voice| if voice.is_empty() { t!("default-voice") } else { voice }));
    let chosen = place_of(&voices, &settings.voice);
    let has_voices = voices.len() > 1;
    let on_choose = settings.setter(move |settings, index: usize| settings.voice.clone_from(&voices[index]));
    html! {
        <>
            <Select label={t!("which-voice")} options={labels} {chosen} {on_choose} />
            if !has_voices { <p class="hint">{t!("no-voices")}</p> }
        </>
    }
}

#[derive(PartialEq, Properties)]
pub struct OddsProps {
    pub label: AttrValue,
}

#[component]
pub fn OddsCheckbox(OddsProps { label }: &OddsProps) -> Html {
    let settings = use_settings();
    html! { <Checkbox {label} checked={settings.odds} on_change={settings.setter(|settings, on| settings.odds = on)} /> }
}
