//! The choices that belong to this browser, and the language that follows from them.

use super::overlays::use_alerts;
use crate::browser::{language, page, site, storage};
use crate::languages::Language;
use crate::links::{link::reachable, route::Route};
use crate::saves::{Values, settings::Settings};
use crate::text::{self, Phrase, t};
use std::{cell::Cell, ops::Deref, rc::Rc};
use yew::{html::ChildrenProps, platform::spawn_local, prelude::*};

/// `static/first-screen.js` reads the language from it too.
const KEY: &str = "bingo-hall:settings";

pub fn stored() -> Settings {
    Settings::read(&storage::values().value(KEY).unwrap_or_default())
}

#[derive(Clone, PartialEq)]
pub struct SettingsHandle {
    settings: UseStateHandle<Rc<Settings>>,
    /// The settings as they hold on this page.
    in_effect: Rc<Settings>,
    speaks_by_default: UseStateSetter<bool>,
    imposed: UseStateSetter<Option<Language>>,
    language: Language,
}

impl Deref for SettingsHandle {
    type Target = Settings;

    fn deref(&self) -> &Settings {
        &self.in_effect
    }
}

impl SettingsHandle {
    pub fn change(&self, change: impl FnOnce(&mut Settings)) {
        let mut changed = Settings::clone(self);
        change(&mut changed);
        storage::values().set_value(KEY, &stored().with_changes(self, &changed).write());
        self.settings.set(changed.into());
    }

    /// While this is on, the voice is too, for a user who has never pressed Voice. Nothing is stored.
    pub fn speak_by_default(&self, on: bool) {
        self.speaks_by_default.set(on);
    }

    /// A callback that stores its value in the settings.
    pub fn setter<T: 'static>(&self, store: impl Fn(&mut Settings, T) + 'static) -> Callback<T> {
        let handle = self.clone();
        Callback::from(move |value| handle.change(|settings| store(settings, value)))
    }

    /// Has this tab speak that language, whatever the settings say.
    pub fn impose(&self, language: Option<Language>) {
        self.imposed.set(language);
    }

    /// The route as an address that a phone can open, if there is one.
    pub fn public_link(&self, route: &Route) -> Option<String> {
        let base = [&self.address, &site::known().address, &page::address()]
            .into_iter()
            .find_map(|address| reachable(address).ok())?;
        Some(format!("{base}{route}"))
    }

    /// The `public_link`, or else one that works on this device.
    pub fn best_link(&self, route: &Route) -> String {
        self.public_link(route)
            .unwrap_or_else(|| format!("{}{route}", page::address().split('#').next().unwrap_or_default()))
    }
}

#[component]
pub fn SettingsProvider(ChildrenProps { children }: &ChildrenProps) -> Html {
    let settings = use_state(|| Rc::new(stored()));
    let speaks_by_default = use_state_eq(|| false);
    let speaks = settings.speaks || (*speaks_by_default && !settings.has_set_voice);
    let in_effect = Rc::new(Settings { speaks, ..Settings::clone(&settings) });
    let imposed = use_state_eq(|| None);
    let wanted = imposed.or(settings.language).unwrap_or_else(language::preferred);
    let language = use_spoken(wanted, &settings);

    // Another tab may have changed them.
    use_effect_with(settings.clone(), |settings| {
        let settings = settings.clone();
        page::on_navigation(move || {
            let stored = stored();
            if **settings != stored {
                settings.set(stored.into());
            }
        })
    });

    html! {
        <ContextProvider<SettingsHandle> context={SettingsHandle { settings, in_effect, speaks_by_default: speaks_by_default.setter(), imposed: imposed.setter(), language }}>
            <ContextProvider<Language> context={language}>{children.clone()}</ContextProvider<Language>>
        </ContextProvider<SettingsHandle>>
    }
}

/// The language in use, which becomes the wanted one once that has arrived. Choosing it again tries again.
#[hook]
fn use_spoken(wanted: Language, choice: &Rc<Settings>) -> Language {
    let spoken = use_state_eq(text::language);
    let alerts = use_alerts();
    let set_spoken = spoken.setter();
    use_effect_with((wanted, Rc::as_ptr(choice)), move |_| {
        let is_wanted = Rc::new(Cell::new(true));
        let is_still_wanted = is_wanted.clone();
        spawn_local(async move {
            let has_arrived = language::load(wanted).await;
            if !is_still_wanted.get() {
                return;
            }
            if has_arrived {
                language::activate(wanted);
                set_spoken.set(wanted);
            } else {
                alerts.show(Phrase::new(move || t!("language-missing", language = wanted.own_name())));
            }
        });
        move || is_wanted.set(false)
    });
    *spoken
}

/// It includes [`use_language`].
#[hook]
pub fn use_settings() -> SettingsHandle {
    use_context().expect("each app starts with the providers")
}

/// Every component that shows words calls this, so that it is drawn again when the language changes.
#[hook]
pub fn use_language() -> Language {
    use_context().unwrap_or_else(text::language)
}
