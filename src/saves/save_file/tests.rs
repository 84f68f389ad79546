use super::*;
use crate::games::{GameIndex, Limit, PrizeIndex, Ruling, SeatIndex, hall, solo, tombala};
use crate::rules::{Ball, CardList, Dice, Layout};
use crate::testing::{balls, dice, entropy, number};
use rand::{RngExt, seq::IndexedRandom};

fn label_of<G: Game>() -> Label {
    Label { kind: G::KIND, name: "A \"name\"".into(), saved: 1_800_000_000_000, revision: 7 }
}

/// Mixes commands, undo, redo and reloads, against a model that simply keeps a copy of every state.
/// `state` must read the game itself: a snapshot would not show what snapshots leave out.
fn wander<G: Storable>(seed: u64, start: G, state: fn(&G) -> String, command: fn(&G, &mut Dice) -> G::Command) {
    let (mut dice, mut play) = (dice(seed), Play::new(start, entropy));
    let (mut states, mut at) = (vec![state(play.game())], 0);
    let mut writer = Writer::<String>::default();
    for _ in 0..400 {
        match dice.random_range(0..12) {
            0 if play.undo().is_ok() => at -= 1,
            1 if play.redo().is_ok() => at += 1,
            2 => {
                let (label, reopened) = read::<G>(&write(&label_of::<G>(), &play), entropy).unwrap();
                assert_eq!((label, reopened.secrets()), (label_of::<G>(), play.secrets()));
                play = reopened;
                writer = Writer::default();
            }
            3 => {
                let folded = History::<G>::restore(&play.game().snapshot(), Vec::new(), 0).unwrap();
                assert_eq!(state(folded.now()), states[at]);
            }
            _ => {
                let changes = play.changes();
                let outcome = play.run(command(play.game(), &mut dice));
                if play.changes() != changes {
                    assert!(outcome.is_ok());
                    at += 1;
                    states.splice(at.., [state(play.game())]);
                }
            }
        }
        assert_eq!(state(play.game()), states[at], "seed {seed}");
        assert_eq!(writer.pieces(&label_of::<G>(), &play).concat(), write(&label_of::<G>(), &play));
        assert_eq!((play.can_undo(), play.history().can_redo()), (at > 0, at + 1 < states.len()));
    }
}

#[test]
fn a_kept_text_is_dropped_when_its_step_grows_or_is_folded_away() {
    let (mut play, mut writer) = (Play::new(Bingo::default(), entropy), Writer::<String>::default());
    play.begin_step();
    for person in 0..520 {
        if person == 5 {
            play.end_step();
        }
        play.run(hall::Command::AddPerson(format!("Guest {person}"))).unwrap();
        assert_eq!(writer.pieces(&label_of::<Bingo>(), &play).concat(), write(&label_of::<Bingo>(), &play));
    }
    assert!(!play.history().base().register().people().is_empty(), "steps must have been folded");
}

fn ball(layout: &Layout, dice: &mut Dice) -> Ball {
    Ball::new(dice.random_range(1..=layout.ball_count())).unwrap()
}

#[test]
fn any_bingo_game_replays_to_the_same_state() {
    use solo::{Command, LAYOUT, Mode, Options};
    for seed in 0..10 {
        let options = Options { mode: Mode::Game, marks_by_hand: seed % 2 == 0, rivals: seed as usize % 3 };
        wander(
            seed,
            Solo::deal(None, options, &mut dice(seed)),
            |game| format!("{game:?}"),
            |_, dice| match dice.random_range(0..12) {
                0 => Command::Draw,
                1 => Command::Call(vec![ball(LAYOUT, dice), ball(LAYOUT, dice)]),
                2 => Command::SetMode(*[Mode::Game, Mode::Demo].choose(dice).unwrap()),
                3 => Command::Claim,
                _ => Command::ToggleMark(ball(LAYOUT, dice)),
            },
        );
    }
}

#[test]
fn any_tombala_match_replays_to_the_same_state() {
    use tombala::{Change, Command, LAYOUT, Table, TableOption};
    for seed in 0..10 {
        let mut table = Table::new(["A".into(), "B".into()], &mut dice(seed));
        table.options.extend((seed % 2 == 0).then_some(TableOption::Claims));
        table.options.push(TableOption::RealBag);
        wander(
            seed,
            Tombala::new(table),
            |game| format!("{game:?}"),
            |game, dice| {
                let seat = SeatIndex(dice.random_range(0..4));
                match dice.random_range(0..14) {
                    0 => Command::Change(Change::AddSeat { name: format!("P{}", seat.0), computer: dice.random() }),
                    1 => Command::Change(Change::Pick { seat, card: dice.random_range(0..11) }),
                    2 => Command::Change(Change::RemoveSeat(seat)),
                    3 => Command::Start,
                    4 => Command::NextSet,
                    5 => Command::EndSet,
                    6 => Command::Shout(seat, tombala::Shout::Cinko),
                    7 => Command::Call((0..20).map(|_| ball(LAYOUT, dice)).collect()),
                    8 => Command::Draw,
                    9 => Command::Correct(
                        game.calls().choose(dice).copied().unwrap_or(ball(LAYOUT, dice)),
                        dice.random::<bool>().then(|| ball(LAYOUT, dice)),
                    ),
                    _ => Command::ToggleCover(seat, ball(LAYOUT, dice)),
                }
            },
        );
    }
}

fn evening_command(index: usize, cards: CardList, dice: &mut Dice) -> hall::Command {
    use hall::{Activity, Command, Handouts, Night, Raffle, Source};
    let source = [Source::Books, Source::People, Source::Tickets(cards)][dice.random_range(0..3)].clone();
    let first = CardList::from(number(index as u32 + 1));
    match dice.random_range(0..16) {
        0 => Command::AddExtra(index, Activity::usual_interval()),
        1 => Command::AddExtra(index, Activity::Raffle(Raffle { source, prizes: 2, label: "Cake".into() })),
        2 => Command::CopyItem(index),
        3 => Command::RemoveItem(index),
        4 => Command::HandOut(Handouts::Typed(first)),
        5 => Command::TakeBack(Handouts::Typed(first)),
        6 => [Command::DealPages, Command::DealPages, Command::RemoveBooks][index].clone(),
        7 => Command::TickPrinted { run: 0, books: first, is_printed: dice.random() },
        8 => Command::SetNight(Night { guests: 9, thanks: "Ta".into(), passes_over: index > 0 }),
        9 => Command::SetTimer(Some(1_800_000_000_000)),
        10..13 => Command::DrawWinner,
        _ => Command::GoOn(Some(1_800_000_000_000)),
    }
}

fn hall_command(game: &Bingo, dice: &mut Dice) -> hall::Command {
    use crate::games::{NamedPattern, Prize};
    use hall::{Claimant, Command, Declaring, Who};
    let (layout, card, index) = (game.layout(), number(dice.random_range(1..30)), dice.random_range(0..3));
    let [name, other] = [(); 2].map(|()| ["Ada", "Sıla", "SILA", "Bo"].choose(dice).unwrap().to_string());
    let entry = layout.patterns()[..3].choose(dice).unwrap();
    let (prize, cards) = (Prize::unlabelled(NamedPattern::listed(layout, entry)), CardList::run(card, 5).unwrap());
    match dice.random_range(0..40) {
        0 => Command::AddPerson(name),
        1 => Command::RenamePerson(Who::Named(name), other),
        2 => Command::RemovePerson(Who::Named(name)),
        3 => Command::GiveCard(Who::Named(name), dice.random::<bool>().then_some(card)),
        4 => Command::Enrol(name, cards),
        5 => Command::AddBatch(cards),
        6 => Command::RemoveCards(cards),
        7 => Command::DealBooks(hall::Order { count: 2, games: 2, tickets: index as u8 }),
        8 => Command::KeepCards(cards),
        9 => Command::PlayFor(prize),
        10 => Command::Plan(GameIndex(index), vec![prize; dice.random_range(0..3)]),
        11 => Command::MoveItem { from: index, to: dice.random_range(0..3) },
        30..40 => evening_command(index, cards, dice),
        12 => Command::SetDeclaring([Declaring::Named, Declaring::All, Declaring::None][index]),
        13 => [Command::Withdraw(index), Command::Award(index)].choose(dice).unwrap().clone(),
        14 => Command::DrawTie(PrizeIndex(index)),
        15 => [Command::EndGame, Command::NewGame, Command::NextGame][index].clone(),
        16 => Command::SetLayout(Layout::ALL[index].clone()),
        17..20 => Command::Accept(Claimant::Card(card, name), dice.random::<bool>().then_some(PrizeIndex(index))),
        20..23 => Command::Correct(ball(layout, dice), dice.random::<bool>().then(|| ball(layout, dice))),
        23..26 => Command::Draw,
        _ => Command::Mark((0..12).map(|_| ball(layout, dice)).collect()),
    }
}

#[test]
fn any_hall_replays_to_the_same_state() {
    (0..24).for_each(|seed| {
        wander(seed, Bingo::new(Layout::ALL[seed as usize % 3].clone()), Bingo::whole_state, hall_command)
    });
}

#[test]
fn old_steps_are_folded_in_and_the_last_500_can_be_undone() {
    let mut play = Play::new(Bingo::default(), entropy);
    (0..520).for_each(|index| drop(play.run(hall::Command::AddPerson(format!("P{index}")))));
    let (_, mut play) = read::<Bingo>(&write(&label_of::<Bingo>(), &play), entropy).unwrap();
    while play.undo().is_ok() {}
    assert_eq!(play.game().register().people().len(), 20);
}

#[test]
fn a_step_of_any_length_is_undone_whole() {
    let mut play = Play::new(Bingo::default(), entropy);
    play.run(hall::Command::AddPerson("Ada".into())).unwrap();
    let before = play.game().whole_state();
    play.begin_step();
    for index in 0..450_000 {
        play.run(hall::Command::SetTitle(index.to_string())).unwrap();
    }
    let after = play.game().whole_state();
    let (_, mut play) = read::<Bingo>(&write(&label_of::<Bingo>(), &play), entropy).unwrap();
    play.undo().unwrap();
    assert_eq!(play.game().whole_state(), before);
    play.redo().unwrap();
    assert_eq!(play.game().whole_state(), after);
}

#[test]
fn the_ends_of_a_save_give_its_label_unless_it_is_cut() {
    let label = Label { name: "\"".repeat(80), revision: u64::MAX, saved: u64::MAX, ..label_of::<Bingo>() };
    let text = write(&label, &Play::new(Bingo::default(), entropy));
    assert_eq!(label_from_ends(&text[..HEAD_LENGTH], &text[text.len() - 20..]), Some(label));
    assert_eq!(label_from_ends(&text[..HEAD_LENGTH], &text[text.len() - 21..text.len() - 1]), None);
}

#[test]
fn a_bad_save_is_refused_with_its_cause() {
    let good = write(&label_of::<Bingo>(), &Play::new(Bingo::default(), entropy));
    let against = |refusal: Refusal| BadSave::AgainstRules(Breach::Hall(refusal.into()));
    let steps = |steps: &str| format!("\"steps\":[[{steps}]]");
    let cases = [
        ("\"version\":3", "\"version\":4".into(), BadSave::Newer(4)),
        ("bingo-hall", "other".into(), BadSave::NotASave),
        ("\"steps\":[]", steps(r#"["call",256]"#), BadSave::BadPart("steps")),
        ("\"steps\":[]", steps(r#"["call",76]"#), against(Refusal::Impossible)),
        ("\"steps\":[]", steps(r#"["call",1],["call",1]"#), against(Refusal::Impossible)),
        ("\"steps\":[]", steps(r#"["round",1,0]"#), BadSave::BadPart("secrets")),
        ("\"steps\":[]", steps(r#"["batch","100001-130000"]"#), against(Refusal::TooMany(Limit::Cards))),
        (
            "\"steps\":[]",
            steps(&[r#"["batch","1-9000"],["take","1-9000"]"#; 30].join(",")),
            against(Refusal::Impossible),
        ),
        ("\"undone\":0", "\"undone\":1".into(), against(Refusal::Impossible)),
    ];
    for (from, to, cause) in cases {
        assert_eq!(AnyPlay::read(&good.replace(from, &to), entropy).err(), Some(cause), "{to}");
    }
    assert_eq!(label(&good[..60]), Err(BadSave::Damaged(60)));
}

#[test]
fn version_1_saves_mean_what_they_meant() {
    let (_, mut bingo) = read::<Solo>(include_str!("../../../tests/data/saves/v1-bingo.json"), entropy).unwrap();
    assert_eq!(bingo.game().calls(), balls(&[12, 32, 20, 54, 10, 22, 34, 48, 63]));
    bingo.redo().unwrap();
    assert_eq!(bingo.game().options(), solo::Options { mode: solo::Mode::Game, marks_by_hand: true, rivals: 2 });
    assert_eq!(bingo.game().winners()[0].card.number(), number(42));

    let (_, tombala) = read::<Tombala>(include_str!("../../../tests/data/saves/v1-tombala.json"), entropy).unwrap();
    let game = tombala.game();
    assert_eq!(
        (game.sets().len(), game.calls().len(), [0, 1, 2].map(|seat| game.total(SeatIndex(seat)))),
        (2, 4, [0, 0, 30])
    );
    assert_eq!(game.table().seats[0].name, "Ayşe");

    let (_, hall) = read::<Bingo>(include_str!("../../../tests/data/saves/v1-hall.json"), entropy).unwrap();
    let game = hall.game();
    let winners: Vec<_> = game.results().into_iter().flat_map(|record| record.wins).map(|win| win.name).collect();
    assert_eq!(winners, ["Çağrı", "İpek"]);
    assert_eq!((game.title(), game.game_number(), game.own_patterns().len()), ("Friday \"night\"", 2, 1));
    assert_eq!(game.unnamed_cards().to_string(), "101-108,882001-882004");
    assert_eq!((game.holder_of(&game.card(number(1))), game.deck().cards().len()), (Some("Ada Li"), 13));
}

/// Game, card, name and ruling of every win of the night.
fn night_of(hall: &Bingo) -> Vec<(usize, u32, String, Ruling)> {
    let games = hall
        .results()
        .into_iter()
        .flat_map(|game| game.wins.into_iter().zip(game.rulings).map(move |ruled| (game.game, ruled)));
    games.map(|(game, (win, ruling))| (game, win.card.unwrap().get(), win.name, ruling)).collect()
}

#[test]
fn version_1_keeps_its_finished_games_and_has_the_present_one_judged() {
    let text = include_str!("../../../tests/data/saves/v1-hall-corrections.json");
    let (_, mut play) = read::<Bingo>(text, entropy).unwrap();
    let expected = [
        (1, 42, "Ali", Ruling::Holds(5)),
        (2, 42, "", Ruling::Void),
        (2, 1, "", Ruling::Outdrawn(9)),
        (3, 42, "", Ruling::Holds(9)),
        (3, 1, "Ali Kaya", Ruling::Holds(5)),
        (4, 42, "", Ruling::Beaten(9)),
        (4, 1, "Ali Kaya", Ruling::Holds(5)),
    ];
    assert_eq!(night_of(play.game()), expected.map(|(game, card, name, ruling)| (game, card, name.into(), ruling)));
    assert_eq!(
        play.game().register().people()[0].id,
        hall::PersonId(2),
        "the first Ali had id 1, and so had the second"
    );

    play.run(hall::Command::RenamePerson(hall::Who::Named("Ali Kaya".into()), "Can".into())).unwrap();
    let names: Vec<String> =
        night_of(play.game()).into_iter().map(|win| win.2).filter(|name| !name.is_empty()).collect();
    assert_eq!(names, ["Ali", "Can", "Can"]);

    let ended = text.replace("]]],\"undone\"", "]],[\"end\"]],\"undone\"");
    assert_eq!(night_of(read::<Bingo>(&ended, entropy).unwrap().1.game())[5].3, Ruling::Holds(9));
}

#[test]
fn a_version_1_match_that_was_over_stays_over_though_another_card_is_complete() {
    let (_, play) = read::<Tombala>(include_str!("../../../tests/data/saves/v1-tombala-claims.json"), entropy).unwrap();
    assert_eq!(
        (play.game().is_over(), play.game().leaders(), play.game().total(SeatIndex(1))),
        (true, vec![SeatIndex(1)], 30)
    );
}

#[test]
fn version_1_takes_no_event_of_version_2() {
    let text = include_str!("../../../tests/data/saves/v1-hall.json").replace("[\"end\"]", "[\"clear\"]");
    assert_eq!(AnyPlay::read(&text, entropy).err(), Some(BadSave::BadPart("steps")));
}
