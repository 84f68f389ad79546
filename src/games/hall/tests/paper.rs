//! Books, and the door.

use super::*;
use rand::RngExt;
use std::collections::{BTreeMap, BTreeSet, HashSet};

fn typed(numbers: &str) -> Handouts {
    Handouts::Typed(list(numbers))
}

fn books_playing(hall: &Bingo) -> BTreeSet<u32> {
    hall.deck().cards().iter().map(|card| hall.page_of(card.number()).unwrap().book).collect()
}

#[test]
fn three_hundred_books_of_ten_games_and_six_tickets_have_no_two_cards_alike() {
    for layout in Layout::ALL {
        let mut play = hall([Command::SetLayout(layout.clone())]);
        let order = |count| Command::DealBooks(Order { count, games: 10, tickets: 6 });
        play.run(order(300)).unwrap();
        assert_eq!(play.run(order(34)), Err(Refusal::TooManyBooks(33)));
        play.run(order(33)).unwrap();
        let hall = play.game();
        let mut pages: BTreeMap<(u32, u32), Vec<_>> = BTreeMap::new();
        for holding in hall.register().holdings() {
            let page = hall.page_of(holding.card.number()).unwrap();
            pages.entry((page.book, page.game)).or_default().push(holding.card);
        }
        assert!(pages.keys().copied().eq((1..=333).flat_map(|book| (1..=10).map(move |game| (book, game)))));
        assert_eq!(pages.values().flatten().map(|card| card.fingerprint()).collect::<HashSet<_>>().len(), 19_980);
        for page in pages.values().filter(|_| layout.is_ticket()) {
            let numbers: HashSet<u8> =
                page.iter().flat_map(|card| card.balls(Shape::whole(layout))).map(|ball| ball.get()).collect();
            assert_eq!(numbers.len(), 90);
        }
    }
}

#[test]
fn a_page_stays_with_its_game_however_the_programme_changes() {
    for seed in 0..40 {
        let mut dice = dice(seed);
        let labelled = |game: usize| vec![Prize { label: (game + 1).to_string(), ..prize("line") }];
        let mut play = hall((0..5).map(|game| Command::Plan(GameIndex(game), labelled(game))).chain([books(2, 5)]));
        for _ in 0..25 {
            let [from, to] = [(); 2].map(|()| dice.random_range(0..7));
            _ = play.run(match dice.random_range(0..8) {
                0 => Command::AddExtra(from, Activity::usual_interval()),
                1 => Command::RemoveItem(from),
                2 => Command::GoOn(None),
                _ => Command::MoveItem { from, to },
            });
            let hall = play.game();
            if hall.is_planned() {
                let label = &hall.prizes()[0].label;
                let printed: Vec<_> = hall.deck().cards().iter().map(|card| hall.page_of(card.number())).collect();
                assert_eq!(printed.len(), 2, "seed {seed}");
                assert!(printed.iter().all(|page| page.unwrap().game.to_string() == *label), "seed {seed}");
                assert_eq!(hall.game_number().to_string(), *label);
            }
        }
    }
}

#[test]
fn a_game_added_after_the_books_warns_and_gets_pages_for_the_books_in_play() {
    let mut play = hall([books(3, 2), Command::HandOut(typed("1, 3"))]);
    assert!(play.run(Command::CopyItem(0)).unwrap().contains(&Notice::PagesLacking(vec![3])));
    play.run(Command::NextGame).unwrap();
    assert_eq!((play.game().game_number(), play.game().lacks_pages(), play.game().deck().cards().len()), (3, true, 0));
    play.run(Command::DealPages).unwrap();
    assert_eq!(books_playing(play.game()), [1, 3].into());
    assert_eq!(play.game().guests().iter().map(|guest| guest.cards.len()).collect::<Vec<_>>(), [3, 3]);
    play.run(Command::HandOut(typed("2"))).unwrap();
    assert_eq!(books_playing(play.game()), [1, 2, 3].into());
    assert_eq!(play.run(Command::DealPages), Err(Refusal::NoPagesLacking));
}

#[test]
fn the_books_in_play_are_those_that_a_list_at_the_door_would_have() {
    for seed in 0..20 {
        let mut dice = dice(seed);
        let mut play = hall([books(6, 2)]);
        let (mut made, mut out) = (6, None::<BTreeSet<u32>>);
        for _ in 0..30 {
            let book = dice.random_range(1..=made + 1);
            let one = typed(&book.to_string());
            match dice.random_range(0..8) {
                0 => {
                    play.run(books(1, 2)).unwrap();
                    made += 1;
                }
                1 => {
                    play.run(Command::Draw).unwrap();
                    // With none ticked when the night begins, all count as handed out.
                    if out.is_none() {
                        assert_eq!(play.run(Command::HandOut(typed("1"))), Err(Refusal::AlreadyHandedOut));
                        play.undo().unwrap();
                    }
                }
                _ if book > made => {
                    assert_eq!(play.run(Command::HandOut(one)), Err(Refusal::NotPrinted(number(book).into())))
                }
                2 | 3 => {
                    play.run(Command::TakeBack(one)).unwrap();
                    out.get_or_insert_with(|| (1..=made).collect()).remove(&book);
                    // Before the night, a list with nobody on it is no list.
                    out.take_if(|out| out.is_empty() && play.game().calls().is_empty());
                }
                _ => assert_eq!(play.run(Command::HandOut(one)).is_ok(), out.get_or_insert_default().insert(book)),
            }
            assert_eq!(books_playing(play.game()), out.clone().unwrap_or_else(|| (1..=made).collect()), "seed {seed}");
        }
    }
}

#[test]
fn a_latecomers_card_comes_back_and_numbers_that_match_nothing_are_named() {
    let mut play = hall([Command::AddBatch(list("40-45")), Command::KeepCards(list("40-41"))]);
    mark(&mut play, &ROW_OF_42);
    assert!(!play.game().check_claim(&claimant(42), None).in_play);
    let notices = play.run(Command::KeepCards(list("40-42, 99"))).unwrap();
    assert!(notices.contains(&Notice::NotPrinted(list("99"))));
    assert!(play.game().check_claim(&claimant(42), None).is_beyond_doubt());
    assert_eq!(play.run(Command::HandOut(typed("45"))), Ok(vec![Notice::HandedOut(4, 6)]));
}

#[test]
fn discarded_books_leave_no_trace() {
    let mut play = hall([books(3, 3), Command::MoveItem { from: 0, to: 2 }, Command::HandOut(typed("2"))]);
    assert_eq!(play.game().game_number(), 2);
    play.run(Command::RemoveBooks).unwrap();
    assert_eq!((play.game().game_number(), play.game().counts_at_the_door()), (1, false));
    play.run(Command::SetLayout(Layout::BALLS_90.clone())).unwrap();
}

#[test]
fn books_in_stock_outlast_the_last_page_in_play_and_a_lent_page_does_not_tick_one() {
    let mut play = hall([books(3, 2), Command::HandOut(typed("1")), Command::AddPerson("Ann".into())]);
    let first = play.game().books()[0].first;
    play.run(Command::RemoveCards(CardList::run(first, 2).unwrap())).unwrap();
    play.run(Command::GiveCard(named("Ann"), first.plus(2))).unwrap();
    assert_eq!(play.run(Command::HandOut(typed("2"))), Ok(vec![Notice::HandedOut(1, 3)]));
    assert_eq!(play.game().register().holdings().len(), 2);
    play.run(Command::RemoveCards(list("1-2000000"))).unwrap();
    assert_eq!(play.game().book_count(), 0);
}

#[test]
fn a_new_game_never_takes_the_pages_of_one_that_was_removed_from_among_the_others() {
    let mut play = hall([books(1, 3), Command::RemoveItem(1), Command::Plan(GameIndex(2), vec![prize("frame")])]);
    assert_eq!(play.game().games_without_pages(), [4]);
    play.run(Command::DealPages).unwrap();
    assert_eq!((play.game().number_of(GameIndex(2)), play.game().games_without_pages()), (4, vec![]));
    (0..3).for_each(|_| drop(play.run(Command::GoOn(None)).unwrap()));
    assert!(play.run(Command::NewGame).unwrap().contains(&Notice::PagesLacking(vec![5])));
    assert!(play.game().lacks_pages());
}

#[test]
fn the_first_books_are_in_play_whatever_was_kept_of_loose_cards() {
    let play = hall([Command::AddBatch(list("1-40")), Command::KeepCards(list("1-30")), books(10, 3)]);
    assert_eq!(play.game().deck().cards().len(), 40);
}

#[test]
fn a_books_number_stands_for_its_best_card_of_the_game() {
    let mut play = hall([Command::DealBooks(Order { count: 3, games: 2, tickets: 3 }), Command::NextGame]);
    let last_of_book_2 = play.game().books()[0].first.plus(11).unwrap();
    play.run(Command::Mark(play.game().card(last_of_book_2).balls(Shape::from_bits(0b11111)))).unwrap();
    let [book, card] = [2, 4].map(|typed| play.game().meant_by(claimant(typed)));
    assert_eq!((&book, card), (&Claimant::Book(number(2), String::new()), claimant(4)));
    assert_eq!(play.game().check_claim(&book, None).win.card, Some(last_of_book_2));
}

#[test]
fn a_night_that_is_run_again_has_nothing_handed_out_and_a_page_for_every_game() {
    let mut play =
        hall([books(4, 2), Command::AddBatch(list("11-13")), Command::HandOut(Handouts::Typed(list("1-3, 11")))]);
    play.run_all([Command::Draw, Command::NextGame, books(2, 2), Command::HandOut(Handouts::Typed(list("5")))])
        .unwrap();
    let mut again = Play::new(play.game().again(), entropy);
    assert_eq!((again.game().handouts().len(), again.game().games_without_pages()), (9, vec![]));
    assert!(again.game().handouts().iter().all(|&(_, is_ticked)| !is_ticked));
    again.run(Command::HandOut(Handouts::One(Handout::Book(6)))).unwrap();
    assert_eq!((again.game().books_in_play(), again.game().deck().cards().len()), ([6].into(), 1));
}

#[test]
fn taking_off_the_last_tick_puts_all_in_play_before_the_night_and_warns_during_it() {
    let one = || Handouts::One(Handout::Book(2));
    let mut play = hall([books(3, 1), Command::HandOut(one()), Command::TakeBack(one()), Command::Draw]);
    assert_eq!(play.game().books_in_play().len(), 3);
    assert!(play.run(Command::TakeBack(Handouts::All)).unwrap().contains(&Notice::NothingHandedOut));
}

#[test]
fn printed_cards_hold_the_layout_wherever_they_are() {
    let one = || Handouts::Typed(list("1"));
    let mut play = hall([Command::AddBatch(list("1-40")), Command::HandOut(one()), Command::TakeBack(one())]);
    assert_eq!(play.run(Command::SetLayout(Layout::BALLS_90.clone())), Err(Refusal::HallNotEmpty));
    play.run_all([Command::HandOut(one()), Command::RemoveCards(list("1"))]).unwrap();
    assert_eq!(
        play.run(Command::SetLayout(Layout::BALLS_90.clone())),
        Err(Refusal::HallNotEmpty),
        "39 wait at the door"
    );
}

#[test]
fn another_pattern_or_prize_for_a_game_with_pages_is_warned_of() {
    let mut play = hall([books(3, 2)]);
    let hamper = Prize { label: "Hamper".into(), ..prize("line") };
    let changes = [(Command::PlayFor(prize("corners")), 1), (Command::Plan(GameIndex(1), vec![hamper]), 2)];
    for (change, game) in changes {
        assert!(play.run(change.clone()).unwrap().contains(&Notice::PagesDiffer(vec![game])));
        assert_eq!(play.run(change).unwrap(), [Notice::Done], "nothing differs the second time");
    }
}

#[test]
fn a_rehearsal_deals_the_cards_that_the_command_then_does() {
    for command in [Command::DealBatch(8), books(3, 2)] {
        let mut play = hall([]);
        let (rehearsed, _) = play.rehearse(command.clone()).unwrap();
        assert!(play.game().register().holdings().is_empty());
        play.run(command).unwrap();
        assert_eq!(rehearsed.whole_state(), play.game().whole_state());
    }
}
