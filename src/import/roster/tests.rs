use super::*;

fn roster(text: &str) -> Roster {
    Roster::of_text(text).unwrap()
}

fn describe(listing: &Listing) -> String {
    let entry = |(line, guest): &listing::Entry| match guest {
        Ok(Guest { name, cards, count, bad_cards, .. }) => {
            let cards = cards.iter().map(ToString::to_string).chain((*count > 0).then(|| format!("x{count}")));
            let marks = cards.chain(bad_cards.as_ref().map(|bad| format!("{bad:?}"))).collect::<Vec<_>>().join(",");
            if marks.is_empty() { name.clone() } else { format!("{name}={marks}") }
        }
        Err(bad) => format!("{line}:{bad:?}"),
    };
    listing.entries.iter().map(entry).collect::<Vec<_>>().join("|")
}

/// The best reading, after a `?` if the host would be asked a question.
fn read(text: &str) -> String {
    let roster = roster(text);
    format!("{}{}", if roster.outline().questions.is_empty() { "" } else { "?" }, describe(&roster.listing()))
}

fn check(cases: &[(&str, &str)]) {
    crate::testing::check_readings(cases, read);
}

#[test]
fn tables_are_read_however_they_are_laid_out() {
    let files = [
        "name,card\nAda Li,1\nBo,42",
        "Players\n\nNo;KART NO;İSİM;Not\n1;1;Ada Li;\"a;\nb\"\n;;;\n2;#42;Bo;\n3;;;",
        "sep=;\nFirst name;Surname;Card #\nAda;Li;1,0\nFirst name;Surname;Card #\nBo;;'042",
        "Ada Li\t1\n# late\nBo\t42",
        "1, \"Ada Li\"\n42, Bo",
        ",,\n,Card,Name\n,1,Ada Li\n,42,Bo",
        "Guests\nAda Li,1\nBo,42",
        "Order,Buyer name,Attendee name,Ticket type,Ticket no,Price\n9001,Cy Wu,Ada Li,Adult,1,5\n9001,Cy Wu,Bo,Child,42,3",
    ];
    check(&files.map(|text| (text, "Ada Li=1|Bo=42")));
}

#[test]
fn names_are_found_among_other_things() {
    let files = [
        "First Name,Middle Name,Last Name,Nickname,Organization Name,E-mail 1 - Value\nAda,M,Li,Addy,Acme,a@example.org\nBo,,Wu,,,",
        "Name,Given Name,Family Name,Phone\nAda Li,Ada,Li,+44 20 7946 0000\nBo Wu,Bo,Wu,",
        "Zaman damgası,E-posta Adresi,Adınız ve soyadınız\n2.11.2026 09:14,a@example.org,Ada Li\n2.11.2026 09:20,b@example.org,Bo Wu",
        "1. Summary\nMeeting title\tQuiz\n\n2. Participants\nName\tFirst Join\tEmail\nAda Li\t11/2/26, 9:00 AM\ta@example.org\nBo Wu\t11/2/26, 9:01 AM\t",
        "Child's name,Parent's name,Age\nAda Li,Cy Li,7\nBo Wu,Di Wu,8",
        "Name,11/2,11/9\nAda Li,x,\nBo Wu,,x",
        "Username,Full name\nali7,Ada Li\nbwu,Bo Wu",
        "a@example.org\tAda Li\t555-1234\tYes\nb@example.org\tBo Wu\t555-9876\tNo",
        "Ada Li,+44 20 7946 0000\nBo Wu,(555) 010-0000",
        "Guests\nName\nAda Li\nBo Wu",
        "BEGIN:VCARD\nN:Li;Ada;;;\nFN:Ada Li\nEND:VCARD\nBEGIN:VCARD\nFN;CHARSET=UTF-8:Bo Wu\nEND:VCARD",
        "To: Li, Ada <a@example.org>; Bo Wu <b@example.org>",
        "Ada Li <a@example.org>,\n\"Bo Wu\" <b@example.org>",
        "Li, Ada; Wu, Bo",
        "Ada Li\tBo Wu",
        "Coming:\n• Ada Li\n• Bo Wu\nSee you all there, bring a pen!",
        "1)Ada Li\n2)Bo Wu\n3)",
        "1.\tAda Li\n2.\tBo Wu",
        "- Ada Li\n- Bo Wu",
    ];
    check(&files.map(|text| (text, "Ada Li|Bo Wu")));
    check(&[
        ("Coming: Ada, Bo Wu, Jr., Cy and Di", "Ada|Bo Wu, Jr.|Cy|Di"),
        ("Ada Li, Bo Wu,\nCy Ek, Di Ng", "?Ada Li|Bo Wu|Cy Ek|Di Ng"),
        ("Name\nLi, Ada\nPlayer 2", "Li, Ada|Player 2"),
        ("Player 1\nPlayer 2\nPlayer 3", "Player 1|Player 2|Player 3"),
        ("Ada\nAdi\nGuest (of Bo)\nEve", "Ada|Adi|Guest (of Bo)|Eve"),
        ("Christopher Guest\nAdi Cohen\nMary Page", "Christopher Guest|Adi Cohen|Mary Page"),
    ]);
}

#[test]
fn numbers_are_cards_only_when_that_is_plain() {
    check(&[
        ("Name,Card\nAda,2\nBo,1", "Ada=2|Bo=1"),
        ("Name,Cards\nAda,#11 #12 #13", "Ada=11,12,13"),
        ("Name,Cards\nAda,2\nBo,101", "Ada=2|Bo=101"),
        ("Name,Card 1,Card 2\nAda,1 2,5-7", "Ada=1,2,5-7"),
        ("Name,Age,Table,No\nAda,71,1,101\nBo,68,1,102", "Ada|Bo"),
        ("Name,Cards,Card number\nAda,1,101\nBo,1,102", "Ada=101|Bo=102"),
        ("Name,How many cards?\nAda,2\nBo,0", "?Ada=x2|Bo"),
        ("Ad,Kart\nAda,2\nBo,1\nCy,2\nDi,1", "?Ada=x2|Bo=x1|Cy=x2|Di=x1"),
        ("Name,Raffle ticket\nAda,101\nBo,102", "?Ada|Bo"),
        ("1,Ada\n2,Bo", "?Ada|Bo"),
        ("Ada,7,12\nBo,8,13", "?Ada|Bo"),
        ("Ada,71\nBo,68\nCy,71", "?Ada|Bo|Cy"),
        ("Ada,5550100\nBo,5550101", "?Ada|Bo"),
        ("Nom;Âge\nAda;71\nBo;68", "?Ada|Bo"),
    ]);
}

#[test]
fn a_cell_of_emoji_or_full_width_digits_is_not_empty() {
    check(&[
        ("Ada\n🦄\nBo", "Ada|🦄|Bo"),
        ("name,card\nAda,１\nBo,42", "Ada=Cards(Number(BadCardNumber(\"１\")))|Bo=42"),
    ]);
}

#[test]
fn what_may_be_no_person_is_shown() {
    check(&[
        ("Christmas party\nAda\nBo", "?Ada|Bo"),
        ("Year 4 Maple\nAda\nBo", "?Ada|Bo"),
        ("Name\nAda\nPage 1 of 2\nBo", "?Ada|Bo"),
        ("Ada\nBo\nPlease reply by Friday: thanks", "?Ada|Bo"),
        ("1. Ada\nBo Wu\n2. Cy", "?Ada|Bo Wu|Cy"),
        ("Adi\nEve", "?Eve"),
        ("Ada\nBo, Cy\nDi", "?Ada|Bo, Cy|Di"),
        ("Ada\tLi\nBo\tWu", "?Ada Li|Bo Wu"),
        ("Ada, Bo", "?Ada|Bo"),
        ("ada.li@example.org; bo_wu7@example.org", "?Ada Li|Bo Wu"),
        ("Email\nada.li@example.org", "?Ada Li"),
        ("Name,Guest name\nAda,Cy\nBo,Di", "?Ada|Bo"),
        ("[20/12/2026, 19:01] Ada: me!\n[20/12/2026, 19:02] Bo: me, too\n[20/12/2026, 19:03] Ada: good", "?Ada|Bo"),
        ("Ada Li - 101\nBo Wu - 102", "?Ada Li|Bo Wu"),
        ("Name,Cards\nAda,101\nTotal guests: 1", "Ada=101"),
        (
            "name;card\nAda;204,102\n;5\n7;8\nLi;Ada;9\nTotal;3",
            r#"?Ada=Grouped("204,102")|3:NoName|4:NumberAsName("7")|Li=TooManyCells"#,
        ),
    ]);
    assert_eq!(Roster::of_text("name,card\nAda,\"1\nBo,2"), Err(BadFile::UnclosedQuote(2)));
}

#[test]
fn nobody_is_lost_to_a_word_or_a_sign_that_means_something_elsewhere() {
    check(&[
        ("Name,Card,Notes\nAda,101,\"Needs:\n- ramp\n- tea\n- pen\n- seat\"\nBo,102,", "Ada=101|Bo=102"),
        ("Ada Li,Guest,Yes\nBo Wu,Member,No", "?Ada Li|Bo Wu"),
        ("Ada\nGuest (name tbc)\nBo", "?Ada|Guest (name tbc)|Bo"),
        ("Ada Li, Bo Wu, Cy Ek; Di Ng, Ed Oz;", "Ada Li|Bo Wu|Cy Ek|Di Ng|Ed Oz"),
        ("Ada Li <a@example.org>, Bo Wu, Cy Ek <c@example.org>", "Ada Li|Bo Wu|Cy Ek"),
        ("Name,Tickets\nAda,20\nBo,21\nTotal,41", "?Ada=x20|Bo=x21"),
        ("1. Ada\n2. Bo\n3 cy ek oz\n4: Di", "?Ada|Bo|cy ek oz|Di"),
        ("Customer,Item name\nAda Li,Bingo Entry", "Ada Li"),
        ("Order,Name\n#A1001,Ada\n1002,Bo", "Ada|Bo"),
        (
            "Ada Li,pending\nBo Wu,102\nCy Ek,103",
            r#"Ada Li=Cards(Number(BadCardNumber("pending")))|Bo Wu=102|Cy Ek=103"#,
        ),
        ("De Luca, Anna Maria\nVan Dyke, Mary Jo", "?De Luca, Anna Maria|Van Dyke, Mary Jo"),
        (
            "BEGIN:VCARD\nFN;ENCODING=QUOTED-PRINTABLE:=C3=96=\n=7A\nEND:VCARD\nBEGIN:VCARD\nN:Wu;Bo;;\nEND:VCARD",
            "Öz|Bo Wu",
        ),
        ("Table 1\nAda\nBo\nTable 2\nCy", "?Ada|Bo|Cy"),
        ("First name,Full name\nAda,Ada Li\nBo,Bo Wu", "Ada Li|Bo Wu"),
        ("Name,Surname\nAda,-\nBo,Wu", "Ada|Bo Wu"),
    ]);
}

#[test]
fn nobody_is_lost_above_a_heading_or_beside_the_names() {
    check(&[
        ("Nora Vale\tpaid\nOmar Reed\tpaid\nGuest\tpaid\nPia Lund\tpaid", "?Nora Vale|Omar Reed|Guest|Pia Lund"),
        ("Ada Li,101\nBo Wu,102\nName,Card\nCy Ek,103", "?Ada Li=101|Bo Wu=102|Cy Ek=103"),
        ("Ada\nBo\nName\nCy", "?Ada|Bo|Cy"),
        ("Name\nAda\nBo\n\nName,Age\nCy,7", "Ada|Bo|Cy"),
        ("Adults\nName,Card\nAda,101\n\nChildren\nName,Card,Age\nBo,102,7", "Ada=101|Bo=102"),
        ("Name\tPartner\tTable\nAda\tBo\t1\nCy\t\t2", "?Ada|Bo|Cy"),
        ("Name,Bringing\nAda Li,Bo Wu\nCy Ek,Di Ng", "?Ada Li|Cy Ek"),
        ("Name,Card,,Name,Card\nAda,101,,Bo,102\nCy,103", "?Ada=101|Bo=102|Cy=103"),
        ("Card,First,Last,Card,First,Last\n101,Ada,Li,102,Bo,Wu", "?Ada Li=101|Bo Wu=102"),
        ("Table 1,Table 2\nAda,Bo\nCy,Di", "?Ada|Bo|Cy|Di"),
        ("Name,,Card\nFirst,Last,\nAda,Li,101", "Ada Li=101"),
        ("Name,,Card\nAda,Li,101\nBo,Wu,102", "?Ada Li=101|Bo Wu=102"),
        ("Name,Table\n\"Ada Li\nBo Wu\",1\n\"Cy\nEk\",2", "?Ada Li|Bo Wu|Cy Ek"),
        ("Ada\nSum\n#1 Grandma\nBo", "Ada|Sum|#1 Grandma|Bo"),
        ("Name,Card\nSum,101\nAda,102", "?Sum=101|Ada=102"),
        ("Name,Attending?\nAda,Yes\nBo,No\nCy,Not sure\nDi,\"Sorry, away\"", "?Ada|Cy"),
        ("Name,Status\nAda,Going\nBo,Can’t Go\nCy,Maybe", "?Ada|Cy"),
        ("Going\nAda\nBo\n\nNot going:\nCy\nDi", "?Ada|Bo"),
        ("Attendees (2)\nAda\nBo", "?Ada|Bo"),
        ("A. Smith\nB. Jones\nC. Wu\nD. Patel", "A. Smith|B. Jones|C. Wu|D. Patel"),
        ("Nora Vale, Omar Reed, Guest, Pia Lund", "Nora Vale|Omar Reed|Guest|Pia Lund"),
        ("Nora\tGuest\nOmar\tBride\nPia\tGroom", "?Nora Guest|Omar Bride|Pia Groom"),
        ("To: Ada Li; Bo Wu; Cy Ek\nCc: Di Ng; Ed Oz", "Ada Li|Bo Wu|Cy Ek|Di Ng|Ed Oz"),
        ("Ada\nBo Wu (paid)\nCy\nDi\nEd", "?Ada|Bo Wu (paid)|Cy|Di|Ed"),
        ("Ada Li\tBo Wu\nName\tPartner\nCy Ek\tDi Ng", "?Ada Li|Bo Wu|Cy Ek|Di Ng"),
        ("Nora, Omar\nPia, Sam", "?Omar Nora|Sam Pia"),
        ("De la Cruz, Maria Elena", "?De la Cruz, Maria Elena"),
    ]);
}

#[test]
fn a_list_goes_in_unseen_only_with_nothing_but_its_heading_left_out() {
    for text in
        ["Ada\n\nBo", "Name,Card\n,\nAda,101\nName,Card\nBo,102", "sep=;\nNo;Name\n1;Ada\n2;", "1. Ada\n2. Bo\n3."]
    {
        assert!(roster(text).is_plain(), "{text}");
    }
    for text in
        ["Ada\n# late\nBo", "Friday\nName,Card\nAda,101", "Name,Card\nAda,101\n,102", "Name,Card\nAda,101\nTotal,1"]
    {
        assert!(!roster(text).is_plain(), "{text}");
    }
}

#[test]
fn where_nobody_can_be_asked_the_partners_that_are_left_out_are_named() {
    let listing = roster("Name,Partner\nAda,Bo\nCy,").unasked().unwrap();
    assert_eq!((describe(&listing).as_str(), listing.account.left_out), ("Ada|Cy", vec!["Bo".to_owned()]));
}

#[test]
fn more_guests_than_a_hall_holds_are_refused_whole() {
    let names = |count: usize| (0..count).map(|number| format!("Player {number}\n")).collect::<String>();
    let people = |count| Roster::of_text(&names(count)).map(|roster| roster.listing().names().len());
    assert_eq!([2000, 2001, 100_000].map(people), [Ok(2000), Err(BadFile::TooManyGuests), Err(BadFile::TooManyGuests)]);
}

#[test]
fn rows_with_one_name_are_asked_about() {
    check(&[
        ("Sam\nAda\nSAM\nSam (2)", "?Sam|Ada|SAM (3)|Sam (2)"),
        ("Name,Card\nSam,101\nSam,102", "?Sam=101|Sam=102"),
        ("Name,Email\nSam,s@example.org\nSam,S@example.org", "?Sam"),
        ("Name,Email,Cards\nSam,s@example.org,2\nSam,s@example.org,1", "?Sam=x2|Sam=x3"),
        ("Sıla\nSila", "Sıla|Sila"),
    ]);
}

#[test]
fn the_host_can_change_each_part_of_the_reading() {
    let changed = |text, change: fn(&Outline, &[GuestEntry]) -> Change| {
        let roster = roster(text);
        let entries = roster.entries();
        describe(&roster.changed(change(&roster.outline(), entries)).unwrap().listing())
    };
    assert_eq!(changed("Ada,3\nBo,1", |outline, _| outline.with_role(1, Role::Cards)), "Ada=3|Bo=1");
    assert_eq!(changed("Name,Guest\nAda,Cy", |outline, _| outline.with_role(1, Role::Name)), "Cy");
    assert_eq!(changed("Name,Guest\nAda,Cy", |outline, _| outline.with_role(1, Role::MoreNames)), "Ada|Cy");
    assert_eq!(changed("Adi\nEve", |_, entries| Change::Tick(entries[0].id, true)), "Adi|Eve");
    assert_eq!(changed("Wer\nEve", |_, entries| Change::Tick(entries[0].id, false)), "Eve");
    assert_eq!(changed("Ada, Bo", |_, _| Change::Split(Split::Lines)), "Ada, Bo");
    assert_eq!(changed("Ada\nBo, Cy\nDi", |_, _| Change::Split(Split::Run(Separator::Comma))), "Ada|Bo|Cy|Di");
    assert_eq!(
        changed("Nora, Omar\nPia, Sam", |outline, _| outline.questions[0].answers[2].change.clone()),
        "Nora|Omar|Pia|Sam"
    );
    assert_eq!(
        changed("Nora, Vegan\nOmar, Halal", |outline, _| outline.questions[0].answers[3].change.clone()),
        "Nora|Omar"
    );
}
