//! Words for what the games answer: refusals, notices and verdicts.

use super::{current::t, names};
use crate::games::{
    Limit, Notice, Refusal,
    hall::{Claim, Finding},
    tombala::{BadShout, Prize},
};
use crate::rules::{Ball, Card, Layout};

const MOST_WARNINGS: usize = 5;

fn with_uncalled(layout: Layout, text: String, uncalled: &[Ball]) -> String {
    if uncalled.is_empty() { text } else { t!(AndUncalled, text, names::calls(layout, uncalled)) }
}

pub fn refusal(layout: Layout, refusal: &Refusal) -> String {
    match refusal {
        Refusal::Impossible => t!(Impossible).into(),
        Refusal::TooMany(limit) => too_many(*limit),
        Refusal::NothingToUndo => t!(NothingToUndo).into(),
        Refusal::NothingToRedo => t!(NothingToRedo).into(),
        Refusal::GameOver => t!(GameOver).into(),
        Refusal::BagEmpty => t!(BagEmpty).into(),
        Refusal::AlreadyCalled(ball) => repeated(layout, *ball),
        Refusal::NotCalled(ball) => t!(NotCalled, layout.call_of(*ball)),
        Refusal::NoBingo { away, uncalled, unmarked } => {
            let text = with_uncalled(layout, t!(NoBingo, away), uncalled);
            if *unmarked { t!(AndUnmarked, text) } else { text }
        }
        Refusal::EmptyName => t!(EmptyName).into(),
        Refusal::NameTaken(name) => t!(NameTaken, name),
        Refusal::NoSuchPerson { name, similar } => suggesting(t!(NoSuchPerson, name), similar.clone()),
        Refusal::WhichPerson(people) => t!(WhichPerson, names::all_of(people)),
        Refusal::DuplicateCard { card, twin, holder } => match (card == twin, holder) {
            (true, Some(holder)) => t!(CardHeld, card, holder),
            (true, None) => t!(CardInPlay, card),
            (false, Some(holder)) => t!(FaceHeld, card, twin, holder),
            (false, None) => t!(FaceInPlay, card, twin),
        },
        Refusal::CardNotInHall(card) => t!(CardNotInHall, card),
        Refusal::NoneOfThoseCards => t!(NoneOfThoseCards).into(),
        Refusal::NoFreeRun => t!(NoFreeRun).into(),
        Refusal::BooksExist => t!(BooksExist).into(),
        Refusal::BookGames => t!(BookGames).into(),
        Refusal::HallNotEmpty => t!(HallNotEmpty).into(),
        Refusal::EmptyPattern => t!(EmptyPattern).into(),
        Refusal::PrizeHasWinners => t!(PrizeHasWinners).into(),
        Refusal::GameAlreadyPlayed => t!(GameAlreadyPlayed).into(),
        Refusal::NoNextGame => t!(NoNextGame).into(),
        Refusal::AlreadyEnded => t!(AlreadyEnded).into(),
        Refusal::ClaimDoesNotStand => t!(ClaimDoesNotStand).into(),
        Refusal::OtherGamesPage(game) => t!(OtherGamesPage, game),
        Refusal::AlreadyWon => t!(AlreadyWon).into(),
        Refusal::NoTie => t!(NoTie).into(),
        Refusal::TooFewPlayers => t!(TooFewPlayers).into(),
        Refusal::CardTaken(holder) => t!(CardTaken, holder),
        Refusal::TiesOpen => t!(TiesOpen).into(),
        Refusal::Shout(bad) => shout(layout, bad),
    }
}

fn shout(layout: Layout, bad: &BadShout) -> String {
    match bad {
        BadShout::Gone { prize, winners, next, by_rows, uncalled } => {
            let winners = names::all_of(winners);
            let gone = match prize {
                Prize::FirstCinko => t!(FirstCinkoGone, winners),
                Prize::SecondCinko => t!(SecondCinkoGone, winners),
                Prize::Tombala => t!(TombalaGone, winners),
            };
            let Some(Prize::SecondCinko) = next else { return t!(AlreadyTaken, gone) };
            let needs = if *by_rows { t!(SecondNeedsRows) } else { t!(SecondNeedsNumbers) };
            with_uncalled(layout, format!("{gone} {needs}"), uncalled)
        }
        BadShout::Short { player, prize, by_rows, away, uncalled } => {
            let short = if *by_rows && *prize != Prize::Tombala {
                t!(ClaimShortOfRows, player, away, prize.rank())
            } else {
                t!(ClaimShort, player, away)
            };
            with_uncalled(layout, short, uncalled)
        }
    }
}

pub fn too_many(limit: Limit) -> String {
    let most = grouped(limit.most());
    match limit {
        Limit::People => t!(MostPeople, most),
        Limit::Cards => t!(MostCards, most),
        Limit::NameLength => t!(MostCharacters, most),
        Limit::Rounds => t!(MostRounds, most),
        Limit::Games => t!(MostGames, most),
        Limit::Prizes => t!(MostPrizes, most),
        Limit::OwnPatterns => t!(MostPatterns, most),
        Limit::Shapes => t!(MostShapes, most),
        Limit::BookCards => t!(MostBookCards, most),
        Limit::Ranges => t!(MostRanges, most),
        Limit::Rivals => t!(MostRivals, most),
        Limit::SmallTable => t!(MostAtSmallTable, most),
        Limit::BigTable => t!(MostAtBigTable, most),
    }
}

/// `20,000`
pub fn grouped(count: usize) -> String {
    match count {
        ..1000 => count.to_string(),
        _ => t!(Thousands, grouped(count / 1000), &(1000 + count % 1000).to_string()[1..]),
    }
}

pub fn suggesting(text: String, meant: Option<String>) -> String {
    match meant {
        Some(meant) => t!(DidYouMean, text, meant),
        None => text,
    }
}

fn repeated(layout: Layout, ball: Ball) -> String {
    t!(Repeated, layout.call_of(ball))
}

/// What a command that went through should still point out, in any game.
pub fn warnings(layout: Layout, notices: &[Notice]) -> String {
    let warnings: Vec<&Notice> = notices.iter().filter(|notice| notice.is_warning()).collect();
    let more = (warnings.len() > MOST_WARNINGS).then(|| t!(MoreWarnings, warnings.len() - MOST_WARNINGS));
    names::joined(warnings.iter().take(MOST_WARNINGS).map(|warning| notice(layout, warning)).chain(more), " ")
}

pub fn notice(layout: Layout, notice: &Notice) -> String {
    match notice {
        Notice::Called(ball) => t!(Marked, layout.call_of(*ball)),
        Notice::Repeated(ball) => repeated(layout, *ball),
        Notice::NotApplied(balls) => t!(NotApplied, names::calls(layout, balls)),
        Notice::Added(name) => t!(Added, name),
        Notice::Renamed(from, to) => t!(Renamed, from, to),
        Notice::Removed(name, cards) => t!(Removed, name, cards),
        Notice::Holds(name, card) => t!(Holds, name, card),
        Notice::Dealt(count) => t!(Dealt, count),
        Notice::CardsRemoved(count) => t!(CardsRemoved, count),
        Notice::InPlay(cards) => t!(InPlay, names::cards(cards)),
        Notice::Skipped(cards) => skipped(cards),
        Notice::Won(report) => t!(BingoFor, names::win(report)),
        Notice::MoreWinners(count) => t!(MoreWinners, count),
        Notice::TieDrawn(win) => t!(TieDrawn, names::winner(win)),
        Notice::Corrected(wrong, None) => t!(CallRemoved, layout.call_of(*wrong)),
        Notice::Corrected(wrong, Some(right)) => t!(CallReplaced, layout.call_of(*wrong), layout.call_of(*right)),
        Notice::Withdrawn(win) => t!(Withdrawn, names::winner(win)),
        Notice::NoLongerStands(win) => t!(NoLongerStands, names::winner(win)),
        Notice::Beaten(win) => t!(Beaten, names::winner(win)),
        Notice::MoreLosses(count) => t!(MoreLosses, count),
        Notice::PrizeLost(prize, players) => t!(PrizeLost, names::tombala_prize(*prize), names::all_of(players)),
        Notice::Stranger(card) => t!(CardNotInHall, card),
        Notice::ProgrammeCleared => t!(ProgrammeCleared).into(),
        Notice::MarksCleared => t!(MarksCleared).into(),
        Notice::GameBegun(game) => t!(GameBegun, game),
        Notice::GameEnded => t!(GameEnded).into(),
        Notice::Done => t!(Done).into(),
    }
}

pub fn skipped(cards: &crate::rules::CardList) -> String {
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
