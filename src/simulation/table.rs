//! One evening at a Tombala table: stamps, covers, shouts and corrections, at the table and from phones.

use super::{Evening, Log, check, check_eq, commands, night::Night, room_faults, table_referee};
use crate::games::{
    Game, History, PhoneId, Play, RuleSet, SeatIndex, prize_list,
    tombala::{self, Change, Command, Event, LAYOUT, Seat, Shout, TableOption, Tombala, are_tombalas},
};
use crate::json;
use crate::live::{
    guest::Guest,
    message::{Request, View},
    tombala::Seats,
};
use crate::rules::{Ball, Dice, Shape};
use crate::screens::seat::covers;
use crate::testing::{entropy, reopened};
use crate::text::celebration::Celebration;
use rand::{
    RngExt, SeedableRng,
    seq::{IndexedRandom, IteratorRandom},
};
use std::collections::BTreeSet;

const MAX_PHONES: usize = 2;
const OUTCOMES: [&str; 11] = [
    "british set",
    "tambola set",
    "tombola set",
    "repeat won",
    "paper wins",
    "brisk run",
    "shared prize",
    "prize by a shout",
    "shout revived",
    "second set",
    "phone shouts",
];
const OPTIONS: [TableOption; 5] =
    [TableOption::Rows, TableOption::OneSet, TableOption::FixedCaller, TableOption::Claims, TableOption::RealBag];

pub fn wanted() -> impl Iterator<Item = String> {
    COMMANDS.iter().chain(&OUTCOMES).chain(&room_faults::OUTCOMES).map(|name| format!("table {name}"))
}

pub struct Maker<'a> {
    game: &'a Tombala,
    dice: &'a mut Dice,
}

commands! { make: Maker<'_>;
    2, Change => Command::Change(make.change());
    2, Start => Command::Start;
    4, Draw => Command::Draw;
    16, Call => Command::Call(make.stamps());
    3, ToggleCover => make.cover(|seat, ball, _| Command::ToggleCover(seat, ball));
    1, CoverFromAfar => make.cover(|seat, ball, is_covered| Command::CoverFromAfar { seat, ball, is_covered });
    11, Shout => Command::Shout(make.seat(), make.shout());
    3, ClaimFromAfar => Command::ClaimFromAfar { seat: make.seat(), shout: make.shout(), stamps: make.game.calls().len().saturating_sub(1) };
    1, SeatPhone => Command::SeatPhone("Gran".into(), PhoneId::new("0".repeat(PhoneId::LENGTH)).unwrap());
    1, FreeSeat => Command::FreeSeat(SeatIndex(0));
    9, Correct => make.correction();
    2, EndSet => Command::EndSet;
    3, NextSet => Command::NextSet;
}

impl Maker<'_> {
    fn seat(&mut self) -> SeatIndex {
        self.game.seats().choose(self.dice).unwrap()
    }

    fn shout(&mut self) -> Shout {
        *[Shout::Cinko, Shout::Cinko, Shout::Tombala, Shout::Any].choose(self.dice).unwrap()
    }

    fn ball(&mut self) -> Ball {
        LAYOUT.balls().choose(self.dice).unwrap()
    }

    fn change(&mut self) -> Change {
        match self.dice.random_range(0..7) {
            3 => Change::Paper(self.seat(), self.dice.random()),
            4 => Change::AsAtHome(self.dice.random()),
            5 | 6 => self.prizes(),
            0 => Change::AddSeat { name: "Uncle".into(), computer: self.dice.random() },
            1 => Change::Pick { seat: self.seat(), card: self.dice.random_range(0..10) },
            _ => Change::Set(*OPTIONS.choose(self.dice).unwrap(), self.dice.random()),
        }
    }

    /// Ready-made rules, or the present prizes with one more, one fewer, or in the other way.
    fn prizes(&mut self) -> Change {
        let (table, mut prizes) = (self.game.table(), self.game.prizes().to_vec());
        match self.dice.random_range(0..5) {
            0 => _ = prizes.remove(self.dice.random_range(0..prizes.len())),
            1 => prizes = prize_list::set_together(&prizes, !prize_list::are_together(&prizes)),
            2 => prizes = table.prizes_with(table.patterns_on_offer().choose(self.dice).unwrap().clone()),
            _ => prizes = table.prizes_with(prizes.choose(self.dice).unwrap().pattern.clone()),
        }
        Change::Prizes(prizes)
    }

    fn cover(&mut self, make: fn(SeatIndex, Ball, bool) -> Command) -> Command {
        let seat = self.seat();
        let ball = self.game.cards().get(seat.0).and_then(|card| card.ball(self.dice.random_range(0..15)));
        make(seat, ball.unwrap_or_else(|| self.ball()), self.dice.random())
    }

    /// What somebody's first unfinished row lacks.
    fn lacking(&mut self) -> Vec<Ball> {
        let numbers =
            self.game.cards().choose(self.dice).map(|card| card.balls(Shape::whole(LAYOUT))).unwrap_or_default();
        let lacking =
            |row: &[Ball]| Vec::from_iter(row.iter().copied().filter(|ball| !self.game.calls().contains(ball)));
        numbers.chunks(5).map(lacking).find(|lacking| !lacking.is_empty()).unwrap_or_default()
    }

    /// The last is sometimes mistyped.
    fn stamps(&mut self) -> Vec<Ball> {
        let mut stamps = self.lacking();
        if self.dice.random_ratio(1, 4) {
            stamps.pop();
            stamps.push(self.ball());
        }
        stamps
    }

    fn correction(&mut self) -> Command {
        let calls = self.game.calls();
        let wrong = if self.dice.random() { calls.last() } else { calls.choose(self.dice) }.copied();
        let right = self.lacking().pop().unwrap_or_else(|| self.ball());
        Command::Correct(wrong.unwrap_or(right), self.dice.random_ratio(2, 3).then_some(right))
    }
}

pub struct Table {
    night: Night<Seats>,
}

impl Evening for Table {
    fn begin(dice: &mut Dice, log: &mut Log) -> Self {
        let mut table = tombala::Table::new(["Gran", "Player 2"].map(String::from), dice);
        table.options = OPTIONS
            .into_iter()
            .zip([3, 1, 1, 5, 4])
            .filter(|&(_, sixths)| dice.random_ratio(sixths, 6))
            .map(|(option, _)| option)
            .collect();
        table.seats.push(Seat::new("Robot".into(), dice.random()));
        log.steps.push(format!("{:?}, with a computer: {}", table.options, table.seats[2].computer));
        let mut night = Night::new(Tombala::new(table));
        night.dice = Dice::seed_from_u64(dice.random());
        night.faults = if dice.random() { 0.25 } else { 0.0 };
        let mut table = Self { night };
        if dice.random() {
            let prizes = table.game().table().prizes_by(RuleSet::ALL.choose(dice).copied());
            table.run(Command::Change(Change::Prizes(prizes)), log);
        }
        while dice.random_ratio(1, 3) {
            table.run(Command::Change(Maker { game: table.game(), dice }.prizes()), log);
        }
        if dice.random_ratio(1, 3) {
            table.run(Command::Change(Change::Paper(SeatIndex(0), true)), log);
        }
        for index in 0..dice.random_range(0..=MAX_PHONES) {
            log.steps.push(format!("phone {index} joins"));
            let mut guest = Guest::new(table.night.room.pass(), "", entropy);
            guest.request(Request::Join(format!("Phone {index}")));
            table.night.guests.push(guest);
            table.settle(log);
        }
        if dice.random_ratio(9, 10) {
            table.run(Command::Start, log);
        }
        table
    }

    fn step(&mut self, dice: &mut Dice, log: &mut Log) {
        let guest = dice.random_range(0..MAX_PHONES.max(self.night.guests.len()));
        let is_there = guest < self.night.guests.len();
        match dice.random_range(0..100) {
            0..7 => {
                log.steps.push("Undo".into());
                let before = self.guest_facts();
                _ = self.night.play.undo();
                check_eq!(self.guest_facts(), before, "Undo passes over shouts, and over covers from phones");
            }
            7..11 => {
                log.steps.push("Redo".into());
                _ = self.night.play.redo();
            }
            11..14 => {
                log.steps.push("the host reloads".into());
                self.night.reload_game();
            }
            14 if self.game().is_over() => {
                log.steps.push("a rematch".into());
                self.night.play = Play::new(Tombala::new(self.game().table().clone()), entropy);
            }
            15..17 if is_there => {
                log.steps.push(format!("phone {guest} reloads"));
                self.night.reload_guest(guest);
            }
            17..29 if is_there => self.play_on_phone(guest, dice, log),
            29..35 => return self.settle(log),
            35..52 => self.cover_at_the_table(dice, log),
            52..54 if !self.night.guests.is_empty() => {
                room_faults::happen(&mut self.night, "table ", dice, log);
                return self.settle(log);
            }
            54..57 if self.game().can_go_briskly() && self.game().can_draw() => self.go_to_the_next_prize(log),
            _ => self.run(random_command(&mut Maker { game: self.game(), dice }), log),
        }
        if !self.night.guests.is_empty() {
            self.night.tick();
        }
        self.check(log);
    }

    fn settle(&mut self, log: &mut Log) {
        if self.night.guests.is_empty() {
            return;
        }
        log.steps.push("the messages settle".into());
        self.night.settle();
        self.check(log);
        room_faults::check_phones(&self.night);
        for guest in &self.night.guests {
            check!(guest.requests().next().is_none(), "a phone has not caught up");
            let Some(View::Tombala(copy)) = guest.state().map(|state| &state.view) else {
                panic!("a phone has no match")
            };
            check_eq!(seen(copy), seen(self.game()), "a phone shows the table's match");
            if let Some(seat) = copy.table().seat_on(guest.phone()).filter(|_| copy.set().is_some()) {
                check_eq!(covers(guest, copy, seat), self.game().marks(seat), "a phone shows its seat's covers");
            }
            check!(
                !guest.remembered().contains(&self.night.play.sealed().unwrap().secret.to_string()),
                "a phone has the secret"
            );
        }
    }
}

/// All that a screen shows of a match.
fn seen(game: &Tombala) -> impl PartialEq + std::fmt::Debug + use<> {
    let seats: Vec<_> = game.seats().map(|seat| (game.total(seat), game.marks(seat))).collect();
    let keys: BTreeSet<String> =
        Celebration::of_tombala(game).into_iter().flat_map(|celebration| celebration.keys).collect();
    (game.table().clone(), game.calls().to_vec(), holders(game), game.is_set_over(), game.bag_holder(), seats, keys)
}

fn holders(game: &Tombala) -> Vec<BTreeSet<(usize, usize)>> {
    game.sets().iter().map(|set| set.awards.iter().map(|award| (award.prize.0, award.seat.0)).collect()).collect()
}

impl Table {
    fn game(&self) -> &Tombala {
        self.night.play.game()
    }

    fn events(&self) -> impl Iterator<Item = &Event> {
        self.night.play.history().done_steps().iter().flatten()
    }

    fn guest_facts(&self) -> usize {
        self.events().filter(|event| matches!(event, Event::Shout(_) | Event::Covered(_))).count()
    }

    fn run(&mut self, command: Command, log: &mut Log) {
        let before = self.game().clone();
        let outcome = self.night.play.run(command.clone());
        log.steps.push(
            format!(
                "{command:?}{}",
                outcome.as_ref().err().map(|why| format!(", refused: {why:?}")).unwrap_or_default()
            )
            .replace("Ball", ""),
        );
        match outcome {
            Ok(_) => _ = log.reached.insert(format!("table {}", name_of(&command))),
            Err(_) => check_eq!(*self.game(), before, "a refused command changes nothing"),
        }
        let game = self.game();
        match command {
            Command::Shout(seat, Shout::Cinko)
                if are_tombalas(game.prizes())
                    && game.covers_by_hand(seat)
                    && !game.calls().is_empty()
                    && game.marks(seat).covers(Shape::from_bits(0b11111)) =>
            {
                let is_it = |event: &Event| matches!(event, Event::Shout(claim) if claim.card == game.cards()[seat].number() && claim.covers == game.marks(seat));
                check!(
                    game.is_set_over() || self.events().any(is_it),
                    "a shout that a correction could make true is not kept"
                );
            }
            Command::Correct(..) => {
                let has_gained = |seat| game.covers_by_hand(seat) && game.total(seat) > before.total(seat);
                log.reached.extend(game.seats().any(has_gained).then(|| "table shout revived".into()));
            }
            _ => {}
        }
    }

    fn go_to_the_next_prize(&mut self, log: &mut Log) {
        log.steps.push("To the next prize".into());
        log.reached.insert("table brisk run".into());
        let play = &mut self.night.play;
        let (before, steps) = (play.game().clone(), play.history().done_steps().len());
        play.draw_briskly().unwrap();
        while play.is_drawing_briskly() {
            check_eq!(holders(play.game()), holders(&before), "the stamps go on after a prize");
            play.draw_briskly().unwrap();
        }
        check!(holders(play.game()) != holders(&before) || play.game().is_bag_empty(), "the stamps stop for nothing");
        check_eq!(play.history().done_steps().len(), steps + 1, "a brisk run is one step");
    }

    /// The numbers that were drawn, and one more if the player has heard what the table mistyped.
    fn to_cover(&self, seat: SeatIndex, marks: Shape, dice: &mut Dice) -> Vec<Ball> {
        let bare =
            self.game().cards().get(seat.0).map(|card| card.balls(Shape::whole(LAYOUT) - marks)).unwrap_or_default();
        let (mut drawn, others): (Vec<Ball>, Vec<Ball>) =
            bare.into_iter().partition(|ball| self.game().calls().contains(ball));
        drawn.extend(others.first().filter(|_| dice.random_ratio(1, 3)));
        drawn
    }

    fn cover_at_the_table(&mut self, dice: &mut Dice, log: &mut Log) {
        let seat = self.game().seats().choose(dice).unwrap();
        if self.game().covers_by_hand(seat) && !self.game().is_set_over() {
            let balls = self.to_cover(seat, self.game().marks(seat), dice);
            log.steps.push(format!("seat {} covers {balls:?}", seat.0));
            self.night.play.run_all(balls.into_iter().map(|ball| Command::ToggleCover(seat, ball))).unwrap();
            self.run(
                if self.game().marks(seat).len() == 15 {
                    Command::Shout(seat, Shout::Tombala)
                } else {
                    Command::Shout(seat, Shout::Cinko)
                },
                log,
            );
        }
    }

    fn play_on_phone(&mut self, index: usize, dice: &mut Dice, log: &mut Log) {
        let guest = &self.night.guests[index];
        let Some((View::Tombala(copy), seen)) = guest.state().map(|state| (&state.view, state.seen())) else { return };
        let Some(seat) = copy.table().seat_on(guest.phone()) else { return };
        let mut requests = Vec::new();
        if copy.set().is_none() {
            requests.push(Request::Pick(dice.random_range(0..10)));
        } else if copy.covers_by_hand(seat) {
            let balls = self.to_cover(seat, covers(guest, copy, seat), dice);
            requests.extend(balls.into_iter().map(|ball| Request::Cover(seen.clone(), ball, true)));
            requests.push(Request::Shout(seen, Maker { game: copy, dice }.shout()));
            log.reached.insert("table phone shouts".into());
        } else {
            requests.push(Request::Draw(seen));
        }
        log.steps.push(format!("phone {index} sends {}", json::to_text(&requests)));
        requests.into_iter().for_each(|request| self.night.guests[index].request(request));
    }

    fn check(&self, log: &mut Log) {
        let (game, history) = (self.game(), self.night.play.history());
        let slow = table_referee::holders(history.base(), history.done_steps());
        check_eq!(holders(game), slow, "the holders are those of the slow referee");
        let has_tombala = table_referee::is_settled(game, slow.last());
        check!(
            !game.is_set_over()
                || has_tombala
                || game.is_bag_empty()
                || self.events().any(|event| matches!(event, Event::End)),
            "a set is over with no tombala"
        );
        check!(!has_tombala || !game.can_call(), "the stamps go on after a tombala");
        let again = reopened(&self.night.play);
        check_eq!(again.game(), game, "a reload changes nothing");
        let folded = History::<Tombala>::restore(&game.snapshot(), Vec::new(), 0).unwrap();
        check_eq!(folded.now(), game, "nor does a snapshot");

        let is_shared = game.prize_indices().any(|prize| game.winners(prize).len() > 1);
        let is_shouted = game.seats().any(|seat| game.covers_by_hand(seat) && game.total(seat) > 0);
        let awards = || game.set().into_iter().flat_map(|set| &set.awards);
        let rules = RuleSet::of(game.prizes()).filter(|_| has_tombala);
        log.reached.extend(rules.map(|rules| format!("table {} set", rules.id())));
        let reached = [
            (awards().any(|award| game.prizes()[award.prize].repeat > 0), "repeat won"),
            (awards().any(|award| game.is_on_paper(award.seat)), "paper wins"),
            (is_shared, "shared prize"),
            (is_shouted, "prize by a shout"),
            (game.sets().len() > 1, "second set"),
        ];
        log.reached.extend(reached.into_iter().filter(|(is, _)| *is).map(|(_, name)| format!("table {name}")));
    }
}
