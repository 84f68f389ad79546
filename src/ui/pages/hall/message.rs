//! What the parts of the Hall page are given, and what they can ask for.

use crate::browser::files::Files;
use crate::games::{
    Play,
    hall::{Bingo, Claimant, Command, NamedPattern, PersonId},
};
use crate::rules::CardNumber;
use crate::ui::{components::caller::Press, sender::Sender, shell::Shell, slot::Signal};
use yew::Callback;

pub struct Desk<'a> {
    pub hall: &'a Bingo,
    pub play: &'a Play<Bingo>,
    pub shell: &'a Shell,
    pub send: &'a Sender<Msg>,
    pub search: &'a str,
    /// How many pages of a long list are shown.
    pub pages: usize,
    /// In milliseconds since 1970.
    pub last_played: u64,
}

impl Desk<'_> {
    pub fn run(&self, command: Command) -> Callback<()> {
        self.send.on(Msg::Run(command))
    }

    pub fn open(&self, dialog: Dialog) -> Callback<()> {
        self.send.on(Msg::Open(Some(dialog)))
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Tab {
    Cards,
    People,
    Programme,
    Results,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Dialog {
    Person(PersonId),
    /// With the chosen one of its three ways.
    Print(usize),
    Screen,
    Correct,
    ShopCard,
    /// The code of the guest with this index.
    Phones(usize),
    Pattern(Target),
    Planner,
}

/// Where a picked pattern goes.
#[derive(Clone, Copy, PartialEq)]
pub enum Target {
    Now,
    /// A game and a prize of the programme; either may be one past the last.
    Programme(usize, usize),
}

#[derive(Clone)]
pub enum Msg {
    Signal(Signal),
    Press(Press),
    Run(Command),
    /// From a form: on success, the field with this id is cleared.
    Submit(Command, &'static str),
    /// On success, the dialog closes.
    Finish(Command),
    /// On success, the cards that it put in play are opened for printing.
    Print(Command),
    Refuse(String),
    GiveTyped(PersonId),
    /// Gives the card that is still typed in a person's dialog, and closes it.
    FinishPerson(PersonId),
    /// From a field that loses the focus. A refusal stops the click that took it.
    LeaveField(Command),
    Label(Target, String),
    Picked(NamedPattern),
    Tab(usize),
    Search(String),
    ShowMore,
    Open(Option<Dialog>),
    CheckTyped(&'static str),
    CheckCard(CardNumber),
    ClaimPrize(usize),
    AcceptClaim,
    CloseClaim,
    OpenScreen,
    Mirror(bool),
    ScreenOpened,
    ExportResults,
    NewHall {
        again: bool,
    },
    Console(ConsoleMsg),
}

#[derive(Clone)]
pub enum ConsoleMsg {
    Enter,
    Typed(String),
    /// Back or forward through the history.
    Recall(bool),
    Complete(usize),
    Files(Files),
    Example,
    Skip,
    Stop,
    Work,
}

/// A claim that the host is looking at, and the prize that they chose for it, if they did.
pub type Checking = (Claimant, Option<usize>);
