//! The pictures of a list that is being made, beside its text, and the items that the two give together.

use crate::games::name;
use crate::rules::{PictureId, Word, WordList};

/// A file's name that has only these words, and numbers, was made up by a camera or a program.
const CAMERA_WORDS: &str = "img image images pic pict picture photo foto dsc dscn dscf dscom pxl mvimg gopr dji sam fb wa \
    mp night portrait hdr burst cover edited copy scan screenshot screen shot whatsapp signal telegram snapchat received \
    win pro at am pm e p untitled unnamed download capture pasted ekran resmi goruntusu gorsel resim saat indir";
/// A name of fewer digits is a number to learn, or a year.
const DIGITS_OF_A_COUNTER: usize = 5;
const DIGITS_OF_A_HASH: usize = 16;

/// A picture belongs to the typed word that its caption names. Any other is an item by itself, after the typed ones.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Pictures(pub Vec<Captioned>);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Captioned {
    pub id: PictureId,
    /// As it is typed. It may be empty.
    pub caption: String,
    /// It was given to a typed word, and comes and goes with that.
    pub is_for_a_word: bool,
    /// That word only stands in for a caption.
    pub is_made_up: bool,
}

/// A list's items, and what is wrong with its captions.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Combined {
    pub items: Vec<Word>,
    /// Captions that an earlier picture has too, or that are too long. Their pictures go without.
    pub unusable: Vec<String>,
    /// How many pictures the list has no room for.
    pub beyond: usize,
}

/// The caption that a picture starts with. It is empty for a name such as `IMG_2041.jpg`.
pub fn caption_of_file(file: &str) -> String {
    let stem = file.rsplit_once('.').map_or(file, |(stem, _)| stem);
    let key = name::search_key(stem);
    let words: Vec<&str> = key.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty()).collect();
    let digits = key.chars().filter(char::is_ascii_digit).count();
    let is_known = |word: &&str| CAMERA_WORDS.split(' ').any(|known| known == *word);
    let is_made_up = match words[..] {
        [] => digits >= DIGITS_OF_A_COUNTER,
        ["image" | "images" | "untitled" | "unnamed" | "download" | "indir"] => true,
        [first, ..] if first == "screenshot" && digits > 0 => true,
        _ => digits > 0 && words.iter().all(is_known),
    };
    let is_hash =
        digits > 0 && key.len() >= DIGITS_OF_A_HASH && key.chars().all(|c| c.is_ascii_hexdigit() || "-_".contains(c));
    let caption: String = stem.replace('_', " ").chars().take(WordList::MAX_CHARACTERS).collect();
    if is_made_up || is_hash { String::new() } else { name::spaced(&caption) }
}

impl Captioned {
    pub fn new(id: PictureId, caption: String) -> Self {
        Self { id, caption, is_for_a_word: false, is_made_up: false }
    }
}

impl Pictures {
    /// Takes a list apart into the items that are typed and its pictures. `with` puts it together in the same order.
    pub fn split(items: &[Word]) -> (Vec<Word>, Self) {
        let typed =
            items.iter().rposition(|word| word.picture.is_none() || !word.clues.is_empty()).map_or(0, |last| last + 1);
        let captioned = |(place, word): (usize, &Word)| {
            let caption = if word.is_unnamed && place >= typed { String::new() } else { word.answer.clone() };
            Some(Captioned {
                id: word.picture?,
                caption,
                is_for_a_word: place < typed,
                is_made_up: word.is_unnamed && place < typed,
            })
        };
        let plain = |word: &Word| Word { picture: None, is_unnamed: false, ..word.clone() };
        (items[..typed].iter().map(plain).collect(), Self(items.iter().enumerate().filter_map(captioned).collect()))
    }

    fn has(&self, id: PictureId) -> bool {
        self.0.iter().any(|picture| picture.id == id)
    }

    /// Adds a file's picture, which goes to the typed word of that name if there is one.
    pub fn add(&mut self, id: PictureId, file: &str, typed: &[Word]) {
        let caption = caption_of_file(file);
        self.remove(id);
        let is_taken = self.0.iter().any(|other| is_same(&other.caption, &caption));
        let caption = if is_taken { String::new() } else { caption };
        self.0.push(Captioned { is_for_a_word: place_of(typed, &caption).is_some(), ..Captioned::new(id, caption) });
    }

    /// In the place of any picture that the word had.
    pub fn give(&mut self, id: PictureId, word: &str) {
        self.0.retain(|picture| picture.id != id && !is_same(&picture.caption, word));
        self.0.insert(0, Captioned { is_for_a_word: true, ..Captioned::new(id, word.into()) });
    }

    pub fn remove(&mut self, id: PictureId) {
        self.0.retain(|picture| picture.id != id);
    }

    pub fn put_back(&mut self, place: usize, picture: Captioned) {
        if !self.has(picture.id) {
            self.0.insert(place.min(self.0.len()), picture);
        }
    }

    pub fn set_caption(&mut self, id: PictureId, caption: String) {
        if let Some(picture) = self.0.iter_mut().find(|picture| picture.id == id) {
            *picture = Captioned::new(id, caption);
        }
    }

    /// A word keeps its picture while its spelling is mended.
    pub fn follow(&mut self, before: &[Word], after: &[Word]) {
        let only_in = |one: &[Word], other: &[Word]| -> Vec<String> {
            one.iter()
                .map(|word| word.answer.clone())
                .filter(|answer| other.iter().all(|word| word.answer != *answer))
                .collect()
        };
        if let ([old], [new]) = (&only_in(before, after)[..], &only_in(after, before)[..]) {
            let is_its_own = |picture: &&mut Captioned| picture.is_for_a_word && is_same(&picture.caption, old);
            self.0
                .iter_mut()
                .filter(is_its_own)
                .for_each(|picture| (picture.caption, picture.is_made_up) = (new.clone(), false));
        }
    }

    /// `stand_in` makes up the answer of the picture with that number, if it has no caption.
    pub fn with(&self, typed: &[Word], stand_in: impl Fn(usize) -> String) -> Combined {
        let mut combined = Combined { items: typed.to_vec(), ..Combined::default() };
        let captions: Vec<String> = self.0.iter().map(|picture| name::spaced(&picture.caption)).collect();
        for (picture, caption) in self.0.iter().zip(&captions) {
            let items = &mut combined.items;
            let known = place_of(items, caption);
            if let Some(word) = known.map(|place| &mut items[place]).filter(|word| word.picture.is_none()) {
                (word.picture, word.is_unnamed) = (Some(picture.id), picture.is_made_up);
                continue;
            } else if picture.is_for_a_word {
                continue;
            } else if items.len() == WordList::MAX_ITEMS {
                combined.beyond += 1;
                continue;
            }
            let is_unusable = known.is_some() || caption.chars().count() > WordList::MAX_CHARACTERS;
            combined.unusable.extend(is_unusable.then(|| caption.clone()));
            let is_unnamed = is_unusable || name::key(caption).is_empty();
            let is_free = |answer: &String| place_of(items, answer).is_none() && !captions.contains(answer);
            let made_up = || (items.len() - typed.len() + 1..).map(&stand_in).find(is_free).unwrap_or_default();
            let answer = if is_unnamed { made_up() } else { caption.clone() };
            items.push(Word { picture: Some(picture.id), is_unnamed, ..Word::new(answer) });
        }
        combined
    }
}

/// A and a, as letters to learn, are two things.
fn is_same(one: &str, other: &str) -> bool {
    one == other || (one.chars().nth(1).is_some() && name::matches(one, other))
}

/// `cow.jpg` is for "Cow", unless there is a "cow" too.
fn place_of(items: &[Word], caption: &str) -> Option<usize> {
    let is_like = |word: &Word| !word.is_unnamed && is_same(&word.answer, caption);
    items.iter().position(|word| word.answer == caption).or_else(|| items.iter().position(is_like))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Dice;
    use rand::{RngExt, SeedableRng, seq::IndexedRandom};

    fn id(number: usize) -> PictureId {
        PictureId::of_content(&number.to_string())
    }

    fn items(pictures: &Pictures, typed: &[Word]) -> Vec<Word> {
        pictures.with(typed, |number| format!("Picture {number}")).items
    }

    #[test]
    fn a_caption_starts_as_the_files_name_unless_a_camera_made_that_up() {
        let named = [
            ("cow.jpg", "cow"),
            ("sea_lion.v2.PNG", "sea lion.v2"),
            ("T-shirt.webp", "T-shirt"),
            ("7.png", "7"),
            ("1066.jpg", "1066"),
            ("Route 66.jpg", "Route 66"),
            ("night.jpg", "night"),
            ("Sam.jpg", "Sam"),
            ("p.png", "p"),
            ("İnek.jpg", "İnek"),
        ];
        for (file, caption) in named {
            assert_eq!(caption_of_file(file), caption);
        }
        let made_up = [
            "IMG_2041.JPG",
            "IMG_E2041.HEIC",
            "DSC01234.jpg",
            "_DSC0042.jpg",
            "P1010001.JPG",
            "PXL_20261224_181500123.MP.jpg",
            "20261224_181500.jpg",
            "IMG-20261224-WA0003.jpg",
            "WhatsApp Image 2026-12-24 at 18.15.00 (1).jpeg",
            "image.png",
            "images (3).jpeg",
            "Screenshot_20261224_Chrome.jpg",
            "Ekran görüntüsü 2026-12-24 181500.png",
            "3F2504E0-4F89-11D3-9A0C-0305E82C3301.jpeg",
            "1000012345.jpg",
        ];
        for file in made_up {
            assert_eq!(caption_of_file(file), "", "{file}");
        }
    }

    #[test]
    fn a_picture_goes_to_the_word_that_it_is_named_for_and_stays_while_that_is_mended() {
        let typed = ["Cow", "pig"].map(Word::new);
        let mut pictures = Pictures::default();
        for (number, file) in ["hen.jpg", "cow.jpg", "IMG_1.jpg", "hen.png"].into_iter().enumerate() {
            pictures.add(id(number), file, &typed);
        }
        let mended = ["Cows", "pig"].map(Word::new);
        pictures.follow(&typed, &mended);
        let seen: Vec<_> =
            items(&pictures, &mended).into_iter().map(|word| (word.answer, word.picture, word.is_unnamed)).collect();
        let expected = [
            ("Cows", Some(1), false),
            ("pig", None, false),
            ("hen", Some(0), false),
            ("Picture 2", Some(2), true),
            ("Picture 3", Some(3), true),
        ];
        assert_eq!(seen, expected.map(|(answer, picture, is_unnamed)| (answer.into(), picture.map(id), is_unnamed)));
    }

    #[test]
    fn a_words_picture_goes_with_the_word_and_a_made_up_caption_stays_made_up() {
        let list = [Word { picture: Some(id(1)), is_unnamed: true, ..Word::new("Picture 1") }, Word::new("cat")];
        let (typed, pictures) = Pictures::split(&list);
        assert_eq!(items(&pictures, &typed), list);
        assert_eq!(items(&pictures, &typed[1..]), list[1..]);
    }

    #[test]
    fn any_captions_give_a_sound_list_that_has_every_picture_and_opens_again_as_it_was() {
        let texts = ["", " ", "cow", "Cow", "hen", "a", "A", "Picture 1", "Picture 2", "\u{200b}", &"long".repeat(20)]
            .map(String::from);
        for seed in 0..2_000 {
            let dice = &mut Dice::seed_from_u64(seed);
            let typed: Vec<Word> =
                ["cow", "a", "Picture 2", "pig"].into_iter().filter(|_| dice.random()).map(Word::new).collect();
            let captioned = |number| Captioned::new(id(number), texts.choose(dice).unwrap().clone());
            let pictures = Pictures((0..seed as usize % 6).map(captioned).collect());
            let list = WordList { items: items(&pictures, &typed), ..WordList::default() };
            assert!(list.is_sound(), "{list:?}");
            assert_eq!(list.pictures().count(), pictures.0.len());
            let (typed, pictures) = Pictures::split(&list.items);
            let again = WordList { items: items(&pictures, &typed), ..WordList::default() };
            assert!(again.only_mends(&list) && again.pictures().eq(list.pictures()), "{list:?} {again:?}");
        }
    }
}
