use super::*;
use crate::text;

const GRAN: SeatIndex = SeatIndex(1);

fn with_gran_on_paper() -> Table {
    table(4, 3, &[TableOption::RealBag]).changed(Change::Paper(GRAN, true)).unwrap()
}

#[test]
fn a_paper_card_wins_only_by_its_shout_and_shows_no_marks_until_then() {
    let mut play = started(with_gran_on_paper());
    let row = play.game().cards()[GRAN].balls(Shape::from_bits(0b11111));
    play.run(Command::Call(row[..4].to_vec())).unwrap();
    let [Notice::Shout(BadShout::Missed(miss))] = &play.run(Command::Shout(GRAN, Shout::Any)).unwrap()[..] else {
        panic!()
    };
    assert_eq!(miss.nearest, Some((play.game().prizes()[FIRST_CINKO].name(), 1)));
    assert!(play.game().shows_marks(GRAN));

    play.run(Command::Call(row[4..].to_vec())).unwrap();
    assert_eq!((play.game().total(GRAN), play.game().shows_marks(GRAN), play.game().chase(GRAN)), (0, false, None));
    play.run(Command::Shout(GRAN, Shout::Any)).unwrap();
    assert_eq!(play.game().total(GRAN), 5);
}

#[test]
fn a_paper_seat_gets_its_card_at_once_and_keeps_it_among_new_cards() {
    let mut play = Play::new(Tombala::new(Table::new(["A", "B"].map(String::from), &mut dice(1))), entropy);
    play.run(Command::Change(Change::Paper(GRAN, true))).unwrap();
    let table = play.game().table().clone();
    let printed = table.card_of(&table.seats[GRAN]).unwrap();
    assert_eq!(play.run(Command::Change(Change::Release(GRAN))), Err(Refusal::CardIsPrinted));
    let next = table.with_new_cards(&mut dice(2));
    assert_eq!((next.card_of(&next.seats[GRAN]), next.seats[0].pick, next.check()), (Some(printed), None, Ok(())));
}

#[test]
fn a_late_shout_is_never_said_to_win_with_a_number_that_its_card_lacks() {
    let table = table(4, 2, &[TableOption::RealBag, TableOption::Rows]);
    let mut play = started(table.changed(Change::Paper(GRAN, true)).unwrap());
    let [other, gran] = [SeatIndex(0), GRAN].map(|seat| play.game().cards()[seat].balls(Shape::whole(LAYOUT)));
    let news = |play: &Play<Tombala>| text::tombala::news(play.game());
    play.run(Command::Call(gran[..5].to_vec())).unwrap();
    play.run(Command::Call(Vec::from_iter(LAYOUT.balls().find(|ball| !gran.contains(ball) && !other.contains(ball)))))
        .unwrap();
    play.run(Command::Shout(GRAN, Shout::Any)).unwrap();
    assert_eq!(news(&play), format!("First çinko: B, with number {} (+5).", gran[4]));

    play.run(Command::Call(gran[5..10].to_vec())).unwrap();
    play.run(Command::Call(other[..10].iter().copied().filter(|ball| !gran[..10].contains(ball)).collect())).unwrap();
    play.run(Command::Shout(GRAN, Shout::Any)).unwrap();
    assert_eq!(news(&play), "Second çinko: A and B (+10).");
}
