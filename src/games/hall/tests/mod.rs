mod claims;
mod desk;
mod evening;
mod holding;
mod occasions;
mod paper;
mod pictures;
mod rules;
mod words;

use super::*;
use crate::games::{self, GameIndex, Limit, NamedPattern, Play, Prize, PrizeIndex, Ruling};
use crate::rules::{CardList, Layout, Shape, catalogue};
use crate::testing::{balls, dice, entropy, number, shuffled};

const ROW_OF_42: [u8; 5] = [10, 22, 34, 48, 63];
const ROW_OF_1: [u8; 5] = [8, 25, 43, 50, 63];

fn named(name: &str) -> Who {
    Who::Named(name.into())
}

fn list(text: &str) -> CardList {
    text.parse().unwrap()
}

fn prize(id: &str) -> Prize {
    Prize::unlabelled(NamedPattern::listed(Layout::BALLS_75, catalogue::find(Layout::BALLS_75, id).unwrap()))
}

fn hall(commands: impl IntoIterator<Item = Command>) -> Play<Bingo> {
    let mut play = Play::new(Bingo::default(), entropy);
    commands.into_iter().for_each(|command| drop(play.run(command).unwrap()));
    play
}

fn books(count: u16, games: u16) -> Command {
    Command::DealBooks(Order { count, games, tickets: 0 })
}

fn two_people() -> Play<Bingo> {
    hall([Command::Enrol("Ada".into(), list("1")), Command::Enrol("Çağrı".into(), list("42"))])
}

fn mark(play: &mut Play<Bingo>, numbers: &[u8]) -> Vec<Notice> {
    play.run(Command::Mark(balls(numbers))).unwrap()
}

fn claimant(card: u32) -> Claimant {
    Claimant::Card(number(card), String::new())
}

/// Prize, call and card of each win that is not flagged.
fn wins(play: &Play<Bingo>) -> Vec<(usize, usize, u32)> {
    let counted = play.game().ruled_wins().filter(|(_, ruling)| !ruling.is_flagged());
    let mut wins: Vec<_> = counted
        .map(|(win, ruling)| (win.prize.0, ruling.call().unwrap(), win.card.map_or(0, |card| card.get())))
        .collect();
    wins.sort();
    wins
}

#[test]
fn a_programme_is_won_as_checking_card_by_card_says() {
    for seed in 0..20 {
        let prizes = ["line", "corners", "two-lines", "coverall"].map(prize).to_vec();
        let mut play = hall([Command::Enrol("Ada".into(), list("1-80")), Command::Plan(GameIndex(0), prizes.clone())]);
        let order = shuffled(Layout::BALLS_75, &mut dice(seed));
        play.run(Command::Mark(order.clone())).unwrap();
        let (mut expected, mut call) = (Vec::new(), 1);
        for (index, prize) in prizes.iter().enumerate() {
            let complete = |card: u32, call| {
                play.game().round().after(call).standing(&play.game().card(number(card)), &prize.pattern.rule).away == 0
            };
            while !(1..=80).any(|card| complete(card, call)) {
                call += 1;
            }
            expected.extend((1..=80).filter(|&card| complete(card, call)).map(|card| (index, call, card)));
        }
        assert_eq!(wins(&play), expected);
    }
}

#[test]
fn without_a_programme_each_card_is_declared_once_and_play_goes_on() {
    let mut play = two_people();
    mark(&mut play, &ROW_OF_42);
    mark(&mut play, &[14, 15, 9, 12]);
    mark(&mut play, &ROW_OF_1);
    assert_eq!(wins(&play), [(0, 5, 42), (0, 13, 1)]);
}

#[test]
fn a_late_card_catches_up() {
    let mut play = hall([Command::AddPerson("Ada".into()), Command::Mark(balls(&ROW_OF_42))]);
    play.run(Command::GiveCard(named("ADA"), Some(number(42)))).unwrap();
    assert_eq!(wins(&play), [(0, 5, 42)]);
}

#[test]
fn duplicates_are_refused_by_number_and_by_fingerprint() {
    let mut play = hall([Command::Enrol("Ada".into(), list("5")), Command::AddPerson("Bo".into())]);
    for card in [5, 84_035] {
        let refusal = Refusal::DuplicateCard { card: number(card), twin: number(5), holder: Some("Ada".into()) };
        assert_eq!(play.run(Command::GiveCard(named("Bo"), Some(number(card)))), Err(refusal));
    }
    let notices = play.run(Command::AddBatch(list("4-6, 84035"))).unwrap();
    assert_eq!(notices, [Notice::InPlay(list("4, 6")), Notice::Skipped(list("5, 84035"))]);
    play.run(Command::GiveCard(named("Bo"), Some(number(6)))).unwrap();
    assert_eq!(play.game().unnamed_cards(), list("4"));
}

#[test]
fn names_are_found_exactly_first_and_asked_about_when_two_match() {
    let mut play = hall(["Sıla", "Sila", "Işık"].map(|name| Command::AddPerson(name.into())));
    let register = play.game().register();
    assert_eq!(register.find("sıla").unwrap().name, "Sıla");
    assert_eq!(register.find("SILA"), Err(Refusal::WhichPerson(vec!["Sila".into(), "Sıla".into()])));
    assert_eq!(play.run(Command::AddPerson("IŞIK".into())), Err(games::Refusal::NameTaken("Işık".into()).into()));
    play.run(Command::RenamePerson(named("ışık"), "IŞIK".into())).unwrap();
    assert_eq!(play.game().register().people()[2].name, "IŞIK");
}

#[test]
fn removing_a_person_removes_their_cards_and_undo_brings_both_back() {
    let mut play = two_people();
    play.run(Command::RemovePerson(named("ada"))).unwrap();
    assert_eq!(play.game().deck().cards(), [play.game().card(number(42))]);
    play.undo().unwrap();
    assert_eq!(play.game().holder_of(&play.game().card(number(1))), Some("Ada"));
}

#[test]
fn limits_are_refused_at_once_and_change_nothing() {
    let mut play = hall((0..2000).map(|index| Command::AddPerson(format!("P{index}"))));
    assert_eq!(play.run(Command::AddPerson("One more".into())), Err(games::Refusal::TooMany(Limit::People).into()));
    assert_eq!(play.run(Command::AddBatch(list("1-2147483646"))), Err(games::Refusal::TooMany(Limit::Cards).into()));
    assert_eq!(play.run(Command::DealToAll(11)), Err(games::Refusal::TooMany(Limit::Cards).into()));
    play.run(Command::DealToAll(10)).unwrap();
    assert_eq!(play.run(Command::GiveCard(named("P1"), None)), Err(games::Refusal::TooMany(Limit::Cards).into()));
    assert_eq!(play.game().register().holdings().len(), 20_000);
    assert_eq!(play.history().steps().len(), 500);
}

#[test]
fn a_printed_batch_waits_for_a_shout_and_ties_stay_open_until_the_next_ball() {
    let mut play =
        hall([Command::AddBatch(list("1, 42")), Command::Plan(GameIndex(0), vec![prize("line"), prize("coverall")])]);
    mark(&mut play, &[10, 22, 34, 48, 8, 25, 43, 50]);
    assert_eq!(play.run(Command::Accept(claimant(42), None)), Err(Refusal::ClaimDoesNotStand));
    mark(&mut play, &[63]);
    assert_eq!(wins(&play), []);
    play.run(Command::Accept(claimant(42), None)).unwrap();
    assert_eq!(play.run(Command::Accept(claimant(42), None)), Err(Refusal::AlreadyWon));
    assert_eq!(play.game().check_claim(&claimant(1), None).finding, Finding::Wins);
    mark(&mut play, &[1]);
    assert_eq!(play.game().check_claim(&claimant(1), None).win.prize, PrizeIndex(1));
    assert_eq!(play.game().check_claim(&claimant(1), Some(PrizeIndex(0))).finding, Finding::Late(9));
    assert!(!play.game().check_claim(&claimant(2), None).in_play);
}

#[test]
fn a_drawn_tie_cannot_be_drawn_again_by_undoing() {
    let mut play = two_people();
    mark(&mut play, &[10, 22, 34, 48, 8, 25, 43, 50, 63]);
    let first = play.run(Command::DrawTie(PrizeIndex(0))).unwrap();
    assert_eq!(play.game().wins().iter().filter(|win| win.outdrawn).count(), 1);
    assert_eq!(play.run(Command::DrawTie(PrizeIndex(0))), Err(Refusal::NoTie));
    for _ in 0..8 {
        play.undo().unwrap();
        assert_eq!(play.run(Command::DrawTie(PrizeIndex(0))).unwrap(), first);
    }
}

#[test]
fn a_correction_redeclares_the_halls_winners() {
    let mut play = two_people();
    play.run(Command::Plan(GameIndex(0), vec![prize("line")])).unwrap();
    mark(&mut play, &[8, 25, 43, 63, 1, 10, 22, 34, 48]);
    assert_eq!(wins(&play), [(0, 9, 42)]);
    let notices = play.run(Command::Correct(balls(&[1])[0], Some(balls(&[50])[0]))).unwrap();
    assert_eq!(wins(&play), [(0, 5, 1)]);
    assert!(notices.iter().any(|notice| matches!(notice, Notice::Withdrawn(win) if win.name == "Çağrı")));
    play.run(Command::Correct(balls(&[8])[0], None)).unwrap();
    assert_eq!(wins(&play), [(0, 8, 42)]);
}

#[test]
fn a_correction_flags_an_accepted_claim_and_keeps_it() {
    let mut play = hall([Command::Mark(balls(&ROW_OF_42))]);
    assert_eq!(
        play.run(Command::Accept(Claimant::Numbers(balls(&ROW_OF_42), " ".into()), None)),
        Err(games::Refusal::EmptyName.into())
    );
    play.run(Command::Accept(Claimant::Numbers(balls(&ROW_OF_42), "Ada".into()), None)).unwrap();
    let notices = play.run(Command::Correct(balls(&[22])[0], None)).unwrap();
    assert!(matches!(notices[..], [Notice::Call(_), Notice::NoLongerStands(_)]));
    assert_eq!(play.game().rulings(), [Ruling::Void]);
}

#[test]
fn only_the_present_games_page_of_a_book_is_in_play() {
    for layout in Layout::ALL {
        let mut play = hall([Command::SetLayout(layout.clone()), books(40, 3), Command::KeepBooks(list("1-37"))]);
        for game in 1..=3 {
            let hall = play.game();
            assert_eq!(hall.deck().cards().len(), 37 * layout.strip() as usize);
            assert!(hall.deck().cards().iter().all(|card| hall.page_of(card.number()).unwrap().game == game));
            assert_eq!(play.run(Command::NextGame).is_ok(), game < 3);
        }
    }
}

#[test]
fn a_mistyped_range_does_not_empty_the_room() {
    let mut play = hall([Command::AddBatch(list("101-140"))]);
    assert_eq!(play.run(Command::KeepCards(list("1-37"))), Err(Refusal::NoneOfThoseCards));
    play.run(Command::KeepCards(list("101-137"))).unwrap();
    assert_eq!(play.game().unnamed_cards(), list("101-137"));
}

#[test]
fn a_new_game_keeps_the_results_and_has_a_secret_of_its_own() {
    let mut play = two_people();
    mark(&mut play, &ROW_OF_42);
    let first = play.sealed().unwrap().secret.clone();
    play.run(Command::NewGame).unwrap();
    let second = play.sealed().unwrap().secret.clone();
    assert_ne!(first, second);
    assert_eq!((play.game().calls().len(), play.game().results()[0].wins[0].name.as_str()), (0, "Çağrı"));
    play.undo().unwrap();
    assert_eq!(play.sealed().unwrap().revealed_after, Some(5));
    play.run(Command::NewGame).unwrap();
    assert_eq!(play.sealed().unwrap().secret, second);
    assert!(play.game().again().results().is_empty());
}

#[test]
fn a_prize_with_winners_cannot_be_changed_under_them() {
    let mut play = two_people();
    mark(&mut play, &ROW_OF_42);
    assert_eq!(play.run(Command::Plan(GameIndex(0), vec![prize("corners")])), Err(Refusal::PrizeHasWinners));
    assert_eq!(play.run(Command::SetLayout(Layout::BALLS_90.clone())), Err(Refusal::HallNotEmpty));
    play.run(Command::PlayFor(prize("corners"))).unwrap();
    mark(&mut play, &[12, 73]);
    assert_eq!(wins(&play), [(0, 5, 42), (1, 7, 42)]);
}

#[test]
fn the_free_centre_alone_is_no_pattern() {
    let form = catalogue::Form::Fixed(Shape::free(Layout::BALLS_75));
    assert_eq!(hall([]).run(Command::SavePattern("Dot".into(), form)), Err(Refusal::EmptyPattern));
}

#[test]
fn the_closest_cards_come_first_and_can_be_searched() {
    let mut play = two_people();
    mark(&mut play, &ROW_OF_42[..4]);
    let found = |search| {
        play.game()
            .closest(search, 9)
            .0
            .iter()
            .map(|ranked| (ranked.card.number().get(), ranked.standing.away))
            .collect::<Vec<_>>()
    };
    assert_eq!(found(""), [(42, 1), (1, 4)]);
    assert_eq!(found("cagri"), [(42, 1)]);
    assert_eq!(found("#01"), [(1, 4)]);
}

fn line_game() -> Play<Bingo> {
    hall([Command::Plan(GameIndex(0), vec![prize("line")]), Command::Enrol("Ada".into(), list("42"))])
}

#[test]
fn a_card_that_came_after_a_prize_closed_never_takes_it() {
    let mut play = line_game();
    mark(&mut play, &[2, 8, 25, 43, 50, 63, 10, 22, 34, 48]);
    play.run(Command::Enrol("Bo".into(), list("1"))).unwrap();
    mark(&mut play, &[1]);
    for (wrong, call) in [(1, 10), (2, 9)] {
        let notices = play.run(Command::Correct(balls(&[wrong])[0], None)).unwrap();
        assert_eq!((wins(&play), notices.len()), (vec![(0, call, 42)], 1));
    }
}

#[test]
fn a_correction_can_turn_a_tie_into_an_earlier_win() {
    let mut play = line_game();
    play.run(Command::Enrol("Bo".into(), list("1"))).unwrap();
    mark(&mut play, &[14, 27, 42, 54, 1, 10, 22, 34, 48, 8, 25, 43, 50, 63]);
    play.run(Command::DrawTie(PrizeIndex(0))).unwrap();
    let outdrawn = |play: &Play<Bingo>| play.game().wins().iter().map(|win| win.outdrawn).collect::<Vec<_>>();
    let lot = outdrawn(&play);
    play.run(Command::Correct(balls(&[1])[0], Some(balls(&[2])[0]))).unwrap();
    assert_eq!(outdrawn(&play), lot, "an idle correction leaves the lot alone");
    play.run(Command::Correct(balls(&[2])[0], Some(balls(&[61])[0]))).unwrap();
    assert_eq!((wins(&play), outdrawn(&play)), (vec![(0, 5, 42)], vec![false]));
}

#[test]
fn a_withdrawn_claim_passes_the_prize_to_whoever_was_next() {
    let mut play = line_game();
    play.run(Command::Enrol("Bo".into(), list("1"))).unwrap();
    mark(&mut play, &[2, 16, 46, 62]);
    for name in ["Cy", "Di"] {
        play.run(Command::Accept(Claimant::Numbers(balls(&[2, 16, 46, 62]), name.into()), None)).unwrap();
    }
    play.run(Command::DrawTie(PrizeIndex(0))).unwrap();
    mark(&mut play, &[10, 22, 34, 48, 63, 8, 25, 43, 50]);
    play.run(Command::Withdraw(play.game().wins().iter().position(|win| !win.outdrawn).unwrap())).unwrap();
    assert!(matches!(play.game().wins(), [win] if !win.outdrawn));
    play.run(Command::Withdraw(0)).unwrap();
    assert_eq!(wins(&play), [(0, 9, 42)]);
}

#[test]
fn any_correction_ends_as_if_the_right_calls_had_been_made() {
    for seed in 0..40 {
        let programme = Command::Plan(GameIndex(0), ["line", "corners", "two-lines"].map(prize).into());
        let setup = || {
            [Command::Enrol("Ada".into(), list("1-30"))].into_iter().chain((seed % 3 > 0).then(|| programme.clone()))
        };
        let order = shuffled(Layout::BALLS_75, &mut dice(seed));
        let mut corrected = hall(setup().chain([Command::Mark(order[..45].to_vec())]));
        corrected.run(Command::Correct(order[seed as usize], (seed % 2 == 0).then_some(order[60]))).unwrap();
        let right = hall(setup().chain([Command::Mark(corrected.game().calls().to_vec())]));
        assert_eq!(wins(&corrected), wins(&right), "seed {seed}");
    }
}

#[test]
fn surprises_are_pointed_out() {
    let mut play = hall([Command::Plan(GameIndex(0), vec![prize("line")])]);
    assert!(play.run(Command::SetLayout(Layout::BALLS_30.clone())).unwrap().contains(&Notice::ProgrammeCleared));
    play.undo().unwrap();
    mark(&mut play, &ROW_OF_42);
    assert!(play.run(Command::Accept(claimant(42), None)).unwrap().contains(&Notice::Stranger(number(42))));
}

#[test]
fn a_new_name_reaches_the_results() {
    let mut play = line_game();
    mark(&mut play, &ROW_OF_42);
    play.run(Command::NewGame).unwrap();
    play.run(Command::RenamePerson(named("Ada"), "Ida".into())).unwrap();
    assert_eq!(play.game().results()[0].wins[0].name, "Ida");
}
