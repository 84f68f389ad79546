//! The Bingo page.

mod help;
mod odds;
mod table;

use crate::browser::{entropy::dice, page};
use crate::formats::route::Route;
use crate::games::{
    Game, Kind, Limit,
    solo::{Command, LAYOUT, Mode, Options, Solo},
};
use crate::rules::{BallSet, CardNumber, Shape};
use crate::text::{inputs, t};
use crate::ui::{
    components::{
        caller::{DRAW_BUTTON, Panel, Press},
        fields::{Field, calls_entry, checkbox, form, select},
        modal::modal,
        picture::playing_for,
        seal::seal_line,
        settings::setting,
        widgets::{alert, block, button, hint, segments, shown_if, submit_button, text},
    },
    sender::Sender,
    session::Session,
    shell::Shell,
    slot::Signal,
};
use yew::prelude::*;

const CARD_FIELD: &str = "own-card";
const MODES: [Mode; 2] = [Mode::Game, Mode::Demo];

pub struct BingoPage {
    session: Session<Solo>,
    send: Sender<Msg>,
    dialog: Option<Dialog>,
    claims: usize,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Dialog {
    Options,
    Help,
}

#[derive(Clone)]
pub enum Msg {
    Signal(Signal),
    Press(Press),
    Run(Command),
    SendNumbers,
    Mode(usize),
    NewGame,
    OwnCard,
    MarkByHand(bool),
    Rivals(usize),
    Open(Option<Dialog>),
}

impl Component for BingoPage {
    type Message = Msg;
    type Properties = Shell;

    fn create(ctx: &Context<Self>) -> Self {
        let send = Sender::of(ctx);
        let fresh = |last: Option<&Solo>| {
            Solo::deal(None, Options { mode: Mode::Game, ..last.map(Solo::options).unwrap_or_default() }, &mut dice())
        };
        let session = Session::open(send.map(Msg::Signal), &fresh);
        let mut page = Self { session, send, dialog: None, claims: 0 };
        page.follow(&ctx.props().route);
        page
    }

    fn changed(&mut self, ctx: &Context<Self>, before: &Shell) -> bool {
        if ctx.props().route != before.route {
            self.follow(&ctx.props().route);
        }
        true
    }

    fn update(&mut self, _: &Context<Self>, message: Msg) -> bool {
        let solo = self.session.game();
        let (options, card) = (solo.options(), solo.card().number());
        match message {
            Msg::Signal(signal) => return self.session.hear(signal),
            Msg::Press(Press::Draw) => self.run(Command::Draw),
            Msg::Press(Press::Undo) => self.session.undo(),
            Msg::Press(Press::Redo) => self.session.redo(),
            Msg::Press(Press::Ball(ball)) => self.run(Command::Call(vec![ball])),
            Msg::Run(command) => {
                self.claims += usize::from(matches!(command, Command::Claim));
                self.run(command);
            }
            Msg::SendNumbers => self.session.run_typed_calls(Command::Call),
            Msg::Mode(index) => {
                self.set_mode(MODES[index]);
                forget_link();
            }
            Msg::NewGame => {
                self.deal(None, options);
                page::focus(DRAW_BUTTON);
            }
            Msg::OwnCard => match page::field_text(CARD_FIELD).parse() {
                Ok(number) => {
                    self.deal(Some(number), options);
                    self.dialog = None;
                }
                Err(bad) => self.session.alert = inputs::card_number(&bad),
            },
            Msg::MarkByHand(marks_by_hand) => self.deal(Some(card), Options { marks_by_hand, ..options }),
            Msg::Rivals(rivals) => self.deal(Some(card), Options { rivals, ..options }),
            Msg::Open(dialog) => (self.dialog, self.session.alert) = (dialog, String::new()),
        }
        true
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        let (shell, solo, send) = (ctx.props(), self.session.game(), &self.send);
        let is_playing = !self.session.is_watching();
        let on_ball = match solo.options().mode {
            Mode::Demo => Some(send.map(|ball| Msg::Press(Press::Ball(ball)))),
            Mode::Game => solo.is_marked_by_hand().then(|| send.map(|ball| Msg::Run(Command::ToggleMark(ball)))),
        };
        let toolbar = block(
            "toolbar",
            [
                segments(t!(Mode), &[t!(GameMode), t!(DemoMode)], solo.options().mode as usize, &send.map(Msg::Mode)),
                button(t!(NewGame), send.on(Msg::NewGame)),
            ],
        );
        let extras = block(
            "row extras",
            [
                button(t!(Options), send.on(Msg::Open(Some(Dialog::Options)))),
                button(t!(HowToPlay), send.on(Msg::Open(Some(Dialog::Help)))),
            ],
        );
        let close = send.on(Msg::Open(None));
        block(
            "game bingo",
            [
                text("h1", "unseen", t!(Bingo)),
                self.session.notices(),
                self.panel(shell).html(),
                block(
                    "table",
                    [
                        toolbar,
                        table::own_card(solo, on_ball.filter(|_| is_playing), send.on(Msg::Run(Command::Claim))),
                        extras,
                        block(
                            "beside",
                            [table::rivals(solo), if shell.settings.odds { odds::odds(solo) } else { Html::default() }],
                        ),
                    ],
                ),
                match self.dialog {
                    Some(Dialog::Options) => modal(t!(Options), close, self.options(shell)),
                    Some(Dialog::Help) => modal(t!(HowToPlay), close, help::how_to_play()),
                    None => Html::default(),
                },
            ],
        )
    }
}

/// A link to one card or mode must not bring it back on a reload once the player has moved on.
fn forget_link() {
    page::replace(&Route::of(Kind::Bingo).to_string());
}

impl BingoPage {
    fn run(&mut self, command: Command) {
        self.session.run(command);
    }

    fn deal(&mut self, card: Option<CardNumber>, options: Options) {
        self.session.start_over(Solo::deal(card, options, &mut dice()));
        forget_link();
    }

    /// Before the first move, a change of mode is nothing to undo.
    fn set_mode(&mut self, mode: Mode) {
        let solo = self.session.game();
        if mode == solo.options().mode {
            return;
        }
        if self.session.is_untouched() {
            self.session.start_over(Solo::deal(
                Some(solo.card().number()),
                Options { mode, ..solo.options() },
                &mut dice(),
            ));
        } else {
            self.run(Command::SetMode(mode));
        }
    }

    fn follow(&mut self, route: &Route) {
        let Route::Bingo { card, mode } = route else { return };
        let solo = self.session.game();
        let options = Options { mode: mode.unwrap_or(solo.options().mode), ..solo.options() };
        match card {
            Some(Ok(card)) if *card != solo.card().number() => {
                self.session.show_instead(Solo::deal(Some(*card), options, &mut dice()))
            }
            Some(Err(bad)) => self.session.alert = inputs::card_number(bad),
            _ => self.set_mode(options.mode),
        }
    }

    fn panel(&self, shell: &Shell) -> Panel {
        let (play, solo) = (self.session.play(), self.session.game());
        let (is_demo, is_watching) = (solo.options().mode == Mode::Demo, self.session.is_watching());
        let entry = is_demo.then(|| calls_entry(LAYOUT, self.send.on(Msg::SendNumbers)));
        let usual = Panel::of(shell, play, is_watching, self.send.map(Msg::Press));
        Panel {
            hits: BallSet::of(&solo.card().balls(if solo.is_marked_by_hand() {
                solo.marks()
            } else {
                Shape::whole(LAYOUT)
            })),
            news: table::announcement(solo),
            alert: if self.dialog.is_none() { self.session.alert.clone() } else { String::new() },
            can_draw: usual.can_draw && !solo.is_over(),
            board_calls: is_demo && !is_watching,
            interruptions: self.claims,
            entry,
            goal: playing_for(LAYOUT, solo.pattern(), t!(LineOrCorners)),
            foot: seal_line(shell, LAYOUT, play.sealed(), solo.calls(), solo.is_over()),
            ..usual
        }
    }

    fn options(&self, shell: &Shell) -> Html {
        let (solo, send) = (self.session.game(), &self.send);
        let rivals: Vec<String> = (0..=Limit::Rivals.most()).map(|count| count.to_string()).collect();
        let card = Field { numeric: true, example: "42", ..Field::new(CARD_FIELD, t!(CardNumber)) };
        block(
            "stack",
            [
                shown_if(!solo.calls().is_empty(), hint(t!(OptionsRestart))),
                checkbox(t!(MarkByHand), solo.options().marks_by_hand, send.map(Msg::MarkByHand)),
                select(t!(Rivals), &rivals, solo.options().rivals, send.map(Msg::Rivals)),
                checkbox(t!(ShowOdds), shell.settings.odds, setting(shell, |settings, on| settings.odds = on)),
                form("entry", send.on(Msg::OwnCard), [card.html(), submit_button("", t!(PlayCard))]),
                alert(&self.session.alert),
            ],
        )
    }
}
