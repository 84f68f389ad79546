//! Whole random nights, in which the Hall must name the same holders as the slow referee after every command.

use super::referee::{LAYOUT, Referee, Winner};
use crate::games::{
    GameIndex, Play, PrizeIndex, Ruling,
    hall::{Bingo, Claimant, Command, Declaring, NamedPattern, Notice, Prize, Who, Win},
};
use crate::rules::{Ball, Dice, catalogue};
use crate::testing::{dice, entropy, number};
use rand::{RngExt, seq::IndexedRandom};
use std::collections::BTreeSet;

const PATTERNS: [&str; 3] = ["line", "corners", "house"];
const NAMES: [&str; 5] = ["Ali", "Bo", "Cy", "Di", "Efe"];

/// Prize, card, name, call, and whether it lost the lot.
type Line = (usize, u32, String, usize, bool);

struct Night {
    play: Play<Bingo>,
    referee: Referee,
    earlier: Vec<Referee>,
    dice: Dice,
    /// The kinds of thing that have happened.
    seen: BTreeSet<&'static str>,
}

fn prize(id: &str) -> Prize {
    Prize::unlabelled(NamedPattern::listed(LAYOUT, catalogue::find(LAYOUT, id).unwrap()))
}

fn lines<'a>(ruled: impl Iterator<Item = (&'a Win, Ruling)>) -> BTreeSet<Line> {
    let line = |(win, ruling): (&Win, Ruling)| {
        (win.prize.0, win.card.unwrap().get(), win.name.clone(), ruling.call().unwrap(), !ruling.holds())
    };
    ruled.filter(|(_, ruling)| !ruling.is_flagged()).map(line).collect()
}

fn holders(hall: &Bingo) -> BTreeSet<(usize, u32)> {
    lines(hall.ruled_wins()).into_iter().filter(|line| !line.4).map(|line| (line.0, line.1)).collect()
}

impl Night {
    fn new(seed: u64) -> Self {
        let (mut play, mut referee) = (Play::new(Bingo::new(LAYOUT), entropy), Referee::default());
        referee.is_planned = !seed.is_multiple_of(3);
        referee.prizes = PATTERNS[..if referee.is_planned { 3 } else { 1 }].to_vec();
        play.run(match referee.is_planned {
            true => Command::Plan(GameIndex(0), PATTERNS.map(prize).into()),
            false => Command::PlayFor(prize("line")),
        })
        .unwrap();
        Self { play, referee, earlier: Vec::new(), dice: dice(seed), seen: BTreeSet::new() }
    }

    /// Runs a command that must go through, and checks that exactly its new holders are announced.
    fn both(&mut self, command: Command, change: impl FnOnce(&mut Referee)) {
        self.earlier.push(self.referee.clone());
        let before = holders(self.play.game());
        let notices = self.play.run(command.clone()).unwrap_or_else(|refusal| panic!("{command:?}: {refusal:?}"));
        self.referee.change(change);
        let announced = notices.iter().filter_map(|notice| match notice {
            Notice::Won(report) => Some((report.win.prize.0, report.win.card?.get())),
            _ => None,
        });
        if !notices.iter().any(|notice| matches!(notice, Notice::MoreWinners(_))) {
            assert_eq!(announced.collect::<BTreeSet<_>>(), &holders(self.play.game()) - &before, "{command:?}");
        }
    }

    fn act(&mut self) {
        match self.dice.random_range(0..40) {
            0..12 => self.call(),
            12..17 => self.correct(),
            17..24 => self.claim(),
            24..26 => self.withdraw_or_award(),
            26..28 => self.lot(),
            28..34 => self.deal(),
            34..36 => self.people(),
            36 => self.change_the_game(),
            _ => {
                if let Some(earlier) = self.earlier.pop() {
                    self.play.undo().unwrap();
                    self.referee = earlier;
                }
            }
        }
    }

    fn uncalled(&mut self) -> Option<Ball> {
        let left: Vec<Ball> = LAYOUT.balls().filter(|ball| !self.referee.calls.contains(ball)).collect();
        left.choose(&mut self.dice).copied()
    }

    fn call(&mut self) {
        match self.uncalled() {
            Some(ball) => self.both(Command::Mark(vec![ball]), |referee| referee.calls.push(ball)),
            None => self.both(Command::NewGame, Referee::new_game),
        }
    }

    fn correct(&mut self) {
        let Some(&wrong) = self.referee.calls.choose(&mut self.dice) else { return };
        let index = self.referee.calls.iter().position(|&ball| ball == wrong).unwrap();
        let right = self.uncalled().filter(|_| self.dice.random_ratio(2, 3));
        self.both(Command::Correct(wrong, right), |referee| referee.correct(index, right));
    }

    fn claim(&mut self) {
        let (prize, card) = (self.dice.random_range(0..self.referee.prizes.len()), self.dice.random_range(1..=12));
        let command = Command::Accept(Claimant::Card(number(card), String::new()), Some(PrizeIndex(prize)));
        if self.referee.can_accept(prize, card) {
            self.both(command, |referee| referee.accept(prize, card));
        } else {
            assert!(self.play.run(command).is_err());
        }
    }

    fn withdraw_or_award(&mut self) {
        let hall = self.play.game();
        let entries: Vec<usize> = (0..hall.wins().len()).filter(|&index| !hall.wins()[index].is_halls_own()).collect();
        let Some(&index) = entries.choose(&mut self.dice) else { return };
        let (prize, card) = (hall.wins()[index].prize.0, hall.wins()[index].card.unwrap().get());
        if matches!(hall.rulings()[index], Ruling::Beaten(_)) {
            self.seen.insert("award");
            self.both(Command::Award(index), |referee| referee.award(prize, card));
        } else {
            self.both(Command::Withdraw(index), |referee| referee.withdraw(prize, card));
        }
    }

    fn lot(&mut self) {
        let prize = self.dice.random_range(0..self.referee.prizes.len());
        let tied: Vec<Winner> = self.referee.sharers(prize).into_iter().filter(|winner| !winner.lost_lot).collect();
        let secret = self.play.sealed().unwrap().secret.clone();
        match tied.iter().map(|winner| winner.card).min_by_key(|card| secret.lot(&format!("tie:{prize}:{card}"))) {
            Some(card) if tied.len() > 1 => {
                self.both(Command::DrawTie(PrizeIndex(prize)), |referee| referee.draw_lot(prize, card))
            }
            _ => assert!(self.play.run(Command::DrawTie(PrizeIndex(prize))).is_err()),
        }
    }

    fn who(&self, person: usize) -> Who {
        Who::Named(self.referee.names[person].clone())
    }

    fn deal(&mut self) {
        let card = self.dice.random_range(1..=12);
        let held = self.referee.cards.iter().find(|held| held.card == card).map(|held| held.holder);
        let person = self.referee.present.choose(&mut self.dice).copied().filter(|_| self.dice.random_ratio(2, 3));
        match (held, person) {
            (None | Some(None), Some(person)) => {
                let command = Command::GiveCard(self.who(person), Some(number(card)));
                self.both(command, |referee| referee.give(card, Some(person)));
            }
            (None, None) => self.both(Command::AddBatch(number(card).into()), |referee| referee.give(card, None)),
            _ if self.dice.random() => {
                self.both(Command::RemoveCards(number(card).into()), |referee| referee.take(|held| held.card == card));
            }
            _ => {}
        }
    }

    fn people(&mut self) {
        let name = NAMES.choose(&mut self.dice).unwrap().to_string();
        let namesake = self.referee.present.iter().copied().find(|&person| self.referee.names[person] == name);
        match (namesake, self.referee.present.choose(&mut self.dice).copied().filter(|_| self.dice.random_ratio(1, 3)))
        {
            (Some(person), _) => {
                let command = Command::RemovePerson(self.who(person));
                self.both(command, |referee| referee.take(|held| held.holder == Some(person)));
                self.referee.present.retain(|&other| other != person);
            }
            (None, Some(person)) => {
                self.both(Command::RenamePerson(self.who(person), name.clone()), |referee| {
                    referee.names[person] = name
                });
            }
            (None, None) => {
                self.both(Command::AddPerson(name.clone()), |referee| referee.names.push(name));
                self.referee.present.push(self.referee.names.len() - 1);
            }
        }
    }

    fn change_the_game(&mut self) {
        let (referee, count) = (&self.referee, self.referee.prizes.len());
        let is_all_won = (0..count).all(|prize| !referee.sharers(prize).is_empty());
        let next = PATTERNS.into_iter().find(|id| !referee.prizes.contains(id));
        match (self.dice.random_range(0..6), next) {
            (0, _) => self.both(Command::NewGame, Referee::new_game),
            (1..4, Some(id)) if is_all_won => {
                self.seen.insert("moved on");
                self.both(Command::PlayFor(prize(id)), |referee| referee.move_on_to(id));
            }
            _ => {
                let declaring = *[Declaring::Named, Declaring::All, Declaring::None].choose(&mut self.dice).unwrap();
                self.both(Command::SetDeclaring(declaring), |referee| referee.set_declaring(declaring));
            }
        }
    }

    fn check(&mut self, context: &str) {
        let expected = |winners: &[Winner]| -> BTreeSet<Line> {
            let name =
                |person: Option<usize>| person.map(|person| self.referee.names[person].clone()).unwrap_or_default();
            winners.iter().map(|won| (won.prize, won.card, name(won.person), won.when.0, won.lost_lot)).collect()
        };
        let hall = self.play.game();
        assert_eq!(lines(hall.ruled_wins()), expected(&self.referee.winners()), "{context}");
        let filed = hall.results.iter().map(|game| lines(game.wins.iter().zip(game.rulings.iter().copied())));
        assert_eq!(
            Vec::from_iter(filed),
            Vec::from_iter(self.referee.finished.iter().map(|game| expected(game))),
            "{context}"
        );
        for (win, ruling) in hall.ruled_wins() {
            self.seen.insert(match ruling {
                Ruling::Void => "void",
                Ruling::Beaten(_) => "beaten",
                Ruling::Outdrawn(_) => "lot",
                Ruling::Holds(_) if win.kept => "kept",
                Ruling::Holds(_) if win.arrival > 0 => "latecomer",
                Ruling::Holds(_) if win.awarded => "on purpose",
                Ruling::Holds(_) => "plain",
            });
        }
    }
}

#[test]
fn every_prize_is_held_by_whom_the_slow_referee_says() {
    let mut seen = BTreeSet::new();
    for seed in 0..200 {
        let mut night = Night::new(seed);
        for step in 0..300 {
            night.act();
            night.check(&format!("seed {seed}, step {step}"));
        }
        seen.append(&mut night.seen);
    }
    let all = ["award", "beaten", "kept", "latecomer", "lot", "moved on", "on purpose", "plain", "void"];
    assert_eq!(seen, all.into(), "the seeds must reach every kind of outcome");
}
