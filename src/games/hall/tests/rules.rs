use super::*;
use crate::games::{Game, RuleSet};
use crate::languages::Language;
use crate::screens::{desk::OpenClaim, wall::Show};
use crate::testing::{card, reopened};
use crate::text::celebration::Celebration;

const FIRST: GameIndex = GameIndex(0);

/// Cards 1 to 6 are one strip, and share no number.
fn by(rules: RuleSet) -> Play<Bingo> {
    hall([Command::SetRules(rules), Command::AddBatch(list("1-6"))])
}

fn numbers(ticket: u32) -> Vec<Ball> {
    card(RuleSet::LAYOUT, ticket).balls(Shape::whole(RuleSet::LAYOUT))
}

fn call(play: &mut Play<Bingo>, balls: &[Ball]) {
    play.run(Command::Mark(balls.to_vec())).unwrap();
}

fn repeat_the_last_prize(play: &mut Play<Bingo>) {
    let prizes = play.game().prizes();
    let place = PrizePosition::Programme { game: FIRST, prize: PrizeIndex(prizes.len()) };
    play.run(play.game().with_prize(place, prizes.last().unwrap().clone())).unwrap();
}

#[test]
fn italian_prizes_take_numbers_of_one_row_in_order() {
    let mut play = by(RuleSet::Tombola);
    play.run(Command::SetDeclaring(Declaring::All)).unwrap();
    let own = numbers(1);
    call(&mut play, &[own[0], own[5], own[10]]);
    assert_eq!(wins(&play), []);
    call(&mut play, &own);
    assert_eq!(wins(&play), [(0, 4, 1), (1, 5, 1), (2, 6, 1), (3, 7, 1), (4, 15, 1)]);
}

#[test]
fn a_claim_wins_every_open_prize_that_it_completed_in_time_and_no_other() {
    let mut play = by(RuleSet::Tambola);
    let own = numbers(1);
    // The last of these makes the top line and the corners. The early five came two calls before.
    call(&mut play, &[own[10], own[14], own[0], own[1], own[2], own[3], own[4]]);
    play.run(Command::Claim(claimant(1))).unwrap();
    let open = OpenClaim::of(play.game(), None).unwrap();
    assert!(open.check().wins().map(|win| win.prize.0).eq([1, 4]));
    assert_eq!(play.game().missed_prizes(&claimant(1), open.check()), [PrizeIndex(0)]);
    play.run(Command::Accept(claimant(1), None)).unwrap();
    assert_eq!((wins(&play), OpenClaim::of(play.game(), None)), (vec![(1, 7, 1), (4, 7, 1)], None));
    assert_eq!(play.game().check_claim(&claimant(1), Some(PrizeIndex(0))).finding, Finding::Late(5));
    play.run(Command::Correct(own[4], Some(numbers(2)[0]))).unwrap();
    assert_eq!((wins(&play), OpenClaim::of(play.game(), None)), (Vec::new(), None));
    play.undo().unwrap();
    play.undo().unwrap();
    assert_eq!(wins(&play), []);
}

#[test]
fn a_false_claim_is_told_of_the_open_prize_that_it_is_nearest_to() {
    let mut play = by(RuleSet::Tambola);
    let own = numbers(1);
    call(&mut play, &[own[0], own[4], own[10]]);
    let check = play.game().check_claim(&claimant(1), None);
    assert_eq!((check.win.prize, check.finding), (PrizeIndex(4), Finding::Lacks(1, vec![own[14]])));
}

#[test]
fn a_game_ends_with_its_last_full_house_which_the_first_ones_card_cannot_win() {
    let mut play = by(RuleSet::Tambola);
    repeat_the_last_prize(&mut play);
    call(&mut play, &numbers(1));
    play.run(Command::Accept(claimant(1), None)).unwrap();
    assert_eq!(play.run(Command::Accept(claimant(1), Some(PrizeIndex(6)))), Err(Refusal::AlreadyWon));
    assert!(play.game().has_prize_left());
    call(&mut play, &numbers(2));
    play.run(Command::Accept(claimant(2), Some(PrizeIndex(6)))).unwrap();
    assert!(!reopened(&play).game().has_prize_left() && play.game().winning_call(PrizeIndex(0)).is_none());
}

#[test]
fn who_loses_the_lot_for_a_prize_can_win_its_repeat() {
    let mut play = two_people();
    play.run(Command::Plan(FIRST, vec![prize("line"), prize("line")])).unwrap();
    mark(&mut play, &[&ROW_OF_1[..4], &ROW_OF_42].concat());
    assert_eq!(wins(&play), [(0, 9, 1), (0, 9, 42)]);
    play.run(Command::DrawTie(PrizeIndex(0))).unwrap();
    let holders: Vec<_> = play.game().prize_holders().into_iter().map(|winners| winners.named).collect();
    assert!(holders[0].len() == 1 && holders[1].len() == 1 && holders[0] != holders[1], "{holders:?}");
}

#[test]
fn a_repeat_that_was_saved_before_format_3_keeps_its_winner() {
    let mut game = two_people().game().clone();
    game.apply(&Event::Plan(FIRST, vec![prize("line"), prize("line")])).unwrap();
    let mut play = Play::new(game, entropy);
    mark(&mut play, &ROW_OF_42);
    play.run(play.game().with_label(PrizePosition::Programme { game: FIRST, prize: PrizeIndex(0) }, "Cake".into()))
        .unwrap();
    assert_eq!(wins(&reopened(&play)), [(0, 5, 42), (1, 5, 42)]);
}

#[test]
fn rules_keep_labels_and_winners_and_reach_the_books() {
    let mut play = hall([Command::SetRules(RuleSet::British)]);
    play.run(play.game().with_label(PrizePosition::Programme { game: FIRST, prize: PrizeIndex(2) }, "£50".into()))
        .unwrap();
    play.run_all([Command::SetRules(RuleSet::Tombola), books(2, 2), Command::Enrol("Ada".into(), list("1"))]).unwrap();
    assert!(play.game().games().iter().all(|prizes| prizes.len() == 5 && prizes[4].label == "£50"));
    call(&mut play, &numbers(1)[..2]);
    play.run(Command::SetRules(RuleSet::Tambola)).unwrap();
    let rules: Vec<_> = play.game().games().iter().map(|prizes| RuleSet::of(prizes)).collect();
    assert_eq!((rules, wins(&play)), (vec![Some(RuleSet::Tombola), Some(RuleSet::Tambola)], vec![(0, 2, 1)]));
    assert_eq!(two_people().run(Command::SetRules(RuleSet::British)), Err(Refusal::HallNotEmpty));
}

#[test]
fn a_simple_screen_plays_its_rules_again_and_counts_the_games() {
    let mut play = Play::new(Bingo::for_occasion(Some(Occasion::Online), Layout::default()), entropy);
    play.run_all([Command::SetRules(RuleSet::Tambola), Command::Enrol("Ada".into(), list("1"))]).unwrap();
    for way_on in [vec![Command::NewGame], vec![Command::GoOn(None), Command::NewGame]] {
        call(&mut play, &numbers(1));
        assert_eq!(play.run(Command::SetRules(RuleSet::British)), Err(Refusal::RulesHaveWinners));
        play.run_all(way_on).unwrap();
        assert_eq!((play.game().phase(), play.game().open_prizes().len()), (Phase::Game, 6));
    }
    assert!(play.game().results().iter().map(|record| record.game).eq([1, 2]));
}

#[test]
fn no_lesser_prize_is_won_after_the_last_full_house() {
    let mut play = by(RuleSet::Tambola);
    call(&mut play, &numbers(1));
    play.run_all([Command::Accept(claimant(1), None), Command::Enrol("Ada".into(), list("2"))]).unwrap();
    call(&mut play, &[&numbers(2)[..5], &numbers(3)[..5]].concat());
    assert_eq!(wins(&play), [(3, 15, 1), (4, 15, 1), (5, 15, 1)]);
    assert_eq!(play.game().check_claim(&claimant(3), None).finding, Finding::Ended(15));
}

#[test]
fn a_shop_bought_line_is_settled_by_the_prize_that_the_host_names() {
    let mut play = by(RuleSet::Tambola);
    let line = Claimant::Numbers(numbers(1)[..5].to_vec(), "Pia".into());
    call(&mut play, &numbers(1)[..5]);
    play.run(Command::Claim(line.clone())).unwrap();
    assert_ne!(play.game().check_claim(&line, None).win.prize, PrizeIndex(4));
    play.run(Command::Accept(line, Some(PrizeIndex(1)))).unwrap();
    assert_eq!((wins(&play), OpenClaim::of(play.game(), None)), (vec![(1, 5, 0)], None));
}

#[test]
fn no_change_of_the_rules_takes_a_prize_from_its_winner_or_clears_the_board() {
    let mut play = by(RuleSet::Tambola);
    call(&mut play, &numbers(1)[10..]);
    play.run(Command::Accept(claimant(1), Some(PrizeIndex(3)))).unwrap();
    assert_eq!(play.run(play.game().with_prizes_together(FIRST, false)), Err(Refusal::PrizeHasWinners));

    let mut play = hall([Command::SetLayout(RuleSet::LAYOUT.clone()), Command::Enrol("Ada".into(), list("1"))]);
    call(&mut play, &numbers(1)[..5]);
    assert_eq!(play.run(Command::SetRules(RuleSet::British)), Err(Refusal::RulesHaveWinners));
}

#[test]
fn a_second_full_house_can_be_dropped_until_that_would_take_a_later_win_away() {
    let mut play = by(RuleSet::Tambola);
    repeat_the_last_prize(&mut play);
    play.run(Command::Enrol("Ada".into(), list("2"))).unwrap();
    call(&mut play, &numbers(1));
    play.run(Command::Accept(claimant(1), Some(PrizeIndex(5)))).unwrap();
    let drop_it = play.game().without_prize(FIRST, PrizeIndex(6));
    play.run(drop_it.clone()).unwrap();
    play.undo().unwrap();

    call(&mut play, &numbers(2)[..5]);
    assert_eq!(play.game().latest_wins().count(), 2);
    assert_eq!(play.run(drop_it), Err(Refusal::WonSinceTheHouse));
    assert_eq!(play.game().latest_wins().count(), 2);
}

#[test]
fn prizes_that_are_added_at_the_desk_come_before_the_full_house() {
    let mut play = by(RuleSet::British);
    for added in [0, 1].map(|place| RuleSet::Tambola.prizes()[place].pattern.clone()) {
        let prize = PrizeIndex(play.game().prizes().len());
        play.run(play.game().with_pattern(PrizePosition::Programme { game: FIRST, prize }, added)).unwrap();
    }
    assert_eq!((play.game().prizes().len(), play.game().prizes().last()), (5, RuleSet::British.prizes().last()));
}

#[test]
fn a_call_that_wins_different_prizes_celebrates_every_winner() {
    let (top_line, bottom_line) = (numbers(1)[..5].to_vec(), |ticket| numbers(ticket).split_off(10));
    let shared = |ticket| bottom_line(ticket).into_iter().find(|ball| top_line.contains(ball));
    let (ticket, last) = (7..).find_map(|ticket| Some((ticket, shared(ticket)?))).unwrap();
    let mut prizes = RuleSet::Tambola.prizes();
    (prizes[1].label, prizes[1].sponsor) = ("Sweets".into(), "the bakery".into());
    (prizes[3].label, prizes[3].sponsor) = ("Roses".into(), "the florist".into());
    let mut play = hall([
        Command::SetRules(RuleSet::Tambola),
        Command::Plan(GameIndex(0), prizes),
        Command::Enrol("Ada".into(), list("1")),
        Command::Enrol("Cem".into(), list(&ticket.to_string())),
    ]);
    let lines = [top_line.clone(), bottom_line(ticket)].concat();
    let earlier = RuleSet::LAYOUT.balls().filter(|ball| lines.contains(ball) && *ball != last);
    call(&mut play, &Vec::from_iter(earlier.chain([last])));
    let speech = Celebration::of_hall(&Show::of(&play, Language::ENGLISH)).unwrap().speech();
    let parts = ["Ada", "Top line", "Sweets", "the bakery", "Cem", "Bottom line", "Roses", "the florist"];
    assert!(parts.iter().all(|part| speech.contains(part)), "{speech}");
}
