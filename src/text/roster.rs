//! Words for how a list of guests was read.

use super::{
    names,
    reading::{column, quoted},
    t,
};
use crate::import::{
    reading::Role,
    roster::{Account, Guest},
};

const MAX_QUOTED: usize = 3;

/// A sentence for each thing that there is to tell.
pub fn account(Account { columns, left_out, declined }: &Account) -> impl Iterator<Item = String> {
    let used = |roles: &[Role]| {
        let of_role = |&role| columns.iter().filter(move |(other, _)| *other == role);
        let found: Vec<String> = roles.iter().flat_map(of_role).map(|(_, name)| column(name)).collect();
        (!found.is_empty()).then(|| found.join(", "))
    };
    let lines = names::joined(left_out.iter().take(MAX_QUOTED).map(|line| quoted(line)), ", ");
    let sentences = [
        used(&[Role::Name, Role::MoreNames, Role::Surname]).map(|columns| t!("names-from", columns)),
        used(&[Role::Cards]).map(|columns| t!("cards-from", columns)),
        used(&[Role::Count]).map(|columns| t!("counts-from", columns)),
        match left_out.len() {
            0 => None,
            1..=MAX_QUOTED => Some(t!("lines-left-out", lines)),
            count => Some(t!("lines-left-out", lines = t!("cards-cut", cards = lines, count))),
        },
        (!declined.is_empty()).then(|| t!("declined-added", names = names::first_of(declined, MAX_QUOTED))),
    ];
    sentences.into_iter().flatten()
}

/// The cards that a guest would get.
pub fn cards_of(guest: &Guest) -> String {
    let numbered = guest.cards.iter().map(|cards| match cards.len() {
        1 => t!("one-card-named", card = cards),
        _ => t!("cards-named", cards = names::cards(cards)),
    });
    names::joined(numbered.chain((guest.count > 0).then(|| t!("new-cards-count", count = guest.count))), ", ")
}
