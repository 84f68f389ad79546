//! Words for what the console answers.

use super::{Words, current::t, hall, inputs, moves, names, results};
use crate::console::{Fault, MOST_DEPTH, MOST_LINES, MOST_REPLIES, Reply, Summary};
use crate::formats::verbs::{VERBS, Verb};
use crate::games::hall::Person;
use crate::rules::Layout;

/// A reply, with line breaks where it has several parts.
pub fn reply(layout: Layout, reply: &Reply) -> String {
    match reply {
        Reply::Echo(line) => format!("> {}", inputs::excerpt(line)),
        Reply::Notice(notice) => notice.words(layout),
        Reply::Fault(place, cause) => {
            let cause = fault(layout, cause);
            match place {
                Some((Some(file), line)) => t!(AtFileLine, file, line, cause),
                Some((None, line)) => t!(AtLine, line, cause),
                None => cause,
            }
        }
        Reply::BadFile(name, bad) => inputs::file(name, bad),
        Reply::GuessedEncoding(name) => t!(GuessedEncoding, name),
        Reply::Summary(counts) => summary(counts),
        Reply::LeftOut(count) => t!(LeftOut, count),
        Reply::OfferCards(people) => offer(*people),
        Reply::People { shown, more, unnamed } => {
            let mut lines: Vec<String> =
                shown.iter().map(|person| format!("{}: {}", person.name, cards_of(person))).collect();
            if *more > 0 {
                lines.push(t!(MorePeople, more));
            }
            if !unnamed.is_empty() {
                lines.push(t!(UnnamedCards, names::cards(unnamed)));
            }
            if lines.is_empty() { t!(NobodyYet).into() } else { lines.join("\n") }
        }
        Reply::Card { card, in_hall: false, .. } => t!(CardNotInHall, card.number()),
        Reply::Card { card, holder: Some(holder), .. } => t!(HolderAndCard, holder, card.number()),
        Reply::Card { card, .. } => names::card(card),
        Reply::Claim(claim) => hall::claim(layout, claim),
        Reply::Results(games) if games.is_empty() => t!(NoResults).into(),
        Reply::Results(games) => results::lines(layout, games),
        Reply::Undone => t!(Undone).into(),
        Reply::Redone => t!(Redone).into(),
        Reply::Help => {
            names::joined(VERBS.iter().map(|&(verb, ..)| format!("{} – {}", verb.usage(), purpose(verb))), "\n")
        }
        Reply::PickFile(Some(name)) => t!(PickNamedFile, inputs::excerpt(name)),
        Reply::PickFile(None) => t!(PickFile).into(),
        Reply::Exit => t!(Left).into(),
    }
}

pub fn offer(people: usize) -> String {
    t!(OfferCards, people)
}

pub fn cards_of(person: &Person) -> String {
    if person.cards.is_empty() {
        return t!(NoCards).into();
    }
    let shown = names::joined(person.cards.iter().take(30).map(ToString::to_string), ", ");
    if person.cards.len() > 30 { t!(CardsCut, shown, person.cards.len()) } else { shown }
}

fn summary(Summary { file, ran, failed, cut_short }: &Summary) -> String {
    let counts = t!(LinesRan, ran, failed);
    let cut = cut_short.then(|| t!(FirstFaults, MOST_REPLIES));
    names::joined([file.as_ref().map(|file| format!("{file}:")), Some(counts), cut].into_iter().flatten(), " ")
}

fn fault(layout: Layout, fault: &Fault) -> String {
    match fault {
        Fault::Line(bad) => inputs::line(bad),
        Fault::Row(bad) => inputs::row(bad),
        Fault::Refused(refusal) => refusal.words(layout),
        Fault::NoSuchPattern { typed, meant } => moves::suggesting(
            t!(NoSuchPattern, inputs::excerpt(typed)),
            meant.as_ref().map(|meant| format!("“{meant}”")),
        ),
        Fault::NoSuchGame => t!(NoSuchGame).into(),
        Fault::UndoInFile => t!(UndoInFile).into(),
        Fault::LoadWithoutName => t!(LoadWithoutName).into(),
        Fault::LoadCycle(name) => t!(LoadCycle, name),
        Fault::LoadTooDeep => t!(LoadTooDeep, MOST_DEPTH),
        Fault::FileMissing(name) => t!(FileMissing, inputs::excerpt(name)),
        Fault::TooManyLines => t!(TooManyLines, moves::grouped(MOST_LINES)),
    }
}

fn purpose(verb: Verb) -> &'static str {
    match verb {
        Verb::AddPerson => t!(HelpAddPerson),
        Verb::AddCard => t!(HelpAddCard),
        Verb::RenamePerson => t!(HelpRenamePerson),
        Verb::RemovePerson => t!(HelpRemovePerson),
        Verb::RemoveCard | Verb::RemoveCards => t!(HelpRemoveCard),
        Verb::Display => t!(HelpDisplay),
        Verb::DisplayPerson => t!(HelpDisplayPerson),
        Verb::DisplayCard => t!(HelpDisplayCard),
        Verb::Mark => t!(HelpMark),
        Verb::Draw => t!(HelpDraw),
        Verb::NewGame => t!(HelpNewGame),
        Verb::Load => t!(HelpLoad),
        Verb::Exit => t!(HelpExit),
        Verb::Undo => t!(HelpUndo),
        Verb::Redo => t!(HelpRedo),
        Verb::Help => t!(HelpHelp),
        Verb::Title => t!(HelpTitle),
        Verb::Balls => t!(HelpBalls),
        Verb::AddCards => t!(HelpAddCards),
        Verb::DealCards => t!(HelpDealCards),
        Verb::DealBooks => t!(HelpDealBooks),
        Verb::KeepCards | Verb::KeepBooks => t!(HelpKeep),
        Verb::PlayFor => t!(HelpPlayFor),
        Verb::AddGame => t!(HelpAddGame),
        Verb::AddPrize => t!(HelpAddPrize),
        Verb::RemoveGame => t!(HelpRemoveGame),
        Verb::Declare => t!(HelpDeclare),
        Verb::Check => t!(HelpCheck),
        Verb::Accept => t!(HelpAccept),
        Verb::Unmark => t!(HelpUnmark),
        Verb::Replace => t!(HelpReplace),
        Verb::EndGame => t!(HelpEndGame),
        Verb::NextGame => t!(HelpNextGame),
        Verb::Results => t!(HelpResults),
    }
}
