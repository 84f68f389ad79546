//! How everything in a save is written as JSON. See `docs/formats.md`.

use crate::games::{
    ClaimTime, GameIndex, Kind, ListIndex, Look, Moment, NamedPattern, PatternName, PhoneId, Prize, PrizeIndex,
    RoundIndex, Ruling, Sealed, SeatIndex, Theme, hall, race, solo, tombala,
};
use crate::json::{self, Json, Reader, plainly, record, variants};
use crate::rules::{
    BadCardList, Ball, CardList, CardNumber, Layout, OnTheWall, Pattern, PictureId, Secret, Shape, Word, WordList,
};

plainly!(Ball as u8: |ball| ball.get(), Ball::new);
plainly!(CardNumber as u32: |number| number.get(), CardNumber::new);
plainly!(Shape as u32: |shape| shape.bits(), |bits| Some(Shape::from_bits(bits)));
plainly!(Secret as String: ToString::to_string, |text| Secret::parse(&text));
plainly!(PhoneId as String: |phone| phone.as_str().into(), PhoneId::new);
plainly!(PictureId as String: ToString::to_string, |text| PictureId::parse(&text));
record!(Word: "answer" answer; "clues" clues, "picture" picture, "is_unnamed" is_unnamed);
record! {
    WordList: "grid" grid, "items" items;
    "free" free, "is_spoken_only" is_spoken_only, "language" language, "hides_captions" hides_captions,
    "on_the_wall" on_the_wall
}
record! {
    Look: ; "theme" theme, "logo" logo, "instructions" instructions, "has_name_line" has_name_line,
    "has_signing_lines" has_signing_lines
}
plainly!(Theme as String: |theme| theme.id().into(), |id| Some(Theme::of_id(&id)), blank);
plainly!(OnTheWall as String: |shown| shown.id().into(), |id| OnTheWall::of_id(&id), blank);

impl Json for CardList {
    fn write(&self, out: &mut String) {
        self.to_string().write(out);
    }

    fn read(reader: &mut Reader<'_>) -> Option<Self> {
        match String::read(reader)?.parse() {
            Err(BadCardList::Empty) => Some(Self::default()),
            list => list.ok(),
        }
    }

    fn is_blank(&self) -> bool {
        self.is_empty()
    }
}

/// The number of its balls, or its whole list of words.
impl Json for Layout {
    fn write(&self, out: &mut String) {
        match self.words() {
            Some(list) => list.write(out),
            None => self.ball_count().write(out),
        }
    }

    fn read(reader: &mut Reader<'_>) -> Option<Self> {
        match u8::read(&mut reader.fork()) {
            Some(_) => Self::with_balls(u8::read(reader)?),
            None => Self::of_words(WordList::read(reader)?),
        }
    }
}

macro_rules! indices {
    ($($type:ty),+) => {$(
        impl Json for $type {
            fn write(&self, out: &mut String) {
                self.0.write(out);
            }

            fn read(reader: &mut Reader<'_>) -> Option<Self> {
                usize::read(reader).map(Self)
            }

            fn is_blank(&self) -> bool {
                self.0.is_blank()
            }
        }
    )+};
}

indices!(SeatIndex, PrizeIndex, GameIndex, RoundIndex);
variants!(Pattern: "shapes" Shapes(shapes), "count" Count(count));
variants!(Kind: "bingo" Solo, "tombala" Tombala, "hall" Hall, "race" Race);
record!(Sealed: "secret" secret; "revealed_after" revealed_after, "subject" subject);
record!(Moment: "call" call, "arrival" arrival;);
record!(ClaimTime: "round" round, "from" from, "to" to;);
variants!(Ruling: "holds" Holds(call), "outdrawn" Outdrawn(call), "beaten" Beaten(call), "void" Void);

variants!(solo::Mode: "game" Game, "demo" Demo);
variants! { solo::Event:
    "card" Card(number),
    "rival" Rival(number),
    "mode" Mode(mode),
    "by_hand" ByHand,
    "call" Call(ball),
    "mark" Mark(ball),
    "claim" Claim,
}

variants!(race::Pace: "untimed" Untimed, "gentle" Gentle, "brisk" Brisk, "fast" Fast);
plainly!(race::Day as String: ToString::to_string, |text| race::Day::parse(&text));
variants!(race::Tap: "quick" Quick, "slow" Slow, "wrong" Wrong);
record!(race::DayResult: "day" day, "started" started, "points" points, "calls" calls; "taps" taps, "ending" ending);
variants!(race::Ending: "won" Won, "lost" Lost);
variants! { race::Event:
    "card" Card(number),
    "rival" Rival(number),
    "pace" Pace(pace),
    "day" Day(day),
    "call" Call(ball),
    "daub" Daub(ball, is_quick),
    "wrong_daub" WrongDaub(ball),
    "false_shout" FalseShout,
    "end" End(ending),
}

variants! { tombala::TableOption:
    "rows" Rows,
    "big_table" BigTable,
    "one_set" OneSet,
    "fixed_caller" FixedCaller,
    "claims" Claims,
    "real_bag" RealBag,
}
record!(tombala::Seat: "name" name; "computer" computer, "pick" pick, "phone" phone, "paper" has_paper);
record!(tombala::Departure: "phone" phone; "was_removed" was_removed);
record! { tombala::Table:
    "offered" offered, "seats" seats;
    "options" options, "caller" caller, "stakes" stakes, "departures" departures, "prizes" chosen_prizes
}

/// A table's prize, by its place. The first three places have the ids of Tombala's prizes, and the others a number.
pub(super) struct TablePrize(pub PrizeIndex);

struct SavedStake {
    name: String,
    prize: Option<TablePrize>,
}

struct SavedAward {
    prize: TablePrize,
    seat: SeatIndex,
    call: usize,
}

plainly! { TablePrize as String:
    |&TablePrize(prize)| prize.of(&tombala::PRIZE_IDS).map_or_else(|| prize.0.to_string(), |&id| id.into()),
    |id| Some(TablePrize(PrizeIndex(tombala::PRIZE_IDS.iter().position(|&known| known == id).or(id.parse().ok())?)))
}
record!(SavedStake: "name" name; "prize" prize);
record!(SavedAward: "prize" prize, "seat" seat, "call" call;);
plainly! { tombala::Stake as SavedStake:
    |stake| SavedStake { name: stake.name.clone(), prize: stake.prize.map(TablePrize) },
    |saved| Some(tombala::Stake { name: saved.name, prize: saved.prize.map(|prize| prize.0) })
}
plainly! { tombala::Award as SavedAward:
    |award| SavedAward { prize: TablePrize(award.prize), seat: award.seat, call: award.call },
    |saved| Some(tombala::Award { prize: saved.prize.0, seat: saved.seat, call: saved.call })
}
variants!(tombala::Shout: "cinko" Cinko, "tombala" Tombala, "any" Any);
record!(tombala::Claim: "card" card, "shout" shout, "time" time, "covers" covers; "is_after_the_end" is_after_the_end);
record!(tombala::Covering: "set" set, "card" card, "ball" ball; "is_covered" is_covered);
variants! { tombala::Event:
    "table" Table(table),
    "set" Set,
    "call" Call(ball),
    "cover" Cover(seat, ball),
    "correct" Correct(wrong, right),
    "award" Award(award),
    "covered" Covered(covering),
    "shout" Shout(claim),
    "phone" Phone(name, phone),
    "end" End,
}

plainly!(hall::PersonId as u32: |id| id.0, |id| Some(hall::PersonId(id)));
plainly!(hall::Occasion as String: |occasion| occasion.id().into(), |id| hall::Occasion::of_id(&id));
variants!(hall::Declaring: "named" Named, "all" All, "none" None);
variants!(PatternName: "id" Id(id), "own" Own(name));
record!(NamedPattern: "name" name, "rule" rule;);
record!(Prize: "pattern" pattern; "label" label, "sponsor" sponsor, "points" points, "at_once" is_open_at_once, "repeat" repeat);
record! { hall::Books:
    "first" first, "count" count, "games" games;
    "tickets" tickets, "before" before, "pages" pages, "skipped" skipped, "printed" printed
}
record!(hall::PhoneChange: "name" name, "to" to; "from" from);
record!(hall::Admission: "phone" phone, "name" name, "cards" cards;);
record!(hall::Night: "guests" guests; "thanks" thanks, "passes_over" passes_over);
record!(hall::Interval: "minutes" minutes; "message" message);
variants!(hall::Source: "automatic" Automatic, "books" Books, "people" People, "tickets" Tickets(tickets));
record!(hall::Raffle: "source" source, "prizes" prizes; "label" label);
variants!(hall::Activity: "interval" Interval(interval), "raffle" Raffle(raffle));
record!(hall::Extra: "after" after, "activity" activity; "is_done" is_done);
variants!(hall::Entries: "books" Books, "cards" Cards, "tickets" Tickets, "people" People(names));
record! { hall::Drawing:
    "round" round, "kind" kind, "entrants" entrants;
    "label" label, "winners" winners, "struck_out" struck_out
}
record! { hall::Win:
    "call" call;
    "arrival" arrival, "announced" announced, "prize" prize, "card" card, "book" book, "person" person, "name" name,
    "numbers" numbers, "claimed" claimed, "awarded" awarded, "kept" kept, "outdrawn" outdrawn
}
variants!(hall::Claimant: "card" Card(card, name), "book" Book(book, name), "numbers" Numbers(balls, name));
record!(hall::MarkedCard: "card" card, "marks" marks;);
variants!(hall::ClaimedBy: "desk" Desk(claimant), "phone" Phone(phone, cards));
record!(hall::Claim: "by" by, "time" time; "amended" amended, "heard_at" heard_at, "was_false" was_false);
record! { hall::Dismissal:
    "round" round, "prize" prize, "balls" balls;
    "card" card, "was_late" was_late, "is_desk_only" is_desk_only
}
record! { hall::Record:
    "game" game, "round" round, "prizes" prizes, "calls" calls, "wins" wins;
    "rulings" rulings, "passed" passed
}
variants! { hall::Event:
    "clear" Clear,
    "layout" Layout(layout),
    "words" Words(layout),
    "word" Word(answer, clue),
    "answered" Answered(balls),
    "occasion" Occasion(occasion),
    "title" Title(title),
    "look" Look(look),
    "declaring" Declaring(declaring),
    "join" Join(person, name),
    "rename" Rename(person, name),
    "leave" Leave(person),
    "departed" Departed(person),
    "give" Give(person, cards),
    "admit" Admit(admission),
    "move" Move(change),
    "phone" Phone(phone, person),
    "batch" Batch(cards),
    "take" Take(cards),
    "arrived" Arrived(cards, moment),
    "books" Books(books),
    "printed" Printed(run, books),
    "door" Door(stock),
    "night" Night(night),
    "numbered" Numbered(numbers),
    "extras" Extras(extras),
    "extra_done" ExtraDone,
    "raffle" Raffle(drawing),
    "raffled" Raffled(winner),
    "struck_out" StruckOut(winner),
    "timer" Timer(ends),
    "close" Close,
    "passed" Passed(balls),
    "pattern" Pattern(pattern),
    "forget" Forget(index),
    "plan" Plan(game, prizes),
    "open" Open(prizes),
    "open_until" OpenUntil(prize, call),
    "call" Call(ball),
    "correct" Correct(wrong, right),
    "amended" Amended(ball),
    "claim" Claim(claim),
    "dismiss" Dismiss(dismissal),
    "win" Win(win),
    "declared" Declared(prize, call, cards),
    "credit" Credit(win, person),
    "award" Award(win),
    "announce" Announce(wins),
    "withdraw" Withdraw(wins),
    "outdrawn" Outdrawn(wins, outdrawn),
    "end" End,
    "file" File(rulings),
    "record" Record(record),
    "round" Round(round, game),
}

// What follows is in no save. The wall's messages and a live room's both hold it.
record!(hall::Wording: "answer" answer; "clue" clue);
variants!(hall::Entrant: "book" Book(book), "card" Card(card), "ticket" Ticket(ticket), "person" Person(name));
variants! { hall::Finding:
    "wins" Wins,
    "late" Late(call),
    "beaten" Beaten(call),
    "ended" Ended(call),
    "other_game" OtherGame(game),
    "lacks" Lacks(away, balls),
    "wrong_shape" WrongShape,
}

record!(hall::Winners: "prize" prize, "named" named; "more" more);
