//! The few steady entry points that `tests/` and `benches/` use. Everything else is private, and free to change.

use crate::console::{Console, document};
use crate::games::{Play, PrizeIndex, SeatIndex, hall::Bingo};
use crate::import::{
    decode::{Picked, check_file},
    encoding::UTF_8,
    reading::{Change, Draft, Outline},
    word_list,
};
use crate::json;
use crate::links::{link, route::Route};
use crate::live;
use crate::rules::{Ball, Card, CardNumber, Deck, Layout, Marks, Pattern, Secret, WinDetector, WordList, strip::strip};
use crate::saves::{backup, save_file::AnyPlay, settings::Settings};
use crate::screens::{desk::OpenClaim, scene::Scene, wall::Broadcast};
use crate::text::{inputs, replies, results};
use std::sync::Arc;

/// A card's printed cells, row by row, with 0 for the free centre and for blanks.
///
/// ```
/// let cells = bingo_hall::engine::card(75, 42).unwrap();
/// assert_eq!(cells[..5], [10, 22, 34, 48, 63]);
/// ```
pub fn card(balls: u8, number: u32) -> Option<Vec<u8>> {
    let card = Card::new(&*Layout::with_balls(balls)?, CardNumber::new(number)?);
    Some(card.cells().into_iter().map(|slot| slot.and_then(|slot| card.ball(slot)).map_or(0, Ball::get)).collect())
}

/// A word card's cells, row by row: each item's place in a list of so many, from 1, with 0 for the free centre.
pub fn word_card(grid: u8, has_free_centre: bool, items: u8, number: u32) -> Option<Vec<u8>> {
    let layout =
        Layout::of_words(WordList { grid, free: has_free_centre.then(String::new), ..WordList::numbered(items) })?;
    let card = Card::new(&layout, CardNumber::new(number)?);
    let cells = (0..layout.slots()).map(|slot| card.ball(slot).map_or(0, Ball::get));
    layout.words()?.fills_a_card().then(|| cells.collect())
}

/// The 15 numbers of each of the 90-ball tickets `6 * index + 1` to `6 * index + 6`.
pub fn tickets_of_strip(index: u32) -> [[u8; 15]; 6] {
    strip(index)
}

/// The seal of a secret, and the order of its bag.
pub fn bag(secret: &str, balls: u8) -> Option<(String, Vec<u8>)> {
    let secret = Secret::parse(secret)?;
    Some((secret.seal(), secret.order(&*Layout::with_balls(balls)?).into_iter().map(Ball::get).collect()))
}

/// 75-ball cards from number 1 on, playing for any line.
pub struct Crowd {
    deck: Arc<Deck>,
    line: Pattern,
}

impl Crowd {
    pub fn new(cards: u32) -> Self {
        let layout = Layout::BALLS_75;
        Self { deck: Deck::numbered(layout, cards).into(), line: layout.patterns()[0].pattern(layout) }
    }

    /// Marks and checks every card after each call, as a Hall does, and counts the cards that have a line by then.
    pub fn play(&self, calls: &[u8]) -> Vec<usize> {
        let mut marks = Marks::new(self.deck.clone(), &[]);
        let mut detector = WinDetector::new(&marks, self.line.clone());
        let mut winners = 0;
        let count = |ball| {
            marks.call(ball);
            detector.follow(&marks, ball);
            winners += detector.newest().len();
            winners
        };
        calls.iter().copied().filter_map(Ball::new).filter(|&ball| self.deck.grid().holds(ball)).map(count).collect()
    }
}

/// Opens a save and writes it out again, or says in words why it cannot be opened.
pub fn reopen_save(text: &str) -> Result<String, String> {
    let (label, play) = AnyPlay::read(text, fixed_entropy).map_err(|bad| inputs::save(&bad))?;
    Ok(play.write(&label))
}

/// Loads a file into an empty Hall, and gives the console's answers and then those to `display`.
///
/// `decode` is given the bytes and an encoding's WHATWG label, which a BOM overrides, and returns the text in NFC.
pub fn load_file(bytes: &[u8], decode: fn(&[u8], &str) -> String) -> Vec<String> {
    let mut console = Console::default();
    let mut play = Play::new(Bingo::default(), fixed_entropy);
    let picked = check_file("file", bytes).and_then(|()| Picked::of_bytes(bytes, &decode(bytes, UTF_8)));
    console.receive(&mut play, vec![("file".into(), picked)]);
    console.submit(&mut play, "display");
    console.finish(&mut play);
    console.take_answers().iter().map(|(layout, reply)| replies::reply(layout, reply)).collect()
}

/// Gives the bytes to every parser, for a fuzzer. It panics only if one does, or if what is read does not survive
/// being written and read again.
pub fn read_as_anything(bytes: &[u8]) {
    let text = String::from_utf8_lossy(bytes);
    for layout in Layout::ALL {
        _ = layout.pool().read(&text).map_err(|bad| inputs::call(&bad));
    }
    load_file(bytes, lossy);
    look_at_guests(&text);
    look_at_words(&Draft::of_text(&text));
    look_at_words(&word_list::draft_of_written(&text));
    let printed = Route::parse(&text).to_string();
    assert!(printed.starts_with("#/") && Route::parse(&printed) != Route::NotFound);
    _ = link::reachable(&text);
    let settings = Settings::read(&text);
    assert_eq!(Settings::read(&settings.write()), settings);
    if let Some(message) = json::from_text::<Broadcast>(&text) {
        assert_eq!(json::from_text(&json::to_text(&message)), Some(message));
    }
    live::junk::read_as_any_message(bytes, fixed_entropy);
    backup::Lines::default().feed(bytes);
    if let Ok((label, mut play)) = AnyPlay::read(&text, fixed_entropy) {
        let written = play.write(&label);
        assert_eq!(reopen_save(&written).as_ref(), Ok(&written));
        play_on(&mut play);
    }
}

fn lossy(bytes: &[u8], _: &str) -> String {
    String::from_utf8_lossy(bytes).into_owned()
}

/// One of the things that a press in the preview can do to how a list is read.
fn any_change(outline: &Outline, choice: usize) -> Option<Change> {
    let answers = outline.questions.iter().flat_map(|question| &question.answers).map(|answer| answer.change.clone());
    let roles = outline.roles.iter().map(|&role| outline.with_role(outline.columns.len() / 2, role));
    answers
        .chain(outline.splits.iter().copied().map(Change::Split))
        .chain(roles)
        .chain(outline.swapped())
        .cycle()
        .nth(choice % 64)
}

fn look_at_guests(text: &str) {
    let Some(Ok(roster)) = document::as_list(text) else { return };
    let change = any_change(&roster.outline(), text.len());
    _ = change.and_then(|change| roster.changed(change).ok()).map(|changed| (changed.is_plain(), changed.listing()));
}

fn look_at_words(draft: &Draft) {
    let reading = word_list::read(draft, true);
    let changed = any_change(&reading.outline, draft.source().text.len())
        .map(|change| word_list::read(&draft.changed(change), true));
    for items in changed.into_iter().chain([reading]).map(|reading| reading.items) {
        assert_eq!(word_list::written_items(&word_list::written::write(&items)), items);
        assert!(WordList { items, ..WordList::default() }.is_sound());
    }
}

/// Whatever passed validation must also be safe to look at and to play.
fn play_on(play: &mut AnyPlay) {
    use crate::games::{hall, race, solo, tombala};
    match play {
        AnyPlay::Race(play) => {
            _ = (play.run(race::Command::Shout), play.run(race::Command::Advance), play.game().milliseconds_to_wait());
        }
        AnyPlay::Solo(play) => {
            _ = (play.run(solo::Command::Claim), play.run(solo::Command::Draw), play.game().winners());
            while play.undo().is_ok() {}
        }
        AnyPlay::Tombala(play) => {
            _ = (
                play.run(tombala::Command::Shout(SeatIndex(0), tombala::Shout::Tombala)),
                play.run(tombala::Command::Draw),
            );
            _ = (play.game().bag_holder(), play.game().standings(), play.run(tombala::Command::NextSet));
            while play.undo().is_ok() {}
        }
        AnyPlay::Hall(play) => {
            _ = (
                play.run(hall::Command::Draw),
                play.game().closest("", 3),
                play.run(hall::Command::DrawTie(PrizeIndex(0))),
            );
            let first_call = play.game().round().calls().first().copied();
            _ = (
                first_call.map(|ball| play.run(hall::Command::Correct(ball, None))),
                play.run(hall::Command::Award(0)),
            );
            let night = play.game();
            _ = (results::csv(night, "", '.'), OpenClaim::of(night, None), night.items(), night.handouts());
            let commands = [
                hall::Command::NewGame,
                hall::Command::HandOut(hall::Handouts::All),
                hall::Command::DealPages,
                hall::Command::CopyItem(0),
                hall::Command::RemoveItem(1),
                hall::Command::GoOn(Some(1)),
                hall::Command::DrawWinner,
                hall::Command::DrawWinner,
                hall::Command::GoOn(None),
            ];
            for command in commands {
                _ = (play.run(command), Scene::of(play.game()));
            }
            while play.undo().is_ok() {}
        }
    }
}

/// Nothing here is played for a prize, and the same input should give the same result.
fn fixed_entropy() -> [u8; 32] {
    [1; 32]
}
