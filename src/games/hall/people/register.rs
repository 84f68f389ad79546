//! The people and cards of a Hall, indexed so that no look-up grows with the size of the Hall.

use crate::games::{
    self,
    engine::{
        holders::Moment,
        refusal::{Limit, ensure},
    },
    hall::{
        person::{Person, PersonId},
        refusal::{Judged, Refusal},
    },
    name,
};
use crate::rules::{Card, CardList, CardNumber, Fingerprint, Layout};
use std::collections::HashMap;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Holding {
    pub card: Card,
    /// `None` for a printed card that was handed out without a name.
    pub holder: Option<PersonId>,
    /// When in this round it came into play, or the Hall began to watch it.
    pub since: Moment,
}

#[derive(Clone, Debug, Default)]
pub struct Register {
    /// Sorted by id.
    people: Vec<Person>,
    /// The highest id that anybody has had. None is used twice, since wins refer to people by it.
    last_id: PersonId,
    /// Sorted by key.
    by_name_key: Vec<(String, PersonId)>,
    holdings: Vec<Holding>,
    /// Indices into `holdings`. A number gives its face, so this finds cards by number too.
    by_fingerprint: HashMap<Fingerprint, usize>,
}

impl Register {
    pub fn people(&self) -> &[Person] {
        &self.people
    }

    pub fn holdings(&self) -> &[Holding] {
        &self.holdings
    }

    pub fn person(&self, id: PersonId) -> Option<&Person> {
        self.people.get(self.index_of(id).ok()?)
    }

    pub fn name_of(&self, holder: Option<PersonId>) -> Option<&str> {
        Some(&self.person(holder?)?.name)
    }

    /// The card in the Hall that has this one's face, whatever its number.
    pub fn twin(&self, card: &Card) -> Option<&Holding> {
        self.holdings.get(*self.by_fingerprint.get(&card.fingerprint())?)
    }

    pub fn holding(&self, card: &Card) -> Option<&Holding> {
        self.twin(card).filter(|holding| holding.card == *card)
    }

    /// Everybody whom the typed name matches; only the exact match, if there is one.
    pub fn matching(&self, typed: &str) -> Vec<&Person> {
        let mut found: Vec<&Person> =
            self.with_key_of(typed).filter(|person| name::matches(&person.name, typed)).collect();
        if found.iter().any(|person| person.name == typed) {
            found.retain(|person| person.name == typed);
        }
        found
    }

    pub fn find(&self, typed: &str) -> Judged<&Person> {
        let name = name::visible(typed)?;
        match self.matching(&name).as_slice() {
            [person] => Ok(person),
            [] => Err(Refusal::NoSuchPerson {
                similar: self.with_key_of(&name).next().map(|person| person.name.clone()),
                name,
            }),
            several => Err(Refusal::WhichPerson(several.iter().map(|person| person.name.clone()).collect())),
        }
    }

    /// Splits a list into the cards with new faces, and those that repeat a face of the register or the list.
    pub fn sift(&self, layout: &Layout, cards: &CardList) -> (CardList, CardList) {
        let mut seen = Self::default();
        let mut new = CardList::default();
        let mut repeats = CardList::default();
        for number in cards.iter() {
            let card = Card::new(layout, number);
            let is_new = self.twin(&card).is_none() && seen.add_card(card, None).is_ok();
            if is_new { &mut new } else { &mut repeats }.push(number);
        }
        (new, repeats)
    }

    pub fn last_id(&self) -> PersonId {
        self.last_id
    }

    pub fn next_id(&self) -> PersonId {
        PersonId(self.last_id.0.saturating_add(1))
    }

    /// Takes every id up to this one out of use.
    pub fn use_up(&mut self, id: PersonId) -> Judged {
        ensure(self.last_id < id)?;
        self.last_id = id;
        Ok(())
    }

    pub fn add_person(&mut self, id: PersonId, name: &str) -> Judged {
        Limit::People.check(self.people.len() + 1)?;
        self.use_up(id)?;
        self.people.push(Person { id, name: String::new(), cards: Vec::new() });
        self.rename(id, name)
    }

    pub fn rename(&mut self, id: PersonId, name: &str) -> Judged {
        name::check_length(name)?;
        ensure(!name.is_empty() && self.with_key_of(name).all(|other| other.id == id || other.name != name))?;
        let index = self.index_of(id)?;
        self.unlist(id);
        let key = name::key(name);
        self.by_name_key.insert(self.first_at(&key), (key, id));
        name.clone_into(&mut self.people[index].name);
        Ok(())
    }

    /// Their cards must have been removed first.
    pub fn remove_person(&mut self, id: PersonId) -> Judged {
        let index = self.index_of(id)?;
        ensure(self.people[index].cards.is_empty())?;
        self.unlist(id);
        self.people.remove(index);
        Ok(())
    }

    /// Why the card cannot be added. A card that nobody holds can still be given to somebody.
    pub fn check_new(&self, card: &Card, holder: Option<PersonId>) -> Judged {
        match self.twin(card) {
            None => Ok(Limit::Cards.check(self.holdings.len() + 1)?),
            Some(twin) if twin.card == *card && twin.holder.is_none() && holder.is_some() => Ok(()),
            Some(twin) => Err(Refusal::DuplicateCard {
                card: card.number(),
                twin: twin.card.number(),
                holder: self.name_of(twin.holder).map(str::to_owned),
            }),
        }
    }

    pub fn add_card(&mut self, card: Card, holder: Option<PersonId>) -> Judged {
        self.check_new(&card, holder)?;
        if let Some(id) = holder {
            let index = self.index_of(id)?;
            self.people[index].cards.push(card.number());
        }
        match self.by_fingerprint.get(&card.fingerprint()) {
            Some(&index) => self.holdings[index].holder = holder,
            None => {
                self.by_fingerprint.insert(card.fingerprint(), self.holdings.len());
                self.holdings.push(Holding { card, holder, since: Moment::default() });
            }
        }
        Ok(())
    }

    pub fn set_since(&mut self, card: &Card, since: Moment) -> Judged {
        let index = *self.by_fingerprint.get(&card.fingerprint()).ok_or(games::Refusal::Impossible)?;
        self.holdings[index].since = since;
        Ok(())
    }

    /// Makes every card one that has been in play from the start, for a new round.
    pub fn forget_arrivals(&mut self) {
        self.holdings.iter_mut().for_each(|holding| holding.since = Moment::default());
    }

    /// Keeps each arrival on its ball, when the call with that index is removed.
    pub fn remove_call(&mut self, index: usize) {
        self.holdings.iter_mut().for_each(|holding| holding.since.call -= usize::from(holding.since.call > index));
    }

    pub fn remove_card(&mut self, card: &Card) -> Judged {
        let holder = self.holding(card).ok_or(Refusal::CardNotInHall(card.number()))?.holder;
        let index = self.by_fingerprint.remove(&card.fingerprint()).ok_or(games::Refusal::Impossible)?;
        self.holdings.swap_remove(index);
        if let Some(moved) = self.holdings.get(index) {
            self.by_fingerprint.insert(moved.card.fingerprint(), index);
        }
        if let Some(id) = holder {
            let index = self.index_of(id)?;
            let cards: &mut Vec<CardNumber> = &mut self.people[index].cards;
            if let Some(place) = cards.iter().position(|&number| number == card.number()) {
                cards.remove(place);
            }
        }
        Ok(())
    }

    fn index_of(&self, id: PersonId) -> Judged<usize> {
        self.people.binary_search_by_key(&id, |person| person.id).map_err(|_| games::Refusal::Impossible.into())
    }

    fn with_key_of(&self, typed: &str) -> impl Iterator<Item = &Person> + use<'_> {
        let key = name::key(typed);
        let listed = self.by_name_key[self.first_at(&key)..].iter().take_while(move |(other, _)| *other == key);
        listed.filter_map(|&(_, id)| self.person(id))
    }

    fn first_at(&self, key: &str) -> usize {
        self.by_name_key.partition_point(|(other, _)| other.as_str() < key)
    }

    fn unlist(&mut self, id: PersonId) {
        self.by_name_key.retain(|&(_, other)| other != id);
    }
}
