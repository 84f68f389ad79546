//! What happens in a Hall, as it is saved.

use super::{
    occasion::Occasion,
    paper::books::Books,
    people::phones::{Admission, PhoneChange},
    person::PersonId,
    programme::{
        extra::Extra,
        night::{Declaring, Night},
    },
    results::{drawing::Drawing, record::Record},
    round::{
        claim::{Claim, Dismissal},
        win::Win,
    },
};
use crate::games::{
    GameIndex, Look, NamedPattern, PhoneId, Prize, PrizeIndex, RoundIndex,
    engine::holders::{Moment, Ruling},
};
use crate::rules::{Ball, CardList, CardNumber, Layout};

pub enum Event {
    /// Back to the empty Hall, for a step that then gives a whole snapshot.
    Clear,
    Layout(Layout),
    /// The same card, with another list.
    Words(Layout),
    /// One more item, or one more clue for it.
    Word(String, Option<String>),
    /// The answers of these calls are shown.
    Answered(Vec<Ball>),
    /// Only a snapshot has it.
    Occasion(Occasion),
    Title(String),
    Look(Look),
    Declaring(Declaring),
    Join(PersonId, String),
    Rename(PersonId, String),
    Leave(PersonId),
    /// Somebody who has left had this id. A snapshot needs it.
    Departed(PersonId),
    Give(PersonId, CardList),
    /// A guest joins from a phone, with these cards.
    Admit(Admission),
    Move(PhoneChange),
    /// That phone is or was this person's. A snapshot needs it.
    Phone(PhoneId, PersonId),
    Batch(CardList),
    Take(CardList),
    /// These came into play at that point of the round. A snapshot needs it, since it lists the cards first.
    Arrived(CardList, Moment),
    /// Adds books, or with `None` forgets them all.
    Books(Option<Books>),
    /// Of the books with that index, these have been printed.
    Printed(usize, CardList),
    /// The host counts at the door, where these loose cards wait.
    Door(Option<CardList>),
    Night(Night),
    /// The games' numbers, or none if they count from 1.
    Numbered(Vec<u16>),
    Extras(Vec<Extra>),
    /// The first interval or raffle that was still to come is over.
    ExtraDone,
    Raffle(Drawing),
    /// A winner of the latest raffle.
    Raffled(CardNumber),
    /// That winner of the latest raffle was not there, and gets no prize.
    StruckOut(CardNumber),
    Timer(u64),
    Close,
    /// These stay in the bag for this round.
    Passed(Vec<Ball>),
    Pattern(NamedPattern),
    Forget(usize),
    Plan(GameIndex, Vec<Prize>),
    Open(Vec<Prize>),
    /// Any card could win that prize up to that call.
    OpenUntil(PrizeIndex, usize),
    Call(Ball),
    Correct(Ball, Option<Ball>),
    /// A correction has put in this ball since the latest call.
    Amended(Ball),
    Claim(Claim),
    Dismiss(Dismissal),
    /// A win with a person need not repeat their name.
    Win(Win),
    /// A crowd of plain wins of one prize on one call, each for the card's holder. It keeps a large Hall's save short.
    Declared(PrizeIndex, usize, Vec<CardNumber>),
    /// The win at that index belongs to this person.
    Credit(usize, PersonId),
    /// The win at that index counts even where another came first.
    Award(usize),
    /// The audience is told of these wins only now.
    Announce(Vec<usize>),
    /// Indices of wins, ascending.
    Withdraw(Vec<usize>),
    /// These lost the lot for a tied prize, or share it again.
    Outdrawn(Vec<usize>, bool),
    End,
    /// Files the present game under the results, with a ruling on each of its wins.
    File(Vec<Ruling>),
    Record(Record),
    /// Begins the round with this index, for the programme's game with that index.
    Round(RoundIndex, GameIndex),
}

pub fn weight(event: &Event) -> usize {
    match event {
        Event::Give(_, cards) | Event::Batch(cards) | Event::Take(cards) | Event::Arrived(cards, _) => {
            cards.len().max(1)
        }
        Event::Admit(admission) => admission.cards.len().max(1),
        Event::Declared(.., cards) => cards.len().max(1),
        // They go through the whole register.
        Event::Declaring(_) | Event::Words(_) | Event::Word(..) => 100,
        // They go through all the claims of a round.
        Event::Correct(..) | Event::Amended(_) => 10,
        _ => 1,
    }
}
