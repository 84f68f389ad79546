//! Words for what the Hall answers: refusals, notices and the findings on a claim.

use super::{
    moves::{Words, suggesting},
    names, night, results, t,
};
use crate::games::{
    Game, Limit, ListIndex, Prize, PrizeIndex, PrizeName, Ruling,
    hall::{Bingo, ClaimCheck, Finding, GuestName, Handout, Next, Notice, Refusal, Report, Win, is_unregistered},
    prize_list,
};
use crate::rules::{Card, CardList, CardNumber, Layout};
use crate::screens::{scene::Scene, wall::Show};

/// More would not fit beside the card, which rings them all.
const MAX_WORDS_NAMED: usize = 3;

impl Words for Refusal {
    fn words(&self, layout: &Layout) -> String {
        match self {
            Self::Common(refusal) => refusal.words(layout),
            Self::NoSuchPerson { name, similar } => suggesting(t!("no-such-person", name), similar.clone()),
            Self::WhichPerson(people) => t!("which-person", names = names::all_of(people)),
            Self::DuplicateCard { card, twin, holder } => match (card == twin, holder) {
                (true, Some(holder)) => t!("card-held", card, holder),
                (true, None) => t!("card-in-play", card),
                (false, Some(holder)) => t!("face-held", card, twin, holder),
                (false, None) => t!("face-in-play", card, twin),
            },
            Self::CardNotInHall(card) => t!("card-not-in-hall", card),
            Self::NoneOfThoseCards => t!("none-of-those-cards").into(),
            Self::NoFreeRun => t!("no-free-run").into(),
            Self::TooManyBooks(count) => t!("too-many-books", count, most = Limit::Cards.max()),
            Self::NoWordList => t!("no-word-list").into(),
            Self::TooFewWords(count) => t!("too-few-words", count),
            Self::WordRepeated(word) => t!("word-is-listed", word),
            Self::EmptyWord => t!("empty-word").into(),
            Self::NoCentre => t!("no-centre").into(),
            Self::NeedsNewCards => t!("needs-new-cards").into(),
            Self::NoHiddenAnswer => t!("no-hidden-answer").into(),
            Self::NoBooks => t!("no-books").into(),
            Self::NoPagesLacking => t!("no-pages-lacking").into(),
            Self::NotPrinted(numbers) => t!("not-printed", numbers = names::cards(numbers)),
            Self::AlreadyHandedOut => t!("already-handed-out").into(),
            Self::NoSuchItem => t!("no-such-item").into(),
            Self::ItemHasBegun => t!("item-has-begun").into(),
            Self::GameIsUnderWay => t!("game-is-under-way").into(),
            Self::IntervalIsOn => t!("interval-is-on").into(),
            Self::RaffleIsOn => t!("raffle-is-on").into(),
            Self::NightIsOver => t!("night-is-over").into(),
            Self::NoRaffleNow => t!("no-raffle-now").into(),
            Self::NoEntrants => t!("no-entrants").into(),
            Self::AllHaveWon => t!("all-have-won").into(),
            Self::NeedsPassedBalls => t!("needs-passed-balls").into(),
            Self::BookGames => t!("book-games").into(),
            Self::HallNotEmpty => t!("hall-not-empty").into(),
            Self::EmptyPattern => t!("empty-pattern").into(),
            Self::RulesHaveWinners => t!("rules-have-winners").into(),
            Self::PrizeHasWinners => t!("prize-has-winners").into(),
            Self::WonSinceTheHouse => t!("won-since-the-house").into(),
            Self::GameAlreadyPlayed => t!("game-already-played").into(),
            Self::NoNextGame => t!("no-next-game").into(),
            Self::AlreadyEnded => t!("already-ended").into(),
            Self::ClaimDoesNotStand => t!("claim-does-not-stand").into(),
            Self::OtherGamesPage(game) => t!("other-games-page", game),
            Self::AlreadyWon => t!("already-won").into(),
            Self::SitsOut => t!("guest-sits-out").into(),
            Self::NoClaimWaits => t!("no-claim-waits").into(),
            Self::NotARaffleWinner => t!("not-a-raffle-winner").into(),
            Self::NoTie => t!("no-tie").into(),
        }
    }
}

impl Words for Notice {
    fn words(&self, layout: &Layout) -> String {
        match self {
            Self::Call(notice) => notice.words(layout),
            Self::Added(name) => t!("added", name),
            Self::Renamed(from, to) => t!("renamed", before = from, name = to),
            Self::Removed(name, cards) => t!("removed", name, count = cards),
            Self::Holds(name, card) => t!("holds", name, card),
            Self::Dealt(count) => t!("dealt", count),
            Self::CardsRemoved(count) => t!("cards-removed", count),
            Self::InPlay(cards) => t!("in-play", count = cards.len(), cards = names::cards(cards)),
            Self::Skipped(cards) => skipped(cards),
            Self::Won(report) => t!("bingo-for", winner = names::win(report)),
            Self::MoreWinners(count) => t!("more-winners", count),
            Self::TieDrawn(win) => t!("tie-drawn", winner = names::winner(win)),
            Self::LotIsOff => t!("lot-is-off").into(),
            Self::Credited(win) => t!("credited", winner = names::winner(win)),
            Self::Withdrawn(win) => t!("withdrawn", winner = names::winner(win)),
            Self::NoLongerStands(win) => t!("no-longer-stands", winner = names::winner(win)),
            Self::Beaten(win) => t!("beaten", winner = names::winner(win)),
            Self::MoreLosses(count) => t!("more-losses", count),
            Self::Stranger(card) => card_not_in_play(*card),
            Self::NotTicked(handout) => not_ticked(*handout),
            Self::ProgrammeCleared => t!("programme-cleared").into(),
            Self::ListCleared => t!("list-cleared").into(),
            Self::MarksCleared => t!("marks-cleared").into(),
            Self::WentOn(Next::Game(game)) => t!("game-begun", game),
            Self::WentOn(Next::Interval) => t!("interval-begun").into(),
            Self::WentOn(Next::Raffle) => t!("raffle-begun").into(),
            Self::WentOn(Next::Closing) => t!("night-closed").into(),
            Self::BooksMade(first, last) => t!("books-made", books = night::books(&(*first..=*last))),
            Self::PagesMade(games) => t!("pages-made", games = night::games(games)),
            Self::PagesLacking(games) => night::pages_lacking(games),
            Self::PagesOutdated => t!("pages-outdated").into(),
            Self::PagesDiffer(games) => t!("pages-differ", games = night::games(games)),
            Self::CardsDiffer(spellings) => cards_differ(spellings),
            Self::NothingHandedOut => t!("nothing-handed-out").into(),
            Self::HandedOut(count, all) => t!("handed-out", count, all),
            Self::NotPrinted(numbers) => t!("not-printed", numbers = names::cards(numbers)),
            Self::EntriesClosed(count) => t!("entries-closed", count),
            Self::Raffled(winner) => t!("raffle-won", winner = night::entrant(winner)),
            Self::StruckOut(winner) => t!("struck-out", winner = night::entrant(winner)),
            Self::WordAdded(word, count) => t!("word-added", word, count),
            Self::Answers(balls) => names::calls(layout, balls),
            Self::FromTheNextGame => t!("from-the-next-game").into(),
            Self::GameEnded => t!("game-ended").into(),
            Self::Done => t!("done").into(),
        }
    }
}

pub fn already_won(prize: &PrizeName) -> &'static str {
    if prize.repeat > 0 { t!("already-won-one") } else { t!("already-won") }
}

pub fn card_not_in_play(card: CardNumber) -> String {
    if is_unregistered(card) { t!("card-unregistered", card) } else { t!("card-not-in-hall", card) }
}

fn not_ticked(handout: Handout) -> String {
    let what = match handout {
        Handout::Book(book) => t!("book-name", book),
        Handout::Card(card) => t!("card-name", card),
    };
    t!("not-ticked", what)
}

/// Takes the old and the new spelling of each text that has changed.
pub fn cards_differ(spellings: &[(String, String)]) -> String {
    let changes: Vec<String> = spellings.iter().map(|(old, new)| t!("old-for-new", old, new)).collect();
    t!("cards-differ", changes = names::first_of(&changes, MAX_WORDS_NAMED))
}

pub fn skipped(cards: &CardList) -> String {
    t!("skipped", count = cards.len(), cards = names::cards(cards))
}

pub fn finding(layout: &Layout, finding: &Finding) -> String {
    match finding {
        Finding::Wins => t!("verdict-win").into(),
        Finding::Late(0) => t!("verdict-just-late").into(),
        Finding::Late(call) => t!("verdict-late", call),
        Finding::Beaten(call) => t!("verdict-beaten", call),
        Finding::Ended(call) => t!("verdict-ended", call),
        Finding::OtherGame(game) => t!("other-games-page", game),
        Finding::Lacks(0, _) => t!("verdict-not-yet").into(),
        Finding::Lacks(away, balls) if balls.is_empty() || (!layout.has_number_faces() && *away > MAX_WORDS_NAMED) => {
            t!("verdict-short", count = away)
        }
        Finding::Lacks(_, balls) => t!("verdict-lacks", calls = names::calls(layout, balls)),
        Finding::WrongShape => t!("verdict-wrong-shape").into(),
    }
}

/// `unticked` is its book or card, if that was not ticked at the door.
pub fn claim(layout: &Layout, claim: &ClaimCheck, unticked: Option<Handout>, prizes: &[Prize]) -> String {
    let card = claim.win.card.map(|number| Card::new(layout, number));
    let name = card.map(|card| match (claim.in_play, claim.win.book) {
        (true, 0) => format!("{}.", names::card(&card)),
        (true, _) => format!("{}.", names::winner(&claim.win)),
        (false, _) => unticked.map_or_else(|| card_not_in_play(card.number()), not_ticked),
    });
    let values = card.filter(|_| claim.stands()).map(|card| names::values(layout, &card, claim.winning()));
    let claimed = (!prizes.is_empty()).then(|| format!("{}:", prizes_claimed(layout, prizes, claim)));
    let overtakes = claim.overtakes.map(|call| t!("overtakes", call));
    names::joined([name, claimed, Some(finding(layout, &claim.finding)), overtakes, values].into_iter().flatten(), " ")
}

/// Why the host should look twice before accepting it.
pub fn claim_warning(claim: &ClaimCheck, unticked: Option<Handout>) -> Option<String> {
    match (claim.win.card, claim.overtakes) {
        _ if unticked.is_some() => unticked.map(not_ticked),
        (Some(card), _) if matches!(claim.finding, Finding::OtherGame(_)) => Some(t!("card-not-in-hall", card)),
        (Some(card), _) if !claim.in_play && is_unregistered(card) => {
            Some(if claim.stands() { t!("unregistered-claim", card) } else { card_not_in_play(card) })
        }
        (Some(card), _) if !claim.in_play => Some(t!("stranger-card", card)),
        (_, Some(call)) if !claim.already_won => Some(t!("overtakes", call)),
        _ => None,
    }
}

pub fn guest(name: &GuestName) -> String {
    match name {
        GuestName::Person(name) => name.clone(),
        GuestName::Book(book) => t!("book-name", book),
        GuestName::Card(card) => t!("card-name", card),
    }
}

/// The winners' line on the big screen. Its picture shows the next prize already, so the one that was won is named
/// here.
pub fn winners_on_show(show: &Show) -> String {
    if let Scene::Raffle(raffle) = &show.scene {
        return raffle.winners.last().map(|last| t!("raffle-won", winner = night::entrant(last))).unwrap_or_default();
    }
    if let Some(game) = &show.table {
        return super::tombala::news(game);
    }
    if prize_list::are_together(&show.prizes) {
        return winners_by_prize(show);
    }
    let mut parts: Vec<String> = night::winners(&show.winners, night::winner_and_card);
    parts.extend((show.more_winners > 0).then(|| t!("and-more", count = show.more_winners)));
    parts.extend(show.closed_prize().map(|prize| names::prize(&show.layout, prize)));
    if parts.is_empty() { String::new() } else { t!("bingo-for", winner = parts.join(" · ")) }
}

/// `Bingo! Pia · Early five and Top line; Omar · Four corners`
fn winners_by_prize(show: &Show) -> String {
    let winners = |prize: PrizeIndex| {
        let wins = show.winners.iter().filter(|win| win.prize == prize);
        (
            names::all_of(&night::winners(wins, night::winner)),
            names::prize_name(&show.layout, &show.prizes[prize].name()),
        )
    };
    let won: Vec<_> = PrizeIndex::all(&show.prizes).map(winners).filter(|(who, _)| !who.is_empty()).collect();
    let part = |same: &[(String, String)]| {
        format!("{} · {}", same[0].0, names::all_of(&same.iter().map(|(_, prize)| prize.clone()).collect::<Vec<_>>()))
    };
    let more = (show.more_winners > 0).then(|| t!("and-more", count = show.more_winners));
    let parts = names::joined(won.chunk_by(|one, next| one.0 == next.0).map(part).chain(more), "; ");
    if parts.is_empty() { parts } else { t!("bingo-for", winner = parts) }
}

/// What a claim is judged for, such as `Early five and Top line`.
pub fn prizes_claimed(layout: &Layout, prizes: &[Prize], claim: &ClaimCheck) -> String {
    let claimed = claim.wins().filter_map(|win| win.prize.of(prizes));
    names::all_of(&claimed.map(|prize| names::prize(layout, prize)).collect::<Vec<_>>())
}

/// Whose claim is on the wall, and whether it is in play.
pub fn claimant_on_show(claim: &ClaimCheck) -> String {
    match claim.win.card {
        _ if claim.win.book > 0 && !claim.in_play => t!("book-not-in-play", book = claim.win.book),
        Some(card) if !claim.in_play => card_not_in_play(card),
        _ if claim.win.is_nameless() => String::new(),
        _ => names::winner(&claim.win),
    }
}

/// The wins of the latest call, for a screen reader.
pub fn news(hall: &Bingo) -> String {
    const MAX_NAMED: usize = 6;
    if let Some(winner) = hall.drawing().and_then(|drawing| drawing.named_winners().last()) {
        return t!("raffle-won", winner = night::entrant(&winner));
    }
    let mut wins = hall.latest_wins();
    let named = wins.by_ref().take(MAX_NAMED).map(|win| t!("bingo-for", winner = win_for_the_audience(hall, win)));
    let mut parts: Vec<String> = named.collect();
    let count = wins.count();
    parts.extend((count > 0).then(|| t!("more-warnings", count)));
    parts.join(". ")
}

/// The win in words, with its numbers unless they would give an answer away.
pub fn win_for_the_audience(hall: &Bingo, win: &Win) -> String {
    if hall.hidden().is_empty() {
        names::win(&hall.report(win))
    } else {
        names::winner(&hall.win_for_the_audience(win))
    }
}

/// On which call the win came, or what it lacks, and what has become of it.
pub fn remark(hall: &Bingo, report: &Report, ruling: Ruling) -> String {
    let lacking = report.card.map(|(card, shape)| card.balls(shape - hall.round().marks(&card))).unwrap_or_default();
    let detail = match ruling.call() {
        Some(call) => t!("won-on-call", call),
        None if lacking.is_empty() || !hall.hidden().is_empty() => String::new(),
        None => t!("needs", calls = names::calls(&report.layout, &lacking)),
    };
    names::joined([detail, results::remark(ruling).into()], " · ")
}
