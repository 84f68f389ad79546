//! A random command of every kind for a Hall. Calls and claims are steered, so that wins, ties and slips are common.

use super::commands;
use crate::games::{
    Game, GameIndex, Look, NamedPattern, PhoneId, Prize, PrizeIndex, RuleSet, Ruling, Theme,
    hall::{
        Activity, Admission, Bingo, Claimant, Command, Declaring, Handouts, Item, MarkedCard, Night, Order,
        PhoneChange, PhoneClaim, PrizePosition, Raffle, Source, Who,
    },
    prize_list,
};
use crate::rules::{
    Ball, Card, CardList, CardNumber, Dice, Layout, OnTheWall, PictureId, Shape, Word, WordList, catalogue::Form,
};
use crate::screens::desk::OpenClaim;
use crate::testing::number;
use rand::{
    RngExt,
    seq::{IndexedRandom, IteratorRandom},
};

const NAMES: [&str; 6] = ["Ali", "Bo", "Cy", "Di", "Efe", "Maureen"];

pub struct Maker<'a> {
    pub hall: &'a Bingo,
    pub dice: &'a mut Dice,
}

commands! { make: Maker<'_>;
    2, AddPerson => Command::AddPerson(make.name());
    1, RenamePerson => Command::RenamePerson(make.who(), make.name());
    1, RemovePerson => Command::RemovePerson(make.who());
    5, GiveCard => Command::GiveCard(make.who(), Some(make.card()).filter(|_| make.chance(4, 5)));
    2, Enrol => Command::Enrol(make.name(), make.cards());
    1, DealIn => Command::DealIn { phone: make.absent_phone(), name: make.name(), cards: 1 + make.below(2) };
    1, Admit => Command::Admit(Admission { phone: make.absent_phone(), name: make.name(), cards: make.fresh_card() });
    1, MoveToPhone => Command::MoveToPhone(PhoneChange { name: make.name(), from: None, to: make.absent_phone() });
    1, DealToAll => Command::DealToAll(1 + make.below(2));
    2, RemoveCards => Command::RemoveCards(make.cards());
    2, AddBatch => Command::AddBatch(make.cards());
    1, DealBatch => Command::DealBatch(2);
    1, DealFromOne => Command::DealFromOne(2);
    2, DealBooks => Command::DealBooks(make.order());
    1, DealPages => Command::DealPages;
    1, RemoveBooks => Command::RemoveBooks;
    1, TickPrinted => Command::TickPrinted { run: 0, books: make.cards(), is_printed: make.chance(1, 2) };
    3, HandOut => Command::HandOut(make.handouts());
    3, TakeBack => Command::TakeBack(make.handouts());
    1, KeepCards => Command::KeepCards(make.cards());
    1, KeepBooks => Command::KeepBooks(CardList::run(number(1), 2).unwrap());
    10, Draw => Command::Draw;
    4, DrawWinner => Command::DrawWinner;
    3, StrikeOut => Command::StrikeOut(make.raffle_winner());
    34, Mark => Command::Mark(make.calls());
    14, Correct => make.correction();
    12, Claim => Command::Claim(make.claimant());
    2, ClaimFromPhone => Command::ClaimFromPhone(make.phone_claim());
    3, PlayOn => Command::PlayOn(make.claimant());
    3, TurnDown => Command::TurnDown;
    20, Accept => make.acceptance();
    3, Withdraw => Command::Withdraw(make.below(make.hall.wins().len()));
    3, Award => Command::Award(make.hall.rulings().iter().position(|ruling| matches!(ruling, Ruling::Beaten(_))).unwrap_or(0));
    5, DrawTie => Command::DrawTie(make.prize_index());
    2, SetDeclaring => Command::SetDeclaring(make.one_of(&[Declaring::Named, Declaring::All, Declaring::None]));
    1, SetTitle => Command::SetTitle(make.name());
    1, SetLook => Command::SetLook(make.look());
    1, SetOnTheWall => Command::SetOnTheWall(make.one_of(&OnTheWall::ALL));
    2, SetLayout => Command::SetLayout(make.one_of(&Layout::ALL).clone());
    1, SetWords => Command::SetWords(make.words());
    1, SetGrid => Command::SetGrid(3, make.chance(1, 2).then(|| make.name()));
    1, AddWord => Command::AddWord { answer: answer(make.below(16)), clue: make.chance(1, 2).then(|| "?".into()) };
    1, ChangeWord => Command::ChangeWord(make.ball(), make.chance(3, 4).then(|| answer(20 + make.below(9))));
    4, ShowAnswer => Command::ShowAnswer;
    3, PlayFor => Command::PlayFor(make.prize());
    2, Plan => Command::Plan(GameIndex(make.below(3)), if make.chance(1, 5) { Vec::new() } else { make.prizes() });
    1, SetRules => Command::SetRules(make.one_of(&RuleSet::ALL));
    2, AddExtra => Command::AddExtra(make.below(4), make.activity());
    1, ChangeExtra => Command::ChangeExtra(make.below(4), make.activity());
    1, MoveItem => Command::MoveItem { from: make.below(4), to: make.below(4) };
    1, CopyItem => Command::CopyItem(make.below(3));
    1, RemoveItem => Command::RemoveItem(make.below(4));
    1, ReplaceRest => Command::ReplaceRest(vec![Item::Game(1, make.prizes()), Item::Extra(make.activity())]);
    1, SetNight => Command::SetNight(Night { guests: 9, thanks: make.name(), passes_over: make.chance(1, 2) });
    1, SetTimer => Command::SetTimer(Some(2_000_000));
    4, GoOn => Command::GoOn(Some(1_000_000));
    1, SavePattern => Command::SavePattern(make.name(), Form::Count(4));
    1, ForgetPattern => Command::ForgetPattern(0);
    1, EndGame => Command::EndGame;
    2, NewGame => Command::NewGame;
    1, NextGame => Command::NextGame;
}

/// No answer is part of another, or of a clue, so a leak can be found by searching for it.
fn answer(index: usize) -> String {
    format!("<answer {index}>")
}

impl Maker<'_> {
    pub fn chance(&mut self, times: u32, of: u32) -> bool {
        self.dice.random_ratio(times, of)
    }

    pub fn below(&mut self, count: usize) -> usize {
        self.dice.random_range(0..count.max(1))
    }

    pub fn one_of<T: Clone>(&mut self, all: &[T]) -> T {
        all.choose(self.dice).unwrap().clone()
    }

    pub fn name(&mut self) -> String {
        self.one_of(&NAMES).into()
    }

    pub fn words(&mut self) -> WordList {
        let clues = self.below(3);
        let item = |index: usize| Word {
            answer: answer(index),
            clues: Vec::from_iter((index % 2 < clues).then(|| format!("clue {}", index * 7))),
            picture: index.is_multiple_of(3).then(|| PictureId::of_content(&answer(index))),
            is_unnamed: false,
        };
        WordList { items: (0..14).map(item).collect(), is_spoken_only: self.chance(1, 4), ..WordList::default() }
    }

    fn look(&mut self) -> Look {
        let logo = self.chance(1, 2).then(|| PictureId::of_content("logo"));
        Look { theme: self.one_of(&Theme::ALL), logo, instructions: self.name(), ..Look::default() }
    }

    pub fn order(&mut self) -> Order {
        Order { count: 2 + self.below(2) as u16, games: 1 + self.below(3) as u16, tickets: self.one_of(&[1, 2, 3, 6]) }
    }

    pub fn prizes(&mut self) -> Vec<Prize> {
        let prizes: Vec<Prize> = (0..=self.below(3)).map(|_| self.prize()).collect();
        prize_list::set_together(&prizes, self.chance(1, 3))
    }

    /// One of the first game's prizes, once more.
    pub fn repeat(&mut self) -> Command {
        let prizes = self.hall.prizes();
        let place = PrizePosition::Programme { game: GameIndex(0), prize: PrizeIndex(prizes.len()) };
        self.hall.with_prize(place, self.one_of(prizes))
    }

    pub fn activity(&mut self) -> Activity {
        let source = self.one_of(&[
            Source::Automatic,
            Source::Books,
            Source::People,
            Source::Tickets(CardList::run(number(1), 4).unwrap()),
        ]);
        if self.chance(1, 3) {
            Activity::usual_interval()
        } else {
            Activity::Raffle(Raffle { source, prizes: 2, label: self.name() })
        }
    }

    pub fn cards(&mut self) -> CardList {
        CardList::run(self.card(), 1 + self.below(3) as u32).unwrap()
    }

    fn prize(&mut self) -> Prize {
        let layout = self.hall.layout();
        let patterns = layout.patterns();
        let entry =
            &patterns[if self.chance(4, 5) { self.below(patterns.len().min(4)) } else { self.below(patterns.len()) }];
        let pattern = self.hall.own_patterns().first().cloned().unwrap_or_else(|| NamedPattern::listed(layout, entry));
        Prize {
            sponsor: self.one_of(&["", "The bakery"]).into(),
            ..Prize::new(pattern, self.one_of(&["", "Cake"]).into())
        }
    }

    fn prize_index(&mut self) -> PrizeIndex {
        PrizeIndex(self.below(self.hall.prizes().len()))
    }

    fn who(&mut self) -> Who {
        self.hall.register().people().choose(self.dice).map_or(Who::Named("Nobody".into()), |person| Who::Id(person.id))
    }

    /// The phone of a guest who is not among those on the link.
    fn absent_phone(&mut self) -> PhoneId {
        PhoneId::new(format!("{:024}", self.below(3))).unwrap()
    }

    fn fresh_card(&mut self) -> CardList {
        number(100 + self.below(900) as u32).into()
    }

    fn card(&mut self) -> CardNumber {
        let held = self.hall.register().holdings().choose(self.dice).map(|holding| holding.card.number());
        held.filter(|_| self.chance(1, 2)).unwrap_or_else(|| number(1 + self.below(12) as u32))
    }

    fn ball(&mut self) -> Ball {
        Ball::new(1 + self.below(self.hall.layout().ball_count().into()) as u8).unwrap()
    }

    fn handouts(&mut self) -> Handouts {
        match (self.below(6), self.hall.handouts().choose(self.dice)) {
            (0, _) | (_, None) => Handouts::All,
            (1, _) => Handouts::Typed(self.cards()),
            (_, Some(&(handout, _))) => Handouts::One(handout),
        }
    }

    fn raffle_winner(&mut self) -> CardNumber {
        self.hall.drawing().and_then(|drawing| drawing.winners.choose(self.dice).copied()).unwrap_or(number(1))
    }

    /// Half the time one that is on a phone, if any is.
    fn card_in_play(&mut self) -> Option<Card> {
        let hall = self.hall;
        let is_on_a_phone = |card: &&Card| {
            hall.register()
                .holding(card)
                .and_then(|held| held.holder)
                .is_some_and(|holder| hall.phones().is_on_one(holder))
        };
        let on_phone = hall.deck().cards().iter().filter(is_on_a_phone).choose(self.dice).filter(|_| self.chance(1, 2));
        on_phone.or_else(|| hall.deck().cards().choose(self.dice)).copied()
    }

    fn lacking(&self, card: Card) -> Vec<Ball> {
        card.balls(self.hall.ranked(card).standing.lacking)
    }

    /// What one card lacks, or two, ending on a ball that both need. The last is sometimes mistyped.
    fn calls(&mut self) -> Vec<Ball> {
        let [one, other] = [(); 2].map(|()| self.card_in_play().map(|card| self.lacking(card)).unwrap_or_default());
        let mut balls = match one.iter().find(|ball| other.contains(ball)) {
            Some(&last) => one.iter().chain(&other).copied().filter(|&ball| ball != last).chain([last]).collect(),
            None => one,
        };
        if self.hall.layout().ball_count() > 0 && (balls.is_empty() || self.chance(1, 4)) {
            balls.pop();
            balls.push(self.ball());
        }
        balls
    }

    fn correction(&mut self) -> Command {
        let calls = self.hall.calls();
        let wrong = if self.chance(1, 2) { calls.last() } else { calls.choose(self.dice) }.copied();
        let missed = self.hall.closest("", 3).0.choose(self.dice).and_then(|near| self.lacking(near.card).pop());
        let right = missed.filter(|_| self.chance(2, 3)).unwrap_or_else(|| self.ball());
        Command::Correct(wrong.unwrap_or(right), self.chance(2, 3).then_some(right))
    }

    fn claimant(&mut self) -> Claimant {
        let near = self.hall.closest("", 3).0.choose(self.dice).map(|near| (near.card, near.standing.shape));
        let Some((card, shape)) = near.filter(|_| self.chance(5, 6)) else {
            return Claimant::Card(self.card(), String::new());
        };
        match (self.below(8), CardNumber::new(self.hall.book_of(card.number()))) {
            // Nobody reads out a shop-bought card's numbers under another's name.
            (0, _) => Claimant::Numbers(card.balls(shape), format!("Shop {} {}", card.number(), shape.bits())),
            (1..6, Some(book)) => self.hall.meant_by(Claimant::Card(book, String::new())),
            _ => Claimant::Card(card.number(), String::new()),
        }
    }

    fn acceptance(&mut self) -> Command {
        match OpenClaim::of(self.hall, None).filter(|_| self.chance(2, 3)) {
            Some(OpenClaim::Phones(tie)) => tie.acceptances().next().unwrap(),
            Some(OpenClaim::Desk(checking, check)) if check.win.card.is_some() => {
                Command::Accept(checking.claimant, None)
            }
            _ => Command::Accept(self.claimant(), self.chance(1, 2).then(|| self.prize_index())),
        }
    }

    fn phone_claim(&mut self) -> PhoneClaim {
        let phone = self.absent_phone();
        let cards = self.hall.person_on(&phone).map(|person| person.cards.clone()).unwrap_or_default();
        PhoneClaim {
            phone,
            cards: cards.into_iter().map(|card| MarkedCard { card, marks: Shape::whole(self.hall.layout()) }).collect(),
            seen: self.hall.calls().len().saturating_sub(self.below(2)),
            has_crossed: self.chance(1, 2),
            heard_at: 0,
            can_sit_out: true,
        }
    }
}
