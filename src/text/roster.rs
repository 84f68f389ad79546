//! Words for how a list of guests was read.

use super::{find, inputs, names, t};
use crate::import::{
    decode::Encoding,
    roster::{Account, ColumnName, Doubt, Guest, Oddity, Role, Roster},
};

const MAX_QUOTED: usize = 3;

pub fn encoding(encoding: Encoding) -> String {
    let label = encoding.label();
    format!("{label} ({})", find(&format!("encoding-{label}")).unwrap_or(label))
}

pub fn role(role: Role) -> &'static str {
    match role {
        Role::Unused => t!("role-unused"),
        Role::Name => t!("name"),
        Role::Surname => t!("role-surname"),
        Role::Cards => t!("role-cards"),
        Role::Count => t!("role-count"),
    }
}

pub fn column(name: &ColumnName) -> String {
    match name {
        ColumnName::Heading(heading) => quoted(heading),
        ColumnName::PrizePosition(column) => t!("column-name", column),
    }
}

fn quoted(text: &str) -> String {
    format!("“{}”", inputs::excerpt(text))
}

/// A sentence for each thing that there is to tell.
pub fn account(Account { columns, left_out, declined }: &Account) -> impl Iterator<Item = String> {
    let used = |roles: &[Role]| {
        let of_role = |&role| columns.iter().filter(move |(other, _)| *other == role);
        let found: Vec<String> = roles.iter().flat_map(of_role).map(|(_, name)| column(name)).collect();
        (!found.is_empty()).then(|| found.join(", "))
    };
    let lines = names::joined(left_out.iter().take(MAX_QUOTED).map(|line| quoted(line)), ", ");
    let sentences = [
        used(&[Role::Name, Role::Surname]).map(|columns| t!("names-from", columns)),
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

pub fn doubt(roster: &Roster, doubt: Doubt) -> String {
    match doubt {
        Doubt::Encoding => t!("doubt-encoding").into(),
        Doubt::Heading => t!("doubt-heading").into(),
        Doubt::Commas => t!("doubt-commas").into(),
        Doubt::Names | Doubt::OtherNames => t!("doubt-names").into(),
        Doubt::Numbers(index) => t!("doubt-numbers", column = column(&roster.column_name(index))),
        Doubt::Rows => t!("doubt-rows").into(),
        Doubt::Twins => t!("doubt-twins").into(),
    }
}

pub fn oddity(oddity: Oddity) -> &'static str {
    match oddity {
        Oddity::Total => t!("odd-total"),
        Oddity::SecondaryAction | Oddity::Label | Oddity::Title => t!("odd-title"),
        Oddity::Unlike | Oddity::Crowded => t!("odd-unlike"),
        Oddity::FromAddress => t!("odd-address"),
    }
}

/// The cards that a guest would get.
pub fn cards_of(guest: &Guest) -> String {
    let numbered = guest.cards.iter().map(|cards| match cards.len() {
        1 => t!("one-card-named", card = cards),
        _ => t!("cards-named", cards = names::cards(cards)),
    });
    names::joined(numbered.chain((guest.count > 0).then(|| t!("new-cards-count", count = guest.count))), ", ")
}
