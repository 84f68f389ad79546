//! A host on a broker that limits, drops or refuses its messages.

use super::{
    Night,
    hall::{HallNight, claim},
};
use crate::games::{
    Game,
    hall::{Bingo, Command},
};
use crate::live::{
    guest::Guest,
    hall::Guests,
    host::{Host, Reach},
    message::Request,
    mqtt::{Fault, Heard, Message},
};
use crate::simulation::broker::RateLimit;
use crate::testing::entropy;

const PHONES: usize = 100;

impl HallNight {
    fn with_a_crowd_at_the_door(limit: Option<RateLimit>) -> Self {
        let mut night = Self::with(&[]);
        (night.broker.limit, night.tick_ms) = (limit, 25);
        night.guests.extend((0..PHONES).map(|index| {
            let mut guest = Guest::new(night.room.pass(), "", entropy);
            guest.request(Request::Join(format!("Guest {index}")));
            guest
        }));
        night
    }

    /// In simulated milliseconds.
    fn time_until(&mut self, holds: impl Fn(&Guest) -> bool) -> u64 {
        let start = self.now;
        while !self.guests.iter().all(&holds) {
            assert!(self.now - start < 60_000, "it never came to hold");
            self.tick();
        }
        self.now - start
    }

    fn time_of_a_call(&mut self) -> u64 {
        self.run(Command::Draw);
        let calls = self.play.game().calls().len();
        self.time_until(|guest| guest.state().is_some_and(|state| state.seen().calls == calls))
    }
}

#[test]
fn at_ten_publishes_a_second_a_call_reaches_100_phones_within_a_second() {
    for limit in [RateLimit::Spaces, RateLimit::Pauses, RateLimit::Drops] {
        let mut night = HallNight::with_a_crowd_at_the_door(Some(limit));
        night.wait(3_000);
        let mut times = vec![night.time_of_a_call()];
        assert!(night.time_until(|guest| guest.hand().is_some()) < 25_000, "{limit:?}");
        for pause in [0, 175, 450, 1_300] {
            night.reload_game();
            night.wait(pause);
            times.push(night.time_of_a_call());
            night.wait(1_000);
        }
        let seen = night.seen(0);
        night.guests.iter_mut().for_each(|guest| guest.request(claim(seen.clone())));
        for _ in 0..8 {
            night.wait(1_125);
            times.push(night.time_of_a_call());
        }
        assert!(times.iter().all(|&time| time <= 1_000), "{limit:?}: {times:?}");
        night.time_until(|guest| guest.requests().next().is_none());
    }
}

#[test]
fn a_broker_with_no_limit_is_not_held_to_one() {
    assert!(HallNight::with_a_crowd_at_the_door(None).time_until(|guest| guest.hand().is_some()) < 1_000);
}

#[test]
fn phones_that_are_up_to_date_get_no_reply_even_after_a_reload_and_count_as_present() {
    let mut night = HallNight::with(&["Ada", "Bo"]);
    night.carried.clear();
    night.reload_game();
    night.wait(60_000);
    assert!(night.carried.iter().all(|message| !message.topic.contains("/phone/")));
    assert!(night.guests.iter().all(|guest| night.host.present(night.now).contains(guest.phone())));
}

#[test]
fn the_host_is_live_only_while_it_hears_its_own_board_and_says_why_not() {
    let outcome = |largest: usize, is_alive: bool| {
        let mut night = Night::<Guests>::new(Bingo::default());
        let host = &mut night.host;
        host.hear(&Heard::Ready, 0);
        host.follow(&night.play, 0);
        for now in (0..8_000).step_by(250) {
            let passed = host.news(night.play.game(), now).into_iter().filter(|sent| sent.payload.len() <= largest);
            passed.map(Heard::Message).chain(is_alive.then_some(Heard::Pong)).for_each(|heard| host.hear(&heard, now));
        }
        (host.reach(8_000), host.explain(Fault::Dropped))
    };
    assert_eq!(outcome(usize::MAX, true), (Reach::Heard, Fault::Dropped));
    assert_eq!(outcome(100, true), (Reach::Lost(Fault::TooLarge), Fault::TooLarge));
    assert_eq!(outcome(0, true), (Reach::Lost(Fault::NoPublishing), Fault::NoPublishing));
    assert_eq!(outcome(0, false).0, Reach::Lost(Fault::Unreachable));
}

#[test]
fn a_phone_says_when_its_claim_has_gone_unanswered() {
    let mut night = HallNight::with_a_tie();
    let (seen, now) = (night.seen(0), night.now);
    night.guests[0].request(claim(seen));
    night.guests[0].due(now).unwrap();
    assert_eq!([1_000, 3_000].map(|later| night.guests[0].is_overdue(now + later)), [false, true]);
}

#[test]
fn a_host_whose_keys_another_tab_has_taken_up_is_not_live() {
    let mut night = HallNight::with(&["Ada"]);
    let mut first = Host::<Guests>::new(&night.room, night.now - 1, entropy);
    night.reload_host();
    night.wait(500);
    night
        .carried
        .iter()
        .for_each(|message| first.hear(&Heard::Message(Message { is_retained: false, ..message.clone() }), night.now));
    assert_eq!([first.reach(night.now), night.host.reach(night.now)], [Reach::Lost(Fault::TakenOver), Reach::Heard]);
}
