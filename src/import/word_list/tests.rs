use super::*;
use crate::import::reading::EntryId;
use crate::rules::WordList;
use crate::testing::dice;
use rand::{RngExt, seq::IndexedRandom};

const FEW: &str = "cat|dog|owl";
const PAIRS: &str = "cat>chat|dog>chien|owl>hibou";

fn describe(items: &[Word]) -> String {
    let word = |word: &Word| [&word.clues[..], std::slice::from_ref(&word.answer)].concat().join(">");
    items.iter().map(word).collect::<Vec<_>>().join("|")
}

fn reading(draft: &Draft) -> Reading {
    read(draft, true)
}

/// Each text's best reading, after a `?` if the user would be asked a question.
fn check(cases: &[(&str, &str)]) {
    let seen = |text: &str| {
        let Reading { outline, items, .. } = reading(&Draft::of_text(text));
        format!("{}{}", if outline.questions.is_empty() { "" } else { "?" }, describe(&items))
    };
    crate::testing::check_readings(cases, seen);
}

#[test]
fn a_plain_list_is_read_without_a_question() {
    let texts = [
        " cat \r\ndog\n\nowl",
        "cat, dog,owl",
        "cat; dog; owl;",
        "cat\tdog\towl",
        "\"cat\",\n\"dog\",\n\"owl\"",
        "Word,,\ncat,,\n,,\ndog,,\nowl,,",
        "# Pets\n\n- **cat**\n- dog\n\n## Birds\n- owl",
        "Pets:\ncat\ndog\nBirds:\nowl\ncat\ncat\ncat\ncat",
        "Week 3 spellings\n\ncat\ndog\nowl",
        "Pets: cat, dog, owl",
        "```\ncat\ndog\nowl\n```",
        "•\ncat\n•\ndog\n•\nowl",
        "1. cat 2. dog 3. owl",
        "*cat*\n*dog*\n*owl*",
        "\u{200e}•\u{2060}  \u{2060}cat\n\u{200e}•\u{2060}  \u{2060}dog\n\u{200e}•\u{2060}  \u{2060}owl",
        "cat • dog • owl • owl",
        "cat, cat, dog and owl.",
        "1. cat, 2. dog, 3. owl",
        "No,Word\n1,cat\n2,dog\n3,owl",
        "•,cat\n•,dog\n•,owl\n•,owl",
    ];
    check(&texts.map(|text| (text, FEW)));
}

#[test]
fn clues_are_found_however_they_are_laid_out() {
    let texts = [
        "cat = chat\ndog=chien\nowl = hibou",
        "cat = chat, dog = chien, owl = hibou",
        "cat,chat\ndog,chien\nowl,hibou",
        "\tcat\tchat\n\tdog\tchien\nowl = hibou",
        ";İpucu;Yanıt;\n;;;\n;cat;chat;\n;dog;chien\n;owl;hibou",
        "Answer,Question\nchat,cat\nchien,dog\nhibou,owl",
        "Year 4\nEnglish\tFrench\ncat\tchat\ndog\tchien\nEnglish\tFrench\nowl\thibou",
        "#\tClue\tAnswer\n1.\tcat\tchat\n2.\tdog\tchien\n3.\towl\thibou",
        "1\tcat\tchat\n2\tdog\tchien\n3\towl\thibou",
        "| Clue | Answer |\n|:--|--:|\n| cat | chat |\n| dog | chien |\n| owl | hibou |",
        "question,answer,difficulty\ncat,chat,1\ndog,chien,2\nowl,hibou,1",
    ];
    check(&texts.map(|text| (text, PAIRS)));
    check(&[
        ("7 × 8\t56\n8 × 7\t56\nx = 1\tyes", "7 × 8>8 × 7>56|x = 1>yes"),
        ("a\tb,c\ncat,chat\ndog,chien", "a b>c|cat>chat|dog>chien"),
        ("1/2;0,5\n1/4;0,25", "1/2>0,5|1/4>0,25"),
        ("0,5 = 1/2\n0,25 = 1/4", "0,5>1/2|0,25>1/4"),
        (
            "Question 1\tAnswer 1\nQuestion 2\tAnswer 2\nQuestion 3\tAnswer 3",
            "Question 1>Answer 1|Question 2>Answer 2|Question 3>Answer 3",
        ),
        ("Cat = Chat\ndog = chien\nowl = hibou", "Cat>Chat|dog>chien|owl>hibou"),
        ("cat,chat\ndog,\nowl,", "cat>chat|dog|owl"),
    ]);
}

#[test]
fn items_that_look_like_something_else_stay_whole() {
    let lists = [
        "0,5|0,25|1,5",
        "1,000|10,000|100,000",
        "10 - 3|9 - 2|8 - 4",
        "1:30|2:30|3:30",
        "Well, well|cat|dog|owl",
        "#blessed|#tbt|#1 fan",
        ",|;|?|!|-|+",
        "English|French|Maths|History",
        "A|a|B|b",
        ".|:|?|!",
        "(1, 2)|(3, 4)|(5, 6)",
        "●|○|■|□|▲",
        "Word 1|Word 2|Word 3",
        "item1|item2|item3",
        "Week 1|Week 2|Week 3",
        "=SUM(A1)|<b>bold</b>|5\" nail|'tis",
        "\"To be\" or not|\"Hello|there",
        "مرحبا|שלום|猫",
    ];
    for list in lists {
        check(&[(&list.replace('|', "\n"), list)]);
    }
    check(&[
        ("Apple, pear, plum", "Apple|pear|plum"),
        ("+\n-\n||\n&&", "+|-||||&&"),
        ("gene,a piece of DNA, passed on\ncat,chat\ndog,chien", "gene>a piece of DNA, passed on|cat>chat|dog>chien"),
        ("0,5, 1,5, 2,5", "0,5|1,5|2,5"),
        ("word\tkelime\ncat\tkedi\ndog\tköpek", "?word>kelime|cat>kedi|dog>köpek"),
    ]);
}

#[test]
fn of_two_fair_readings_the_likelier_is_proposed_with_a_question() {
    check(&[
        ("Animals\ncat\ndog\nowl", "?cat|dog|owl"),
        ("word\ncat\ndog\nowl", "?cat|dog|owl"),
        ("answer\ncat\ndog", "?answer|cat|dog"),
        ("cat\n\ndog\nowl", "?cat|dog|owl"),
        ("1 cat\n2 dog\n3 owl", "?cat|dog|owl"),
        ("1\tcat\n2\tdog\n3\towl", "?cat|dog|owl"),
        ("1. cat\n2. dog\nowl", "?cat|dog|owl"),
        ("cat\ndog\nCat\nowl", "?cat|dog|owl"),
        ("ANIMALS\ncat\ndog\nowl", "?cat|dog|owl"),
        ("Santa Claus\nelf\ntree", "?Santa Claus|elf|tree"),
        ("Apple\npear\nplum", "?Apple|pear|plum"),
        ("kedi = cat\npisi = Cat", "?kedi>cat|pisi>Cat"),
        ("- **cat:** chat\n- **dog:** chien\n- **owl:** hibou", "?cat>chat|dog>chien|owl>hibou"),
        ("cat - chat\ndog- chien\nowl – hibou\nhen-poule", "?cat>chat|dog>chien|owl>hibou|hen>poule"),
        ("cat (chat)\ndog (chien)\nowl (hibou)\nhen (poule)", "?cat (chat)|dog (chien)|owl (hibou)|hen (poule)"),
        ("2 + _ = 9\n3 + _ = 9\n4 + _ = 9\n5 + _ = 9", "?2 + _ = 9|3 + _ = 9|4 + _ = 9|5 + _ = 9"),
        ("Q: a\nA: b\nQ: c\nA: d\nQ: e\nA: f\nQ: g\nA: h\nQ: i\nA: j", "?a>b|c>d|e>f|g>h|i>j"),
        ("1\na\n2\nb\n3\nc\n4\nd\n5\ne", "?a|b|c|d|e"),
        ("1\ta\t4\td\n2\tb\t5\te\n3\tc\t6\tf", "?a|d|b|e|c|f"),
        ("Hi Sue,\n\nFor Friday:\na\nb\nc\nd\ne\nf\ng\nh\ni\n\nJo\nSent from my phone", "?a|b|c|d|e|f|g|h|i|Jo"),
        ("Question #,Question Text,Answer\n1,cat,chat\n2,dog,chien\n3,owl,hibou", PAIRS),
        ("CO\nCo\nNa", "?CO|Co|Na"),
        ("cat - chat\ndog - chien\nowl - hibou", "?cat>chat|dog>chien|owl>hibou"),
        ("cat, chat\ndog, chien\nowl, hibou", "?cat>chat|dog>chien|owl>hibou"),
        ("Animal,Sound\ncat,miaow\ndog,woof\nowl,hoot", "?cat>miaow|dog>woof|owl>hoot"),
        ("cat\tchat\nBirds\ndog\tchien\nowl\thibou\ncat\tchat\ncat\tchat", "?cat>chat|dog>chien|owl>hibou"),
        ("3+4,7\n5+5,10", "?3+4>7|5+5>10"),
        (
            "cat\ta small animal that purrs\ndog\ta larger one that barks",
            "?a small animal that purrs>cat|a larger one that barks>dog",
        ),
        ("Clue,Answer,Clue,Answer\ncat,chat,dog,chien\nowl,hibou\ncat,chat", "?cat>chat|dog>chien|owl>hibou"),
        ("Question,Correct answer,Incorrect answer\ncat,chat,x\ndog,chien,y\nowl,hibou,z", PAIRS),
        ("Question,A,B,Answer\ncat,chat,x,A\ndog,y,chien,b\nowl,hibou,z,a", "?cat>chat|dog>chien|owl>hibou"),
    ]);
}

#[test]
fn a_title_above_the_list_names_the_cards_unless_the_user_has() {
    for (text, title) in [
        ("Week 6 spellings:\ncat\ndog\nowl", "Week 6 spellings"),
        ("# Pet bingo\ncat\ndog", "Pet bingo"),
        ("# one on each line\ncat", ""),
    ] {
        let draft = Draft::of_text(text);
        assert_eq!((reading(&draft).title.as_str(), read(&draft, false).title.as_str()), (title, ""));
    }
}

#[test]
fn one_press_changes_each_part_of_the_reading_and_an_edit_keeps_it() {
    let changed = |text, change: fn(&Reading) -> Change| {
        let draft = Draft::of_text(text);
        draft.changed(change(&reading(&draft)))
    };
    let seen = |draft: &Draft| describe(&reading(draft).items);
    let swapped = changed("chat\tcat\nchien\tdog", |reading| reading.outline.swapped().unwrap());
    assert_eq!(seen(&swapped.edited("chat\tcat\nchien\tdog\nhibou\towl")), PAIRS);
    assert_eq!(seen(&swapped.edited("red\trouge\nblue\tbleu")), "red>rouge|blue>bleu");
    assert_eq!(
        seen(&changed("chat\tcat\nchien\tdog", |reading| reading.outline.with_role(0, Role::Answer))),
        "cat>chat|dog>chien"
    );
    assert_eq!(seen(&changed("cat\tdog\nowl\t", |reading| reading.outline.with_role(0, Role::MoreAnswers))), FEW);
    assert_eq!(seen(&changed("a = b\nc = d", |_| Change::Split(Split::Lines))), "a = b|c = d");
    assert_eq!(seen(&changed("1. a\n2. b", |_| Change::KeepMarkers(true))), "1. a|2. b");
    assert_eq!(seen(&changed("june\nMay\nmay", |reading| Change::Tick(reading.entries[2].id, true))), "june|May|may");
    let unticked = changed("cat\nemu\ndog", |reading| Change::Tick(reading.entries[1].id, false));
    assert_eq!(seen(&unticked.edited("ant\ncat\nemu\ndog")), "ant|cat|dog");
}

#[test]
fn a_sheet_s_hidden_rows_are_left_out_and_its_bare_numbers_are_warned_of() {
    let inexact = [(1, 1), (2, 5)].map(|(line, column)| crate::import::source::CellPlace { line, column }).into();
    let sheet =
        Source { text: "half\t0.5\nall\tone\nnone\t0".into(), sheet: "Shares".into(), hidden: vec![3], inexact };
    let Reading { entries, outline, .. } = reading(&Draft::new(vec![sheet]));
    let hidden = Remark::Aside(crate::import::table::Aside::Hidden);
    assert_eq!(Vec::from_iter(entries.iter().map(|entry| entry.remark)), [Some(Remark::Inexact), None, Some(hidden)]);
    assert_eq!(outline.questions[0].doubt, Doubt::Inexact);
}

#[test]
fn what_is_over_a_limit_is_marked_until_it_is_unticked() {
    let numbers: String = (1000..1252).rev().map(|number| format!("{number}\n")).collect();
    let text = format!("{} = a\n{} = b\nc = {}\n{numbers}", "ş".repeat(200), "ş".repeat(201), "ş".repeat(61));
    let draft = Draft::of_text(&text).changed(Change::Roles(vec![Role::Clue, Role::Answer]));
    let counts = |draft: &Draft| {
        [Remark::ClueTooLong, Remark::AnswerTooLong, Remark::OverLimit]
            .map(|remark| reading(draft).remarked(remark).count())
    };
    assert_eq!((counts(&draft), reading(&draft).items.len()), ([1, 1, 3], 250));
    assert_eq!(counts(&draft.changed(Change::Tick(EntryId { line: 2, piece: 0, part: 0 }, false))), [0, 1, 3]);
    for between in ["\n", ", "] {
        let text = vec!["cat"; 250_000].join(between);
        assert_eq!(read(&Draft::of_text(&text), true).refusal, Some(BadFile::TooManyRows(MAX_ROWS)));
    }
}

/// Links that release 8abbe2d wrote or took, with the items that it made of them.
#[test]
fn a_link_s_list_gets_no_guessing() {
    let cases = [
        (" cat \r\n\nsea  lion\nWell, well\n'tis", "cat|sea lion|Well, well|'tis"),
        ("a, A,, \"x, y\", 5\" nail, 1 + 1 = 2", "a|A|x, y|5\" nail|1 + 1>2"),
        ("7 × 8\t56\textra\n\t8 × 7\t56\nx = 1\tyes", "7 × 8>8 × 7>56|x = 1>yes"),
        ("\"E = mc²\"\n=SUM(A1)\nx + 1 = 3 = 2\nsame = \"a = b\"", "E = mc²|=SUM(A1)|x + 1 = 3>2|same>a = b"),
        ("Questions\tAnswers\n1 + 1\t2", "1 + 1>2"),
        (
            "Week 6:\nWord\n# note\n---\n1.\tcat\n2. dog\nDog\n**owl**,\na\u{b}b",
            "Week 6:|Word|# note|---|1.>cat|2. dog|Dog|**owl**,|a b",
        ),
        ("[\"a\"]\nclue\t\"\"", "[\"a\"]"),
    ];
    for (text, items) in cases {
        assert_eq!(describe(&written_items(text)), items, "{text}");
    }
}

#[test]
fn what_is_added_to_a_link_s_list_is_read_as_any_list_unless_that_would_change_its_items() {
    let added = |written: &str| {
        describe(&reading(&edited(&draft_of_written(written), &format!("{written}\n• emu\n• yak"))).items)
    };
    assert_eq!([added("cat\ndog\nowl"), added("Word\ndog\nowl")], ["cat|dog|owl|emu|yak", "Word|dog|owl|• emu|• yak"]);
}

#[test]
fn a_sheet_or_a_split_that_is_refused_can_be_changed() {
    let sheet = |name: &str, text: String| Source { text, sheet: name.into(), ..Source::default() };
    let draft =
        Draft::new(vec![sheet("Long", "a\n".repeat(3000)), sheet("Wide", format!("a\tb\n{}", "c\t".repeat(200)))]);
    let [long, wide] = [0, 1].map(|sheet| reading(&draft.changed(Change::Sheet(sheet))));
    assert_eq!((long.refusal, long.outline.sheets.len()), (Some(BadFile::TooManyRows(MAX_ROWS)), 2));
    assert_eq!((wide.refusal, wide.outline.splits.len() > 1), (Some(BadFile::TooManyColumns(MAX_COLUMNS)), true));
}

#[test]
fn what_is_written_reads_back() {
    let mut dice = dice(5);
    for _ in 0..3000 {
        let mut list = WordList::default();
        for _ in 0..dice.random_range(1..4) {
            let mut text = || {
                let signs = (0..dice.random_range(1..6))
                    .map(|_| *['a', 'A', '=', ',', '\'', '"', '“', '、', '#', '*'].choose(&mut dice).unwrap());
                signs.collect::<String>()
            };
            let (answer, clue) = (text(), text());
            list.add(&answer, Some(clue.as_str()).filter(|clue| clue.len() > 3));
        }
        let text = written::write(&list.items);
        assert_eq!(written_items(&text), list.items, "{text}");
    }
}
