//! The console's keywords, and finding the one that a line starts with or was meant to.

use crate::import::words::{first_word, keyword};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verb {
    AddPerson,
    AddCard,
    RenamePerson,
    RemovePerson,
    RemoveCard,
    Display,
    DisplayPerson,
    DisplayCard,
    Mark,
    Draw,
    NewGame,
    Load,
    Exit,
    Undo,
    Redo,
    Help,
    Title,
    Balls,
    AddCards,
    RemoveCards,
    DealCards,
    DealBooks,
    KeepCards,
    KeepBooks,
    PlayFor,
    AddGame,
    AddPrize,
    OpenPrizes,
    Rules,
    RemoveGame,
    Declare,
    Check,
    Accept,
    Unmark,
    Replace,
    EndGame,
    NextGame,
    Results,
    ExpectGuests,
    SuggestGames,
    AddInterval,
    AddRaffle,
    DisplayProgramme,
    MoveItem,
    CopyItem,
    RemoveItem,
    PassOver,
    SetThanks,
    DealPages,
    RemoveBooks,
    HandOut,
    TakeBack,
    SetTimer,
    GoOn,
    DrawWinner,
    StrikeOut,
    Grid,
    AddWord,
    RenameWord,
    RemoveWord,
    ShowAnswer,
}

/// Each verb with its keywords and what follows them, in the order of `help`.
pub const VERBS: [(Verb, &str, &str); 61] = [
    (Verb::AddPerson, "add person", "<name>"),
    (Verb::AddCard, "add card", "[<card>] to <name>"),
    (Verb::RenamePerson, "rename person", "<name> to <name>"),
    (Verb::RemovePerson, "remove person", "<name>"),
    (Verb::RemoveCard, "remove card", "<card>"),
    (Verb::Display, "display", ""),
    (Verb::DisplayPerson, "display person", "<name>"),
    (Verb::DisplayCard, "display card", "<card>"),
    (Verb::Mark, "mark", "<cell> ..."),
    (Verb::Draw, "draw", ""),
    (Verb::NewGame, "new game", ""),
    (Verb::Load, "load", "[<file>]"),
    (Verb::Exit, "exit", ""),
    (Verb::Undo, "undo", ""),
    (Verb::Redo, "redo", ""),
    (Verb::Help, "help", ""),
    (Verb::Title, "title", "<text>"),
    (Verb::Balls, "balls", "75|90|30"),
    (Verb::AddCards, "add cards", "<from>-<to>, ..."),
    (Verb::RemoveCards, "remove cards", "<from>-<to>, ..."),
    (Verb::DealCards, "deal cards", "<count>"),
    (Verb::DealBooks, "deal books", "<count> of <games> [with 1|2|3|6]"),
    (Verb::KeepCards, "keep cards", "<from>-<to>, ..."),
    (Verb::KeepBooks, "keep books", "<from>-<to>, ..."),
    (Verb::PlayFor, "play for", "<pattern>[: <label>]"),
    (Verb::AddGame, "add game", "<pattern>[: <label>]"),
    (Verb::AddPrize, "add prize", "<pattern>[: <label>]"),
    (Verb::OpenPrizes, "open prizes", "together|in order"),
    (Verb::Rules, "rules", "british|tambola|tombola"),
    (Verb::RemoveGame, "remove game", "<number>"),
    (Verb::Declare, "declare", "named|all|none"),
    (Verb::Check, "check", "<card>"),
    (Verb::Accept, "accept", "<card>"),
    (Verb::Unmark, "unmark", "<cell>"),
    (Verb::Replace, "replace", "<cell> with <cell>"),
    (Verb::EndGame, "end game", ""),
    (Verb::NextGame, "next game", ""),
    (Verb::Results, "results", ""),
    (Verb::ExpectGuests, "expect guests", "<count>"),
    (Verb::SuggestGames, "suggest games", "<minutes>"),
    (Verb::AddInterval, "add interval", "<minutes>[: <text>]"),
    (Verb::AddRaffle, "add raffle", "<count> from books|people|<from>-<to>[: <label>]"),
    (Verb::DisplayProgramme, "display programme", ""),
    (Verb::MoveItem, "move item", "<number> to <number>"),
    (Verb::CopyItem, "copy item", "<number>"),
    (Verb::RemoveItem, "remove item", "<number>"),
    (Verb::PassOver, "pass over", "on|off"),
    (Verb::SetThanks, "set thanks", "<text>"),
    (Verb::DealPages, "deal pages", ""),
    (Verb::RemoveBooks, "remove books", ""),
    (Verb::HandOut, "hand out", "<from>-<to>, ..."),
    (Verb::TakeBack, "take back", "<from>-<to>, ..."),
    (Verb::SetTimer, "set timer", "<minutes>"),
    (Verb::GoOn, "go on", ""),
    (Verb::DrawWinner, "draw winner", ""),
    (Verb::StrikeOut, "strike out", "<number>|<name>"),
    (Verb::Grid, "grid", "3|4|5 [free [<text>]]"),
    (Verb::AddWord, "add word", "[<clue> =] <text>"),
    (Verb::RenameWord, "rename word", "<text> to <text>"),
    (Verb::RemoveWord, "remove word", "<text>"),
    (Verb::ShowAnswer, "show answer", ""),
];

impl Verb {
    pub fn keywords(self) -> &'static str {
        VERBS[self as usize].1
    }

    pub fn takes_arguments(self) -> bool {
        !VERBS[self as usize].2.is_empty()
    }

    pub fn usage(self) -> String {
        format!("{} {}", self.keywords(), VERBS[self as usize].2).trim_end().to_owned()
    }
}

/// The verb that a line starts with, and the rest of the line.
pub fn verb_of(line: &str) -> Option<(Verb, &str)> {
    let (first, after_first) = first_word(line);
    let (second, after_second) = first_word(after_first);
    let find = |keywords: &str| VERBS.iter().find(|verb| verb.1 == keywords).map(|verb| verb.0);
    let two_words = find(&format!("{} {}", keyword(first), keyword(second))).map(|verb| (verb, after_second));
    two_words.or_else(|| Some((find(&keyword(first))?, after_first)))
}

/// Whether its first word opens a command of two, and a small word follows: "Add people Nora, Omar".
pub fn starts_like_a_command(line: &str) -> bool {
    let (first, rest) = first_word(line);
    let first = keyword(first);
    rest.starts_with(char::is_lowercase)
        && VERBS.iter().any(|verb| verb.1.split_once(' ').is_some_and(|(one, _)| one == first))
}

/// The line with a space put between its keywords: `addperson Ada`, `add_person Ada`.
pub fn run_together(line: &str) -> Option<String> {
    let (first, rest) = first_word(line);
    let typed = keyword(first).replace(['_', '-'], "").replace("user", "person");
    let is_it =
        |keywords: &&str| keywords.split_once(' ').is_some_and(|(one, two)| typed.strip_prefix(one) == Some(two));
    let keywords = VERBS.iter().map(|verb| verb.1).find(is_it)?;
    Some(format!("{keywords} {rest}").trim_end().to_owned())
}

/// The line with its keywords mended, if they are near enough to a command's.
pub fn did_you_mean(line: &str) -> Option<String> {
    if let Some(mended) = run_together(line) {
        return Some(mended);
    }
    let (first, after_first) = first_word(line);
    let (second, after_second) = first_word(after_first);
    let first = match keyword(first).as_str() {
        "delete" => "remove".into(),
        "show" | "list" => "display".into(),
        "call" => "mark".into(),
        "quit" => "exit".into(),
        other => other.to_owned(),
    };
    let both = format!("{first} {}", keyword(second));
    let candidates = VERBS.iter().filter_map(|&(_, keywords, arguments)| {
        let (typed, rest) = if keywords.contains(' ') { (&both, after_second) } else { (&first, after_first) };
        let distance = slip(typed, keywords)?;
        (rest.is_empty() || !arguments.is_empty()).then_some((distance, keywords, rest))
    });
    let (_, keywords, rest) = candidates.min_by_key(|&(distance, ..)| distance)?;
    Some(format!("{keywords} {rest}").trim_end().to_owned())
}

/// How many letters were added, dropped, changed or swapped, if that is few enough for a slip.
pub fn slip(typed: &str, meant: &str) -> Option<usize> {
    let distance = (typed.len() <= 2 * meant.len()).then(|| strsim::osa_distance(typed, meant))?;
    (distance <= 1 + meant.len() / 7).then_some(distance)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_table_is_in_the_order_of_the_verbs() {
        assert!(VERBS.iter().enumerate().all(|(index, verb)| verb.0 as usize == index));
    }
}
