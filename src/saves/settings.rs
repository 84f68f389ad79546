//! What a user has chosen for this browser, as opposed to for one game.

use crate::games::race::Pace;
use crate::json::{self, Json, Reader, plainly, record, variants};
use crate::languages::Language;
use crate::screens::sheets::Paper;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum CallStyle {
    #[default]
    Plain,
    Repeated,
    Nicknames,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Settings {
    /// `None` follows the browser.
    pub language: Option<Language>,
    pub speaks: bool,
    /// The user has pressed Voice at some time. Until then, Just call numbers speaks unasked.
    pub has_set_voice: bool,
    /// No sound effects, and no buzz.
    pub muted: bool,
    pub style: CallStyle,
    /// A voice's name. Empty, or one that is gone, means the browser's choice.
    pub voice: String,
    /// Seconds between automatic calls.
    pub pace: u32,
    pub odds: bool,
    /// Single-letter shortcuts get in the way of speech input, so they can be turned off.
    pub letter_keys: bool,
    /// Where phones can reach the app.
    pub address: String,
    /// The best score at each pace of a race, slowest first.
    pub best_races: Vec<u32>,
    /// What books are printed on.
    pub paper: Paper,
}

plainly!(Language as String: |language| language.code().into(), |code| Language::of_tag(&code));
variants!(CallStyle: "plain" Plain, "repeated" Repeated, "nicknames" Nicknames);
record! { Settings:
    "style" style, "pace" pace, "letter_keys" letter_keys;
    "language" language, "speaks" speaks, "has_set_voice" has_set_voice, "voice" voice, "odds" odds, "address" address, "muted" muted,
    "best_races" best_races, "paper" paper
}
record!(Paper: "is_letter" is_letter, "is_large_print" is_large_print;);

impl Default for Settings {
    fn default() -> Self {
        Self {
            language: None,
            speaks: false,
            has_set_voice: false,
            muted: false,
            style: CallStyle::Plain,
            voice: String::new(),
            pace: 6,
            odds: false,
            letter_keys: true,
            address: String::new(),
            best_races: Vec::new(),
            paper: Paper::default(),
        }
    }
}

impl Settings {
    pub const FASTEST: u32 = 2;
    pub const SLOWEST: u32 = 30;
    /// The paces that are offered.
    pub const PACES: [u32; 7] = [Self::FASTEST, 4, 6, 8, 10, 15, Self::SLOWEST];

    /// Settings are cheap to choose again, so unreadable ones fall back to the defaults.
    pub fn read(text: &str) -> Self {
        let settings: Self = json::from_text(text).unwrap_or_default();
        Self { pace: settings.pace.clamp(Self::FASTEST, Self::SLOWEST), ..settings }
    }

    /// Takes over what a tab has changed, and keeps what other tabs have.
    pub fn with_changes(self, before: &Self, after: &Self) -> Self {
        fn pick<T: Clone + PartialEq>(stored: T, before: &T, after: &T) -> T {
            if before == after { stored } else { after.clone() }
        }
        let bests = Pace::ALL.map(|pace| self.best_race(pace).max(after.best_race(pace)));
        let best_races = if after.best_races == before.best_races { self.best_races } else { bests.into() };
        Self {
            language: pick(self.language, &before.language, &after.language),
            speaks: if after.has_set_voice && !before.has_set_voice {
                after.speaks
            } else {
                pick(self.speaks, &before.speaks, &after.speaks)
            },
            has_set_voice: self.has_set_voice || after.has_set_voice,
            muted: pick(self.muted, &before.muted, &after.muted),
            style: pick(self.style, &before.style, &after.style),
            voice: pick(self.voice, &before.voice, &after.voice),
            pace: pick(self.pace, &before.pace, &after.pace),
            odds: pick(self.odds, &before.odds, &after.odds),
            letter_keys: pick(self.letter_keys, &before.letter_keys, &after.letter_keys),
            address: pick(self.address, &before.address, &after.address),
            best_races,
            paper: pick(self.paper, &before.paper, &after.paper),
        }
    }

    pub fn best_race(&self, pace: Pace) -> u32 {
        self.best_races.get(pace as usize).copied().unwrap_or(0)
    }

    pub fn note_race(&mut self, pace: Pace, points: u32) {
        self.best_races.resize(Pace::ALL.len(), 0);
        self.best_races[pace as usize] = self.best_race(pace).max(points);
    }

    pub fn write(&self) -> String {
        json::to_text(self)
    }
}
