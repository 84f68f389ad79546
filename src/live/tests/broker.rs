//! The bytes of a broker, written out as the MQTT 3.1.1 standard gives them.

use crate::links::invitation::Server;
use crate::live::mqtt::{Connection, Endpoint, Fault, Heard, MAX_PACKET_BYTES, Message};

const WELCOME: [u8; 9] = [0x20, 2, 0, 0, 0x90, 3, 0, 1, 0];
const PUBLISH: [u8; 7] = [0x31, 5, 0, 1, b't', 7, 8];

fn connection() -> Connection {
    Connection::new(&Endpoint { topics: vec!["t".into()], ..Endpoint::default() }, "c", 0)
}

fn published() -> Heard {
    Heard::Message(Message { topic: "t".into(), payload: vec![7, 8].into(), is_retained: true })
}

#[test]
fn packets_are_read_however_they_are_cut_and_a_huge_one_is_passed_over() {
    let huge = [&[0x30, 0x80, 0x80, 0x40][..], &vec![0; 2 * MAX_PACKET_BYTES]].concat();
    let stream = [&WELCOME[..], &huge, &PUBLISH].concat();
    for size in [3, 4_096, stream.len()] {
        let mut connection = connection();
        let heard: Vec<Heard> = stream.chunks(size).flat_map(|piece| connection.receive(piece, 0).unwrap()).collect();
        assert_eq!(heard, [Heard::Ready, published()]);
    }
}

#[test]
fn each_refusal_is_told_by_its_cause() {
    for (code, user, was_let_in, fault) in [
        (1, "", false, Fault::NotMqtt),
        (3, "", false, Fault::Unavailable),
        (4, "fair", true, Fault::BadLogin),
        (5, "", false, Fault::NeedsLogin),
        (5, "fair", false, Fault::LoginOrFull),
        (5, "fair", true, Fault::TurnedAway),
    ] {
        let endpoint =
            Endpoint { server: Server { user: user.into(), ..Server::default() }, was_let_in, ..Endpoint::default() };
        assert_eq!(Connection::new(&endpoint, "c", 0).receive(&[0x20, 2, 0, code], 0), Err(fault));
    }
    assert_eq!(connection().closed(), Fault::HungUp);
    assert_eq!(connection().receive(&[0x20, 2, 0, 0, 0x90, 3, 0, 1, 0x80], 0), Err(Fault::NoSubscribing));
    assert_eq!(connection().receive(&[0, 1, 0], 0), Err(Fault::NotMqtt));
}

#[test]
fn silence_is_questioned_and_then_given_up_on() {
    assert_eq!(connection().tick(9_000), Err(Fault::Unreachable));
    let mut connection = connection();
    connection.receive(&WELCOME, 0).unwrap();
    connection.take_output();
    // As after a phone's sleep.
    connection.tick(600_000).unwrap();
    assert_eq!(connection.take_output(), [&[0xc0, 0][..]]);
    connection.receive(&[0xd0, 0], 600_100).unwrap();
    assert_eq!([605_000, 609_000, 611_000].map(|now| connection.tick(now)), [Ok(()), Ok(()), Err(Fault::Unreachable)]);
}

#[test]
fn a_socket_that_is_checked_is_given_up_on_sooner_than_a_claim_turns_late() {
    let mut connection = connection();
    connection.receive(&WELCOME, 0).unwrap();
    connection.check(1_000);
    assert_eq!([2_000, 3_000].map(|now| connection.tick(now)), [Ok(()), Err(Fault::Unreachable)]);
}
