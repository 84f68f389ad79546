//! What a host can ask of the Hall, by button or by console.

use super::{
    people::phones::{Admission, PhoneChange},
    person::PersonId,
    programme::{
        extra::Activity,
        night::{Declaring, Night},
    },
    queries::{book_orders::Order, door::Handouts, running_order::Item},
    round::claim::{Claimant, MarkedCard},
};
use crate::games::{GameIndex, Look, PhoneId, Prize, PrizeIndex, RuleSet};
use crate::rules::{Ball, CardList, CardNumber, Layout, OnTheWall, WordList, catalogue::Form};

#[derive(Clone, Debug, PartialEq)]
pub enum Who {
    Id(PersonId),
    Named(String),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    AddPerson(String),
    RenamePerson(Who, String),
    RemovePerson(Who),
    /// That card, or a fresh random one.
    GiveCard(Who, Option<CardNumber>),
    /// A roster's row: adds the person if they are new, and gives them the cards.
    Enrol(String, CardList),
    /// A guest who joins from a phone, and gets so many fresh cards.
    DealIn {
        phone: PhoneId,
        name: String,
        cards: usize,
    },
    Admit(Admission),
    MoveToPhone(PhoneChange),
    /// Deals that many cards to each person who has none.
    DealToAll(usize),
    RemoveCards(CardList),
    AddBatch(CardList),
    DealBatch(u32),
    /// Deals that many more cards, with the lowest numbers that are free, which a child can read out.
    DealFromOne(usize),
    DealBooks(Order),
    /// Adds the pages that the books lack for the games to come.
    DealPages,
    RemoveBooks,
    TickPrinted {
        /// An index among the Hall's `books`.
        run: usize,
        books: CardList,
        is_printed: bool,
    },
    HandOut(Handouts),
    TakeBack(Handouts),
    /// Of the cards without a name, only these were handed out.
    KeepCards(CardList),
    /// Only the books with these numbers were handed out.
    KeepBooks(CardList),
    /// The next ball, or the next step of a raffle.
    Draw,
    DrawWinner,
    /// Strikes out a raffle's winner who is not there, by their number among the entrants, and draws another.
    StrikeOut(CardNumber),
    Mark(Vec<Ball>),
    /// Removes a wrong call, or puts the right one in its place.
    Correct(Ball, Option<Ball>),
    /// Records a shout that the host has typed in.
    Claim(Claimant),
    ClaimFromPhone(PhoneClaim),
    /// Leaves a claim that the host has typed in without accepting it.
    PlayOn(Claimant),
    /// Turns down the claims from phones that are first in the queue.
    TurnDown,
    /// Accepts a claim for that prize, or for the one that it is most likely meant for.
    Accept(Claimant, Option<PrizeIndex>),
    Withdraw(usize),
    /// Lets a claim that an earlier win beats count after all.
    Award(usize),
    DrawTie(PrizeIndex),
    SetDeclaring(Declaring),
    SetTitle(String),
    SetLook(Look),
    SetLayout(Layout),
    SetWords(WordList),
    /// Sets the cells along a side, and the text of a free centre.
    SetGrid(u8, Option<String>),
    AddWord {
        answer: String,
        clue: Option<String>,
    },
    /// Gives an item another spelling, or removes it.
    ChangeWord(Ball, Option<String>),
    /// Chooses how the wall shows a call that has a picture.
    SetOnTheWall(OnTheWall),
    ShowAnswer,
    /// Changes the prize being played for.
    PlayFor(Prize),
    /// Plays the games to come by ready-made rules, on 90-ball tickets.
    SetRules(RuleSet),
    /// Sets the prizes of a game of the programme, or of a new last one. None removes the game.
    Plan(GameIndex, Vec<Prize>),
    /// At that place among the `items`, which count from 0.
    AddExtra(usize, Activity),
    ChangeExtra(usize, Activity),
    MoveItem {
        from: usize,
        to: usize,
    },
    CopyItem(usize),
    RemoveItem(usize),
    /// Replaces the items that have not begun.
    ReplaceRest(Vec<Item>),
    SetNight(Night),
    /// When the wall's countdown ends, in milliseconds since 1970.
    SetTimer(Option<u64>),
    /// Goes on to the next item. It holds the time, if that is known.
    GoOn(Option<u64>),
    SavePattern(String, Form),
    ForgetPattern(usize),
    EndGame,
    NewGame,
    NextGame,
}

/// Bingo! on a phone.
#[derive(Clone, Debug, PartialEq)]
pub struct PhoneClaim {
    pub phone: PhoneId,
    pub cards: Vec<MarkedCard>,
    /// How many calls the phone had shown.
    pub seen: usize,
    /// Whether the next call had only just been made, so that the claim crossed it.
    pub has_crossed: bool,
    /// When it reached the host, in milliseconds since 1970.
    pub heard_at: u64,
    /// Whether the host makes guests sit out for false claims.
    pub can_sit_out: bool,
}
