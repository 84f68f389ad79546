//! My lists: the word lists that have been made, and those that are found in saved Halls.
//!
//! A list's key follows from what is in it. So no two copies can disagree, and one that is in a Hall too counts once.

use super::{
    backup::Entry,
    games::Saves,
    save_file,
    storage::{Area, Database, SaveText},
};
use crate::games::{
    Kind, Limit, Look, Play,
    hall::{self, Bingo, Command, Occasion},
    name,
};
use crate::import::word_list::written_items;
use crate::json::{self, Json, Reader, record};
use crate::links::word_link::WordsLink;
use crate::rules::{Ball, WordList};
use sha2::{Digest, Sha256};
use std::{cell::LazyCell, cmp::Reverse, collections::BTreeMap, rc::Rc};

pub const PREFIX: &str = "bingo-hall:list:";
/// Stands in the place of a list that was deleted, so that no Hall brings it back.
const DELETED: &str = "deleted";

#[derive(Clone, Debug, PartialEq)]
pub struct KeptList {
    pub title: String,
    pub list: WordList,
    /// How many cards to make.
    pub players: u16,
    /// Milliseconds since 1970.
    pub saved: u64,
    /// What it was last made for, which is how it plays again.
    pub occasion: Option<Occasion>,
    pub look: Look,
    /// How many squares of each card guests fill in. Such cards have no number, and no Hall deals them.
    pub empty_squares: u8,
    /// How many cards go on a page, if the host has said.
    pub per_page: Option<usize>,
}

record! {
    KeptList: "title" title, "players" players, "saved" saved, "list" list;
    "occasion" occasion, "look" look, "empty_squares" empty_squares, "per_page" per_page
}

pub struct Lists {
    /// The latest first.
    pub all: Vec<KeptList>,
    /// The database has not answered.
    pub is_partial: bool,
}

impl KeptList {
    pub const USUAL_PLAYERS: u16 = 28;

    pub fn id(&self) -> String {
        let content = json::to_text(&self.title) + &json::to_text(&self.list);
        Sha256::digest(content)[..8].iter().map(|byte| format!("{byte:02x}")).collect()
    }

    fn key(&self) -> String {
        format!("{PREFIX}{}", self.id())
    }

    /// Whether a backup's line holds a list, or the mark of one.
    pub(super) fn is_entry(text: &str) -> bool {
        text == DELETED || Self::read(text).is_some()
    }

    fn read(text: &str) -> Option<Self> {
        json::from_text(text).filter(|kept: &Self| kept.list.is_sound())
    }

    pub fn of_hall(hall: &Bingo, saved: u64) -> Option<Self> {
        let list = hall.layout().words().filter(|list| !list.items.is_empty())?.clone();
        let players = hall.deck().cards().len().try_into().ok().filter(|&cards| cards > 0);
        let occasion = hall.occasion().filter(|occasion| occasion.has_a_list());
        Some(Self {
            title: hall.title().into(),
            list,
            players: players.unwrap_or(Self::USUAL_PLAYERS),
            saved,
            occasion,
            look: hall.look().clone(),
            empty_squares: 0,
            per_page: None,
        })
    }

    pub fn of_link(link: &WordsLink) -> Self {
        Self::with_list(link, link.list(written_items(&link.text)))
    }

    /// For a link whose list has been read already.
    pub fn with_list(link: &WordsLink, list: WordList) -> Self {
        Self {
            title: link.title.clone(),
            list,
            players: link.players.unwrap_or(Self::USUAL_PLAYERS),
            saved: 0,
            occasion: link.occasion,
            look: link.look.clone(),
            empty_squares: link.empty_squares,
            per_page: link.per_page,
        }
    }

    /// A Hall with its cards, to print them from. It must not be played in, since its secrets are known.
    pub fn unsaved_hall(&self) -> Option<Play<Bingo>> {
        let mut play = Play::new(Bingo::default(), || [0; 32]);
        play.run_all(self.commands()).ok().map(|_| play)
    }

    /// With its title and instructions cut to their limits, for a preview while they are typed.
    pub fn within_limits(&self) -> Self {
        let cut = |text: &str, limit: Limit| text.chars().take(limit.max()).collect();
        let look = Look { instructions: cut(&self.look.instructions, Limit::InstructionsLength), ..self.look.clone() };
        Self { title: cut(&self.title, Limit::NameLength), look, ..self.clone() }
    }

    /// With another caption for that item, under the rules of a Hall.
    pub fn with_caption(&self, ball: Ball, caption: String) -> Result<Self, hall::Refusal> {
        let mut play = Play::new(Bingo::default(), || [0; 32]);
        play.run_all([Command::SetWords(self.list.clone()), Command::ChangeWord(ball, Some(caption))])?;
        Ok(Self { list: play.game().word_list()?, ..self.clone() })
    }

    /// What makes a new Hall one that plays it.
    pub fn commands(&self) -> Vec<Command> {
        let dealing = (self.empty_squares == 0).then(|| Command::DealFromOne(self.players.into()));
        self.set_up().into_iter().chain(dealing).collect()
    }

    /// The same without cards, or what brings a Hall's list up to date.
    pub fn set_up(&self) -> [Command; 3] {
        [
            Command::SetWords(self.list.clone()),
            Command::SetTitle(self.title.clone()),
            Command::SetLook(self.look.clone()),
        ]
    }

    pub fn link(&self) -> WordsLink {
        let players = Some(self.players).filter(|&players| players != Self::USUAL_PLAYERS);
        WordsLink {
            players,
            occasion: self.occasion,
            look: self.look.clone(),
            empty_squares: self.empty_squares,
            per_page: self.per_page,
            ..WordsLink::of(&self.list, &self.title)
        }
    }

    /// Whether each word of the search is in its title, its items or their clues.
    pub fn has_words(&self, search: &str) -> bool {
        let texts =
            self.list.items.iter().flat_map(|word| word.clues.iter().chain([&word.answer])).chain([&self.title]);
        let key = LazyCell::new(|| name::search_key(&texts.map(String::as_str).collect::<Vec<_>>().join(" ")));
        name::search_key(search).split_whitespace().all(|word| key.contains(word))
    }

    /// Whether it is an edit of that list, rather than another that was started from it.
    pub fn succeeds(&self, old: &Self) -> bool {
        let is_renamed = self.list == old.list;
        self.id() != old.id() && (is_renamed || (self.title == old.title && self.list.has_most_of(&old.list)))
    }
}

impl<S: Database> Saves<S> {
    pub async fn lists(self: &Rc<Self>) -> Lists {
        let library = self.list().await;
        let mut by_key: BTreeMap<String, Option<KeptList>> =
            self.stored_lists().await.into_iter().map(|(key, text)| (key, KeptList::read(&text))).collect();
        for game in library.games.iter().filter(|game| game.label.as_ref().is_ok_and(|label| label.kind == Kind::Hall))
        {
            // Opening a save is slow, and few have words.
            let text = Some(game.text.read()).filter(|text| text.contains("\"answer\""));
            let opened = text.and_then(|text| save_file::read::<Bingo>(&text, || [0; 32]).ok());
            if let Some(found) = opened.and_then(|(label, play)| KeptList::of_hall(play.game(), label.saved)) {
                by_key.entry(found.key()).or_insert(Some(found));
            }
            self.storage.yield_now().await;
        }
        let mut all: Vec<KeptList> = by_key.into_values().flatten().collect();
        all.sort_by_key(|kept| Reverse(kept.saved));
        Lists { all, is_partial: library.is_partial }
    }

    /// Keeps the list, in the place of `old` if it is an edit of that. False if no store will take it.
    pub async fn keep_list(self: &Rc<Self>, new: &KeptList, old: Option<&KeptList>) -> bool {
        let replaced = old.filter(|old| new.succeeds(old)).map(|old| (old.key(), DELETED.into()));
        // Another tab may have cleared away a picture while this one had the list open.
        let pictures = || new.list.pictures().chain(new.look.logo);
        self.hold_pictures(pictures()).await;
        let is_kept = self.store_lists([(new.key(), json::to_text(new))].into_iter().chain(replaced).collect()).await;
        self.release_pictures(pictures().filter(|_| is_kept)).await;
        is_kept
    }

    /// A Hall that has it keeps its own.
    pub async fn delete_list(self: &Rc<Self>, kept: &KeptList) -> bool {
        let is_deleted = self.store_lists(vec![(kept.key(), DELETED.into())]).await;
        self.clear_unused_pictures().await;
        is_deleted
    }

    pub async fn has_lists(&self) -> bool {
        self.stored_lists().await.values().any(|text| text != DELETED)
    }

    /// The marks of deleted lists are among them, since the backup has their Halls too.
    pub(super) async fn lists_to_back_up(&self) -> Vec<Entry> {
        self.stored_lists()
            .await
            .into_iter()
            .map(|(key, text)| Entry { id: key[PREFIX.len()..].into(), text })
            .collect()
    }

    /// Adds those that are not here, and tells how many that is. `None` if no store will take them. A list comes back
    /// though it was deleted here, and none that is here is deleted.
    pub(super) async fn restore_lists(&self, entries: Vec<Entry>) -> Option<usize> {
        let here = self.stored_lists().await;
        let is_new = |(key, text): &(String, String)| here.get(key).is_none_or(|own| own == DELETED && text != DELETED);
        let new: Vec<_> =
            entries.into_iter().map(|Entry { id, text }| (format!("{PREFIX}{id}"), text)).filter(is_new).collect();
        let count = new.iter().filter(|(_, text)| text != DELETED).count();
        self.store_lists(new).await.then_some(count)
    }

    /// What is in localStorage is the later, since it is written only when the database refuses.
    async fn stored_lists(&self) -> BTreeMap<String, String> {
        self.stored_lists_with(self.storage.fetch_all(PREFIX).await.unwrap_or_default())
    }

    pub(super) fn stored_lists_with(&self, fetched: Vec<(String, S::Text)>) -> BTreeMap<String, String> {
        let local = self.storage.keys(Area::Local, PREFIX).into_iter();
        let local = local.filter_map(|key| self.storage.get(Area::Local, &key).map(|text| (key, text)));

        fetched.into_iter().chain(local).map(|(key, text)| (key, text.read())).collect()
    }

    async fn store_lists(&self, entries: Vec<(String, String)>) -> bool {
        let entries: Vec<(String, S::Text)> = entries.into_iter().map(|(key, text)| (key, text.into())).collect();
        let is_in_database = self.storage.put_all(&entries).await.is_ok();
        if is_in_database {
            entries.iter().for_each(|(key, _)| self.storage.remove(Area::Local, key));
        }
        let is_stored = is_in_database || entries.iter().all(|(key, text)| self.storage.set(Area::Local, key, text));
        self.announce(None);
        is_stored
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::saves::{
        memory::{Browser, MemoryStorage},
        save_file::Label,
    };
    use crate::testing::entropy;
    use futures::{executor::block_on, stream};

    type Tab = Rc<Saves<MemoryStorage>>;

    fn kept(title: &str, last: &str, saved: u64) -> KeptList {
        let items = written_items(&format!("a, b, c, d, e, f, g, h, 7 × 8 = {last}"));
        KeptList {
            title: title.into(),
            list: WordList { items, ..WordList::default() },
            players: 5,
            saved,
            occasion: None,
            look: Look::default(),
            empty_squares: 0,
            per_page: None,
        }
    }

    fn add_hall(tab: &Tab, kept: &KeptList) {
        let mut play = Play::new(Bingo::default(), entropy);
        play.run_all(kept.commands()).unwrap();
        block_on(tab.import(&save_file::write(
            &Label { kind: Kind::Hall, name: String::new(), saved: kept.saved, revision: 1 },
            &play,
        )))
        .unwrap();
    }

    fn all(tab: &Tab) -> Vec<KeptList> {
        block_on(tab.lists()).all
    }

    #[test]
    fn a_list_counts_once_whether_it_is_kept_or_in_halls_and_stays_deleted() {
        let tab = Saves::new(Browser::new().new_tab());
        let (old, new) = (kept("Old", "56", 1), kept("New", "56", 2));
        [&old, &new, &new].into_iter().for_each(|kept| add_hall(&tab, kept));
        assert!(block_on(tab.keep_list(&new, None)));
        assert_eq!(all(&tab), [new.clone(), old.clone()]);
        assert!(block_on(tab.delete_list(&old)));
        assert_eq!(all(&tab), [new]);
    }

    #[test]
    fn the_list_of_a_hall_that_an_earlier_release_saved_is_found() {
        let tab = Saves::new(Browser::new().new_tab());
        block_on(tab.import(include_str!("../../tests/data/saves/v2-hall-words.json"))).unwrap();
        block_on(tab.import(include_str!("../../tests/data/saves/v2-hall.json"))).unwrap();
        assert!(matches!(&all(&tab)[..], [found] if found.list.fills_a_card()));
    }

    #[test]
    fn an_edit_takes_the_place_of_its_list_and_another_list_does_not() {
        let tab = Saves::new(Browser::new().new_tab());
        let [first, mended, next] = [kept("Week 1", "65", 1), kept("Week 1", "56", 2), kept("Week 2", "x", 3)];
        add_hall(&tab, &first);
        block_on(tab.keep_list(&mended, Some(&first)));
        block_on(tab.keep_list(&next, Some(&mended)));
        assert_eq!(all(&tab), [next, mended]);
    }

    #[test]
    fn without_the_database_a_list_is_kept_in_local_storage_or_refused() {
        let browser = Browser::new();
        let tab = Saves::new(browser.new_tab());
        browser.is_database_broken.set(true);
        assert!(block_on(tab.keep_list(&kept("A", "56", 1), None)));
        browser.quota.set(0);
        assert!(!block_on(tab.keep_list(&kept("B", "56", 2), None)));
        browser.is_database_broken.set(false);
        assert_eq!(all(&tab), [kept("A", "56", 1)]);
    }

    #[test]
    fn a_backup_carries_the_lists_to_another_browser_once() {
        let [here, there] = [(); 2].map(|()| Saves::new(Browser::new().new_tab()));
        let lists = [kept("Çay \"1\"", "56", 2), kept("", "x", 1)];
        add_hall(&here, &lists[0]);
        lists.iter().for_each(|kept| assert!(block_on(here.keep_list(kept, None))));
        add_hall(&here, &kept("Gone", "y", 3));
        block_on(here.delete_list(&kept("Gone", "y", 3)));
        let file = block_on(async { here.backup(&here.list().await).await }).concat();
        assert_eq!(serde_json::from_str::<serde_json::Value>(&file).unwrap()["lists"].as_array().unwrap().len(), 3);
        for added in [2, 0] {
            let restored = block_on(there.restore(stream::iter([file.clone().into_bytes()])));
            assert_eq!((restored.lists, restored.damaged, restored.is_cut_off), (Some(added), 0, false));
            assert_eq!(all(&there), lists);
        }
    }
}
