mod lists;

use super::*;
use crate::games::{self, Game, Limit, hall::Refusal};
use crate::import::reading::Doubt;
use crate::testing::{decoded, dice, entropy, picked};
use crate::text::replies;
use rand::{RngExt, seq::IndexedRandom};

struct Desk {
    console: Console,
    play: Play<Bingo>,
}

impl Desk {
    fn new() -> Self {
        Self { console: Console::with_host(), play: Play::new(Bingo::default(), entropy) }
    }

    fn answers(&mut self) -> Vec<Answer> {
        while self.console.is_running() {
            self.console.step(&mut self.play);
        }
        self.console.take_answers()
    }

    fn settle(&mut self) -> Vec<Reply> {
        self.answers().into_iter().map(|(_, reply)| reply).collect()
    }

    /// The answers in words, which are found only after every line has run.
    fn words(&mut self, is_wanted: fn(&Reply) -> bool) -> Vec<String> {
        let answers = self.answers().into_iter().filter(|(_, reply)| is_wanted(reply));
        answers.map(|(layout, reply)| replies::reply(&layout, &reply)).collect()
    }

    fn load(&mut self, text: &str, is_wanted: fn(&Reply) -> bool) -> Vec<String> {
        self.console.receive(&mut self.play, vec![("night.txt".into(), picked("night.txt", text.as_bytes()))]);
        self.words(is_wanted)
    }

    fn say(&mut self, text: &str, is_wanted: fn(&Reply) -> bool) -> Vec<String> {
        self.console.submit(&mut self.play, text);
        self.words(is_wanted)
    }

    fn enter(&mut self, text: &str) -> Vec<Reply> {
        self.console.submit(&mut self.play, text);
        self.settle()
    }

    fn pick(&mut self, files: &[(&str, &[u8])]) -> Vec<Reply> {
        let files: Vec<_> = files.iter().map(|(name, bytes)| (name.to_string(), picked(name, bytes))).collect();
        self.console.receive(&mut self.play, files);
        self.settle()
    }

    /// Answers the question about a file's encoding, if there is one.
    fn choose_encoding(&mut self, label: &str) -> Option<Vec<Reply>> {
        let Question::Encoding(_, bytes) = self.console.question()?.clone() else { return None };
        self.console.answer_encoding(&mut self.play, &decoded(&bytes, label));
        Some(self.settle())
    }

    fn list_in_question(&self) -> Option<Roster> {
        if let Question::List(_, roster) = self.console.question()? { Some(Roster::clone(roster)) } else { None }
    }

    /// Takes the proposed reading, if there is a preview, and tells what was in doubt.
    fn agree(&mut self) -> Vec<Doubt> {
        let Some(roster) = self.list_in_question() else { return Vec::new() };
        self.console.answer_list(&mut self.play, &roster);
        self.settle();
        roster.outline().questions.iter().map(|question| question.doubt).collect()
    }

    /// People with their cards, the calls, and the winners.
    fn state(&self) -> String {
        let hall = self.play.game();
        let people = hall.register().people().iter().map(|person| {
            format!("{}:{}", person.name, person.cards.iter().copied().collect::<crate::rules::CardList>())
        });
        let words = people
            .chain(hall.calls().iter().map(ToString::to_string))
            .chain(hall.wins().iter().map(|win| format!("{}!", win.name)));
        words.collect::<Vec<_>>().join(" ")
    }
}

fn faults(replies: &[Reply]) -> Vec<(usize, Fault)> {
    let fault = |reply: &Reply| match reply {
        Reply::Fault(place, fault) => Some((place.as_ref().map_or(0, |place| place.1), fault.clone())),
        _ => None,
    };
    replies.iter().filter_map(fault).collect()
}

#[test]
fn files_as_people_save_them_give_their_results() {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/data/inputs");
    let files: Vec<_> = std::fs::read_dir(folder).unwrap().map(Result::unwrap).collect();
    assert_eq!(files.len(), 10);
    for file in files {
        let (name, mut desk) = (file.file_name().into_string().unwrap(), Desk::new());
        let mut replies = desk.pick(&[(&name, &std::fs::read(file.path()).unwrap())]);
        let encoded = desk.choose_encoding("windows-1254");
        assert_eq!(encoded.is_some(), name.contains("1254") || name.contains("excel"), "{name}");
        replies.extend(encoded.unwrap_or_default());
        desk.agree();
        let expected = match name.as_str() {
            "roster-names-only.txt" => "Ada: Çağrı:",
            _ if name.starts_with("roster") => "Ada:1 Çağrı:42",
            _ => "Ada:1 Çağrı:42 10 22 34 48 63 Çağrı!",
        };
        assert_eq!(desk.state(), expected, "{name}");
        let bad_lines: Vec<usize> = faults(&replies).iter().map(|fault| fault.0).collect();
        assert_eq!(bad_lines, if name.contains("bad-lines") { vec![7, 8, 9] } else { vec![] }, "{name}");
        assert_eq!(replies.contains(&Reply::OfferCards(2)), name.contains("names-only"));
        desk.enter("undo");
        assert_eq!(desk.state(), "", "{name} is one undo step");
    }
}

#[test]
fn every_command_does_what_it_says() {
    let mut desk = Desk::new();
    let script = [
        ("balls 30\nballs 75\ntitle Friday\nadd person Ada\nadd user Bo", "Ada: Bo:"),
        ("add card 42 to ada\nadd card #1 to BO\nrename person Bo to Cy", "Ada:42 Cy:1"),
        ("remove card 1\nremove person Cy", "Ada:42"),
        ("add game corners: Cake\nadd prize Any line\nadd game coverall\nadd game kite\nremove game 3", "Ada:42"),
        ("declare none\nmark 10 63 12 74 5\nunmark 5\nreplace 74 with O73", "Ada:42 10 63 12 73"),
        ("accept 42", "Ada:42 10 63 12 73 Ada!"),
        ("undo", "Ada:42 10 63 12 73"),
        ("redo\nend game\nnext game\nplay for line\nmark 1", "Ada:42 1"),
        ("new game", "Ada:42"),
        ("mark 1\nmark 2\nundo\nundo\nredo\nunmark 1", "Ada:42"),
    ];
    for (lines, state) in script {
        assert_eq!(faults(&desk.enter(lines)), [], "{lines}");
        assert_eq!(desk.state(), state, "{lines}");
    }
    desk.enter("add cards 101-110\nkeep cards 101-108\nremove cards 101-102\ndeal cards 4\ndeal books 3 of 2\nkeep books 1-2\nadd card to Ada\ndraw");
    let hall = desk.play.game();
    assert_eq!(
        (hall.title(), hall.games().len(), hall.register().holdings().len(), hall.calls().len()),
        ("Friday", 2, 16, 1)
    );
    assert!(matches!(&desk.enter("results")[1], Reply::Results(games, _) if games[0].prizes[0].label == "Cake"));
    assert!(
        matches!(&desk.enter("display")[1], Reply::People { shown, unnamed, .. } if shown.len() == 1 && unnamed.len() == 14)
    );
    assert!(matches!(&desk.enter("display person ADA")[1], Reply::People { shown, .. } if shown[0].cards.len() == 2));
    assert!(matches!(&desk.enter("display card 7")[1], Reply::Card { in_hall: false, .. }));
    assert!(matches!(&desk.enter("check 42")[1], Reply::Claim(claim, ..) if !claim.stands()));
    assert_eq!(desk.enter("help")[1], Reply::Help);
    assert_eq!(desk.enter("load")[1], Reply::PickFile(None));
    assert_eq!(desk.enter("exit")[1], Reply::Exit);
}

#[test]
fn a_whole_evening_runs_from_a_file() {
    let mut desk = Desk::new();
    desk.console.surroundings.now = Some(5_000);
    let evening = "expect guests 12\nset thanks Ta\npass over on\nsuggest games 1\ncopy item 1\n\
        add interval 10: Tea: in the foyer\nadd raffle 2 from 101-103: Cake\nadd raffle 1 from people\nremove item 5\n\
        move item 3 to 2\ndeal books 4 of 1 with 3\ndeal pages\nhand out 1-3\ntake back 2\nset timer 5\ndisplay programme\ngo on";
    assert_eq!(
        desk.load(evening, |reply| matches!(reply, Reply::Programme(_) | Reply::Fault(..))),
        ["1. Game 1: Any line + Coverall\n2. Interval · 10 min\n3. Game 2: Any line + Coverall\n4. Raffle · Cake"]
    );
    let hall = desk.play.game();
    assert_eq!((hall.timer(), hall.deck().cards().len(), hall.night().guests), (Some(605_000), 6, 12));
    let results =
        desk.load("go on\ngo on\ndraw\ndraw winner\ngo on\nresults", |reply| matches!(reply, Reply::Results(..)));
    assert!(results[0].starts_with("Raffle · Cake: Ticket 10"), "{results:?}");
    assert!(desk.play.game().is_finished());
}

#[test]
fn check_takes_a_books_number_and_records_no_claim() {
    let mut desk = Desk::new();
    desk.enter("deal books 2 of 1 with 3\nmark 1");
    let before = desk.state();
    let answer = desk.say("check 2", |_| true).pop().unwrap();
    assert!(answer.starts_with("Book 2"), "{answer}");
    assert_eq!((desk.state(), desk.play.game().judged_claims().count()), (before, 0));
}

#[test]
fn strike_out_draws_another_winner_in_the_place_of_one() {
    let mut desk = Desk::new();
    desk.enter("add raffle 1 from 101-102: Cake\ndraw\ndraw winner");
    let winners = |desk: &Desk| desk.play.game().drawing().unwrap().prize_winners().collect::<Vec<_>>();
    let first = winners(&desk);
    assert!(faults(&desk.enter(&format!("strike out {}", first[0]))).is_empty());
    assert!(winners(&desk).len() == 1 && winners(&desk) != first);
}

#[test]
fn every_refusal_names_its_cause_and_changes_nothing() {
    let mut desk = Desk::new();
    assert_eq!(faults(&desk.enter("undo")), [(0, games::Refusal::NothingToUndo.into())]);
    desk.enter("add person Sıla\nadd card 42 to Sıla\nmark 1 2\ndeal books 2 of 2\nnext game\nmark 1 2\nend game");
    let ball = |number| crate::rules::Ball::new(number).unwrap();
    let cases: [(&str, Fault); 17] = [
        ("add person SILA", games::Refusal::NameTaken("Sıla".into()).into()),
        ("add person \"\"", games::Refusal::EmptyName.into()),
        (&format!("add person {}", "x".repeat(81)), games::Refusal::TooMany(Limit::NameLength).into()),
        ("add card to Sila", Refusal::NoSuchPerson { name: "Sila".into(), similar: Some("Sıla".into()) }.into()),
        ("remove card 7", Refusal::CardNotInHall(crate::testing::number(7)).into()),
        ("remove cards 7-9", Refusal::NoneOfThoseCards.into()),
        ("unmark 3", games::Refusal::NotCalled(ball(3)).into()),
        ("replace 1 with 2", games::Refusal::AlreadyCalled(ball(2)).into()),
        ("accept 42", Refusal::ClaimDoesNotStand.into()),
        ("hand out 3", Refusal::NotPrinted(crate::testing::number(3).into()).into()),
        ("balls 90", Refusal::HallNotEmpty.into()),
        ("next game", Refusal::NoNextGame.into()),
        ("end game", Refusal::AlreadyEnded.into()),
        ("remove game 1", Refusal::GameAlreadyPlayed.into()),
        ("remove game 3", Fault::NoSuchGame),
        ("play for nothing", Fault::NoSuchPattern { typed: "nothing".into(), meant: None }),
        ("redo", games::Refusal::NothingToRedo.into()),
    ];
    for (line, fault) in cases {
        let before = (desk.play.game().whole_state(), desk.play.history().steps().len());
        assert_eq!(faults(&desk.enter(line)), [(0, fault)]);
        assert_eq!((desk.play.game().whole_state(), desk.play.history().steps().len()), before, "{line}");
    }
}

#[test]
fn a_command_that_is_refused_halfway_leaves_nothing_behind() {
    let mut desk = Desk::new();
    desk.enter("pass over on\nplay for corners\ndraw");
    let before = desk.play.game().whole_state();
    // The prize is changed before it turns out to need other balls.
    assert_eq!(faults(&desk.enter("play for coverall")), [(0, Refusal::NeedsPassedBalls.into())]);
    assert_eq!(desk.play.game().whole_state(), before);
}

fn is_about_a_prize(reply: &Reply) -> bool {
    matches!(reply, Reply::Notice(notice) if notice.is_about_a_prize())
}

#[test]
fn a_file_gives_the_same_wins_in_the_same_words_as_its_lines_typed_one_by_one() {
    let mut told = 0;
    for seed in 0..30 {
        let mut dice = dice(seed);
        let mut lines = vec!["balls 30".to_owned(), "play for line".into(), "add cards 1-30".into()];
        for _ in 0..[20, 300][seed as usize % 2] {
            let [ball, other, card] = [(); 3].map(|()| dice.random_range(1..=30));
            let [name, new_name] = [(); 2].map(|()| ["Ada", "Bo", "Cy"].choose(&mut dice).unwrap());
            let pattern = ["line", "corners", "house"].choose(&mut dice).unwrap();
            lines.push(match dice.random_range(0..24) {
                0 => format!("add person {name}"),
                1 => format!("rename person {name} to {new_name}"),
                2 => format!("remove person {name}"),
                3..6 => format!("add card {card} to {name}"),
                6 => format!("{} {pattern}", ["play for", "add game", "add prize"].choose(&mut dice).unwrap()),
                7 => ["new game", "next game", "declare all", "declare named"].choose(&mut dice).unwrap().to_string(),
                8..12 => format!("accept {card}"),
                12 => format!("unmark {ball}"),
                13..15 => format!("replace {ball} with {other}"),
                _ => format!("mark {ball} {other}"),
            });
        }
        let mut typist = Desk::new();
        let typed: Vec<String> = lines.iter().flat_map(|line| typist.say(line, is_about_a_prize)).collect();
        assert_eq!(Desk::new().load(&lines.join("\n"), is_about_a_prize), typed, "loaded, seed {seed}");
        assert_eq!(Desk::new().say(&lines.join("\n"), is_about_a_prize), typed, "pasted, seed {seed}");
        told += typed.len();
    }
    assert!(told > 500, "the seeds must make many wins, and made {told}");
}

#[test]
fn an_answer_is_true_of_its_own_moment() {
    let night = "add user nora\nadd card 42 to nora\nmark B10 I22 N34 G48 O63\nnew game";
    assert_eq!(Desk::new().load(night, is_about_a_prize), ["Bingo! nora, card 42, row 1: B10 I22 N34 G48 O63"]);
    assert_eq!(Desk::new().say("mark 5\nunmark 5\nballs 90", |_| true)[1], "Marked B5.");
}

#[test]
fn echoes_crowd_out_neither_a_bingo_nor_a_list() {
    let people = (1..=5).map(|person| format!("add person P{person}\nadd card {person} to P{person}\n"));
    let marks = (0..25).map(|line| {
        format!("mark {}\n", (1..=30).map(|at| ((line * 3 + at) % 75 + 1).to_string()).collect::<Vec<_>>().join(" "))
    });
    let words = Desk::new().load(&people.chain(marks).chain(["display".into()]).collect::<String>(), |reply| {
        !matches!(reply, Reply::Summary(_))
    });
    assert_eq!(words.iter().filter(|line| line.starts_with("Bingo!")).count(), 5);
    assert!(words.iter().any(|line| line.starts_with("P1: 1\nP2: 2")), "{words:?}");
    assert!(words.last().unwrap().contains("more answers are left out"));
}

#[test]
fn a_crowd_of_winners_is_counted_and_the_results_list_them_all() {
    let mut desk = Desk::new();
    let all: Vec<String> = (1..=75).map(|ball| ball.to_string()).collect();
    desk.enter(&format!("add cards 1-100\nmark {}", all.join(" ")));
    let words = desk.say("declare all", is_about_a_prize);
    assert_eq!((words.len(), words[12].as_str()), (13, "… and 88 more, listed in the exported results."));
    assert_eq!(desk.say("results", |_| true)[1].lines().count(), 100);
}

#[test]
fn results_tell_games_apart_and_name_what_nobody_won() {
    let mut desk = Desk::new();
    desk.enter("add person Ada\nadd card 42 to Ada\nmark 10 22 34 48 63\nnew game\nadd game line\nmark 1\nend game");
    assert_eq!(
        desk.say("results", |_| true)[1],
        "Game 1, Any line: Ada, card 42, on call 5\nGame 1 (2), Any line: not won"
    );
}

#[test]
fn a_mistake_is_answered_with_its_limit_or_with_what_was_meant() {
    let cases = [
        ("deal cards 70000", "A Hall holds at most 20,000 cards."),
        ("deal books 2 of 70000", "A programme has at most 50 games."),
        ("display Ada", "Did you mean “display person Ada”?"),
        ("play for crazy t", "Done."),
        ("play for covrall", "Did you mean “coverall”?"),
    ];
    for (line, answer) in cases {
        let words = Desk::new().say(line, |_| true);
        assert!(words[1].ends_with(answer), "{words:?}");
    }
}

#[test]
fn files_picked_together_run_once_and_exit_stops_them_all() {
    let mut desk = Desk::new();
    let replies = desk.pick(&[
        ("b.txt", b"add person B\nundo\nexit\nadd person X"),
        ("a.txt", b"add person A\nload C:\\night\\B.TXT\nadd person Y"),
    ]);
    assert_eq!((desk.state().as_str(), replies.last()), ("A: B:", Some(&Reply::Exit)));
    assert_eq!(faults(&replies), [(2, Fault::UndoInFile)]);
}

#[test]
fn a_missing_file_is_asked_for_and_the_reading_goes_on() {
    let mut desk = Desk::new();
    let replies = desk.pick(&[("a.txt", b"load people.csv\nadd card 1 to Ada\nload lost.txt\nmark 1")]);
    assert_eq!(replies.last(), Some(&Reply::PickFile(Some("people.csv".into()))));
    desk.pick(&[("people.csv", b"Ada")]);
    desk.console.skip_wanted();
    assert_eq!(faults(&desk.settle()), [(3, Fault::FileMissing("lost.txt".into()))]);
    assert_eq!(desk.state(), "Ada:1 1");
    desk.enter("undo");
    assert_eq!(desk.state(), "");
}

#[test]
fn cycles_and_deep_nesting_are_refused() {
    assert_eq!(faults(&Desk::new().pick(&[("a", b"load b"), ("b", b"load a")])), [(1, Fault::LoadCycle("a".into()))]);
    let texts: Vec<(String, String)> =
        (1..=9).map(|depth| (format!("f{depth}"), format!("mark {depth}\nload f{}", depth + 1))).collect();
    let mut desk = Desk::new();
    let replies = desk.pick(&texts.iter().map(|(name, text)| (name.as_str(), text.as_bytes())).collect::<Vec<_>>());
    assert_eq!((faults(&replies), desk.state().as_str()), (vec![(2, Fault::LoadTooDeep)], "1 2 3 4 5 6 7 8"));
}

#[test]
fn a_flood_of_bad_lines_is_counted_and_not_listed() {
    let replies = Desk::new().pick(&[("a", "mark 99\n".repeat(5000).as_bytes()), ("b.xlsx", b"PK\x03\x04")]);
    assert_eq!(replies[0], Reply::BadFile("b.xlsx".into(), BadFile::NotText));
    assert_eq!(faults(&replies).len(), MAX_REPLIES);
    assert_eq!(
        replies.last(),
        Some(&Reply::Summary(Summary { file: Some("a".into()), failed: 5000, cut_short: true, ..Summary::default() }))
    );
}

#[test]
fn completion_knows_commands_names_and_patterns() {
    let mut desk = Desk::new();
    desk.enter("add person Çağrı");
    let complete = |typed| completions(&desk.console, desk.play.game(), typed);
    assert_eq!(complete("add p"), ["add person", "add prize"]);
    assert_eq!(complete("add card 4 to ca"), ["add card 4 to Çağrı"]);
    assert_eq!(complete("play for cov"), ["play for coverall"]);
    assert!(complete("").is_empty() && complete("undo").is_empty());
}
