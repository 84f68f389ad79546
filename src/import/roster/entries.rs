//! A roster's rows, as the people that they would add.

use super::{
    BadRow, Guest, Roster,
    cell::{Kind, digits_in, has_letter, name_in, name_words},
    guest::{Block, Found},
    heading::{self, heads_people},
    oddity::{self, Surroundings},
};
use crate::import::{
    reading::{Entry, EntryId, Remark, Role},
    table::{Aside, Row, Split},
    vocabulary::{Sense, Words},
};
use std::cell::LazyCell;

/// So many rows at the top may be titles.
const MAX_TITLES: usize = 3;

pub type GuestEntry = Entry<Result<Guest, BadRow>>;

/// How an entry is read unless the host says otherwise.
#[derive(Clone, Copy)]
struct Proposal {
    remark: Option<Remark>,
    is_in_doubt: bool,
}

impl Proposal {
    fn sure(remark: Remark) -> Self {
        Self { remark: Some(remark), is_in_doubt: false }
    }

    fn unsure(remark: Option<Remark>) -> Self {
        Self { remark, is_in_doubt: remark.is_some() }
    }
}

impl Roster {
    pub(super) fn find_entries(&self) -> Vec<GuestEntry> {
        let blocks = Block::all(&self.roles);
        let rows = &self.table.rows;
        let found: Vec<Vec<Found>> = rows.iter().map(|row| self.guests(row, &blocks)).collect();
        let body = heading::body(&self.table, self.heading.as_ref());
        let names: Vec<&str> = found[rows.len() - body.len()..]
            .iter()
            .flatten()
            .flat_map(|(guest, _)| guest)
            .map(|guest| guest.name.as_str())
            .collect();
        let count = |has: fn(&str) -> bool| names.iter().filter(|name| has(name)).count();
        let full_rows = body.iter().filter(|row| row.lone().is_none()).count();
        let usual = Surroundings {
            are_digits_rare: count(|name| digits_in(name) > 0) * 2 <= names.len(),
            are_commas_rare: self.heading.is_none() && self.table.split == Split::Lines,
            are_capitalised: count(|name| name_words(name).is_some()) + MAX_TITLES >= names.len().max(MAX_TITLES + 2),
            ..Surroundings::default()
        };
        let replies = self.columns_of_replies();
        // The title of the part of the list that a row is in, if that says that they are not coming.
        let mut absent_part = None;
        let mut entries: Vec<GuestEntry> = Vec::new();
        for (place, (row, found)) in rows.iter().zip(found).enumerate() {
            let is_at_top = self.heading.is_none()
                && place < MAX_TITLES
                && entries.iter().all(|entry| entry.remark == Some(Remark::Title));
            let around = Surroundings {
                could_be_title: is_at_top && rows.len() > place + 2 && row.lone().is_some(),
                is_bare: row.lone().is_some() && full_rows * 2 > body.len(),
                is_incomplete: self
                    .roles
                    .iter()
                    .zip(&row.cells)
                    .any(|(&role, cell)| matches!(role, Role::Name | Role::Surname) && cell.is_empty()),
                is_last: place + 1 == rows.len(),
                has_figures: row.cells.iter().any(|cell| digits_in(cell) > 0),
                ..usual
            };
            let new = match self.as_no_guest(place, row, around) {
                Some(proposal) => self.row_as_a_whole(row, found, proposal),
                None => self.row_of_guests(place, found, around, self.reply_of_no(row, &replies).or(absent_part)),
            };
            if new.first().is_some_and(|entry| entry.remark == Some(Remark::Title)) {
                absent_part = row.lone().filter(|title| says_not_coming(title));
            }
            entries.extend(new);
        }
        for (aside, row) in &self.table.asides {
            entries.extend(self.row_as_a_whole(row, self.guests(row, &blocks), Proposal::sure(Remark::Aside(*aside))));
        }
        entries.sort_by_key(|entry| entry.id);
        self.find_twins(&mut entries);
        entries
    }

    /// `reply` is what says that they are not coming, if anything does.
    fn row_of_guests(
        &self,
        place: usize,
        found: Vec<Found>,
        around: Surroundings,
        reply: Option<&str>,
    ) -> Vec<GuestEntry> {
        let row = &self.table.rows[place];
        let is_set_apart = around.could_be_title && (around.is_bare || self.is_set_apart(place));
        let is_alone = found.len() == 1;
        let entry = |(part, (guest, remark)): (usize, Found)| {
            let name = guest.as_ref().ok().map(|guest| guest.name.as_str());
            let oddity = name.and_then(|name| oddity::of(name, around));
            let reply = reply.filter(|_| name.is_some() && oddity.is_none_or(|oddity| oddity == Remark::Unlike));
            let unlike = (name.is_some() && (row.is_unmarked || is_set_apart)).then_some(Remark::Unlike);
            let remark = reply.map(|_| Remark::Declined).or(oddity).or(remark).or(unlike);
            // The rest of the row would only hide the reason.
            let text = match (name, reply) {
                (Some(name), Some(reply)) => format!("{name} · {reply}"),
                (Some(name), None) if !is_alone => name.into(),
                _ => row.text(),
            };
            let proposal =
                if remark == Some(Remark::Total) { Proposal::sure(Remark::Total) } else { Proposal::unsure(remark) };
            self.entry(row, part, text, guest, proposal)
        };
        found.into_iter().enumerate().map(entry).collect()
    }

    /// It is one entry while it is left out, and one for each of its guests once it is in.
    fn row_as_a_whole(&self, row: &Row, found: Vec<Found>, proposal: Proposal) -> Vec<GuestEntry> {
        let mut guests = found.into_iter().flat_map(|(guest, _)| guest).map(|guest| Guest { bad_cards: None, ..guest });
        let any_text = || row.filled().find(|(_, cell)| has_letter(cell)).map(|(_, cell)| Guest::named(name_in(cell)));
        let first = self.entry(row, 0, row.text(), guests.next().or_else(any_text).ok_or(BadRow::NoName), proposal);
        let other = |(part, guest): (usize, Guest)| {
            self.entry(row, part, guest.name.clone(), Ok(guest), Proposal::unsure(None))
        };
        let others: Vec<GuestEntry> = (1..).zip(guests).filter(|_| first.is_in).map(other).collect();
        [first].into_iter().chain(others).collect()
    }

    fn entry(
        &self,
        row: &Row,
        part: usize,
        text: String,
        item: Result<Guest, BadRow>,
        Proposal { remark, is_in_doubt }: Proposal,
    ) -> GuestEntry {
        use Remark::{Crowded, Declined, FromAddress, SharesCell, Title, Unlike};
        let id = EntryId::of(row, part);
        let is_person = match remark {
            None | Some(Unlike | Crowded | FromAddress | SharesCell) => true,
            // Where nobody can be asked, a guest too many costs less than one too few.
            Some(Title | Declined) => self.is_unasked && is_in_doubt && !self.is_above_heading(row),
            Some(_) => false,
        };
        let is_in = item.is_ok() && self.draft.ticks.get(&id).copied().unwrap_or(is_person);
        Entry { id, text, item, is_in, remark, is_in_doubt }
    }

    fn is_above_heading(&self, row: &Row) -> bool {
        self.heading.as_ref().is_some_and(|heading| row.line < heading.row.line)
    }

    /// Whether the one empty line of the list is under that row.
    fn is_set_apart(&self, place: usize) -> bool {
        let rows = &self.table.rows[place + 1..];
        rows.first().is_some_and(|next| next.follows_gap) && !rows[1..].iter().any(|row| row.follows_gap)
    }

    /// If the row as a whole is something else than guests.
    fn as_no_guest(&self, place: usize, row: &Row, around: Surroundings) -> Option<Proposal> {
        if let Some(heading) = &self.heading {
            let next = self.table.rows.get(place + 1);
            if heading.places.contains(&place) {
                return Some(Proposal { remark: Some(Remark::Heading), is_in_doubt: heading.is_in_doubt });
            } else if heading.is_repeated_in(row) {
                return Some(Proposal::sure(Remark::Heading));
            } else if place < heading.places.start {
                return self.as_title_above(place, row);
            } else if around.is_bare && next.is_some_and(|next| heading.is_repeated_in(next)) {
                return Some(Proposal {
                    remark: Some(Remark::Title),
                    is_in_doubt: row.lone().and_then(name_words).is_some_and(|words| words > 1),
                });
            }
        }
        let is_only_number = row.lone().is_some_and(|cell| !has_letter(cell))
            && self.roles.first() == Some(&Role::Unused)
            && row.cells.len() == 1;
        let is_nothing = |cell: &String| !has_letter(cell) && Kind::of(cell) == Kind::Empty;
        let text = LazyCell::new(|| name_in(&row.text()));
        let is_outside_names = !row.filled().any(|(column, _)| self.holds_names(column));
        match () {
            () if is_only_number || row.cells.iter().all(is_nothing) => Some(Proposal::sure(Remark::Empty)),
            // "#A17" under a heading is an order.
            () if row.lone().is_some_and(|cell| {
                cell.strip_prefix('#').is_some_and(|rest| rest.starts_with(char::is_alphabetic))
            }) =>
            {
                Some(Proposal::sure(Remark::Aside(Aside::Comment)))
            }
            () if row.is_unmarked && !self.could_lack_its_bullet(place, &text) => Some(Proposal::sure(Remark::Title)),
            // A title or a total need not stand in the column of the names.
            () if is_outside_names && has_letter(&text) => oddity::of(&text, Surroundings { is_bare: true, ..around })
                .filter(|&remark| remark != Remark::Unlike)
                .map(Proposal::sure),
            () => None,
        }
    }

    /// A row above the heading is a guest if it is like those under it.
    fn as_title_above(&self, place: usize, row: &Row) -> Option<Proposal> {
        let body = heading::body(&self.table, self.heading.as_ref());
        let above = &self.table.rows[..self.heading.as_ref()?.places.start];
        let is_like_guest = |row: &Row| {
            (above.len() > MAX_TITLES && row.lone().is_some() || heading::is_like_body(row, body))
                && self.could_be_guest(row)
        };
        // One such row at the very top is as likely to be the name of the party.
        let is_one_of_several = place > 0 || row.lone().is_none() || above.get(1).is_some_and(is_like_guest);
        match is_like_guest(row) {
            true if is_one_of_several => Some(Proposal::unsure(Some(Remark::Unlike))),
            is_in_doubt => Some(Proposal { remark: Some(Remark::Title), is_in_doubt }),
        }
    }

    fn could_be_guest(&self, row: &Row) -> bool {
        let name = self.roles.iter().position(|&role| role == Role::Name).map_or("", |column| row.cell(column));
        let around = Surroundings { could_be_title: true, ..Surroundings::default() };
        has_letter(name) && oddity::of(name, around).is_none() && !Words::of(name).are_known()
    }

    /// A line with no bullet may be somebody who forgot theirs.
    fn could_lack_its_bullet(&self, place: usize, text: &str) -> bool {
        let is_inside = self.table.rows[..place].iter().any(|row| !row.is_unmarked);
        let around = Surroundings {
            could_be_title: !is_inside,
            are_digits_rare: true,
            are_commas_rare: true,
            ..Surroundings::default()
        };
        let name = text.trim_start_matches(|c: char| c.is_ascii_digit()).replace(" · ", " ");
        let could_be_name = !heads_people(&name) && (is_inside || name_words(&name).is_some());
        let is_full_row = is_inside && self.table.rows[place].lone().is_none();
        is_full_row || (could_be_name && has_letter(&name) && oddity::of(name.trim(), around).is_none())
    }

    fn holds_names(&self, column: usize) -> bool {
        matches!(self.roles.get(column), Some(Role::Name | Role::MoreNames | Role::Surname))
    }

    /// The cell that says that the row's guests are not coming. "No" means that only in the columns of `replies`.
    fn reply_of_no<'a>(&self, row: &'a Row, replies: &[usize]) -> Option<&'a str> {
        let could_be_reply = |cell: &str| !cell.contains(|c: char| c == '@' || c.is_ascii_digit());
        let says_no = |&(column, cell): &(usize, &str)| {
            let is_reply = |words: Words| words.starts_with(Sense::No) && !words.has(Sense::Unsure);
            (replies.contains(&column) && is_reply(Words::of(cell))) || (could_be_reply(cell) && says_not_coming(cell))
        };
        row.filled().filter(|&(column, _)| !self.holds_names(column)).find(says_no).map(|(_, cell)| cell)
    }

    /// Those under a heading such as "Will you come?".
    fn columns_of_replies(&self) -> Vec<usize> {
        let cells = self.heading.iter().flat_map(|heading| heading.row.filled());
        cells.filter(|(_, cell)| Words::of(cell).has(Sense::Coming)).map(|(column, _)| column).collect()
    }
}

/// "Declined" or "Can't go", whatever it stands under.
fn says_not_coming(cell: &str) -> bool {
    let words = Words::of(&cell.replace(['\'', '’'], ""));
    let is_a_no =
        words.starts_with(Sense::No) && words.count() > 1 && words.are_only(&[Sense::No, Sense::Coming, Sense::Filler]);
    is_a_no || words.are_only(&[Sense::Declined])
}
