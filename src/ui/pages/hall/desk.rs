//! What every part of the Hall page can see and do: the game, the console and the view.

use super::{
    console::{Terminal, use_terminal},
    view::{Action, Dialog, View},
};
use crate::browser::page;
use crate::console::Reply;
use crate::games::{
    CallNotice,
    hall::{Bingo, Claimant, Command, Notice},
};
use crate::links::route::HallRoute;
use crate::live::hall::Guests;
use crate::rules::Layout;
use crate::screens::desk::{Checking, hides_answers};
use crate::ui::{
    contexts::{
        overlays::{Alerts, use_alerts},
        settings::use_language,
    },
    game::{Controls, GameHandle, Move, use_game},
    room::{RoomHandle, use_room},
    wall::use_full_screen_while,
};
use std::cell::Ref;
use yew::prelude::*;

#[derive(Clone, PartialEq)]
pub struct Desk {
    pub game: GameHandle<Bingo>,
    pub room: RoomHandle<Guests>,
    pub part: HallRoute,
    pub view: UseReducerHandle<View>,
    pub terminal: Terminal,
    pub alerts: Alerts,
}

/// Makes the desk, which the Hall page provides to its components.
#[hook]
pub fn use_new_desk(part: HallRoute) -> Desk {
    let game = use_game(|_| Bingo::default());
    let view = use_reducer_eq(View::default);
    let room = use_room(&game, view.dialog == Some(Dialog::Invite) || part == HallRoute::Lobby);
    let desk = Desk { game, room, part, view, terminal: Terminal::kept(), alerts: use_alerts() };
    use_terminal(&desk);
    let shown = use_mut_ref(|| part);
    let arrive = desk.callback(Desk::arrive);
    use_effect_with(part, move |&part| {
        if shown.replace(part) != part {
            arrive.emit(());
        }
    });
    use_full_screen_while(desk.is_mirrored());
    desk
}

/// It includes [`use_language`].
#[hook]
pub fn use_desk() -> Desk {
    use_language();
    use_context().expect("the Hall page provides it")
}

impl Desk {
    pub fn hall(&self) -> Ref<'_, Bingo> {
        self.game.get()
    }

    pub fn is_mirrored(&self) -> bool {
        matches!(self.part, HallRoute::Screen | HallRoute::Easy | HallRoute::Call)
    }

    /// Whether the room can see this window, so that it must not give an answer away.
    pub fn is_seen_by_the_room(&self) -> bool {
        self.is_mirrored() || hides_answers(&self.hall())
    }

    /// Another part of the Hall starts afresh, as another page does.
    fn arrive(&self, (): ()) {
        self.view.dispatch(Action::Leave);
        self.alerts.clear();
        page::scroll_to_top();
        if !self.part.has_caller() {
            self.stop_auto_call();
        }
    }

    /// A button's command takes the console's path, and is answered in its log too.
    pub fn run(&self, command: Command) -> Option<Vec<Notice>> {
        self.run_all([command])
    }

    /// Runs the commands as one undo step.
    pub fn run_all(&self, commands: impl IntoIterator<Item = Command>) -> Option<Vec<Notice>> {
        self.make_way()?;
        let layout = &self.layout();
        let notices = self.game.update(|session| session.run_all(commands))?;
        let news =
            notices.iter().filter(|notice| !matches!(notice, Notice::Call(CallNotice::Called(_)) | Notice::Done));
        self.terminal.log_answers(layout, news.cloned().map(Reply::Notice));
        Some(notices)
    }

    /// Runs a command that is made from the Hall as it stands, and tells whether it went through.
    pub fn run_made(&self, make: impl FnOnce(&Bingo) -> Command) -> bool {
        let command = make(&self.hall());
        self.run(command).is_some()
    }

    /// Runs a dialog's command, and closes the dialog if that went through.
    pub fn finish(&self, make: impl FnOnce(&Bingo) -> Command) {
        if self.run_made(make) {
            self.view.dispatch(Action::Close);
        }
    }

    /// Somebody has shouted: records their claim, and opens its verdict.
    pub fn claim(&self, claimant: Claimant) {
        // A tab that only watches can still look.
        if self.game.is_watching() || self.run(Command::Claim(claimant.clone())).is_some() {
            self.check(claimant);
        }
    }

    pub fn layout(&self) -> Layout {
        self.hall().layout().clone()
    }

    /// Opens a verdict. Checking changes nothing in the game, but the balls stop.
    pub fn check(&self, claimant: Claimant) {
        self.open_verdict(claimant, false);
    }

    /// Like `check`, for the host's eyes alone.
    pub fn look_at(&self, claimant: Claimant) {
        self.open_verdict(claimant, true);
    }

    fn open_verdict(&self, claimant: Claimant, is_private: bool) {
        let checking = Checking { is_private, ..Checking::new(&self.hall(), claimant) };
        self.stop_auto_call();
        self.alerts.clear();
        self.view.dispatch(Action::Check(checking));
    }

    pub fn stop_auto_call(&self) {
        self.game.update(|session| session.set_auto_call(false));
    }

    pub fn callback<IN, OUT>(&self, act: impl Fn(&Self, IN) -> OUT + 'static) -> Callback<IN, OUT> {
        let desk = self.clone();
        Callback::from(move |input| act(&desk, input))
    }

    pub fn on_run<IN>(&self, command: Command) -> Callback<IN> {
        self.callback(move |desk, _| _ = desk.run(command.clone()))
    }

    pub fn on_view<IN>(&self, action: Action) -> Callback<IN> {
        self.callback(move |desk, _| desk.view.dispatch(action.clone()))
    }

    pub fn on_open<IN>(&self, dialog: Dialog) -> Callback<IN> {
        self.on_view(Action::Open(dialog))
    }

    pub fn controls(&self) -> Controls {
        self.game.controls_through(self.callback(|desk, wanted| desk.make(wanted).is_some()))
    }

    fn make(&self, wanted: Move<Bingo>) -> Option<()> {
        let reply = match wanted {
            Move::Run(command) => return self.run(command).map(drop),
            Move::Undo => self.make_way().and_then(|()| self.game.update(|session| session.undo())).map(Reply::Undone),
            Move::Redo => self.make_way().and_then(|()| self.game.update(|session| session.redo())).map(Reply::Redone),
        };
        self.terminal.log_answers(self.hall().layout(), [reply?]);
        Some(())
    }
}
