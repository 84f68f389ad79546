//! What the host's desk shows and offers: the claim in front of them, and the way on from here.

use crate::games::{
    Game, Play, PrizeIndex,
    hall::{Bingo, ClaimCheck, Claimant, Event, Handout, Next, Occasion, Phase, PhoneTie, WaitingClaims},
};
use crate::rules::Ball;
use std::cmp::Reverse;

/// A card, a book or some numbers that the host has asked to see.
#[derive(Clone, Debug, PartialEq)]
pub struct Checking {
    pub claimant: Claimant,
    /// The prize that the host chose for it, if they did.
    pub prize: Option<PrizeIndex>,
    /// The verdict closes when the calls are no longer these.
    pub calls: Vec<Ball>,
    /// Nobody has shouted, so the audience must not see it.
    pub is_private: bool,
}

impl Checking {
    pub fn new(hall: &Bingo, claimant: Claimant) -> Self {
        Self { claimant, prize: None, calls: hall.calls().to_vec(), is_private: false }
    }

    pub fn is_stale(&self, hall: &Bingo) -> bool {
        self.calls != hall.calls()
    }
}

/// The verdict that is in front of the host.
#[derive(Clone, Debug, PartialEq)]
pub enum OpenClaim {
    Desk(Checking, ClaimCheck),
    Phones(PhoneTie),
}

impl OpenClaim {
    /// What the host has asked to see, or else the first claim that waits for them.
    pub fn of(hall: &Bingo, asked: Option<&Checking>) -> Option<Self> {
        let checking = match asked.filter(|checking| !checking.is_stale(hall)) {
            Some(checking) => checking.clone(),
            None => match hall.waiting_claims()? {
                WaitingClaims::Desk(claimant) => Checking::new(hall, claimant),
                WaitingClaims::Phones(tie) => return Some(Self::Phones(tie)),
            },
        };
        let check = hall.check_claim(&checking.claimant, checking.prize);
        Some(Self::Desk(checking, check))
    }

    pub fn check(&self) -> &ClaimCheck {
        match self {
            Self::Desk(_, check) => check,
            Self::Phones(tie) => &tie.first,
        }
    }

    /// Whether the verdict says which prizes it is for: where several are open, and that is no guess or secret.
    pub fn names_its_prizes(&self, hall: &Bingo) -> bool {
        let is_a_guess =
            matches!(self, Self::Desk(checking, check) if checking.prize.is_none() && check.win.card.is_none());
        hall.are_prizes_together() && !is_a_guess && (self.check().stands() || hall.hidden().is_empty())
    }

    pub fn is_private(&self) -> bool {
        matches!(self, Self::Desk(checking, _) if checking.is_private)
    }

    /// Its book or card, if that is out of play only because it was not ticked at the door.
    pub fn unticked(&self, hall: &Bingo) -> Option<Handout> {
        hall.unticked(self.check().win.card?)
    }
}

/// The guests whose phones have made false claims in this game, with how many. Those with the most come first.
pub fn false_claims(hall: &Bingo) -> Vec<(&str, usize)> {
    let count = |(phone, person)| Some((hall.register().name_of(Some(person))?, hall.false_claim_count(phone)));
    let mut counts: Vec<(&str, usize)> =
        hall.phones().in_use().filter_map(count).filter(|&(_, count)| count > 0).collect();
    counts.sort_unstable_by_key(|&(name, count)| (Reverse(count), name));
    counts
}

/// What can be done beside going on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SecondaryAction {
    MakePages,
    OpenTheDoor,
    StartCountdown,
    /// An interval's countdown cannot be stopped, since the interval is what it counts.
    MoreMinutes {
        can_stop: bool,
    },
    /// A raffle has given its prizes, and somebody may be missing, or there may be another prize.
    OneMoreWinner,
    /// A raffle has prizes left, and somebody who was drawn may be missing.
    WinnerMissing,
}

impl SecondaryAction {
    pub fn of(hall: &Bingo) -> Option<Self> {
        let is_game = hall.phase() == Phase::Game;
        let is_waiting = matches!(hall.phase(), Phase::Interval(_)) || (is_game && !hall.has_begun());
        let has_winner = hall.drawing().is_some_and(|drawing| drawing.prize_winners().next().is_some());
        Some(match hall.timer() {
            _ if hall.lacks_pages() => Self::MakePages,
            _ if is_game && hall.has_no_card_in_play() => Self::OpenTheDoor,
            Some(_) if is_waiting => Self::MoreMinutes { can_stop: is_game },
            None if is_waiting && !hall.is_informal() => Self::StartCountdown,
            _ if has_winner && hall.has_prize_left() => Self::WinnerMissing,
            _ if has_winner => Self::OneMoreWinner,
            _ => return None,
        })
    }
}

/// What the desk shows only when the night needs it. At other times it is under More.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DeskTools {
    pub door: bool,
    pub shop_card: bool,
    pub correction: bool,
    pub aside: bool,
}

impl DeskTools {
    pub fn of(hall: &Bingo, is_auto_calling: bool) -> Self {
        let is_calling_numbers = !hall.calls().is_empty() && hall.layout().has_number_faces();
        let aside = SecondaryAction::of(hall);
        let has_a_door = !hall.books().is_empty() || (hall.has_handouts() && hall.paper().stock().is_some());
        let has_own_cards = has_a_door || !hall.deck().cards().is_empty();
        let shop_card = is_calling_numbers && !has_own_cards && !hall.is_informal() && !hall.is_planned();
        // A programme has both Next game and New game, which leaves room for one of the door, a correction and Pause.
        let is_crowded = hall.is_planned() && has_a_door;
        let is_countdown = matches!(aside, Some(SecondaryAction::StartCountdown | SecondaryAction::MoreMinutes { .. }));
        Self {
            door: has_a_door && aside != Some(SecondaryAction::OpenTheDoor) && !(is_crowded && is_auto_calling),
            shop_card,
            correction: is_calling_numbers && !is_auto_calling && !is_crowded,
            aside: aside.is_some() && !(is_countdown && hall.phase() == Phase::Game),
        }
    }
}

/// How much a button stands out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Emphasis {
    Main,
    Plain,
    Quiet,
}

/// The buttons that lead on from the present game, interval or raffle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NextActions {
    /// Without a programme, another game is the usual way on.
    pub new_game: Option<Emphasis>,
    pub next: Option<(Next, Emphasis)>,
    pub has_results: bool,
}

impl NextActions {
    pub fn of(hall: &Bingo) -> Self {
        let emphasis = match (hall.is_time_to_go_on(), hall.has_prize_left()) {
            (true, _) => Emphasis::Main,
            (false, true) => Emphasis::Quiet,
            (false, false) => Emphasis::Plain,
        };
        let is_free_play = !hall.is_numbered() && matches!(hall.phase(), Phase::Game | Phase::Over);
        // Guests online are shown the winners at the close. The other simple screens just stop.
        let can_finish = hall.can_finish() && (!hall.is_informal() || hall.occasion() == Some(Occasion::Online));
        let next = hall.next_up().filter(|&next| !is_free_play || next != Next::Closing || can_finish);
        let leads = !is_free_play || matches!(next, Some(Next::Interval | Next::Raffle));
        let (of_next, of_new_game) = if leads { (emphasis, Emphasis::Plain) } else { (Emphasis::Plain, emphasis) };
        Self {
            new_game: is_free_play.then_some(of_new_game),
            next: next.map(|next| (next, of_next)),
            has_results: hall.phase() == Phase::Over,
        }
    }

    /// Whether a big screen's strip, which has little space, offers them.
    pub fn is_due(hall: &Bingo) -> bool {
        hall.is_time_to_go_on() || hall.phase() == Phase::Over
    }
}

/// Why the host is asked before they leave a game or a raffle.
#[derive(Clone, Debug, PartialEq)]
pub enum Question {
    /// Holds the guest's name, if the claim came from a phone.
    ClaimWaits(Option<String>),
    PrizeLeft,
    /// A game of the programme would start again, without so many calls.
    CallsLost(usize),
    /// A simple screen's game that nobody has won would lose so many calls.
    BoardCleared(usize),
}

impl Question {
    pub fn before_going_on(hall: &Bingo) -> Option<Self> {
        Self::about_a_claim(hall).or(hall.has_prize_left().then_some(Self::PrizeLeft))
    }

    pub fn before_new_game(hall: &Bingo) -> Option<Self> {
        let calls = hall.calls().len();
        let is_unwon = hall.is_informal() && !hall.is_worth_recording();
        let loss = match hall.has_prize_left() {
            true if hall.is_numbered() => Some(Self::CallsLost(calls)),
            true if !is_unwon => Some(Self::PrizeLeft),
            _ => is_unwon.then_some(Self::BoardCleared(calls)),
        };
        Self::about_a_claim(hall).or(loss.filter(|_| calls > 0))
    }

    fn about_a_claim(hall: &Bingo) -> Option<Self> {
        Some(Self::ClaimWaits(match hall.waiting_claims()? {
            WaitingClaims::Phones(tie) => Some(tie.first.win.name),
            WaitingClaims::Desk(_) => None,
        }))
    }
}

pub fn can_end_game(hall: &Bingo) -> bool {
    !hall.calls().is_empty() && !hall.is_revealed()
}

pub fn can_start_new_game(hall: &Bingo) -> bool {
    matches!(hall.phase(), Phase::Game | Phase::Over)
}

/// In Easy to see, Next lies just under Accept, and a slip of the finger must not draw over a true claim.
pub fn holds_the_next_ball(claim: Option<&OpenClaim>) -> bool {
    claim.is_some_and(|claim| claim.check().can_be_accepted())
}

/// Whether a night has been made ready and not yet begun, so that it may lie unopened for weeks.
pub fn is_prepared(hall: &Bingo) -> bool {
    !hall.has_begun() && (hall.has_handouts() || !hall.register().holdings().is_empty())
}

/// A bingo night begins with suggested games, unless the host has had games for this kind of card and removed them.
pub fn wants_suggested_games(play: &Play<Bingo>) -> bool {
    let hall = play.game();
    let events = play.history().steps().iter().flatten().rev();
    let has_had_games =
        events.take_while(|event| !matches!(event, Event::Layout(_))).any(|event| matches!(event, Event::Plan(..)));
    let is_blank = hall.items().is_empty() && !hall.has_begun() && hall.layout().fills_a_card();
    hall.occasion() == Some(Occasion::Night) && is_blank && !has_had_games
}

/// A class has one screen, so even the desk is in front of it.
pub fn hides_answers(hall: &Bingo) -> bool {
    hall.occasion() == Some(Occasion::Class) && !hall.hidden_calls().is_empty()
}
