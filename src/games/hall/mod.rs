//! The Hall: a room of people and cards, and the games that a host runs for them.

mod admitting;
mod arranging;
mod binding;
mod bingo;
mod books;
mod claim;
mod claim_check;
mod claim_commands;
mod claim_status;
mod command;
mod dealing;
mod declaring;
mod deed;
mod door;
mod event;
mod extra;
mod following;
mod forecasts;
mod guests;
mod listing;
mod news;
mod night;
mod notice;
mod passing;
mod person;
mod prize;
mod proceeding;
mod programme;
mod raffle;
mod ranking;
mod record;
mod refereeing;
mod refusal;
mod roll;
mod room;
mod running;
mod snapshot;
mod standings;
mod suggestion;
#[cfg(test)]
mod tests;
pub mod upgrade;
mod win;

pub use admitting::{Admission, is_unregistered, unregistered_card};
pub use arranging::Item;
pub use binding::Order;
pub use bingo::{Bingo, Declaring};
pub use books::{Books, Page};
pub use claim::{Claim, Claimant, ClaimedBy, Dismissal, MarkedCard};
pub use claim_check::{ClaimCheck, Finding, Outcome};
pub use claim_commands::PhoneClaim;
pub use claim_status::{ClaimStatus, JudgedClaim, PhoneTie, WaitingClaims};
pub use command::{Command, Who};
pub use deed::Deed;
pub use door::{Handout, Handouts};
pub use event::Event;
pub use extra::{Activity, Extra, Interval, Raffle, Source};
pub use guests::{Guest, GuestName};
pub use listing::Wording;
pub use night::Night;
pub use notice::Notice;
pub use person::{Person, PersonId};
pub use prize::{NamedPattern, PatternName, Prize};
pub use proceeding::{MINUTE, Next, Phase};
pub use programme::Place;
pub use raffle::{Drawing, Entrant, Entries};
pub use ranking::Ranked;
pub use record::Record;
pub use refusal::Refusal;
pub use room::Room;
pub use suggestion::{Length, Wish};
pub use win::{Report, Win, first_winners};

use super::game::{Game, Kind, Turn};
use crate::games::{ClaimTime, RoundIndex};
use crate::rules::{Ball, Layout};
use refusal::Judged;

impl Game for Bingo {
    const KIND: Kind = Kind::Hall;
    const DRAW: Command = Command::Draw;
    const CALL: fn(Vec<Ball>) -> Command = Command::Mark;
    type Command = Command;
    type Event = Event;
    type Notice = Notice;
    type Refusal = Refusal;
    type Deed = Deed;

    fn act(turn: &mut Turn<'_, Self>, command: Command) -> Judged {
        match command {
            Command::AddPerson(name) => dealing::add_person(turn, &name),
            Command::RenamePerson(who, name) => dealing::rename_person(turn, &who, &name),
            Command::RemovePerson(who) => dealing::remove_person(turn, &who),
            Command::GiveCard(who, card) => dealing::give_card(turn, &who, card),
            Command::Enrol(name, cards) => dealing::enrol(turn, &name, &cards),
            Command::DealIn { phone, name, cards } => admitting::deal_in(turn, phone, name, cards),
            Command::Admit(admission) => admitting::admit(turn, admission),
            Command::DealToAll(each) => dealing::deal_to_all(turn, each),
            Command::RemoveCards(cards) => dealing::remove_cards(turn, &cards),
            Command::AddBatch(cards) => dealing::add_batch(turn, &cards),
            Command::DealFromOne(count) => dealing::deal_from_one(turn, count),
            Command::DealBatch(count) => dealing::deal_batch(turn, count),
            Command::DealBooks(order) => binding::comparing_pages(turn, |turn| binding::deal_books(turn, order)),
            Command::DealPages => binding::deal_pages(turn),
            Command::RemoveBooks => binding::remove_books(turn),
            Command::TickPrinted { run, books, is_printed } => binding::tick_printed(turn, run, &books, is_printed),
            Command::KeepCards(cards) => door::keep_cards(turn, &cards),
            Command::KeepBooks(books) => door::keep_books(turn, &books),
            Command::HandOut(handouts) => door::hand_out(turn, &handouts),
            Command::TakeBack(handouts) => door::take_back(turn, &handouts),
            Command::Draw if matches!(turn.game().phase(), Phase::Raffle(_)) => raffle::draw(turn),
            Command::DrawWinner => raffle::draw(turn),
            Command::StrikeOut(winner) => raffle::strike_out(turn, winner),
            Command::Draw => refereeing::draw(turn),
            Command::Mark(balls) => refereeing::mark(turn, &balls),
            Command::Correct(wrong, right) => refereeing::correct(turn, wrong, right),
            Command::Claim(claimant) => claim_commands::claim(turn, claimant),
            Command::ClaimFromPhone(claim) => claim_commands::claim_from_phone(turn, claim),
            Command::PlayOn(claimant) => claim_commands::play_on(turn, &claimant),
            Command::TurnDown => claim_commands::turn_down(turn),
            Command::Accept(claimant, prize) => refereeing::accept(turn, &claimant, prize),
            Command::Withdraw(win) => refereeing::withdraw(turn, win),
            Command::Award(win) => refereeing::award(turn, win),
            Command::DrawTie(prize) => refereeing::draw_tie(turn, prize),
            Command::SetDeclaring(declaring) => refereeing::set_declaring(turn, declaring),
            Command::SetTitle(title) => running::set_title(turn, &title),
            Command::SetLayout(layout) => running::set_layout(turn, layout),
            Command::SetWords(list) => listing::edit_words(turn, list),
            Command::SetGrid(grid, free) => listing::set_grid(turn, grid, free),
            Command::AddWord { answer, clue } => listing::add_word(turn, &answer, clue.as_deref()),
            Command::ChangeWord(ball, spelling) => listing::change_word(turn, ball, spelling.as_deref()),
            Command::ShowAnswer => listing::show_answer(turn),
            Command::PlayFor(prize) => binding::comparing_pages(turn, |turn| running::play_for(turn, prize)),
            Command::Plan(game, prizes) => binding::comparing_pages(turn, |turn| running::plan(turn, game, prizes)),
            Command::AddExtra(place, activity) => arranging::add_extra(turn, place, activity),
            Command::ChangeExtra(place, activity) => arranging::change_extra(turn, place, activity),
            Command::MoveItem { from, to } => arranging::move_item(turn, from, to),
            Command::CopyItem(place) => binding::comparing_pages(turn, |turn| arranging::copy_item(turn, place)),
            Command::RemoveItem(place) => arranging::remove_item(turn, place),
            Command::ReplaceRest(items) => arranging::replace_rest(turn, items),
            Command::SetNight(night) => night::set_night(turn, night),
            Command::SetTimer(ends) => proceeding::set_timer(turn, ends),
            Command::GoOn(now) => proceeding::go_on(turn, now),
            Command::SavePattern(name, form) => running::save_pattern(turn, &name, form),
            Command::ForgetPattern(index) => turn.emit(Event::Forget(index)),
            Command::EndGame => running::end_game(turn),
            Command::NewGame => binding::comparing_pages(turn, running::new_game),
            Command::NextGame => running::next_game(turn),
        }
    }

    fn apply(&mut self, event: &Self::Event) -> Judged {
        event::apply(self, event)
    }

    fn deed(&self, event: &Event) -> Option<super::Deed<Deed>> {
        deed::of(self, event)
    }

    fn stops_auto_call(event: &Event) -> bool {
        matches!(
            event,
            Event::Win(_)
                | Event::Declared(..)
                | Event::Withdraw(_)
                | Event::Correct(..)
                | Event::End
                | Event::Raffled(_)
                | Event::Round(..)
        )
    }

    fn is_shout(command: &Command) -> bool {
        matches!(command, Command::Claim(_) | Command::Accept(..))
    }

    fn arrival(event: &Event) -> Option<Command> {
        if let Event::Admit(admission) = event { Some(Command::Admit(admission.clone())) } else { None }
    }

    fn is_guest_fact(event: &Event) -> bool {
        matches!(event, Event::Claim(_) | Event::Dismiss(Dismissal { is_desk_only: true, .. }))
    }

    fn claim_time(event: &mut Event) -> Option<&mut ClaimTime> {
        if let Event::Claim(claim) = event { Some(&mut claim.time) } else { None }
    }

    fn survives_arrivals(event: &Event) -> bool {
        matches!(
            event,
            Event::Passed(_)
                | Event::Call(_)
                | Event::Correct(..)
                | Event::Amended(_)
                | Event::Answered(_)
                | Event::Dismiss(_)
                | Event::Win(_)
                | Event::Declared(..)
                | Event::Announce(_)
                | Event::Withdraw(_)
                | Event::Outdrawn(..)
        )
    }

    fn weight(event: &Event) -> usize {
        event::weight(event)
    }

    fn snapshot(&self) -> Vec<Self::Event> {
        snapshot::snapshot(self)
    }

    fn clear() -> Option<Event> {
        Some(Event::Clear)
    }

    fn layout(&self) -> Layout {
        self.layout
    }

    fn round_index(&self) -> RoundIndex {
        self.round_index
    }

    fn calls(&self) -> &[Ball] {
        &self.calls
    }

    fn passed_over(&self) -> Vec<Ball> {
        self.passed_balls()
    }

    fn hidden(&self) -> Vec<Ball> {
        self.hidden_calls()
    }

    fn can_call(&self) -> bool {
        self.phase() == Phase::Game && self.balls_left() > 0
    }

    fn can_draw(&self) -> bool {
        self.can_call() || (matches!(self.phase(), Phase::Raffle(_)) && self.has_prize_left())
    }

    fn is_revealed(&self) -> bool {
        self.ended
    }
}
