//! Saving across tabs, full stores, damage and a killed browser.

use super::{
    memory::{Browser, MemoryStorage},
    *,
};
use crate::games::{
    Game, Kind,
    hall::{Bingo, Command},
    solo::Solo,
};
use crate::live::room::Room;
use crate::testing::{balls, dice, entropy};
use futures::{executor::block_on, stream};
use rand::RngExt;
use std::{cell::RefCell, rc::Rc};

struct Tab {
    browser: Rc<Browser>,
    saves: Rc<Saves<MemoryStorage>>,
    hall: OpenGame<Bingo, MemoryStorage>,
    signals: Rc<RefCell<Vec<Signal<String>>>>,
}

impl Tab {
    fn open(browser: &Rc<Browser>) -> Self {
        let saves = Saves::new(browser.new_tab());
        block_on(saves.clone().start_up(&GameReader::ALL));
        let signals: Rc<RefCell<Vec<_>>> = Rc::default();
        let queue = signals.clone();
        let signal = Rc::new(move |signal| queue.borrow_mut().push(signal));
        let (hall, _) = OpenGame::open(saves.clone(), signal, false, |_| Bingo::default());
        let mut tab = Self { browser: browser.clone(), saves, hall, signals };
        tab.settle();
        tab
    }

    fn settle(&mut self) {
        self.browser.settle();
        while !self.signals.borrow().is_empty() {
            self.signals.take().into_iter().for_each(|signal| _ = self.hall.hear(signal));
            self.browser.settle();
        }
    }

    /// Tells whether this tab was the one that plays.
    fn run(&mut self, command: Command) -> bool {
        self.hall.prepare_move();
        let is_playing = self.hall.playable().map(|play| play.run(command).unwrap()).is_some();
        self.hall.save();
        self.settle();
        is_playing
    }

    fn mark(&mut self, ball: u8) -> bool {
        self.run(Command::Mark(balls(&[ball])))
    }

    fn calls(&self) -> Vec<u8> {
        self.hall.game().calls().iter().map(|ball| ball.get()).collect()
    }

    fn key(&self) -> String {
        self.saves.current(Kind::Hall).unwrap().key
    }

    /// The calls of each listed game, or `None` for one that cannot be read.
    fn library(&self) -> Vec<Option<Vec<u8>>> {
        let calls = |text: &str| {
            let (_, play) = save_file::read::<Bingo>(text, MemoryStorage::entropy).ok()?;
            Some(play.game().calls().iter().map(|ball| ball.get()).collect())
        };
        let mut games: Vec<_> = block_on(self.saves.list()).games.iter().map(|game| calls(&game.text)).collect();
        games.sort();
        games
    }
}

fn with_calls(calls: &[u8]) -> (Rc<Browser>, Tab) {
    let browser = Browser::new();
    let mut tab = Tab::open(&browser);
    calls.iter().for_each(|&ball| assert!(tab.mark(ball)));
    (browser, tab)
}

#[test]
fn a_game_is_listed_only_once_it_has_been_played() {
    let (_, mut tab) = with_calls(&[]);
    assert_eq!(tab.library(), []);
    tab.mark(1);
    assert_eq!(tab.library(), [Some(vec![1])]);
}

#[test]
fn a_second_tab_watches_takes_over_and_hands_back() {
    let (browser, mut first) = with_calls(&[1]);
    let mut second = Tab::open(&browser);
    assert!(!second.mark(9) && first.mark(2));
    second.hall.hear(Signal::PlayHere);
    second.settle();
    first.settle();
    assert!(second.mark(3) && !first.mark(9));
    drop(second);
    first.settle();
    assert!(first.mark(4));
    assert_eq!(first.library(), [Some(vec![1, 2, 3, 4])]);
}

#[test]
fn without_locks_a_tab_steps_back_when_it_sees_another_write() {
    let browser = Browser::new();
    browser.has_locks.set(false);
    let mut first = Tab::open(&browser);
    first.mark(1);
    assert!(Tab::open(&browser).mark(2) && !first.mark(9));
    assert_eq!(first.calls(), [1, 2]);
}

#[test]
fn a_killed_browser_goes_on_from_the_database() {
    let (browser, mut tab) = with_calls(&[1]);
    let on_disk = browser.local.borrow().clone();
    tab.hall.start(Bingo::default());
    tab.mark(2);
    drop(tab);
    for local in [on_disk, Default::default()] {
        browser.local.replace(local);
        assert_eq!(Tab::open(&browser).calls(), [2]);
    }
}

#[test]
fn a_page_without_the_halls_code_leaves_both_copies_for_when_it_arrives() {
    let (browser, mut tab) = with_calls(&[1]);
    let on_disk = browser.local.borrow().clone();
    tab.mark(2);
    drop(tab);
    browser.local.replace(on_disk.clone());
    let in_database = browser.database.borrow().clone();

    let saves = Saves::new(browser.new_tab());
    block_on(saves.clone().start_up(&[GameReader::of::<Solo>()]));
    assert_eq!(block_on(saves.clone().count_unreadable()), 0);
    block_on(saves.list());
    browser.settle();
    assert_eq!((&*browser.local.borrow(), &*browser.database.borrow()), (&on_disk, &in_database));

    block_on(saves.clone().start_up(&[GameReader::of::<Bingo>()]));
    assert_eq!(saves.peek::<Bingo>().unwrap().game().calls(), balls(&[1, 2]));
}

#[test]
fn a_page_without_the_halls_code_does_not_make_an_older_hall_the_latest() {
    let (browser, mut tab) = with_calls(&[1]);
    tab.hall.start(Bingo::default());
    tab.mark(2);
    let latest = tab.key();
    drop(tab);
    browser.local.borrow_mut().remove(&latest);

    let saves = Saves::new(browser.new_tab());
    block_on(saves.clone().start_up(&[GameReader::of::<Solo>()]));
    block_on(saves.count_unreadable());
    browser.settle();
    assert_eq!(Tab::open(&browser).calls(), [2]);
}

#[test]
fn a_part_that_arrives_later_does_not_rescue_an_open_game_a_second_time() {
    let (browser, mut tab) = with_calls(&[1]);
    let key = tab.key();
    browser.local.borrow_mut().insert(key, "{\"format\":\"bingo-hall\"".into());
    block_on(tab.saves.clone().start_up(&GameReader::ALL));
    tab.mark(2);
    assert_eq!(tab.library(), [None, Some(vec![1, 2])]);
}

#[test]
fn the_latest_game_is_found_again_when_its_notes_are_gone() {
    let (browser, mut tab) = with_calls(&[1]);
    let on_disk = browser.local.borrow().clone();
    tab.hall.start(Bingo::default());
    tab.mark(2);
    drop(tab);
    browser.local.replace(on_disk);
    browser.database.borrow_mut().retain(|key, _| !key.contains("latest"));
    assert_eq!(Tab::open(&browser).calls(), [2]);
    assert!(browser.database.borrow().contains_key("bingo-hall:latest:hall"));
}

#[test]
fn a_full_store_leaves_older_games_to_the_database() {
    let (browser, mut tab) = with_calls(&[1]);
    let older = tab.key();
    tab.hall.start(Bingo::default());
    browser.quota.set(browser.local.borrow().values().map(String::len).sum());
    tab.mark(2);
    assert!(!browser.local.borrow().contains_key(&older) && tab.saves.unsaved_keys().is_empty());
    assert_eq!(browser.local.borrow()[&tab.key()], browser.database.borrow()[&tab.key()]);
    assert_eq!(tab.library(), [Some(vec![1]), Some(vec![2])]);
}

#[test]
fn a_game_that_both_stores_refuse_says_so_and_is_saved_when_there_is_room() {
    let (browser, mut tab) = with_calls(&[1]);
    browser.quota.set(0);
    browser.is_database_broken.set(true);
    tab.mark(2);
    tab.saves.storage.set_value("room", "keys");
    assert_eq!((tab.saves.unsaved_keys(), tab.library()), (vec![tab.key()], vec![Some(vec![1, 2])]));
    assert!(tab.saves.storage.is_refused("room"));
    browser.quota.set(usize::MAX);
    tab.saves.retry_unsaved();
    tab.saves.storage.retry_refused();
    let other = Tab::open(&browser);
    assert_eq!((other.calls(), other.saves.storage.value("room")), (vec![1, 2], Some("keys".into())));
    assert!(tab.saves.unsaved_keys().is_empty());
}

#[test]
fn a_damaged_save_is_kept_and_its_good_copy_is_rescued_once() {
    let (browser, tab) = with_calls(&[1, 2]);
    let key = tab.key();
    drop(tab);
    browser.local.borrow_mut().get_mut(&key).unwrap().truncate(300);
    for _ in 0..2 {
        let tab = Tab::open(&browser);
        assert_eq!((tab.calls(), tab.library()), (vec![1, 2], vec![None, Some(vec![1, 2])]));
    }
    assert_eq!(browser.local.borrow()[&key].len(), 300);
}

#[test]
fn a_save_from_a_later_release_is_never_written_over() {
    let (browser, mut tab) = with_calls(&[1]);
    let key = tab.key();
    let later = browser.local.borrow()[&key].replace("\"version\":", "\"version\":9");
    browser.local.borrow_mut().insert(key.clone(), later.clone());
    tab.mark(2);
    assert_eq!((&browser.local.borrow()[&key], tab.library()), (&later, vec![None, Some(vec![1, 2])]));
}

#[test]
fn deleting_spares_an_open_game_and_takes_a_games_room_along() {
    let (browser, mut tab) = with_calls(&[1]);
    let closed = tab.key();
    block_on(tab.saves.keep_room(tab.hall.id(), &mut Room::new(entropy))).unwrap();
    tab.hall.start(Bingo::default());
    tab.mark(2);
    block_on(tab.saves.delete(vec![closed, tab.key()]));
    assert_eq!(tab.library(), [Some(vec![2])]);
    assert!(browser.local.borrow().keys().chain(browser.database.borrow().keys()).all(|key| !key.contains("room")));
}

#[test]
fn a_room_outlives_either_store_and_is_reported_when_both_refuse_it() {
    let (browser, tab) = with_calls(&[1]);
    let (id, mut room) = (tab.hall.id(), Room::new(entropy));
    let found_later = || block_on(Tab::open(&browser).saves.fetch_room(id));
    block_on(tab.saves.keep_room(id, &mut room)).unwrap();
    let on_disk = browser.local.borrow().clone();
    room.replace_invitation();
    block_on(tab.saves.keep_room(id, &mut room)).unwrap();
    // A killed browser.
    browser.local.replace(on_disk);
    assert_eq!(found_later().as_ref(), Some(&room));

    browser.quota.set(0);
    room.replace_invitation();
    block_on(tab.saves.keep_room(id, &mut room)).unwrap();
    assert_eq!(found_later().as_ref(), Some(&room));
    browser.is_database_broken.set(true);
    assert!(block_on(tab.saves.keep_room(id, &mut room)).is_err());
}

#[test]
fn a_backup_restores_each_game_once() {
    let (_, tab) = with_calls(&[1, 2]);
    let file = block_on(tab.saves.backup(&block_on(tab.saves.list()))).concat();
    let (_, elsewhere) = with_calls(&[3]);
    let restore = || block_on(elsewhere.saves.restore(stream::iter(file.as_bytes().chunks(50).map(Vec::from))));
    assert_eq!([restore(), restore()].map(|restored| (restored.added, restored.already_here)), [(1, 0), (0, 1)]);
    assert_eq!(elsewhere.library(), [Some(vec![1, 2]), Some(vec![3])]);
}

#[test]
fn no_call_is_lost_while_one_store_works() {
    for seed in 0..200 {
        let mut dice = dice(seed);
        let (browser, first) = with_calls(&[1]);
        let mut tabs = [first, Tab::open(&browser)];
        let mut made = vec![1];
        for ball in 2..40 {
            let tab = &mut tabs[dice.random_range(0..2)];
            match dice.random_range(0..10) {
                0 => _ = tab.hall.hear(Signal::PlayHere),
                1 => *tab = Tab::open(&browser),
                2 => browser.quota.set(if dice.random() { 0 } else { usize::MAX }),
                _ => made.extend(tab.mark(ball).then_some(ball)),
            }
            for _ in 0..2 {
                tabs.iter_mut().for_each(Tab::settle);
            }
        }
        drop(tabs);
        assert_eq!(Tab::open(&browser).library(), [Some(made)], "seed {seed}");
    }
}
