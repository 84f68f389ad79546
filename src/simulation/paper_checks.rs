//! What has been printed for a Hall stays true, or the host is told.

use super::{Log, check, check_eq};
use crate::games::{
    Notice as _, Prize,
    hall::{Bingo, Command, Handout, Notice},
};
use crate::rules::CardNumber;
use std::collections::{BTreeMap, BTreeSet};

pub fn again(before: &Bingo, again: &Bingo, log: &mut Log) {
    let (old, new) = (Paper::of(before), Paper::of(again));
    check!(old.cards.is_subset(&new.cards), "Run this night again forgets cards");
    check!(again.handouts().iter().all(|&(_, is_ticked)| !is_ticked), "Run this night again has handed something out");
    check_eq!(again.games_without_pages(), Vec::<u16>::new(), "Run this night again has pages for every game");
    check_eq!(again.judged_claims().count() + again.results().len(), 0, "Run this night again starts afresh");
    log.reached.extend((!again.books().is_empty()).then(|| "again with books".into()));
}

/// All that may have been printed.
pub struct Paper {
    cards: BTreeSet<CardNumber>,
    /// What each ball is called on a card.
    labels: Vec<String>,
    /// By game number, what the books' pages say is played for.
    prizes: BTreeMap<u32, Option<Vec<Prize>>>,
}

impl Paper {
    pub fn of(hall: &Bingo) -> Self {
        let layout = hall.layout();
        let in_stock = hall
            .handouts()
            .into_iter()
            .filter_map(|(one, _)| if let Handout::Card(card) = one { Some(card) } else { None });
        let pages = hall.books().iter().flat_map(|books| books.cards(layout)).map(|(_, card)| card);
        let games = hall.books().iter().flat_map(|books| books.game_numbers());
        Self {
            cards: hall
                .register()
                .holdings()
                .iter()
                .map(|held| held.card.number())
                .chain(in_stock)
                .chain(pages)
                .collect(),
            labels: layout.balls().map(|ball| layout.call_of(ball)).collect(),
            prizes: games
                .map(|game| (game, hall.game_numbered(game as u16).map(|index| hall.games()[index].clone())))
                .collect(),
        }
    }

    pub fn check(&self, after: &Self, command: &Command, notices: &[Notice]) {
        let is_asked_for = matches!(command, Command::RemoveCards(_) | Command::RemovePerson(_) | Command::RemoveBooks);
        check!(is_asked_for || self.cards.is_subset(&after.cards), "printed cards are forgotten");
        let has_other_prizes = |(game, old): (&u32, &Option<Vec<Prize>>)| {
            after.prizes.get(game).is_some_and(|new| new.is_some() && new != old)
        };
        let is_changed =
            (!self.cards.is_empty() && self.labels != after.labels) || self.prizes.iter().any(has_other_prizes);
        check!(!is_changed || notices.iter().any(Notice::is_warning), "the paper differs, and the host is not told");
    }
}
