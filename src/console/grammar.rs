//! The console's commands: the same words in every language.

use super::verbs::{Verb, did_you_mean, verb_of};
use crate::games::{
    Limit, RuleSet,
    hall::{Activity, Books, Command, Declaring, Handouts, Interval, Order, Raffle, Source, Who},
};
use crate::import::{
    word_list::written,
    words::{first_word, is_blank, keyword, split_at_word, trim, unquoted},
};
use crate::rules::{BadCall, BadCardList, BadCardNumber, Ball, CardNumber, Layout, WordList};
use std::num::IntErrorKind;

#[derive(Clone, Debug, PartialEq)]
pub enum Line {
    Blank,
    Do(Command),
    /// A pattern by its id or name, which only the Hall can look up, and a label.
    Prize(PrizePlace, String, String),
    /// A command that is made from the Hall as it stands, or from the time.
    Arrange(Arrangement),
    Display,
    DisplayProgramme,
    DisplayPerson(String),
    DisplayCard(CardNumber),
    Check(CardNumber),
    Accept(CardNumber),
    /// A raffle's winner, by name or number.
    StrikeOut(String),
    Results,
    Load(Option<String>),
    Exit,
    Undo,
    Redo,
    Help,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Arrangement {
    /// Holds the game's number.
    RemoveGame(u16),
    /// Whether the prizes of the last game are open together.
    Together(bool),
    AddExtra(Activity),
    Guests(u16),
    Thanks(String),
    PassOver(bool),
    /// Holds the minutes to fill.
    Suggest(u16),
    /// Holds the minutes to count down. With 0, the timer is taken down.
    Timer(u16),
    GoOn,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PrizePlace {
    Now,
    NewGame,
    LastGame,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum BadLine {
    Unknown { typed: String, meant: Option<String> },
    Usage(Verb),
    TooMany(Limit),
    Call(BadCall),
    Cards(BadCardList),
}

impl From<BadCardNumber> for BadLine {
    fn from(bad: BadCardNumber) -> Self {
        Self::Cards(BadCardList::Number(bad))
    }
}

pub fn parse(line: &str, layout: &Layout) -> Result<Line, BadLine> {
    if is_blank(line) {
        return Ok(Line::Blank);
    }
    let Some((verb, rest)) = verb_of(line) else {
        return Err(BadLine::Unknown { typed: trim(line).into(), meant: did_you_mean(line) });
    };
    let usage = || BadLine::Usage(verb);
    if !matches!(verb, Verb::Load | Verb::Title | Verb::SetThanks) && rest.is_empty() == verb.takes_arguments() {
        let meant = (verb == Verb::Display).then(|| did_you_mean(line).unwrap_or_else(|| display_of(rest)));
        return Err(if meant.is_some() { BadLine::Unknown { typed: trim(line).into(), meant } } else { usage() });
    }
    let who = |text| Who::Named(unquoted(text).into());
    let cards = || rest.parse().map_err(BadLine::Cards);
    let count = |text: &str, limit| match text.parse::<u16>() {
        Ok(count @ 1..) => Ok(count),
        Err(bad) if *bad.kind() == IntErrorKind::PosOverflow => Err(BadLine::TooMany(limit)),
        _ => Err(usage()),
    };
    let one_ball = |text| -> Result<Ball, BadLine> {
        match layout.pool().read(text).map_err(BadLine::Call)?[..] {
            [ball] => Ok(ball),
            _ => Err(usage()),
        }
    };
    let (subject, label) = rest.split_once(':').unwrap_or((rest, ""));
    let label = || unquoted(label).to_owned();
    let prize = |place| Ok(Line::Prize(place, unquoted(subject).into(), label()));
    let place = |text| count(text, Limit::Games).map(|number| usize::from(number) - 1);
    let arrange = |arrangement| Ok(Line::Arrange(arrangement));
    Ok(Line::Do(match verb {
        Verb::AddPerson => Command::AddPerson(unquoted(rest).into()),
        Verb::AddCard => {
            let (card, name) = split_at_word(rest, "to").ok_or_else(usage)?;
            Command::GiveCard(who(name), if card.is_empty() { None } else { Some(card.parse()?) })
        }
        Verb::RenamePerson => {
            let (from, to) = split_at_word(rest, "to").ok_or_else(usage)?;
            Command::RenamePerson(who(from), unquoted(to).into())
        }
        Verb::RemovePerson => Command::RemovePerson(who(rest)),
        Verb::RemoveCard => Command::RemoveCards(rest.parse::<CardNumber>()?.into()),
        Verb::Mark => Command::Mark(layout.pool().read(rest).map_err(BadLine::Call)?),
        Verb::Draw => Command::Draw,
        Verb::NewGame => Command::NewGame,
        Verb::Title => Command::SetTitle(unquoted(rest).into()),
        Verb::Balls => Command::SetLayout(Layout::parse(rest).ok_or_else(usage)?),
        Verb::AddCards => Command::AddBatch(cards()?),
        Verb::RemoveCards => Command::RemoveCards(cards()?),
        Verb::DealCards => Command::DealBatch(count(rest, Limit::Cards)?.into()),
        Verb::DealBooks => {
            let (books, games) = split_at_word(rest, "of").ok_or_else(usage)?;
            let (games, tickets) = match split_at_word(games, "with") {
                Some((games, each)) => (games, each.parse().ok().filter(|one| Books::TICKETS.contains(one))),
                None => (games, Some(0)),
            };
            let tickets = tickets.ok_or_else(usage)?;
            Command::DealBooks(Order {
                count: count(books, Limit::Books)?,
                games: count(games, Limit::Games)?,
                tickets,
            })
        }
        Verb::Grid => {
            let (grid, more) = first_word(rest);
            let (free, text) = first_word(more);
            let grid = grid.parse().ok().filter(|grid| WordList::GRIDS.contains(grid)).ok_or_else(usage)?;
            match keyword(free).as_str() {
                "" => Command::SetGrid(grid, None),
                "free" => Command::SetGrid(grid, Some(written::unquoted(text))),
                _ => return Err(usage()),
            }
        }
        Verb::AddWord => {
            let (answer, clue) = written::entry(rest);
            Command::AddWord { answer, clue }
        }
        Verb::RenameWord => {
            let (old, new) = split_at_word(rest, "to").ok_or_else(usage)?;
            Command::ChangeWord(one_ball(old)?, Some(written::unquoted(new)))
        }
        Verb::RemoveWord => Command::ChangeWord(one_ball(rest)?, None),
        Verb::ShowAnswer => Command::ShowAnswer,
        Verb::DealPages => Command::DealPages,
        Verb::RemoveBooks => Command::RemoveBooks,
        Verb::HandOut => Command::HandOut(Handouts::Typed(cards()?)),
        Verb::TakeBack => Command::TakeBack(Handouts::Typed(cards()?)),
        Verb::DrawWinner => Command::DrawWinner,
        Verb::StrikeOut => return Ok(Line::StrikeOut(unquoted(rest).into())),
        Verb::MoveItem => {
            let (from, to) = split_at_word(rest, "to").ok_or_else(usage)?;
            Command::MoveItem { from: place(from)?, to: place(to)? }
        }
        Verb::CopyItem => Command::CopyItem(place(rest)?),
        Verb::RemoveItem => Command::RemoveItem(place(rest)?),
        Verb::AddInterval => {
            let interval = Interval { minutes: count(trim(subject), Limit::Minutes)?, message: label() };
            return arrange(Arrangement::AddExtra(Activity::Interval(interval)));
        }
        Verb::AddRaffle => {
            let (prizes, source) = split_at_word(subject, "from").ok_or_else(usage)?;
            let source = match keyword(source).as_str() {
                "books" | "cards" => Source::Books,
                "people" => Source::People,
                _ => Source::Tickets(source.parse().map_err(|_| usage())?),
            };
            let raffle = Raffle { source, prizes: count(prizes, Limit::RaffleWinners)?, label: label() };
            return arrange(Arrangement::AddExtra(Activity::Raffle(raffle)));
        }
        Verb::ExpectGuests => return arrange(Arrangement::Guests(count(rest, Limit::People)?)),
        Verb::SetThanks => return arrange(Arrangement::Thanks(unquoted(rest).into())),
        Verb::PassOver => match keyword(rest).as_str() {
            choice @ ("on" | "off") => return arrange(Arrangement::PassOver(choice == "on")),
            _ => return Err(usage()),
        },
        Verb::SuggestGames => return arrange(Arrangement::Suggest(count(rest, Limit::Minutes)?)),
        Verb::SetTimer if rest == "0" => return arrange(Arrangement::Timer(0)),
        Verb::SetTimer => return arrange(Arrangement::Timer(count(rest, Limit::Minutes)?)),
        Verb::GoOn => return arrange(Arrangement::GoOn),
        Verb::DisplayProgramme => return Ok(Line::DisplayProgramme),
        Verb::KeepCards => Command::KeepCards(cards()?),
        Verb::KeepBooks => Command::KeepBooks(cards()?),
        Verb::RemoveGame => return arrange(Arrangement::RemoveGame(count(rest, Limit::Games)?)),
        Verb::Declare => Command::SetDeclaring(match keyword(rest).as_str() {
            "named" => Declaring::Named,
            "all" => Declaring::All,
            "none" => Declaring::None,
            _ => return Err(usage()),
        }),
        Verb::Unmark => Command::Correct(one_ball(rest)?, None),
        Verb::Replace => {
            let (wrong, right) = split_at_word(rest, "with").ok_or_else(usage)?;
            Command::Correct(one_ball(wrong)?, Some(one_ball(right)?))
        }
        Verb::EndGame => Command::EndGame,
        Verb::NextGame => Command::NextGame,
        Verb::PlayFor => return prize(PrizePlace::Now),
        Verb::AddGame => return prize(PrizePlace::NewGame),
        Verb::AddPrize => return prize(PrizePlace::LastGame),
        Verb::OpenPrizes => match rest.split_whitespace().map(keyword).collect::<Vec<_>>().join(" ").as_str() {
            choice @ ("together" | "in order") => return arrange(Arrangement::Together(choice == "together")),
            _ => return Err(usage()),
        },
        Verb::Rules => {
            Command::SetRules(RuleSet::ALL.into_iter().find(|rules| rules.id() == keyword(rest)).ok_or_else(usage)?)
        }
        Verb::Display => return Ok(Line::Display),
        Verb::DisplayPerson => return Ok(Line::DisplayPerson(unquoted(rest).into())),
        Verb::DisplayCard => return Ok(Line::DisplayCard(rest.parse()?)),
        Verb::Check => return Ok(Line::Check(rest.parse()?)),
        Verb::Accept => return Ok(Line::Accept(rest.parse()?)),
        Verb::Results => return Ok(Line::Results),
        Verb::Load => return Ok(Line::Load((!rest.is_empty()).then(|| unquoted(rest).into()))),
        Verb::Exit => return Ok(Line::Exit),
        Verb::Undo => return Ok(Line::Undo),
        Verb::Redo => return Ok(Line::Redo),
        Verb::Help => return Ok(Line::Help),
    }))
}

/// What `display Ada` or `display 42` was meant to be.
fn display_of(what: &str) -> String {
    let verb = if what.parse::<CardNumber>().is_ok() { Verb::DisplayCard } else { Verb::DisplayPerson };
    format!("{} {what}", verb.keywords())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::number;

    fn parse75(line: &str) -> Result<Line, BadLine> {
        parse(line, Layout::BALLS_75)
    }

    #[test]
    fn case_spaces_and_quotes_do_not_matter() {
        let give = Ok(Line::Do(Command::GiveCard(Who::Named("Ada to Go".into()), Some(number(42)))));
        for line in
            ["add card 42 to Ada to Go", " ADD\u{a0}\tCard #42  TO “Ada to Go” ", "\u{feff}add card 042 to 'Ada to Go'"]
        {
            assert_eq!(parse75(line), give, "{line}");
        }
        assert_eq!(parse75("DİSPLAY User O'Neil"), Ok(Line::DisplayPerson("O'Neil".into())));
        assert_eq!(parse75("  # add person Ada"), Ok(Line::Blank));
        let rename = Command::RenamePerson(Who::Named("A to B".into()), "C".into());
        assert_eq!(parse75("rename user \"A to B\" to C"), Ok(Line::Do(rename)));
    }

    #[test]
    fn a_mistyped_command_gets_a_suggestion() {
        let cases = [
            ("mrak 5", Some("mark 5")),
            ("ad persn Ada", Some("add person Ada")),
            ("delete card 4", Some("remove card 4")),
            ("display crad 4", Some("display card 4")),
            ("display Ada", Some("display person Ada")),
            ("display #42", Some("display card #42")),
            ("xyzzy", None),
        ];
        for (typed, meant) in cases {
            assert_eq!(parse75(typed), Err(BadLine::Unknown { typed: typed.into(), meant: meant.map(Into::into) }));
        }
    }

    #[test]
    fn missing_or_extra_words_show_the_usage() {
        let cases = [
            ("add person", Verb::AddPerson),
            ("add card 4 Ada", Verb::AddCard),
            ("draw 3", Verb::Draw),
            ("deal cards 0", Verb::DealCards),
            ("unmark 1 2", Verb::Unmark),
        ];
        for (line, verb) in cases {
            assert_eq!(parse75(line), Err(BadLine::Usage(verb)));
        }
    }
}
