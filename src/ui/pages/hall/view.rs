//! What the host has in front of them. None of it is saved.

use crate::games::{
    PrizeIndex,
    hall::{Claimant, PersonId, Place},
};
use crate::rules::Ball;
use std::rc::Rc;
use yew::Reducible;

#[derive(Clone, Default, PartialEq)]
pub struct View {
    pub tab: Tab,
    pub dialog: Option<Dialog>,
    pub checking: Option<Checking>,
    /// How many times a claim has been opened, so that the same one again is seen.
    pub checks: usize,
    pub is_mirrored: bool,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Tab {
    #[default]
    Cards,
    People,
    Programme,
    Results,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Dialog {
    Person(PersonId),
    Print(PrintWay),
    Screen,
    Correction,
    ShopCard,
    Phones { guest: usize },
    Pattern(Place),
    Planner,
}

#[derive(Clone, Copy, PartialEq)]
pub enum PrintWay {
    NewCards,
    Books,
    AlreadyPrinted,
}

/// A claim that the host is looking at.
#[derive(Clone, PartialEq)]
pub struct Checking {
    pub claimant: Claimant,
    /// The prize that the host chose for it, if they did.
    pub prize: Option<PrizeIndex>,
    /// A claim is about the calls as they stood when it was made.
    pub calls: Vec<Ball>,
}

#[derive(Clone)]
pub enum Action {
    Turn(Tab),
    Open(Dialog),
    Close,
    Check(Checking),
    ChoosePrize(PrizeIndex),
    StopChecking,
    Mirror(bool),
    Reset,
}

impl Reducible for View {
    type Action = Action;

    fn reduce(self: Rc<Self>, action: Action) -> Rc<Self> {
        let view = Rc::unwrap_or_clone(self);
        Rc::new(match action {
            Action::Turn(tab) => Self { tab, ..view },
            Action::Open(dialog) => Self { dialog: Some(dialog), ..view },
            Action::Close => Self { dialog: None, ..view },
            Action::Check(checking) => Self { checking: Some(checking), checks: view.checks + 1, dialog: None, ..view },
            Action::ChoosePrize(prize) => {
                Self { checking: view.checking.map(|checking| Checking { prize: Some(prize), ..checking }), ..view }
            }
            Action::StopChecking => Self { checking: None, ..view },
            Action::Mirror(is_mirrored) => Self { is_mirrored, dialog: None, ..view },
            Action::Reset => Self::default(),
        })
    }
}
