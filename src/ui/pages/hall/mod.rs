//! The Hall page: its state, and what each message does to it.

mod cards;
mod claims;
mod forecasts;
mod layout;
mod log;
mod message;
mod people;
mod phones;
mod picker;
mod planner;
mod printing;
mod programme;
mod results;
mod sketchpad;
mod terminal;
mod winners;

use crate::browser::{channel, files, page, presses, subscription::Subscription};
use crate::console::Reply;
use crate::formats::{
    decode,
    link::PrintLink,
    route::Route,
    show::{Broadcast, Show},
};
use crate::games::{
    CallNotice, Game,
    hall::{Bingo, Command, Notice},
};
use crate::text::{self, inputs, t};
use crate::ui::{
    components::{
        caller::{DRAW_BUTTON, Panel, Press},
        stage::stage,
        widgets::{block, text},
    },
    sender::Sender,
    session::Session,
    shell::Shell,
};
use message::{Checking, ConsoleMsg, Desk, Dialog, Msg, Tab};
use terminal::Terminal;
use yew::prelude::*;

pub struct HallPage {
    session: Session<Bingo>,
    send: Sender<Msg>,
    terminal: Terminal,
    tab: Tab,
    search: String,
    pages: usize,
    dialog: Option<Dialog>,
    checking: Option<Checking>,
    claims_checked: usize,
    is_mirrored: bool,
    /// What the audience's window was last told.
    posted: Option<Broadcast>,
    _subscriptions: [Subscription; 2],
}

impl Component for HallPage {
    type Message = Msg;
    type Properties = Shell;

    fn create(ctx: &Context<Self>) -> Self {
        let [send, picked, heard] = [(); 3].map(|()| Sender::of(ctx));
        let greet = move |message| {
            if message == Broadcast::Hello {
                heard.now(Msg::ScreenOpened);
            }
        };
        Self {
            session: Session::open(send.map(Msg::Signal), &|_| Bingo::default()),
            terminal: Terminal::resume(),
            send,
            tab: Tab::Cards,
            search: String::new(),
            pages: 1,
            dialog: None,
            checking: None,
            claims_checked: 0,
            is_mirrored: false,
            posted: None,
            _subscriptions: [
                files::on_small_files(decode::MOST_BYTES, move |files| {
                    picked.now(Msg::Console(ConsoleMsg::Files(files)))
                }),
                channel::listen(Box::new(greet)),
            ],
        }
    }

    fn update(&mut self, _: &Context<Self>, message: Msg) -> bool {
        let calls = self.session.game().calls().to_vec();
        let is_changed = self.handle(message);
        // A claim is about the calls as they stood when it was made.
        if self.session.game().calls() != calls {
            self.checking = None;
        }
        is_changed
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        let desk = self.desk(ctx.props());
        let alert = self.session.alert.as_str();
        let claim = self.checking.as_ref().map(|checking| claims::verdict(&desk, checking)).unwrap_or_default();
        let (heading, notice) = (text("h1", "unseen", t!(Hall)), self.session.notices());
        let usual = Panel::of(desk.shell, desk.play, self.session.is_watching(), self.send.map(Msg::Press));
        let panel = Panel {
            news: winners::announcement(desk.hall),
            alert: if self.dialog.is_none() { alert.into() } else { String::new() },
            board_calls: !self.session.is_watching(),
            interruptions: self.claims_checked + desk.hall.wins().len() + desk.hall.round_index(),
            goal: layout::goal(&desk),
            audience: (!self.session.is_watching()).then(|| self.session.id().into()),
            ..usual
        };
        let dialog = self.dialog.map(|dialog| layout::dialog(&desk, dialog, alert)).unwrap_or_default();
        let (class, panel, table) = if self.is_mirrored {
            (
                "mirrored felt",
                Panel { stage: Some(stage(&self.show(desk.shell))), foot: layout::mirror_foot(&desk, claim), ..panel },
                Html::default(),
            )
        } else {
            let table = layout::table(&desk, self.tab, claim, self.terminal.view(&desk));
            ("game hall", Panel { foot: layout::foot(&desk), ..panel }, table)
        };
        block(class, [heading, notice, panel.html(), table, dialog])
    }

    fn rendered(&mut self, ctx: &Context<Self>, _: bool) {
        self.terminal.rendered();
        let show = Broadcast::Show(self.session.id().into(), self.show(ctx.props()).into());
        if self.posted.as_ref() != Some(&show) && !self.session.is_watching() {
            channel::post(&show);
            self.posted = Some(show);
        }
    }

    fn destroy(&mut self, _: &Context<Self>) {
        self.terminal.leave(&mut self.session);
        std::mem::take(&mut self.terminal).keep();
        if self.is_mirrored {
            page::set_full_screen(false);
        }
    }
}

impl HallPage {
    fn desk<'a>(&'a self, shell: &'a Shell) -> Desk<'a> {
        Desk {
            hall: self.session.game(),
            play: self.session.play(),
            shell,
            send: &self.send,
            search: &self.search,
            pages: self.pages,
            last_played: self.session.last_played(),
        }
    }

    fn handle(&mut self, message: Msg) -> bool {
        if matches!(message, Msg::Press(Press::Undo | Press::Redo) | Msg::NewHall { .. }) && self.is_loading() {
            return true;
        }
        let hall = self.session.game();
        match message {
            Msg::Signal(signal) => return self.session.hear(signal),
            Msg::Press(Press::Draw) => _ = self.run(Command::Draw),
            Msg::Press(Press::Ball(ball)) => _ = self.run(Command::Mark(vec![ball])),
            Msg::Press(press) => {
                self.claims_checked += 1;
                if matches!(press, Press::Undo) { self.session.undo() } else { self.session.redo() }
            }
            Msg::Run(command @ (Command::NewGame | Command::NextGame)) => {
                self.run(command);
                page::focus(DRAW_BUTTON);
            }
            Msg::Run(command) => _ = self.run(command),
            Msg::Submit(command, field) => self.run(command).map_or((), |_| page::set_field_text(field, "")),
            Msg::Finish(command) => self.run(command).map_or((), |_| self.dialog = None),
            Msg::Print(command) => self.print(command),
            Msg::Refuse(problem) => self.session.alert = problem,
            Msg::GiveTyped(person) => return self.handle(people::give_typed(person)),
            Msg::FinishPerson(person) => {
                let shown = std::mem::take(&mut self.session.alert);
                if people::has_typed_card() {
                    self.handle(people::give_typed(person));
                }
                // A card that is refused holds the dialog open only until that has been said.
                if !people::has_typed_card() || self.session.alert == shown {
                    return self.handle(Msg::Open(None));
                }
            }
            Msg::LeaveField(command) => {
                if self.run(command).is_none() {
                    presses::cancel_click();
                }
            }
            Msg::Label(target, label) => return self.handle(Msg::Run(programme::relabel(hall, target, label))),
            Msg::Picked(pattern) => {
                let Some(Dialog::Pattern(target)) = self.dialog else { return false };
                return self.handle(Msg::Finish(programme::place(hall, target, pattern)));
            }
            Msg::Tab(index) => (self.tab, self.pages) = (layout::TABS[index], 1),
            Msg::Search(search) => (self.search, self.pages) = (search, 1),
            Msg::ShowMore => self.pages += 1,
            Msg::Open(dialog) => (self.dialog, self.session.alert) = (dialog, String::new()),
            Msg::CheckTyped(field) => self.check(claims::typed(hall.layout(), field), field),
            Msg::CheckCard(card) => self.check(Ok(claims::of_card(card)), ""),
            Msg::ClaimPrize(prize) => self.checking.iter_mut().for_each(|checking| checking.1 = Some(prize)),
            Msg::AcceptClaim => {
                let Some((claimant, prize)) = self.checking.clone().map(claims::with_typed_name) else { return false };
                // Only with its name is a shop-bought card known again.
                if hall.check_claim(&claimant, prize).already_won {
                    self.checking = Some((claimant.clone(), prize));
                }
                if self.run(Command::Accept(claimant, prize)).is_some() {
                    return self.handle(Msg::CloseClaim);
                }
            }
            Msg::CloseClaim => {
                self.checking = None;
                page::focus(DRAW_BUTTON);
            }
            Msg::OpenScreen if page::open_window(&Route::Screen(Some(self.session.id().into())).to_string()) => {
                self.dialog = None
            }
            Msg::OpenScreen => self.session.alert = t!(PopupBlocked).into(),
            Msg::Mirror(on) => {
                (self.is_mirrored, self.dialog) = (on, None);
                page::set_full_screen(on);
            }
            Msg::ScreenOpened => self.posted = None,
            Msg::ExportResults => files::download(
                "bingo-hall-results.csv",
                vec![text::results::csv(hall.layout(), &hall.results(), page::decimal_mark()).into()],
                "text/csv",
            ),
            Msg::NewHall { again } => {
                let night = if again { hall.again() } else { Bingo::default() };
                let played = (!self.session.is_watching()).then(|| self.session.id().to_owned());
                self.session.start(night);
                if let Some(played) = played.filter(|_| again) {
                    channel::post(&Broadcast::Moved(played, self.session.id().into()));
                }
                self.terminal.note(t!(NewHallBegun));
                (self.tab, self.checking) = (Tab::Cards, None);
            }
            Msg::Console(message) => self.console(message),
        }
        true
    }

    /// Nothing may come between the lines of a load, and the page must not freeze to finish them. So this says no.
    fn is_loading(&mut self) -> bool {
        let is_loading = !self.terminal.make_way(&mut self.session, &self.send);
        if is_loading {
            self.session.alert = t!(StillLoading).into();
        }
        is_loading
    }

    /// A button's command takes the console's path, and is answered in its log too.
    fn run(&mut self, command: Command) -> Option<Vec<Notice>> {
        if self.is_loading() {
            return None;
        }
        let layout = self.session.game().layout();
        let notices = self.session.run(command)?;
        let news =
            notices.iter().filter(|notice| !matches!(notice, Notice::Call(CallNotice::Called(_)) | Notice::Done));
        self.terminal.answer(news.map(|notice| (layout, Reply::Notice(notice.clone()))).collect());
        Some(notices)
    }

    fn console(&mut self, message: ConsoleMsg) {
        for (_, reply) in self.terminal.handle(message, &mut self.session, &self.send) {
            match reply {
                Reply::Exit => page::go(&Route::Home.to_string()),
                Reply::BadFile(name, bad) if self.is_mirrored => self.session.alert = inputs::file(&name, &bad),
                Reply::Claim(claim) => {
                    if let Some(card) = claim.win.card {
                        self.check(Ok(claims::of_card(card)), "");
                    }
                }
                _ => {}
            }
        }
    }

    fn check(&mut self, typed: Result<Checking, String>, field: &str) {
        self.claims_checked += 1;
        self.session.alert = typed.as_ref().err().cloned().unwrap_or_default();
        self.checking = typed.ok();
        if self.checking.is_some() {
            self.dialog = None;
            page::set_field_text(field, "");
            page::reveal(claims::PANEL);
        }
    }

    fn print(&mut self, command: Command) {
        // A title that was refused is still in its field, and the cards must not be made without it.
        if self.run(printing::typed_title()).is_none() {
            return;
        }
        for notice in self.run(command).unwrap_or_default() {
            if let Notice::InPlay(cards) = notice {
                page::go(&Route::Print(Ok(PrintLink::new(self.session.game().layout(), cards))).to_string());
            }
        }
    }

    fn show(&self, shell: &Shell) -> Show {
        let desk = self.desk(shell);
        let (code, caption) = phones::code_on_screen(&desk, self.dialog).unwrap_or_default();
        let claim = self.checking.as_ref().map(|(claimant, prize)| desk.hall.check_claim(claimant, *prize));
        let show = Show::of(desk.play, text::language());
        // The room sees the prize that the claim is checked for.
        Show { prize: claim.as_ref().map_or(show.prize, |claim| claim.win.prize), claim, code, caption, ..show }
    }
}
