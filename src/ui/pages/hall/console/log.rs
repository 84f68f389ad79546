//! The console's log: the latest answers.

use crate::console::{Answer, Reply};
use crate::games::Notice as _;
use crate::rules::{Card, Layout, Shape};
use crate::text::{Phrase, names, replies, t};
use crate::ui::{components::word_card::CardView, contexts::settings::use_language};
use std::collections::VecDeque;
use yew::prelude::*;

const MAX_ENTRIES: usize = 200;
/// The answers to one load stay together, so that its first bingos are not pushed out by its last.
const MAX_OF_ONE_LOAD: usize = 3_000;

#[derive(Clone, Default)]
pub struct Log {
    entries: VecDeque<Entry>,
    /// How many entries there have ever been.
    pub count: usize,
    /// How many of them came before the latest load.
    before_load: usize,
}

#[derive(Clone, PartialEq, Properties)]
pub struct Entry {
    class: &'static str,
    words: Phrase,
    card: Option<(Layout, Card, Shape)>,
}

impl Log {
    pub fn begin_load(&mut self) {
        self.before_load = self.count;
    }

    pub fn answer(&mut self, answers: &[Answer]) {
        let is_bingo = |(_, reply): &Answer| matches!(reply, Reply::Notice(notice) if notice.is_bingo());
        // The winners of one ball are one entry.
        for group in answers.chunk_by(|one, next| is_bingo(one) && is_bingo(next)) {
            let (layout, reply) = &group[0];
            let card =
                if let Reply::Card { card, marks, .. } = *reply { Some((layout.clone(), card, marks)) } else { None };
            let group = group.to_vec();
            let words = move || names::joined(group.iter().map(|(layout, reply)| replies::reply(layout, reply)), "\n");
            self.push(Entry { class: class_of(reply), words: Phrase::new(words), card });
        }
    }

    pub fn note(&mut self, words: Phrase) {
        self.push(Entry { class: "", words, card: None });
    }

    pub fn warn(&mut self, words: Phrase) {
        self.push(Entry { class: "bad", words, card: None });
    }

    fn push(&mut self, entry: Entry) {
        self.entries.push_back(entry);
        self.count += 1;
        let kept = (self.count - self.before_load).clamp(MAX_ENTRIES, MAX_OF_ONE_LOAD);
        self.entries.drain(..self.entries.len().saturating_sub(kept));
    }
}

/// Entries are only ever added, so the count tells whether it has changed.
impl PartialEq for Log {
    fn eq(&self, other: &Self) -> bool {
        self.count == other.count
    }
}

fn class_of(reply: &Reply) -> &'static str {
    match reply {
        Reply::Echo(_) => "echo",
        Reply::Fault(..) | Reply::BadFile(..) | Reply::BadList(_) => "bad",
        Reply::Notice(notice) if notice.is_bingo() => "good",
        Reply::Notice(notice) if notice.is_warning() => "bad",
        _ => "",
    }
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub log: Log,
}

#[component]
pub fn LogLines(Props { log }: &Props) -> Html {
    use_language();
    let dropped = log.count - log.entries.len();
    html! {
        <>
            if dropped > 0 { <p class="echo" aria-hidden="true">{t!("earlier-lines", count = dropped)}</p> }
            <div>for (key, entry) in (dropped..).zip(&log.entries) { <Line {key} ..entry.clone() /> }</div>
        </>
    }
}

#[component]
fn Line(Entry { class, words, card }: &Entry) -> Html {
    use_language();
    html! {
        <>
            <p class={*class}>{words.to_string()}</p>
            if let Some((layout, card, marks)) = card.clone() { <CardView {layout} {card} {marks} /> }
        </>
    }
}
