//! Any bytes as any message, for the fuzzer. It is given the keys, since the readers are behind the seals.

use super::{
    guest::Guest,
    hall::Guests,
    host::{Host, Referee},
    keys::{self, Exchange, HostKeys, Key, Purpose},
    message::{Membership, Reply, View},
    mqtt::{Connection, Message},
    room::Room,
    tombala::Seats,
};
use crate::games::{
    Entropy, Play,
    hall::Bingo,
    tombala::{Command, Table, Tombala},
};
use crate::links::invitation::Server;
use crate::rules::{Card, CardNumber, Dice, Layout, Round};
use rand::SeedableRng;

pub fn read_as_any_message(bytes: &[u8], entropy: Entropy) {
    let mut connection = Connection::new(&Server::default(), "", Vec::new(), 0);
    _ = bytes.chunks(7).try_for_each(|piece| connection.receive(piece, 0).map(drop));
    let text = String::from_utf8_lossy(bytes);
    _ = Room::read(&text);
    // Sealing takes longer than all the other readers together.
    if !text.contains("\"serial\"") {
        return;
    }
    let room = Room::new(entropy);
    as_request::<Guests>(bytes, &room, Play::new(Bingo::default(), entropy), entropy);
    let table = Table::new(["A", "B"].map(String::from), &mut Dice::from_seed(entropy()));
    let mut tombala = Play::new(Tombala::new(table), entropy);
    _ = tombala.run(Command::Start);
    as_request::<Seats>(bytes, &room, tombala, entropy);

    let keys = HostKeys::new(room.secret);
    let mut guest = Guest::new(keys.pass(), &text, entropy);
    let payload = keys.seal_board(bytes, entropy).into();
    guest.receive(&Message { topic: keys.room.board_topic(), payload, is_retained: false }, 0);
    _ = guest.due(0);
    match guest.state().map(|state| &state.view) {
        Some(View::Hall(hall)) => {
            for layout in Layout::ALL.into_iter().filter(|&layout| hall.suits(layout)) {
                let card = Card::new(layout, CardNumber::FIRST);
                _ = Round::new(&hall.shown_calls()).judge(&card, &hall.prize.pattern.rule);
            }
        }
        Some(View::Tombala(game)) => _ = (game.bag_holder(), game.closest(3), game.just_won()),
        None => {}
    }
    if let Some(Reply { membership: Membership::InHall(hand), .. }) = keys::read(bytes) {
        _ = hand.cards.map(|link| link.to_string());
    }
}

/// Feeds the bytes to the host as a request from a phone that has joined.
fn as_request<R: Referee>(bytes: &[u8], room: &Room, mut play: Play<R::Game>, entropy: Entropy) {
    let keys = HostKeys::new(room.secret);
    let phone = Exchange::new(Key(entropy()));
    let Some(pair) = phone.pair_with(keys.exchange.public) else { return };
    let mut host = Host::<R>::new(room, 1, entropy);
    for text in [br#"{"serial":{"run":1,"number":1},"wish":["join","A"]}"#, bytes] {
        let inner = pair.seal(Purpose::Request, text, entropy);
        host.receive(&keys.room.cipher.seal(Purpose::Request, &[&phone.public.0[..], &inner].concat(), entropy), 0);
    }
    host.receive(bytes, 0);
    host.work(&mut play, 0, || true);
    host.follow(&play, 0);
    assert!(host.news(play.game(), 0).len() > 1, "the board and a reply are still sent");
}
