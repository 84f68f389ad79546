//! A layout that the app does not have is played through the same code as those that it has.

use super::*;
use crate::console::Console;
use crate::formats::settings::CallStyle;
use crate::rules::{
    BadCall, Ball, CardNumber, Plan, Slots,
    catalogue::{Form, LineKind, entry},
    pool::Pool,
};
use crate::text::{replies, speech};

/// More of them than any bag of numbers has balls.
struct Animals;

impl Pool for Animals {
    fn size(&self) -> u8 {
        250
    }

    fn label(&self, ball: Ball) -> String {
        format!("sea lion {ball}")
    }

    fn read(&self, line: &str) -> Result<Vec<Ball>, BadCall> {
        let find =
            |word: &str| ANIMALS.balls().find(|&ball| self.label(ball) == word).ok_or(BadCall::Unreadable(word.into()));
        line.split(", ").map(find).collect()
    }

    fn example(&self) -> String {
        String::new()
    }
}

/// Card 1 has the last sixteen animals, and each later card begins one earlier.
fn deal(layout: Layout, number: CardNumber) -> Slots {
    std::array::from_fn(|slot| if slot < layout.slots() { (236 - number.get() as usize + slot) as u8 } else { 0 })
}

static PLAN: Plan = Plan {
    id: "animals",
    rows: 4,
    width: 4,
    columns: 4,
    free_slot: None,
    pool: &Animals,
    deal,
    strip: 1,
    is_played_whole: false,
    patterns: &[entry("line", Form::Lines(1, LineKind::Any))],
    ladders: &[["line"; 3]],
};

const ANIMALS: Layout = Layout::new(&PLAN);

#[test]
fn word_cards_are_dealt_called_judged_and_spoken() {
    let mut play =
        hall([Command::SetLayout(ANIMALS), Command::Enrol("Ada".into(), list("1")), Command::AddBatch(list("2"))]);
    let mut console = Console::default();
    let mut answer = |line: &str| {
        console.submit(&mut play, line);
        console.finish(&mut play);
        console.take_answers().last().map(|(layout, reply)| replies::reply(*layout, reply)).unwrap()
    };
    assert_eq!(answer("mark sea lion 247, sea lion 248, sea lion 249"), "Marked sea lion 249.");
    assert_eq!(answer("check 2"), "Card 2. Not yet: it lacks sea lion 246.");
    assert_eq!(
        answer("mark sea lion 250"),
        "Bingo! Ada, card 1, row 4: sea lion 247 sea lion 248 sea lion 249 sea lion 250"
    );

    let read_out = |numbers| play.game().check_claim(&Claimant::Numbers(balls(numbers), "Bo".into()), None).finding;
    assert_eq!([&[247, 248, 249, 250][..], &[248, 249, 250]].map(read_out), [Finding::Wins, Finding::WrongShape]);
    assert_eq!(speech::call(CallStyle::Repeated, ANIMALS, balls(&[7])[0]), "sea lion 7. sea lion 7");
    while play.run(Command::Draw).is_ok() {}
    assert_eq!(play.game().calls().len(), 250);
}
