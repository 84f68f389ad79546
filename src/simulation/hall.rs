//! One evening in a Hall: the host's commands, Undo and Redo, reloads, and guests who join, mark and claim.

use super::{
    Evening, Log, check, check_eq, hall_checks as checks,
    hall_commands::{COMMANDS, Maker, name_of, random_command},
    hall_referee::Referee,
    night::Night,
    paper_checks::{self, Paper},
    phone_checks::{self, Press},
    room_faults,
};
use crate::games::{
    Game, GameIndex, Play, RuleSet,
    hall::{Bingo, Command, Declaring, Event, Occasion},
};
use crate::live::{
    guest::{Guest, Marks},
    hall::Guests,
    message::Request,
};
use crate::rules::{Dice, Layout};
use crate::screens::phone::PhoneScreen;
use crate::testing::entropy;
use rand::{RngExt, SeedableRng};

const MAX_PHONES: usize = 3;
const OF_ONE_GAME: [&str; 16] = [
    "MoveToPhone",
    "Draw",
    "Mark",
    "Correct",
    "Claim",
    "Accept",
    "Withdraw",
    "Award",
    "DrawTie",
    "AddPerson",
    "RenamePerson",
    "RemovePerson",
    "GiveCard",
    "RemoveCards",
    "SetDeclaring",
    "PlayFor",
];
const OUTCOMES: [&str; 25] = [
    "plain",
    "void",
    "beaten",
    "lot",
    "kept",
    "latecomer",
    "on purpose",
    "moved on",
    "book tie",
    "book wins",
    "claim Waiting",
    "claim TurnedDown",
    "claim Accepted",
    "claim Beaten",
    "claim False",
    "claim revived",
    "hidden claim",
    "phone wins",
    "phone sits out",
    "again with books",
    "won by british rules",
    "won by tambola rules",
    "won by tombola rules",
    "several at once",
    "repeat won",
];

pub fn wanted() -> impl Iterator<Item = String> {
    COMMANDS.iter().chain(&OUTCOMES).chain(&room_faults::OUTCOMES).map(|name| name.to_string())
}

pub struct Hall {
    pub night: Night<Guests>,
    /// What each guest has marked.
    pub marks: Vec<Marks>,
    pub referee: Referee,
    /// How many events of the history the referee has heard.
    heard: usize,
    has_phones: bool,
    /// The evening keeps to one game, in which claims, lots and corrections pile up.
    is_one_game: bool,
}

impl Evening for Hall {
    fn begin(dice: &mut Dice, log: &mut Log) -> Self {
        let occasion = if dice.random_ratio(1, 5) { Occasion::Online } else { Occasion::Night };
        log.steps.push(format!("{occasion:?}"));
        let mut night = Night::<Guests>::new(Bingo::for_occasion(Some(occasion), Layout::default()));
        night.dice = Dice::seed_from_u64(dice.random());
        night.faults = if dice.random() { 0.25 } else { 0.0 };
        let rules = &mut night.host.rules;
        (rules.marks_itself, rules.forgives) = (dice.random_ratio(1, 3), dice.random_ratio(1, 4));
        rules.cards_each = dice.random_range(1..=2);
        log.steps.push(format!("{rules:?}"));
        let referee = Referee::new(night.play.game());
        let mut hall = Self {
            night,
            marks: Vec::new(),
            referee,
            heard: 0,
            has_phones: dice.random(),
            is_one_game: dice.random_ratio(1, 3),
        };

        let set_up: [fn(&mut Maker<'_>) -> Command; 11] = [
            |make| match make.below(6) {
                0 | 1 => Command::SetWords(make.words()),
                2 => Command::SetLayout(Layout::BALLS_90.clone()),
                3 => Command::SetLayout(Layout::BALLS_75.clone()),
                _ => Command::SetLayout(Layout::BALLS_30.clone()),
            },
            |make| Command::Plan(GameIndex(0), make.prizes()),
            |make| Command::Plan(GameIndex(1), make.prizes()),
            |make| Command::SetRules(make.one_of(&RuleSet::ALL)),
            |make| make.repeat(),
            |make| Command::AddExtra(make.below(3), make.activity()),
            |make| Command::DealBooks(make.order()),
            |make| Command::AddBatch(make.cards()),
            |make| Command::Enrol(make.name(), make.cards()),
            |make| Command::Enrol(make.name(), make.cards()),
            |_| Command::SetDeclaring(Declaring::All),
        ];
        for (make, sixths) in set_up.into_iter().zip([6, 3, 3, 2, 1, 1, 2, 4, 3, 2, 1]) {
            if dice.random_ratio(sixths, 6) {
                let command = make(&mut Maker { hall: hall.game(), dice });
                hall.run(command, log);
            }
        }
        for _ in 0..2 * usize::from(hall.has_phones) {
            hall.join(log);
            hall.settle(log);
        }
        hall
    }

    fn step(&mut self, dice: &mut Dice, log: &mut Log) {
        let guest = dice.random_range(0..MAX_PHONES.max(self.night.guests.len()));
        let is_there = guest < self.night.guests.len();
        match dice.random_range(0..100) {
            0..6 => self.undo(dice.random_ratio(1, 2), log),
            6..8 => self.redo(log),
            8..11 => {
                log.steps.push("the host reloads".into());
                let before = self.game().whole_state();
                self.night.reload_game();
                check_eq!(self.game().whole_state(), before, "a reload changes nothing");
            }
            11 if dice.random() => self.run_again(log),
            12..15 if self.has_phones && !is_there => self.join(log),
            12..14 if is_there => {
                log.steps.push(format!("phone {guest} reloads"));
                let unanswered =
                    |guest: &Guest| guest.requests().filter(|request| matches!(request, Request::Claim(_))).count();
                let before = unanswered(&self.night.guests[guest]);
                self.night.reload_guest(guest);
                check_eq!(
                    unanswered(&self.night.guests[guest]),
                    before,
                    "a phone keeps a claim that it could not send"
                );
            }
            15..33 if is_there => self.press_bingo(guest, dice, log),
            33..41 if self.has_phones => return self.settle(log),
            41..43 if self.has_phones => {
                room_faults::happen(&mut self.night, "", dice, log);
                self.marks.resize_with(self.night.guests.len(), || Marks::read(""));
                return self.settle(log);
            }
            _ => {
                let mut commands = std::iter::repeat_with(|| random_command(&mut Maker { hall: self.game(), dice }));
                let command = commands.find(|one| !self.is_one_game || OF_ONE_GAME.contains(&name_of(one))).unwrap();
                self.run(command, log);
            }
        }
        if !self.night.guests.is_empty() {
            self.night.tick();
            self.follow();
        }
        checks::everything(self, log);
    }

    fn settle(&mut self, log: &mut Log) {
        if !self.night.guests.is_empty() {
            log.steps.push("the messages settle".into());
            self.night.settle();
            self.follow();
            checks::everything(self, log);
            phone_checks::phones(self, log);
            room_faults::check_phones(&self.night);
        }
    }
}

impl Hall {
    pub fn game(&self) -> &Bingo {
        self.night.play.game()
    }

    fn run(&mut self, command: Command, log: &mut Log) {
        let (before, changes) = (self.game().clone(), self.night.play.changes());
        let outcome = self.night.play.run(command.clone());
        log.steps.push(format!(
            "{}{}",
            checks::in_short(&command),
            outcome.as_ref().err().map(|why| format!(", refused: {why:?}")).unwrap_or_default()
        ));
        match outcome {
            Ok(notices) => {
                log.reached.insert(name_of(&command).into());
                Paper::of(&before).check(&Paper::of(self.game()), &command, &notices);
                checks::outcome(&before, self.game(), &command, &notices);
                self.follow();
            }
            Err(_) => {
                check_eq!(self.night.play.changes(), changes, "a refused command is no change");
                check_eq!(self.game().whole_state(), before.whole_state(), "a refused command changes nothing");
                checks::refusal(self, &command);
            }
        }
    }

    fn undo(&mut self, is_redone: bool, log: &mut Log) {
        log.steps.push("Undo".into());
        let claims = |hall: &Self| hall.events().filter(|event| matches!(event, Event::Claim(_))).count();
        let latest = self.night.play.history().done_steps().last();
        let has_arrival =
            latest.is_some_and(|step| step.iter().any(|event| matches!(event, Event::Admit(_) | Event::Move(..))));
        let (before, seen) = (claims(self), checks::seen(&self.night.play, &self.night));
        let is_undone = self.night.play.undo().is_ok();
        check_eq!(claims(self), before, "Undo passes over claims");
        self.hear_all_again();
        if is_undone && is_redone {
            checks::everything(self, log);
            self.redo(log);
            // A guest who has arrived stays under the undone move, and so counts as having come before it.
            if !has_arrival {
                check_eq!(
                    checks::seen(&self.night.play, &self.night),
                    seen,
                    "Undo and Redo change nothing that anybody sees"
                );
            }
        }
    }

    fn redo(&mut self, log: &mut Log) {
        log.steps.push("Redo".into());
        _ = self.night.play.redo();
        self.hear_all_again();
    }

    fn run_again(&mut self, log: &mut Log) {
        log.steps.push("Run this night again".into());
        let again = self.game().again();
        paper_checks::again(self.game(), &again, log);
        self.night.play = Play::new(again, entropy);
        self.hear_all_again();
    }

    fn join(&mut self, log: &mut Log) {
        let index = self.night.guests.len();
        log.steps.push(format!("phone {index} joins"));
        let mut guest = Guest::new(self.night.room.pass(), "", entropy);
        guest.request(Request::Join(format!("Phone {index}")));
        self.night.guests.push(guest);
        self.marks.push(Marks::read(""));
    }

    /// The guest marks what the host has called, which they hear before their phone shows it; or everything; or nothing.
    fn press_bingo(&mut self, guest: usize, dice: &mut Dice, log: &mut Log) {
        let is_watched = dice.random_ratio(1, 3);
        if is_watched {
            self.settle(log);
        }
        let way = ["what was called", "everything", "no more"][[0, 0, 0, 1, 2][dice.random_range(0..5)]];
        let Some(screen) = PhoneScreen::of(&self.night.guests[guest], &self.marks[guest]) else { return };
        let mut marks = Marks::read(&self.marks[guest].write());
        for card in screen.cards.iter().map(|own| own.card).filter(|_| screen.can_mark()) {
            for slot in 0..card.grid().slots() {
                let is_called = card.ball(slot).is_some_and(|ball| self.game().calls().contains(&ball));
                let is_wanted = way == "everything" || (way == "what was called" && is_called);
                if is_wanted && !marks.on(screen.round, card.number()).contains(slot) {
                    marks = marks.toggled(screen.round, card.number(), slot);
                }
            }
        }
        self.marks[guest] = marks;
        let screen = PhoneScreen::of(&self.night.guests[guest], &self.marks[guest]).unwrap();
        check!(screen.can_mark() || self.game().hidden().is_empty() || !is_watched, "a guest can mark a hidden answer");
        if screen.can_claim() {
            log.steps.push(format!("phone {guest} marks {way}, and presses Bingo!"));
            let expected = Press::of(self, guest, &screen);
            let claim = screen.claim();
            self.night.guests[guest].request(claim);
            if is_watched {
                self.settle(log);
                expected.check(self, guest);
            }
        }
    }

    fn events(&self) -> impl Iterator<Item = &Event> {
        self.night.play.history().done_steps().iter().flatten()
    }

    /// Tells the referee what has happened since it last heard.
    fn follow(&mut self) {
        let play = &self.night.play;
        let mut count = 0;
        for step in play.history().done_steps() {
            step.iter()
                .skip(self.heard.saturating_sub(count))
                .for_each(|event| self.referee.hear(event, play.secrets()));
            self.referee.end_step();
            count += step.len();
        }
        self.heard = count;
    }

    fn hear_all_again(&mut self) {
        (self.referee, self.heard) = (Referee::new(self.night.play.history().base()), 0);
        self.follow();
    }
}
