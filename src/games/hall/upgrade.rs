//! Brings the events of a format 1 save up to date, by replaying them.
//!
//! Format 1 used a person's id again once they had left, named a winner only by name, and kept no rulings.

use super::{bingo::Bingo, event::Event, person::PersonId, refusal::Judged, results::record::Record, round::win::Win};
use crate::games::{
    self, Game, ListIndex, PrizeIndex,
    engine::{
        game::Upgrade,
        holders::{Moment, Ruling},
    },
};
use crate::rules::{CardList, Layout, Round};
use std::collections::HashMap;

pub enum OldEvent {
    File,
    /// These cards came into play after the calls so far.
    Late(CardList),
    Same(Event),
}

#[derive(Default)]
pub struct FromFormat1 {
    hall: Bingo,
    /// The id that each old one now stands for.
    ids: HashMap<PersonId, PersonId>,
}

impl Upgrade<Bingo> for FromFormat1 {
    type OldEvent = OldEvent;

    fn weight(old: &OldEvent) -> usize {
        match old {
            OldEvent::File => 1,
            OldEvent::Late(cards) => cards.len(),
            OldEvent::Same(event) => Bingo::weight(event),
        }
    }

    fn step(&mut self, old: Vec<OldEvent>) -> Judged<Vec<Event>> {
        let mut events = Vec::new();
        for event in old {
            let event = self.translate(event)?;
            let is_claim = matches!(&event, Event::Win(win) if win.claimed);
            let beaten_before = if is_claim { self.beaten_claims() } else { Vec::new() };
            self.add([event], &mut events)?;
            if is_claim {
                // The host accepted a late claim to share the prize, not to take it from those who had it.
                let overtaken = self.beaten_claims().into_iter().filter(|index| !beaten_before.contains(index));
                self.add(overtaken.map(Event::Award), &mut events)?;
            }
        }
        self.add(self.keep_later_winners(), &mut events)?;
        // A night's last game is ended but never filed, and it keeps its winners too.
        if self.hall.state().has_ended() {
            self.add(self.beaten_claims().into_iter().map(Event::Award), &mut events)?;
        }
        Ok(events)
    }
}

impl FromFormat1 {
    fn add(&mut self, new: impl IntoIterator<Item = Event>, events: &mut Vec<Event>) -> Judged {
        for event in new {
            self.hall.apply(&event)?;
            events.push(event);
        }
        Ok(())
    }

    fn translate(&mut self, old: OldEvent) -> Judged<Event> {
        let hall = &self.hall;
        let id = |old| self.ids.get(&old).copied().ok_or(games::Refusal::Impossible);
        Ok(match old {
            OldEvent::File => Event::File(as_recorded(hall.layout(), &hall.record(&[]))),
            OldEvent::Late(cards) => Event::Arrived(
                cards,
                Moment { call: hall.calls().len(), arrival: hall.state().arrivals().saturating_add(1) },
            ),
            OldEvent::Same(Event::Join(old, name)) => {
                let new = old.max(hall.register().next_id());
                self.ids.insert(old, new);
                Event::Join(new, name)
            }
            OldEvent::Same(Event::Rename(old, name)) => Event::Rename(id(old)?, name),
            OldEvent::Same(Event::Leave(old)) => Event::Leave(id(old)?),
            OldEvent::Same(Event::Give(old, cards)) => Event::Give(id(old)?, cards),
            OldEvent::Same(Event::Win(win)) => Event::Win(self.present_win(win)?),
            OldEvent::Same(Event::Record(mut record)) => {
                for win in &mut record.wins {
                    win.person = self.winner(win);
                }
                Event::Record(Record { rulings: as_recorded(hall.layout(), &record), ..record })
            }
            OldEvent::Same(event) => event,
        })
    }

    /// A name alone could be that of somebody who came later, so they must hold the card too.
    fn winner(&self, win: &Win) -> Option<PersonId> {
        let holder = self.hall.register().holding(&self.hall.card(win.card?))?.holder;
        holder.filter(|_| self.hall.register().name_of(holder) == Some(&win.name))
    }

    fn present_win(&self, win: Win) -> Judged<Win> {
        let hall = &self.hall;
        win.check(hall.layout(), hall.prizes().len(), hall.calls().len())?;
        let mut win = Win { person: self.winner(&win), ..win };
        if win.claimed {
            // The host knew of an earlier winner, and accepted it on purpose.
            let complete = hall.bid(&win, hall.opening_call(win.prize)).complete.map(|moment| moment.call);
            win.awarded = hall.winning_call(win.prize).is_some_and(|won_on| Some(won_on) < complete);
        } else {
            let holding = win.card.and_then(|card| hall.register().holding(&hall.card(card)));
            match holding.filter(|holding| hall.is_watched(holding) && holding.since.call <= win.call) {
                Some(holding) if holding.since.call == win.call => win.arrival = holding.since.arrival,
                Some(_) => {}
                None => win.kept = true,
            }
        }
        Ok(win)
    }

    /// Format 1 did not note when a prize stopped being open to every card. Its last winner tells.
    fn keep_later_winners(&self) -> Vec<Event> {
        let last_call = |prize| {
            let declared = self.hall.ruled_wins().filter(|(win, _)| win.prize == prize && !win.claimed);
            declared.filter(|(_, ruling)| matches!(ruling, Ruling::Beaten(_))).map(|(win, _)| win.call).max()
        };
        PrizeIndex::all(self.hall.prizes())
            .filter_map(|prize| Some(Event::OpenUntil(prize, last_call(prize)?)))
            .collect()
    }

    fn beaten_claims(&self) -> Vec<usize> {
        let is_beaten = |&index: &usize| matches!(self.hall.rulings()[index], Ruling::Beaten(_));
        (0..self.hall.wins().len()).filter(|&index| self.hall.wins()[index].claimed).filter(is_beaten).collect()
    }
}

/// What format 1 showed of a finished game: every win held, but for a lost lot or a claim that did not stand.
fn as_recorded(layout: &Layout, record: &Record) -> Vec<Ruling> {
    let stands = |win: &Win| {
        let round = Round::new(&record.calls).after(win.call);
        win.prize
            .of(&record.prizes)
            .filter(|prize| prize.pattern.rule.fits(layout))
            .is_some_and(|prize| round.completing_call(&win.judge(layout, round, &prize.pattern.rule).0).is_some())
    };
    let ruling = |win: &Win| {
        if win.claimed && !stands(win) {
            Ruling::Void
        } else if win.outdrawn {
            Ruling::Outdrawn(win.call)
        } else {
            Ruling::Holds(win.call)
        }
    };
    record.wins.iter().map(ruling).collect()
}
