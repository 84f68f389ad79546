//! A host's own list of words, sums, emoji or pictures, and the card that it is played on.

use super::{BadCall, Pool, Spoken};
use crate::rules::{Ball, Face, Image, PictureId};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WordList {
    /// The cells along a card's side.
    pub grid: u8,
    /// The text of the free centre, if there is one. It may be empty.
    pub free: Option<String>,
    pub items: Vec<Word>,
    /// Calls are heard and not seen, as in a spelling test.
    pub is_spoken_only: bool,
    /// The tag of the language that it is read out in. Without one, that is the page's.
    pub language: String,
    /// The cards have their pictures alone.
    pub hides_captions: bool,
    pub on_the_wall: OnTheWall,
}

/// How the wall shows a call that has a picture.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum OnTheWall {
    #[default]
    Picture,
    Word,
    Both,
}

impl OnTheWall {
    pub const ALL: [Self; 3] = [Self::Picture, Self::Word, Self::Both];

    pub fn id(self) -> &'static str {
        ["picture", "word", "both"][self as usize]
    }

    pub fn of_id(id: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|shown| shown.id() == id)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Word {
    /// What the cards show, or the caption of its picture.
    pub answer: String,
    /// Any one of these is called in its place.
    pub clues: Vec<String>,
    pub picture: Option<PictureId>,
    /// Its picture has no caption. The answer is then made up, such as "Picture 3", and is on no card.
    pub is_unnamed: bool,
}

impl Word {
    pub fn new(answer: impl Into<String>) -> Self {
        Self { answer: answer.into(), ..Self::default() }
    }

    /// Keeps a place in a list, and is never shown. No answer can be mistaken for it, since none has a tab.
    pub fn filler(place: usize) -> Self {
        Self::new(format!("\t{place}"))
    }

    /// Whether it stands for the same square as that one. Made-up answers say nothing about that.
    fn is(&self, other: &Self) -> bool {
        match self.picture.zip(other.picture) {
            Some((own, other)) => own == other,
            None => self.answer == other.answer && !self.is_unnamed && !other.is_unnamed,
        }
    }
}

impl Default for WordList {
    fn default() -> Self {
        Self {
            grid: 3,
            free: None,
            items: Vec::new(),
            is_spoken_only: false,
            language: String::new(),
            hides_captions: false,
            on_the_wall: OnTheWall::default(),
        }
    }
}

impl WordList {
    pub const GRIDS: [u8; 3] = [3, 4, 5];
    /// What the smallest card holds.
    pub const FEWEST_ITEMS: usize = 9;
    pub const MAX_ITEMS: usize = 250;
    /// Most characters in an answer or the free centre.
    pub const MAX_CHARACTERS: usize = 60;
    pub const MAX_CLUE_CHARACTERS: usize = 200;
    /// Most clues in the whole list.
    pub const MAX_CLUES: usize = 1000;
    const LONGEST_TAG: usize = 35;

    /// A list of `count` items that are only their own numbers, for checking a draw without its list.
    pub fn numbered(count: u8) -> Self {
        let items = (1..=count).map(|number| Word::new(number.to_string()));
        Self { items: items.collect(), ..Self::default() }
    }

    /// The largest grid on which cards will still differ in a fifth of their items.
    pub fn grid_for(items: usize) -> u8 {
        Self::GRIDS.into_iter().rfind(|&grid| usize::from(grid * grid) * 5 <= items * 4).unwrap_or(Self::GRIDS[0])
    }

    pub fn is_tag(text: &str) -> bool {
        text.len() <= Self::LONGEST_TAG && text.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-')
    }

    pub fn can_have_free_centre(grid: u8) -> bool {
        !grid.is_multiple_of(2)
    }

    /// How many items one card holds.
    pub fn cells(&self) -> usize {
        usize::from(self.grid).pow(2) - usize::from(self.free.is_some())
    }

    pub fn fills_a_card(&self) -> bool {
        self.items.len() >= self.cells()
    }

    pub fn is_sound(&self) -> bool {
        let fits = |text: &String| text.chars().count() <= Self::MAX_CHARACTERS;
        let is_sound = |(index, word): (usize, &Word)| {
            word.clues.iter().all(|clue| (1..=Self::MAX_CLUE_CHARACTERS).contains(&clue.chars().count()))
                && fits(&word.answer)
                && !word.answer.is_empty()
                && (word.picture.is_some() || !word.is_unnamed)
                && self.place_of(&word.answer) == Some(index)
        };
        Self::GRIDS.contains(&self.grid)
            && self.free.as_ref().is_none_or(|text| fits(text) && Self::can_have_free_centre(self.grid))
            && Self::is_tag(&self.language)
            && self.items.len() <= Self::MAX_ITEMS
            && self.clue_count() <= Self::MAX_CLUES
            && self.items.iter().enumerate().all(is_sound)
    }

    pub fn clue_count(&self) -> usize {
        self.items.iter().map(|word| word.clues.len()).sum()
    }

    pub fn place_of(&self, answer: &str) -> Option<usize> {
        self.items.iter().position(|word| word.answer == answer)
    }

    /// Clues that share an answer make one item. Tells whether anything was new.
    pub fn add(&mut self, answer: &str, clue: Option<&str>) -> bool {
        let known = self.place_of(answer);
        if known.is_none() {
            self.items.push(Word::new(answer));
        }
        let place = known.unwrap_or(self.items.len() - 1);
        let clues = &mut self.items[place].clues;
        let new_clue = clue.filter(|clue| !clues.iter().any(|other| other == clue));
        clues.extend(new_clue.map(String::from));
        known.is_none() || new_clue.is_some()
    }

    /// Whether each card keeps its items, so that this differs from `old` only in spellings and clues.
    pub fn only_mends(&self, old: &Self) -> bool {
        let has_stayed = |(place, word): (usize, &Word)| {
            self.items.get(place).is_some_and(|now| now.is(word)) || !self.items.iter().any(|now| now.is(word))
        };
        self.has_the_card_of(old) && self.items.len() == old.items.len() && old.items.iter().enumerate().all(has_stayed)
    }

    /// Whether each item is a mended form of that in `old`: the same picture or, with none, at least half the same
    /// text or the answer to the same clues.
    /// Otherwise it is another list, and needs cards of its own.
    pub fn resembles(&self, old: &Self) -> bool {
        self.items.iter().zip(&old.items).all(|(new, old)| {
            let (mended, answer) = (new.answer.to_lowercase(), old.answer.to_lowercase());
            let is_mended = || {
                strsim::normalized_damerau_levenshtein(&mended, &answer) >= 0.5
                    || (!old.clues.is_empty() && new.clues == old.clues)
            };
            new.picture == old.picture && (old.picture.is_some() || is_mended())
        })
    }

    /// Whether most of the items of `old` are still here, with their clues.
    pub fn has_most_of(&self, old: &Self) -> bool {
        old.items.iter().filter(|word| self.items.iter().any(|now| now.is(word) && now.clues == word.clues)).count() * 2
            > old.items.len()
    }

    /// The same cards, from which nobody can look up an answer.
    pub fn without_clues(&self) -> Self {
        let items = self.items.iter().map(|word| Word { clues: Vec::new(), ..word.clone() });
        Self { items: items.collect(), ..self.clone() }
    }

    /// The list as another device gets it: each caption stands for its picture.
    pub fn without_pictures(&self) -> Self {
        let items = self.items.iter().map(|word| Word { picture: None, is_unnamed: false, ..word.clone() });
        Self { items: items.collect(), ..self.clone() }
    }

    pub fn pictures(&self) -> impl Iterator<Item = PictureId> {
        self.items.iter().filter_map(|word| word.picture)
    }

    /// How many items are shown as a picture, stored or an emoji.
    pub fn image_count(&self) -> usize {
        self.items.iter().filter(|word| self.whole_face(word).image().is_some()).count()
    }

    /// Whether there is a picture and a word to choose between.
    pub fn has_captions(&self) -> bool {
        self.items
            .iter()
            .map(|word| self.whole_face(word))
            .any(|face| face.image().is_some() && !face.words().is_empty())
    }

    /// Whether a phone could not tell some of its items.
    pub fn lacks_captions(&self) -> bool {
        self.items.iter().any(|word| word.is_unnamed)
    }

    /// As the cards have it.
    pub fn face(&self, ball: Ball) -> Face<'_> {
        let face = self.face_as(ball, OnTheWall::Both);
        if self.hides_captions { face.without_caption() } else { face }
    }

    pub fn face_as(&self, ball: Ball, shown: OnTheWall) -> Face<'_> {
        let face = self.word(ball).map_or(Face::Text(""), |word| self.whole_face(word));
        match shown {
            OnTheWall::Picture => face.without_caption(),
            OnTheWall::Word => face.without_picture(),
            OnTheWall::Both => face,
        }
    }

    fn whole_face<'a>(&'a self, word: &'a Word) -> Face<'a> {
        let text = &word.answer;
        let is_shared =
            |emoji| self.items.iter().filter(|other| other.answer.split(' ').any(|part| part == emoji)).count() > 1;
        match (word.picture, Face::of_text(text)) {
            (Some(id), _) => {
                Face::Picture { image: Image::Stored(id), caption: if word.is_unnamed { "" } else { text }, text }
            }
            // Alone on the wall, it would not say which item was called.
            (None, Face::Picture { image: Image::Emoji(emoji), caption: words, .. })
                if !words.is_empty() && is_shared(emoji) =>
            {
                Face::Text(text)
            }
            (None, face) => face,
        }
    }

    pub fn has_the_card_of(&self, other: &Self) -> bool {
        self.grid == other.grid && self.free.is_some() == other.free.is_some()
    }

    /// The clue for an item that comes as that call of a game. So its clues take turns, and none need be stored.
    pub fn clue(&self, ball: Ball, call: usize) -> Option<&str> {
        let clues = &self.word(ball)?.clues;
        Some(&clues[call.checked_rem(clues.len())?])
    }

    /// Whether the audience has to work it out.
    pub fn hides(&self, ball: Ball) -> bool {
        self.is_spoken_only || self.word(ball).is_some_and(|word| !word.clues.is_empty())
    }

    pub fn hides_any(&self) -> bool {
        self.is_spoken_only || self.items.iter().any(|word| !word.clues.is_empty())
    }

    /// Empty for a ball that the list does not have.
    pub fn answer(&self, ball: Ball) -> &str {
        self.word(ball).map_or("", |word| &word.answer)
    }

    pub fn word(&self, ball: Ball) -> Option<&Word> {
        self.items.get(usize::from(ball.get()) - 1)
    }

    /// Finds an item by its answer, in any letter case if that is unambiguous, by the caption of its emoji, or by a clue.
    fn find(&self, typed: &str) -> Option<Ball> {
        let typed = typed.split_whitespace().collect::<Vec<_>>().join(" ");
        let bare = typed.strip_prefix(['"', '“']).and_then(|rest| rest.strip_suffix(['"', '”'])).unwrap_or(&typed);
        // Turkish capitals included.
        let folded = |text: &str| text.replace(['İ', 'ı'], "i").to_lowercase();
        let wanted = folded(bare);
        let place = (self.place_of(bare).or_else(|| self.place_of(&typed)))
            .or_else(|| self.items.iter().position(|word| folded(&word.answer) == wanted))
            .or_else(|| {
                self.items.iter().position(|word| !wanted.is_empty() && folded(self.whole_face(word).words()) == wanted)
            })
            .or_else(|| self.items.iter().position(|word| word.clues.iter().any(|clue| folded(clue) == wanted)))?;
        Ball::new(place as u8 + 1)
    }
}

impl Pool for WordList {
    fn label(&self, ball: Ball) -> String {
        self.answer(ball).into()
    }

    /// One item, or several with commas or spaces between them.
    fn read(&self, line: &str) -> Result<Vec<Ball>, BadCall> {
        if let Some(ball) = self.find(line) {
            return Ok(vec![ball]);
        }
        let mut balls = Vec::new();
        for (index, stretch) in line.split(['"', '“', '”']).enumerate() {
            let is_quoted = index % 2 == 1;
            for part in
                stretch.split(|c| c == ',' && !is_quoted).map(str::trim).filter(|part| !["", "*"].contains(part))
            {
                let each = || part.split_whitespace().map(|word| self.find(word).filter(|_| !is_quoted)).collect();
                let found = self.find(part).map(|ball| vec![ball]).or_else(each);
                balls.extend(found.ok_or_else(|| BadCall::NotInTheList(part.into()))?);
            }
        }
        if balls.is_empty() { Err(BadCall::Empty) } else { Ok(balls) }
    }

    /// The voice says an emoji's caption alone, and nothing for a picture without one.
    fn spoken(&self, ball: Ball) -> Spoken {
        let whole = match self.face_as(ball, OnTheWall::Word) {
            Face::Picture { image: Image::Emoji(emoji), .. } => emoji,
            face => face.words(),
        };
        Spoken { whole: whole.into(), spelled: Vec::new() }
    }

    fn separator(&self) -> &'static str {
        ", "
    }

    fn example(&self) -> String {
        self.items.first().map(|word| word.answer.clone()).unwrap_or_default()
    }
}
