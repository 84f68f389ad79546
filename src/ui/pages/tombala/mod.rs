//! The Tombala page.

mod message;
mod play;
mod scores;
mod setup;

use crate::browser::{clock::Timeout, entropy::dice, page, presses, storage};
use crate::games::{
    Game, name,
    tombala::{Change, Command, LAYOUT, Table, TableOption, Tombala},
};
use crate::text::{names, t};
use crate::ui::{
    components::{
        caller::{DRAW_BUTTON, Panel, Press},
        corrections::correction_form,
        fields::{calls_entry, checkbox},
        modal::modal,
        seal::seal_line,
        settings::setting,
        widgets::{Button, alert, block, para, quiet_button, shown_if, text},
    },
    sender::Sender,
    session::Session,
    shell::Shell,
};
use message::{CARD_FIELD, Dialog, Msg, SEAT_FIELDS};
use yew::prelude::*;

/// Long enough to hear the last stamp before a computer draws the next.
const COMPUTER_DELAY_MS: u32 = 1600;
/// Long enough to undo again, or to press Pause.
const DELAY_AFTER_UNDO_MS: u32 = 5000;
const LOOK_AGAIN_MS: u32 = 250;
/// The id of the match whose computers are paused, so that a reload does not set them off.
const PAUSED_NOTE: &str = "bingo-hall:paused";

pub struct TombalaPage {
    session: Session<Tombala>,
    send: Sender<Msg>,
    claims: usize,
    dialog: Option<Dialog>,
    computer: Option<Timeout>,
    /// The computer was ready to draw, but found a dialog open or somebody typing.
    is_held_up: bool,
    has_undone: bool,
    was_set_over: bool,
}

impl Component for TombalaPage {
    type Message = Msg;
    type Properties = Shell;

    fn create(ctx: &Context<Self>) -> Self {
        let send = Sender::of(ctx);
        let fresh = |last: Option<&Tombala>| {
            Tombala::new(match last {
                Some(last) => last.table().clone().with_new_cards(&mut dice()),
                None => Table::new([1, 2].map(|seat| t!(PlayerName, seat)), &mut dice()),
            })
        };
        Self {
            session: Session::open(send.map(Msg::Signal), &fresh),
            send,
            claims: 0,
            dialog: None,
            computer: None,
            is_held_up: false,
            has_undone: false,
            was_set_over: false,
        }
    }

    fn update(&mut self, _: &Context<Self>, message: Msg) -> bool {
        let table = self.session.game().table().clone();
        match message {
            Msg::Signal(signal) => return self.session.hear(signal),
            Msg::Press(Press::Draw) => self.run(Command::Draw),
            Msg::Press(Press::Ball(ball)) => self.run(Command::Call(vec![ball])),
            Msg::Press(press) => {
                (self.computer, self.has_undone) = (None, true);
                if matches!(press, Press::Undo) { self.session.undo() } else { self.session.redo() }
            }
            Msg::Run(command) => {
                self.claims += usize::from(matches!(command, Command::ClaimCinko(_) | Command::ClaimTombala(_)));
                if matches!(command, Command::Start | Command::NextSet) {
                    page::scroll_to_top();
                    page::focus(DRAW_BUTTON);
                }
                self.run(command);
            }
            Msg::Rename(seat, name) => {
                // A refused name must not stay in its field as if it had been taken.
                if self.session.run(Command::Change(Change::Rename(seat, name))).is_none() {
                    page::set_field_text(SEAT_FIELDS[seat], table.seats.get(seat).map_or("", |seat| &seat.name));
                    presses::cancel_click();
                }
            }
            Msg::AddSeat { computer } => {
                self.run(Command::Change(Change::AddSeat { name: default_name(&table, computer), computer }))
            }
            Msg::PickTyped => self.pick_typed(&table),
            Msg::SendStamps => self.session.run_typed_calls(Command::Call),
            Msg::Rematch { new_cards: false } => {
                self.session.start(Tombala::new(table));
                self.send.now(Msg::Run(Command::Start));
            }
            Msg::Rematch { new_cards: true } | Msg::NewGame => {
                self.session.start(Tombala::new(table.with_new_cards(&mut dice())));
                page::scroll_to_top();
            }
            Msg::Open(dialog) => (self.dialog, self.session.alert) = (dialog, String::new()),
            Msg::Correct(Err(problem)) => self.session.alert = problem,
            Msg::Correct(Ok((wrong, right))) => {
                if self.session.run(Command::Correct(wrong, right)).is_some() {
                    self.dialog = None;
                }
            }
            Msg::ComputerIsReady => {
                // After waiting, it takes its time again, so that no stamp comes just as the dialog closes.
                let was_held_up = std::mem::replace(&mut self.is_held_up, page::is_attention_elsewhere());
                if was_held_up || self.is_held_up { self.computer = None } else { self.run(Command::Draw) }
            }
            Msg::TogglePause => {
                storage::set_tab_note(PAUSED_NOTE, if self.is_paused() { "" } else { self.session.id() })
            }
        }
        true
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        let (game, send) = (self.session.game(), &self.send);
        let (heading, notice) = (text("h1", "unseen", t!(Tombala)), self.session.notices());
        let dialog = self.dialog.map(|dialog| self.dialog(dialog)).unwrap_or_default();
        if game.set().is_none() {
            return block(
                "stack",
                [heading, notice, setup::setup(self.session.play(), &self.session.alert, send), dialog],
            );
        }
        let shell = ctx.props();
        let sheet = block("sheet scores", [scores::scores(game, shell.settings.odds)]);
        block(
            "game tombala",
            [
                heading,
                notice,
                self.panel(shell).html(),
                block("table", [scores::summary(game, send), play::seats(game, send, sheet)]),
                dialog,
            ],
        )
    }

    fn rendered(&mut self, ctx: &Context<Self>, _: bool) {
        let game = self.session.game();
        if !std::mem::replace(&mut self.was_set_over, game.is_set_over()) && game.is_set_over() {
            // Not onto its button, which a Space too many would press.
            page::focus(scores::SUMMARY);
            page::reveal(scores::SUMMARY);
        }
        if !game.is_computers_draw() || self.is_paused() || self.dialog.is_some() || self.session.is_watching() {
            self.computer = None;
        } else if self.computer.is_none() {
            let send = self.send.clone();
            let delay = if self.is_held_up { LOOK_AGAIN_MS } else { self.computer_delay(ctx.props()) };
            self.computer = Some(Timeout::new(delay, move || send.now(Msg::ComputerIsReady)));
        }
    }
}

impl TombalaPage {
    fn is_paused(&self) -> bool {
        storage::tab_note(PAUSED_NOTE).is_some_and(|id| id == self.session.id())
    }

    fn computer_delay(&self, shell: &Shell) -> u32 {
        let game = self.session.game();
        // People who cover their own numbers need as long as auto-call would give them.
        let usual = if game.table().has(TableOption::Claims) { shell.settings.pace * 1000 } else { COMPUTER_DELAY_MS };
        if self.has_undone {
            usual.max(DELAY_AFTER_UNDO_MS)
        } else if scores::news(game).is_empty() {
            usual
        } else {
            // After a prize, people get longer to see it.
            usual + COMPUTER_DELAY_MS
        }
    }

    fn dialog(&self, dialog: Dialog) -> Html {
        let (game, close) = (self.session.game(), self.send.on(Msg::Open(None)));
        match dialog {
            Dialog::Rules => modal(t!(HowToPlay), close, setup::rules(game.table())),
            Dialog::Correct => {
                let form = correction_form(LAYOUT, game.calls(), t!(CorrectStampHint), &self.send.map(Msg::Correct));
                modal(t!(CorrectCall), close, block("stack", [alert(&self.session.alert), form]))
            }
        }
    }

    fn run(&mut self, command: Command) {
        (self.computer, self.has_undone) = (None, false);
        self.session.run(command);
    }

    fn pick_typed(&mut self, table: &Table) {
        let typed = page::field_text(CARD_FIELD);
        let number = typed
            .trim()
            .trim_start_matches('#')
            .parse::<usize>()
            .ok()
            .filter(|number| (1..=table.offered.len()).contains(number));
        match (table.next_to_pick(), number) {
            (Some(seat), Some(number)) => {
                self.run(Command::Change(Change::Pick { seat, card: number - 1 }));
                page::set_field_text(CARD_FIELD, "");
            }
            _ => self.session.alert = t!(BadPick).into(),
        }
    }

    fn panel(&self, shell: &Shell) -> Panel {
        let (play, game) = (self.session.play(), self.session.game());
        let (is_real, is_watching) = (game.table().has(TableOption::RealBag), self.session.is_watching());
        let entry = is_real.then(|| calls_entry(LAYOUT, self.send.on(Msg::SendStamps)));
        let (turn, latest) = (
            play::turn(game, self.is_paused() || self.is_held_up || self.dialog.is_some()),
            scores::prizes(game).pop().unwrap_or_else(|| opening_hint(game).into()),
        );
        let pause = Button {
            class: "pause",
            enabled: !is_watching,
            ..Button::new(if self.is_paused() { t!(Resume) } else { t!(Pause) }, self.send.on(Msg::TogglePause))
        };
        let correct = Button {
            class: "quiet",
            enabled: !game.calls().is_empty() && !is_watching,
            ..Button::new(t!(CorrectCall), self.send.on(Msg::Open(Some(Dialog::Correct))))
        };
        let seal = seal_line(shell, LAYOUT, play.sealed().filter(|_| !is_real), game.calls(), game.is_set_over());
        let usual = Panel::of(shell, play, is_watching, self.send.map(Msg::Press));
        Panel {
            heading: t!(SetName, game.sets().len()),
            subheading: t!(StampsLeft, usize::from(LAYOUT.ball_count()) - game.calls().len()),
            news: names::joined([scores::news(game), turn.clone()].into_iter(), " "),
            alert: if self.dialog.is_none() { self.session.alert.clone() } else { String::new() },
            draw_label: t!(DrawStamp),
            can_draw: usual.can_draw && game.can_draw(),
            board_calls: is_real && !is_watching,
            interruptions: self.claims + game.set().map_or(0, |set| set.awards.len()),
            entry,
            own_move: shown_if(game.has_computer_caller(), pause.html()),
            goal: block("turn", [para(&turn), text("p", "badge", &latest)]),
            foot: block(
                "row",
                [
                    shown_if(is_real, correct.html()),
                    quiet_button(t!(NewGame), self.send.on(Msg::NewGame)),
                    quiet_button(t!(HowToPlay), self.send.on(Msg::Open(Some(Dialog::Rules)))),
                    checkbox(t!(ShowChances), shell.settings.odds, setting(shell, |settings, on| settings.odds = on)),
                    seal,
                ],
            ),
            ..usual
        }
    }
}

fn opening_hint(game: &Tombala) -> &'static str {
    if game.table().has(TableOption::Claims) { t!(TapToCover) } else { "" }
}

fn default_name(table: &Table, computer: bool) -> String {
    let first = if computer { 1 } else { table.seats.len() + 1 };
    let mut names = (first..).map(|number| if computer { t!(ComputerName, number) } else { t!(PlayerName, number) });
    names.find(|free| table.seats.iter().all(|seat| !name::matches(&seat.name, free))).unwrap_or_default()
}
