//! A phone's claim through corrections, Undo and reloads, and what it costs to press Bingo! on the off chance.

use super::hall::{HallNight, prize};
use crate::games::{
    GameIndex,
    hall::{Command, Finding, Who},
};
use crate::live::{
    guest::{ConnectionStatus, Marks},
    host::MAX_REQUEST_BYTES,
    message::{Outcome, Request},
    mqtt::Message,
};
use crate::rules::{Ball, Shape};
use crate::screens::{desk::false_claims, phone::PhoneScreen};
use crate::testing::{balls, entropy, number};
use crate::text;

impl HallNight {
    /// Ada has card 1, and Bo card 42.
    fn with_two_cards() -> Self {
        let mut night = Self::with_a_tie();
        night.play.undo().unwrap();
        night
    }

    fn marks(&self, guest: usize, slots: Shape) -> Marks {
        let round = &self.guests[guest].state().unwrap().round;
        slots.slots().fold(Marks::read(""), |marks, slot| marks.toggled(round, self.cards(guest)[0], slot))
    }

    fn screen(&self, guest: usize) -> PhoneScreen<'_> {
        PhoneScreen::of(&self.guests[guest], &Marks::read("")).unwrap()
    }

    /// Presses Bingo! with these slots of the first card marked.
    fn press(&mut self, guest: usize, slots: Shape) -> Option<Outcome> {
        self.wait(500);
        let claim = PhoneScreen::of(&self.guests[guest], &self.marks(guest, slots)).unwrap().claim();
        self.ask(guest, claim);
        self.outcome(guest)
    }

    fn call(&mut self, numbers: &[u8]) {
        self.run(Command::Mark(balls(numbers)));
        self.wait(500);
    }

    fn correct(&mut self, wrong: u8, right: u8) {
        self.run(Command::Correct(balls(&[wrong])[0], Ball::new(right)));
        self.wait(500);
    }
}

const TOP_ROW: Shape = Shape::drawn("XXXXX");
const WAITING: Option<Outcome> = Some(Outcome::Waiting(true));

#[test]
fn only_the_phone_that_has_won_a_prize_celebrates_it() {
    let mut night = HallNight::with_two_cards();
    night.run(Command::Plan(GameIndex(0), vec![prize("line"), prize("corners")]));
    night.call(&[8, 25, 43, 50, 63]);
    night.claim(0);
    night.accept();
    assert_eq!(text::live::celebration(&night.screen(0)).unwrap().prize, "Any line");
    night.call(&[10, 12, 73]);
    night.claim(1);
    night.accept();
    assert_eq!((text::live::celebration(&night.screen(0)), night.screen(0).note), (None, None));
    assert_eq!(text::live::celebration(&night.screen(1)).unwrap().names, "Bo");
}

#[test]
fn a_corrected_call_brings_back_a_claim_and_clears_the_guest() {
    let mut night = HallNight::with_two_cards();
    night.call(&[10, 22, 34, 48, 62]);
    assert_eq!(night.press(1, TOP_ROW), Some(Outcome::False(Finding::Lacks(1, balls(&[63])))));
    assert_eq!(false_claims(night.play.game()), [("Bo", 1)]);
    night.correct(62, 63);
    assert_eq!(
        (night.outcome(1), night.waiting(), false_claims(night.play.game())),
        (WAITING, vec!["Bo".into()], vec![])
    );
}

#[test]
fn a_claim_outlasts_undo_redo_a_later_call_and_a_reload_without_its_phone() {
    let mut night = HallNight::with_a_tie();
    night.claim(1);
    night.join("Latecomer");
    night.play.undo().unwrap();
    night.wait(500);
    assert_eq!((night.outcome(1), night.waiting()), (None, vec![]));
    night.play.redo().unwrap();
    night.call(&[75]);
    let phones = std::mem::take(&mut night.guests);
    night.reload_game();
    assert_eq!(night.waiting(), ["Bo"]);
    night.guests = phones;
    night.wait(2_000);
    assert_eq!(night.outcome(1), WAITING);

    night.accept();
    night.reload_game();
    night.wait(2_000);
    assert_eq!(night.outcome(1), Some(Outcome::Won));
    night.correct(10, 11);
    assert_ne!(night.outcome(1), Some(Outcome::Won));
    night.play.undo().unwrap();
    night.wait(500);
    assert_eq!(night.outcome(1), Some(Outcome::Won));
}

#[test]
fn a_claim_that_could_not_be_sent_goes_when_the_phone_is_opened_again() {
    let mut night = HallNight::with_a_tie();
    night.wait(500);
    let claim = PhoneScreen::of(&night.guests[1], &night.marks(1, TOP_ROW)).unwrap().claim();
    night.guests[1].request(claim);
    night.reload_guest(1);
    night.wait(2_000);
    assert_eq!(night.outcome(1), WAITING);
}

#[test]
fn a_claim_needs_the_guests_own_marks_and_says_the_same_whether_the_card_is_complete_or_not() {
    let mut night = HallNight::with_two_cards();
    night.host.rules.forgives = true;
    let mut words = Vec::new();
    for calls in [&[10, 22, 34, 48][..], &[63]] {
        night.call(calls);
        night.press(1, Shape::EMPTY);
        words.push(text::live::verdict(night.play.game().layout(), night.verdict(1).unwrap(), false));
    }
    assert_eq!(words, ["Not yet. Mark the whole pattern first."; 2]);
    assert!(matches!(night.press(1, Shape::drawn("..... XXXXX")), Some(Outcome::False(Finding::Lacks(5, _)))));
    assert_eq!(night.press(1, TOP_ROW), WAITING);
    night.host.rules.marks_itself = true;
    night.call(&[8, 25, 43, 50]);
    assert_eq!(night.press(0, Shape::EMPTY), WAITING);
}

#[test]
fn the_first_false_claim_is_free_and_each_further_one_sits_out_three_calls() {
    let mut night = HallNight::with_two_cards();
    night.call(&[10]);
    (0..2).for_each(|_| _ = night.press(1, TOP_ROW));
    assert_eq!((night.screen(1).sits_out, night.screen(1).is_warned), (0, true), "a double press is one claim");
    night.call(&[22, 34]);
    night.press(1, TOP_ROW);
    let mut left = vec![night.screen(1).sits_out];
    for ball in [48, 63] {
        night.call(&[ball]);
        left.push(night.screen(1).sits_out);
    }
    assert_eq!((left, night.screen(1).can_claim()), (vec![3, 2, 1], false));
    assert_eq!((night.press(1, TOP_ROW), night.waiting()), (None, vec![]), "the host holds to it too");
    night.call(&[75]);
    assert_eq!(night.press(1, TOP_ROW), Some(Outcome::Waiting(false)));
    assert_eq!(false_claims(night.play.game()), [("Bo", 2)]);
    night.run(Command::NewGame);
    assert_eq!(false_claims(night.play.game()), []);
}

#[test]
fn a_forgotten_tap_that_is_put_right_on_the_same_call_is_no_false_claim() {
    let mut night = HallNight::with_two_cards();
    night.call(&[10, 22, 34, 48, 63]);
    night.press(1, Shape::EMPTY);
    assert_eq!(false_claims(night.play.game()), [("Bo", 1)]);
    assert_eq!((night.press(1, TOP_ROW), false_claims(night.play.game())), (WAITING, vec![]));
}

#[test]
fn nobody_sits_out_when_the_rule_is_off_or_a_correction_makes_the_claim_true() {
    let mut night = HallNight::with_two_cards();
    for calls in [&[10][..], &[22, 34, 48, 62]] {
        night.call(calls);
        night.press(1, TOP_ROW);
    }
    let sits_out = [true, false].map(|forgives| {
        night.host.rules.forgives = forgives;
        night.wait(500);
        night.screen(1).sits_out
    });
    night.correct(62, 63);
    assert_eq!((sits_out, night.screen(1).sits_out), ([0, 3], 0));
}

#[test]
fn where_phones_mark_by_themselves_the_guest_still_marks_the_hidden_answers() {
    let mut night = HallNight::with(&[]);
    night.host.rules.marks_itself = true;
    night.run(Command::SetGrid(3, None));
    for sum in 1..=12 {
        night.run(Command::AddWord { answer: format!("answer{sum}"), clue: Some(format!("clue{sum}")) });
    }
    night.join("Ada");
    night.run(Command::Mark(night.top_row(0)));
    night.press(0, Shape::EMPTY);
    assert!(night.screen(0).can_mark() && night.verdict(0).unwrap().is_unmarked);
    assert_eq!(night.press(0, Shape::drawn("XXX")), WAITING);
}

#[test]
fn a_claim_for_the_most_cards_that_a_phone_can_hold_fits_in_a_request() {
    let mut night = HallNight::with(&["Ada"]);
    for card in 2_000_000_001..2_000_000_040 {
        night.run(Command::GiveCard(Who::Named("Ada".into()), Some(number(card))));
    }
    night.host.rules.marks_itself = true;
    night.call(&Vec::from_iter(1..=75));
    assert!(matches!(night.press(0, Shape::EMPTY), Some(Outcome::Waiting(_))));
    let envelopes = night.carried.iter().filter(|message| message.topic.ends_with("/host"));
    assert!(envelopes.map(|message| message.payload.len()).max() <= Some(MAX_REQUEST_BYTES));
}

#[test]
fn a_phone_that_cannot_read_its_host_knows_that_it_is_out_of_date() {
    let mut night = HallNight::with(&["Ada"]);
    let topic = night.room.keys().room().board_topic();
    let newer = night.room.keys().seal_board(0, br#"{"serial":"of a later release"}"#, entropy).payload.to_vec();
    for (payload, connection_status) in
        [(b"junk".to_vec(), ConnectionStatus::Live), (newer, ConnectionStatus::Outdated)]
    {
        night.deliver(&Message { topic: topic.clone(), payload: payload.into(), is_retained: false });
        assert_eq!(night.guests[0].connection_status(None, night.now), connection_status);
    }
    night.ask(0, Request::Join("Ada".into()));
    night.wait(4_000);
    assert_eq!(night.guests[0].connection_status(None, night.now), ConnectionStatus::Live);
}
