//! The bytes of a broker, written out as the MQTT 3.1.1 standard gives them.

use crate::links::invitation::Server;
use crate::live::mqtt::{Connection, Fault, Heard, MAX_PACKET_BYTES, Message};

const WELCOME: [u8; 9] = [0x20, 2, 0, 0, 0x90, 3, 0, 1, 0];
const PUBLISH: [u8; 7] = [0x31, 5, 0, 1, b't', 7, 8];

fn connection() -> Connection {
    Connection::new(&Server::default(), "c", vec!["t".into()], 0)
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
fn a_refusal_and_a_server_of_another_kind_are_told_apart() {
    assert_eq!(connection().receive(&[0x20, 2, 0, 5], 0), Err(Fault::Refused));
    assert_eq!(connection().receive(&[0x20, 2, 0, 0, 0x90, 3, 0, 1, 0x80], 0), Err(Fault::Refused));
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
    assert_eq!([606_000, 613_000, 615_000].map(|now| connection.tick(now)), [Ok(()), Ok(()), Err(Fault::Unreachable)]);
}
