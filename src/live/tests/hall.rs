use super::Night;
use crate::games::{
    Game, GameIndex, NamedPattern, Prize,
    hall::{Bingo, Command, Declaring, Finding, WaitingClaims, Who},
};
use crate::live::{
    calls::GRACE_MS,
    hall::Guests,
    message::{Claim, Denial, HallView, Membership, Outcome, Request, Seen, View},
    room::DoorPolicy,
};
use crate::rules::{Ball, CardNumber, Layout, Shape, ShapeName, catalogue};
use crate::testing::{balls, number};

pub type HallNight = Night<Guests>;

/// A claim from a phone on which every number is marked.
pub fn claim(Seen { round, calls }: Seen) -> Request {
    Request::Claim(Claim { round, calls, marks: None })
}

pub fn prize(id: &str) -> Prize {
    Prize::unlabelled(NamedPattern::listed(Layout::BALLS_75, catalogue::find(Layout::BALLS_75, id).unwrap()))
}

impl HallNight {
    pub fn with(names: &[&str]) -> Self {
        let mut night = Self::new(Bingo::default());
        for name in names {
            night.join(name);
        }
        night
    }

    pub fn cards(&self, guest: usize) -> Vec<CardNumber> {
        self.guests[guest].hand().and_then(|hand| hand.cards.clone()).map(|link| link.cards).unwrap_or_default()
    }

    pub fn view(&self, guest: usize) -> &HallView {
        let View::Hall(view) = &self.guests[guest].state().unwrap().view else { panic!() };
        view
    }

    pub fn top_row(&self, guest: usize) -> Vec<Ball> {
        let hall = self.play.game();
        hall.card(self.cards(guest)[0]).balls(Shape::named(hall.layout(), ShapeName::Row(0)))
    }

    pub fn claim(&mut self, guest: usize) -> Option<Outcome> {
        let seen = self.seen(guest);
        self.ask(guest, claim(seen));
        self.outcome(guest)
    }

    /// Cards 1 and 42 tie on 63.
    pub fn with_a_tie() -> Self {
        let mut night = Self::with(&["Ada", "Bo"]);
        for (guest, name, card) in [(0, "Ada", 1), (1, "Bo", 42)] {
            night.run(Command::RemoveCards(night.cards(guest)[0].into()));
            night.run(Command::GiveCard(Who::Named(name.into()), Some(number(card))));
        }
        night.run(Command::Mark(balls(&[8, 25, 43, 50, 10, 22, 34, 48, 63])));
        night
    }

    pub fn waiting(&self) -> Vec<String> {
        let Some(WaitingClaims::Phones(tie)) = self.play.game().waiting_claims() else { return Vec::new() };
        tie.checks().map(|check| check.win.name.clone()).collect()
    }

    pub fn accept(&mut self) {
        let Some(WaitingClaims::Phones(tie)) = self.play.game().waiting_claims() else { panic!("no claim waits") };
        self.play.run_all(tie.acceptances()).unwrap();
        self.wait(500);
    }

    pub fn names(&self) -> Vec<&str> {
        self.play.game().register().people().iter().map(|person| person.name.as_str()).collect()
    }
}

#[test]
fn a_phones_card_wins_only_by_a_claim_that_the_host_accepts() {
    let mut night = HallNight::with(&["Ada"]);
    night.run(Command::SetDeclaring(Declaring::All));
    night.run(Command::Mark(night.top_row(0)));
    night.play.set_auto_call(true);
    assert_eq!(night.play.game().wins(), []);
    assert_eq!(night.claim(0), Some(Outcome::Waiting(true)));
    assert!(!night.play.is_auto_calling() && night.play.game().wins().is_empty());
    night.accept();
    assert_eq!((night.outcome(0), night.waiting()), (Some(Outcome::Won), vec![]));
    night.play.undo().unwrap();
    night.wait(500);
    assert_eq!(night.waiting(), ["Ada"]);
}

#[test]
fn neither_a_false_claim_nor_one_that_was_turned_down_holds_up_the_room() {
    let mut night = HallNight::with(&["Ada"]);
    let row = night.top_row(0);
    night.run(Command::Mark(row[..4].into()));
    night.play.set_auto_call(true);
    assert_eq!(night.claim(0), Some(Outcome::False(Finding::Lacks(1, row[4..].into()))));
    assert!(night.play.is_auto_calling() && night.waiting().is_empty());
    night.run(Command::Mark(row[4..].into()));
    night.wait(500);
    assert_eq!(night.outcome(0), None);

    night.claim(0);
    night.run(Command::TurnDown);
    night.play.set_auto_call(true);
    assert_eq!(night.claim(0), Some(Outcome::Declined));
    assert!(night.play.is_auto_calling() && night.waiting().is_empty());
}

#[test]
fn ties_are_accepted_together_and_a_slower_phone_still_shares() {
    let mut together = HallNight::with_a_tie();
    _ = (together.claim(1), together.claim(0));
    assert_eq!(together.waiting(), ["Bo", "Ada"]);
    together.accept();
    let mut in_turn = HallNight::with_a_tie();
    for guest in [1, 0] {
        in_turn.claim(guest);
        in_turn.accept();
    }
    for night in [together, in_turn] {
        assert_eq!([night.outcome(0), night.outcome(1)], [Some(Outcome::Won), Some(Outcome::Won)]);
    }
}

#[test]
fn a_claim_that_crossed_the_next_call_is_in_time_for_some_seconds_by_the_hosts_clock() {
    for (delay, has_seen_it, is_in_time) in
        [(GRACE_MS - 1_000, false, true), (GRACE_MS, false, false), (0, true, false)]
    {
        let mut night = HallNight::with_a_tie();
        let mut seen = night.seen(0);
        seen.calls += usize::from(has_seen_it);
        night.run(Command::Mark(vec![Ball::new(75).unwrap()]));
        night.wait(delay);
        night.ask(0, claim(seen));
        assert_eq!(night.outcome(0), Some(Outcome::Waiting(is_in_time)), "{delay}");
    }
}

#[test]
fn a_tie_that_crossed_the_next_call_is_for_the_prize_that_was_just_won() {
    let mut night = HallNight::with_a_tie();
    night.run(Command::Plan(GameIndex(0), vec![prize("line"), prize("coverall")]));
    let seen = night.seen(1);
    night.claim(0);
    night.accept();
    night.run(Command::Mark(balls(&[75])));
    night.ask(1, claim(seen));
    night.accept();
    assert_eq!([night.outcome(0), night.outcome(1)], [Some(Outcome::Won), Some(Outcome::Won)]);
}

#[test]
fn a_claim_whose_call_is_undone_comes_back_with_that_call() {
    let mut night = HallNight::with(&["Ada"]);
    let row = night.top_row(0);
    night.run(Command::Mark(row.clone()));
    night.claim(0);
    night.play.undo().unwrap();
    night.wait(500);
    assert_eq!((night.outcome(0), night.waiting()), (None, vec![]));
    night.play.set_auto_call(true);
    night.run(Command::Mark(row));
    night.wait(500);
    assert_eq!((night.outcome(0), night.play.is_auto_calling()), (Some(Outcome::Waiting(true)), false));
}

#[test]
fn a_card_that_was_turned_down_can_claim_for_another_pattern() {
    let mut night = HallNight::with(&["Ada"]);
    let card = night.play.game().card(night.cards(0)[0]);
    night.run(Command::Mark(card.balls(Shape::whole(card.grid()))));
    night.claim(0);
    night.run(Command::TurnDown);
    night.run(Command::PlayFor(prize("coverall")));
    assert_eq!(night.claim(0), Some(Outcome::Waiting(true)));
}

#[test]
fn a_reloaded_host_still_has_a_waiting_claim_and_a_reloaded_phone_keeps_its_card() {
    let mut night = HallNight::with_a_tie();
    night.claim(0);
    night.reload_game();
    night.reload_guest(1);
    assert_eq!(night.cards(1), [number(42)]);
    night.wait(2_000);
    assert_eq!(night.waiting(), ["Ada"]);
    assert_eq!(night.claim(1), Some(Outcome::Waiting(true)));
}

#[test]
fn undo_takes_back_the_hosts_move_and_not_the_guests_who_came_after_it() {
    let mut night = HallNight::with(&["Ada"]);
    assert!(!night.play.can_undo());
    night.run(Command::Draw);
    night.join("Bo");
    night.join("Cy");
    let cards = [0, 1, 2].map(|guest| night.cards(guest));
    night.play.undo().unwrap();
    night.wait(500);
    assert_eq!((night.play.game().calls().len(), night.names()), (0, vec!["Ada", "Bo", "Cy"]));
    assert_eq!([0, 1, 2].map(|guest| night.cards(guest)), cards);
    assert!(night.play.undo().is_err());
}

#[test]
fn the_door_turns_away_with_the_reason() {
    let mut night = HallNight::with(&["Ada"]);
    night.run(Command::AddPerson("Listed".into()));
    let mut knock = |name: &str, is_closed, most_guests| {
        night.host.rules.set_door(if is_closed { DoorPolicy::Closed } else { DoorPolicy::Open });
        night.host.rules.most_guests = most_guests;
        let guest = night.join(name);
        night.denial(guest)
    };
    assert_eq!(knock("\u{200b}", false, 0), Some(Denial::BadName));
    assert_eq!(knock(&"x".repeat(81), false, 0), Some(Denial::BadName));
    assert_eq!(knock("Bo", true, 0), Some(Denial::Closed));
    assert_eq!(knock("Bo", false, 1), Some(Denial::Full));
    assert_eq!(knock("listed", false, 2), None);
    assert_eq!(knock(&"😀".repeat(80), false, 0), None);
    assert_eq!(night.names().len(), 3);

    night.run(Command::RemovePerson(Who::Named("Ada".into())));
    assert!(night.ask(0, Request::Join("Eve".into())).is_some());
    assert_eq!((night.guests[0].membership(), night.names().len()), (&Membership::Removed, 2));
}

#[test]
fn a_hidden_answer_and_the_secret_reach_no_phone() {
    let mut night = HallNight::with(&[]);
    night.run(Command::SetGrid(3, None));
    for sum in 1..=12 {
        night.run(Command::AddWord { answer: format!("answer{sum}"), clue: Some(format!("clue{sum}")) });
    }
    night.join("Ada");
    night.run(Command::Mark(vec![Ball::new(7).unwrap()]));
    night.wait(500);
    let board = format!("{:?}", night.guests[0].state());
    assert!(board.contains("clue7") && !board.contains("answer7") && night.view(0).calls == [None], "{board}");
    let kept = night.guests[0].remembered();
    assert!(!kept.contains("clue8") && !kept.contains(&night.play.sealed().unwrap().secret.to_string()));
    assert_eq!(night.claim(0), Some(Outcome::False(Finding::Lacks(0, Vec::new()))));
    night.run(Command::ShowAnswer);
    night.wait(500);
    assert_eq!(night.view(0).words[0].answer, "answer7");
}

#[test]
fn six_tickets_are_a_strip_with_every_number_once() {
    let mut night = HallNight::new(Bingo::new(Layout::BALLS_90.clone()));
    night.host.rules.cards_each = 6;
    night.join("Ada");
    let whole = |card| night.play.game().card(card).balls(Shape::whole(Layout::BALLS_90));
    let mut numbers: Vec<u8> = night.cards(0).into_iter().flat_map(whole).map(Ball::get).collect();
    numbers.sort_unstable();
    assert_eq!(numbers, Vec::from_iter(1..=90));
}

#[test]
fn the_board_does_not_grow_with_the_crowd() {
    let sizes = [1, 60].map(|count| {
        let mut night = HallNight::new(Bingo::new(Layout::BALLS_90.clone()));
        (0..count).for_each(|guest| _ = night.join(&format!("Guest {guest}")));
        night.run(Command::Draw);
        night.wait(1_000);
        night.broker.retained.pop_first().unwrap().1.payload.len()
    });
    assert_eq!(sizes[0], sizes[1]);
}
