//! What the host has in front of them. None of it is saved.

use crate::games::hall::{PersonId, PrizePosition};
use crate::screens::desk::Checking;
use std::rc::Rc;
use yew::Reducible;

#[derive(Clone, Default, PartialEq)]
pub struct View {
    pub dialog: Option<Dialog>,
    pub checking: Option<Checking>,
    /// How many times a claim has been opened, so that the same one again is seen.
    pub checks: usize,
    /// Whether the console shows its log.
    pub is_console_open: bool,
    /// The host has agreed to the captions that phones get for pictures.
    pub has_seen_captions: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Dialog {
    Person(PersonId),
    Suggestion,
    Door,
    /// Asks before going on from a prize that nobody has won.
    GoOn,
    /// Asks before a new game drops a claim, or the calls of a programme's game.
    NewGame,
    /// Asks who is missing, before one more raffle winner is drawn.
    OneMoreWinner,
    Claim,
    /// What a screen does not need all the time.
    More,
    Keys,
    Screen,
    Invite,
    Correction,
    ShopCard,
    Phones {
        guest: usize,
    },
    Pattern(PrizePosition),
    /// The rules and prizes of the present game.
    Prizes,
    Planner,
}

#[derive(Clone)]
pub enum Action {
    Open(Dialog),
    Close,
    Check(Checking),
    /// The same claim, for another prize.
    Recheck(Checking),
    StopChecking,
    Console(bool),
    SeeCaptions,
    /// The host has gone to another part of the Hall.
    Leave,
}

impl Reducible for View {
    type Action = Action;

    fn reduce(self: Rc<Self>, action: Action) -> Rc<Self> {
        let view = Rc::unwrap_or_clone(self);
        Rc::new(match action {
            Action::Open(dialog) => Self { dialog: Some(dialog), ..view },
            Action::Close => Self { dialog: None, ..view },
            Action::Check(checking) => Self { checking: Some(checking), checks: view.checks + 1, dialog: None, ..view },
            Action::Recheck(checking) => Self { checking: Some(checking), ..view },
            Action::StopChecking => Self { checking: None, ..view },
            Action::Console(is_console_open) => Self { is_console_open, ..view },
            Action::SeeCaptions => Self { has_seen_captions: true, ..view },
            Action::Leave => Self { checks: view.checks, ..Self::default() },
        })
    }
}
