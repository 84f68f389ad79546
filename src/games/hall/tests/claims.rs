//! Claims that the host types in, as facts that are judged again.

use super::*;
use crate::games::hall::Honour;
use crate::languages::Language;
use crate::rules::{Ball, Card};
use crate::screens::{
    desk::{Checking, OpenClaim, Question},
    scene::Scene,
    wall::Show,
};
use crate::testing::reopened;
use crate::text;

fn book(book: u32) -> Claimant {
    Claimant::Book(number(book), String::new())
}

fn waiting(play: &Play<Bingo>) -> Option<(u32, Finding)> {
    OpenClaim::of(play.game(), None).map(|open| (open.check().win.card.unwrap().get(), open.check().finding.clone()))
}

fn correct(play: &mut Play<Bingo>, wrong: u8, right: Option<u8>) {
    play.run(Command::Correct(Ball::new(wrong).unwrap(), right.and_then(Ball::new))).unwrap();
}

/// 62 was entered for 63, and card 42 has claimed.
fn with_a_slip() -> Play<Bingo> {
    let mut play = hall([Command::AddBatch(list("1, 42")), Command::Mark(balls(&[10, 22, 34, 48, 62]))]);
    play.run(Command::Claim(claimant(42))).unwrap();
    assert_eq!(waiting(&play), None);
    play
}

/// Books of six, with four corners and then a full house to play for.
fn with_books() -> (Play<Bingo>, [Vec<Card>; 2]) {
    let prizes = vec![prize("corners"), prize("coverall")];
    let play =
        hall([Command::Plan(GameIndex(0), prizes), Command::DealBooks(Order { count: 2, games: 1, tickets: 6 })]);
    let tickets = [1, 2].map(|book| play.game().tickets_of(book).map(|card| play.game().card(card)).collect());
    (play, tickets)
}

fn corners(card: &Card) -> Vec<Ball> {
    card.balls(Shape::drawn("X...X ..... ..... ..... X...X"))
}

#[test]
fn a_false_claim_is_judged_again_however_the_slip_is_put_right() {
    let ways: [fn(&mut Play<Bingo>); 3] = [
        |play| correct(play, 62, Some(63)),
        |play| {
            correct(play, 62, None);
            mark(play, &[63]);
        },
        |play| {
            play.undo().unwrap();
            mark(play, &ROW_OF_42);
        },
    ];
    for put_right in ways {
        let mut play = reopened(&with_a_slip());
        put_right(&mut play);
        assert_eq!(waiting(&play), Some((42, Finding::Wins)));
        mark(&mut play, &[1]);
        assert_eq!(waiting(&reopened(&play)), Some((42, Finding::Wins)), "it stays in time");
    }
}

#[test]
fn a_false_claim_is_not_made_true_by_a_later_call() {
    let mut play = with_a_slip();
    mark(&mut play, &[63]);
    assert_eq!(waiting(&play), None);
}

#[test]
fn undo_takes_back_the_call_under_a_claim_and_redo_brings_both_back() {
    let mut play =
        hall([Command::AddBatch(list("42")), Command::Mark(balls(&ROW_OF_42)), Command::Claim(claimant(42))]);
    assert_eq!(play.undo().unwrap().named, [games::UndoLabel::Calls(balls(&ROW_OF_42))]);
    assert_eq!(waiting(&play), None);
    let mut play = reopened(&play);
    play.redo().unwrap();
    assert_eq!(waiting(&play), Some((42, Finding::Wins)));
}

#[test]
fn undoing_a_removal_under_a_claim_keeps_the_claim_on_its_ball() {
    let mut play = hall([Command::AddBatch(list("42")), Command::Mark(balls(&[1, 10, 22, 34, 48, 63]))]);
    correct(&mut play, 1, None);
    play.run(Command::Claim(claimant(42))).unwrap();
    play.undo().unwrap();
    assert_eq!((play.game().calls().len(), waiting(&play)), (6, Some((42, Finding::Wins))));
}

#[test]
fn playing_on_and_withdrawing_answer_a_claim_and_only_withdrawing_is_a_move() {
    let claimed =
        || hall([Command::AddBatch(list("42")), Command::Mark(balls(&ROW_OF_42)), Command::Claim(claimant(42))]);
    let mut play = claimed();
    assert!(matches!(Question::before_new_game(play.game()), Some(Question::ClaimWaits(_))));
    play.run(Command::PlayOn(claimant(42))).unwrap();
    assert_eq!((waiting(&play), Question::before_new_game(play.game())), (None, None));
    assert_eq!(play.undo().unwrap().named, [games::UndoLabel::Calls(balls(&ROW_OF_42))]);

    let mut play = claimed();
    play.run_all([Command::Accept(claimant(42), None)]).unwrap();
    play.run(Command::Withdraw(0)).unwrap();
    assert_eq!((waiting(&play), wins(&play)), (None, vec![]));
    assert_eq!(play.undo().unwrap().named, [games::UndoLabel::Own(UndoLabel::Withdrawal)]);
    play.undo().unwrap();
    assert_eq!(waiting(&play), Some((42, Finding::Wins)));
}

#[test]
fn a_shop_bought_claim_is_answered_once_it_has_a_name() {
    let numbers = |name: &str| Claimant::Numbers(balls(&ROW_OF_42), name.into());
    let mut play = hall([Command::Mark(balls(&ROW_OF_42)), Command::Claim(numbers(""))]);
    assert!(play.game().waiting_claims().is_some());
    play.run(Command::Accept(numbers("Ada"), None)).unwrap();
    assert_eq!(play.game().waiting_claims(), None);
}

#[test]
fn a_book_that_ties_is_told_so_whichever_ticket_is_nearest_the_next_prize() {
    let mut ties = 0;
    for seed in 0..400 {
        let (mut play, tickets) = with_books();
        let has_corners = |play: &Play<Bingo>, book: usize| {
            tickets[book].iter().any(|card| corners(card).iter().all(|ball| play.game().calls().contains(ball)))
        };
        for ball in shuffled(Layout::BALLS_75, &mut dice(seed)) {
            if !has_corners(&play, 0) && !has_corners(&play, 1) {
                play.run(Command::Mark(vec![ball])).unwrap();
            }
        }
        if has_corners(&play, 0) && has_corners(&play, 1) {
            ties += 1;
            play.run(Command::Accept(book(1), None)).unwrap();
            let check = play.game().check_claim(&play.game().meant_by(claimant(2)), None);
            assert_eq!((check.finding, check.win.prize, check.win.book), (Finding::Wins, PrizeIndex(0), 2), "{seed}");
        }
    }
    assert!(ties > 10, "the seeds must include ties");
}

#[test]
fn a_book_that_a_slip_cost_the_prize_takes_it_after_the_correction() {
    let (mut play, tickets) = with_books();
    let (first, second) = (corners(&tickets[0][3]), corners(&tickets[1][4]));
    let missed = *first.iter().find(|ball| !second.contains(ball)).unwrap();
    let slip = Ball::new(33).unwrap();
    play.run(Command::Mark(first.iter().copied().filter(|&ball| ball != missed).chain([slip]).collect())).unwrap();
    play.run(Command::Claim(book(1))).unwrap();
    play.run_all([Command::Mark(second), Command::Accept(book(2), None)]).unwrap();
    play.run(Command::Correct(slip, Some(missed))).unwrap();
    let check = play.game().check_claim(&book(1), None);
    assert_eq!((check.finding, check.win.card), (Finding::Wins, Some(tickets[0][3].number())));
    play.run(Command::Accept(book(1), None)).unwrap();
    assert_eq!(wins(&play), [(0, 4, tickets[0][3].number().get())]);
}

#[test]
fn a_book_is_named_in_the_verdict_on_the_wall_and_in_the_results_even_after_the_books_are_gone() {
    let (mut play, tickets) = with_books();
    play.run_all([Command::SetTitle("Spring fair".into()), Command::Mark(corners(&tickets[1][2]))]).unwrap();
    let card = tickets[1][2].number();
    let by_another_ticket = play.game().check_claim(&Claimant::Card(tickets[1][0].number(), String::new()), None);
    assert_eq!(text::names::winner(&by_another_ticket.win), format!("Book 2, card {card}"));
    play.run(Command::Accept(book(2), None)).unwrap();
    assert!(text::hall::winners_on_show(&Show::of(&play, Language::ENGLISH)).starts_with("Bingo! Book 2 ·"));
    play.run(Command::RemoveBooks).unwrap();
    let csv = text::results::csv(reopened(&play).game(), "2026-03-14", '.');
    let row = csv.lines().nth(1).unwrap();
    assert!(
        row.contains(&format!(r#""Book 2","{card}""#)) && row.ends_with(r#""2","Spring fair","2026-03-14""#),
        "{row}"
    );
}

#[test]
fn a_book_that_was_not_ticked_at_the_door_is_named_and_can_be_ticked() {
    let (mut play, tickets) = with_books();
    play.run_all([Command::HandOut(Handouts::One(Handout::Book(1))), Command::Mark(corners(&tickets[1][0]))]).unwrap();
    let open = OpenClaim::of(play.game(), Some(&Checking::new(play.game(), book(2)))).unwrap();
    let warning = text::hall::claim_warning(open.check(), open.unticked(play.game()));
    assert_eq!(warning.unwrap(), "Book 2 is not in play. It was not ticked at the door.");
    play.run(Command::HandOut(Handouts::One(Handout::Book(2)))).unwrap();
    assert!(play.game().check_claim(&book(2), None).is_beyond_doubt());
}

#[test]
fn two_winners_of_one_name_are_two_on_the_wall() {
    let mut play = hall([Command::Mark(balls(&[10, 22, 34, 48, 8, 25, 43, 50, 63]))]);
    for card in [1, 42] {
        play.run(Command::Accept(Claimant::Card(number(card), "Maureen".into()), None)).unwrap();
    }
    assert_eq!(
        text::celebration::Celebration::of_hall(&Show::of(&play, Language::ENGLISH)).unwrap().names,
        "Maureen and Maureen"
    );
    play.run(Command::GoOn(None)).unwrap();
    let Scene::Closing(closing) = Scene::of(play.game()) else { panic!("the night is over") };
    let [honour @ Honour::Game(..)] = &closing.honours[..] else { panic!("one prize was won") };
    assert_eq!(text::night::honour(Layout::BALLS_75, honour).0, "Maureen and Maureen");
}

#[test]
fn a_name_cannot_turn_the_text_around_it() {
    let mut play = hall([Command::Enrol("Ada\u{202e}".into(), list("42")), Command::Mark(balls(&ROW_OF_42))]);
    assert_eq!(play.game().wins()[0].name, "Ada");
    let from_an_old_save = Win { name: "Ada\u{202e}".into(), ..play.game().wins()[0].clone() };
    assert_eq!(text::names::winner(&from_an_old_save), "Ada, card 42");
    assert_eq!(play.run(Command::AddPerson("\u{202e}".into())), Err(games::Refusal::EmptyName.into()));
}

#[test]
fn new_game_asks_in_the_middle_of_a_programmes_game_and_not_in_free_play() {
    let mut play = hall([Command::Mark(balls(&[1, 2]))]);
    assert_eq!(Question::before_new_game(play.game()), None);
    play.run(Command::Plan(GameIndex(0), vec![prize("line")])).unwrap();
    assert_eq!(Question::before_new_game(play.game()), Some(Question::CallsLost(2)));
}

#[test]
fn a_number_that_a_book_and_a_loose_card_share_means_the_one_that_is_named_or_wins() {
    let (mut play, tickets) = with_books();
    play.run_all([Command::AddBatch(list("1-2")), Command::Mark(corners(&tickets[1][0]))]).unwrap();
    let meant = |typed| play.game().meant_by(crate::import::fields::claimant(typed, Layout::BALLS_75).unwrap());
    assert_eq!(["1", "Book 1", "2", "book 3"].map(meant), [claimant(1), book(1), book(2), claimant(3)]);
}

#[test]
fn a_books_claim_goes_with_the_books() {
    let (mut play, _) = with_books();
    let loose = corners(&play.game().card(number(1)));
    play.run_all([Command::Mark(loose), Command::Claim(book(1)), Command::RemoveBooks]).unwrap();
    assert_eq!(play.game().judged_claims().count(), 0);
}

#[test]
fn a_save_opens_after_undo_has_found_no_place_for_a_guest() {
    let phone = games::PhoneId::new("p".repeat(24)).unwrap();
    let mut play = hall([Command::Enrol("Ada".into(), list("1")), Command::RemovePerson(named("Ada"))]);
    play.run(Command::DealIn { phone, name: "Ada".into(), cards: 1 }).unwrap();
    play.run(Command::RenamePerson(named("Ada"), "Ada B".into())).unwrap();
    play.undo().unwrap();
    play.undo().unwrap();
    assert_eq!(reopened(&play).game().whole_state(), play.game().whole_state());
}

/// Bo holds cards 1 and 42 on a phone, and both their top rows are complete on 63.
fn with_a_phone() -> (Play<Bingo>, impl Fn(&[u32], usize) -> Command) {
    let phone = games::PhoneId::new("p".repeat(24)).unwrap();
    let admit = Command::Admit(Admission { phone: phone.clone(), name: "Bo".into(), cards: list("1, 42") });
    let press = move |marked: &[u32], seen| {
        let marks = |card| if marked.contains(&card) { Shape::from_bits(0b11111) } else { Shape::EMPTY };
        let cards = [1, 42].map(|card| MarkedCard { card: number(card), marks: marks(card) }).into();
        let phone = phone.clone();
        Command::ClaimFromPhone(PhoneClaim { phone, cards, seen, has_crossed: false, heard_at: 0, can_sit_out: true })
    };
    (hall([admit, Command::Mark(balls(&[10, 22, 34, 48, 8, 25, 43, 50])), Command::Mark(balls(&[63]))]), press)
}

#[test]
fn pressing_again_with_another_card_gets_no_second_share() {
    let (mut play, press) = with_a_phone();
    play.run_all([press(&[42], 9), press(&[1, 42], 9)]).unwrap();
    let Some(WaitingClaims::Phones(tie)) = play.game().waiting_claims() else { panic!("it is true") };
    play.run_all(tie.acceptances()).unwrap();
    assert_eq!((wins(&play).len(), play.game().waiting_claims()), (1, None));
}

#[test]
fn a_claim_that_crosses_an_undo_is_not_false() {
    let (mut play, press) = with_a_phone();
    play.undo().unwrap();
    assert!(play.run(press(&[42], 9)).is_err());
    assert!(crate::screens::desk::false_claims(play.game()).is_empty());
}

#[test]
fn a_guest_who_was_turned_down_is_heard_again_with_another_line() {
    let (mut play, press) = with_a_phone();
    play.run_all([press(&[42], 9), Command::TurnDown, Command::Mark(balls(&[75])), press(&[42], 10)]).unwrap();
    assert_eq!(waiting(&play), None);
    let second_row = play.game().card(number(42)).balls(Shape::from_bits(0b11111 << 5));
    play.run(Command::Mark(second_row)).unwrap();
    play.run(press(&[42], play.game().calls().len())).unwrap();
    assert_eq!(waiting(&play), Some((42, Finding::Late(9))));
}
