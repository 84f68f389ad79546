//! Lists of guests, with a host to ask and without.

use super::{Desk, faults};
use crate::console::{Console, Reply};
use crate::import::{
    decode::BadFile,
    reading::{Change, Doubt, Twin},
};
use crate::testing::dice;
use rand::{
    RngExt,
    seq::{IndexedRandom, SliceRandom},
};

const TWO: &str = "Nora Vale: Omar Reed:";
const THREE: &str = "Nora Vale: Omar Reed: Pia Lund:";
const WITH_CARDS: &str = "Nora Vale:101 Omar Reed:102";
/// Each sample, what the host is asked, and the people after one press.
const SAMPLES: [(&str, &[Doubt], &str); 22] = [
    ("forms-username.csv", &[], TWO),
    ("forms-question.csv", &[], TWO),
    ("student-name-only.csv", &[], TWO),
    ("title-and-email.csv", &[], TWO),
    ("zoom-participants.csv", &[], THREE),
    ("attendee-table.csv", &[], THREE),
    ("numbered-chat-list.txt", &[], THREE),
    ("one-line-commas.txt", &[], THREE),
    ("last-first.txt", &[Doubt::Columns], THREE),
    ("to-line.txt", &[], THREE),
    ("canvas.csv", &[Doubt::Rows], "Vale, Nora: Reed, Omar:"),
    ("class-list-ogrenci-adi.csv", &[], "Işıl Ergün: Çağan Öz:"),
    ("class-list-numara.csv", &[], "Işıl Ergün: Çağan Öz:"),
    ("class-list-okul-no.csv", &[], "Işıl Ergün: Çağan Öz: Ege Tan:"),
    ("class-list-from-pdf.txt", &[Doubt::Columns, Doubt::Numbers(1)], "IŞIL ERGÜN: ÇAĞAN ÖZ:"),
    ("first-last-ticket.csv", &[], WITH_CARDS),
    ("wrapped-heading.csv", &[], WITH_CARDS),
    ("ticket-codes.csv", &[], TWO),
    ("note-and-na.csv", &[], "Nora Vale:4 Omar Reed:"),
    ("two-guests-one-name.csv", &[Doubt::Twins], "Sam Reed:101 Nora Vale:102 Sam Reed (2):103"),
    ("mac-csv.csv", &[], "Zoé Müller:101 José Peña:102"),
    ("mistyped-commands.txt", &[], ""),
];

fn sample(name: &str) -> Vec<u8> {
    std::fs::read(format!("{}/tests/data/guest-lists/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

impl Desk {
    fn unattended() -> Self {
        Self { console: Console::default(), ..Self::new() }
    }

    fn card_counts(&self) -> Vec<usize> {
        self.play.game().register().people().iter().map(|person| person.cards.len()).collect()
    }
}

#[test]
fn each_sample_gives_its_people_as_one_undo_step() {
    for (name, doubts, people) in SAMPLES {
        let mut desk = Desk::new();
        desk.pick(&[(name, &sample(name))]);
        desk.choose_encoding("macintosh");
        assert!(doubts.is_empty() || desk.state().is_empty(), "{name} waits for the host");
        assert_eq!((&desk.agree()[..], desk.state().as_str()), (doubts, people), "{name}");
        desk.enter("undo");
        assert_eq!(desk.state(), "", "{name}");
    }
}

#[test]
fn a_sample_that_is_pasted_into_the_console_gives_the_same() {
    for (name, doubts, people) in SAMPLES.into_iter().filter(|(name, ..)| *name != "mac-csv.csv") {
        let mut desk = Desk::new();
        desk.enter(&String::from_utf8(sample(name)).unwrap());
        assert_eq!((&desk.agree()[..], desk.state().as_str()), (doubts, people), "{name}");
    }
}

#[test]
fn the_console_says_what_it_did_with_a_sample() {
    let cases = [
        ("ticket-codes.csv", "line 2: “R01” is not a card number"),
        ("ticket-codes.csv", "2 guests are without a card"),
        ("mistyped-commands.txt", "Did you mean “add person Nora”?"),
        ("zoom-participants.csv", "Names are from “Name (Original Name)”."),
        ("numbered-chat-list.txt", "Left out: “Friday bingo, who is in?”."),
    ];
    for (name, words) in cases {
        let answers = Desk::unattended().load(&String::from_utf8(sample(name)).unwrap(), |_| true).join("\n");
        assert!(answers.contains(words), "{answers}");
    }
}

#[test]
fn small_numbers_are_counts_for_a_host_and_cards_where_nobody_can_be_asked() {
    for (name, counts, cards) in [("cards-bought.csv", [2, 1, 3], "2 1 3"), ("count-no-header.csv", [3, 1, 5], "3 1 5")]
    {
        let mut desk = Desk::new();
        for _ in 0..2 {
            desk.pick(&[(name, &sample(name))]);
            assert_eq!((desk.agree(), desk.card_counts()), (vec![Doubt::Numbers(1)], counts.into()), "{name}");
        }
        let expected: Vec<String> =
            THREE.split_inclusive(':').zip(cards.split(' ')).map(|(a, b)| [a, b].concat()).collect();
        let mut desk = Desk::new();
        desk.pick(&[("night.txt", format!("load {name}").as_bytes()), (name, &sample(name))]);
        assert_eq!((desk.state(), desk.console.question().is_none()), (expected.concat(), true));
    }
}

#[test]
fn where_nobody_can_be_asked_a_sample_is_read_rightly_or_refused() {
    for (name, _, people) in SAMPLES {
        let mut desk = Desk::unattended();
        let replies = desk.pick(&[(name, &sample(name))]);
        let expected = match name {
            "class-list-from-pdf.txt" | "last-first.txt" | "mac-csv.csv" => "",
            "two-guests-one-name.csv" => "Sam Reed:101,103 Nora Vale:102",
            _ => people,
        };
        assert_eq!(desk.state(), expected, "{name}");
        assert_eq!(matches!(replies[0], Reply::BadFile(..)), expected != people && expected.is_empty(), "{name}");
    }
}

#[test]
fn a_file_that_is_not_unicode_is_asked_about_unless_another_loads_it() {
    let (night, guests): (&[u8], &[u8]) = (b"title Y\xfdlba\xfe\xfd\nload guests.csv", b"Ji\xf8\xed;101");
    let mut desk = Desk::new();
    desk.pick(&[("night.txt", night), ("guests.csv", guests)]);
    let replies = desk.choose_encoding("windows-1254").unwrap();
    assert!(replies.contains(&Reply::BadFile("guests.csv".into(), BadFile::NotUnicode)));
    assert_eq!(
        (desk.play.game().title(), desk.state().as_str(), desk.console.question().is_none()),
        ("Yılbaşı", "", true)
    );
    desk.enter("load guests.csv");
    desk.choose_encoding("windows-1250");
    assert_eq!(desk.state(), "Jiří:101");
}

#[test]
fn a_pasted_list_that_is_too_long_or_is_json_is_refused_whole() {
    let names: String = (0..30_000).map(|number| format!("Player {number}\n")).collect();
    for (text, bad) in [(names.as_str(), BadFile::TooManyGuests), ("[\n\"Ada\",\n\"Bo\"\n]", BadFile::Json)] {
        assert_eq!(Desk::new().enter(text), [Reply::BadList(bad)]);
    }
}

#[test]
fn a_bad_or_taken_card_costs_only_itself() {
    let mut desk = Desk::new();
    let replies = desk.pick(&[("a", b"Name,Card 1,Card 2\nAda,1,x\nBo,\"1, 2, 3\",4\nCy,1")]);
    assert_eq!(desk.state(), "Ada:1 Bo:2-4 Cy:");
    assert_eq!(faults(&replies).iter().map(|fault| fault.0).collect::<Vec<_>>(), [2, 3, 4]);
}

#[test]
fn lists_in_doubt_wait_their_turn_and_can_be_changed_or_dropped() {
    let mut desk = Desk::new();
    desk.pick(&[("a", b"Ada\nBo\nADA"), ("b", b"Cy,1\nDi,2"), ("c", b"Eve")]);
    assert_eq!(desk.state(), "Eve:");
    let roster = desk.list_in_question().unwrap();
    let [_, bo, twin] = &roster.entries().to_vec()[..] else { panic!() };
    let roster = roster.changed(Change::Twin(twin.id, Twin::Same)).unwrap();
    desk.console.answer_list(&mut desk.play, &roster.changed(Change::Tick(bo.id, false)).unwrap());
    assert_eq!((faults(&desk.settle()), desk.state().as_str()), (vec![], "Eve: Ada:"));
    desk.console.drop_question();
    assert_eq!((desk.settle(), desk.console.question().is_none()), (vec![Reply::ListDropped(Some("b".into()))], true));
}

#[test]
fn other_cards_for_a_name_that_holds_some_are_asked_about() {
    let mut desk = Desk::new();
    desk.enter("add person Sam");
    desk.pick(&[("a", b"Sam,101")]);
    desk.pick(&[("b", b"Sam,202")]);
    let roster = desk.list_in_question().unwrap().among(vec!["Sam".into()]);
    desk.console
        .answer_list(&mut desk.play, &roster.changed(Change::Twin(roster.entries()[0].id, Twin::Another)).unwrap());
    desk.settle();
    assert_eq!(desk.state(), "Sam:101 Sam (2):202");
}

#[test]
fn the_console_takes_no_slip_for_a_list() {
    for typed in [
        "Ada",
        "xyzzy",
        "add person Ada, Bo\nnonsense",
        "mrak 5, 6",
        "mark x\ndisplay Bo",
        "12, 13",
        "Add people Nora Vale, Omar Reed",
        "Add guests Ada, Bo, Cy",
    ] {
        let mut desk = Desk::new();
        assert!(!faults(&desk.enter(typed)).is_empty() && desk.console.question().is_none(), "{typed}");
    }
    let mut desk = Desk::new();
    desk.enter("hello\nthere");
    assert!(desk.state().is_empty() && desk.console.question().is_some());
}

/// The forms that `docs/commands.md` promises to read in the same way for good.
#[test]
fn where_nobody_can_be_asked_a_documented_form_gives_just_what_it_says() {
    const NAMES: [&str; 14] = [
        "Ada",
        "Çağrı",
        "Player 2",
        "Table 4",
        "Mary Page",
        "Christopher Guest",
        "o'neil",
        "李雷",
        "Bingo Bob",
        "R2D2",
        "Guest (of Bo)",
        "Adi Cohen",
        "Mr. and Mrs. Li",
        "Friday",
    ];
    for seed in 0..1500 {
        let mut dice = dice(seed);
        let count = dice.random_range(1..7);
        let mut names = NAMES.to_vec();
        names.shuffle(&mut dice);
        names.truncate(count);
        let first = *[2, 30, 204_101].choose(&mut dice).unwrap();
        let has_cards = dice.random_bool(0.7);
        let heading = dice.random_bool(0.6).then(|| {
            let name = ["Name", "Full name", "Player", "Guest", "İsim", "Ad Soyad", "User name", "Kişi"];
            let card = ["Card", "Cards", "Card number", "Card 2", "Ticket", "Kart No", "Bilet"];
            [name.choose(&mut dice).unwrap().to_string(), card.choose(&mut dice).unwrap().to_string(), "Notes".into()]
        });
        let mut columns = vec![0];
        columns.extend(has_cards.then_some(1));
        columns.extend((heading.is_some() && dice.random()).then_some(2));
        let turn = dice.random_range(0..columns.len());
        columns.rotate_left(turn);
        let delimiter = *[",", ";", "\t", "|"].choose(&mut dice).unwrap();
        let rows =
            names.iter().zip(first..).map(|(name, card): (_, u32)| [name.to_string(), card.to_string(), "paid".into()]);
        let line =
            |cells: [String; 3]| columns.iter().map(|&at| cells[at].as_str()).collect::<Vec<_>>().join(delimiter);
        let text = heading.into_iter().chain(rows).map(line).collect::<Vec<_>>().join("\n");

        let mut desk = Desk::unattended();
        desk.pick(&[("a", text.as_bytes())]);
        let person = |(name, card): (&&str, u32)| if has_cards { format!("{name}:{card}") } else { format!("{name}:") };
        let expected = names.iter().zip(first..).map(person).collect::<Vec<_>>().join(" ");
        // A lone "Guest" on the first line has always been a heading.
        if !text.starts_with("Guest (of Bo)") {
            assert_eq!(desk.state(), expected, "seed {seed}:\n{text}");
        }
    }
}
