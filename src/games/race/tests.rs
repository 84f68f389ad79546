use super::*;
use crate::games::{History, Play};
use crate::testing::{dice, entropy};
use rand::{RngExt, seq::IndexedRandom};

fn race(pace: Pace, seed: u64) -> Play<Race> {
    Play::new(Race::deal(pace, &mut dice(seed)), entropy)
}

#[test]
fn any_race_ends_and_is_scored_as_the_rules_say() {
    let mut endings = Vec::new();
    for seed in 0..60 {
        let (mut dice, pace) = (dice(seed), Pace::ALL[seed as usize % 4]);
        let mut play = race(pace, seed);
        let numbers = play.game().card().balls(Shape::whole(LAYOUT));
        let (mut points, mut run, mut daubed) = (0_u32, 0, Vec::new());
        while play.game().ending().is_none() {
            let race = play.game().clone();
            let latest = race.calls().last().copied().filter(|ball| numbers.contains(ball));
            match dice.random_range(0..12) {
                0 => {
                    play.run(Command::Shout).unwrap();
                    let has_line = Round::new(&daubed).completion(race.card(), &race.pattern).is_some();
                    assert_eq!(play.game().ending().is_some(), has_line);
                    (points, run) = if has_line { (points + 1000, run) } else { (points.saturating_sub(300), 0) };
                }
                1..3 => {
                    play.run(Command::Advance).unwrap();
                    let is_beaten = |card| Round::new(race.calls()).completion(card, &race.pattern).is_some();
                    assert_eq!(play.game().ending().is_some(), race.rivals.iter().any(is_beaten));
                }
                choice => {
                    let ball = latest.filter(|_| choice > 3).unwrap_or(*numbers.choose(&mut dice).unwrap());
                    let after = dice.random_range(0..4000);
                    let notices = play.run(Command::Daub(ball, Some(after))).unwrap();
                    if !race.calls().contains(&ball) {
                        assert_eq!(notices, [Notice::WrongDaub(ball, points.min(100))]);
                        (points, run) = (points.saturating_sub(100), 0);
                    } else if !daubed.contains(&ball) {
                        let limit = [None, Some(3000), Some(2000), Some(1250)][pace as usize];
                        run = if latest == Some(ball) && Some(after) <= limit { run + 1 } else { 0 };
                        points += 100 * (1 + run.min(3));
                        daubed.push(ball);
                    }
                }
            }
            assert_eq!(play.game().score().points, points, "seed {seed}");
        }
        assert_eq!(History::<Race>::restore(&play.game().snapshot(), Vec::new(), 0).unwrap().now(), play.game());
        assert_eq!(play.run(Command::Shout), Err(Refusal::GameOver));
        endings.extend(play.game().ending());
    }
    assert!(endings.contains(&Ending::Won) && endings.contains(&Ending::Lost));
}

#[test]
fn a_tie_goes_to_a_player_who_shouts_before_the_rival() {
    let mut race = Race::deal(Pace::Fast, &mut dice(1));
    race.rivals = vec![race.card];
    let mut play = Play::new(race, entropy);
    while play.game().complete_rivals().is_empty() {
        assert_eq!(play.game().milliseconds_to_wait(), Some(2500));
        play.run(Command::Advance).unwrap();
    }
    assert!((3000..4000).contains(&play.game().milliseconds_to_wait().unwrap()));
    for ball in play.game().card.balls(Round::new(play.game().calls()).marks(&play.game().card)) {
        play.run(Command::Daub(ball, None)).unwrap();
    }
    play.run(Command::Shout).unwrap();
    assert_eq!(play.game().ending(), Some(Ending::Won));
}

#[test]
fn the_pace_is_fixed_by_the_first_ball() {
    let mut play = race(Pace::Fast, 2);
    play.run(Command::SetPace(Pace::Untimed)).unwrap();
    play.run(Command::Advance).unwrap();
    assert_eq!(play.run(Command::SetPace(Pace::Fast)), Err(Refusal::Impossible));
    assert_eq!(play.game().milliseconds_to_wait(), None);
}

fn day(text: &str) -> Day {
    Day::parse(text).unwrap()
}

/// The day's race after so many balls, with no daub.
fn race_of(date: &str, balls: usize, entropy: crate::games::Entropy) -> Race {
    let mut play = Play::new(Race::of_day(day(date)), entropy);
    (0..balls).for_each(|_| drop(play.run(Command::Advance)));
    play.game().clone()
}

#[test]
fn a_days_race_follows_from_its_date_alone() {
    let race = race_of("2027-01-01", 5, || [1; 32]);
    assert_eq!(race, race_of("2027-01-01", 5, || [2; 32]));
    // Worked out from `docs/formats.md` with Python's hashlib.
    let cards: Vec<u32> = [&race.card].into_iter().chain(&race.rivals).map(|card| card.number().get()).collect();
    assert_eq!(
        (cards, race.calls()),
        (vec![733_413, 257_262, 342_016, 264_870], &crate::testing::balls(&[56, 67, 62, 74, 6])[..])
    );
    assert_ne!(race.calls(), race_of("2027-01-02", 5, || [1; 32]).calls());

    let mut play = Play::new(Race::of_day(day("2027-01-01")), entropy);
    assert_eq!(play.run(Command::SetPace(Pace::Untimed)), Err(Refusal::Impossible));
}

#[test]
fn going_back_day_by_day_meets_every_date_of_the_calendar() {
    let texts = (2095..=2104)
        .flat_map(|year| (0..=13).flat_map(move |month| (0..=32).map(move |day| format!("{year}-{month}-{day}"))));
    let days: Vec<Day> = texts.filter_map(|text| Day::parse(&text)).collect();
    assert_eq!(days.len(), 10 * 365 + 2, "2096 and 2104 are leap years, and 2100 is not");
    assert!(days.windows(2).all(|pair| pair[1].previous() == pair[0]));
    assert_eq!(
        ["2000-02-29", "1969-12-31", "1", "2027-01-01-1"].map(|text| Day::parse(text).is_some()),
        [true, false, false, false]
    );
}

#[test]
fn a_streak_lasts_until_a_whole_day_is_missed() {
    let mut diary = Diary::default();
    for date in ["2026-12-28", "2026-12-30", "2026-12-31", "2027-01-01"] {
        diary.follow(&race_of(date, 1, entropy), 1);
    }
    diary.follow(&race_of("2027-01-02", 0, entropy), 1);
    assert_eq!(
        ["2026-12-29", "2027-01-01", "2027-01-02", "2027-01-03"].map(|today| diary.streak(day(today))),
        [1, 3, 3, 0]
    );
    assert_eq!(diary.played(), 4);
}

#[test]
fn the_first_try_counts_in_whichever_order_two_devices_are_merged() {
    let result = |balls, started| DayResult::of(&race_of("2027-01-01", balls, entropy), started).unwrap();
    let [begun, first, second] = [result(2, 10), result(4, 10), result(75, 20)];
    for order in [[&begun, &first, &second], [&second, &first, &begun], [&first, &second, &begun]] {
        let mut diary = Diary::default();
        order.into_iter().for_each(|result| diary.add(result.clone()));
        assert_eq!(Vec::from_iter(diary.results()), [&first]);
    }

    let mut diary = Diary::default();
    diary.add(second.clone());
    diary.follow(&race_of("2027-01-01", 3, entropy), 30);
    assert_eq!((diary.get(second.day), second.ending), (Some(&second), Some(Ending::Lost)));
}

#[test]
fn a_race_that_crosses_midnight_is_played_out_first() {
    let (eve, today) = (day("2026-12-31"), day("2027-01-01"));
    let mut diary = Diary::default();
    diary.follow(&race_of("2026-12-31", 3, entropy), 1000);
    assert_eq!([60_000, 9_000_000].map(|now| diary.day_to_play(today, now)), [eve, today]);
    diary.follow(&race_of("2026-12-31", 75, entropy), 2000);
    assert_eq!(diary.day_to_play(today, 60_000), today);
}
