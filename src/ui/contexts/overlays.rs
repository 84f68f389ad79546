//! What lies over the page: the latest refusal or warning, dialogs and the menu.

use crate::text::Phrase;
use std::rc::Rc;
use yew::{html::ChildrenProps, prelude::*};

#[derive(Clone, Default, PartialEq)]
pub struct Overlays {
    pub alert: Option<Phrase>,
    /// Tells an alert from the same one before it, so that it is seen and heard again.
    pub alerts_shown: usize,
    dialogs: usize,
    pub is_menu_open: bool,
}

pub enum Action {
    Alert(Phrase),
    Clear,
    DialogOpened,
    DialogClosed,
    Menu(bool),
}

impl Overlays {
    pub fn has_dialog(&self) -> bool {
        self.dialogs > 0
    }
}

impl Reducible for Overlays {
    type Action = Action;

    fn reduce(self: Rc<Self>, action: Action) -> Rc<Self> {
        Rc::new(match action {
            Action::Alert(phrase) => Self { alert: Some(phrase), alerts_shown: self.alerts_shown + 1, ..*self },
            Action::Menu(is_menu_open) => Self { alert: self.alert.clone(), is_menu_open, ..*self },
            Action::Clear => Self { alert: None, ..*self },
            Action::DialogOpened => Self { alert: None, dialogs: self.dialogs + 1, ..*self },
            Action::DialogClosed => Self { alert: self.alert.clone(), dialogs: self.dialogs - 1, ..*self },
        })
    }
}

/// Says what went wrong. Holding it causes no render.
#[derive(Clone, PartialEq)]
pub struct Alerts(UseReducerDispatcher<Overlays>);

impl Alerts {
    pub fn show(&self, phrase: impl Into<Phrase>) {
        self.0.dispatch(Action::Alert(phrase.into()));
    }

    pub fn clear(&self) {
        self.0.dispatch(Action::Clear);
    }

    /// What was read, or else nothing and an alert.
    pub fn accept<T>(&self, read: Result<T, impl Into<Phrase>>) -> Option<T> {
        read.map_err(|bad| self.show(bad)).ok()
    }

    /// The bar's menu counts as open until the function that this returns is called.
    pub fn enter_menu(self) -> impl FnOnce() {
        self.0.dispatch(Action::Menu(true));
        move || self.0.dispatch(Action::Menu(false))
    }

    /// Alerts go to the dialog until the function that this returns is called.
    pub fn enter_dialog(self) -> impl FnOnce() {
        self.0.dispatch(Action::DialogOpened);
        move || self.0.dispatch(Action::DialogClosed)
    }
}

#[component]
pub fn OverlaysProvider(ChildrenProps { children }: &ChildrenProps) -> Html {
    let overlays = use_reducer_eq(Overlays::default);
    html! {
        <ContextProvider<Alerts> context={Alerts(overlays.dispatcher())}>
            <ContextProvider<Overlays> context={(*overlays).clone()}>{children.clone()}</ContextProvider<Overlays>>
        </ContextProvider<Alerts>>
    }
}

#[hook]
pub fn use_alerts() -> Alerts {
    use_context().expect("each app starts with the providers")
}

#[hook]
pub fn use_overlays() -> Overlays {
    use_context().unwrap_or_default()
}
