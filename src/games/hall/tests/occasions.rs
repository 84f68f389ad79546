use crate::games::{
    Entropy, Game, GameIndex, NamedPattern, Play, Prize, PrizeIndex,
    hall::{Activity, Bingo, Claimant, Command, Night, Occasion, Order, PrizePosition, Source, SuggestionOptions},
};
use crate::links::route::{HallRoute, Step};
use crate::rules::{Layout, WordList, catalogue};
use crate::screens::desk::{Question, wants_suggested_games};
use crate::testing::{balls, entropy, reopened};

fn hall(occasion: Occasion, layout: &Layout) -> Play<Bingo> {
    Play::new(Bingo::for_occasion(Some(occasion), layout.clone()), entropy)
}

#[test]
fn a_hall_comes_back_in_its_form_until_the_desk_gives_it_a_programme() {
    let words = &Layout::of_words(WordList::numbered(12)).unwrap();
    let forms = [
        (Occasion::Calling, Layout::BALLS_90, [HallRoute::Call, HallRoute::Call, HallRoute::Play]),
        (Occasion::Class, words, [HallRoute::Screen; 3]),
        (Occasion::Party, words, [HallRoute::Party, HallRoute::Party, HallRoute::Play]),
        (Occasion::Online, Layout::BALLS_75, [HallRoute::Lobby, HallRoute::Screen, HallRoute::Screen]),
        (Occasion::Night, Layout::BALLS_75, [HallRoute::Setup(Step::Night), HallRoute::Play, HallRoute::Play]),
    ];
    for (occasion, layout, [new, begun, planned]) in forms {
        let mut play = hall(occasion, layout);
        assert_eq!(HallRoute::of(play.game()), new);
        play.run(Command::Draw).unwrap();
        assert_eq!((HallRoute::of(play.game()), HallRoute::of(&play.game().again())), (begun, new));
        play.run(Command::AddExtra(0, Activity::usual_interval())).unwrap();
        assert_eq!(HallRoute::of(play.game()), planned);
        while play.undo().is_ok() {}
        assert_eq!(HallRoute::of(play.game()), new);
    }
}

#[test]
fn a_nights_90_ball_game_ends_with_a_full_house_whatever_is_added() {
    let layout = Layout::BALLS_90;
    let pattern = |id| NamedPattern::listed(layout, catalogue::find(layout, id).unwrap());
    for (added, expected) in [
        (&["house"][..], &["house"][..]),
        (&["line"], &["line", "house"]),
        (&["line", "two-lines"], &["line", "two-lines", "house"]),
        (&["house", "line"], &["line", "house"]),
    ] {
        let mut play = hall(Occasion::Night, layout);
        for &id in added {
            let prize = PrizeIndex(play.game().games().first().map_or(0, Vec::len));
            play.run(play.game().with_pattern(PrizePosition::Programme { game: GameIndex(0), prize }, pattern(id)))
                .unwrap();
        }
        let patterns = play.game().games()[0].iter().map(|prize| prize.pattern.clone());
        assert_eq!(Vec::from_iter(patterns), Vec::from_iter(expected.iter().map(|&id| pattern(id))));
    }
}

#[test]
fn a_90_ball_night_without_games_plays_for_a_full_house() {
    let prize_after = |occasion, layout: &Layout| {
        let mut play = hall(occasion, Layout::BALLS_30);
        play.run(Command::SetLayout(layout.clone())).unwrap();
        [reopened(&play).game().clone(), play.game().again()].map(|hall| hall.shown_prize().1.pattern.clone())
    };
    let house = NamedPattern::full_card(Layout::BALLS_90);
    assert_eq!(prize_after(Occasion::Night, Layout::BALLS_90), [house.clone(), house]);
    for (occasion, layout) in [(Occasion::Night, Layout::BALLS_75), (Occasion::Calling, Layout::BALLS_90)] {
        assert_eq!(prize_after(occasion, layout)[0], Prize::usual(layout).pattern);
    }
}

#[test]
fn the_games_that_books_add_to_a_90_ball_night_are_for_a_full_house() {
    let mut play = hall(Occasion::Night, Layout::BALLS_75);
    play.run(Command::SetLayout(Layout::BALLS_90.clone())).unwrap();
    play.run(Command::DealBooks(Order { count: 2, games: 3, tickets: 1 })).unwrap();
    assert_eq!(play.game().games(), vec![vec![Prize::unlabelled(NamedPattern::full_card(Layout::BALLS_90))]; 3]);
}

#[test]
fn a_new_raffle_always_has_entries() {
    let mut play = hall(Occasion::Night, Layout::BALLS_75);
    let steps = [
        (Command::SetTitle("Fair".into()), 100),
        (Command::SetNight(Night { guests: 120, ..Night::default() }), 120),
        (Command::AddPerson("Ada".into()), 1),
        (Command::DealBatch(30), 30),
        (Command::DealBooks(Order { count: 7, games: 2, tickets: 1 }), 7),
    ];
    for (command, entries) in steps {
        play.run(command).unwrap();
        assert_eq!(play.game().entrants(&Source::Automatic).1.len(), entries);
    }
}

#[test]
fn a_simple_screen_asks_before_it_clears_a_game_that_nobody_has_won() {
    let mut play = hall(Occasion::Calling, Layout::BALLS_30);
    assert_eq!(Question::before_new_game(play.game()), None);
    play.run(Command::Draw).unwrap();
    assert_eq!(Question::before_new_game(play.game()), Some(Question::BoardCleared(play.game().calls().len())));
    play.run(Command::EndGame).unwrap();
    assert_eq!(Question::before_new_game(play.game()), None);
}

#[test]
fn either_of_two_nameless_claims_can_win_the_lot() {
    let rows = [[10, 22, 34, 48, 63], [11, 22, 34, 48, 63]].map(|row| balls(&row));
    let entropies: [Entropy; 8] =
        [|| [0; 32], || [1; 32], || [2; 32], || [3; 32], || [4; 32], || [5; 32], || [6; 32], || [7; 32]];
    let first_wins = entropies.map(|entropy| {
        let mut play = Play::new(Bingo::for_occasion(Some(Occasion::Calling), Layout::default()), entropy);
        play.run(Command::Mark(balls(&[10, 11, 22, 34, 48, 63]))).unwrap();
        play.run_all(rows.clone().map(|row| Command::Accept(Claimant::Numbers(row, String::new()), None))).unwrap();
        play.run(Command::DrawTie(PrizeIndex(0))).unwrap();
        play.game().rulings()[0].holds()
    });
    assert!(first_wins.contains(&true) && first_wins.contains(&false));
}

#[test]
fn a_night_is_offered_games_once_for_each_kind_of_card() {
    let mut play = hall(Occasion::Night, Layout::BALLS_75);
    assert!(wants_suggested_games(&play));
    play.run(Command::ReplaceRest(play.game().stopwatch(6).suggest(&SuggestionOptions::default()))).unwrap();
    play.run(Command::ReplaceRest(Vec::new())).unwrap();
    assert!(play.game().items().is_empty() && !wants_suggested_games(&play));
    play.run(Command::SetLayout(Layout::BALLS_90.clone())).unwrap();
    assert!(wants_suggested_games(&play));
}
