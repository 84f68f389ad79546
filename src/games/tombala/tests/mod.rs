mod paper;
mod rules;

use super::{
    prizes::{FIRST_CINKO, SECOND_CINKO, TOMBALA},
    *,
};
use crate::games::{self, Limit, Play};
use crate::testing::{dice, entropy, shuffled};

fn table(seed: u64, seats: usize, options: &[TableOption]) -> Table {
    let mut table = Table::new(["A".into(), "B".into()], &mut dice(seed));
    table.options = options.to_vec();
    for seat in 2..seats {
        table = table.changed(Change::AddSeat { name: format!("P{seat}"), computer: false }).unwrap();
    }
    table.dealt(|_| true, &mut dice(seed))
}

fn started(table: Table) -> Play<Tombala> {
    let mut play = Play::new(Tombala::new(table), entropy);
    play.run(Command::Start).unwrap();
    play
}

fn totals(table: Table, bags: &[Vec<Ball>]) -> Vec<u32> {
    let mut play = started(table);
    for bag in bags {
        play.run(Command::Call(bag.clone())).unwrap();
        assert_eq!(play.run(Command::NextSet).is_err(), play.game().is_over());
    }
    assert!(play.game().is_over());
    play.game().seats().map(|seat| play.game().total(seat)).collect()
}

/// Finds the stamp on which each player reaches each prize, and pays all who share the earliest.
fn slow_totals(table: &Table, bags: &[Vec<Ball>]) -> Vec<u32> {
    let mut totals = vec![0; table.seats.len()];
    for bag in bags {
        for rank in 1..=3 {
            let reached_on = |seat| {
                let numbers = table.card_of(seat).unwrap().balls(Shape::whole(LAYOUT));
                (1..=90).find(|&count| {
                    let drawn = |ball: &Ball| bag[..count].contains(ball);
                    match table.has(TableOption::Rows) {
                        true => numbers.chunks(5).filter(|row| row.iter().all(drawn)).count() >= rank,
                        false => numbers.iter().filter(|ball| drawn(ball)).count() >= 5 * rank,
                    }
                })
            };
            let stamps: Vec<_> = table.seats.iter().map(reached_on).collect();
            for (total, stamp) in totals.iter_mut().zip(&stamps) {
                *total += if Some(stamp) == stamps.iter().min() { 5 * rank as u32 } else { 0 };
            }
        }
    }
    totals
}

#[test]
fn scores_match_the_slow_scorer_and_ignore_the_seat() {
    let mut ties = 0;
    for seed in 0..60 {
        let options = [TableOption::BigTable, TableOption::Rows];
        let mut table = table(seed, 2 + seed as usize % 9, &options[..1 + seed as usize % 2]);
        let mut dice = dice(seed);
        let bags = [(); 3].map(|()| shuffled(LAYOUT, &mut dice));
        let mut expected = slow_totals(&table, &bags);
        assert_eq!(totals(table.clone(), &bags), expected);
        ties += usize::from(expected.iter().sum::<u32>() > 90);
        table.seats.reverse();
        expected.reverse();
        assert_eq!(totals(table, &bags), expected);
    }
    assert!(ties > 10, "the seeds must include shared prizes");
}

#[test]
fn the_table_refuses_what_the_rules_forbid() {
    let add = |name: &str| Change::AddSeat { name: name.into(), computer: true };
    assert_eq!(table(1, 5, &[]).changed(add("F")).unwrap().seats.len(), 6);
    assert_eq!(table(1, 10, &[]).changed(add("K")), Err(games::Refusal::TooMany(Limit::Seats).into()));
    assert_eq!(table(1, 2, &[]).changed(add("a")), Err(games::Refusal::NameTaken("A".into()).into()));
    assert_eq!(table(1, 2, &[]).changed(Change::RemoveSeat(SeatIndex(0))), Err(Refusal::TooFewPlayers));
    let taken = table(1, 2, &[]).seats[0].pick.unwrap();
    assert_eq!(
        table(1, 2, &[]).changed(Change::Pick { seat: SeatIndex(1), card: taken }),
        Err(Refusal::CardTaken("A".into()))
    );
}

#[test]
fn offered_cards_come_from_ten_strips() {
    for seed in 0..200 {
        let strips: std::collections::HashSet<_> =
            table(seed, 2, &[]).offered.iter().map(|&card| LAYOUT.strip_start(card)).collect();
        assert_eq!(strips.len(), 10);
    }
}

/// Why the seat's çinko wins nothing, whether the shout is kept or not.
fn false_shout(play: &mut Play<Tombala>, seat: usize) -> BadShout {
    match play.run(Command::Shout(SeatIndex(seat), Shout::Cinko)).as_deref() {
        Ok([Notice::Shout(bad)]) | Err(Refusal::Shout(bad)) => bad.clone(),
        other => panic!("{other:?}"),
    }
}

#[test]
fn a_claim_counts_until_the_next_stamp_and_a_missed_prize_stays_open() {
    let mut play = started(table(4, 3, &[TableOption::Claims]));
    for seat in 0..3 {
        let five = play.game().cards()[seat].balls(Shape::whole(LAYOUT))[..5].to_vec();
        for &ball in &five {
            play.run(Command::ToggleCover(SeatIndex(seat), ball)).unwrap();
        }
        assert!(matches!(false_shout(&mut play, seat), BadShout::Short { away: 1.., .. }));
        play.run(Command::Call(five)).unwrap();
    }
    play.run(Command::Shout(SeatIndex(1), Shout::Cinko)).unwrap();
    play.run(Command::Shout(SeatIndex(0), Shout::Cinko)).unwrap();
    play.run(Command::Draw).unwrap();
    for seat in [2, 1] {
        let BadShout::Gone { prize, winners, next, .. } = false_shout(&mut play, seat) else {
            panic!("seat {seat} must hear where the çinko has gone")
        };
        assert_eq!((prize, winners, next), (FIRST_CINKO, vec!["B".into(), "A".into()], Some(SECOND_CINKO)));
    }
    assert_eq!([0, 1, 2].map(|seat| play.game().total(SeatIndex(seat))), [5, 5, 0]);
}

#[test]
fn a_set_that_nobody_claims_can_still_end() {
    let mut play = started(table(5, 2, &[TableOption::Claims, TableOption::OneSet]));
    assert!(play.run(Command::EndSet).is_err());
    while play.run(Command::Draw).is_ok() {}
    play.run(Command::EndSet).unwrap();
    assert!(play.game().is_over());
    assert_eq!(play.game().leaders(), [0, 1].map(SeatIndex));
}

#[test]
fn the_bag_goes_round_unless_the_caller_is_fixed() {
    let holders = |table: Table| {
        let mut play = started(table);
        [(); 4].map(|()| (play.game().bag_holder().0, play.run(Command::Draw)).0)
    };
    assert_eq!(holders(table(1, 3, &[])), [0, 1, 2, 0]);
    assert_eq!(holders(Table { caller: SeatIndex(2), ..table(1, 3, &[TableOption::FixedCaller]) }), [2; 4]);
    let mut with_computer = table(1, 3, &[TableOption::Claims]);
    with_computer.seats[1].computer = true;
    assert_eq!(holders(with_computer), [0, 2, 0, 2]);
}

#[test]
fn chances_follow_what_is_on_the_table() {
    let mut play = started(table(6, 2, &[]));
    assert!(play.game().chances(4000, &mut dice(1)).iter().all(|chance| (0.48..0.62).contains(chance)));
    play.run(Command::Call(play.game().cards()[0].balls(Shape::whole(LAYOUT))[1..].to_vec())).unwrap();
    assert!(play.game().chances(4000, &mut dice(1))[0] > 0.88);
}

fn numbers_of(play: &Play<Tombala>, seat: usize) -> Vec<Ball> {
    play.game().cards()[seat].balls(Shape::whole(LAYOUT))
}

fn cover_all(play: &mut Play<Tombala>, seat: usize) {
    numbers_of(play, seat)
        .into_iter()
        .for_each(|ball| drop(play.run(Command::ToggleCover(SeatIndex(seat), ball)).unwrap()));
}

/// Both cards are completed by the same stamp.
fn dead_heat(second_is_computer: bool) -> Play<Tombala> {
    let mut table = table(2, 2, &[TableOption::Claims, TableOption::OneSet]);
    table.seats[1].computer = second_is_computer;
    let mut play = started(table);
    let (one, other) = (numbers_of(&play, 0), numbers_of(&play, 1));
    let last = *one.iter().find(|ball| other.contains(ball)).unwrap();
    play.run(Command::Call(one.into_iter().chain(other).filter(|&ball| ball != last).chain([last]).collect())).unwrap();
    play
}

#[test]
fn a_set_is_not_over_while_somebody_may_still_tie() {
    for second_is_computer in [false, true] {
        let mut play = dead_heat(second_is_computer);
        if !second_is_computer {
            cover_all(&mut play, 1);
            play.run(Command::Shout(SeatIndex(1), Shout::Tombala)).unwrap();
        }
        assert!(play.game().awaits_ties() && !play.game().is_over() && !play.game().is_revealed());
        assert_eq!(play.run(Command::Draw), Err(Refusal::TiesOpen));
        play.run(Command::EndSet).unwrap();
        assert_eq!(play.game().leaders(), [1].map(SeatIndex));
        assert!(matches!(
            play.run(Command::Shout(SeatIndex(0), Shout::Tombala)),
            Err(Refusal::Shout(BadShout::Gone { .. }))
        ));
        play.undo().unwrap();
        cover_all(&mut play, 0);
        play.run(Command::Shout(SeatIndex(0), Shout::Tombala)).unwrap();
        assert!(play.game().is_over());
        assert_eq!(play.game().set().unwrap().winners(TOMBALA), [1, 0].map(SeatIndex));
    }
}

#[test]
fn any_corrected_stamp_scores_as_if_it_had_been_right() {
    let mut reopened = 0;
    for seed in 0..80 {
        let table = table(seed, 3, &[TableOption::RealBag, TableOption::OneSet]);
        let (mut play, bag) = (started(table.clone()), shuffled(LAYOUT, &mut dice(seed)));
        play.run(Command::Call(bag.clone())).unwrap();
        let wrong = bag[seed as usize % play.game().calls().len()];
        let right = bag.last().copied().filter(|ball| seed % 2 == 0 && !play.game().calls().contains(ball));
        play.run(Command::Correct(wrong, right)).unwrap();
        reopened += usize::from(!play.game().is_over());
        let rest: Vec<Ball> = LAYOUT.balls().filter(|ball| !play.game().calls().contains(ball)).collect();
        let whole_bag = [play.game().calls(), &rest].concat();
        _ = play.run(Command::Call(rest));
        assert_eq!(
            Vec::from_iter((0..3).map(|seat| play.game().total(SeatIndex(seat)))),
            slow_totals(&table, &[whole_bag]),
            "{seed}"
        );
    }
    assert!(reopened > 3, "the seeds must include a tombala that a correction takes back");
}

#[test]
fn a_corrected_stamp_takes_back_a_claim_that_rested_on_it() {
    let mut play = started(table(4, 2, &[TableOption::Claims, TableOption::RealBag]));
    let five = numbers_of(&play, 0)[..5].to_vec();
    cover_all(&mut play, 0);
    play.run(Command::Call(five.clone())).unwrap();
    play.run(Command::Shout(SeatIndex(0), Shout::Cinko)).unwrap();
    let notices = play.run(Command::Correct(five[1], None)).unwrap();
    assert_eq!(
        (play.game().total(SeatIndex(0)), notices.last()),
        (0, Some(&Notice::PrizeLost(play.game().prizes()[FIRST_CINKO].name(), vec!["A".into()])))
    );
}

#[test]
fn a_prize_that_was_saved_without_its_shout_lasts_while_its_stamps_do() {
    let mut play = started(table(4, 2, &[TableOption::Claims, TableOption::RealBag]));
    let five = numbers_of(&play, 0)[..5].to_vec();
    let idle = LAYOUT.balls().find(|ball| (0..2).all(|seat| !numbers_of(&play, seat).contains(ball))).unwrap();
    play.run(Command::Call([&[idle], &five[..]].concat())).unwrap();
    let mut events = play.game().snapshot();
    events.push(Event::Award(Award { seat: SeatIndex(0), prize: FIRST_CINKO, call: 6 }));
    let mut play =
        Play::resume(crate::games::History::restore(&events, Vec::new(), 0).unwrap(), play.secrets().clone(), entropy);
    for (removed, points) in [(idle, 5), (five[0], 0)] {
        play.run(Command::Correct(removed, None)).unwrap();
        assert_eq!(Tombala::total(play.game(), SeatIndex(0)), points);
    }
}

#[test]
fn a_computer_that_keeps_the_bag_draws_unless_the_bag_is_real() {
    for (option, draws) in [(TableOption::Claims, true), (TableOption::RealBag, false)] {
        let mut table = Table { caller: SeatIndex(1), ..table(1, 2, &[TableOption::FixedCaller, option]) };
        table.seats[1].computer = true;
        let play = started(table);
        let game = play.game();
        assert_eq!(
            (game.is_computers_draw(), game.has_computer_caller(), game.bag_holder().0),
            (draws, draws, draws.into())
        );
    }
}

#[test]
fn a_correction_that_completes_another_card_lets_it_tie() {
    let table = table(2, 2, &[TableOption::Claims, TableOption::RealBag]);
    let mut play = started(table);
    let (one, other) = (numbers_of(&play, 0), numbers_of(&play, 1));
    let missed = *other.iter().find(|ball| !one.contains(ball)).unwrap();
    let mistyped = LAYOUT.balls().find(|ball| !one.contains(ball) && !other.contains(ball)).unwrap();
    let others = other.iter().copied().filter(|&ball| ball != missed);
    play.run(Command::Call([mistyped].into_iter().chain(others).chain(one).collect())).unwrap();
    (0..2).for_each(|seat| cover_all(&mut play, seat));
    play.run(Command::Shout(SeatIndex(0), Shout::Tombala)).unwrap();
    assert!(play.game().is_set_over());
    play.run(Command::Correct(mistyped, Some(missed))).unwrap();
    play.run(Command::Shout(SeatIndex(1), Shout::Tombala)).unwrap();
    assert_eq!(play.game().set().unwrap().winners(TOMBALA), [0, 1].map(SeatIndex));
}

#[test]
fn a_default_name_is_the_same_name_in_every_language() {
    let table = Table::new(["Player 1".into(), "Oyuncu 3".into()], &mut dice(1));
    assert_eq!(table.free_default_name(false), DefaultName { computer: false, number: 4 });
    assert_eq!(table.free_default_name(true), DefaultName { computer: true, number: 1 });
    let refusal = table.clone().changed(Change::Rename(SeatIndex(1), "Oyuncu 1".into()));
    assert_eq!(refusal, Err(games::Refusal::NameTaken("Oyuncu 1".into()).into()));

    let old = Table::new(["Computer 1".into(), "Bilgisayar 1".into()], &mut dice(1));
    assert!(table.default_name_of(&table.seats[1]).is_some() && old.default_name_of(&old.seats[1]).is_none());
    assert_eq!(["Player 01", "Player x", "Player"].map(DefaultName::of), [None; 3]);
}

#[test]
fn a_tap_picks_while_anybody_has_no_card_and_else_puts_one_back() {
    let table = Table::new(["A".into(), "B".into()], &mut dice(1));
    let table = table.changed(Change::Pick { seat: SeatIndex(0), card: 4 }).unwrap();
    assert_eq!(table.tap(4), Some(Change::Pick { seat: SeatIndex(1), card: 4 }));
    assert_eq!(
        [" #10", "0", "11"].map(|typed| table.typed_pick(typed)),
        [Some(Change::Pick { seat: SeatIndex(1), card: 9 }), None, None]
    );
    let table = table.changed(Change::Pick { seat: SeatIndex(1), card: 9 }).unwrap();
    assert_eq!([table.tap(4), table.tap(5), table.typed_pick("6")], [Some(Change::Release(SeatIndex(0))), None, None]);
}

#[test]
fn auto_call_stops_at_the_first_prize() {
    let mut play = started(table(1, 2, &[]));
    play.set_auto_call(true);
    while play.game().just_won().is_empty() {
        assert!(play.is_auto_calling());
        play.run(Command::Draw).unwrap();
    }
    assert!(!play.is_auto_calling());
}

#[test]
fn a_player_who_covers_by_hand_is_only_as_near_as_their_covers() {
    let mut table = table(1, 2, &[TableOption::Rows, TableOption::Claims, TableOption::RealBag]);
    table.seats[1].computer = true;
    let mut play = Play::new(Tombala::new(table), entropy);
    play.run(Command::Start).unwrap();
    let rows = [0, 1].map(|seat| numbers_of(&play, seat)[..4].to_vec());
    play.run(Command::Call(rows.concat())).unwrap();
    let chase = |play: &Play<Tombala>, seat| play.game().chase(SeatIndex(seat)).map(|chase| (chase.away, chase.needed));
    assert_eq!([chase(&play, 0), chase(&play, 1)], [Some((5, Shape::EMPTY)), Some((1, Shape::slot(4)))]);
    assert_eq!(play.game().closest(1)[0].0, SeatIndex(1));
    for &ball in &rows[0] {
        play.run(Command::ToggleCover(SeatIndex(0), ball)).unwrap();
    }
    assert_eq!(chase(&play, 0), Some((1, Shape::slot(4))));
}

#[test]
fn equal_totals_share_a_step_of_the_podium() {
    for seed in 0..10 {
        let mut play = Play::new(Tombala::new(table(seed, 5, &[TableOption::OneSet])), entropy);
        play.run(Command::Start).unwrap();
        while play.run(Command::Draw).is_ok() {}
        let (game, podium) = (play.game(), play.game().podium());
        assert_eq!(podium[0].1, game.leaders());
        assert!(podium.is_sorted_by(|one, next| one.0 > next.0));
        for (total, seats) in podium {
            assert_eq!(seats, Vec::from_iter(game.seats().filter(|&seat| game.total(seat) == total)));
        }
    }
}
