//! The console's log: the latest answers, in words.

use crate::console::{Answer, Reply};
use crate::games::Notice as _;
use crate::text::{replies, t};
use crate::ui::components::card::CardView;
use std::collections::VecDeque;
use yew::prelude::*;

const MOST_ENTRIES: usize = 200;
/// The answers to one load stay together, so that its first bingos are not pushed out by its last.
const MOST_OF_ONE_LOAD: usize = 3_000;

#[derive(Default)]
pub struct Log {
    entries: VecDeque<Html>,
    /// How many entries there have ever been.
    pub count: usize,
    /// How many of them came before the latest load.
    before_load: usize,
}

impl Log {
    pub fn begin_load(&mut self) {
        self.before_load = self.count;
    }

    pub fn answer(&mut self, answers: &[Answer]) {
        let is_bingo = |(_, reply): &Answer| matches!(reply, Reply::Notice(notice) if notice.is_bingo());
        // The winners of one ball are one entry.
        for group in answers.chunk_by(|one, next| is_bingo(one) && is_bingo(next)) {
            let words: Vec<String> = group.iter().map(|(layout, reply)| replies::reply(*layout, reply)).collect();
            let (_, reply) = &group[0];
            self.say(class_of(reply), &words.join("\n"));
            if let Reply::Card { card, marks, .. } = reply {
                self.push(html! { <div key={self.count}>{CardView::new(card, *marks).html()}</div> });
            }
        }
    }

    pub fn say(&mut self, class: &'static str, words: &str) {
        self.push(html! { <p key={self.count} {class}>{words}</p> });
    }

    fn push(&mut self, entry: Html) {
        self.entries.push_back(entry);
        self.count += 1;
        let kept = (self.count - self.before_load).clamp(MOST_ENTRIES, MOST_OF_ONE_LOAD);
        self.entries.drain(..self.entries.len().saturating_sub(kept));
    }

    pub fn html(&self) -> Html {
        let dropped = self.count - self.entries.len();
        html! {
            <>
                if dropped > 0 { <p class="echo" aria-hidden="true">{t!(EarlierLines, dropped)}</p> }
                <div>{for self.entries.iter().cloned()}</div>
            </>
        }
    }
}

fn class_of(reply: &Reply) -> &'static str {
    match reply {
        Reply::Echo(_) => "echo",
        Reply::Fault(..) | Reply::BadFile(..) => "bad",
        Reply::Notice(notice) if notice.is_bingo() => "good",
        Reply::Notice(notice) if notice.is_warning() => "bad",
        _ => "",
    }
}
