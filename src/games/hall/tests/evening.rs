//! The running order: intervals, raffles, the close, balls that are passed over, and suggestions.

use super::*;
use crate::languages::Language;
use crate::links::{check::DrawVerdict, link::CheckLink};
use crate::screens::{scene::Scene, wall::Show};
use std::collections::HashSet;

fn raffle(source: Source, prizes: u16) -> Activity {
    Activity::Raffle(Raffle { source, prizes, label: String::new() })
}

fn game(index: usize, ids: &[&str]) -> Command {
    Command::Plan(GameIndex(index), ids.iter().map(|id| prize(id)).collect())
}

fn passing() -> Command {
    Command::SetNight(Night { passes_over: true, ..Night::default() })
}

#[test]
fn going_on_passes_every_item_once_and_only_games_have_numbers() {
    let mut play = hall([game(0, &["line"]), game(1, &["corners"])]);
    play.run(Command::AddExtra(1, Activity::usual_interval())).unwrap();
    play.run(Command::AddExtra(3, raffle(Source::Tickets(list("1-9")), 1))).unwrap();
    assert!(matches!(Scene::of(play.game()), Scene::Welcome(items) if items.len() == 4));
    let mut go_on = |next| {
        assert_eq!(play.game().next_up(), Some(next));
        assert_eq!(play.run(Command::GoOn(Some(1_000))), Ok(vec![Notice::WentOn(next)]));
        (play.game().timer(), play.run(Command::Mark(balls(&[7]))).err())
    };
    assert_eq!(go_on(Next::Interval), (Some(1_000 + 15 * MINUTE), Some(Refusal::IntervalIsOn)));
    assert_eq!(go_on(Next::Game(2)), (None, None));
    assert_eq!(go_on(Next::Raffle), (None, Some(Refusal::RaffleIsOn)));
    assert_eq!(go_on(Next::Closing), (None, Some(Refusal::NightIsOver)));
    assert!(play.game().is_finished());
    assert_eq!(play.game().results().iter().map(|record| record.game).collect::<Vec<_>>(), [2]);
    play.run(Command::NewGame).unwrap();
    assert_eq!((play.game().phase(), play.game().game_number()), (Phase::Game, 3));
}

#[test]
fn what_is_over_or_under_way_keeps_its_place() {
    let mut play =
        hall([game(0, &["line"]), game(1, &["corners"]), game(2, &["frame"]), Command::NextGame, Command::Draw]);
    for refused in [Command::MoveItem { from: 2, to: 1 }, Command::AddExtra(1, Activity::usual_interval())] {
        assert_eq!(play.run(refused), Err(Refusal::ItemHasBegun));
    }
    play.run(Command::CopyItem(0)).unwrap();
    assert_eq!(play.game().games(), ["line", "corners", "line", "frame"].map(|id| vec![prize(id)]));
}

#[test]
fn a_raffle_draws_every_entrant_once_and_its_link_checks_out() {
    let mut play = hall([books(9, 1), Command::HandOut(Handouts::Typed(list("2-6")))]);
    play.run(Command::AddExtra(0, raffle(Source::Books, 2))).unwrap();
    assert_eq!(play.run(Command::Draw), Ok(vec![Notice::EntriesClosed(5)]));
    play.run(Command::HandOut(Handouts::Typed(list("9")))).unwrap();
    for drawn in 0..5 {
        assert_eq!(play.game().can_draw(), drawn < 2);
        play.run(Command::DrawWinner).unwrap();
    }
    assert_eq!(play.run(Command::DrawWinner), Err(Refusal::AllHaveWon));
    let drawing = play.game().drawing().unwrap().clone();
    assert_eq!(CardList::sorted(drawing.winners.clone()), list("2-6"));
    play.run(Command::GoOn(None)).unwrap();
    let sealed = play.secrets().get(drawing.round).unwrap();
    assert_eq!(CheckLink::of_raffle(sealed, &drawing).check().unwrap().verdict, DrawVerdict::Follows(5));
    assert_ne!(play.sealed().unwrap().secret, sealed.secret);
    assert_eq!(play.sealed().unwrap().revealed_after, None);
}

#[test]
fn a_raffles_seal_comes_after_its_entrants_and_undo_cannot_draw_again() {
    let mut play = two_people();
    play.run(game(0, &["line"])).unwrap();
    play.run(Command::AddExtra(1, raffle(Source::People, 1))).unwrap();
    play.run(Command::GoOn(None)).unwrap();
    let seal = |play: &Play<Bingo>| Show::of(play, Language::ENGLISH).seal;
    assert_eq!(seal(&play), "");
    play.run(Command::Draw).unwrap();
    let first = seal(&play);
    play.undo().unwrap();
    play.run(Command::Draw).unwrap();
    assert_eq!((first.len(), seal(&play)), (64, first.clone()));
    play.undo().unwrap();
    play.run(Command::RenamePerson(named("Ada"), "Bo".into())).unwrap();
    play.run(Command::Draw).unwrap();
    assert_ne!(seal(&play), first);
}

#[test]
fn a_ball_is_passed_over_only_if_it_helps_no_card_to_any_prize() {
    for layout in [Layout::BALLS_75, Layout::BALLS_30] {
        let hall = hall([Command::SetLayout(layout.clone()), passing()]);
        let cards: Vec<_> = (1..200).map(|card| hall.game().card(number(card))).collect();
        for entry in layout.patterns().iter().filter(|entry| entry.id != "any-eight") {
            let prize = Prize::unlabelled(NamedPattern::listed(layout, entry));
            let any_shape =
                prize.pattern.rule.pictures(layout).into_iter().fold(Shape::EMPTY, |all, shape| all | shape);
            let used: HashSet<u8> =
                cards.iter().flat_map(|card| card.balls(any_shape)).map(|ball| ball.get()).collect();
            let unused: Vec<_> = layout.balls().filter(|ball| !used.contains(&ball.get())).collect();
            assert_eq!(hall.game().would_pass_over(&[prize]), unused, "{}", entry.id);
        }
    }
}

#[test]
fn the_first_call_fixes_what_is_passed_over_and_the_link_carries_it() {
    let mut play = hall([passing(), game(0, &["corners", "letter-x"]), Command::Draw]);
    assert_eq!(play.run(game(0, &["corners", "coverall"])), Err(Refusal::NeedsPassedBalls));
    assert_eq!(play.run(Command::SetNight(Night::default())), Ok(vec![Notice::FromTheNextGame]));
    while play.run(Command::Draw).is_ok() {}
    assert_eq!(play.game().calls().len(), 60);
    assert!(play.game().calls().iter().all(|ball| !(31..=45).contains(&ball.get())));
    play.run(Command::EndGame).unwrap();
    let link = CheckLink::of_whole_game(&play).unwrap();
    assert_eq!((link.skip.as_str(), link.check().unwrap().verdict), ("31-45", DrawVerdict::Follows(60)));
    play.run(Command::NewGame).unwrap();
    assert_eq!((play.game().balls_left(), play.game().results()[0].passed.len()), (75, 15));
}

#[test]
fn a_suggestion_fills_the_time_with_games_that_differ_from_their_neighbours() {
    for (layout, prizes) in Layout::ALL.into_iter().flat_map(|layout| [1, 2, 3].map(|prizes| (layout, prizes))) {
        let hall = Bingo::new(layout.clone());
        let stopwatch = hall.stopwatch(6);
        let items =
            stopwatch.suggest(&SuggestionOptions { length: Length::Minutes(90), labels: vec!["£5".into(); prizes] });
        assert!((76..=90).contains(&stopwatch.minutes(&items)), "{layout:?} {prizes}");
        let games: Vec<_> = items
            .iter()
            .filter_map(|item| if let Item::Game(_, prizes) = item { Some(prizes) } else { None })
            .collect();
        assert_eq!(games.len() + 1, items.len());
        assert!(games.iter().all(|game| game.len() == prizes));
        let ends_with_a_house = |game: &&Vec<Prize>| game.last().unwrap().pattern == NamedPattern::full_card(layout);
        assert!(!layout.is_ticket() || games.iter().all(ends_with_a_house), "{prizes}");
        let has_no_choice = (layout.ladders().len() == 1 && prizes == 3) || (layout.is_ticket() && prizes == 1);
        assert!(has_no_choice || games.windows(2).all(|pair| pair[0] != pair[1]), "{layout:?} {prizes}");
    }
}

#[test]
fn each_rung_of_a_ladder_takes_longer_than_the_one_before() {
    for (layout, ladder) in
        Layout::ALL.into_iter().flat_map(|one| one.ladders().iter().map(move |ladder| (one, ladder)))
    {
        let hall = Bingo::new(layout.clone());
        let means = ladder.map(|id| {
            let prize = Prize::unlabelled(NamedPattern::listed(layout, catalogue::find(layout, id).unwrap()));
            let mut forecast = hall.forecast(hall.expected_deck(), &[prize], 70);
            forecast.advance(&mut dice(1));
            forecast.tallies()[0].mean()
        });
        assert!(means.is_sorted(), "{ladder:?} {means:?}");
    }
}

#[test]
fn a_programme_that_comes_after_a_free_game_leaves_it_its_winners() {
    let mut play = two_people();
    mark(&mut play, &ROW_OF_42);
    play.run(Command::ReplaceRest(vec![Item::Game(1, vec![prize("frame")])])).unwrap();
    assert_eq!((play.game().results()[0].wins[0].name.as_str(), play.game().calls().len()), ("Çağrı", 0));
}

#[test]
fn a_raffle_winner_who_has_gone_home_is_struck_out_and_replaced() {
    let mut play = hall([Command::AddExtra(0, raffle(Source::Tickets(list("1-4")), 3))]);
    play.run_all(vec![Command::DrawWinner; 4]).unwrap();
    let drawn = play.game().drawing().unwrap().winners.clone();
    assert_eq!(play.game().drawing().unwrap().winner_called(&format!("Ticket {}", drawn[1])), Some(drawn[1]));
    play.run(Command::StrikeOut(drawn[1])).unwrap();
    assert_eq!(play.run(Command::StrikeOut(drawn[1])), Err(Refusal::NotARaffleWinner));
    let mut play = crate::testing::reopened(&play);
    let drawing = play.game().drawing().unwrap();
    assert_eq!((drawing.prize_winners().count(), &drawing.struck_out[..]), (3, &drawn[1..2]));
    assert_eq!(crate::text::results::csv(play.game(), "", '.').matches("struck out").count(), 1);
    play.run(Command::StrikeOut(drawn[0])).unwrap();
    assert!(!play.game().has_prize_left(), "nobody is left to draw");
    (0..2).for_each(|_| _ = play.undo());
    assert_eq!(Vec::from_iter(play.game().drawing().unwrap().prize_winners()), drawn);
}
