//! What the phones in a Hall must show, and what pressing Bingo! on one must lead to.

use super::{
    Log, check, check_eq,
    hall::Hall,
    hall_checks::{EVERY_SLOT, won, won_on_a_list},
    hall_referee::completion,
};
use crate::games::{Game, PhoneId, Prize, hall::ClaimStatus};
use crate::live::message::{Outcome, Verdict};
use crate::rules::{Card, CardNumber, Shape};
use crate::screens::{
    desk::OpenClaim,
    phone::{Note, PhoneScreen},
};
use crate::text;

/// Once the messages have settled.
pub fn phones(hall: &Hall, log: &mut Log) {
    let game = hall.game();
    let winners = hall.referee.winners();
    let shown: Vec<_> = game.calls().iter().map(|ball| (!game.hidden().contains(ball)).then_some(*ball)).collect();
    for (guest, marks) in hall.night.guests.iter().zip(&hall.marks) {
        check!(guest.hears_the_host(hall.night.now) && guest.requests().next().is_none(), "a phone has not caught up");
        let person = game.person_on(guest.phone()).filter(|_| !game.phones().is_free(guest.phone()));
        let cards = person.iter().flat_map(|person| &person.cards).filter(|&&card| game.is_for_this_game(card));
        let cards: Vec<CardNumber> = cards.copied().collect();
        let screen = PhoneScreen::of(guest, marks);
        let in_hand: Vec<CardNumber> =
            screen.iter().flat_map(|screen| &screen.cards).map(|own| own.card.number()).collect();
        check_eq!(in_hand, cards, "a phone has its guest's cards");
        let (Some(screen), Some(person)) = (screen, person) else { continue };
        check_eq!((&screen.view.calls, &screen.view.prize), (&shown, game.shown_prize().1), "a phone follows the game");

        if game.lists_prizes() {
            check_eq!(won_on_a_list(&screen.view.prizes), won(game, &winners), "a phone lists which prizes are won");
        }
        let own = || winners.iter().filter(|winner| winner.person == Some(person.id) && !winner.lost_lot);
        if let Some((verdict, _)) = screen.win() {
            log.reached.insert("phone wins".into());
            let is_news = game.latest_wins().any(|win| win.prize == verdict.prize);
            check!(
                is_news && own().any(|won| won.prize == verdict.prize.0),
                "{} celebrates another's prize",
                person.name
            );
            check!(
                verdict.also_won.iter().all(|also| own().any(|won| won.prize == also.0)),
                "{} claims too much",
                person.name
            );
            let prizes = verdict.also_won.iter().chain([&verdict.prize]);
            let prize = text::names::all_of(&Vec::from_iter(
                prizes.map(|&prize| text::names::prize(game.layout(), &game.prizes()[prize])),
            ));
            check_eq!(
                text::live::celebration(&screen).unwrap().prize,
                prize,
                "a phone names the prize that it has won"
            );
        } else {
            check!(own().all(|winner| winner.when.0 < shown.len()), "{} has just won, and is not told", person.name);
        }
        let is_waiting = matches!(screen.note, Some(Note::Verdict(Verdict { outcome: Outcome::Waiting(_), .. })));
        check!(
            !is_waiting || OpenClaim::of(game, None).is_some(),
            "{} waits for a desk that has no claim",
            person.name
        );
        log.reached.extend((screen.sits_out > 0).then(|| "phone sits out".into()));
    }
}

/// What pressing Bingo! must lead to, on a phone that is up to date.
pub struct Press {
    /// The guest has marked no pattern of any prize.
    is_unmarked: bool,
    /// This call completes a marked card, for a first prize that nobody holds.
    is_true: bool,
    claims_before: usize,
}

impl Press {
    pub fn of(hall: &Hall, guest: usize, screen: &PhoneScreen<'_>) -> Self {
        let game = hall.game();
        let every_ball: Vec<_> = screen.layout.balls().collect();
        let is_marked = |prize: &Prize| {
            screen.cards.iter().any(|own| completion(&own.card, own.marks, &prize.pattern.rule, &every_ball).is_some())
        };
        let first = &game.prizes()[0].pattern.rule;
        let completed_now =
            |card: &Card, marks| completion(card, marks, first, game.calls()) == Some(game.calls().len());
        let is_up_to_date = screen.layout == game.layout();
        Self {
            is_unmarked: is_up_to_date && !screen.view.marks_itself && !game.prizes().iter().any(is_marked),
            is_true: is_up_to_date
                && hall.referee.winners().is_empty()
                && screen.cards.iter().any(|own| {
                    completed_now(&own.card, own.marks) && completed_now(&own.card, Shape::from_bits(EVERY_SLOT))
                }),
            claims_before: game.claims_of_phone(hall.night.guests[guest].phone()).count(),
        }
    }

    pub fn check(self, hall: &Hall, guest: usize) {
        let phone: &PhoneId = hall.night.guests[guest].phone();
        let outcome = hall.night.outcome(guest);
        check!(
            !self.is_true || matches!(outcome, Some(Outcome::Waiting(_) | Outcome::Declined)),
            "a true claim is told {outcome:?}"
        );
        for judged in hall.game().claims_of_phone(phone).skip(self.claims_before).filter(|_| self.is_unmarked) {
            check!(
                judged.status == ClaimStatus::False && judged.claim.was_false,
                "a claim without marks is {:?}",
                judged.status
            );
        }
    }
}
