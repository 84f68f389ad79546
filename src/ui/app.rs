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
use crate::browser::{crash, page, saves, storage, subscription::Subscription};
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
    /// How many newer copies of games had been found when that was last dismissed.
    rescued_seen: usize,
    _subscriptions: [Subscription; 2],
}

#[derive(Clone)]
pub enum Msg {
    Navigated,
    Stored,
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
            unsaved: storage::unsaved_game_keys(),
            rescued_seen: storage::rescued_count(),
            unreadable: saves::list().iter().filter(|game| game.label.is_err()).count(),
            _subscriptions: [
                page::on_navigation(Box::new(move || navigated.now(Msg::Navigated))),
                storage::watch(Box::new(move |_, _| stored.now(Msg::Stored))),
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
            Msg::Stored => {
                let before = std::mem::replace(&mut self.unsaved, storage::unsaved_game_keys());
                return before != self.unsaved || storage::rescued_count() > self.rescued_seen;
            }
            Msg::Settings(settings) => {
                storage::write(SETTINGS_KEY, &settings.write());
                use_language(&settings);
                self.shell.settings = Rc::new(settings);
            }
            Msg::ShowSettings(open) => (self.settings_open, self.menu_open) = (open, false),
            Msg::ToggleMenu => self.menu_open = !self.menu_open,
            Msg::Export => match self.shell.route.kind().and_then(saves::current_key) {
                Some(key) => saves::export(&key),
                None => page::go(&Route::Games.to_string()),
            },
            Msg::Dismiss => self.dismiss(),
        }
        true
    }

    fn view(&self, _: &Context<Self>) -> Html {
        let page = pages::page(&self.shell);
        let is_bare = self.shell.route == Route::Screen;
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
            Some(_) if self.unsaved.is_empty() => t!(Saved),
            Some(_) => t!(NotSaved),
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

    fn dismiss(&mut self) {
        storage::set_tab_note(SEEN_NOTE, &self.unreadable.to_string());
        self.rescued_seen = storage::rescued_count();
    }

    fn storage_warning(&self) -> Html {
        let unreadable_seen = storage::tab_note(SEEN_NOTE).and_then(|seen| seen.parse().ok()).unwrap_or(0);
        let (text, label, message) = if storage::rescued_count() > self.rescued_seen {
            (t!(Rescued).into(), t!(Dismiss), Msg::Dismiss)
        } else if !self.unsaved.is_empty() {
            (t!(NotBeingSaved).into(), t!(Export), Msg::Export)
        } else if self.unreadable > unreadable_seen && self.shell.route != Route::Games {
            (t!(SomeUnreadable, self.unreadable), t!(Dismiss), Msg::Dismiss)
        } else {
            return Html::default();
        };
        element("aside", "", [block("banner", [alert(&text), button(label, self.send.on(message))])])
    }
}
