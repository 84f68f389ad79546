//! The caller's panel, which every game shares: the balls, Draw, the voice, auto-call and the keys.

use super::{
    ball::{all_calls, calls_attribute, latest, previous},
    board::board,
    modal::modal,
    settings::pace_select,
    shortcuts::{Action, Shortcut, key_list, shortcut},
    widgets::{Button, alert, block, button, button_if, hint, shown_if, status, text, toggle},
};
use crate::browser::{channel, clock::Interval, keys, page, speech, subscription::Subscription, wake_lock};
use crate::formats::show::Broadcast;
use crate::games::{Game, Play};
use crate::rules::{Ball, BallSet, Layout};
use crate::text::{self, names, t};
use crate::ui::{sender::Sender, shell::Shell};
use yew::prelude::*;

pub const DRAW_BUTTON: &str = "draw";
const AUTO_BUTTON: &str = "auto-call";

#[derive(Clone, Copy)]
pub enum Press {
    Draw,
    Undo,
    Redo,
    Ball(Ball),
}

#[derive(Properties)]
pub struct Panel {
    pub shell: Shell,
    pub layout: Layout,
    pub calls: Vec<Ball>,
    pub hits: BallSet,
    pub heading: String,
    pub subheading: String,
    /// Read out after the latest call: a win, or whose turn it is.
    pub news: String,
    pub alert: String,
    pub draw_label: &'static str,
    pub can_draw: bool,
    pub can_undo: bool,
    pub can_redo: bool,
    pub board_calls: bool,
    /// Auto-call stops whenever this changes: on a win, a claim or an undo.
    pub interruptions: usize,
    pub on_press: Callback<Press>,
    /// Takes the place of Draw where the calls are typed.
    pub entry: Option<Html>,
    pub goal: Html,
    /// A control of the game's own, which stays in view with Draw.
    pub own_move: Html,
    pub foot: Html,
    /// Takes the place of everything but Draw and the foot, on a mirrored screen.
    pub stage: Option<Html>,
    /// The id by which an audience's window knows this game.
    pub audience: Option<String>,
}

/// Its callbacks are made anew at each render, so comparing would always find a difference, and only add code.
impl PartialEq for Panel {
    fn eq(&self, _: &Self) -> bool {
        false
    }
}

impl Panel {
    /// The usual panel for a game; a page changes what differs.
    pub fn of<G: Game>(shell: &Shell, play: &Play<G>, is_watching: bool, on_press: Callback<Press>) -> Self {
        let (can_undo, can_redo) =
            (play.history().can_undo() && !is_watching, play.history().can_redo() && !is_watching);
        let panel = Self::new(shell, play.game().layout(), play.game().calls(), on_press);
        Self { can_draw: panel.can_draw && !is_watching, can_undo, can_redo, ..panel }
    }

    fn new(shell: &Shell, layout: Layout, calls: &[Ball], on_press: Callback<Press>) -> Self {
        let left = usize::from(layout.ball_count()) - calls.len();
        Self {
            shell: shell.clone(),
            layout,
            calls: calls.to_vec(),
            hits: BallSet::default(),
            heading: call_count(calls.len()),
            subheading: t!(BallsLeft, left),
            news: String::new(),
            alert: String::new(),
            draw_label: t!(Draw),
            can_draw: left > 0,
            can_undo: false,
            can_redo: false,
            board_calls: false,
            interruptions: 0,
            on_press,
            entry: None,
            goal: Html::default(),
            own_move: Html::default(),
            foot: Html::default(),
            stage: None,
            audience: None,
        }
    }

    pub fn html(self) -> Html {
        html! { <Caller ..self /> }
    }
}

pub fn call_count(count: usize) -> String {
    if count == 0 { t!(Ready).into() } else { t!(CallCount, count) }
}

/// What a screen reader hears.
pub fn announcement(layout: Layout, calls: &[Ball], news: &str) -> Html {
    let call = calls.last().map(|&ball| format!("{}: {}.", call_count(calls.len()), layout.call_of(ball)));
    status(&names::joined([call.unwrap_or_default(), news.into()].into_iter(), " "))
}

struct Caller {
    send: Sender<Msg>,
    /// Seconds until the next automatic call, and the timer that counts them.
    countdown: Option<(u32, Interval)>,
    /// The countdown stands still for a dialog, or for typing.
    is_waiting: bool,
    board_open: bool,
    keys_open: bool,
    awake: Option<Subscription>,
    /// How many of its own ticks this hidden page has had since the audience's window last gave one.
    ticks_unseen: u32,
    _subscriptions: [Subscription; 2],
}

#[derive(Clone)]
enum Msg {
    Press(Press),
    ToggleAuto,
    Pause,
    Tick,
    ToggleVoice,
    SayAgain,
    ToggleBoard,
    ShowKeys(bool),
    Key(Shortcut),
    Heard(Broadcast),
}

impl Component for Caller {
    type Message = Msg;
    type Properties = Panel;

    fn create(ctx: &Context<Self>) -> Self {
        let [send, keyed, heard] = [(); 3].map(|()| Sender::of(ctx));
        let keys = keys::on_shortcut(shortcut, Box::new(move |key| keyed.now(Msg::Key(key))));
        let audience = channel::listen(Box::new(move |message| heard.now(Msg::Heard(message))));
        Self {
            send,
            countdown: None,
            is_waiting: false,
            board_open: false,
            keys_open: false,
            awake: None,
            ticks_unseen: 0,
            _subscriptions: [keys, audience],
        }
    }

    fn changed(&mut self, ctx: &Context<Self>, before: &Panel) -> bool {
        let panel = ctx.props();
        let is_new_call = panel.calls.len() > before.calls.len() && panel.calls.starts_with(&before.calls);
        if !may_draw(panel)
            || panel.interruptions != before.interruptions
            || (!is_new_call && panel.calls != before.calls)
        {
            self.countdown = None;
        }
        if let Some((seconds, _)) = &mut self.countdown
            && (is_new_call || panel.shell.settings.pace != before.shell.settings.pace)
        {
            *seconds = panel.shell.settings.pace;
        }
        // A tab that only watches has no undo, and must not speak over the one that plays.
        if panel.shell.settings.speaks && ((is_new_call && panel.can_undo) || !before.shell.settings.speaks) {
            speak(panel);
        }
        true
    }

    fn update(&mut self, ctx: &Context<Self>, message: Msg) -> bool {
        let panel = ctx.props();
        match message {
            Msg::Key(key) if key.is_letter && !panel.shell.settings.letter_keys => return false,
            Msg::Key(key) => self.send.now(match key.action {
                Action::Draw => Msg::Press(Press::Draw),
                Action::Undo => Msg::Press(Press::Undo),
                Action::Redo => Msg::Press(Press::Redo),
                Action::AutoCall => Msg::ToggleAuto,
                Action::Voice => Msg::ToggleVoice,
                Action::SayAgain => Msg::SayAgain,
                Action::ListKeys => Msg::ShowKeys(true),
            }),
            Msg::Press(Press::Draw) if !may_draw(panel) => return false,
            Msg::Press(press) => {
                if matches!(press, Press::Undo) {
                    self.countdown = None;
                }
                panel.on_press.emit(press);
            }
            Msg::Pause => {
                self.countdown = None;
                // The button is gone now, and with the focus nowhere, Space would draw.
                page::focus(AUTO_BUTTON);
            }
            Msg::ToggleAuto if self.countdown.is_some() || !may_draw(panel) => self.countdown = None,
            Msg::ToggleAuto => {
                if panel.shell.settings.speaks {
                    speech::unlock();
                }
                let send = self.send.clone();
                self.is_waiting = false;
                self.countdown = Some((panel.shell.settings.pace, Interval::new(1000, move || send.now(Msg::Tick))));
            }
            Msg::Tick if page::is_hidden() => {
                self.ticks_unseen += 1;
                if let Some((seconds, _)) = self.countdown.as_mut().filter(|_| self.ticks_unseen > 2) {
                    *seconds = panel.shell.settings.pace;
                }
            }
            Msg::Tick => self.count_down(panel),
            // A covered window counts as hidden, and its timers are slowed. The audience's window keeps the time then.
            Msg::Heard(Broadcast::Beat(hall)) if panel.audience.as_ref() == Some(&hall) && page::is_hidden() => {
                self.ticks_unseen = 0;
                self.count_down(panel);
            }
            Msg::Heard(Broadcast::Key(hall, key))
                if panel.audience.as_ref() == Some(&hall) && !page::has_open_dialog() =>
            {
                if let Some(key) = shortcut(&key) {
                    self.send.now(Msg::Key(key));
                }
            }
            Msg::Heard(_) => return false,
            Msg::ToggleVoice => {
                speech::hush();
                speech::unlock();
                panel.shell.change(|settings| settings.speaks = !settings.speaks);
            }
            Msg::SayAgain => speak(panel),
            Msg::ToggleBoard => self.board_open = !self.board_open,
            Msg::ShowKeys(open) => self.keys_open = open,
        }
        true
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        let panel = ctx.props();
        let (layout, calls) = (panel.layout, &panel.calls[..]);
        let on_ball = self.send.map(|ball| Msg::Press(Press::Ball(ball)));
        let keys = self.keys_open.then(|| modal(t!(Shortcuts), self.send.on(Msg::ShowKeys(false)), key_list()));
        let record = block(
            if self.board_open { "record open" } else { "record" },
            [board(layout, calls, panel.board_calls.then_some(&on_ball)), all_calls(layout, calls, panel.hits)],
        );
        html! {
            <section class="caller felt" aria-label={t!(Caller)} data-calls={calls_attribute(calls)}>
                {announcement(layout, calls, &panel.news)}
                {panel.stage.clone().unwrap_or_else(|| self.head(panel))}
                {self.moves(panel)}
                if panel.stage.is_none() { {self.aids(panel)} {record} }
                {block("foot", [panel.foot.clone()])}
                {keys.unwrap_or_default()}
            </section>
        }
    }

    fn rendered(&mut self, ctx: &Context<Self>, _: bool) {
        let is_on = self.countdown.is_some() || (!ctx.props().calls.is_empty() && ctx.props().can_draw);
        if is_on != self.awake.is_some() {
            self.awake = is_on.then(wake_lock::keep_awake);
        }
    }

    fn destroy(&mut self, _: &Context<Self>) {
        speech::hush();
    }
}

impl Caller {
    /// Ticks are counted rather than time, and only while somebody can see, so there is never a backlog of calls.
    fn count_down(&mut self, panel: &Panel) {
        self.is_waiting = page::is_attention_elsewhere();
        match &mut self.countdown {
            Some((seconds, _)) if self.is_waiting => *seconds = panel.shell.settings.pace,
            Some((seconds @ 2.., _)) => *seconds -= 1,
            Some((seconds, _)) => {
                *seconds = panel.shell.settings.pace;
                panel.on_press.emit(Press::Draw);
            }
            None => {}
        }
    }

    fn head(&self, panel: &Panel) -> Html {
        let opener = Button {
            class: "small opener",
            expanded: Some(self.board_open),
            ..Button::new(t!(AllCalls), self.send.on(Msg::ToggleBoard))
        };
        block(
            "head",
            [
                latest(panel.layout, &panel.calls),
                block("count", [text("h2", "", &panel.heading), hint(&panel.subheading)]),
                opener.html(),
                previous(panel.layout, &panel.calls),
                block("goal", [panel.goal.clone()]),
            ],
        )
    }

    fn moves(&self, panel: &Panel) -> Html {
        let press = |press| self.send.on(Msg::Press(press));
        let travel =
            |enabled, label: &str, way| Button { enabled, rapid: true, ..Button::new(label, press(way)) }.html();
        let draw = Button {
            class: "main draw",
            id: Some(DRAW_BUTTON),
            rapid: true,
            enabled: panel.can_draw,
            ..Button::new(panel.draw_label, press(Press::Draw))
        };
        block(
            "moves",
            [
                panel.entry.clone().unwrap_or_else(|| draw.html()),
                shown_if(panel.stage.is_none(), travel(panel.can_undo, t!(Undo), Press::Undo)),
                shown_if(panel.stage.is_none(), travel(panel.can_redo, t!(Redo), Press::Redo)),
                panel.own_move.clone(),
                alert(&panel.alert),
            ],
        )
    }

    fn aids(&self, panel: &Panel) -> Html {
        let (speaks, auto) = (panel.shell.settings.speaks, self.send.on(Msg::ToggleAuto));
        let countdown = self.countdown.as_ref().map(|(seconds, _)| {
            let left = if self.is_waiting { t!(AutoCallWaits).into() } else { t!(NextIn, seconds) };
            let left = html! { <span role="timer">{left}</span> };
            block("countdown", [left, pace_select(&panel.shell), button(t!(Pause), self.send.on(Msg::Pause))])
        });
        let auto = Button {
            id: Some(AUTO_BUTTON),
            pressed: Some(countdown.is_some()),
            enabled: may_draw(panel),
            ..Button::new(t!(AutoCall), auto)
        };
        block(
            "aids",
            [
                shown_if(panel.entry.is_none(), auto.html()),
                toggle(t!(Voice), speaks, self.send.on(Msg::ToggleVoice)),
                shown_if(speaks, button_if(!panel.calls.is_empty(), t!(SayAgain), self.send.on(Msg::SayAgain))),
                Button {
                    class: "keys",
                    name: Some(t!(Shortcuts).into()),
                    ..Button::new("?", self.send.on(Msg::ShowKeys(true)))
                }
                .html(),
                countdown.unwrap_or_default(),
            ],
        )
    }
}

fn may_draw(panel: &Panel) -> bool {
    panel.can_draw && panel.entry.is_none()
}

fn speak(panel: &Panel) {
    let settings = &panel.shell.settings;
    if let Some(&ball) = panel.calls.last() {
        speech::say(&text::speech::call(settings.style, panel.layout, ball), text::language().code(), &settings.voice);
    }
}
