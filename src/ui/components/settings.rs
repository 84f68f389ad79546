//! The choices that belong to this browser.

use super::{
    fields::{checkbox, select},
    qr::address_field,
    widgets::{block, disclosure, hint},
};
use crate::browser::{speech, subscription::Subscription};
use crate::formats::settings::{CallStyle, Language, Settings};
use crate::text::{self, t};
use crate::ui::shell::Shell;
use yew::prelude::*;

const STYLES: [CallStyle; 3] = [CallStyle::Plain, CallStyle::Repeated, CallStyle::Nicknames];

/// A callback that stores its value in the settings.
pub fn setting<T: 'static>(shell: &Shell, store: fn(&mut Settings, T)) -> Callback<T> {
    let shell = shell.clone();
    Callback::from(move |value| shell.change(|settings| store(settings, value)))
}

pub fn pace_select(shell: &Shell) -> Html {
    let paces: Vec<String> = (Settings::FASTEST..=Settings::SLOWEST).map(|pace| t!(Seconds, pace)).collect();
    let chosen = (shell.settings.pace - Settings::FASTEST) as usize;
    select(t!(Pace), &paces, chosen, setting(shell, |settings, index| settings.pace = Settings::FASTEST + index as u32))
}

pub fn settings_form(shell: &Shell) -> Html {
    let settings = &shell.settings;
    let mut languages = vec![t!(BrowserLanguage).to_owned()];
    languages.extend(Language::ALL.map(|language| language.own_name().to_owned()));
    let language =
        Language::ALL.iter().position(|&language| Some(language) == settings.language).map_or(0, |index| index + 1);
    let styles = [t!(StylePlain), t!(StyleRepeated), t!(StyleNicknames)];
    block(
        "stack",
        [
            select(
                t!(Language),
                &languages,
                language,
                setting(shell, |settings, index| settings.language = Language::ALL.get(index.wrapping_sub(1)).copied()),
            ),
            select(
                t!(CallStyle),
                &styles.map(String::from),
                settings.style as usize,
                setting(shell, |settings, index| settings.style = STYLES[index % STYLES.len()]),
            ),
            html! { <VoiceSelect ..shell.clone() /> },
            pace_select(shell),
            checkbox(t!(LetterKeys), settings.letter_keys, setting(shell, |settings, on| settings.letter_keys = on)),
            disclosure(t!(PhonesAndCodes), address_field(shell)),
        ],
    )
}

/// A browser may list its voices only some time after it was first asked.
struct VoiceSelect {
    _changes: Subscription,
}

impl Component for VoiceSelect {
    type Message = ();
    type Properties = Shell;

    fn create(ctx: &Context<Self>) -> Self {
        let link = ctx.link().clone();
        Self { _changes: speech::on_voices_changed(Box::new(move || link.send_message(()))) }
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        let shell = ctx.props();
        let voices = voices();
        let chosen = voices.iter().position(|name| *name == shell.settings.voice).unwrap_or(0);
        let choose = setting(shell, |settings, index: usize| {
            settings.voice = self::voices().get(index).filter(|_| index > 0).cloned().unwrap_or_default()
        });
        let none = if voices.len() == 1 { t!(NoVoices) } else { "" };
        block("stack", [select(t!(WhichVoice), &voices, chosen, choose), hint(none)])
    }
}

fn voices() -> Vec<String> {
    let mut names = speech::voice_names(text::language().code());
    names.insert(0, t!(DefaultVoice).into());
    names
}
