//! The phones that the host has heard from: whose requests count, in which order, and who is owed a reply.

use crate::games::PhoneId;
use crate::live::{
    allowance::{Allowance, Rate},
    keys::{self, Cipher, HostKeys, Key, Purpose},
    message::{Denial, Envelope, Membership},
};
use std::collections::{HashMap, VecDeque};

/// A name of 80 characters in any script fits.
pub const MAX_REQUEST_BYTES: usize = 1_024;
const MAX_QUEUED: usize = 4_096;
/// Beyond it, phones that have not joined are forgotten.
const MAX_CONTACTS: usize = 8_192;
const REQUESTS: Rate = Rate { spacing: 200, burst: 20 };
const REPEATS: Rate = Rate { spacing: 1_000, burst: 2 };
/// Each new phone costs a key exchange. A whole Hall's come at once after the host's reload.
const NEWCOMERS: Rate = Rate { spacing: 2, burst: 2_000 };

pub struct Contact {
    pub phone: PhoneId,
    pub cipher: Cipher,
    /// Which invitation it last spoke through: an index into `HostKeys::rooms`.
    pub invitation: usize,
    /// The number of the latest request that was queued, and of the latest that was dealt with.
    received: u64,
    pub answered: u64,
    pub denial: Option<Denial>,
    /// What the phone knows, or is about to be told.
    pub membership: Membership,
    /// The host has said no to its latest knock.
    pub is_refused: bool,
    pub heard_at: u64,
    owed: Option<Debt>,
    envelopes: Allowance,
    repeats: Allowance,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Debt {
    /// The phone has only asked for a reply.
    Routine,
    News,
}

pub struct Incoming {
    pub key: Key,
    pub envelope: Envelope,
    pub came_at: u64,
}

pub enum Queued {
    Opened(Incoming),
    Unopened(Unopened),
}

/// From a phone with which no key is shared yet.
pub struct Unopened {
    key: Key,
    sealed: Vec<u8>,
    invitation: usize,
    came_at: u64,
}

#[derive(Default)]
pub struct Contacts {
    run: u64,
    by_key: HashMap<Key, Contact>,
    /// Requests from phones that have joined, which a crowd at the door must not hold up.
    from_guests: VecDeque<Incoming>,
    from_the_door: VecDeque<Incoming>,
    from_strangers: VecDeque<Unopened>,
    newcomers: Allowance,
    /// For each `Debt`, oldest first. A phone may be listed under a debt that it no longer has.
    owed: [VecDeque<Key>; 2],
}

impl Contacts {
    pub fn new(run: u64) -> Self {
        Self { run, ..Self::default() }
    }

    pub fn get_mut(&mut self, key: Key) -> Option<&mut Contact> {
        self.by_key.get_mut(&key)
    }

    pub fn all(&self) -> impl Iterator<Item = &Contact> {
        self.by_key.values()
    }

    /// Queues a request. One from somebody without the invitation, or one that was heard before, gets no further.
    pub fn receive(&mut self, keys: &HostKeys, invitation: usize, payload: &[u8], now: u64) -> Option<()> {
        let payload = Some(payload).filter(|payload| payload.len() <= MAX_REQUEST_BYTES)?;
        let opened = keys.rooms[invitation].cipher.open(Purpose::Request, payload)?;
        let (key, sealed) = opened.split_first_chunk()?;
        let unopened = Unopened { key: Key(*key), sealed: sealed.into(), invitation, came_at: now };
        let Some(contact) = self.by_key.get(&unopened.key) else {
            return (self.from_strangers.len() < MAX_QUEUED).then(|| self.from_strangers.push_back(unopened));
        };
        let is_in = contact.membership.is_in();
        (self.queue(is_in).len() < MAX_QUEUED).then_some(())?;
        let incoming = self.open(unopened)?;
        self.queue(is_in).push_back(incoming);
        Some(())
    }

    pub fn has_requests(&self) -> bool {
        !(self.from_guests.is_empty() && self.from_the_door.is_empty() && self.from_strangers.is_empty())
    }

    pub fn next_request(&mut self, now: u64) -> Option<Queued> {
        self.from_guests.pop_front().or_else(|| self.from_the_door.pop_front()).map(Queued::Opened).or_else(|| {
            let may_enter =
                |next: &mut Unopened| self.by_key.contains_key(&next.key) || self.newcomers.take(NEWCOMERS, now);
            self.from_strangers.pop_front_if(may_enter).map(Queued::Unopened)
        })
    }

    /// `None` if it does not count.
    pub fn read(&mut self, keys: &HostKeys, queued: Queued) -> Option<Incoming> {
        match queued {
            Queued::Opened(incoming) => Some(incoming),
            Queued::Unopened(unopened) => {
                if !self.by_key.contains_key(&unopened.key) {
                    self.meet(keys, &unopened)?;
                }
                self.open(unopened)
            }
        }
    }

    pub fn owe(&mut self, key: Key, debt: Debt) {
        if let Some(contact) = self.by_key.get_mut(&key).filter(|contact| contact.owed < Some(debt)) {
            contact.owed = Some(debt);
            self.owed[debt as usize].push_back(key);
        }
    }

    /// Owes a reply to each phone whose membership is no longer what it knows.
    pub fn update(&mut self, membership_of: impl Fn(&Contact) -> Membership) {
        let mut changed = Vec::new();
        for (&key, contact) in &mut self.by_key {
            let membership = membership_of(contact);
            if membership != contact.membership {
                contact.membership = membership;
                changed.push(key);
            }
        }
        // A map's order differs from run to run, and a seeded evening must not.
        changed.sort_unstable_by_key(|key| key.0);
        changed.into_iter().for_each(|key| self.owe(key, Debt::News));
    }

    pub fn backlog(&self) -> usize {
        self.owed.iter().map(VecDeque::len).sum()
    }

    /// The phone that has waited longest with that debt, which then counts as paid.
    pub fn take_owed(&mut self, debt: Debt) -> Option<Key> {
        loop {
            let key = self.owed[debt as usize].pop_front()?;
            if self.by_key.get_mut(&key).and_then(|contact| contact.owed.take_if(|owed| *owed == debt)).is_some() {
                return Some(key);
            }
        }
    }

    fn queue(&mut self, is_in: bool) -> &mut VecDeque<Incoming> {
        if is_in { &mut self.from_guests } else { &mut self.from_the_door }
    }

    /// The request in an envelope that is truly that phone's, is new, and is within its allowance.
    fn open(&mut self, Unopened { key, sealed, invitation, came_at }: Unopened) -> Option<Incoming> {
        let contact = self.by_key.get_mut(&key)?;
        let envelope: Envelope = keys::read(&contact.cipher.open(Purpose::Request, &sealed)?)?;
        if envelope.serial.run != self.run {
            return None;
        }
        if envelope.serial.number <= contact.received {
            if envelope.serial.number <= contact.answered && contact.repeats.take(REPEATS, came_at) {
                self.owe(key, Debt::Routine);
            }
            return None;
        }
        contact.envelopes.take(REQUESTS, came_at).then(|| {
            (contact.received, contact.invitation, contact.heard_at) = (envelope.serial.number, invitation, came_at);
            Incoming { key, envelope, came_at }
        })
    }

    fn meet(&mut self, keys: &HostKeys, &Unopened { key, ref sealed, invitation, .. }: &Unopened) -> Option<()> {
        let cipher = keys.exchange.pair_with(key)?;
        cipher.open(Purpose::Request, sealed)?;
        if self.by_key.len() >= MAX_CONTACTS {
            self.by_key.retain(|_, contact| contact.membership.is_in_or_waiting());
        }
        let contact = Contact {
            phone: keys.phone_id(key),
            cipher,
            invitation,
            received: 0,
            answered: 0,
            denial: None,
            membership: Membership::Outside,
            is_refused: false,
            heard_at: 0,
            owed: None,
            envelopes: Allowance::default(),
            repeats: Allowance::default(),
        };
        self.by_key.insert(key, contact);
        Some(())
    }
}
