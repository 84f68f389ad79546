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
    imposed: UseStateSetter<Option<Language>>,
    language: Language,
}

impl Deref for SettingsHandle {
    type Target = Settings;

    fn deref(&self) -> &Settings {
        &self.settings
    }
}

impl SettingsHandle {
    pub fn change(&self, change: impl FnOnce(&mut Settings)) {
        let mut changed = Settings::clone(self);
        change(&mut changed);
        storage::values().set_value(KEY, &stored().with_changes(self, &changed).write());
        self.settings.set(changed.into());
    }

    /// Turns the voice on without storing that. `restore` takes it back.
    pub fn speak_for_now(&self) {
        self.settings.set(Rc::new(Settings { speaks: true, ..Settings::clone(self) }));
    }

    pub fn restore(&self) {
        self.settings.set(stored().into());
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
        <ContextProvider<SettingsHandle> context={SettingsHandle { settings, imposed: imposed.setter(), language }}>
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
