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
