//! Word lists in links: whole for a colleague, and without its clues for a guest.

use super::link::{BadLink, PrintLink, Query, escaped};
use crate::games::{Look, Theme, hall::Occasion, name};
use crate::import::word_list::written;
use crate::rules::{Card, CardNumber, Layout, OnTheWall, PictureId, Shape, Word, WordList};
use sha2::{Digest, Sha256};
use std::fmt;

/// All that the page for word cards has been told.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct WordsLink {
    /// The list as `written` has it.
    pub text: String,
    /// For this device's own address bar. A link that is passed on has none.
    pub pictures: Vec<PlacedPicture>,
    pub hides_captions: bool,
    pub on_the_wall: OnTheWall,
    pub look: Look,
    /// How many squares of each card guests fill in themselves.
    pub empty_squares: u8,
    /// How many cards go on a page, if the host has said.
    pub per_page: Option<usize>,
    pub title: String,
    /// `None` chooses the grid that suits the list.
    pub grid: Option<u8>,
    pub free: Option<String>,
    pub is_spoken_only: bool,
    pub language: String,
    /// How many cards to make, if not the usual number.
    pub players: Option<u16>,
    /// The id of the Hall whose list it changes, or `1` for whichever is open. Empty to make a new one.
    pub edit: String,
    /// A class or a party.
    pub occasion: Option<Occasion>,
    /// Its list is not the one that was sent, and so is not taken.
    pub is_cut_short: bool,
}

/// The picture of the item at that place in the list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PlacedPicture {
    pub place: usize,
    pub id: PictureId,
    pub is_unnamed: bool,
}

impl PlacedPicture {
    pub fn all_of(items: &[Word]) -> Vec<Self> {
        let placed =
            |(place, word): (usize, &Word)| Some(Self { place, id: word.picture?, is_unnamed: word.is_unnamed });
        items.iter().enumerate().filter_map(placed).collect()
    }

    /// `3.pic-…`, with a `.0` after it for a picture that has no caption.
    fn parse(text: &str) -> Option<Self> {
        let mut parts = text.split('.');
        Some(Self {
            place: parts.next()?.parse().ok()?,
            id: PictureId::parse(parts.next()?)?,
            is_unnamed: parts.next().is_some(),
        })
    }

    fn write(&self) -> String {
        format!("{}.{}{}", self.place, self.id, if self.is_unnamed { ".0" } else { "" })
    }
}

impl WordsLink {
    pub fn of(list: &WordList, title: &str) -> Self {
        Self {
            text: written::write(&list.items),
            pictures: PlacedPicture::all_of(&list.items),
            hides_captions: list.hides_captions,
            on_the_wall: list.on_the_wall,
            title: title.into(),
            grid: Some(list.grid),
            free: list.free.clone(),
            is_spoken_only: list.is_spoken_only,
            language: list.language.clone(),
            ..Self::default()
        }
    }

    pub fn parse(query: &Query<'_>) -> Self {
        if is_cut_short(query) {
            return Self { is_cut_short: true, ..Self::default() };
        }
        let [text, title, language, edit, pictures, wall, instructions] =
            ["list", "title", "language", "edit", "pictures", "wall", "instructions"]
                .map(|name| query.get(name).unwrap_or_default());
        Self {
            text,
            title,
            pictures: pictures.split(',').take(WordList::MAX_ITEMS).filter_map(PlacedPicture::parse).collect(),
            hides_captions: query.get("captions").is_some_and(|on| on == "0"),
            on_the_wall: OnTheWall::of_id(&wall).unwrap_or_default(),
            look: Look {
                theme: query.theme(),
                logo: query.get("logo").and_then(|id| PictureId::parse(&id)),
                instructions,
                has_name_line: query.is_on("name-line"),
                has_signing_lines: query.is_on("signing-lines"),
            },
            empty_squares: query.get("empty").and_then(|count| count.parse().ok()).unwrap_or(0),
            per_page: query.get("per-page").and_then(|count| PrintLink::read_per_page(&count)),
            grid: query.get("grid").and_then(|grid| grid.parse().ok()).filter(|grid| WordList::GRIDS.contains(grid)),
            free: query.get("free"),
            is_spoken_only: query.is_on("spoken"),
            language: Some(language).filter(|tag| WordList::is_tag(tag)).unwrap_or_default(),
            players: query.get("players").and_then(|count| count.parse().ok()),
            edit,
            occasion: query.get("for").and_then(|id| Occasion::of_id(&id)).filter(|occasion| occasion.has_a_list()),
            is_cut_short: false,
        }
    }

    /// An address that is passed on must not change a Hall of whoever opens it.
    pub fn edits(&self, hall: &str) -> bool {
        self.edit == hall || self.edit == "1"
    }

    /// For another device, where each caption stands for its picture.
    pub fn for_sharing(&self) -> Self {
        let look = Look { logo: None, ..self.look.clone() };
        Self { pictures: Vec::new(), look, edit: String::new(), players: None, ..self.clone() }
    }

    /// Without what a `PrintLink` says for itself.
    pub fn for_printing(self) -> Self {
        Self { look: Look { theme: Theme::Plain, ..self.look }, per_page: None, ..self }
    }

    /// `items` are those of its text, and get their pictures.
    pub fn list(&self, mut items: Vec<Word>) -> WordList {
        for &PlacedPicture { place, id, is_unnamed } in &self.pictures {
            if let Some(word) = items.get_mut(place) {
                (word.picture, word.is_unnamed) = (Some(id), is_unnamed);
            }
        }
        let grid = self.grid.unwrap_or(self.suggested_grid(items.len()));
        WordList {
            grid,
            free: self.free.as_deref().filter(|_| WordList::can_have_free_centre(grid)).map(name::spaced),
            items,
            is_spoken_only: self.is_spoken_only,
            language: self.language.clone(),
            hides_captions: self.hides_captions,
            on_the_wall: self.on_the_wall,
        }
    }

    /// Cards with no list at all are the usual five by five.
    pub fn suggested_grid(&self, items: usize) -> u8 {
        if items == 0 && self.empty_squares > 0 { 5 } else { WordList::grid_for(items) }
    }
}

/// The query, without its `?`.
impl fmt::Display for WordsLink {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let given = |text: &String| Some(text).filter(|text| !text.is_empty()).map(|text| escaped(text).to_string());
        let has_list = !self.text.is_empty();
        let fields = [
            ("sum", has_list.then(|| checksum(&self.text))),
            ("for", self.occasion.map(|occasion| occasion.id().into())),
            ("edit", given(&self.edit)),
            ("title", given(&self.title)),
            ("grid", self.grid.map(|grid| grid.to_string())),
            ("free", self.free.as_ref().map(|text| escaped(text).to_string())),
            ("spoken", self.is_spoken_only.then(|| "1".into())),
            ("language", given(&self.language)),
            ("players", self.players.map(|count| count.to_string())),
            ("theme", self.look.theme.chosen_id().map(String::from)),
            ("instructions", given(&self.look.instructions)),
            ("name-line", self.look.has_name_line.then(|| "1".into())),
            ("signing-lines", self.look.has_signing_lines.then(|| "1".into())),
            ("empty", (self.empty_squares > 0).then(|| self.empty_squares.to_string())),
            ("per-page", self.per_page.map(|count| count.to_string())),
            ("captions", self.hides_captions.then(|| "0".into())),
            ("wall", (self.on_the_wall != OnTheWall::default()).then(|| self.on_the_wall.id().into())),
            ("logo", self.look.logo.map(|id| id.to_string())),
            ("pictures", given(&self.pictures.iter().map(PlacedPicture::write).collect::<Vec<_>>().join(","))),
            ("list", has_list.then(|| escaped_to_the_end(&self.text))),
        ];
        let parameters = fields.iter().filter_map(|(name, value)| Some(format!("{name}={}", value.as_ref()?)));
        f.write_str(&parameters.collect::<Vec<_>>().join("&"))
    }
}

/// It comes before the list, so that it survives a cut.
fn checksum(list: &str) -> String {
    Sha256::digest(list)[..3].iter().map(|byte| format!("{byte:02x}")).collect()
}

fn is_cut_short(query: &Query<'_>) -> bool {
    query.get("sum").is_some_and(|sum| sum != checksum(&query.get("list").unwrap_or_default()))
}

/// A chat app takes a sign at the end of a link for the sentence's.
fn escaped_to_the_end(list: &str) -> String {
    let mut text = escaped(list).to_string();
    if let Some(sign) = text.chars().next_back().filter(char::is_ascii_punctuation) {
        text.pop();
        text += &format!("%{:02X}", u32::from(sign));
    }
    text
}

/// The answers in a guest's link.
fn answers(query: &Query<'_>) -> Result<String, BadLink> {
    query.get("list").filter(|_| !is_cut_short(query)).ok_or(BadLink::CutShort)
}

/// The parameters that let a phone show these cards. They have only the answers that are on them, in the order in
/// which those first come.
pub fn for_guest(list: &WordList, layout: &Layout, cards: &[CardNumber]) -> String {
    let answers: Vec<&str> =
        places_on(layout, cards).into_iter().map(|place| list.items[place].answer.as_str()).collect();
    format!("grid={}&of={}{}", list.grid, list.items.len(), free_and_answers(list, &answers))
}

/// The parameters that let a phone show any card.
pub fn for_everyone(list: &WordList) -> String {
    let answers: Vec<&str> = list.items.iter().map(|item| item.answer.as_str()).collect();
    format!("grid={}{}", list.grid, free_and_answers(list, &answers))
}

fn free_and_answers(list: &WordList, answers: &[&str]) -> String {
    let free = list.free.as_ref().map(|text| format!("&free={}", escaped(text))).unwrap_or_default();
    let text = answers.join("\n");
    format!("{free}&sum={}&list={}", checksum(&text), escaped_to_the_end(&text))
}

pub fn of_everyone(query: &Query<'_>) -> Result<Layout, BadLink> {
    let text = answers(query)?;
    let grid = query.get("grid").unwrap_or_default();
    let grid = grid.parse().ok().filter(|grid| WordList::GRIDS.contains(grid)).ok_or(BadLink::Value("grid", grid))?;
    let items = text.split('\n').map(Word::new).collect();
    let list = WordList { grid, free: query.get("free"), items, ..WordList::default() };
    Some(list).filter(WordList::fills_a_card).and_then(Layout::of_words).ok_or(BadLink::Value("list", text))
}

pub fn of_guest(query: &Query<'_>, cards: &[CardNumber]) -> Result<Layout, BadLink> {
    let text = answers(query)?;
    let bad = |name| BadLink::Value(name, query.get(name).unwrap_or_default());
    let number = |name| query.get(name).and_then(|value| value.parse::<u8>().ok()).ok_or_else(|| bad(name));

    let items = (0..number("of")?.into()).map(Word::filler).collect();
    let mut list = WordList { grid: number("grid")?, free: query.get("free"), items, ..WordList::default() };
    let blank = Layout::of_words(list.clone()).ok_or_else(|| bad("grid"))?;
    let places = places_on(&blank, cards);
    if !list.fills_a_card() || text.split('\n').count() != places.len() {
        return Err(bad("list"));
    }
    for (place, answer) in places.into_iter().zip(text.split('\n')) {
        list.items[place].answer = answer.into();
    }
    Layout::of_words(list).ok_or_else(|| bad("list"))
}

fn places_on(layout: &Layout, cards: &[CardNumber]) -> Vec<usize> {
    let mut places = Vec::new();
    for ball in cards.iter().flat_map(|&card| Card::new(layout, card).balls(Shape::whole(layout))) {
        let place = usize::from(ball.get()) - 1;
        if !places.contains(&place) {
            places.push(place);
        }
    }
    places
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::import::word_list::written_items;
    use crate::links::{
        cards_link::CardsLink,
        invitation::{Invitation, OpenInvitation},
        link::PrintLink,
        route::Route,
    };
    use crate::testing::number;

    fn list() -> WordList {
        let items = written_items("a, b, c, d, e, f, 7 × 8 = 56, sea lion, çay, 10%, Any other business?");
        WordList { items, free: Some("Go".into()), ..WordList::default() }
    }

    /// The words that the link would put on cards.
    fn words_of(fragment: &str) -> Option<String> {
        let answers = |layout: Layout| layout.words().map(|list| written::write(&list.items));
        match Route::parse(fragment) {
            Route::Words(link) => Some(link.text).filter(|text| !text.is_empty()),
            Route::Cards(link) => answers(link.ok()?.layout),
            Route::Join(Ok(Invitation::Open(invitation))) => answers(invitation.layout),
            Route::Print(link) => Some(link.ok()?.words?.text),
            _ => None,
        }
    }

    #[test]
    fn a_link_that_is_cut_anywhere_gives_its_whole_list_or_none() {
        let layout = Layout::of_words(list()).unwrap();
        let shared = WordsLink::of(&list(), "Week 3");
        let routes = [
            Route::Words(shared.clone()),
            Route::Cards(Ok(CardsLink::new(&layout, vec![number(7)]))),
            Route::Join(Ok(Invitation::Open(OpenInvitation {
                theme: Theme::Plain,
                night: "n1".into(),
                title: "Week 3".into(),
                layout: layout.clone(),
            }))),
            Route::Print(Ok(PrintLink { words: Some(shared), ..PrintLink::new(&layout, number(7).into()) })),
        ];
        for link in routes.map(|route| route.to_string()) {
            let whole = words_of(&link).expect(&link);
            assert!(link.ends_with(|c: char| c.is_ascii_alphanumeric()), "{link}");
            for end in 0..link.len() {
                assert!(words_of(&link[..end]).is_none_or(|words| words == whole), "{}", &link[..end]);
            }
            let cut = Route::parse(&link[..link.find("list=").unwrap() + 12]);
            assert!(
                format!("{cut:?}").contains("CutShort") || format!("{cut:?}").contains("is_cut_short: true"),
                "{cut:?}"
            );
        }
    }

    #[test]
    fn an_address_edits_only_its_own_hall() {
        let edits = |query| WordsLink::parse(&Query(query)).edits("hall-1");
        assert_eq!(["edit=hall-1", "edit=1", "edit=hall-2", ""].map(edits), [true, true, false, false]);
    }
}
