//! A Tombala match around one screen.

mod answers;
mod chances;
mod chase;
mod phones;
mod prizes;
mod refereeing;
mod roles;
mod scoring;
mod seat;
mod set;
mod table;
#[cfg(test)]
mod tests;
pub mod upgrade;

pub use answers::{BadShout, Miss, Notice, Refusal, UndoLabel};
pub use chase::Chase;
pub use phones::Departure;
pub use prizes::{FIRST_CINKO, PRIZE_IDS, SECOND_CINKO, TOMBALA, are_tombalas, tombala_rank};
pub use seat::{DefaultName, Seat};
pub use set::{Award, Claim, Covering, Set, Shout};
pub use table::{Change, LAYOUT, Stake, Table, TableOption};

use super::{
    ClaimTime, Indices, ListIndex, PhoneId, Prize, PrizeIndex, RoundIndex, SeatIndex,
    engine::{
        game::{Game, Kind, Turn, correct_call, push_call},
        refusal::{ensure, require},
    },
    prize_list,
};
use crate::games;
use crate::rules::{Ball, Card, CardNumber, Layout, Round, Shape};
use answers::Judged;
use std::collections::BTreeMap;

/// Most shouts in a match. Only half may win nothing, which leaves space for every true one.
const MAX_SHOUTS: usize = 1_200;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Tombala {
    table: Table,
    /// Those of the `table`.
    prizes: Vec<Prize>,
    /// Each seat's card, once the match has started.
    cards: Vec<Card>,
    sets: Vec<Set>,
    /// What players have covered themselves, by set and card. Undo may have taken back the set that these are for.
    covers: BTreeMap<(RoundIndex, CardNumber), Shape>,
    /// Every shout, in the order in which they were heard.
    claims: Vec<Claim>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    Change(Change),
    Start,
    Draw,
    Call(Vec<Ball>),
    ToggleCover(SeatIndex, Ball),
    /// Covers or uncovers a number from the seat's phone. It is not the table's move, so Undo passes over it.
    CoverFromAfar {
        seat: SeatIndex,
        ball: Ball,
        is_covered: bool,
    },
    Shout(SeatIndex, Shout),
    /// A shout from the seat's phone, which counts from the stamp that the phone had heard of.
    ClaimFromAfar {
        seat: SeatIndex,
        shout: Shout,
        stamps: usize,
    },
    /// Seats a phone, under the name that was typed on it.
    SeatPhone(String, PhoneId),
    /// Takes it off its phone.
    FreeSeat(SeatIndex),
    /// Removes a wrong stamp of a real bag, or puts the right one in its place.
    Correct(Ball, Option<Ball>),
    /// Ends a set whose bag is empty, or whose tombala nobody else claims.
    EndSet,
    NextSet,
}

pub enum Event {
    Table(Table),
    Set,
    Call(Ball),
    Cover(SeatIndex, Ball),
    Covered(Covering),
    /// Also takes back the set's `Award` and `End` events.
    Correct(Ball, Option<Ball>),
    Shout(Claim),
    /// A prize without the shout behind it, as formats 1 and 2 saved them and as phones are sent them.
    Award(Award),
    /// Names its seat, since Undo may shift the seats' indices.
    Phone(String, Option<PhoneId>),
    End,
}

impl Tombala {
    pub fn new(table: Table) -> Self {
        Self { prizes: table.prizes(), table, ..Self::default() }
    }

    pub fn table(&self) -> &Table {
        &self.table
    }

    pub fn prizes(&self) -> &[Prize] {
        &self.prizes
    }

    pub fn prize_indices(&self) -> Indices<PrizeIndex> {
        PrizeIndex::all(&self.prizes)
    }

    /// The prize that ends a set.
    pub fn last_prize(&self) -> PrizeIndex {
        prize_list::last_full_house(&self.prizes, LAYOUT).unwrap_or(PrizeIndex(self.prizes.len().saturating_sub(1)))
    }

    pub fn cards(&self) -> &[Card] {
        &self.cards
    }

    pub fn sets(&self) -> &[Set] {
        &self.sets
    }

    /// The set being played, or `None` while the table is being laid.
    pub fn set(&self) -> Option<&Set> {
        self.sets.last()
    }

    pub fn is_set_over(&self) -> bool {
        self.set().is_some_and(|set| set.ended)
    }

    pub fn is_over(&self) -> bool {
        self.is_set_over() && self.sets.len() == self.table.set_count()
    }

    pub fn total(&self, seat: SeatIndex) -> u32 {
        self.sets.iter().map(|set| set.score(seat, &self.prizes)).sum()
    }

    /// The seats by total, the highest first.
    pub fn standings(&self) -> Vec<SeatIndex> {
        let mut ranked: Vec<SeatIndex> = self.seats().collect();
        ranked.sort_by_key(|&seat| std::cmp::Reverse(self.total(seat)));
        ranked
    }

    /// The three highest totals, each with the seats that share it.
    pub fn podium(&self) -> Vec<(u32, Vec<SeatIndex>)> {
        let standings = self.standings();
        let steps = standings.chunk_by(|&one, &next| self.total(one) == self.total(next));
        steps.take(3).map(|seats| (self.total(seats[0]), seats.to_vec())).collect()
    }

    /// The seats with the highest total.
    pub fn leaders(&self) -> Vec<SeatIndex> {
        let best = self.seats().map(|seat| self.total(seat)).max();
        self.seats().filter(|&seat| Some(self.total(seat)) == best).collect()
    }

    pub fn marks(&self, seat: SeatIndex) -> Shape {
        match self.set() {
            Some(_) if self.covers_by_hand(seat) => self.covered(self.round_index(), self.cards[seat].number()),
            Some(set) => Round::new(&set.calls).marks(&self.cards[seat]),
            None => Shape::EMPTY,
        }
    }

    /// What the seat has won in this set, in the order of the prizes.
    pub fn prizes_of(&self, seat: SeatIndex) -> Vec<PrizeIndex> {
        self.prize_indices().filter(|&prize| self.set().is_some_and(|set| set.winners(prize).contains(&seat))).collect()
    }

    pub fn is_bag_empty(&self) -> bool {
        self.calls().len() == usize::from(LAYOUT.ball_count())
    }

    pub fn seats(&self) -> Indices<SeatIndex> {
        SeatIndex::all(&self.table.seats)
    }

    /// The match as a phone is sent it: each prize with its holders, but not the shouts, whose list only grows.
    pub fn summary(&self) -> Vec<Event> {
        let mut events = vec![Event::Table(self.table.clone())];
        for (set, index) in self.sets.iter().zip((0..).map(RoundIndex)) {
            events.push(Event::Set);
            events.extend(set.calls.iter().copied().map(Event::Call));
            events.extend(set.awards.iter().copied().map(Event::Award));
            for (seat, card) in self.seats().zip(&self.cards) {
                let covered = card.balls(self.covered(index, card.number()));
                events.extend(covered.into_iter().map(|ball| Event::Cover(seat, ball)));
            }
            events.extend(set.ended.then_some(Event::End));
        }
        events
    }

    fn covered(&self, set: RoundIndex, card: CardNumber) -> Shape {
        self.covers.get(&(set, card)).copied().unwrap_or_default()
    }

    fn cover(&mut self, Covering { set, card, ball, is_covered }: Covering) -> Judged {
        let slot = Shape::slot(Card::new(LAYOUT, card).slot_of(ball).ok_or(games::Refusal::Impossible)?);
        let before = self.covered(set, card);
        self.covers.insert((set, card), if is_covered { before | slot } else { before - slot });
        if self.covered(set, card).is_empty() {
            self.covers.remove(&(set, card));
        }
        Ok(())
    }

    fn check_can_cover(&self, seat: SeatIndex) -> Judged {
        ensure(self.covers_by_hand(seat) && self.set().is_some())?;
        Ok(require(!self.is_set_over(), games::Refusal::GameOver)?)
    }

    fn set_mut(&mut self) -> Judged<&mut Set> {
        self.sets.last_mut().ok_or_else(|| games::Refusal::Impossible.into())
    }
}

impl Game for Tombala {
    const KIND: Kind = Kind::Tombala;
    const DRAW: Command = Command::Draw;
    const CALL: fn(Vec<Ball>) -> Command = Command::Call;
    type Command = Command;
    type Event = Event;
    type Notice = Notice;
    type Refusal = Refusal;
    type UndoLabel = UndoLabel;

    fn act(turn: &mut Turn<'_, Self>, command: Command) -> Judged {
        let game = turn.game();
        match command {
            Command::Change(change) => {
                // A paper card is printed before the match.
                let table = game.table.clone().changed(change)?.dealt(|seat| seat.has_paper, turn.dice);
                if table == turn.game().table { Ok(()) } else { turn.emit(Event::Table(table)) }
            }
            Command::Start => {
                let table = game.table.clone().dealt(|_| true, turn.dice);
                turn.emit(Event::Table(table))?;
                turn.emit(Event::Set)
            }
            Command::Draw => {
                refereeing::check_can_call(game)?;
                let ball = turn.next_ball()?;
                refereeing::call(turn, ball)
            }
            Command::Call(balls) => refereeing::call_each(turn, &balls),
            Command::ToggleCover(seat, ball) => {
                game.check_can_cover(seat)?;
                turn.emit(Event::Cover(seat, ball))
            }
            Command::CoverFromAfar { seat, ball, is_covered } => {
                game.check_can_cover(seat)?;
                let card = game.cards[seat];
                let is_done = card.balls(game.marks(seat)).contains(&ball) == is_covered;
                let covering = Covering { set: game.round_index(), card: card.number(), ball, is_covered };
                if is_done { Ok(()) } else { turn.emit(Event::Covered(covering)) }
            }
            Command::Shout(seat, shout) => refereeing::shout(turn, seat, shout, game.calls().len()),
            Command::ClaimFromAfar { seat, shout, stamps } => refereeing::shout(turn, seat, shout, stamps),
            Command::SeatPhone(name, phone) => phones::seat_phone(turn, &name, phone),
            Command::FreeSeat(seat) => phones::free_seat(turn, seat),
            Command::Correct(wrong, right) => refereeing::correct(turn, wrong, right),
            Command::EndSet => {
                ensure(!game.is_set_over() && (game.is_bag_empty() || game.awaits_ties()))?;
                turn.emit(Event::End)
            }
            Command::NextSet => {
                ensure(game.is_set_over())?;
                turn.emit(Event::Set)
            }
        }
    }

    fn apply(&mut self, event: &Event) -> Judged {
        match *event {
            Event::Table(ref table) => {
                ensure(self.sets.is_empty())?;
                table.check()?;
                self.prizes = table.prizes();
                self.table = table.clone();
            }
            Event::Set => {
                self.cards = self.table.seats.iter().filter_map(|seat| self.table.card_of(seat)).collect();
                let seated = !self.cards.is_empty() && self.cards.len() == self.table.seats.len();
                ensure(seated && self.sets.len() < self.table.set_count())?;
                self.sets.push(Set::default());
            }
            Event::Call(ball) => push_call(&mut self.set_mut()?.calls, LAYOUT, ball)?,
            Event::Cover(seat, ball) => {
                let card = *seat.of(&self.cards).ok_or(games::Refusal::Impossible)?;
                let set = self.round_index();
                let is_covered = !card.balls(self.covered(set, card.number())).contains(&ball);
                return self.cover(Covering { set, card: card.number(), ball, is_covered });
            }
            Event::Covered(covering) => return self.cover(covering),
            Event::Correct(wrong, right) => {
                let round = self.round_index();
                let set = self.set_mut()?;
                let index = correct_call(&mut set.calls, LAYOUT, wrong, right)?;
                set.given.clear();
                set.is_closed = false;
                let moved = self.claims.iter_mut().filter(|claim| claim.time.round == round && right.is_none());
                moved.for_each(|claim| claim.time.remove_call(index));
            }
            Event::Shout(claim) => {
                // Each shout is judged again after every event, so a damaged save must not hold thousands.
                ensure(self.claims.len() < MAX_SHOUTS)?;
                let after = self.claims.partition_point(|other| other.time.round <= claim.time.round);
                self.claims.insert(after, claim);
            }
            Event::Award(award) => {
                ensure(award.seat.is_in(&self.cards) && award.prize.is_in(&self.prizes))?;
                let set = self.set_mut()?;
                ensure((1..=set.calls.len()).contains(&award.call))?;
                ensure(set.given.iter().all(|other| (other.prize, other.seat) != (award.prize, award.seat)))?;
                set.given.push(award);
            }
            Event::Phone(ref name, ref phone) => {
                let seat = self.seats().find(|&seat| self.table.seats[seat].name == *name);
                self.table.set_phone(seat.ok_or(games::Refusal::Impossible)?, phone.clone());
            }
            Event::End => self.set_mut()?.is_closed = true,
        }
        self.rescore();
        Ok(())
    }

    fn snapshot(&self) -> Vec<Event> {
        let mut events = vec![Event::Table(self.table.clone())];
        for (&(set, card), &covers) in &self.covers {
            let covered = |ball| Event::Covered(Covering { set, card, ball, is_covered: true });
            events.extend(Card::new(LAYOUT, card).balls(covers).into_iter().map(covered));
        }
        let mut claims = self.claims.iter().copied().peekable();
        for (set, index) in self.sets.iter().zip((0..).map(RoundIndex)) {
            events.push(Event::Set);
            events.extend(set.calls.iter().copied().map(Event::Call));
            events.extend(set.given.iter().copied().map(Event::Award));
            events.extend(set.is_closed.then_some(Event::End));
            events.extend(std::iter::from_fn(|| claims.next_if(|claim| claim.time.round == index)).map(Event::Shout));
        }
        events.extend(claims.map(Event::Shout));
        events
    }

    fn undo_label(&self, event: &Event) -> Option<games::UndoLabel<UndoLabel>> {
        Some(games::UndoLabel::Own(match *event {
            Event::Call(ball) => return Some(games::UndoLabel::Calls(vec![ball])),
            Event::Table(_) | Event::Phone(..) => UndoLabel::Table,
            Event::Set => UndoLabel::SetBegun,
            Event::Cover(_, ball) => UndoLabel::Cover(ball),
            Event::Correct(wrong, _) => UndoLabel::Correction(wrong),
            Event::Award(award) => {
                UndoLabel::Award(award.prize.of(&self.prizes)?.name(), award.seat.of(&self.table.seats)?.name.clone())
            }
            Event::End => UndoLabel::SetEnded,
            Event::Covered(_) | Event::Shout(_) => return None,
        }))
    }

    fn outcomes(&self, before: &Self) -> Vec<UndoLabel> {
        let awards = self.set().into_iter().flat_map(|set| &set.awards);
        let new = awards.filter(|award| !before.winners(award.prize).contains(&award.seat));
        let won = new
            .map(|award| UndoLabel::Award(self.prizes[award.prize].name(), self.table.seats[award.seat].name.clone()));
        won.chain((self.is_set_over() && !before.is_set_over()).then_some(UndoLabel::SetEnded)).collect()
    }

    fn stops_auto_call(event: &Event) -> bool {
        !matches!(event, Event::Call(_) | Event::Cover(..) | Event::Covered(_) | Event::Shout(_) | Event::Phone(..))
    }

    fn weight(event: &Event) -> usize {
        // The others have every shout judged again.
        if matches!(event, Event::Cover(..) | Event::Covered(_)) { 1 } else { 50 }
    }

    fn is_guest_fact(event: &Event) -> bool {
        matches!(event, Event::Covered(_) | Event::Shout(_))
    }

    fn claim_time(event: &mut Event) -> Option<&mut ClaimTime> {
        if let Event::Shout(claim) = event { Some(&mut claim.time) } else { None }
    }

    fn survives_arrival(event: &Event, _: &Event) -> bool {
        matches!(event, Event::Call(_) | Event::Cover(..) | Event::Correct(..) | Event::End)
    }

    fn arrival(event: &Event) -> Option<Command> {
        if let Event::Phone(name, Some(phone)) = event {
            Some(Command::SeatPhone(name.clone(), phone.clone()))
        } else {
            None
        }
    }

    fn is_shout(command: &Command) -> bool {
        matches!(command, Command::Shout(..))
    }

    fn can_call(&self) -> bool {
        self.set().is_some() && refereeing::check_can_call(self).is_ok() && !self.is_bag_empty()
    }

    fn is_called_by_hand(&self) -> bool {
        self.table.has(TableOption::RealBag)
    }

    fn layout(&self) -> &Layout {
        LAYOUT
    }

    fn round_index(&self) -> RoundIndex {
        RoundIndex(self.sets.len().saturating_sub(1))
    }

    fn calls(&self) -> &[Ball] {
        self.set().map_or(&[], |set| &set.calls)
    }

    fn is_revealed(&self) -> bool {
        self.is_set_over()
    }

    fn is_whole(&self) -> bool {
        self.table.check().is_ok()
    }
}
