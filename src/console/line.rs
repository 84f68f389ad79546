//! One parsed line that concerns the Hall alone: a command, a query, undo or redo.

use super::{
    grammar::{Arrangement, Line, PrizePlace},
    reply::{Fault, Reply},
    verbs,
};
use crate::games::{
    GameIndex, Limit, ListIndex, NamedPattern, PatternName, Play, Prize, PrizeIndex,
    hall::{Bingo, Claimant, Command, Length, MINUTE, Night, PrizePosition, Refusal, SuggestionOptions},
    name,
};
use crate::rules::{CardList, catalogue};
use crate::saves::settings::Settings;

const MAX_PEOPLE_LISTED: usize = 60;

/// What some commands need to know of the page.
#[derive(Clone, Copy, Default)]
pub struct Surroundings {
    /// Milliseconds since 1970.
    pub now: Option<u64>,
    /// Seconds between calls.
    pub pace: Option<u32>,
}

pub fn run(play: &mut Play<Bingo>, line: Line, surroundings: Surroundings) -> Result<Vec<Reply>, Fault> {
    let hall = play.game();
    let command = match line {
        Line::Do(Command::NextGame) if hall.has_next_game() => Command::GoOn(surroundings.now),
        Line::Do(command) => command,
        Line::Arrange(arrangement) => arrange(hall, arrangement, surroundings)?,
        Line::Prize(place, pattern, label) => {
            place_prize(hall, place, Prize::new(find_pattern(hall, &pattern)?, label))
        }
        Line::Accept(card) => Command::Accept(hall.meant_by(Claimant::Card(card, String::new())), None),
        Line::StrikeOut(typed) => {
            let drawing = hall.drawing().ok_or(Refusal::NoRaffleNow)?;
            Command::StrikeOut(drawing.winner_called(&typed).ok_or(Refusal::NotARaffleWinner)?)
        }
        Line::Undo => return Ok(vec![Reply::Undone(play.undo()?)]),
        Line::Redo => return Ok(vec![Reply::Redone(play.redo()?)]),
        query => return Ok(Vec::from_iter(answer(hall, query)?)),
    };
    Ok(play.run(command)?.into_iter().map(Reply::Notice).collect())
}

fn arrange(hall: &Bingo, arrangement: Arrangement, Surroundings { now, pace }: Surroundings) -> Result<Command, Fault> {
    let night = hall.night().clone();
    Ok(match arrangement {
        Arrangement::RemoveGame(number) => {
            Command::Plan(hall.game_numbered(number).ok_or(Fault::NoSuchGame)?, Vec::new())
        }
        Arrangement::Together(are_together) => {
            hall.with_prizes_together(GameIndex::all(hall.games()).next_back().ok_or(Fault::NoSuchGame)?, are_together)
        }
        Arrangement::AddExtra(activity) => Command::AddExtra(hall.items().len(), activity),
        Arrangement::Guests(guests) => Command::SetNight(Night { guests, ..night }),
        Arrangement::Thanks(thanks) => Command::SetNight(Night { thanks, ..night }),
        Arrangement::PassOver(passes_over) => Command::SetNight(Night { passes_over, ..night }),
        Arrangement::Suggest(minutes) => {
            Limit::Minutes.check(minutes.into())?;
            let options = SuggestionOptions { length: Length::Minutes(minutes.into()), labels: vec![String::new(); 2] };
            Command::ReplaceRest(hall.stopwatch(pace.unwrap_or(Settings::default().pace)).suggest(&options))
        }
        Arrangement::Timer(minutes) => {
            Limit::Minutes.check(minutes.into())?;
            Command::SetTimer(now.filter(|_| minutes > 0).map(|now| now + u64::from(minutes) * MINUTE))
        }
        Arrangement::GoOn => Command::GoOn(now),
    })
}

fn answer(hall: &Bingo, query: Line) -> Result<Option<Reply>, Fault> {
    Ok(Some(match query {
        Line::Display => {
            let people = hall.register().people();
            let shown = people[..people.len().min(MAX_PEOPLE_LISTED)].to_vec();
            Reply::People { more: people.len() - shown.len(), shown, unnamed: hall.unnamed_cards() }
        }
        Line::DisplayPerson(name) => {
            Reply::People { shown: vec![hall.register().find(&name)?.clone()], more: 0, unnamed: CardList::default() }
        }
        Line::DisplayCard(number) => {
            let card = hall.card(number);
            let holder = hall.holder_of(&card).map(str::to_owned);
            Reply::Card {
                card,
                marks: hall.round().marks(&card),
                in_hall: hall.register().holding(&card).is_some(),
                holder,
            }
        }
        Line::Check(card) => {
            let check = hall.check_claim(&hall.meant_by(Claimant::Card(card, String::new())), None);
            let unticked = check.win.card.and_then(|card| hall.unticked(card));
            Reply::Claim(check, unticked, if hall.are_prizes_together() { hall.prizes().to_vec() } else { Vec::new() })
        }
        Line::Results => Reply::Results(hall.results(), hall.raffles().to_vec()),
        Line::DisplayProgramme => Reply::Programme(hall.items()),
        Line::Help => Reply::Help,
        _ => return Ok(None),
    }))
}

/// Finds a pattern by the host's own name for it, its id, or its name in any language. An id may have spaces for its
/// dashes.
fn find_pattern(hall: &Bingo, typed: &str) -> Result<NamedPattern, Fault> {
    let key = |text: &str| name::search_key(text).replace('-', " ");
    let own = hall.own_patterns().iter().filter_map(|own| match &own.name {
        PatternName::Own(name) => Some((name.as_str(), Source::Own(own))),
        PatternName::Id(_) => None,
    });
    let listed = hall
        .layout()
        .patterns()
        .iter()
        .flat_map(|entry| entry.names(hall.layout()).map(move |name| (name, Source::Listed(entry))));
    let known = own.chain(listed);
    let wanted = key(typed);
    match known.clone().find(|(name, _)| key(name) == wanted) {
        Some((_, Source::Own(own))) => Ok(own.clone()),
        Some((_, Source::Listed(entry))) => Ok(NamedPattern::listed(hall.layout(), entry)),
        None => {
            let near = known.filter_map(|(name, _)| Some((verbs::slip(&wanted, &key(name))?, name)));
            let meant = near.min_by_key(|&(distance, _)| distance).map(|(_, name)| name.to_owned());
            Err(Fault::NoSuchPattern { typed: typed.into(), meant })
        }
    }
}

#[derive(Clone, Copy)]
enum Source<'a> {
    Own(&'a NamedPattern),
    Listed(&'static catalogue::Entry),
}

fn place_prize(hall: &Bingo, place: PrizePlace, prize: Prize) -> Command {
    let games = hall.games();
    let place = match (place, games.last()) {
        (PrizePlace::Now, _) => PrizePosition::Now,
        (PrizePlace::LastGame, Some(last)) => {
            PrizePosition::Programme { game: GameIndex::last(games), prize: PrizeIndex(last.len()) }
        }
        _ => PrizePosition::Programme { game: GameIndex(games.len()), prize: PrizeIndex(0) },
    };
    hall.with_prize(place, prize)
}
