//! What the words of a heading or a cell mean, in any language of the app.

use crate::games::name;
use crate::languages::typed_words;
use std::{collections::HashMap, sync::LazyLock};

/// The language files explain each one, beside its words.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sense {
    Name,
    Person,
    First,
    Last,
    Surname,
    Owner,
    Card,
    Cards,
    Number,
    Count,
    Detail,
    Filler,
    Total,
    Title,
    Label,
    Answer,
    Coming,
    No,
    Nothing,
    Sum,
    Companion,
    Particle,
    Declined,
    Unsure,
    // Those of word lists.
    Clue,
    Solution,
    Item,
    Right,
    Language,
    Topic,
    Unit,
}

const GUEST_LISTS: [(Sense, &str); 24] = [
    (Sense::Name, "typed-list-name"),
    (Sense::Person, "typed-list-person"),
    (Sense::First, "typed-list-first"),
    (Sense::Last, "typed-list-last"),
    (Sense::Surname, "typed-list-surname"),
    (Sense::Owner, "typed-list-owner"),
    (Sense::Card, "typed-list-card"),
    (Sense::Cards, "typed-list-cards"),
    (Sense::Number, "typed-list-number"),
    (Sense::Count, "typed-list-count"),
    (Sense::Detail, "typed-list-detail"),
    (Sense::Filler, "typed-list-filler"),
    (Sense::Total, "typed-list-total"),
    (Sense::Title, "typed-list-title"),
    (Sense::Label, "typed-list-label"),
    (Sense::Answer, "typed-list-answer"),
    (Sense::Coming, "typed-list-coming"),
    (Sense::No, "typed-list-no"),
    (Sense::Nothing, "typed-list-nothing"),
    (Sense::Sum, "typed-list-sum"),
    (Sense::Companion, "typed-list-companion"),
    (Sense::Particle, "typed-list-particle"),
    (Sense::Declined, "typed-list-declined"),
    (Sense::Unsure, "typed-list-unsure"),
];
const WORD_LISTS: [(Sense, &str); 11] = [
    (Sense::Clue, "typed-words-clue"),
    (Sense::Solution, "typed-words-answer"),
    (Sense::Item, "typed-words-item"),
    (Sense::Right, "typed-words-right"),
    (Sense::Language, "typed-words-language"),
    (Sense::Topic, "typed-words-topic"),
    (Sense::Number, "typed-words-number"),
    (Sense::Detail, "typed-words-detail"),
    (Sense::Title, "typed-words-title"),
    (Sense::Unit, "typed-words-unit"),
    (Sense::Filler, "typed-words-filler"),
];
/// Most bytes that are looked at. No heading is longer, and a huge cell must not take long.
const LONGEST_TEXT: usize = 400;
const LONGEST_WORD: usize = 24;

type Senses = HashMap<String, Vec<Sense>>;

static OF_GUESTS: LazyLock<Senses> = LazyLock::new(|| senses_of(&GUEST_LISTS));
static OF_WORD_LISTS: LazyLock<Senses> = LazyLock::new(|| senses_of(&WORD_LISTS));

fn senses_of(lists: &[(Sense, &str)]) -> Senses {
    let mut senses = Senses::new();
    for &(sense, id) in lists {
        typed_words(id).for_each(|word| senses.entry(name::search_key(word)).or_default().push(sense));
    }
    senses
}

/// The senses of each word of a text. An unknown word has none.
pub struct Words(Vec<&'static [Sense]>);

impl Words {
    /// In a list of guests.
    pub fn of(text: &str) -> Self {
        Self::looked_up(text, look_up)
    }

    pub fn of_word_list(text: &str) -> Self {
        Self::looked_up(text, |word| vec![OF_WORD_LISTS.get(word).map_or(&[], Vec::as_slice)])
    }

    fn looked_up(text: &str, look_up: fn(&str) -> Vec<&'static [Sense]>) -> Self {
        let key = name::search_key(&text[..text.floor_char_boundary(LONGEST_TEXT)]);
        Self(key.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty()).flat_map(look_up).collect())
    }

    pub fn count(&self) -> usize {
        self.0.len()
    }

    pub fn has(&self, sense: Sense) -> bool {
        self.0.iter().any(|senses| senses.contains(&sense))
    }

    pub fn has_any(&self, senses: &[Sense]) -> bool {
        senses.iter().any(|&sense| self.has(sense))
    }

    pub fn starts_with(&self, sense: Sense) -> bool {
        self.0.first().is_some_and(|senses| senses.contains(&sense))
    }

    pub fn are_known(&self) -> bool {
        !self.0.is_empty() && self.0.iter().all(|senses| !senses.is_empty())
    }

    pub fn are_only(&self, wanted: &[Sense]) -> bool {
        !self.0.is_empty() && self.0.iter().all(|senses| senses.iter().any(|sense| wanted.contains(sense)))
    }
}

/// A word, or two that are written as one: "firstname".
fn look_up(word: &str) -> Vec<&'static [Sense]> {
    let known = |word: &str| OF_GUESTS.get(word).map(Vec::as_slice);
    let halves = |at| {
        let (first, second) = word.split_at_checked(at)?;
        // Short words would be found inside many a name.
        (first.len().max(second.len()) > 3).then_some(vec![known(first)?, known(second)?])
    };
    let glued = || (2..word.len().min(LONGEST_WORD) - 1).find_map(halves);
    known(word).map(|senses| vec![senses]).or_else(glued).unwrap_or_else(|| vec![&[]])
}

/// Whether the text holds a word for "name" that nobody is called, as somebody can be called Adi.
pub fn says_name(text: &str) -> bool {
    let key = name::search_key(text);
    Words::of(text).has_any(&[Sense::Name, Sense::Surname])
        && typed_words("typed-in-heading").any(|word| key.contains(&name::search_key(word)))
}
