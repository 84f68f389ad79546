//! Words for a live room, at the desk and on a phone.

use super::{
    celebration::{Celebration, Size},
    hall, names, night, prize_lines, t, tombala,
};
use crate::games::{
    Game, ListIndex, SeatIndex,
    hall::{Finding, Winners},
    tombala::Tombala,
};
use crate::links::invitation::{BadServer, Server};
use crate::live::{
    guest::ConnectionStatus,
    message::{Denial, HallView, Outcome, Stage, Verdict},
    mqtt::Fault,
};
use crate::rules::Layout;
use crate::screens::phone::PhoneScreen;

pub fn bad_server(bad: BadServer) -> String {
    match bad {
        BadServer::Missing => t!("server-missing").into(),
        BadServer::NotWebSocket => t!("server-not-web-socket").into(),
        BadServer::TooLong => t!("server-too-long", most = Server::MAX_BYTES),
        BadServer::NotSecure => t!("server-not-secure").into(),
    }
}

pub fn fault(fault: Fault) -> &'static str {
    match fault {
        Fault::Unreachable | Fault::Dropped => t!("server-unreachable"),
        Fault::NotMqtt => t!("server-not-mqtt"),
        Fault::HungUp => t!("server-hung-up"),
        Fault::Unavailable => t!("server-unavailable"),
        Fault::NeedsLogin => t!("server-needs-login"),
        Fault::BadLogin => t!("server-refused"),
        Fault::LoginOrFull => t!("server-refused-or-full"),
        Fault::TurnedAway => t!("server-turned-away"),
        Fault::NoSubscribing => t!("server-no-subscribing"),
        Fault::NoPublishing => t!("server-no-publishing"),
        Fault::TakenOver => t!("room-taken-over"),
        Fault::TooLarge => t!("server-too-small"),
    }
}

/// Whose server a room's messages pass through. Nothing where there is none.
pub fn privacy(address: &str) -> String {
    let server = Server::default().at(address);
    match address {
        "" => String::new(),
        Server::PUBLIC_TEST => t!("through-public-server").into(),
        _ => t!("through-own-server", server = server.host()),
    }
}

/// What a guest who has a place is told while their phone does not follow the game.
pub fn connection_status(connection_status: ConnectionStatus) -> Option<&'static str> {
    match connection_status {
        ConnectionStatus::Connecting | ConnectionStatus::Live => None,
        ConnectionStatus::NoServer(fault) => Some(refusal_of_guest(fault).unwrap_or(t!("guest-no-server"))),
        ConnectionStatus::NoHost => Some(t!("guest-no-host")),
        ConnectionStatus::Outdated => Some(t!("guest-outdated")),
        ConnectionStatus::Replaced => Some(t!("link-was-replaced")),
        ConnectionStatus::Ended => Some(t!("guest-ended")),
    }
}

/// What a guest who has no place is told while their phone cannot reach the host.
pub fn cannot_join(connection_status: ConnectionStatus) -> Option<&'static str> {
    match connection_status {
        ConnectionStatus::NoServer(fault) => Some(refusal_of_guest(fault).unwrap_or(t!("join-no-server"))),
        ConnectionStatus::NoHost => Some(t!("join-no-host")),
        _ => None,
    }
}

/// `None` if the broker was not reached at all.
fn refusal_of_guest(fault: Fault) -> Option<&'static str> {
    match fault {
        Fault::Unreachable | Fault::Dropped => None,
        Fault::HungUp | Fault::TurnedAway | Fault::Unavailable => Some(t!("guest-server-full")),
        _ => Some(t!("guest-refused")),
    }
}

/// What a guest is told while their claim is on its way.
pub fn sending(is_getting_through: bool) -> &'static str {
    if is_getting_through { t!("asking-the-host") } else { t!("claim-not-sent") }
}

pub fn denial(denial: Denial) -> &'static str {
    match denial {
        Denial::Closed => t!("door-is-closed"),
        Denial::Full => t!("room-is-full"),
        Denial::BadName => t!("name-not-taken"),
        Denial::NameTaken => t!("name-in-use"),
        Denial::NotReady => t!("cards-not-ready"),
        Denial::NoSeat => t!("match-has-begun"),
        Denial::CardTaken => t!("card-just-taken"),
        Denial::FalseShout => t!("claim-not-yet"),
        Denial::NotNow => t!("game-moved-on"),
    }
}

pub fn verdict(layout: &Layout, Verdict { card, outcome, is_unmarked, .. }: &Verdict, names_card: bool) -> String {
    let words = match outcome {
        _ if *is_unmarked => return t!("claim-unmarked").into(),
        Outcome::Waiting(true) => t!("claim-with-host").into(),
        Outcome::Waiting(false) => t!("late-claim-with-host").into(),
        Outcome::Won => t!("you-win").into(),
        Outcome::Outdrawn => t!("you-lost-the-lot").into(),
        Outcome::Declined => t!("claim-turned-down").into(),
        Outcome::False(Finding::Lacks(0, _)) => t!("claim-not-yet").into(),
        Outcome::False(Finding::Lacks(away, balls)) if !balls.iter().all(|&ball| layout.holds(ball)) => {
            t!("verdict-short", count = away)
        }
        Outcome::False(finding) => hall::finding(layout, finding),
    };
    if names_card { format!("{} · {words}", t!("card-name", card)) } else { words }
}

/// Where a claim could have been for several prizes, the one that it was judged for.
pub fn prize_claimed(layout: &Layout, view: &HallView, verdict: &Verdict) -> String {
    let is_told = view.are_prizes_together()
        && !verdict.is_unmarked
        && !view.calls.contains(&None)
        && matches!(verdict.outcome, Outcome::False(_));
    let claimed = verdict.prize.of(&view.prizes).filter(|_| is_told);
    claimed.map(|winners| names::prize_name(layout, &winners.prize.name())).unwrap_or_default()
}

/// `Game 3 · Letter X · £50`
pub fn aim(layout: &Layout, view: &HallView) -> String {
    let summary = prize_lines::summary(&prize_lines::of_hall(layout, &view.prizes));
    let prize = summary.unwrap_or_else(|| names::prize(layout, &view.prize));
    let aim = if view.game == 0 { prize } else { t!("game-and-pattern", game = view.game, prize) };
    match &view.stage {
        Stage::Playing | Stage::Settled => aim,
        Stage::Interval(..) => t!("interval").into(),
        Stage::Raffle(label, _) => night::raffle(label),
        Stage::Over(_) => t!("the-end").into(),
    }
}

/// What there is to say in the place of the earlier calls.
pub fn headline(layout: &Layout, view: &HallView) -> Option<String> {
    Some(match (&view.stage, &view.winners) {
        (Stage::Interval(message, _), _) => message.clone(),
        (Stage::Raffle(_, winner), _) => {
            winner.as_ref().map(|winner| t!("raffle-won", winner = night::entrant(winner)))?
        }
        (Stage::Over(thanks), _) => {
            if thanks.is_empty() {
                t!("thank-you").into()
            } else {
                thanks.clone()
            }
        }
        (_, Some(won)) => t!(
            "guide-won",
            count = won.named.len() + won.more.min(1),
            names = winners(won),
            prize = names::prize(layout, &won.prize)
        ),
        (Stage::Settled, None) => t!("game-ended").into(),
        (Stage::Playing, None) => view.calls.is_empty().then(|| t!("waiting-for-first-call").into())?,
    })
}

fn winners(Winners { named, more, .. }: &Winners) -> String {
    let more = (*more > 0).then(|| t!("and-more", count = more));
    names::all_of(&named.iter().map(night::entrant).chain(more).collect::<Vec<_>>())
}

/// The celebration of the guest's own win. Those who share it are named too.
pub fn celebration(screen: &PhoneScreen<'_>) -> Option<Celebration> {
    let (verdict, prize) = screen.win()?;
    let prizes = verdict.also_won.iter().filter_map(|also| Some(&also.of(&screen.view.prizes)?.prize)).chain([prize]);
    let sharers = screen.view.winners.as_ref().filter(|won| won.prize == *prize);
    Some(Celebration {
        keys: vec![format!("{} {:?} {}", screen.round, verdict.prize, verdict.card)],
        size: Size::Grand,
        shout: t!("bingo-shout"),
        names: sharers.map_or_else(|| screen.name.into(), winners),
        prize: names::all_of(&prizes.map(|prize| names::prize(screen.layout, prize)).collect::<Vec<_>>()),
        detail: String::new(),
        card: None,
        seat: None,
    })
}

/// Whose turn it is at a Tombala table, as that seat's phone says it.
pub fn turn(game: &Tombala, own: SeatIndex) -> String {
    let holder = game.bag_holder();
    tombala::summary(game).unwrap_or_else(|| {
        let name = &tombala::names_at(game, &[holder])[0];
        let turn = if holder == own && game.can_draw() { t!("your-turn", name) } else { t!("draws-next", name) };
        format!("{} · {turn}", t!("set-name", set = game.sets().len()))
    })
}
