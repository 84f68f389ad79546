//! The audience's window. It follows one Hall, passes its keys on, and has no say in the game.

use crate::browser::{channel, clock::Interval, keys, page, saves, subscription::Subscription, wake_lock};
use crate::formats::{
    route::Route,
    save,
    show::{Broadcast, Show},
};
use crate::games::hall::Bingo;
use crate::text::{self, t};
use crate::ui::{
    components::{
        ball::calls_attribute,
        caller::announcement,
        shortcuts::{Action, shortcut},
        stage::{stage, winners},
        widgets::{Button, para, text},
    },
    shell::Shell,
};
use yew::prelude::*;

pub struct ScreenPage {
    /// The id of the Hall, once the address or the first answer has given one.
    hall: Option<String>,
    show: Option<Show>,
    _beat: Interval,
    _subscriptions: [Subscription; 3],
}

pub enum Msg {
    Heard(Broadcast),
    Key(String),
    Tick,
}

impl Component for ScreenPage {
    type Message = Msg;
    type Properties = Shell;

    fn create(ctx: &Context<Self>) -> Self {
        let [heard, keyed, ticked] = [(); 3].map(|()| ctx.link().clone());
        let is_passed_on =
            |key: &str| shortcut(key).filter(|key| !matches!(key.action, Action::ListKeys)).map(|_| key.to_owned());
        let mut page = Self {
            hall: None,
            show: None,
            _beat: Interval::new(1000, move || ticked.send_message(Msg::Tick)),
            _subscriptions: [
                channel::listen(Box::new(move |message| heard.send_message(Msg::Heard(message)))),
                keys::on_shortcut(is_passed_on, Box::new(move |key| keyed.send_message(Msg::Key(key)))),
                wake_lock::keep_awake(),
            ],
        };
        page.follow(&ctx.props().route);
        page
    }

    fn changed(&mut self, ctx: &Context<Self>, _: &Shell) -> bool {
        if ctx.props().route != Route::Screen(self.hall.clone()) {
            self.follow(&ctx.props().route);
        }
        true
    }

    fn update(&mut self, _: &Context<Self>, message: Msg) -> bool {
        match (message, &self.hall) {
            (Msg::Heard(Broadcast::Show(hall, show)), own) if own.as_ref().is_none_or(|own| *own == hall) => {
                self.stay_with(hall);
                self.show = Some(*show);
                return true;
            }
            (Msg::Heard(Broadcast::Moved(from, to)), Some(own)) if from == *own => self.stay_with(to),
            (Msg::Key(key), Some(hall)) => channel::post(&Broadcast::Key(hall.clone(), key)),
            (Msg::Tick, Some(hall)) if !page::is_hidden() => channel::post(&Broadcast::Beat(hall.clone())),
            _ => {}
        }
        false
    }

    fn view(&self, _: &Context<Self>) -> Html {
        // The host's language, whatever this browser's settings say.
        if let Some(show) = &self.show {
            text::set_language(show.language);
        }
        let full_screen = Button {
            class: "small full-screen",
            ..Button::new(t!(FullScreen), Callback::from(|()| page::set_full_screen(true)))
        };
        let (news, content) = match &self.show {
            Some(show) => (announcement(show.layout, &show.calls, &winners(show)), stage(show)),
            None => (Html::default(), para(t!(WaitingForHall))),
        };
        let calls = self.show.as_ref().map(|show| calls_attribute(&show.calls)).unwrap_or_default();
        html! {
            <div class="screen felt" lang={text::language().code()} data-calls={calls}>
                {text("h1", "unseen", t!(BigScreen))}{news}{content}{full_screen.html()}
            </div>
        }
    }
}

impl ScreenPage {
    /// Until the Hall answers, its save is shown.
    fn follow(&mut self, route: &Route) {
        let Route::Screen(hall) = route else { return };
        let saved = match hall {
            Some(hall) => saves::read_id(hall)
                .and_then(|text| save::read(&String::from(text), || [0; 32]).ok())
                .map(|(_, play)| play),
            None => saves::peek::<Bingo>(),
        };
        self.show = saved.map(|play| Show::of(&play, text::language()));
        self.hall.clone_from(hall);
        channel::post(&Broadcast::Hello);
    }

    /// Through a reload too.
    fn stay_with(&mut self, hall: String) {
        if self.hall.as_ref() != Some(&hall) {
            self.hall = Some(hall);
            page::replace(&Route::Screen(self.hall.clone()).to_string());
        }
    }
}
