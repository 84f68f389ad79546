//! Words for what the console answers.

use super::{Words, hall, inputs, moves, names, night, results, roster, steps, t};
use crate::console::{
    Fault, MAX_DEPTH, MAX_LINES, MAX_REPLIES, Reply, Summary,
    verbs::{VERBS, Verb},
};
use crate::games::hall::Person;
use crate::rules::Layout;

/// A reply, with line breaks where it has several parts.
pub fn reply(layout: &Layout, reply: &Reply) -> String {
    match reply {
        Reply::Echo(line) => format!("> {}", inputs::excerpt(line)),
        Reply::Notice(notice) => notice.words(layout),
        Reply::Fault(place, cause) => {
            let cause = fault(layout, cause);
            match place {
                Some((Some(file), line)) => t!("at-file-line", file, line, cause),
                Some((None, line)) => t!("at-line", line, cause),
                None => cause,
            }
        }
        Reply::BadFile(name, bad) => inputs::file(name, bad),
        Reply::BadList(bad) => inputs::file(t!("pasted-text"), bad),
        Reply::Sheet(file, sheet) => t!("sheet-of-file", file, sheet = inputs::excerpt(sheet)),
        Reply::ListDropped(file) => t!("list-dropped", file = file.as_deref().unwrap_or(t!("pasted-text"))),
        Reply::Summary(counts) => summary(counts),
        Reply::LeftOut(count) => t!("left-out", count),
        Reply::OfferCards(people) => offer(*people),
        Reply::People { shown, more, unnamed } => {
            let mut lines: Vec<String> =
                shown.iter().map(|person| format!("{}: {}", person.name, cards_of(person))).collect();
            if *more > 0 {
                lines.push(t!("more-people", count = more));
            }
            if !unnamed.is_empty() {
                lines.push(t!("unnamed-cards", cards = names::cards(unnamed)));
            }
            if lines.is_empty() { t!("nobody-yet").into() } else { lines.join("\n") }
        }
        Reply::Card { card, in_hall: false, .. } => t!("card-not-in-hall", card = card.number()),
        Reply::Card { card, holder: Some(holder), .. } => t!("holder-and-card", holder, card = card.number()),
        Reply::Card { card, .. } => names::card(card),
        Reply::Claim(check, unticked, prizes) => hall::claim(layout, check, *unticked, prizes),
        Reply::Results(games, raffles) if games.is_empty() && raffles.is_empty() => t!("no-results").into(),
        Reply::Results(games, raffles) => results::lines(layout, games, raffles),
        Reply::Programme(items) => night::programme(layout, items),
        Reply::Undone(recap) => steps::undone(layout, recap),
        Reply::Redone(recap) => steps::redone(layout, recap),
        Reply::Help => {
            let verbs = VERBS.iter().map(|&(verb, ..)| format!("{} – {}", inputs::usage(verb), purpose(verb)));
            names::joined(verbs.chain([t!("card-seed").into()]), "\n")
        }
        Reply::PickFile(Some(name)) => t!("pick-named-file", file = inputs::excerpt(name)),
        Reply::PickFile(None) => t!("pick-file").into(),
        Reply::Exit => t!("left").into(),
    }
}

pub fn offer(people: usize) -> String {
    t!("offer-cards", count = people)
}

pub fn cards_of(person: &Person) -> String {
    if person.cards.is_empty() {
        return t!("no-cards").into();
    }
    let shown = names::joined(person.cards.iter().take(30).map(ToString::to_string), ", ");
    if person.cards.len() > 30 { t!("cards-cut", cards = shown, count = person.cards.len()) } else { shown }
}

fn summary(Summary { file, ran, failed, cut_short, lost_cards, known, account }: &Summary) -> String {
    let sentences = [
        file.as_ref().map(|file| format!("{file}:")),
        Some(t!("lines-ran", count = ran, failed)),
        (*lost_cards > 0).then(|| t!("cards-lost", count = lost_cards)),
        cut_short.then(|| t!("first-faults", most = MAX_REPLIES)),
        (!known.is_empty()).then(|| t!("rows-for-known", names = names::first_of(known, 3))),
    ];
    names::joined(sentences.into_iter().flatten().chain(roster::account(account)), " ")
}

fn fault(layout: &Layout, fault: &Fault) -> String {
    match fault {
        Fault::Line(bad) => inputs::line(bad),
        Fault::Row(bad) => inputs::row(bad),
        Fault::CardLost(name, cause) => t!("card-lost", name, cause = self::fault(layout, cause)),
        Fault::Refused(refusal) => refusal.words(layout),
        Fault::NoSuchPattern { typed, meant } => moves::suggesting(
            t!("no-such-pattern", typed = inputs::excerpt(typed)),
            meant.as_ref().map(|meant| format!("“{meant}”")),
        ),
        Fault::NoSuchGame => t!("no-such-game").into(),
        Fault::UndoInFile => t!("undo-in-file").into(),
        Fault::LoadWithoutName => t!("load-without-name").into(),
        Fault::LoadCycle(name) => t!("load-cycle", file = name),
        Fault::LoadTooDeep => t!("load-too-deep", most = MAX_DEPTH),
        Fault::FileMissing(name) => t!("file-missing", file = inputs::excerpt(name)),
        Fault::TooManyLines => t!("too-many-lines", most = MAX_LINES),
    }
}

fn purpose(verb: Verb) -> &'static str {
    match verb {
        Verb::AddPerson => t!("help-add-person"),
        Verb::AddCard => t!("help-add-card"),
        Verb::RenamePerson => t!("help-rename-person"),
        Verb::RemovePerson => t!("help-remove-person"),
        Verb::RemoveCard | Verb::RemoveCards => t!("help-remove-card"),
        Verb::Display => t!("help-display"),
        Verb::DisplayPerson => t!("help-display-person"),
        Verb::DisplayCard => t!("help-display-card"),
        Verb::Mark => t!("help-mark"),
        Verb::Draw => t!("help-draw"),
        Verb::NewGame => t!("help-new-game"),
        Verb::Load => t!("help-load"),
        Verb::Exit => t!("help-exit"),
        Verb::Undo => t!("help-undo"),
        Verb::Redo => t!("help-redo"),
        Verb::Help => t!("help-help"),
        Verb::Title => t!("help-title"),
        Verb::Balls => t!("help-balls"),
        Verb::AddCards => t!("help-add-cards"),
        Verb::DealCards => t!("help-deal-cards"),
        Verb::DealBooks => t!("help-deal-books"),
        Verb::KeepCards | Verb::KeepBooks => t!("help-keep"),
        Verb::PlayFor => t!("help-play-for"),
        Verb::AddGame => t!("help-add-game"),
        Verb::AddPrize => t!("help-add-prize"),
        Verb::OpenPrizes => t!("help-open-prizes"),
        Verb::Rules => t!("help-rules"),
        Verb::RemoveGame => t!("help-remove-game"),
        Verb::Declare => t!("help-declare"),
        Verb::Check => t!("help-check"),
        Verb::Accept => t!("help-accept"),
        Verb::Unmark => t!("help-unmark"),
        Verb::Replace => t!("help-replace"),
        Verb::EndGame => t!("help-end-game"),
        Verb::NextGame => t!("help-next-game"),
        Verb::Results => t!("help-results"),
        Verb::ExpectGuests => t!("help-expect-guests"),
        Verb::SuggestGames => t!("help-suggest-games"),
        Verb::AddInterval => t!("help-add-interval"),
        Verb::AddRaffle => t!("help-add-raffle"),
        Verb::DisplayProgramme => t!("help-display-programme"),
        Verb::MoveItem => t!("help-move-item"),
        Verb::CopyItem => t!("help-copy-item"),
        Verb::RemoveItem => t!("help-remove-item"),
        Verb::PassOver => t!("help-pass-over"),
        Verb::SetThanks => t!("help-set-thanks"),
        Verb::DealPages => t!("help-deal-pages"),
        Verb::RemoveBooks => t!("help-remove-books"),
        Verb::HandOut => t!("help-hand-out"),
        Verb::TakeBack => t!("help-take-back"),
        Verb::SetTimer => t!("help-set-timer"),
        Verb::GoOn => t!("help-go-on"),
        Verb::Grid => t!("help-grid"),
        Verb::AddWord => t!("help-add-word"),
        Verb::RenameWord => t!("help-rename-word"),
        Verb::RemoveWord => t!("help-remove-word"),
        Verb::ShowAnswer => t!("help-show-answer"),
        Verb::DrawWinner => t!("help-draw-winner"),
        Verb::StrikeOut => t!("help-strike-out"),
    }
}
