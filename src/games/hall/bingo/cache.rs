//! What is worked out from several parts of a Hall, and is too slow to work out for each call. Each is made when it is
//! first needed, and `update_cache` alone says which events it survives.

use super::Bingo;
use crate::games::{
    PrizeIndex,
    engine::{holders::Ruling, refusal::Limit},
    hall::{event::Event, round::win::Win},
};
use crate::rules::{Ball, Deck, Marks, WinDetector};
use std::{cell::OnceCell, sync::Arc};

#[derive(Clone, Default)]
pub struct Cache {
    deck: OnceCell<Arc<Deck>>,
    marks: OnceCell<Marks>,
    detectors: [OnceCell<WinDetector>; Limit::Prizes.max()],
    standings: OnceCell<Standings>,
}

#[derive(Clone)]
pub struct Standings {
    /// One for each win.
    pub rulings: Vec<Ruling>,
    /// For each prize, the call on which it was first won.
    pub winning_calls: Vec<Option<usize>>,
}

impl Bingo {
    /// The cards that are in play for the present game.
    pub fn deck(&self) -> &Arc<Deck> {
        self.cache.deck.get_or_init(|| {
            let cards = self.register.holdings().iter().map(|holding| holding.card);
            Arc::new(Deck::new(&self.layout, cards.filter(|card| self.is_for_this_game(card.number())).collect()))
        })
    }

    pub fn marks(&self) -> &Marks {
        self.cache.marks.get_or_init(|| Marks::new(self.deck().clone(), self.round.calls()))
    }

    /// The indices of the cards that the latest call has completed for that prize, or, the first time that it is asked
    /// after any other change, of all that are complete. Whoever asks must declare those that are due.
    pub fn newly_complete(&self, prize: PrizeIndex) -> &[usize] {
        let pattern = &self.prizes()[prize].pattern.rule;
        self.cache.detectors[prize].get_or_init(|| WinDetector::new(self.marks(), pattern.clone())).newest()
    }

    pub fn standings(&self) -> &Standings {
        self.cache.standings.get_or_init(|| self.work_out_standings())
    }

    /// Takes in an event that has just been applied.
    pub(super) fn update_cache(&mut self, event: &Event) {
        let round = self.round.index();
        match event {
            // A crowd's wins have each come by here already.
            Event::Claim(_) | Event::Join(..) | Event::Declared(..) => return,
            Event::Dismiss(_) | Event::Announce(_) => {}
            Event::Call(ball) => {
                self.cache.call(*ball);
                return self.claims.forget_judgements(round, self.round.calls().len());
            }
            Event::Win(win) if win.is_halls_own() => {
                let is_open_to_all = !win.outdrawn && win.call <= self.open_to_all_until(win.prize);
                self.cache.add_declared_win(win, is_open_to_all);
            }
            // New cards change no ruling, and a new guest's cards no claim.
            Event::Admit(_) => return self.cache.forget_cards(),
            Event::Give(..) | Event::Batch(_) => self.cache.forget_cards(),
            Event::Clear
            | Event::Layout(_)
            | Event::Words(_)
            | Event::Word(..)
            | Event::Take(_)
            | Event::Books(_)
            | Event::Numbered(_)
            | Event::Round(..) => self.cache = Cache::default(),
            _ => self.cache = Cache { deck: std::mem::take(&mut self.cache.deck), ..Cache::default() },
        }
        self.claims.forget_judgements(round, 0);
    }
}

impl Cache {
    fn call(&mut self, ball: Ball) {
        let Some(marks) = self.marks.get_mut() else { return };
        marks.call(ball);
        self.detectors.iter_mut().filter_map(OnceCell::get_mut).for_each(|detector| detector.follow(marks, ball));
    }

    /// One more winner of a prize that is open to all changes nothing for the others.
    fn add_declared_win(&mut self, win: &Win, is_open_to_all: bool) {
        let is_later =
            |standings: &Standings| standings.winning_calls[win.prize].is_some_and(|first| first <= win.call);
        match self.standings.get_mut() {
            Some(standings) if is_open_to_all && is_later(standings) => standings.rulings.push(Ruling::Holds(win.call)),
            _ => _ = self.standings.take(),
        }
    }

    fn forget_cards(&mut self) {
        *self = Self { standings: std::mem::take(&mut self.standings), ..Self::default() };
    }
}
