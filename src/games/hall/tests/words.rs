//! Word cards, played through the same code as numbers.

use super::*;
use crate::console::Console;
use crate::import::word_list;
use crate::languages::Language;
use crate::links::{cards_link::CardsLink, check::DrawVerdict, link::CheckLink, route::Route};
use crate::rules::{BallSet, Card, WordList};
use crate::saves::{save_file, settings::CallStyle};
use crate::screens::wall::Show;
use crate::text::{celebration::Celebration, names, replies, results, speech, words::ShownCall};
use std::collections::HashSet;

struct Desk(Console, Play<Bingo>);

impl Desk {
    fn with(lines: &str) -> Self {
        let mut desk = Self(Console::default(), hall([]));
        assert!(desk.answer(lines).ends_with(" 0 failed."));
        desk
    }

    fn answer(&mut self, lines: &str) -> String {
        self.0.submit(&mut self.1, lines);
        self.0.finish(&mut self.1);
        self.0.take_answers().last().map(|(layout, reply)| replies::reply(layout, reply)).unwrap()
    }

    fn row(&self, card: u32) -> Vec<String> {
        let card = self.1.game().card(number(card));
        card.balls(Shape::from_bits(0b111)).into_iter().map(|ball| self.1.game().layout().call_of(ball)).collect()
    }
}

fn animals(count: usize) -> String {
    (1..=count).map(|number| format!("\nadd word sea lion {number}")).collect()
}

#[test]
fn word_cards_are_dealt_called_judged_and_saved() {
    let mut desk = Desk::with(&format!("grid 3{}\nadd person Ada\nadd card 1 to Ada\nadd cards 2-28", animals(250)));
    let row = desk.row(1);
    desk.answer(&format!("mark {}, {}", row[0], row[1].to_uppercase()));
    assert_eq!(desk.answer("check 1"), format!("Card 1. Not yet: it lacks {}.", row[2]));
    assert_eq!(desk.answer(&format!("mark \"{}\"", row[2])), format!("Bingo! Ada, card 1, row 1: {}", row.join(", ")));
    assert_eq!(desk.answer("mark walrus"), "“walrus” is not in the list.");
    let hall = desk.1.game();
    assert!(results::csv(hall, "", '.').contains(&row.join(", ")));

    let label = save_file::Label { kind: games::Kind::Hall, name: String::new(), saved: 1, revision: 1 };
    let (_, reopened) = save_file::read::<Bingo>(&save_file::write(&label, &desk.1), entropy).unwrap();
    assert_eq!(reopened.game().whole_state(), hall.whole_state());

    desk.answer("new game");
    while desk.1.run(Command::Draw).is_ok() {}
    desk.answer("end game");
    assert_eq!(CheckLink::of_whole_game(&desk.1).unwrap().check().unwrap().verdict, DrawVerdict::Follows(250));
}

#[test]
fn a_spelling_can_be_mended_but_an_item_more_or_less_needs_new_cards() {
    let mut desk = Desk::with(&format!("grid 3 free Go{}", animals(7)));
    for line in ["deal cards 5", "add cards 1-5", "deal books 1 of 1", "draw", "mark sea lion 1", "accept 1"] {
        assert_eq!(desk.answer(line), "A card needs one more item. Add it.", "{line}");
    }
    desk.answer("add word walrus\nadd word otter\nadd cards 1-5\nadd game frame\nmark otter");
    let cells = |desk: &Desk| desk.1.game().deck().cards().iter().map(Card::fingerprint).collect::<Vec<_>>();
    let before = cells(&desk);
    desk.answer("rename word otter to Otter\nadd word tusks = walrus\ngrid 3 free Hi");
    assert_eq!((cells(&desk), desk.1.game().games().len()), (before, 1));
    assert!(desk.1.game().check_claim(&claimant(1), None).in_play);
    assert!(desk.answer("unmark otter").contains("Otter"));
    for line in ["add word seal", "remove word walrus", "grid 4", "grid 3"] {
        assert!(desk.answer(line).contains("needs new cards"), "{line}");
    }
    let mut swapped = desk.1.game().layout().words().unwrap().clone();
    swapped.items.swap(0, 1);
    assert_eq!(desk.1.run(Command::SetWords(swapped)), Err(Refusal::NeedsNewCards));
    for (spelling, is_taken) in [("badger", false), ("OTTRE", true)] {
        let mut edited = desk.1.game().layout().words().unwrap().clone();
        edited.items[8].answer = spelling.into();
        assert_eq!(desk.1.run(Command::SetWords(edited)).is_ok(), is_taken, "{spelling}");
    }
}

#[test]
fn an_answer_stays_hidden_until_it_is_shown() {
    let mut desk =
        Desk::with(&format!("grid 3\nadd word 7 × 8 = 56\nadd word 8 × 7 = 56\nadd word 2 + 2 = 4{}", animals(7)));
    let told = |desk: &Desk| {
        let hall = desk.1.game();
        ShownCall::all(hall.layout(), hall.calls(), BallSet::of(&hall.hidden()))
            .into_iter()
            .map(ShownCall::line)
            .collect::<Vec<_>>()
    };
    desk.answer("mark 4, 56");
    let hall = desk.1.game();
    assert_eq!(hall.layout().ball_count(), 9);
    assert_eq!(speech::latest(CallStyle::Plain, hall.layout(), hall.calls()), Some(("8 × 7".into(), "en")));
    assert_eq!(told(&desk), ["2 + 2", "8 × 7"]);
    desk.answer("show answer");
    assert_eq!(told(&desk), ["2 + 2", "8 × 7 = 56"]);
    desk.answer("show answer");
    assert_eq!(told(&desk), ["2 + 2 = 4", "8 × 7 = 56"]);

    let spelling =
        WordList { is_spoken_only: true, language: "fr".into(), ..desk.1.game().layout().words().unwrap().clone() };
    desk.1.run(Command::SetWords(spelling)).unwrap();
    desk.answer("mark sea lion 1");
    let hall = desk.1.game();
    assert_eq!(told(&desk)[2], "Listen: word 3");
    assert_eq!(speech::latest(CallStyle::Plain, hall.layout(), hall.calls()), Some(("sea lion 1".into(), "fr")));
}

#[test]
fn every_item_is_as_likely_in_every_cell() {
    let layout = Layout::of_words(WordList { grid: 4, ..WordList::numbered(20) }).unwrap();
    let mut counts = [[0.0_f64; 20]; 16];
    for card in (1..=20_000).map(|card| Card::new(&layout, number(card))) {
        (0..16).for_each(|slot| counts[slot][usize::from(card.ball(slot).unwrap().get()) - 1] += 1.0);
    }
    // Each count has a standard deviation of 31.
    assert!(counts.iter().flatten().all(|count| (count - 1000.0).abs() < 130.0));
}

#[test]
fn a_guests_link_gives_the_same_cards_and_no_clue() {
    let items = word_list::written_items(
        word_list::ready::title_and_list(include_str!("../../../../static/lists/en/class/times-tables-12.txt")).1,
    );
    let layout =
        Layout::of_words(WordList { grid: 5, free: Some("A&B".into()), items, ..WordList::default() }).unwrap();
    let address = Route::Cards(Ok(CardsLink::new(&layout, vec![number(7), number(8)]))).to_string();
    assert!(!address.contains("%C3%97"));
    let Route::Cards(Ok(link)) = Route::parse(&address) else { panic!("{address}") };
    let cells = |layout: &Layout, card| {
        let balls = Card::new(layout, card).balls(Shape::whole(layout));
        (
            balls.iter().map(|&ball| layout.call_of(ball)).collect::<Vec<_>>(),
            balls,
            layout.words().unwrap().free.clone(),
        )
    };
    assert!(link.cards.iter().all(|&card| cells(&link.layout, card) == cells(&layout, card)));
    assert!(matches!(Route::parse(&address[..address.len() - 12]), Route::Cards(Err(_))));
}

#[test]
fn no_message_and_no_celebration_names_a_hidden_answer() {
    let sums: String = (11..20).map(|sum| format!("\nadd word {} + 1 = {sum}0", sum - 1)).collect();
    let mut desk = Desk::with(&format!("grid 3{sums}\nadd person Ada\nadd card 1 to Ada"));
    let row = desk.row(1);
    desk.answer(&format!("mark {}", row[0]));
    for line in [&format!("mark {}", row[0]), "undo", "redo"] {
        assert!(!desk.answer(line).contains(&row[0]), "{line}");
    }
    desk.answer(&format!("mark {} {}", row[1], row[2]));
    let celebration = Celebration::of_hall(&Show::of(&desk.1, Language::ENGLISH)).unwrap();
    assert!(celebration.card.is_none() && celebration.detail.is_empty());
}

#[test]
fn quotes_keep_an_item_together_among_others() {
    let mut desk = Desk::with(&format!("grid 3\nadd word \"Well, well\"\nadd word cat\nadd word dog{}", animals(6)));
    desk.answer("mark \"Well, well\", cat \"sea lion 1\" dog");
    assert_eq!(desk.1.game().calls(), balls(&[1, 2, 4, 3]));
}

#[test]
fn a_class_gets_as_many_different_cards_as_it_asks_for() {
    let mut desk = Desk::with(&format!("grid 3 free{}", animals(8)));
    desk.1.run(Command::DealFromOne(2000)).unwrap();
    let deck = desk.1.game().deck();
    let faces: HashSet<_> = deck
        .cards()
        .iter()
        .map(|card| names::values(desk.1.game().layout(), card, Shape::whole(card.grid())))
        .collect();
    assert_eq!((faces.len(), deck.cards()[0].number()), (2000, number(1)));
    assert!(deck.cards()[1999].number() > number(2000), "some numbers must have had twins");
}

#[test]
fn a_mended_answer_warns_that_the_cards_differ_and_a_mended_clue_does_not() {
    let mut desk = Desk::with(&format!("grid 3{}\nadd word eight\nadd word 1 × 7 = 8\nadd cards 1-5", animals(7)));
    let mut mend = |place: usize, answer: &str| {
        let mut list = desk.1.game().layout().words().unwrap().clone();
        list.items[place].answer = answer.into();
        desk.1.run(Command::SetWords(list)).unwrap()
    };
    assert_eq!(mend(7, "night"), [Notice::CardsDiffer(vec![("eight".into(), "night".into())])]);
    assert_eq!(mend(8, "7"), [Notice::CardsDiffer(vec![("8".into(), "7".into())])]);
    assert!(!desk.answer("add word after the day = night").contains("still show"));
}
