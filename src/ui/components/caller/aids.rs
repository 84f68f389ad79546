//! Auto-call, the voice and the keys.

use super::{
    auto_call::use_countdown,
    shortcuts::{Action, KeyList, use_shortcuts},
    voice::{VoiceButton, toggle_voice, use_voice},
};
use crate::browser::{page, speech};
use crate::text::t;
use crate::ui::{
    components::{icons, settings::PaceSelect, sounds::SoundButton},
    contexts::settings::use_settings,
    game::Controls,
};
use yew::prelude::*;

/// Which have a button beside Auto-call. The rest work by their keys.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum AidButtons {
    #[default]
    All,
    Voice,
    SayAgain,
    None,
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub controls: Controls,
    pub audience: Option<AttrValue>,
    pub buttons: AidButtons,
    pub is_gentle: bool,
}

#[component]
pub fn Aids(&Props { ref controls, ref audience, buttons, is_gentle }: &Props) -> Html {
    let settings = use_settings();
    let countdown = use_countdown(controls, audience.clone());
    let say_again = use_voice(controls, is_gentle);
    let is_key_list_open = use_state(|| false);
    let auto_call_button = use_node_ref();

    let act = Callback::from({
        let (controls, settings, is_key_list_open) = (controls.clone(), settings.clone(), is_key_list_open.clone());
        move |action| match action {
            Action::Draw if controls.can_draw => controls.draw.emit(()),
            Action::Draw => {}
            Action::Undo => controls.undo.emit(()),
            Action::Redo => controls.redo.emit(()),
            Action::AutoCall => {
                if settings.speaks || controls.layout.is_spoken_only() {
                    speech::unlock();
                }
                // On a phone its button is below the cards, and the ball above them.
                if !controls.is_auto_calling {
                    page::scroll_to_top();
                }
                controls.set_auto_call.emit(!controls.is_auto_calling);
            }
            Action::Voice => toggle_voice(&settings),
            Action::SayAgain => say_again.emit(()),
            Action::ListKeys => is_key_list_open.set(true),
        }
    });
    use_shortcuts(act.clone(), audience.clone());
    let press = |action| act.reform(move |_: MouseEvent| action);
    let pause = controls.set_auto_call.reform({
        let auto_call_button = auto_call_button.clone();
        move |_| {
            // Pause goes away, and with the focus nowhere, Space would draw.
            if let Some(button) = auto_call_button.cast() {
                page::focus_on(&button);
            }
            false
        }
    });

    let has_all = buttons == AidButtons::All;
    let is_spoken_only = controls.layout.is_spoken_only();
    html! {
        <>
            <div class="aids">
                if !controls.is_called_by_hand {
                    <button
                        ref={auto_call_button}
                        aria-pressed={controls.is_auto_calling.to_string()}
                        disabled={!controls.can_draw}
                        onclick={press(Action::AutoCall)}
                    >
                        {icons::PLAY.with(t!("auto-call"))}
                    </button>
                }
                if (has_all || buttons == AidButtons::Voice) && !is_spoken_only { <VoiceButton /> }
                if has_all { <SoundButton /> }
                if (has_all && settings.speaks) || buttons == AidButtons::SayAgain || is_spoken_only {
                    <button class="again" data-rapid="" disabled={controls.calls.is_empty()} onclick={press(Action::SayAgain)}>
                        {if is_gentle { t!("again") } else { t!("say-again") }}
                    </button>
                }
                if has_all { <button class="keys" aria-label={t!("shortcuts")} onclick={press(Action::ListKeys)}>{icons::KEYBOARD.html()}</button> }
                if let Some(countdown) = countdown {
                    <div class="countdown">
                        <span role="timer">
                            {countdown.seconds().map_or_else(|| t!("auto-call-waits").into(), |seconds| t!("next-in", seconds))}
                        </span>
                        if has_all { <PaceSelect /> }
                        <button onclick={pause}>{icons::PAUSE.with(t!("pause"))}</button>
                    </div>
                }
            </div>
            if *is_key_list_open { <KeyList on_close={is_key_list_open.setter().to_callback().reform(|()| false)} /> }
        </>
    }
}
