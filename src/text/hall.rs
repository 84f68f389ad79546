//! Words for what the Hall answers: refusals, notices and the findings on a claim.

use super::{
    current::t,
    moves::{Words, suggesting},
    names,
};
use crate::games::hall::{Claim, Finding, Notice, Refusal};
use crate::rules::{Card, CardList, Layout};

impl Words for Refusal {
    fn words(&self, layout: Layout) -> String {
        match self {
            Self::Common(refusal) => refusal.words(layout),
            Self::NoSuchPerson { name, similar } => suggesting(t!(NoSuchPerson, name), similar.clone()),
            Self::WhichPerson(people) => t!(WhichPerson, names::all_of(people)),
            Self::DuplicateCard { card, twin, holder } => match (card == twin, holder) {
                (true, Some(holder)) => t!(CardHeld, card, holder),
                (true, None) => t!(CardInPlay, card),
                (false, Some(holder)) => t!(FaceHeld, card, twin, holder),
                (false, None) => t!(FaceInPlay, card, twin),
            },
            Self::CardNotInHall(card) => t!(CardNotInHall, card),
            Self::NoneOfThoseCards => t!(NoneOfThoseCards).into(),
            Self::NoFreeRun => t!(NoFreeRun).into(),
            Self::BooksExist => t!(BooksExist).into(),
            Self::BookGames => t!(BookGames).into(),
            Self::HallNotEmpty => t!(HallNotEmpty).into(),
            Self::EmptyPattern => t!(EmptyPattern).into(),
            Self::PrizeHasWinners => t!(PrizeHasWinners).into(),
            Self::GameAlreadyPlayed => t!(GameAlreadyPlayed).into(),
            Self::NoNextGame => t!(NoNextGame).into(),
            Self::AlreadyEnded => t!(AlreadyEnded).into(),
            Self::ClaimDoesNotStand => t!(ClaimDoesNotStand).into(),
            Self::OtherGamesPage(game) => t!(OtherGamesPage, game),
            Self::AlreadyWon => t!(AlreadyWon).into(),
            Self::NoTie => t!(NoTie).into(),
        }
    }
}

impl Words for Notice {
    fn words(&self, layout: Layout) -> String {
        match self {
            Self::Call(notice) => notice.words(layout),
            Self::Added(name) => t!(Added, name),
            Self::Renamed(from, to) => t!(Renamed, from, to),
            Self::Removed(name, cards) => t!(Removed, name, cards),
            Self::Holds(name, card) => t!(Holds, name, card),
            Self::Dealt(count) => t!(Dealt, count),
            Self::CardsRemoved(count) => t!(CardsRemoved, count),
            Self::InPlay(cards) => t!(InPlay, names::cards(cards)),
            Self::Skipped(cards) => skipped(cards),
            Self::Won(report) => t!(BingoFor, names::win(report)),
            Self::MoreWinners(count) => t!(MoreWinners, count),
            Self::TieDrawn(win) => t!(TieDrawn, names::winner(win)),
            Self::LotIsOff => t!(LotIsOff).into(),
            Self::Credited(win) => t!(Credited, names::winner(win)),
            Self::Withdrawn(win) => t!(Withdrawn, names::winner(win)),
            Self::NoLongerStands(win) => t!(NoLongerStands, names::winner(win)),
            Self::Beaten(win) => t!(Beaten, names::winner(win)),
            Self::MoreLosses(count) => t!(MoreLosses, count),
            Self::Stranger(card) => t!(CardNotInHall, card),
            Self::ProgrammeCleared => t!(ProgrammeCleared).into(),
            Self::MarksCleared => t!(MarksCleared).into(),
            Self::GameBegun(game) => t!(GameBegun, game),
            Self::GameEnded => t!(GameEnded).into(),
            Self::Done => t!(Done).into(),
        }
    }
}

pub fn skipped(cards: &CardList) -> String {
    t!(Skipped, cards.len(), names::cards(cards))
}

pub fn finding(layout: Layout, finding: &Finding) -> String {
    match finding {
        Finding::Wins => t!(VerdictWin).into(),
        Finding::Late(call) => t!(VerdictLate, call),
        Finding::Beaten(call) => t!(VerdictBeaten, call),
        Finding::OtherGame(game) => t!(OtherGamesPage, game),
        Finding::Lacks(away, balls) if balls.is_empty() => t!(VerdictShort, away),
        Finding::Lacks(_, balls) => t!(VerdictLacks, names::calls(layout, balls)),
        Finding::WrongShape => t!(VerdictWrongShape).into(),
    }
}

pub fn claim(layout: Layout, claim: &Claim) -> String {
    let card = claim.win.card.map(|number| Card::new(layout, number));
    let name = card.map(|card| match claim.in_play {
        true => format!("{}.", names::card(&card)),
        false => t!(CardNotInHall, card.number()),
    });
    let values = card.filter(|_| claim.stands()).map(|card| names::values(&card, claim.shape));
    let overtakes = claim.overtakes.map(|call| t!(Overtakes, call));
    names::joined([name, Some(finding(layout, &claim.finding)), overtakes, values].into_iter().flatten(), " ")
}
