use super::*;
use crate::console::verbs::VERBS;
use crate::games::{
    Limit, Play,
    hall::{Bingo, Command, Who},
};
use crate::languages::Language;
use crate::rules::{Layout, Shape, ShapeName};
use crate::saves::settings::CallStyle;
use crate::testing::{balls, card, entropy};

/// How Turkish writes numbers is the browser's to say, so that is tested there.
fn speak_turkish() {
    let turkish = Language::of_tag("tr").unwrap();
    assert!(learn(turkish, include_str!("../../languages/tr.ftl").into(), Box::new(EnglishNumerals)));
    set_language(turkish);
}

#[test]
fn bad_calls_are_explained_in_both_languages() {
    let explain = |line| inputs::call(&Layout::BALLS_75.pool().read(line).unwrap_err());
    assert_eq!(explain("B20"), "20 is under I, not B. Did you mean I20?");
    assert!(explain("121").ends_with("Did you mean I21?") && explain("446").ends_with("Did you mean G46?"));
    assert_eq!(moves::too_many(Limit::Cards), "A Hall holds at most 20,000 cards.");
    speak_turkish();
    assert!(explain("B20").starts_with("20, B değil I sütunundadır."));
}

#[test]
fn every_id_that_is_put_together_has_its_message() {
    speak_turkish();
    for layout in Layout::ALL {
        assert_ne!(names::about_layout(layout), "");
        assert!(layout.patterns().iter().all(|entry| find(&entry.message_id(layout)).is_some()));
    }
    for (verb, _, arguments) in VERBS {
        let mut words = arguments.split('<').filter_map(|piece| Some(piece.split_once('>')?.0));
        assert!(words.all(|word| !inputs::usage(verb).contains(&format!("<{word}>"))), "{arguments}");
    }
}

#[test]
fn a_wins_values_can_be_pasted_back() {
    let (card, row) = (card(Layout::BALLS_75, 42), Shape::named(Layout::BALLS_75, ShapeName::Row(2)));
    assert_eq!(names::values(Layout::BALLS_75, &card, row), "B15 I21 * G49 O67");
    assert_eq!(Layout::BALLS_75.pool().read(&names::values(Layout::BALLS_75, &card, row)), Ok(card.balls(row)));
}

#[test]
fn the_voice_has_three_styles() {
    let say = |style, layout, ball| speech::call(style, layout, balls(&[ball])[0]);
    assert_eq!(say(CallStyle::Plain, Layout::BALLS_75, 12), "B 12");
    assert_eq!(say(CallStyle::Repeated, Layout::BALLS_75, 12), "B 12. B, one, two");
    assert_eq!(say(CallStyle::Nicknames, Layout::BALLS_75, 7), "B 7. B, seven");
    assert_eq!(
        [22, 66, 90].map(|ball| say(CallStyle::Nicknames, Layout::BALLS_90, ball)),
        ["Two little ducks, 22", "Clickety click, 66", "Top of the shop, 90"]
    );
    speak_turkish();
    assert_eq!(say(CallStyle::Nicknames, Layout::BALLS_90, 40), "40. dört, sıfır");
}

#[test]
fn a_chance_is_never_rounded_to_a_certainty() {
    assert_eq!(
        [0.0, 1e-9, 0.0342, 0.5, 0.9999, 1.0].map(names::percent),
        ["0%", "under 0.1%", "3.4%", "50%", "over 99%", "100%"]
    );
    assert_eq!([0.0, 0.996, 1.0].map(names::estimate), ["under 0.1%", "over 99%", "over 99%"]);
}

#[test]
fn exported_results_hold_no_formula() {
    let mut play = Play::new(Bingo::default(), entropy);
    play.run(Command::Enrol("=cmd|x".into(), "42".parse().unwrap())).unwrap();
    play.run(Command::Mark(balls(&[10, 22, 34, 48, 63]))).unwrap();
    let csv = results::csv(play.game(), "2026-12-31", '.');
    assert_eq!(
        csv.lines().nth(1),
        Some(r#""1","Any line","","'=cmd|x","42","5","","10 22 34 48 63","","","2026-12-31""#)
    );
}

#[test]
fn an_undo_and_a_redo_name_their_step() {
    let mut play = Play::new(Bingo::default(), entropy);
    let ada = || Who::Named("Ada".into());
    let steps = [
        (Command::AddPerson("Ada".into()), "adding Ada"),
        (Command::GiveCard(ada(), "42".parse().ok()), "giving card 42 to Ada"),
        (Command::Mark(balls(&[1, 2, 3, 10, 22])), "calling B1, B2, B3, B10 and I22"),
        (Command::Mark(balls(&[34, 48])), "calling N34 and G48"),
        (Command::Mark(balls(&[63])), "calling O63 and a win (Ada)"),
        (Command::NewGame, "the end of the game and the start of a game"),
        (Command::RemovePerson(ada()), "taking card 42 out of play and deleting Ada"),
    ];
    for (command, words) in steps {
        play.run(command).unwrap();
        assert_eq!(steps::undone(Layout::BALLS_75, &play.undo().unwrap()), format!("Undone: {words}."));
        assert_eq!(steps::redone(Layout::BALLS_75, &play.redo().unwrap()), format!("Redone: {words}."));
    }
}

#[test]
fn every_pattern_of_a_word_card_has_a_name() {
    for (grid, free) in [(3, None), (3, Some(String::new())), (4, None), (5, None), (5, Some(String::new()))] {
        let layout =
            Layout::of_words(crate::rules::WordList { grid, free, ..crate::rules::WordList::numbered(25) }).unwrap();
        assert!(
            layout
                .patterns()
                .iter()
                .all(|entry| entry.pattern(&layout).fits(&layout) && find(&entry.message_id(&layout)).is_some())
        );
    }
}
