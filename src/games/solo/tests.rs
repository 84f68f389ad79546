use super::*;
use crate::games::{self, Play};
use crate::rules::ShapeName;
use crate::testing::{balls, dice, entropy, number};

fn game(card: u32, options: Options) -> Play<Solo> {
    Play::new(Solo::deal(Some(number(card)), options, &mut dice(card.into())), entropy)
}

/// The 13 patterns in the order that they are reported, written out slot by slot.
fn thirteen() -> Vec<(ShapeName, Vec<usize>)> {
    let rows = (0..5).map(|row| (ShapeName::Row(row), (0..5).map(|column| row * 5 + column).collect()));
    let columns = (0..5).map(|column| (ShapeName::Column(column), (0..5).map(|row| row * 5 + column).collect()));
    let others = [
        (ShapeName::DiagonalFromLeft, vec![0, 6, 12, 18, 24]),
        (ShapeName::DiagonalFromRight, vec![4, 8, 12, 16, 20]),
        (ShapeName::Corners, vec![0, 4, 20, 24]),
    ];
    rows.chain(columns).chain(others).collect()
}

fn won_with(play: &Play<Solo>) -> Option<ShapeName> {
    play.game().winners().first().and_then(|winner| winner.shape.name(LAYOUT))
}

#[test]
fn each_pattern_wins_and_misses_by_any_one_number() {
    for (name, slots) in thirteen() {
        let card = *game(42, Options::default()).game().card();
        let needed: Vec<Ball> = slots.iter().filter_map(|&slot| card.ball(slot)).collect();
        for &last in &needed {
            let mut play = game(42, Options::default());
            play.run(Command::Call(needed.iter().copied().filter(|&ball| ball != last).collect())).unwrap();
            assert!(!play.game().is_over(), "{name:?} without {last}");
            play.run(Command::Call(vec![last])).unwrap();
            assert_eq!(won_with(&play), Some(name));
        }
    }
}

#[test]
fn drawn_games_end_where_and_how_the_slow_checker_says() {
    for card in 1..=300 {
        let mut play = game(card, Options::default());
        loop {
            play.run(Command::Draw).unwrap();
            let solo = play.game();
            let covered = |&slot: &usize| solo.card().ball(slot).is_none_or(|ball| solo.calls().contains(&ball));
            let slow = thirteen().into_iter().find(|(_, slots)| slots.iter().all(covered)).map(|(name, _)| name);
            assert_eq!(won_with(&play), slow);
            if slow.is_some() {
                break;
            }
        }
        assert_eq!(play.run(Command::Draw), Err(games::Refusal::GameOver.into()));
    }
}

#[test]
fn a_ball_that_completes_several_reports_the_row_and_later_calls_are_left_out() {
    let mut play = game(42, Options::default());
    let notices = play.run(Command::Call(balls(&[22, 34, 48, 63, 14, 15, 9, 12, 22, 10, 1, 2]))).unwrap();
    assert_eq!(won_with(&play), Some(ShapeName::Row(0)));
    assert!(notices.contains(&CallNotice::Repeated(balls(&[22])[0])));
    assert_eq!(notices.last(), Some(&CallNotice::NotApplied(balls(&[1, 2]))));
    play.undo().unwrap();
    assert!(play.game().calls().is_empty());
}

#[test]
fn undo_cannot_draw_another_ball_or_hide_a_shown_secret() {
    let mut play = game(7, Options::default());
    while play.run(Command::Draw).is_ok() {}
    let calls = play.game().calls().to_vec();
    play.undo().unwrap();
    assert_eq!(play.sealed().unwrap().revealed_after, Some(calls.len()));
    play.run(Command::Draw).unwrap();
    assert_eq!(play.game().calls(), calls);
}

#[test]
fn a_card_marked_by_hand_wins_only_on_a_true_claim() {
    let mut play = game(42, Options { marks_by_hand: true, ..Options::default() });
    play.run(Command::Call(balls(&[10, 22, 34, 48]))).unwrap();
    for ball in balls(&[10, 22, 34, 48, 63]) {
        play.run(Command::ToggleMark(ball)).unwrap();
    }
    assert_eq!(play.run(Command::Claim), Err(Refusal::NoBingo { away: 1, uncalled: balls(&[63]), unmarked: false }));
    play.run(Command::Call(balls(&[63]))).unwrap();
    assert!(!play.game().is_over());
    play.run(Command::Claim).unwrap();
    assert_eq!(won_with(&play), Some(ShapeName::Row(0)));
}

#[test]
fn a_win_survives_a_change_of_mode() {
    let mut play = game(42, Options { mode: Mode::Demo, marks_by_hand: true, rivals: 0 });
    play.run(Command::Call(balls(&[10, 22, 34, 48, 63]))).unwrap();
    play.run(Command::SetMode(Mode::Game)).unwrap();
    assert_eq!(won_with(&play), Some(ShapeName::Row(0)));
}

#[test]
fn a_rival_can_win_first() {
    let mut play = game(42, Options { rivals: 5, ..Options::default() });
    let rival = play.game().rivals()[2];
    play.run(Command::Call(rival.balls(Shape::named(LAYOUT, ShapeName::Corners)))).unwrap();
    assert_eq!(play.game().winners().iter().map(|winner| winner.rival).collect::<Vec<_>>(), [Some(2)]);
    assert_eq!(play.run(Command::Draw), Err(games::Refusal::GameOver.into()));
}

#[test]
fn a_look_at_demo_neither_marks_nor_claims() {
    let mut play = game(42, Options { marks_by_hand: true, ..Options::default() });
    play.run(Command::Call(balls(&[15, 21, 49, 67, 10, 22, 34, 48, 63]))).unwrap();
    for mode in [Mode::Demo, Mode::Game] {
        play.run(Command::SetMode(mode)).unwrap();
        assert_eq!((won_with(&play), play.sealed().unwrap().revealed_after), (None, None));
    }
    assert!(play.game().marks().is_empty() && play.game().may_claim());
    for command in [Command::SetMode(Mode::Demo), Command::Call(balls(&[1])), Command::SetMode(Mode::Game)] {
        play.run(command).unwrap();
    }
    assert_eq!(won_with(&play), Some(ShapeName::Row(2)), "a call in Demo wins, on the row that was complete first");
}
