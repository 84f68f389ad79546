//! What must hold in a Hall after every step.

use super::{
    Log, check, check_eq,
    hall::Hall,
    hall_referee::{Ticket, Winner, completion},
    night::Night,
};
use crate::games::{
    Game, History, Notice as _, Play, Prize, PrizeIndex, RuleSet, Ruling,
    hall::{Bingo, ClaimStatus, Claimant, ClaimedBy, Command, Finding, JudgedClaim, Notice, Win, Winners},
};
use crate::json;
use crate::languages::Language;
use crate::live::{
    hall::Guests,
    host::Referee as _,
    message::{Membership, Outcome, Verdict, View},
};
use crate::rules::{Card, PictureId, Shape};
use crate::screens::{
    desk::{Checking, OpenClaim},
    wall::Show,
};
use crate::testing::{csv_rows, entropy, number, reopened};
use crate::text::{self, celebration::Celebration};
use std::collections::BTreeSet;

pub const EVERY_SLOT: u32 = u32::MAX;

/// Prize, card, name, call, and whether it lost the lot.
type Line = (usize, Ticket, String, usize, bool);

pub fn everything(hall: &Hall, log: &mut Log) {
    let winners = hall.referee.winners();
    holders(hall, &winners, log);
    claims(hall, &winners, log);
    books(hall, &winners, log);
    let open = OpenClaim::of(hall.game(), None).or_else(|| last_desk_claim(hall.game()));
    let show = Show::of(&hall.night.play, Language::ENGLISH).checking(hall.game(), open.as_ref());
    wall(hall, &show, &winners);
    nothing_hidden_leaves(hall, &show, log);
    no_picture_leaves(hall);
    reload(hall);
    results(hall);
}

/// Through the text of a save, and through the snapshot that a save's oldest steps are folded into.
fn reload(hall: &Hall) {
    let (play, night) = (&hall.night.play, &hall.night);
    let now = seen(play, night);
    check_eq!(seen(&reopened(play), night), now, "a reload changes nothing that anybody sees");
    let folded = History::<Bingo>::restore(&play.game().snapshot(), Vec::new(), 0).unwrap();
    check_eq!(seen(&Play::resume(folded, play.secrets().clone(), entropy), night), now, "nor does a snapshot");
}

/// All that the wall, the desk and the phones are shown.
pub fn seen(play: &Play<Bingo>, night: &Night<Guests>) -> impl PartialEq + std::fmt::Debug + use<> {
    let (game, rules) = (play.game(), night.host.rules);
    let places: Vec<Membership> =
        game.phones().iter().map(|(phone, _)| Guests::membership(game, phone, rules, "")).collect();
    let desk = (OpenClaim::of(game, None), game.results(), game.handouts(), game.items());
    (Show::of(play, Language::ENGLISH), desk, Guests::view(game, rules), places)
}

/// A false claim stays in front of the host until they play on.
fn last_desk_claim(game: &Bingo) -> Option<OpenClaim> {
    let ClaimedBy::Desk(claimant) = &game.judged_claims().last()?.claim.by else { return None };
    OpenClaim::of(game, Some(&Checking::new(game, claimant.clone())))
}

fn lines<'a>(ruled: impl Iterator<Item = (&'a Win, Ruling)>) -> BTreeSet<Line> {
    let line = |(win, ruling): (&Win, Ruling)| {
        (win.prize.0, Ticket::of(win), win.name.clone(), ruling.call().unwrap(), !ruling.holds())
    };
    ruled.filter(|(_, ruling)| !ruling.is_flagged()).map(line).collect()
}

fn held(game: &Bingo) -> BTreeSet<(usize, Ticket)> {
    lines(game.ruled_wins()).into_iter().filter(|line| !line.4).map(|line| (line.0, line.1)).collect()
}

fn holds(winners: &[Winner], win: &Win) -> bool {
    winners
        .iter()
        .any(|winner| (winner.prize, &winner.ticket, winner.lost_lot) == (win.prize.0, &Ticket::of(win), false))
}

fn holders(hall: &Hall, winners: &[Winner], log: &mut Log) {
    let line = |won: &Winner| {
        let name = match (&won.ticket, won.person) {
            (Ticket::Numbers(_, name), _) => name.clone(),
            (_, person) => person.map(|person| hall.referee.names[&person].clone()).unwrap_or_default(),
        };
        (won.prize, won.ticket.clone(), name, won.when.0, won.lost_lot)
    };
    let expected = |winners: &[Winner]| winners.iter().map(line).collect::<BTreeSet<Line>>();
    let game = hall.game();
    check_eq!(lines(game.ruled_wins()), expected(winners), "the holders are those of the slow referee");
    let filed = game.results().into_iter().filter(|record| record.round < game.round_index());
    let filed: Vec<_> = filed.map(|record| lines(record.wins.iter().zip(record.rulings.iter().copied()))).collect();
    check_eq!(
        filed,
        Vec::from_iter(hall.referee.finished.iter().map(|one| expected(one))),
        "so are those of the results"
    );
    for (win, ruling) in game.ruled_wins() {
        let kind = match ruling {
            Ruling::Void => "void",
            Ruling::Beaten(_) => "beaten",
            Ruling::Outdrawn(_) => "lot",
            Ruling::Holds(_) if win.kept => "kept",
            Ruling::Holds(_) if win.arrival > 0 => "latecomer",
            Ruling::Holds(_) if win.awarded => "on purpose",
            Ruling::Holds(_) if win.book > 0 => "book wins",
            Ruling::Holds(_) if win.prize.0 > 0 && !game.is_planned() => "moved on",
            Ruling::Holds(_) => "plain",
        };
        log.reached.insert(kind.into());
        log.reached.extend((ruling.holds() && game.prizes()[win.prize].repeat > 0).then(|| "repeat won".into()));
        let rules = RuleSet::of(game.prizes()).filter(|_| game.open_prize().is_none());
        log.reached.extend(rules.map(|rules| format!("won by {} rules", rules.id())));
    }
}

/// Whether all the prizes before this one had been won by that call.
fn are_won_before(prize: usize, call: usize, winners: &[Winner]) -> bool {
    (0..prize).all(|earlier| winners.iter().any(|winner| winner.prize == earlier && winner.when.0 <= call))
}

fn tickets(game: &Bingo, book: u32) -> Vec<Card> {
    let pages = game.books().iter().flat_map(|books| books.cards(game.layout()));
    pages
        .filter(|&(page, card)| page.book == book && game.is_for_this_game(card))
        .map(|(_, card)| game.card(card))
        .collect()
}

/// A claim is false exactly if the calls that it had, and the guest's own marks, complete none of its cards.
fn claims(hall: &Hall, winners: &[Winner], log: &mut Log) {
    let game = hall.game();
    for JudgedClaim { claim, status, check } in game.judged_claims() {
        log.reached.insert(format!("claim {status:?}"));
        let whole = |card: Card| (card, Shape::from_bits(EVERY_SLOT));
        let cards: Vec<(Card, Shape)> = match &claim.by {
            ClaimedBy::Desk(Claimant::Numbers(..)) => continue,
            ClaimedBy::Desk(Claimant::Book(book, _)) => tickets(game, book.get()).into_iter().map(whole).collect(),
            ClaimedBy::Desk(Claimant::Card(card, _)) => vec![whole(game.card(*card))],
            ClaimedBy::Phone(phone, cards) => {
                let held = cards.iter().filter(|one| game.person_on(phone).unwrap().cards.contains(&one.card));
                held.map(|one| (game.card(one.card), one.marks)).collect()
            }
        };
        let calls = &game.calls()[..claim.time.to.min(game.calls().len())];
        let is_complete = |prize: usize, (card, marks): &(Card, Shape)| {
            game.is_for_this_game(card.number())
                && completion(card, *marks, &game.prizes()[prize].pattern.rule, calls).is_some()
        };
        let named = cards.iter().find(|(card, _)| Some(card.number()) == check.win.card);
        if status != ClaimStatus::False {
            let judged = named.copied().unwrap_or(whole(game.card(check.win.card.unwrap())));
            check!(is_complete(check.win.prize.0, &judged), "{claim:?} counts, and is not complete by its own marks");
            log.reached.extend(claim.was_false.then(|| "claim revived".into()));
        }
        let mut unwon = (0..game.prizes().len()).filter(|&prize| winners.iter().all(|winner| winner.prize != prize));
        let can_win = |prize: usize, card: &(Card, Shape)| {
            is_complete(prize, card)
                && !hall.referee.is_after_the_end(prize, &card.0, winners)
                && !hall.referee.is_barred(prize, &Ticket::Card(card.0.number().get()), winners)
        };
        let due = if game.are_prizes_together() {
            log.reached.extend((!check.also.is_empty()).then(|| "several at once".into()));
            let is_in_time = |prize: usize, card: &Card| {
                completion(card, Shape::from_bits(EVERY_SLOT), &game.prizes()[prize].pattern.rule, calls)
                    >= Some(claim.time.from)
            };
            let is_open = |&prize: &usize| game.prizes()[prize].repeat == 0;
            let due = unwon
                .filter(is_open)
                .filter(|&prize| cards.iter().any(|card| can_win(prize, card) && is_in_time(prize, &card.0)));
            let due: Vec<usize> = due.collect();
            check!(
                due.iter().all(|&prize| check.wins().any(|win| win.prize.0 == prize)),
                "{claim:?} has {due:?}, and is told {check:?}"
            );
            due.first().copied()
        } else {
            let was_open =
                |&prize: &usize| prize == 0 || (game.is_planned() && are_won_before(prize, calls.len(), winners));
            unwon.next().filter(was_open).filter(|&prize| cards.iter().any(|card| can_win(prize, card)))
        };
        if let Some(prize) = due {
            check!(
                matches!(status, ClaimStatus::Waiting | ClaimStatus::TurnedDown),
                "{claim:?} is true for prize {prize}, and is {status:?}"
            );
        }
        check!(status != ClaimStatus::Waiting || OpenClaim::of(game, None).is_some(), "{claim:?} waits unseen");
    }
}

/// A book with a ticket that this call completes, for a prize that is open or was won on this call, is told that it wins.
fn books(hall: &Hall, winners: &[Winner], log: &mut Log) {
    let game = hall.game();
    let now = game.calls().len();
    for book in game.books_in_play().into_iter().filter(|_| now > 0) {
        let tickets = tickets(game, book);
        let is_due = |prize: usize| {
            let pattern = &game.prizes()[prize].pattern.rule;
            let is_own = |won: &Winner| tickets.iter().any(|card| won.ticket == Ticket::Card(card.number().get()));
            let is_barred = |card: &Card| hall.referee.is_barred(prize, &Ticket::Card(card.number().get()), winners);
            (if game.are_prizes_together() {
                game.prizes()[prize].repeat == 0
            } else {
                are_won_before(prize, now, winners)
            }) && (game.is_planned() || prize == 0 && game.prizes().len() == 1)
                && winners.iter().filter(|won| won.prize == prize).all(|won| won.when == (now, 0) && !is_own(won))
                && tickets
                    .iter()
                    .filter(|card| !is_barred(card) && !hall.referee.is_after_the_end(prize, card, winners))
                    .any(|card| completion(card, Shape::from_bits(EVERY_SLOT), pattern, game.calls()) == Some(now))
        };
        if let Some(prize) = (0..game.prizes().len()).find(|&prize| is_due(prize)) {
            let check = game.check_claim(&Claimant::Book(number(book), String::new()), None);
            check!(
                check.can_be_accepted() && check.wins().any(|win| win.prize.0 <= prize),
                "book {book} has prize {prize}, and is told {check:?}"
            );
            check_eq!(check.win.book, book, "a book's verdict names the book");
            log.reached.extend(winners.iter().any(|won| won.prize == prize).then(|| "book tie".into()));
        }
    }
}

pub fn won_on_a_list(list: &[Winners]) -> Vec<bool> {
    list.iter().map(|winners| !winners.named.is_empty()).collect()
}

pub fn won(game: &Bingo, winners: &[Winner]) -> Vec<bool> {
    (0..game.prizes().len()).map(|prize| winners.iter().any(|winner| winner.prize == prize)).collect()
}

fn wall(hall: &Hall, show: &Show, winners: &[Winner]) {
    let game = hall.game();
    check_eq!(show.call_count(), game.calls().len(), "the wall counts every call");
    check_eq!(won_on_a_list(&show.holders), won(game, winners), "the wall lists which prizes are won");
    for win in show.winners.iter().filter(|_| !show.hides_an_answer()) {
        check!(holds(winners, win), "the wall names {win:?}, which holds nothing");
    }
    for winner in winners.iter().filter(|winner| !winner.lost_lot && winner.when.0 == game.calls().len()) {
        let book = game.wins().iter().find(|win| Ticket::of(win) == winner.ticket).map_or(0, |win| win.book);
        let is_named = |win: &Win| {
            let is_same = winner.person.map_or(book > 0 && win.book == book, |_| win.person == winner.person);
            win.prize.0 == winner.prize && (is_same || Ticket::of(win) == winner.ticket || show.hides_an_answer())
        };
        check!(show.more_winners > 0 || show.winners.iter().any(is_named), "the wall leaves out {winner:?}");
    }
}

fn results(hall: &Hall) {
    let game = hall.game();
    let rows = csv_rows(&text::results::csv(game, "2026-12-31", '.'));
    for win in game.results().iter().flat_map(|record| record.holders()) {
        let Some(card) = win.card.map(|card| card.to_string()) else { continue };
        let winner = match (&win.name[..], win.book) {
            ("", 0) => String::new(),
            ("", book) => format!("Book {book}"),
            (name, _) => name.into(),
        };
        check!(rows.iter().any(|row| row[3] == winner && row[4] == card), "the CSV lacks {winner}, card {card}");
    }
}

fn no_picture_leaves(hall: &Hall) {
    let (game, rules) = (hall.game(), hall.night.host.rules);
    if game.pictures().is_empty() {
        return;
    }
    let hands = game.phones().iter().map(|(phone, _)| json::to_text(&Guests::membership(game, phone, rules, "")));
    let sent: String = hands.chain([json::to_text(&Guests::last_view(game, rules))]).collect();
    check!(PictureId::all_in(&sent).next().is_none(), "a picture is named to the phones: {sent}");
}

fn nothing_hidden_leaves(hall: &Hall, show: &Show, log: &mut Log) {
    let game = hall.game();
    check!(game.is_revealed() || show.secret.is_empty(), "the wall has the secret");
    let hidden = game.hidden();
    let Some(list) = show.layout.words().filter(|_| !hidden.is_empty()) else { return };
    check!(list.clue_count() == 0, "the wall can look up the clue");
    check!(hidden.iter().all(|ball| !show.calls.contains(ball)), "the wall has a hidden call");
    let is_bare = |finding: &Finding| !matches!(finding, Finding::Lacks(away, balls) if *away > 0 || !balls.is_empty());
    if let Some(claim) = &show.claim {
        log.reached.insert("hidden claim".into());
        let is_blank = claim.marks.is_empty() && claim.shape.is_empty() && claim.win.numbers.is_empty();
        check!(is_blank && is_bare(&claim.finding), "the wall's verdict tells what was called: {claim:?}");
        let is_nearest = game.are_prizes_together() && !claim.stands() && show.prize != game.shown_prize().0;
        check!(!is_nearest, "the wall tells which prize the card is nearest to");
    }
    for (phone, _) in game.phones().iter() {
        if let Membership::InHall(hand) = Guests::membership(game, phone, hall.night.host.rules, "")
            && let Some(Verdict { outcome: Outcome::False(finding), .. }) = &hand.verdict
        {
            check!(is_bare(finding), "a phone's verdict tells what was called: {finding:?}");
        }
    }
    let View::Hall(view) = Guests::view(game, hall.night.host.rules) else { unreachable!() };
    check!(hidden.iter().all(|ball| !view.shown_calls().contains(ball)), "the phones have a hidden call");
    let celebration = Celebration::of_hall(show);
    check!(
        celebration.as_ref().is_none_or(|celebration| celebration.card.is_none()),
        "the wall shows the winning card"
    );
    let said = format!("{} {:?} {celebration:?} {}", json::to_text(&view), show.words, text::hall::news(game));
    check!(hidden.iter().all(|&ball| !said.contains(&game.layout().call_of(ball))), "a hidden answer is out: {said}");
}

/// After a command that went through.
pub fn outcome(before: &Bingo, after: &Bingo, command: &Command, notices: &[Notice]) {
    let announced = notices.iter().filter_map(|notice| match notice {
        Notice::Won(report) => Some((report.win.prize.0, Ticket::of(&report.win))),
        _ => None,
    });
    let is_one_move =
        !matches!(command, Command::Mark(balls) if balls.len() > 1) && before.round_index() == after.round_index();
    if is_one_move && !notices.iter().any(|notice| matches!(notice, Notice::MoreWinners(_))) {
        check_eq!(
            announced.collect::<BTreeSet<_>>(),
            &held(after) - &held(before),
            "exactly the new holders are announced"
        );
    }
    if let Command::StrikeOut(_) = command {
        let [was, is] = [before, after].map(|hall| hall.drawing().unwrap().named_winners().count());
        check_eq!(
            is,
            was - usize::from(!before.drawing().unwrap().has_entrants_left()),
            "a struck-out winner is replaced"
        );
    }
    let is_lost =
        after.has_no_card_in_play() && !before.has_no_card_in_play() && matches!(command, Command::TakeBack(_));
    check!(!is_lost || notices.iter().any(Notice::is_warning), "no card is in play, and the host is not told");
}

/// The real referee refuses only what the slow one would.
pub fn refusal(hall: &Hall, command: &Command) {
    let game = hall.game();
    match *command {
        Command::Accept(Claimant::Card(card, _), Some(PrizeIndex(prize))) if game.book_of(card) == 0 => {
            let has_cards = game.layout().fills_a_card();
            check!(!has_cards || !hall.referee.can_accept(prize, &game.card(card)), "a true claim is refused");
        }
        Command::DrawTie(PrizeIndex(prize)) => {
            let tied = hall.referee.sharers().into_iter().filter(|winner| winner.prize == prize && !winner.lost_lot);
            check!(tied.count() < 2, "a lot for a tie is refused");
        }
        _ => {}
    }
}

/// A command for the list of steps, without the shapes of every pattern.
pub fn in_short(command: &Command) -> String {
    let prizes = |prizes: &[Prize]| {
        Vec::from_iter(
            prizes.iter().map(|prize| format!("{:?} {} {}", prize.pattern.name, prize.label, prize.is_open_at_once)),
        )
    };
    match command {
        Command::PlayFor(prize) => format!("PlayFor{:?}", prizes(std::slice::from_ref(prize))),
        Command::Plan(game, list) => format!("Plan({}, {:?})", game.0, prizes(list)),
        other => format!("{other:?}").replace("Ball", "").chars().take(160).collect(),
    }
}
