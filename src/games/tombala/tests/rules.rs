use super::*;
use crate::games::RuleSet;
use crate::testing::reopened;
use crate::text::{self, celebration::Celebration};

fn by(rules: RuleSet, seats: usize, options: &[TableOption]) -> Table {
    let table = table(4, seats, options);
    let prizes = table.prizes_by(Some(rules));
    table.changed(Change::Prizes(prizes)).unwrap()
}

fn with_another_house(table: Table) -> Table {
    let prizes = table.prizes_with(table.prizes().pop().unwrap().pattern);
    table.changed(Change::Prizes(prizes)).unwrap()
}

fn numbers(play: &Play<Tombala>, seat: usize) -> Vec<Ball> {
    play.game().cards()[seat].balls(Shape::whole(LAYOUT))
}

#[test]
fn a_prize_is_worth_five_points_and_a_full_house_fifteen() {
    for (rules, points) in RuleSet::ALL.into_iter().zip([&[5, 5, 15][..], &[5, 5, 5, 5, 5, 15], &[5, 5, 5, 5, 15]]) {
        let mut play = started(by(rules, 2, &[TableOption::RealBag]));
        assert!(play.game().prizes().iter().map(|prize| prize.points).eq(points.iter().copied()));
        play.run(Command::Call(numbers(&play, 0))).unwrap();
        let play = reopened(&play);
        assert_eq!((play.game().total(SeatIndex(0)), play.game().is_set_over()), (points.iter().sum(), true));
    }
}

#[test]
fn one_shout_takes_every_open_prize_that_is_covered() {
    let mut play = started(by(RuleSet::Tambola, 2, &[TableOption::RealBag, TableOption::Claims]));
    let bottom = numbers(&play, 0).split_off(10);
    play.run(Command::Call(bottom.clone())).unwrap();
    play.run_all(bottom.into_iter().map(|ball| Command::ToggleCover(SeatIndex(0), ball))).unwrap();
    assert_eq!(play.run(Command::Shout(SeatIndex(0), Shout::Any)), Ok(Vec::new()));
    assert_eq!(play.game().prizes_of(SeatIndex(0)), [0, 3].map(PrizeIndex));
}

#[test]
fn a_second_full_house_goes_to_another_card_and_ends_the_set() {
    for table in [table(4, 3, &[TableOption::RealBag]), by(RuleSet::Tambola, 3, &[TableOption::RealBag])] {
        let mut play = started(with_another_house(table));
        let last = play.game().last_prize();
        play.run(Command::Call(numbers(&play, 0))).unwrap();
        assert_eq!((play.game().winners(last), play.game().is_set_over()), (Vec::new(), false));
        let chances = play.game().chances(50, &mut dice(1));
        assert!(chances[0] == 0.0 && chances.iter().sum::<f64>() >= 1.0, "{chances:?}");
        play.run(Command::Call(numbers(&play, 1))).unwrap();
        assert_eq!((play.game().winners(last), play.game().is_set_over()), (vec![SeatIndex(1)], true));
    }
}

#[test]
fn a_repeat_that_nobody_is_left_to_win_holds_nothing_up() {
    let mut play = started(with_another_house(with_another_house(by(RuleSet::British, 2, &[TableOption::RealBag]))));
    play.run(Command::Call([numbers(&play, 0), numbers(&play, 1)].concat())).unwrap();
    assert!(play.game().is_set_over() && play.game().winners(play.game().last_prize()).is_empty());
}

#[test]
fn the_cinkos_follow_their_option_after_their_points_were_changed() {
    let mut prizes = table(4, 2, &[]).prizes();
    prizes[FIRST_CINKO].points = 7;
    let changed = table(4, 2, &[]).changed(Change::Prizes(prizes)).unwrap().changed(Change::AsAtHome(true)).unwrap();
    let by_rows = table(4, 2, &[TableOption::Rows]).prizes().swap_remove(0);
    assert_eq!(changed.prizes()[FIRST_CINKO], Prize { points: 7, ..by_rows });
    assert_eq!(changed.changed(Change::Prizes(Vec::new())), Err(Refusal::NoPrize));
}

#[test]
fn a_brisk_run_stops_at_a_prize_or_another_move_and_is_one_step() {
    let mut play = started(table(4, 4, &[]));
    play.draw_briskly().unwrap();
    play.draw_briskly().unwrap();
    play.run(Command::Draw).unwrap();
    assert!(!play.is_drawing_briskly());
    play.draw_briskly().unwrap();
    while play.is_drawing_briskly() {
        play.draw_briskly().unwrap();
    }
    assert_eq!(play.game().just_won(), [FIRST_CINKO]);
    let mut play = reopened(&play);
    for calls in [3, 2, 0] {
        play.undo().unwrap();
        assert_eq!(play.game().calls().len(), calls);
    }
}

#[test]
fn chances_are_of_the_next_full_house_whatever_else_is_played_for() {
    let british = by(RuleSet::British, 2, &[TableOption::RealBag]);
    let with_another_line = |table: Table| {
        let prizes = table.prizes_with(table.prizes().swap_remove(0).pattern);
        table.changed(Change::Prizes(prizes)).unwrap()
    };
    for table in [with_another_house(british.clone()), with_another_line(with_another_line(british))] {
        let mut play = started(table);
        play.run(Command::Call(numbers(&play, 0)[1..].to_vec())).unwrap();
        let chances = play.game().chances(500, &mut dice(1));
        assert!(chances[0] > 0.85 && chances[1] < 0.15, "{chances:?}");
    }
}

#[test]
fn the_latest_prize_is_named_last() {
    let mut play = started(by(RuleSet::Tambola, 2, &[TableOption::RealBag]));
    let own = numbers(&play, 0);
    play.run(Command::Call([&own[10..], &own[..5]].concat())).unwrap();
    assert!(text::tombala::prizes_since(play.game(), 0).pop().unwrap().starts_with("Four corners"));
    play.run(Command::Call(own[5..9].to_vec())).unwrap();
    play.run(Command::Call(numbers(&play, 1)[5..10].to_vec())).unwrap();
    assert!(text::tombala::prizes_since(play.game(), 0).pop().unwrap().starts_with("Middle line"));
}

#[test]
fn a_stamp_that_wins_different_prizes_celebrates_every_winner() {
    let mut mixed_stamps = 0;
    for _ in 0..30 {
        let mut play = started(by(RuleSet::Tambola, 8, &[]));
        while play.run(Command::Draw).is_ok() {
            let game = play.game();
            let winners = Vec::from_iter(game.just_won().into_iter().map(|prize| game.winners(prize)));
            mixed_stamps += usize::from(winners.iter().any(|seats| *seats != winners[0]));
            for name in game.names_of(&winners.concat()) {
                let speech = Celebration::of_tombala(game).unwrap().speech();
                assert!(speech.split(|c: char| !c.is_alphanumeric()).any(|word| word == name), "{name}: {speech}");
            }
        }
    }
    assert!(mixed_stamps > 0);
}

#[test]
fn anyone_else_names_the_prize_that_ended_the_set() {
    let tambola = by(RuleSet::Tambola, 2, &[]).prizes();
    let top_and_bottom = vec![tambola[1].clone(), tambola[3].clone()];
    let with_a_shared_number = |seed| {
        let mut table = table(seed, 2, &[TableOption::RealBag]);
        table.seats[1].has_paper = true;
        let play = started(table.changed(Change::Prizes(top_and_bottom.clone())).unwrap());
        let shared = *numbers(&play, 0)[..5].iter().find(|ball| numbers(&play, 1)[..5].contains(ball))?;
        Some((play, shared))
    };
    let (mut play, last) = (0..100).find_map(with_a_shared_number).unwrap();
    let (own, other) = (numbers(&play, 0), numbers(&play, 1));
    let lines = [&own[10..], &own[..5], &other[..5]].concat();
    let earlier = LAYOUT.balls().filter(|ball| lines.contains(ball) && *ball != last);
    play.run(Command::Call(earlier.chain([last]).collect())).unwrap();
    assert_eq!(text::tombala::summary(play.game()).unwrap(), "Top line has gone to A. Anyone else?");
}
