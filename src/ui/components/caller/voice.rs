//! Speaking the calls.

use crate::browser::{
    sound::{self, Sound},
    speech,
};
use crate::text::{self, t};
use crate::ui::{
    components::icons,
    contexts::settings::{SettingsHandle, use_settings},
    game::Controls,
};
use yew::prelude::*;

/// Speaks each new call while the voice is on, and gives the callback that says the latest again.
#[hook]
pub fn use_voice(controls: &Controls, is_gentle: bool) -> Callback<()> {
    let settings = use_settings();
    use_effect_with(is_gentle, |&is_gentle| {
        speech::set_gentle(is_gentle);
        || speech::set_gentle(false)
    });
    let Controls { ref layout, ref calls, is_watching, is_drawing_briskly, .. } = *controls;
    // A word that is not shown has to be heard.
    let now = (calls.clone(), settings.speaks || layout.is_spoken_only());
    let latest =
        text::speech::latest(settings.style, layout, calls).map(|(words, language)| (words, language.to_owned()));
    let say = Callback::from(move |()| {
        if let Some((words, language)) = &latest {
            speech::say(words, language, &settings.voice);
        }
    });

    let before = use_mut_ref(|| now.clone());
    use_effect_with(now, {
        let say = say.clone();
        move |now @ (calls, speaks)| {
            let (earlier_calls, spoke) = before.replace(now.clone());
            let is_new_call = calls.len() > earlier_calls.len() && calls.starts_with(&earlier_calls);
            // A tab that only watches must not speak over the one that plays, and brisk calls come too fast to be said.
            if *speaks && ((is_new_call && !is_watching && !is_drawing_briskly) || !spoke) {
                say.emit(());
            }
        }
    });
    use_effect_with((), |()| speech::hush);
    say.reform(move |()| {
        if is_gentle {
            sound::play(Sound::Bell);
        }
    })
}

/// Call it within a press, which iOS needs before it speaks.
pub fn toggle_voice(settings: &SettingsHandle) {
    speech::hush();
    speech::unlock();
    settings.change(|settings| (settings.speaks, settings.has_set_voice) = (!settings.speaks, true));
}

#[component]
pub fn VoiceButton() -> Html {
    let settings = use_settings();
    let speaks = settings.speaks;
    html! {
        <button aria-pressed={speaks.to_string()} onclick={move |_| toggle_voice(&settings)}>
            {if speaks { icons::VOICE } else { icons::VOICE_OFF }.with(t!("voice"))}
        </button>
    }
}
