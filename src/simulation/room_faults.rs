//! What happens to a live room in either kind of evening: guests who change phones, sleep or are removed, a new
//! invitation, a stop, and a broker with a limit.

use super::{Log, broker::RateLimit, check, check_eq, night::Night};
use crate::games::PhoneId;
use crate::links::invitation::Pass;
use crate::live::{
    guest::{ConnectionStatus, Guest},
    host::Referee,
    message::{Membership, Request},
    room::DoorPolicy,
};
use crate::rules::Dice;
use crate::testing::entropy;
use rand::{RngExt, seq::IndexedRandom};

pub const OUTCOMES: [&str; 6] = ["moved", "refused", "locked out", "removed", "stopped", "let in"];
const MAX_PHONES: usize = 5;

/// Each fault begins and ends with the messages settled. `kind` goes before what is noted as reached.
pub fn happen<R: Referee>(night: &mut Night<R>, kind: &str, dice: &mut Dice, log: &mut Log) {
    night.settle();
    let before = places(night);
    let member = before.choose(dice).cloned();
    let has_space = night.guests.len() < MAX_PHONES;
    let reached = match (dice.random_range(0..9), member) {
        (0..3, Some((name, phone))) if has_space => Some(change_phones(night, &name, &phone, dice, log)),
        (3, _) if has_space => ask_first(night, dice, log),
        (4, _) => Some(replace_invitation(night, log)),
        (5, Some((_, phone))) => Some(remove(night, &phone, log)),
        (6, _) => Some(stop_and_go_live(night, log)),
        (7, _) => {
            night.broker.limit = *[None, Some(RateLimit::Pauses), Some(RateLimit::Drops)].choose(dice).unwrap();
            log.steps.push(format!("the broker's limit is {:?}", night.broker.limit));
            None
        }
        _ => {
            log.steps.push("the phones sleep, and the host's connection is renewed".into());
            night.in_flight.clear();
            night.now += 300_000;
            night.connect();
            night.guests.iter_mut().for_each(|guest| guest.resume(night.now));
            let blames_the_host = |guest: &Guest| guest.connection_status(None, night.now) == ConnectionStatus::NoHost;
            check!(!night.guests.iter().any(blames_the_host), "a phone that has just woken blames the host");
            None
        }
    };
    night.settle();
    if !matches!(reached, Some("moved" | "removed" | "let in")) {
        check_eq!(places(night), before, "nobody loses their place");
    }
    log.reached.extend(reached.map(|name| format!("{kind}{name}")));
}

/// Once the messages have settled, each phone knows where it stands.
pub fn check_phones<R: Referee>(night: &Night<R>) {
    for guest in &night.guests {
        let truth = R::membership(night.play.game(), guest.phone(), night.host.rules, "");
        check_eq!(guest.membership().is_in(), truth.is_in(), "a phone knows whether it is in");
        check_eq!(*guest.membership() == Membership::Removed, truth == Membership::Removed, "or has been removed");
        check!(!truth.is_in() || guest.pass() == night.room.pass(), "a guest who is in has an old invitation");
    }
}

/// The names of those who are in on one of the evening's phones.
fn places<R: Referee>(night: &Night<R>) -> Vec<(String, PhoneId)> {
    let is_real = |phone: &PhoneId| night.guests.iter().any(|guest| guest.phone() == phone);
    let guests = night.host.guests(night.play.game()).filter(|(phone, _)| is_real(phone));
    guests.map(|(phone, name)| (name.into(), phone.clone())).collect()
}

fn knock<R: Referee>(night: &mut Night<R>, pass: Pass, name: &str) -> usize {
    let mut guest = Guest::new(pass, "", entropy);
    guest.request(Request::Join(name.into()));
    night.guests.push(guest);
    night.settle();
    night.guests.len() - 1
}

fn membership<'a, R: Referee>(night: &'a Night<R>, phone: &PhoneId) -> &'a Membership {
    night.guests.iter().find(|guest| guest.phone() == phone).unwrap().membership()
}

fn change_phones<R: Referee>(
    night: &mut Night<R>,
    name: &str,
    old: &PhoneId,
    dice: &mut Dice,
    log: &mut Log,
) -> &'static str {
    let (is_welcome, reloads) = (dice.random_ratio(3, 4), dice.random_ratio(1, 4));
    log.steps
        .push(format!("{name} knocks on another phone; the host reloads: {reloads}, and lets them in: {is_welcome}"));
    let had = membership(night, old).clone();
    let new = knock(night, night.room.pass(), name);
    if reloads {
        night.reload_host();
        night.settle();
    }
    check_eq!(*membership(night, old), had, "nobody takes a name without the host's say");
    check!(matches!(night.guests[new].membership(), Membership::Waiting(_)), "a known name does not wait for the host");
    night.answer(new, is_welcome).unwrap();
    night.settle();
    let wanted = if is_welcome { (&Membership::Moved, &had) } else { (&had, &Membership::Refused) };
    check_eq!(
        (membership(night, old), night.guests[new].membership()),
        wanted,
        "cards, claims and the seat move whole"
    );
    if is_welcome { "moved" } else { "refused" }
}

fn ask_first<R: Referee>(night: &mut Night<R>, dice: &mut Dice, log: &mut Log) -> Option<&'static str> {
    let name = format!("Newcomer {}", dice.random::<u32>());
    log.steps.push(format!("the door asks first, and {name} knocks"));
    night.host.rules.set_door(DoorPolicy::AsksFirst);
    let new = knock(night, night.room.pass(), &name);
    check!(!night.guests[new].membership().is_in(), "a newcomer gets past a door that asks first");
    night.host.rules.set_door(DoorPolicy::Open);
    let has_knocked = matches!(night.guests[new].membership(), Membership::Waiting(_));
    (has_knocked && night.answer(new, true).is_ok()).then_some("let in")
}

fn replace_invitation<R: Referee>(night: &mut Night<R>, log: &mut Log) -> &'static str {
    log.steps.push("New invitation".into());
    let old = night.room.pass();
    night.replace_invitation();
    let stranger = knock(night, old, "Stranger");
    let stranger = night.guests.remove(stranger);
    check_eq!(stranger.connection_status(None, night.now), ConnectionStatus::Replaced, "the old link says so");
    check!(stranger.state().is_none() && stranger.new_pass().is_none(), "the old link leads to the game");
    // Whoever was not in is sent the new link, since Undo may give them their place back.
    for guest in night.guests.iter_mut().filter(|guest| !guest.membership().is_in()) {
        *guest = Guest::new(night.room.pass(), &guest.remembered(), entropy);
    }
    "locked out"
}

fn remove<R: Referee>(night: &mut Night<R>, phone: &PhoneId, log: &mut Log) -> &'static str {
    log.steps.push("the host removes a guest, who tries to join again".into());
    night.run(R::removal(night.play.game(), phone).unwrap());
    let guest = night.guests.iter().position(|guest| guest.phone() == phone).unwrap();
    night.guests[guest].request(Request::Join("Back again".into()));
    night.settle();
    check_eq!(*membership(night, phone), Membership::Removed, "a removed guest is told, and stays out");
    "removed"
}

fn stop_and_go_live<R: Referee>(night: &mut Night<R>, log: &mut Log) -> &'static str {
    log.steps.push("Stop the live room, and Go live".into());
    night.stop();
    check!(night.broker.retained.is_empty(), "a stopped room leaves something on the broker");
    let has_ended = |guest: &Guest| guest.connection_status(None, night.now) == ConnectionStatus::Ended;
    check!(night.guests.iter().all(has_ended), "a phone does not say that the room has ended");
    night.reload_host();
    "stopped"
}
