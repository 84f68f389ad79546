//! Brings the events of a format 1 save up to date. There, an award named no stamp, and a tombala ended its set.

use super::{Event, Judged, Tombala, prizes::TOMBALA, set::Award};
use crate::games::{PrizeIndex, SeatIndex, engine::game::Upgrade};

pub enum OldEvent {
    Award(SeatIndex, PrizeIndex),
    GiveUp,
    Same(Event),
}

#[derive(Default)]
pub struct FromFormat1 {
    stamps: usize,
}

impl Upgrade<Tombala> for FromFormat1 {
    type OldEvent = OldEvent;

    fn step(&mut self, old: Vec<OldEvent>) -> Judged<Vec<Event>> {
        let mut events = Vec::new();
        for event in old {
            match event {
                OldEvent::Award(seat, prize) => {
                    events.push(Event::Award(Award { prize, seat, call: self.stamps }));
                    events.extend((prize == TOMBALA).then_some(Event::End));
                }
                OldEvent::GiveUp => events.push(Event::End),
                OldEvent::Same(event) => {
                    match event {
                        Event::Set => self.stamps = 0,
                        Event::Call(_) => self.stamps += 1,
                        _ => {}
                    }
                    events.push(event);
                }
            }
        }
        Ok(events)
    }
}
