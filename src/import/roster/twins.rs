//! Rows that have the same name.

use super::{GuestEntry, Roster, cell::Kind};
use crate::games::name;
use crate::import::reading::{EntryId, Role, Twin};
use std::collections::{HashMap, HashSet};

/// The first to have some name.
struct Bearer {
    /// `None` for somebody who was there before the list.
    id: Option<EntryId>,
    name: String,
    count: usize,
    last_number: usize,
}

impl Roster {
    /// The second of two people with one name gets a number. A second row of one person adds to their count.
    pub(super) fn find_twins(&self, entries: &mut [GuestEntry]) {
        let names = entries.iter().flat_map(|entry| &entry.item);
        let taken: HashSet<String> =
            names.map(|guest| &guest.name).chain(self.known.iter()).map(|name| name::key(name)).collect();
        let mut earlier: HashMap<String, Vec<Bearer>> = HashMap::new();
        for name in self.known.iter() {
            earlier.entry(name::key(name)).or_default().push(Bearer {
                id: None,
                name: name.clone(),
                count: 0,
                last_number: 1,
            });
        }
        for entry in entries.iter_mut().filter(|entry| entry.is_in) {
            let Ok(guest) = &mut entry.item else { continue };
            let bearers = earlier.entry(name::key(&guest.name)).or_default();
            let Some(first) = bearers.iter_mut().find(|bearer| name::matches(&bearer.name, &guest.name)) else {
                bearers.push(Bearer {
                    id: Some(entry.id),
                    name: guest.name.clone(),
                    count: guest.count,
                    last_number: 1,
                });
                continue;
            };
            let likely = || first.id.map_or(Twin::Same, |first| self.likely_twin(first, entry.id));
            let twin = self.draft.twins.get(&entry.id).copied().unwrap_or_else(likely);
            guest.twin = Some(twin);
            if twin == Twin::Same {
                first.count += guest.count;
                guest.count = first.count;
            } else {
                let numbered = |number| format!("{} ({number})", guest.name);
                let is_free = |&number: &usize| !taken.contains(&name::key(&numbered(number)));
                first.last_number = (first.last_number + 1..).find(is_free).unwrap_or_default();
                guest.name = numbered(first.last_number);
            }
        }
    }

    /// Without an address or a phone to go by, a guest too many costs less than one too few. But a table of cards
    /// has a row for each card, and a log has one for each time.
    fn likely_twin(&self, first: EntryId, second: EntryId) -> Twin {
        let cells = |id: EntryId| {
            let place = self.table.rows.binary_search_by_key(&(id.line, id.piece), |row| (row.line, row.piece));
            place.map_or(&[][..], |place| &self.table.rows[place].cells)
        };
        let is_contact = |cell: &str| matches!(Kind::of(cell), Kind::Address | Kind::Phone);
        let contact = cells(first).iter().zip(cells(second)).find(|(one, other)| is_contact(one) && is_contact(other));
        let is_log = cells(second).iter().any(|cell| cell.contains(':') && Kind::of(cell) == Kind::Date);
        let is_same = match contact {
            _ if self.is_unasked => true,
            Some((one, other)) => one.eq_ignore_ascii_case(other),
            None => self.roles.contains(&Role::Cards) || is_log,
        };
        if is_same { Twin::Same } else { Twin::Another }
    }
}
