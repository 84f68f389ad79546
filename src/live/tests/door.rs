//! Knocks, moves to another phone, and new invitations.

use super::hall::HallNight;
use crate::games::hall::{Command, Who};
use crate::live::{
    guest::{ConnectionStatus, Guest},
    host::farewell_without_a_game,
    message::{Denial, Membership, Outcome, Request},
    room::{DoorPolicy, Room},
};
use crate::testing::{balls, entropy, number};

impl HallNight {
    fn knocks(&self) -> Vec<(String, bool)> {
        self.host.knocks(self.play.game()).into_iter().map(|knock| (knock.name, knock.is_known)).collect()
    }

    fn let_in(&mut self, name: &str) -> usize {
        let guest = self.join(name);
        self.answer(guest, true).unwrap();
        self.wait(500);
        guest
    }
}

#[test]
fn a_waiting_claim_and_its_tie_move_with_the_guest_and_outlast_undo_and_a_reload() {
    let mut night = HallNight::with_a_tie();
    _ = (night.claim(0), night.claim(1));
    night.host.rules.set_door(DoorPolicy::Closed);
    let new = night.join("ADA");
    assert_eq!((night.knocks(), night.cards(new)), (vec![("Ada".into(), true)], vec![]));
    night.answer(new, true).unwrap();
    night.play.undo().unwrap();
    night.play.redo().unwrap();
    night.reload_game();
    night.wait(1_000);
    assert_eq!((night.cards(new), night.outcome(new)), (vec![number(1)], Some(Outcome::Waiting(true))));
    assert_eq!((night.claim(0), night.guests[0].membership()), (None, &Membership::Moved));
    night.accept();
    assert_eq!([new, 1].map(|guest| night.outcome(guest)), [Some(Outcome::Won), Some(Outcome::Won)]);
}

#[test]
fn changing_phones_clears_no_false_claim() {
    let mut night = HallNight::with(&["Ada"]);
    for ball in [1, 2] {
        night.run(Command::Mark(balls(&[ball])));
        night.claim(0);
    }
    let new = night.let_in("Ada");
    assert_eq!(night.guests[new].hand().unwrap().sits_out, 3);
}

#[test]
fn the_old_phone_can_ask_for_its_cards_back_or_join_as_somebody_else() {
    let mut night = HallNight::with(&["Sam"]);
    let cards = night.cards(0);
    let other_sam = night.let_in("Sam");
    night.ask(0, Request::Join("Sam".into()));
    night.answer(0, true).unwrap();
    assert_eq!(night.ask(other_sam, Request::Join("Sam B".into())), None);
    assert_eq!((night.cards(0), night.names()), (cards, vec!["Sam", "Sam B"]));
}

#[test]
fn somebody_on_the_list_brings_their_cards_and_their_declared_win_to_a_phone() {
    let mut night = HallNight::with(&[]);
    night.run(Command::Enrol("Bo".into(), number(42).into()));
    night.run(Command::Mark(balls(&[10, 22, 34, 48, 63])));
    let bo = night.let_in("bo");
    assert_eq!((night.cards(bo), night.outcome(bo)), (vec![number(42)], Some(Outcome::Won)));
    night.run(Command::Mark(balls(&[1])));
    night.run(Command::Correct(balls(&[1])[0], None));
    assert_eq!(night.play.game().honours().len(), 1);
}

#[test]
fn a_door_that_asks_first_holds_newcomers_through_a_reload_until_it_is_opened() {
    let mut night = HallNight::with(&["Ada"]);
    night.host.rules.set_door(DoorPolicy::AsksFirst);
    let [bo, cy, ada] = ["Bo", "Cy", "Ada"].map(|name| night.join(name));
    night.answer(cy, false).unwrap();
    night.wait(500);
    night.reload_host();
    night.wait(2_000);
    assert_eq!((night.knocks().len(), night.names()), (2, vec!["Ada"]));
    night.host.rules.set_door(DoorPolicy::Open);
    night.host.let_in_newcomers(&mut night.play);
    night.wait(500);
    assert_eq!([bo, cy, ada].map(|guest| night.guests[guest].membership().is_in()), [true, false, false]);
    assert_eq!(night.knocks(), [("Ada".into(), true)]);
}

#[test]
fn a_new_invitation_keeps_a_sleeping_guest_and_locks_out_one_who_waited_or_was_removed() {
    let mut night = HallNight::with(&["Eve", "Ada"]);
    night.join("Ada");
    night.run(Command::RemovePerson(Who::Named("Eve".into())));
    let (cards, asleep) = (night.cards(1), night.guests.remove(1));
    for _ in 0..3 {
        night.replace_invitation();
        night.wait(4_000);
    }
    night.run(Command::Draw);
    night.guests.push(asleep);
    night.wait(8_000);
    assert_eq!((night.cards(2), night.view(2).calls.len()), (cards, 1));
    for outsider in [0, 1] {
        assert_eq!(night.guests[outsider].connection_status(None, night.now), ConnectionStatus::Replaced);
        assert_eq!(night.view(outsider).calls, []);
    }
    assert_eq!((night.ask(1, Request::Join("New".into())), night.knocks()), (Some(Denial::Closed), vec![]));

    night.guests[0] = Guest::new(night.room.pass(), &night.guests[0].remembered(), entropy);
    night.ask(0, Request::Join("Eve".into()));
    assert_eq!(night.guests[0].membership(), &Membership::Removed);
}

#[test]
fn a_room_of_format_2_has_the_invitation_that_it_had() {
    let stored = r#"{"secret":"AAECAwQFBgcICQoLDA0ODxAREhMUFRYXGBkaGxwdHh8","server":{"address":"ws://a"},"rules":{"cards_each":1,"is_closed":true},"is_live":true}"#;
    let room = Room::read(stored).unwrap();
    assert_eq!(
        (room.pass().to_string(), room.rules.door()),
        ("_vPKyV0zEG1swBWYyxzX1tMwtatZ1oQ6AmE4LoirXphpk4WqRJTGwuD-06urAcKI".into(), DoorPolicy::Closed)
    );
}

#[test]
fn a_stopped_room_leaves_its_winners_on_the_phones_and_nothing_on_the_broker() {
    let mut night = HallNight::with_a_tie();
    night.claim(0);
    night.accept();
    assert!(night.view(1).results.is_none() && !night.broker.retained.is_empty());
    night.stop();
    assert_eq!((night.view(1).results.as_ref().unwrap().honours.len(), night.broker.retained.len()), (1, 0));
}

#[test]
fn a_room_whose_game_is_gone_can_still_be_ended() {
    let mut night = HallNight::with(&["Ada"]);
    let run = night.room.begin_run(night.now);
    farewell_without_a_game(&night.room, run, entropy).iter().for_each(|message| night.deliver(message));
    night.reload_guest(0);
    assert_eq!(night.guests[0].connection_status(None, night.now), ConnectionStatus::Ended);
}

#[test]
fn a_move_outlasts_undoing_a_new_name_and_the_old_phones_next_guest_takes_no_claim() {
    let mut night = HallNight::with_a_tie();
    night.claim(0);
    night.run(Command::RenamePerson(Who::Named("Ada".into()), "Ada Vale".into()));
    let new = night.let_in("Ada Vale");
    night.ask(0, Request::Join("Cy".into()));
    night.play.undo().unwrap();
    night.wait(500);
    assert_eq!((night.cards(new), night.waiting(), night.outcome(0)), (vec![number(1)], vec!["Ada".into()], None));
}
