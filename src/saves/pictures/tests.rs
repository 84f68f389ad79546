use super::*;
use crate::games::{
    Kind, Look,
    hall::{Bingo, Command},
};
use crate::links::word_link::WordsLink;
use crate::rules::{Word, WordList};
use crate::saves::{
    lists::KeptList,
    memory::{Browser, MemoryStorage},
    save_file::{self, Label},
};
use futures::{executor::block_on, stream};

type Tab = Rc<Saves<MemoryStorage>>;

fn new_browser() -> (Rc<Browser>, Tab) {
    let browser = Browser::new();
    let tab = Saves::new(browser.new_tab());
    (browser, tab)
}

fn stored(browser: &Browser) -> Vec<String> {
    let database = browser.database.borrow();
    let mut contents: Vec<String> =
        database.iter().filter(|(key, _)| key.starts_with(PREFIX)).map(|(_, text)| text.clone()).collect();
    contents.sort();
    contents
}

fn list_with(tab: &Tab, content: &str) -> KeptList {
    let mut list = WordList::numbered(9);
    list.items[0] = Word { picture: Some(block_on(tab.add_picture(content.into()))), ..Word::new("cow") };
    KeptList { players: 2, ..KeptList::with_list(&WordsLink::default(), list) }
}

/// A save whose logo has been taken off again, so that only Undo still needs it.
fn save_with_logo(tab: &Tab, kept: &KeptList) -> String {
    let mut play = kept.unsaved_hall().unwrap();
    for logo in [Some(block_on(tab.add_picture("logo".into()))), None] {
        play.run(Command::SetLook(Look { logo, ..Look::default() })).unwrap();
    }
    save_file::write::<Bingo>(&Label { kind: Kind::Hall, name: String::new(), saved: 1, revision: 1 }, &play)
}

fn delete_games(tab: &Tab) {
    block_on(tab.delete(block_on(tab.list()).games.into_iter().map(|game| game.key).collect()));
}

#[test]
fn a_picture_is_stored_once_and_goes_with_its_last_user() {
    let (browser, tab) = new_browser();
    let kept = list_with(&tab, "cow");
    assert_eq!(list_with(&tab, "cow"), kept);
    assert!(block_on(tab.keep_list(&kept, None)));
    block_on(tab.import(&save_with_logo(&tab, &kept))).unwrap();
    assert_eq!(stored(&browser), ["cow", "logo"]);
    delete_games(&tab);
    assert_eq!(stored(&browser), ["cow"]);
    assert!(block_on(tab.delete_list(&kept)));
    assert!(browser.database.borrow().keys().all(|key| !key.contains("picture")));
}

#[test]
fn a_list_that_is_being_made_keeps_its_pictures_for_a_week_and_stores_them_again_when_it_is_kept() {
    let (browser, tab) = new_browser();
    let other = Saves::new(browser.new_tab());
    let kept = list_with(&tab, "cow");
    block_on(other.clear_unused_pictures());
    assert_eq!(stored(&browser), ["cow"]);
    browser.wait(MS_KEPT_UNUSED);
    block_on(other.clear_unused_pictures());
    assert_eq!(stored(&browser), [""; 0]);
    assert!(block_on(tab.keep_list(&kept, None)));
    assert_eq!(stored(&browser), ["cow"]);
}

#[test]
fn a_draft_keeps_a_picture_that_a_deleted_list_had_too() {
    let (browser, tab) = new_browser();
    let kept = list_with(&tab, "cow");
    assert!(block_on(tab.keep_list(&kept, None)));
    list_with(&Saves::new(browser.new_tab()), "cow");
    block_on(tab.clear_unused_pictures());
    assert!(block_on(tab.delete_list(&kept)));
    assert_eq!(stored(&browser), ["cow"]);
}

#[test]
fn a_refused_picture_stays_in_its_tab_until_the_database_takes_it() {
    let (browser, tab) = new_browser();
    browser.is_database_broken.set(true);
    let kept = list_with(&tab, "cow");
    let id = PictureId::of_content("cow");
    assert!(tab.is_picture_unsaved(id));
    assert_eq!(block_on(tab.picture(id)).as_deref(), Some("cow"));
    browser.is_database_broken.set(false);
    assert!(block_on(tab.keep_list(&kept, None)) && !tab.is_picture_unsaved(id));
    assert_eq!(stored(&browser), ["cow"]);
}

#[test]
fn an_export_and_a_backup_bring_their_pictures_and_a_damaged_one_is_counted() {
    let (_, tab) = new_browser();
    let save = save_with_logo(&tab, &list_with(&tab, "moo"));
    block_on(tab.import(&save)).unwrap();
    let export = block_on(tab.export(&save));
    let backup = block_on(tab.backup(&block_on(tab.list()))).concat();
    assert!([&export, &backup].iter().all(|file| serde_json::from_str::<serde_json::Value>(file).is_ok()));

    for (content, expected) in [("moo", &["logo", "moo"][..]), ("damaged", &["logo"])] {
        let (browser, other) = new_browser();
        assert_eq!(block_on(other.import(&export.replace("moo", content))), Ok(2 - expected.len()));
        assert_eq!(block_on(other.list()).games[0].text, save);
        assert_eq!(stored(&browser), expected);

        let (browser, other) = new_browser();
        let file = backup.replace("moo", content);
        let restored = block_on(other.restore(stream::iter(file.as_bytes().chunks(7).map(<[u8]>::to_vec))));
        assert_eq!((restored.added, restored.damaged, restored.lost_pictures), (1, 0, 2 - expected.len()));
        assert_eq!(stored(&browser), expected);
    }
}
