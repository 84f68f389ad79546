use super::Night;
use crate::games::{
    Game, Play, SeatIndex,
    tombala::{Change, Command, FIRST_CINKO, LAYOUT, Shout, Table, TableOption, Tombala},
};
use crate::live::{
    calls::GRACE_MS,
    message::{Denial, Membership, Request, View},
    tombala::Seats,
};
use crate::rules::{Ball, Shape};
use crate::testing::{dice, entropy};

type TableNight = Night<Seats>;

impl TableNight {
    fn laid() -> Self {
        let mut night = Self::new(Tombala::new(Table::new(["Gran", "Player 2"].map(String::from), &mut dice(3))));
        night.run(Command::Change(Change::Set(TableOption::Claims, true)));
        night
    }

    fn five_of(&self, seat: usize) -> Vec<Ball> {
        self.play.game().cards()[seat].balls(Shape::whole(LAYOUT))[..5].into()
    }

    fn names(&self) -> Vec<&str> {
        self.play.game().table().seats.iter().map(|seat| seat.name.as_str()).collect()
    }
}

#[test]
fn a_phone_takes_its_own_seat_an_unnamed_one_or_a_new_one() {
    let mut night = TableNight::laid();
    for name in ["Cousin", "Aunt", "aunt"] {
        night.join(name);
    }
    assert_eq!(
        (night.names(), night.guests[2].membership()),
        (vec!["Gran", "Cousin", "Aunt"], &Membership::Waiting("aunt".into()))
    );
    night.play.undo().unwrap();
    assert_eq!(
        (night.names(), night.play.game().table().has(TableOption::Claims)),
        (vec!["Gran", "Cousin", "Aunt"], false)
    );
    assert_eq!([0, 1].map(|guest| night.ask(guest, Request::Pick(4))), [None, Some(Denial::CardTaken)]);
    assert_eq!(night.ask(0, Request::Pick(10)), Some(Denial::NotNow));
    night.run(Command::Start);
    assert_eq!(night.ask(2, Request::Join("Uncle".into())), Some(Denial::NoSeat));
    night.run(Command::Draw);
    assert_eq!(night.ask(2, Request::Join("GRAN".into())), None);
    night.answer(2, true).unwrap();
    night.play.undo().unwrap();
    night.wait(500);
    assert_eq!((night.play.game().calls().len(), night.guests[2].membership()), (0, &Membership::AtTable));
}

#[test]
fn an_online_match_starts_without_the_seats_that_nobody_took() {
    for (guests, seated) in [(&["Ada"][..], &["Player 1", "Ada"][..]), (&["Ada", "Bo"], &["Ada", "Bo"])] {
        let mut night =
            TableNight::new(Tombala::new(Table::new(["Player 1", "Player 2"].map(String::from), &mut dice(3))));
        guests.iter().for_each(|name| _ = night.join(name));
        night.play.run_all(night.play.game().start_online()).unwrap();
        assert_eq!((&night.names()[..], night.play.game().sets().len()), (seated, 1));
    }
}

#[test]
fn a_phone_whose_seat_is_removed_stays_out_of_the_rematch_too() {
    let mut night = TableNight::laid();
    _ = ["Cousin", "Aunt"].map(|name| night.join(name));
    night.run(Command::Change(Change::RemoveSeat(SeatIndex(2))));
    night.play = Play::new(Tombala::new(night.play.game().table().clone()), entropy);
    night.reload_game();
    night.ask(1, Request::Join("Aunt".into()));
    assert_eq!(
        [0, 1].map(|guest| night.guests[guest].membership().clone()),
        [Membership::AtTable, Membership::Removed]
    );
}

#[test]
fn a_phone_draws_once_in_its_turn_and_covers_once_however_often_it_is_heard() {
    let mut night = TableNight::laid();
    night.join("Cousin");
    night.run(Command::Start);
    let seen = night.seen(0);
    assert_eq!(night.ask(0, Request::Draw(seen)), Some(Denial::NotNow));
    night.run(Command::Draw);
    let seen = night.seen(0);
    night.faults = 0.4;
    let ball = night.five_of(1)[0];
    for _ in 0..2 {
        night.ask(0, Request::Draw(seen.clone()));
        night.ask(0, Request::Cover(seen.clone(), ball, true));
        night.reload_host();
    }
    let game = night.play.game().clone();
    assert_eq!((game.calls().len(), game.cards()[1].balls(game.marks(SeatIndex(1)))), (2, vec![ball]));
    night.faults = 0.0;
    night.wait(4_000);
    assert_eq!(night.guests[0].state().unwrap().view, View::Tombala(game.into()));
}

#[test]
fn a_shout_that_crossed_the_next_stamp_shares_the_prize_and_a_false_one_stops_nothing() {
    for (delay, winners) in [(0, vec![SeatIndex(0), SeatIndex(1)]), (GRACE_MS, vec![SeatIndex(0)])] {
        let mut night = TableNight::laid();
        night.join("Cousin");
        night.run(Command::Start);
        night.run(Command::Call([night.five_of(0), night.five_of(1)].concat()));
        let seen = night.seen(0);
        night.play.set_auto_call(true);
        assert_eq!(night.ask(0, Request::Shout(seen.clone(), Shout::Cinko)), Some(Denial::FalseShout));
        assert!(night.play.is_auto_calling());
        for (own, remote) in night.five_of(0).into_iter().zip(night.five_of(1)) {
            night.run(Command::ToggleCover(SeatIndex(0), own));
            night.ask(0, Request::Cover(seen.clone(), remote, true));
        }
        night.run(Command::Shout(SeatIndex(0), Shout::Cinko));
        night.run(Command::Draw);
        night.wait(delay);
        night.ask(0, Request::Shout(seen, Shout::Cinko));
        assert_eq!(night.play.game().winners(FIRST_CINKO), winners);
    }
}

/// Gran covers at the table and Cousin on a phone, with a real bag and a computer.
fn with_a_real_bag() -> TableNight {
    let mut night = TableNight::laid();
    night.run(Command::Change(Change::Set(TableOption::RealBag, true)));
    night.join("Cousin");
    night.run(Command::Change(Change::AddSeat { name: "Robot".into(), computer: true }));
    for (seat, card) in (0..3).map(SeatIndex).zip(0..) {
        night.run(Command::Change(Change::Pick { seat, card }));
    }
    night.run(Command::Change(Change::Set(TableOption::Rows, true)));
    night.run(Command::Start);
    night
}

impl TableNight {
    fn on_no_card(&self) -> Vec<Ball> {
        LAYOUT
            .balls()
            .filter(|&ball| self.play.game().cards().iter().all(|card| card.slot_of(ball).is_none()))
            .collect()
    }

    fn cover_on_phone(&mut self, balls: &[Ball]) {
        let seen = self.seen(0);
        balls.iter().for_each(|&ball| _ = self.ask(0, Request::Cover(seen.clone(), ball, true)));
    }
}

#[test]
fn a_shared_cinko_stays_shared_when_an_idle_stamp_is_corrected() {
    let mut night = with_a_real_bag();
    let (idle, mut grans) = (night.on_no_card(), night.five_of(0));
    grans.sort_by_key(|ball| !night.five_of(1).contains(ball));
    night.run(Command::Call([&idle[..1], &grans[..4], &night.five_of(1)].concat()));
    night.cover_on_phone(&night.five_of(1));
    let seen = night.seen(0);
    night.run(Command::Call(grans[4..].into()));
    grans.iter().for_each(|&ball| night.run(Command::ToggleCover(SeatIndex(0), ball)));
    night.run(Command::Shout(SeatIndex(0), Shout::Cinko));
    night.ask(0, Request::Shout(seen, Shout::Cinko));
    for correction in [Command::Correct(idle[0], Some(idle[1])), Command::Correct(idle[1], None)] {
        night.run(correction);
        assert_eq!(night.play.game().winners(FIRST_CINKO), [0, 1].map(SeatIndex));
    }
}

#[test]
fn a_shout_that_a_mistyped_stamp_had_beaten_counts_after_the_correction() {
    let mut night = with_a_real_bag();
    let mistyped = *night.five_of(2).iter().find(|ball| !night.five_of(1).contains(ball)).unwrap();
    night.run(Command::Call([night.five_of(2), night.five_of(1)].concat()));
    night.cover_on_phone(&night.five_of(1));
    let seen = night.seen(0);
    assert_eq!(night.ask(0, Request::Shout(seen, Shout::Cinko)), Some(Denial::FalseShout));
    night.reload_game();
    night.run(Command::Correct(mistyped, Some(night.on_no_card()[0])));
    night.wait(2_000);
    assert_eq!((night.play.game().winners(FIRST_CINKO), night.denial(0)), (vec![SeatIndex(1)], None));
}

#[test]
fn undo_takes_back_the_stamp_and_leaves_a_phones_cover() {
    let mut night = with_a_real_bag();
    let ball = night.five_of(1)[0];
    night.run(Command::Call(vec![ball]));
    night.cover_on_phone(&[ball]);
    night.play.undo().unwrap();
    let game = night.play.game();
    assert_eq!((game.calls().len(), game.cards()[1].balls(game.marks(SeatIndex(1)))), (0, vec![ball]));
}
