//! What a host can ask of the Hall, by button or by console.

use super::{bingo::Declaring, claim::Claimant, person::PersonId, prize::Prize};
use crate::games::{GameIndex, PrizeIndex};
use crate::rules::{Ball, CardList, CardNumber, Layout, catalogue::Form};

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
    /// So many cards to each person who has none.
    DealToAll(usize),
    RemoveCards(CardList),
    AddBatch(CardList),
    DealBatch(u32),
    DealBooks {
        count: u16,
        games: u16,
    },
    /// Of the cards without a name, only these were handed out.
    KeepCards(CardList),
    /// Only the books with these numbers were handed out.
    KeepBooks(CardList),
    Draw,
    Mark(Vec<Ball>),
    /// Removes a wrong call, or puts the right one in its place.
    Correct(Ball, Option<Ball>),
    /// Accepts a claim for that prize, or for the one that it is most likely meant for.
    Accept(Claimant, Option<PrizeIndex>),
    Withdraw(usize),
    /// Lets a claim that an earlier win beats count after all.
    Award(usize),
    DrawTie(PrizeIndex),
    SetDeclaring(Declaring),
    SetTitle(String),
    SetLayout(Layout),
    /// Changes the prize being played for.
    PlayFor(Prize),
    /// Sets the prizes of a game of the programme, or of a new last one. None removes the game.
    Plan(GameIndex, Vec<Prize>),
    MoveLater(GameIndex),
    SavePattern(String, Form),
    ForgetPattern(usize),
    EndGame,
    NewGame,
    NextGame,
}
