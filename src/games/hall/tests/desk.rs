//! What the page asks of a Hall, and would otherwise have to work out itself.

use super::*;

fn labelled(id: &str, label: &str) -> Prize {
    Prize { label: label.into(), ..prize(id) }
}

#[test]
fn a_label_outlasts_a_change_of_pattern_but_not_a_win() {
    let mut play = two_people();
    let corners = || prize("corners").pattern;
    play.run(play.game().with_label(PrizePosition::Now, "Cake".into())).unwrap();
    assert_eq!(play.game().with_pattern(PrizePosition::Now, corners()), Command::PlayFor(labelled("corners", "Cake")));
    mark(&mut play, &ROW_OF_42);
    assert_eq!(play.game().with_pattern(PrizePosition::Now, corners()), Command::PlayFor(prize("corners")));
}

#[test]
fn one_prize_of_the_programme_changes_and_the_others_stay() {
    let (tea, cake) = (labelled("line", "Tea"), labelled("coverall", "Cake"));
    let play = hall([Command::Plan(GameIndex(0), vec![tea.clone(), cake.clone()])]);
    let corners_at = |game, index| {
        play.game().with_pattern(
            PrizePosition::Programme { game: GameIndex(game), prize: PrizeIndex(index) },
            prize("corners").pattern,
        )
    };
    assert_eq!(corners_at(0, 1), Command::Plan(GameIndex(0), vec![tea.clone(), labelled("corners", "Cake")]));
    assert_eq!(corners_at(0, 2), Command::Plan(GameIndex(0), vec![tea, cake.clone(), prize("corners")]));
    assert_eq!(corners_at(1, 0), Command::Plan(GameIndex(1), vec![prize("corners")]));
    assert_eq!(play.game().without_prize(GameIndex(0), PrizeIndex(0)), Command::Plan(GameIndex(0), vec![cake]));
}

#[test]
fn a_guest_is_a_person_a_book_or_a_lone_card() {
    let mut play = hall([Command::Enrol("Ada".into(), list("9, 3")), Command::AddPerson("Bo".into())]);
    play.run(Command::AddBatch(list("7"))).unwrap();
    play.run(books(2, 3)).unwrap();
    let guests: Vec<_> = play.game().guests().into_iter().map(|guest| (guest.name, guest.cards.len())).collect();
    let ada = GuestName::Person("Ada".into());
    assert_eq!(guests, [(ada, 2), (GuestName::Card(number(7)), 1), (GuestName::Book(1), 3), (GuestName::Book(2), 3)]);
    assert!(play.game().cards_to_print().to_string().starts_with("9,3,7,"));
    // Each game has its own two pages, and the three loose cards.
    let crowds = |crowd| play.game().forecasts(crowd).iter().map(|forecast| forecast.card_count()).collect::<Vec<_>>();
    assert_eq!((crowds(None), crowds(Some(80))), (vec![5; 3], vec![80; 3]));
}

#[test]
fn a_claim_carries_what_to_light_and_to_ring() {
    let mut play = two_people();
    let top_row = Shape::drawn("XXXXX");
    mark(&mut play, &ROW_OF_42[..4]);
    let short = play.game().check_claim(&claimant(42), None);
    assert_eq!((short.outcome(), short.winning(), short.needed()), (Outcome::No, Shape::EMPTY, Shape::drawn("....X")));
    mark(&mut play, &ROW_OF_42[4..]);
    let won = play.game().check_claim(&claimant(42), None);
    assert_eq!((won.outcome(), won.winning(), won.needed()), (Outcome::Win, top_row, Shape::EMPTY));
    assert!(won.is_beyond_doubt() && !won.can_be_accepted());

    let mut strangers = hall([]);
    mark(&mut strangers, &ROW_OF_42);
    let misheard = strangers.game().check_claim(&claimant(42), None);
    assert!(!misheard.is_beyond_doubt() && misheard.can_be_accepted());
}

#[test]
fn the_roll_has_the_first_and_the_latest_of_a_crowd_of_winners() {
    let mut play = hall([Command::AddBatch(list("1-2000")), Command::SetDeclaring(Declaring::All)]);
    for _ in 0..40 {
        play.run(Command::Draw).unwrap();
    }
    let wins = play.game().wins();
    let latest = wins.iter().position(|win| win.call == 40).unwrap();
    let roll = play.game().winner_list(PrizeIndex(0));
    assert_eq!(roll.shown, (0..6).chain(latest..latest + 18).collect::<Vec<_>>());
    assert_eq!(roll.more, wins.len() - 24);
}

#[test]
fn auto_call_goes_on_until_people_need_a_moment() {
    let stops = |act: fn(&mut Play<Bingo>)| {
        let mut play = two_people();
        mark(&mut play, &ROW_OF_42[..4]);
        play.set_auto_call(true);
        act(&mut play);
        !play.is_auto_calling()
    };
    assert!(!stops(|play| _ = mark(play, &[1, 2])));
    assert!(!stops(|play| _ = play.run(Command::AddPerson("Bo".into())).unwrap()));
    assert!(stops(|play| _ = mark(play, &[63])));
    assert!(stops(|play| _ = play.run(Command::Accept(claimant(1), None)).unwrap_err()));
    assert!(stops(|play| _ = play.run(Command::Correct(balls(&[10])[0], None)).unwrap()));
    assert!(stops(|play| _ = play.run(Command::NewGame).unwrap()));
    assert!(stops(|play| _ = play.undo().unwrap()));
}

#[test]
fn a_crowd_of_winners_is_one_event_with_the_same_wins() {
    let mut play = hall([Command::Enrol("Ada".into(), list("1-400")), Command::Enrol("Bo".into(), list("401-800"))]);
    while play.run(Command::Draw).is_ok() {}
    assert!(play.history().steps().iter().flatten().any(|event| matches!(event, Event::Declared(..))));
    let hall = play.game();
    assert_eq!(hall.wins().len(), 800);
    for win in hall.wins() {
        let card = hall.card(win.card.unwrap());
        let (call, _) = hall.round().completion(&card, &hall.prizes()[0].pattern.rule).unwrap();
        assert_eq!((win.call, Some(win.name.as_str())), (call, hall.holder_of(&card)));
    }
}
