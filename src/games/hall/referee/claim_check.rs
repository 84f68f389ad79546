//! Checking a claim against the calls. Checking changes nothing; the host then accepts the claim or not.

use crate::games::{
    Game, ListIndex, PrizeIndex,
    hall::{
        bingo::Bingo,
        round::{
            claim::{Claimant, MarkedCard},
            verdict::{ClaimCheck, Finding},
            win::Win,
        },
    },
    name,
};
use crate::rules::{Ball, BallSet, CardNumber, Pattern, Round, Shape, Standing, Verdict};

/// The calls that a claim is checked against.
#[derive(Clone, Copy)]
pub struct Window<'a> {
    /// It is in time if it was completed by this call or a later one.
    pub from: usize,
    /// Later calls do not count.
    pub to: usize,
    /// It is also in time if it needs one of these, which a correction put in.
    pub amended: &'a [Ball],
}

impl Bingo {
    /// Checks the claimant now, or from when they claimed if that claim is still waiting.
    pub fn check_claim(&self, claimant: &Claimant, prize: Option<PrizeIndex>) -> ClaimCheck {
        let now = self.calls().len();
        let window = match self.waiting_claim_of(claimant) {
            Some(claim) => Window { from: claim.time.from, to: now, amended: &claim.amended },
            None => Window { from: now, to: now, amended: self.state().amended() },
        };
        match prize.filter(|&prize| prize.is_in(self.prizes())) {
            Some(prize) => self.check_claimant(claimant, prize, window),
            None => self.check_as_meant(window, |prize| self.check_claimant(claimant, prize, window)),
        }
    }

    /// What the audience may see of a check. While an answer is hidden that is only whose claim it is, and yes or no: marks,
    /// a shape, or what the card lacks or is nearest to would all tell which items were called.
    pub fn for_the_audience(&self, check: &ClaimCheck) -> ClaimCheck {
        if self.hidden_calls().is_empty() {
            return check.clone();
        }
        let finding = match check.finding {
            Finding::Lacks(..) | Finding::WrongShape => Finding::Lacks(0, Vec::new()),
            Finding::Late(_) => Finding::Late(0),
            ref other => other.clone(),
        };
        let mut win = self.win_for_the_audience(&check.win);
        if self.are_prizes_together() && !check.stands() {
            win.prize = self.shown_prize().0;
        }
        let also = check.also.iter().map(|win| self.win_for_the_audience(win)).collect();
        ClaimCheck {
            win,
            also,
            finding,
            shape: Shape::EMPTY,
            also_shape: Shape::EMPTY,
            marks: Shape::EMPTY,
            ..check.clone()
        }
    }

    /// The win as the audience may see it. While an answer is hidden, that leaves out the items and which of a book's
    /// cards it is.
    pub fn win_for_the_audience(&self, win: &Win) -> Win {
        match self.hidden_calls().is_empty() {
            true => win.clone(),
            false => Win { numbers: Vec::new(), card: win.card.filter(|_| win.book == 0), ..win.clone() },
        }
    }

    /// Finds the prize that a claim is for: one just won that it could tie for, or else the one then being played for.
    pub fn check_as_meant(&self, window: Window<'_>, check: impl Fn(PrizeIndex) -> ClaimCheck) -> ClaimCheck {
        if self.are_prizes_together() {
            return self.check_for_every_prize(window, check);
        }
        let open = check(self.prize_open_on(window.to));
        let is_just_won = |prize| self.wins_told_since(window.from).any(|win| win.prize == prize);
        let earlier = PrizeIndex::all(self.prizes()).take(open.win.prize.0).map(check);
        let in_reach =
            earlier.filter(|one| one.finding == Finding::Wins || (one.stands() && is_just_won(one.win.prize)));
        let (beaten, ties): (Vec<_>, Vec<_>) = in_reach.partition(|one| matches!(one.finding, Finding::Beaten(_)));
        let fallback = ties.last().or(beaten.last()).filter(|_| !open.stands());
        ties.iter().find(|tie| !tie.already_won).or(fallback).cloned().unwrap_or(open)
    }

    fn prize_open_on(&self, call: usize) -> PrizeIndex {
        let is_past = |&prize: &PrizeIndex| match self.is_planned() {
            true => self.winning_call(prize).is_some_and(|won_on| won_on <= call),
            false => self.state().open_until(prize) <= call,
        };
        PrizeIndex(PrizeIndex::all(self.prizes()).take(self.shown_prize().0.0).take_while(is_past).count())
    }

    pub(super) fn wins_told_since(&self, call: usize) -> impl Iterator<Item = &Win> {
        self.ruled_wins().filter(move |(win, ruling)| ruling.holds() && win.told_on() >= call).map(|(win, _)| win)
    }

    /// A book is judged by its best ticket. So is one of its tickets, if that one has not won and another has.
    pub fn check_claimant(&self, claimant: &Claimant, prize: PrizeIndex, window: Window<'_>) -> ClaimCheck {
        let name = claimant.name();
        let check = |card| self.check_win(self.win_of_card(card, name, prize), window);
        let first = match *claimant {
            Claimant::Card(card, _) => check(card),
            Claimant::Book(book, _) => check(self.tickets_of(book.get()).next().unwrap_or(book)),
            Claimant::Numbers(ref numbers, _) => {
                let mut seen = BallSet::default();
                let numbers = numbers.iter().copied().filter(|&ball| seen.insert(ball)).collect();
                self.check_win(Win { numbers, ..self.blank_win(name, prize) }, window)
            }
        };
        let is_book = matches!(claimant, Claimant::Book(..));
        let others = self.cards_of(claimant).into_iter().skip(1).map(check).filter(|other| is_book || other.stands());
        self.best_of(first, others, window)
    }

    /// A phone's card counts only by the shapes that the guest has marked.
    pub fn check_marked(
        &self,
        first: MarkedCard,
        others: &[MarkedCard],
        prize: PrizeIndex,
        window: Window<'_>,
    ) -> ClaimCheck {
        let check = |&MarkedCard { card, marks }: &MarkedCard| {
            let check = self.check_win(self.win_of_card(card, "", prize), window);
            let pattern = &self.prizes()[prize].pattern.rule;
            let Some(marked) = marked_part(pattern, marks | Shape::free(self.layout()), Shape::free(self.layout()))
            else {
                return ClaimCheck { finding: Finding::Lacks(0, Vec::new()), is_unmarked: true, ..check };
            };
            let card = self.card(card);
            match self.round().after(window.to).standing_by_hand(&card, marks, &marked) {
                Standing { away: 0, .. } => check,
                Standing { shape, lacking, away } => {
                    ClaimCheck { finding: Finding::Lacks(away, card.balls(lacking)), shape, ..check }
                }
            }
        };
        let checks: Vec<ClaimCheck> = [first].iter().chain(others).map(check).collect();
        // A card that won earlier must not cover for the guest's other cards, or pressing would cost a winner nothing.
        let mut open = checks.iter().filter(|check| !check.already_won || self.is_just_won(check, window)).cloned();
        open.next().map_or_else(|| checks[0].clone(), |first| self.best_of(first, open, window))
    }

    /// One claim wins a prize once, however many of the claimant's cards are complete.
    fn best_of(&self, first: ClaimCheck, others: impl Iterator<Item = ClaimCheck>, window: Window<'_>) -> ClaimCheck {
        let rank = |check: &ClaimCheck| match check.finding {
            _ if check.is_unmarked => (6, 0),
            Finding::Lacks(away, _) => (5, away),
            Finding::OtherGame(_) | Finding::WrongShape => (7, 0),
            _ if self.is_just_won(check, window) => (0, 0),
            _ if check.already_won => (3, 0),
            Finding::Wins => (1, self.completion(&check.win, self.round()).unwrap_or(0)),
            Finding::Late(call) => (2, call),
            Finding::Beaten(_) | Finding::Ended(_) => (4, 0),
        };
        others.fold(first, |best, other| if rank(&other) < rank(&best) { other } else { best })
    }

    fn is_just_won(&self, check: &ClaimCheck, window: Window<'_>) -> bool {
        let is_its_win = |win: &Win| (win.prize, win.card) == (check.win.prize, check.win.card);
        check.already_won
            && self
                .ruled_wins()
                .any(|(win, ruling)| !ruling.is_flagged() && is_its_win(win) && win.told_on() >= window.from)
    }

    fn check_win(&self, mut win: Win, window: Window<'_>) -> ClaimCheck {
        // A latecomer's card counts from the call of its claim, however many have come since.
        win.call = win.call.min(window.to);
        let prize = win.prize;
        let round = self.round().after(window.to);
        let (verdict, shape) = win.judge(self.layout(), round, &self.prizes()[prize].pattern.rule);
        let won_on = self.winning_call(prize);
        let counts_from = |win: &Win| self.bid(win, self.opening_call(prize)).complete.map(|moment| moment.call);
        // A card that was not there when the prize was won may be given a share, but cannot take it.
        if let Some(since) =
            win.card.and_then(|card| self.register().holding(&self.card(card))).map(|holding| holding.since)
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
            (_, _, Some(call)) if let Some(closed) = self.closing_call(prize).filter(|&closed| closed < call) => {
                Finding::Ended(closed)
            }
            (_, _, Some(call)) => match won_on {
                Some(won_on) if win.awarded && call > self.open_to_all_until(prize) => Finding::Beaten(won_on),
                _ if call >= window.from || self.is_owed_to_a_correction(&win, window) => Finding::Wins,
                _ => Finding::Late(call),
            },
        };
        let key = win.key();
        let may_have_won = win.card.is_none_or(|card| self.state().has_won(prize, card));
        ClaimCheck {
            shape,
            marks: win.card.filter(|_| other_page.is_none()).map_or(Shape::EMPTY, |card| round.marks(&self.card(card))),
            in_play: win
                .card
                .is_none_or(|card| other_page.is_none() && self.register().holding(&self.card(card)).is_some()),
            already_won: (may_have_won
                && self.ruled_wins().any(|(other, ruling)| !ruling.is_flagged() && other.key() == key))
                || self.barred_from(prize).contains(&win.card_key()),
            overtakes: won_on.filter(|&won_on| other_page.is_none() && complete.is_some_and(|call| call < won_on)),
            is_unmarked: false,
            also: Vec::new(),
            also_shape: Shape::EMPTY,
            finding,
            win,
        }
    }

    fn blank_win(&self, name: &str, prize: PrizeIndex) -> Win {
        Win { prize, call: self.calls().len(), claimed: true, name: name::spaced(name), ..Win::default() }
    }

    fn win_of_card(&self, card: CardNumber, name: &str, prize: PrizeIndex) -> Win {
        let person = self.register().holding(&self.card(card)).and_then(|holding| holding.holder);
        let name = self.register().name_of(person).unwrap_or(name);
        Win { card: Some(card), book: self.book_of(card), person, ..self.blank_win(name, prize) }
    }

    /// A card is not late if the call that completes it has only just been put right.
    fn is_owed_to_a_correction(&self, win: &Win, Window { to, amended, .. }: Window<'_>) -> bool {
        let uncorrected: Vec<Ball> =
            self.calls().iter().copied().take(to).filter(|ball| !amended.contains(ball)).collect();
        self.completion(win, Round::new(&uncorrected)).is_none()
    }
}

/// The ways to make the pattern that the marks cover, or `None` if they cover none.
fn marked_part(pattern: &Pattern, marks: Shape, free: Shape) -> Option<Pattern> {
    match pattern {
        Pattern::Count(count) => ((marks - free).len() >= usize::from(*count)).then(|| pattern.clone()),
        Pattern::Shapes(shapes) => {
            let covered: Vec<Shape> = shapes.iter().copied().filter(|&shape| marks.covers(shape)).collect();
            (!covered.is_empty()).then_some(Pattern::Shapes(covered))
        }
    }
}
