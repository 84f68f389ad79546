//! Who holds a prize, case by case.

use super::*;

fn correct(play: &mut Play<Bingo>, wrong: u8, right: u8) -> Vec<Notice> {
    play.run(Command::Correct(balls(&[wrong])[0], Some(balls(&[right])[0]))).unwrap()
}

fn accept(play: &mut Play<Bingo>, card: u32) {
    play.run(Command::Accept(claimant(card), None)).unwrap();
}

fn latest(play: &Play<Bingo>) -> Vec<u32> {
    play.game().latest_wins().map(|win| win.card.unwrap().get()).collect()
}

fn names(play: &Play<Bingo>) -> Vec<String> {
    play.game().results().iter().flat_map(Record::holders).map(|win| win.name.clone()).collect()
}

/// Each test runs without a programme, and with one.
fn either_way(cards: &[Command]) -> [Play<Bingo>; 2] {
    [None, Some(Command::Plan(GameIndex(0), vec![prize("line")]))].map(|plan| hall(cards.iter().cloned().chain(plan)))
}

#[test]
fn a_void_claim_shares_nothing_and_is_not_in_the_lot() {
    for mut play in either_way(&[Command::AddBatch(list("1-50"))]) {
        mark(&mut play, &[10, 22, 34, 48, 8, 25, 43, 50, 63]);
        accept(&mut play, 42);
        accept(&mut play, 1);
        play.run(Command::DrawTie(PrizeIndex(0))).unwrap();
        correct(&mut play, 48, 49);
        assert_eq!(play.game().rulings(), [Ruling::Void, Ruling::Holds(9)]);
        assert_eq!(play.run(Command::DrawTie(PrizeIndex(0))), Err(Refusal::NoTie));
    }
}

#[test]
fn an_earlier_win_beats_a_claim_until_the_host_awards_it() {
    for mut play in either_way(&[Command::Enrol("Ada".into(), list("1")), Command::AddBatch(list("42"))]) {
        mark(&mut play, &[8, 25, 43, 51, 63, 10, 22, 34, 48]);
        accept(&mut play, 42);
        let notices = correct(&mut play, 51, 50);
        assert!(matches!(notices[..], [Notice::Call(_), Notice::Beaten(_), Notice::Won(_)]));
        assert_eq!((play.game().rulings(), latest(&play)), (&[Ruling::Beaten(9), Ruling::Holds(5)][..], vec![1]));
        play.run(Command::Award(0)).unwrap();
        assert_eq!(wins(&play), [(0, 5, 1), (0, 9, 42)]);
    }
}

#[test]
fn a_printed_card_wins_on_the_call_that_completed_it() {
    for mut play in either_way(&[Command::AddBatch(list("1, 42"))]) {
        mark(&mut play, &[8, 25, 43, 51, 63, 10, 22, 34, 48]);
        accept(&mut play, 42);
        correct(&mut play, 51, 50);
        let claim = play.game().check_claim(&claimant(1), None);
        assert_eq!((claim.finding, claim.overtakes), (Finding::Wins, Some(9)));
        accept(&mut play, 1);
        assert_eq!(play.game().results()[0].rulings, [Ruling::Beaten(9), Ruling::Holds(5)]);
    }
}

#[test]
fn a_claim_after_the_prize_has_gone_is_too_late_but_can_be_accepted() {
    let mut play = line_game();
    mark(&mut play, &[10, 22, 34, 48, 63, 8, 25, 43, 50]);
    assert_eq!(play.game().check_claim(&claimant(1), None).finding, Finding::Beaten(5));
    accept(&mut play, 1);
    assert_eq!(wins(&play), [(0, 5, 42), (0, 9, 1)]);
}

#[test]
fn a_prize_without_a_holder_is_open_again() {
    for is_named in [false, true] {
        let mut play = hall([
            Command::AddBatch(list("1, 42")),
            Command::Plan(GameIndex(0), vec![prize("line"), prize("two-lines")]),
        ]);
        if is_named {
            play.run(Command::Enrol("Ada".into(), list("1"))).unwrap();
        }
        mark(&mut play, &[10, 22, 34, 48, 8, 25, 43, 63]);
        accept(&mut play, 42);
        mark(&mut play, &[2, 17]);
        let notices = correct(&mut play, 48, 50);
        assert_eq!(notices.iter().any(Notice::is_bingo), is_named);
        if !is_named {
            let claim = play.game().check_claim(&claimant(1), None);
            assert_eq!((claim.win.prize, claim.finding), (PrizeIndex(0), Finding::Wins));
            accept(&mut play, 1);
        }
        assert_eq!(
            (wins(&play), latest(&play), play.game().open_prize()),
            (vec![(0, 8, 1)], vec![1], Some(PrizeIndex(1)))
        );
    }
}

#[test]
fn another_games_page_wins_nothing() {
    let mut play = hall([books(1, 2)]);
    let page = play.game().books()[0].first.plus(1).unwrap();
    play.run(Command::Mark(play.game().card(page).balls(Shape::whole(Layout::BALLS_75)))).unwrap();
    assert_eq!(play.game().check_claim(&claimant(page.get()), None).finding, Finding::OtherGame(2));
    assert_eq!(play.run(Command::Accept(claimant(page.get()), None)), Err(Refusal::OtherGamesPage(2)));
}

#[test]
fn a_shop_bought_card_wins_a_prize_once() {
    let mut play = hall([Command::Mark(balls(&ROW_OF_42))]);
    let mut accept =
        |numbers: &[u8], name: &str| play.run(Command::Accept(Claimant::Numbers(balls(numbers), name.into()), None));
    accept(&ROW_OF_42, "Ada").unwrap();
    assert_eq!(accept(&[63, 48, 34, 22, 10], " ADA"), Err(Refusal::AlreadyWon));
    accept(&ROW_OF_42, "Bo").unwrap();
}

#[test]
fn a_win_follows_its_card_or_can_be_withdrawn() {
    let mut play = line_game();
    mark(&mut play, &ROW_OF_42);
    play.run(Command::RemovePerson(named("Ada"))).unwrap();
    assert_eq!(names(&play), ["Ada"]);
    play.run(Command::Withdraw(0)).unwrap();
    assert_eq!(play.game().open_prize(), Some(PrizeIndex(0)));
    play.undo().unwrap();
    play.run(Command::Enrol("Bo".into(), list("42"))).unwrap();
    assert_eq!(names(&play), ["Ada"], "a winner who has gone home keeps the win");

    let mut play = line_game();
    mark(&mut play, &ROW_OF_42);
    for (name, winner) in [("Bo", "Bo"), ("Cy", "Bo")] {
        play.run(Command::RemoveCards(list("42"))).unwrap();
        let notices = play.run(Command::Enrol(name.into(), list("42"))).unwrap();
        assert_eq!(names(&play), [winner]);
        assert_eq!(notices.iter().any(|notice| matches!(notice, Notice::Credited(_))), name == winner);
        _ = play.run(Command::EndGame);
    }
}

#[test]
fn a_card_counts_from_when_it_was_in_play() {
    let calls = [10, 22, 34, 48, 63, 8, 25, 43, 50];
    let mut play = hall([Command::Plan(GameIndex(0), vec![prize("line")]), Command::Enrol("Ada".into(), list("1"))]);
    mark(&mut play, &calls);
    play.run(Command::Enrol("Latecomer".into(), list("42"))).unwrap();
    assert_eq!(play.game().check_claim(&claimant(42), None).finding, Finding::Beaten(9));
    accept(&mut play, 42);
    assert_eq!(wins(&play), [(0, 9, 1), (0, 9, 42)]);

    let mut play = hall([Command::Plan(GameIndex(0), vec![prize("line")]), Command::AddBatch(list("1, 42"))]);
    mark(&mut play, &calls);
    play.run(Command::SetDeclaring(Declaring::All)).unwrap();
    assert_eq!(wins(&play), [(0, 5, 42)]);
}

#[test]
fn an_ended_game_gains_no_winner_from_the_next_games_cards() {
    let mut play = hall([Command::Mark(balls(&ROW_OF_42)), Command::EndGame]);
    play.run(Command::Enrol("Ada".into(), list("42"))).unwrap();
    assert_eq!(wins(&play), []);
}

#[test]
fn a_namesake_does_not_inherit_a_win() {
    let mut play = line_game();
    mark(&mut play, &ROW_OF_42);
    let rename = Command::RenamePerson(named("Ada"), "Ada Kaya".into());
    for command in
        [Command::NewGame, Command::RemovePerson(named("Ada")), Command::Enrol("Ada".into(), list("42")), rename]
    {
        play.run(command).unwrap();
    }
    assert_eq!((names(&play), play.game().register().people()[0].id), (vec!["Ada".into()], PersonId(2)));
}

#[test]
fn a_prize_that_is_open_at_once_does_not_wait_for_the_one_before_it() {
    for (is_open_at_once, won) in [(false, vec![]), (true, vec![(1, 5, 42)])] {
        let mut play = two_people();
        play.run(Command::Plan(GameIndex(0), vec![prize("coverall"), Prize { is_open_at_once, ..prize("line") }]))
            .unwrap();
        mark(&mut play, &ROW_OF_42);
        assert_eq!(wins(&crate::testing::reopened(&play)), won);
    }
}

#[test]
fn a_latecomers_claim_is_judged_on_its_own_call_after_a_reload_too() {
    let mut play = hall([Command::AddBatch(list("1"))]);
    mark(&mut play, &[10, 22, 34, 48, 63, 8, 25, 43, 50]);
    let late = Command::AddBatch(list("42"));
    play.run_all([Command::Accept(claimant(1), None), late, Command::Claim(claimant(42))]).unwrap();
    play.run(Command::PlayFor(prize("coverall"))).unwrap();
    let status = |hall: &Bingo| hall.judge(hall.judged_claims().last().unwrap().claim).map(|(status, _)| status);
    assert_eq!(status(play.game()), Some(ClaimStatus::Waiting));
    mark(&mut play, &[1]);
    assert_eq!(status(play.game()), Some(ClaimStatus::Waiting));
}
