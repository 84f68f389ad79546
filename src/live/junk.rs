//! Any bytes as any message, for the fuzzer. It is given the keys, since the readers are behind the seals.

use super::{
    guest::Guest,
    hall::Guests,
    host::{Host, Referee},
    keys::{self, Exchange, Key, Purpose},
    message::{Membership, Reply, View},
    mqtt::{Connection, Endpoint, Heard, Message},
    room::Room,
    tombala::Seats,
};
use crate::games::{
    Entropy, Play,
    hall::Bingo,
    tombala::{Command, Table, Tombala},
};
use crate::rules::{Card, CardNumber, Dice, Layout, Round};
use rand::SeedableRng;

pub fn read_as_any_message(bytes: &[u8], entropy: Entropy) {
    let mut connection = Connection::new(&Endpoint::default(), "", 0);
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

    let keys = room.keys();
    let mut guest = Guest::new(room.pass(), &text, entropy);
    guest.receive(&keys.seal_board(0, bytes, entropy), 0);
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
    let keys = room.keys();
    let phone = Exchange::new(Key(entropy()));
    let Some(pair) = phone.pair_with(keys.exchange.public) else { return };
    let mut host = Host::<R>::new(room, 1, entropy);
    let request = |payload| Heard::Message(Message::new(keys.room().request_topic(), payload));
    host.news(play.game(), 0).into_iter().for_each(|probe| host.hear(&Heard::Message(probe), 0));
    for text in [br#"{"serial":{"run":1,"number":1},"wish":["join","A"]}"#, bytes] {
        let inner = [&phone.public.0[..], &pair.seal(Purpose::Request, text, entropy)].concat();
        host.hear(&request(keys.room().cipher.seal(Purpose::Request, &inner, entropy)), 0);
    }
    host.hear(&request(bytes.into()), 0);
    host.work(&mut play, 0, || true);
    host.follow(&play, 0);
    assert!(host.news(play.game(), 0).len() > 1, "the board and a reply are still sent");
}
