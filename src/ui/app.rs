//! The frame: the bar, the settings, warnings about storage, and the page for the route.

use super::{
    components::{
        modal::modal,
        settings::settings_form,
        widgets::{Button, alert, block, button, element, link},
    },
    pages,
    sender::Sender,
    shell::{SETTINGS_KEY, Shell, stored_settings},
};
use crate::browser::{
    crash, page,
    saves::{self, Rescue},
    storage::{self, Change},
    subscription::Subscription,
};
use crate::formats::{
    route::Route,
    settings::{Language, Settings},
};
use crate::games::Kind;
use crate::text::{self, names, t};
use std::rc::Rc;
use yew::prelude::*;

/// How many unreadable saves this tab has already told of.
const SEEN_NOTE: &str = "bingo-hall:unreadable-seen";

pub fn use_language(settings: &Settings) {
    let preferred = || page::languages().iter().find_map(|tag| Language::of_tag(tag));
    text::set_language(settings.language.or_else(preferred).unwrap_or_default());
    crash::prepare();
}

pub struct App {
    shell: Shell,
    send: Sender<Msg>,
    menu_open: bool,
    settings_open: bool,
    unsaved: Vec<String>,
    unreadable: usize,
    rescue: Option<Rescue>,
    _subscriptions: [Subscription; 2],
}

#[derive(Clone)]
pub enum Msg {
    Navigated,
    Stored(Change),
    Unreadable(usize),
    Settings(Settings),
    ShowSettings(bool),
    ToggleMenu,
    Export,
    Dismiss,
}

impl Component for App {
    type Message = Msg;
    type Properties = ();

    fn create(ctx: &Context<Self>) -> Self {
        let send = Sender::of(ctx);
        ctx.link().send_future(async { Msg::Unreadable(saves::sweep().await) });
        let (navigated, stored) = (send.clone(), send.clone());
        Self {
            shell: Shell {
                route: Route::parse(&page::fragment()),
                settings: Rc::new(stored_settings()),
                on_settings: send.map(Msg::Settings),
            },
            send,
            menu_open: false,
            settings_open: false,
            unsaved: saves::unsaved_keys(),
            rescue: saves::take_rescue(),
            unreadable: 0,
            _subscriptions: [
                page::on_navigation(Box::new(move || navigated.now(Msg::Navigated))),
                storage::watch(Box::new(move |change| stored.now(Msg::Stored(change)))),
            ],
        }
    }

    fn update(&mut self, _: &Context<Self>, message: Msg) -> bool {
        match message {
            Msg::Navigated => {
                let route = Route::parse(&page::fragment());
                if std::mem::discriminant(&route) != std::mem::discriminant(&self.shell.route) {
                    page::scroll_to_top();
                    page::focus("page");
                }
                if route == Route::Games {
                    self.dismiss();
                }
                // Another tab may have changed them.
                let settings = stored_settings();
                use_language(&settings);
                self.shell.settings = Rc::new(settings);
                (self.shell.route, self.menu_open, self.settings_open) = (route, false, false);
            }
            Msg::Stored(change) => {
                if !change.is_own {
                    saves::retry_unsaved();
                }
                let before = (std::mem::replace(&mut self.unsaved, saves::unsaved_keys()), self.rescue);
                self.rescue = saves::take_rescue().or(self.rescue);
                return before != (self.unsaved.clone(), self.rescue);
            }
            Msg::Unreadable(count) => {
                self.unreadable = count;
                return count > 0;
            }
            Msg::Settings(settings) => {
                storage::write(SETTINGS_KEY, &stored_settings().with_changes(&self.shell.settings, &settings).write());
                use_language(&settings);
                self.shell.settings = Rc::new(settings);
            }
            Msg::ShowSettings(open) => (self.settings_open, self.menu_open) = (open, false),
            Msg::ToggleMenu => self.menu_open = !self.menu_open,
            Msg::Export => match self.shell.route.kind().and_then(saves::current) {
                Some(game) if saves::is_unsaved(&game.key) => saves::export(&game.key, &game.text),
                _ => page::go(&Route::Games.to_string()),
            },
            Msg::Dismiss => self.dismiss(),
        }
        true
    }

    fn view(&self, _: &Context<Self>) -> Html {
        let page = pages::page(&self.shell);
        let is_bare = matches!(self.shell.route, Route::Screen(_));
        let settings = self
            .settings_open
            .then(|| modal(t!(Settings), self.send.on(Msg::ShowSettings(false)), settings_form(&self.shell)));
        html! {
            <>
                if !is_bare { {self.bar()} {self.storage_warning()} }
                <main id="page" tabindex="-1">{page}</main>
                {settings.unwrap_or_default()}
            </>
        }
    }

    fn rendered(&mut self, _: &Context<Self>, _: bool) {
        let title = names::joined([pages::title(&self.shell.route), "Bingo Hall"].map(String::from).into_iter(), " · ");
        page::describe(&title, text::language().code());
    }
}

impl App {
    fn bar(&self) -> Html {
        let route = &self.shell.route;
        let entry = |to: Route, label: &'static str, is_here: bool| {
            html! { <a href={to.to_string()} aria-current={is_here.then_some("page")}>{label}</a> }
        };
        let games = Kind::ALL.map(|kind| entry(Route::of(kind), names::game(kind), route.kind() == Some(kind)));
        let saved = match route.kind() {
            None => "",
            Some(kind) if self.is_unsaved(kind) => t!(NotSaved),
            Some(_) => t!(Saved),
        };
        let other = Language::ALL.into_iter().find(|&language| language != text::language()).unwrap_or_default();
        let switch =
            self.send.on(Msg::Settings(Settings { language: Some(other), ..Settings::clone(&self.shell.settings) }));
        html! {
            <header class="bar">
                {link("brand", "Bingo Hall", &Route::Home)}
                {Button { class: "menu", expanded: Some(self.menu_open), ..Button::new(t!(Menu), self.send.on(Msg::ToggleMenu)) }.html()}
                <nav class={self.menu_open.then_some("open")}>
                    {for games}
                    <span class="saved">{saved}</span>
                    {entry(Route::Games, t!(MyGames), *route == Route::Games)}
                    {button(t!(Settings), self.send.on(Msg::ShowSettings(true)))}
                    <span lang={other.code()}>{button(other.own_name(), switch)}</span>
                </nav>
            </header>
        }
    }

    fn is_unsaved(&self, kind: Kind) -> bool {
        !self.unsaved.is_empty() && saves::current(kind).is_some_and(|game| self.unsaved.contains(&game.key))
    }

    fn dismiss(&mut self) {
        storage::set_tab_note(SEEN_NOTE, &self.unreadable.to_string());
        self.rescue = None;
    }

    fn storage_warning(&self) -> Html {
        let unreadable_seen = storage::tab_note(SEEN_NOTE).and_then(|seen| seen.parse().ok()).unwrap_or(0);
        let (text, label, message) = if !self.unsaved.is_empty() {
            (t!(NotBeingSaved).into(), t!(Export), Msg::Export)
        } else if let Some(rescue) = self.rescue {
            (if rescue == Rescue::SetAside { t!(Rescued) } else { t!(PlayedOn) }.into(), t!(Dismiss), Msg::Dismiss)
        } else if self.unreadable > unreadable_seen && self.shell.route != Route::Games {
            (t!(SomeUnreadable, self.unreadable), t!(Dismiss), Msg::Dismiss)
        } else {
            return Html::default();
        };
        element("aside", "", [block("banner", [alert(&text), button(label, self.send.on(message))])])
    }
}
