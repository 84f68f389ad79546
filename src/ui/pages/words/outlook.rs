//! How long a game of word bingo will take.

use crate::games::{NamedPattern, Prize, hall::Bingo};
use crate::rules::{Deck, Layout, catalogue};
use crate::text::{names, t};
use crate::ui::contexts::settings::use_language;
use yew::prelude::*;

const PATTERNS: [&str; 2] = ["line", "coverall"];
/// Finding a word takes longer than finding a number, and working out a clue longer still.
const SECONDS_FOR_A_WORD: f64 = 10.0;
const SECONDS_FOR_A_CLUE: f64 = 20.0;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub layout: Layout,
    pub players: u16,
}

#[component]
pub fn Outlook(&Props { ref layout, players }: &Props) -> Html {
    use_language();
    let calls = use_memo((**layout, players), |_| {
        let deck = Deck::numbered(layout, players.into()).into();
        let prize = |entry| Prize::unlabelled(NamedPattern::listed(layout, entry));
        let prizes = PATTERNS.into_iter().filter_map(|id| catalogue::find(layout, id)).map(prize);
        prizes
            .map(|prize| (Bingo::new(layout.clone()).mean_calls(&deck, std::slice::from_ref(&prize)), prize))
            .collect::<Vec<_>>()
    });
    let seconds = if layout.hides_any() { SECONDS_FOR_A_CLUE } else { SECONDS_FOR_A_WORD };
    html! {
        <ul class="hint">
            for (calls, prize) in calls.iter() {
                <li>
                    {t!("word-outlook", pattern = names::pattern(layout, &prize.pattern), calls = calls.round() as u32, minutes = ((calls * seconds / 60.0).round() as u32).max(1))}
                </li>
            }
        </ul>
    }
}
