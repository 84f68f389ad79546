//! Checking a shout. Checking changes nothing; the host then accepts the claim or not.

use super::{bingo::Bingo, win::Win};
use crate::games::{ListIndex, PrizeIndex, name};
use crate::rules::{Ball, BallSet, CardNumber, Round, Shape, Verdict};

#[derive(Clone, Debug, PartialEq)]
pub enum Claimant {
    /// One of our cards. The name is for a card that has no holder.
    Card(CardNumber, String),
    /// The numbers read out from a shop-bought card, and who read them.
    Numbers(Vec<Ball>, String),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Finding {
    Wins,
    /// Already complete on this earlier call.
    Late(usize),
    /// Complete, but the prize was won before that, on this call.
    Beaten(usize),
    /// A book's page for the game with this number.
    OtherGame(u32),
    /// So many numbers short; these, where it matters which.
    Lacks(usize, Vec<Ball>),
    /// Numbers that were read out and cannot form the pattern at all.
    WrongShape,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Claim {
    /// The win that accepting it would add.
    pub win: Win,
    pub finding: Finding,
    /// The shape of the card that wins or comes nearest.
    pub shape: Shape,
    /// What the calls cover on the card. Nothing, on a page for another game.
    pub marks: Shape,
    pub in_play: bool,
    pub already_won: bool,
    /// The prize has been won on this later call, so accepting the claim would take it from that winner.
    pub overtakes: Option<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Win,
    Late,
    No,
}

impl Claimant {
    pub fn named(self, name: String) -> Self {
        match self {
            Self::Card(card, _) => Self::Card(card, name),
            Self::Numbers(numbers, _) => Self::Numbers(numbers, name),
        }
    }
}

impl Claim {
    /// Whether the host may accept it.
    pub fn stands(&self) -> bool {
        matches!(self.finding, Finding::Wins | Finding::Late(_) | Finding::Beaten(_))
    }

    pub fn can_be_accepted(&self) -> bool {
        self.stands() && !self.already_won
    }

    pub fn outcome(&self) -> Outcome {
        match self.finding {
            Finding::Wins => Outcome::Win,
            _ if self.stands() => Outcome::Late,
            _ => Outcome::No,
        }
    }

    /// Whether the room may cheer: a card that is not in play may only have been misheard.
    pub fn is_beyond_doubt(&self) -> bool {
        self.finding == Finding::Wins && self.in_play
    }

    /// The slots to light up.
    pub fn winning(&self) -> Shape {
        if self.stands() { self.shape } else { Shape::EMPTY }
    }

    /// The slots to ring.
    pub fn needed(&self) -> Shape {
        if matches!(self.finding, Finding::Lacks(..)) { self.shape - self.marks } else { Shape::EMPTY }
    }
}

impl Bingo {
    /// Without a prize named, a card that could tie for one just won is checked for that, and others for the open one.
    pub fn check_claim(&self, claimant: &Claimant, prize: Option<PrizeIndex>) -> Claim {
        if let Some(prize) = prize.filter(|&prize| prize.is_in(self.prizes())) {
            return self.check_for(claimant, prize);
        }
        let open = self.check_for(claimant, self.shown_prize().0);
        let is_just_won = |&prize: &PrizeIndex| self.latest_wins().any(|win| win.prize == prize);
        let earlier =
            PrizeIndex::all(self.prizes()).take(open.win.prize.0).map(|prize| self.check_for(claimant, prize));
        let ties: Vec<Claim> = earlier
            .filter(|claim| claim.finding == Finding::Wins || is_just_won(&claim.win.prize))
            .filter(|claim| matches!(claim.finding, Finding::Wins | Finding::Late(_)))
            .collect();
        let tie = ties.iter().find(|claim| !claim.already_won).or(ties.last().filter(|_| !open.stands()));
        tie.cloned().unwrap_or(open)
    }

    fn check_for(&self, claimant: &Claimant, prize: PrizeIndex) -> Claim {
        let round = self.round();
        let pattern = &self.prizes()[prize].pattern.rule;
        let mut win = self.claimed_win(claimant, prize);
        let (verdict, shape) = win.judge(self.layout, round, pattern);
        let won_on = self.winning_call(prize);
        let counts_from = |win: &Win| self.bid(win, self.opening_call(prize)).complete.map(|moment| moment.call);
        // A card that was not there when the prize was won may be given a share, but cannot take it.
        if let Some(since) = win.card.and_then(|card| self.room.holding(&self.card(card))).map(|holding| holding.since)
            && won_on.is_some_and(|won_on| won_on <= since.call && counts_from(&win).is_some_and(|call| call < won_on))
        {
            win.arrival = since.arrival;
        }
        let complete = counts_from(&win);
        win.awarded = win.arrival > 0 || won_on.is_some_and(|won_on| Some(won_on) < complete);
        let other_page = win.card.filter(|&card| !self.is_for_this_game(card)).and_then(|card| self.page_of(card));
        let finding = match (other_page, verdict, complete) {
            (Some(page), ..) => Finding::OtherGame(page.game),
            (_, Verdict::Lacks(away, balls), _) => Finding::Lacks(away, balls),
            (_, _, None) => Finding::WrongShape,
            (_, _, Some(call)) => match won_on {
                Some(won_on) if win.awarded && call > self.open_to_all_until(prize) => Finding::Beaten(won_on),
                _ if call == self.calls.len() || self.is_owed_to_a_correction(&win) => Finding::Wins,
                _ => Finding::Late(call),
            },
        };
        let key = win.key();
        Claim {
            shape,
            marks: win.card.filter(|_| other_page.is_none()).map_or(Shape::EMPTY, |card| round.marks(&self.card(card))),
            in_play: win.card.is_none_or(|card| other_page.is_none() && self.room.holding(&self.card(card)).is_some()),
            already_won: self.ruled_wins().any(|(other, ruling)| !ruling.is_flagged() && other.key() == key),
            overtakes: won_on.filter(|&won_on| other_page.is_none() && complete.is_some_and(|call| call < won_on)),
            finding,
            win,
        }
    }

    fn claimed_win(&self, claimant: &Claimant, prize: PrizeIndex) -> Win {
        let (Claimant::Card(_, typed) | Claimant::Numbers(_, typed)) = claimant;
        let mut win = Win { prize, call: self.calls.len(), claimed: true, name: name::spaced(typed), ..Win::default() };
        match claimant {
            Claimant::Card(card, _) => {
                win.card = Some(*card);
                win.person = self.room.holding(&self.card(*card)).and_then(|holding| holding.holder);
                if let Some(holder) = self.room.name_of(win.person) {
                    holder.clone_into(&mut win.name);
                }
            }
            Claimant::Numbers(numbers, _) => {
                let mut seen = BallSet::default();
                win.numbers = numbers.iter().copied().filter(|&ball| seen.insert(ball)).collect();
            }
        }
        win
    }

    /// A card is not late if the call that completes it has only just been put right.
    fn is_owed_to_a_correction(&self, win: &Win) -> bool {
        let uncorrected: Vec<Ball> = self.calls.iter().copied().filter(|ball| !self.amended.contains(ball)).collect();
        self.completion(win, Round::new(&uncorrected)).is_none()
    }
}
