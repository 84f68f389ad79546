//! What the broker, a stranger and another guest can and cannot do.

use super::hall::{HallNight, claim};
use crate::games::{Game, hall::Command};
use crate::json;
use crate::live::{
    guest::{Guest, OUT_OF_TOUCH_MS},
    host::MAX_REQUEST_BYTES,
    keys::{Exchange, HostKeys, Key, Purpose, RoomKeys, padded},
    message::{Board, Envelope, Request, Serial},
    mqtt::{Heard, Message},
    room::DoorPolicy,
};
use crate::testing::{balls, entropy};

fn secret_of(guest: &Guest) -> Key {
    let stored: serde_json::Value = serde_json::from_str(&guest.remembered()).unwrap();
    json::from_text(&stored["secret"].to_string()).unwrap()
}

impl HallNight {
    /// Sealed with the `sender`'s key, in the name of the phone that it is `posing_as`.
    fn envelope(&self, sender: Key, posing_as: Key, number: u64, request: Request) -> Message {
        let host = self.room.keys();
        let pair = Exchange::new(sender).pair_with(host.exchange.public).unwrap();
        let inner = pair.seal(
            Purpose::Request,
            &padded(&Envelope { serial: Serial { run: 1_000_000, number }, request, has: String::new() }),
            entropy,
        );
        let signed = [&Exchange::new(posing_as).public.0[..], &inner].concat();
        Message::new(host.room().request_topic(), host.room().cipher.seal(Purpose::Request, &signed, entropy))
    }

    /// With no time passing.
    fn replies_after(&mut self, envelopes: impl IntoIterator<Item = Message>) -> usize {
        let mut replies = 0;
        for envelope in envelopes {
            self.deliver(&envelope);
            self.host.work(&mut self.play, self.now, || true);
            for sent in self.host.news(self.play.game(), self.now) {
                replies += usize::from(!sent.is_retained);
                self.host.hear(&Heard::Message(sent), self.now);
            }
        }
        replies
    }
}

#[test]
fn the_broker_sees_no_name_and_cannot_tell_calls_or_names_by_their_length() {
    let lengths = [("Al", 1), ("Wilhelmina Featherstonehaugh", 75)].map(|(name, ball)| {
        let mut night = HallNight::with(&[name]);
        night.run(Command::Mark(balls(&[ball])));
        night.wait(500);
        let seen: Vec<u8> =
            night.carried.iter().flat_map(|message| [message.topic.as_bytes(), &message.payload].concat()).collect();
        assert!(!["Wilhelmina", "calls"].iter().any(|word| String::from_utf8_lossy(&seen).contains(word)));
        night.carried.iter().map(|message| message.payload.len()).collect::<Vec<_>>()
    });
    assert_eq!(lengths[0], lengths[1]);
}

#[test]
fn no_guest_can_claim_as_another() {
    let mut night = HallNight::with(&["Ada", "Eve"]);
    night.run(Command::Mark(night.top_row(0)));
    let [ada, eve] = [0, 1].map(|guest| secret_of(&night.guests[guest]));
    let claim = claim(night.seen(0));
    for (sender, is_heard) in [(eve, false), (ada, true)] {
        let forgeries: Vec<_> =
            (0..50).map(|number| night.envelope(sender, ada, u64::MAX - 99 + number, claim.clone())).collect();
        assert_eq!(night.replies_after(forgeries) > 0, is_heard);
        night.wait(250);
        assert_eq!(!night.waiting().is_empty(), is_heard);
    }
}

#[test]
fn a_board_that_the_host_did_not_sign_changes_nothing() {
    let mut night = HallNight::with(&["Ada"]);
    let host = night.room.keys();
    let mut state = night.guests[0].state().unwrap().clone();
    state.has_ended = true;
    let text = padded(&Board {
        serial: Serial { run: u64::MAX, number: 1 },
        exchange: host.exchange.public,
        tag: String::new(),
        state,
    });
    let forger = HostKeys::new(Key(entropy()), 0);
    let signed = forger.room().cipher.open(Purpose::Board, &forger.seal_board(0, &text, entropy).payload).unwrap();
    let forged = RoomKeys::new(night.room.pass()).cipher.seal(Purpose::Board, &signed, entropy);
    for (payload, is_taken) in [(forged, false), (host.seal_board(0, &text, entropy).payload.to_vec(), true)] {
        night.deliver(&Message { topic: host.room().board_topic(), payload: payload.into(), is_retained: false });
        assert_eq!(night.guests[0].state().unwrap().has_ended, is_taken);
    }
}

#[test]
fn all_that_was_ever_sent_can_be_sent_again_whole_or_damaged_and_changes_nothing() {
    let mut night = HallNight::with(&["Ada", "Bo"]);
    night.host.rules.set_door(DoorPolicy::Closed);
    night.join("Turned away");
    night.host.rules.set_door(DoorPolicy::Open);
    night.run(Command::Mark(night.top_row(0)));
    night.claim(0);
    night.run(Command::NewGame);
    for reloads in [false, true] {
        if reloads {
            night.reload_host();
        }
        night.wait(2_000);
        let state =
            |night: &HallNight| (night.play.changes(), night.guests.iter().map(Guest::remembered).collect::<Vec<_>>());
        let before = state(&night);
        for message in night.carried.clone() {
            let mut damaged = message.payload.to_vec();
            damaged[20] ^= 1;
            night.deliver(&Message { payload: damaged.into(), ..message.clone() });
            night.deliver(&Message { payload: message.payload.slice(..9), ..message.clone() });
            night.deliver(&message);
        }
        night.host.work(&mut night.play, night.now, || true);
        assert_eq!(state(&night), before);
        assert!(night.play.game().calls().is_empty() && night.waiting().is_empty());
    }
}

#[test]
fn an_old_board_does_not_pass_for_a_host_who_is_there() {
    let mut night = HallNight::with(&["Ada"]);
    let board = night.carried.iter().rfind(|message| message.is_retained).unwrap().clone();
    night.now += OUT_OF_TOUCH_MS;
    night.deliver(&board);
    let mut newcomer = Guest::new(night.room.pass(), "", entropy);
    newcomer.receive(&board, night.now).unwrap();
    assert!(!night.guests[0].hears_the_host(night.now) && !newcomer.hears_the_host(night.now));
}

#[test]
fn requests_are_limited_in_size_and_rate() {
    let mut night = HallNight::with(&[]);
    night.wait(250);
    let phone = Key(entropy());
    let long = night.envelope(phone, phone, 1, Request::Join("x".repeat(MAX_REQUEST_BYTES)));
    assert_eq!(night.replies_after([long]), 0);
    let flood: Vec<_> = (1..100).map(|number| night.envelope(phone, phone, number, Request::Pick(0))).collect();
    assert_eq!(night.replies_after(flood.clone()), 20);
    let crowd: Vec<_> =
        (0..2_020).map(|_| Key(entropy())).map(|phone| night.envelope(phone, phone, 1, Request::Pick(0))).collect();
    assert_eq!(night.replies_after(crowd), 1_999);
    assert_eq!(night.replies_after(flood[..20].to_vec()), 2);
}

#[test]
fn a_crowd_at_the_door_does_not_hold_up_a_claim() {
    let mut night = HallNight::with(&["Ada"]);
    night.run(Command::Mark(night.top_row(0)));
    let claim = claim(night.seen(0));
    let [stranger, ada] = [Key(entropy()), secret_of(&night.guests[0])];
    night.replies_after([night.envelope(stranger, stranger, 1, Request::Here)]);
    night.deliver(&night.envelope(stranger, stranger, 2, Request::Join("Bo".into())));
    night.deliver(&night.envelope(ada, ada, u64::MAX, claim));
    night.host.work(&mut night.play, night.now, || false);
    night.host.follow(&night.play, night.now);
    assert!(!night.waiting().is_empty() && night.names() == ["Ada"]);
}

#[test]
fn a_recorded_request_of_a_guest_takes_no_place_in_the_queue() {
    let mut night = HallNight::with(&["Ada"]);
    for recorded in night.carried.clone() {
        night.deliver(&recorded);
    }
    assert!(!night.host.has_work());
}
