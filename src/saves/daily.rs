//! Today's race: its one save for each day, and the diary of results.

use super::{
    backup::Entry,
    current::Current,
    games::{PREFIX, Saves, id_of},
    storage::{Database, SaveText},
    values::Values,
};
use crate::games::{
    Kind,
    race::{Day, DayResult, Diary, Race},
};
use crate::json;
use std::rc::Rc;

const DIARY_KEY: &str = "bingo-hall:daily";
/// The key of the practice race that a day's race took the place of.
const PRACTICE_NOTE: &str = "bingo-hall:practice";

/// The same in every tab, so that a second tab finds the first try and does not begin another.
fn key_of_day(day: Day) -> String {
    format!("{PREFIX}{}-{day}", Kind::Race.slug())
}

/// The day whose one try is saved under that key. A copy that was imported under another is only for practice.
pub fn day_of_key(key: &str) -> Option<Day> {
    Day::parse(id_of(key).strip_prefix(Kind::Race.slug())?.strip_prefix('-')?)
}

/// One result to a line, so that damage costs only that day.
fn results_in(text: &str) -> Vec<DayResult> {
    text.lines().filter_map(json::from_text).collect()
}

impl<S: Database> Saves<S> {
    pub fn diary(&self) -> Diary {
        let mut diary = Diary::default();
        let text = self.storage.value(DIARY_KEY).unwrap_or_default();
        results_in(&text).into_iter().for_each(|result| diary.add(result));
        diary
    }

    /// Brings the diary up to date with a race that is being played.
    pub fn note_race(&self, race: &Race) -> Diary {
        self.change_diary(|diary| diary.follow(race, self.storage.now()))
    }

    /// Makes that day's race the current one. False if it was begun, and its save is gone: there is no second try.
    pub fn open_day(self: &Rc<Self>, day: Day) -> bool {
        if let Some(practice) = self.practice_race().filter(|race| !race.is_draft) {
            self.storage.set_value(PRACTICE_NOTE, &practice.key);
        }
        let key = key_of_day(day);
        if self.read(&key).is_some() {
            self.make_current(Kind::Race, &key);
        } else if self.diary().get(day).is_some() {
            return false;
        } else {
            self.open_draft_at(&key, Race::of_day(day));
        }
        true
    }

    /// The current race, or the one before it if that is a day's.
    pub fn practice_race(self: &Rc<Self>) -> Option<Current<S::Text>> {
        match self.current(Kind::Race) {
            Some(race) if day_of_key(&race.key).is_some() => {
                let key = self.storage.value(PRACTICE_NOTE)?;
                Some(Current { text: self.read(&key)?, key, is_draft: false })
            }
            race => race,
        }
    }

    /// Makes a practice race the current one.
    pub fn open_practice(self: &Rc<Self>, fresh: impl FnOnce() -> Race) {
        match self.practice_race() {
            Some(race) => self.make_current(Kind::Race, &race.key),
            None => self.open_draft(fresh()),
        }
    }

    /// Fetches the database's copies of the diary and of its latest try, which a full localStorage lacks.
    pub(super) async fn start_up_diary(self: &Rc<Self>) {
        if let Ok(Some(text)) = self.storage.fetch(DIARY_KEY).await {
            self.restore_diary(results_in(&text.read()));
        }
        if let Some(key) = self.diary().results().last().map(|result| key_of_day(result.day)) {
            self.learn(&key, self.storage.fetch(&key).await.ok().flatten());
        }
    }

    pub(super) fn diary_to_back_up(&self) -> Vec<Entry> {
        self.diary().results().map(|result| Entry { id: result.day.to_string(), text: json::to_text(result) }).collect()
    }

    /// Tells how many days are new.
    pub(super) fn restore_diary(&self, results: Vec<DayResult>) -> usize {
        let before = self.diary().played();
        self.change_diary(|diary| results.into_iter().for_each(|result| diary.add(result))).played() - before
    }

    fn change_diary(&self, change: impl FnOnce(&mut Diary)) -> Diary {
        let before = self.diary();
        let mut diary = before.clone();
        change(&mut diary);
        if diary != before {
            let lines: Vec<String> = diary.results().map(|result| json::to_text(result)).collect();
            let text = lines.join("\n");
            self.storage.set_value(DIARY_KEY, &text);
            drop(self.storage.swap(DIARY_KEY, &text.into()));
        }
        diary
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::race::Command;
    use crate::saves::{
        OpenGame,
        memory::{Browser, MemoryStorage},
    };
    use futures::{executor::block_on, stream};

    type Tab = Rc<Saves<MemoryStorage>>;

    fn day() -> Day {
        Day::parse("2027-01-01").unwrap()
    }

    /// Opens the day's race as its page does, brings so many balls, and tells how many it then has.
    fn play(tab: &Tab, balls: usize) -> Option<usize> {
        tab.open_day(day()).then_some(())?;
        let (mut game, _) = OpenGame::<Race, _>::open(tab.clone(), Rc::new(drop), false, |_| Race::default());
        for _ in 0..balls {
            game.playable().unwrap().run(Command::Advance).unwrap();
            game.save();
        }
        Some(tab.note_race(game.game()).get(day()).map_or(0, |result| result.calls))
    }

    #[test]
    fn the_first_try_goes_on_after_a_practice_race_and_in_another_tab_and_ends_with_its_save() {
        let browser = Browser::new();
        let tab = Saves::new(browser.new_tab());
        assert_eq!([0, 2].map(|balls| play(&tab, balls)), [Some(0), Some(2)]);
        tab.open_draft(Race::default());
        assert_eq!(play(&tab, 1), Some(3));
        assert_eq!(play(&Saves::new(browser.new_tab()), 1), Some(4));

        block_on(tab.delete(vec![key_of_day(day())]));
        assert_eq!((play(&tab, 1), tab.diary().streak(day())), (None, 1));
    }

    #[test]
    fn with_local_storage_full_the_try_comes_back_from_the_database() {
        let browser = Browser::new();
        browser.quota.set(0);
        play(&Saves::new(browser.new_tab()), 2);
        let tab = Saves::new(browser.new_tab());
        block_on(tab.clone().start_up(&crate::saves::GameReader::ALL));
        assert_eq!((tab.diary().played(), play(&tab, 1)), (1, Some(3)));
    }

    #[test]
    fn a_practice_race_waits_behind_the_days() {
        let tab = Saves::new(Browser::new().new_tab());
        let practice = Race::deal(Default::default(), &mut crate::testing::dice(1));
        OpenGame::<Race, _>::open(tab.clone(), Rc::new(drop), false, |_| practice.clone()).0.save_even_untouched();
        play(&tab, 1);
        tab.open_practice(Race::default);
        assert_eq!(tab.peek::<Race>().unwrap().game(), &practice);
    }

    #[test]
    fn a_backup_carries_the_diary_once() {
        let [here, there] = [(); 2].map(|()| Saves::new(Browser::new().new_tab()));
        play(&here, 3);
        let file = block_on(async { here.backup(&here.list().await).await }).concat();
        assert_eq!(serde_json::from_str::<serde_json::Value>(&file).unwrap()["daily"][0][1]["calls"], 3);
        for added in [1, 0] {
            let restored = block_on(there.restore(stream::iter([file.clone().into_bytes()])));
            assert_eq!((restored.days, restored.damaged, restored.is_cut_off), (added, 0, false));
            assert_eq!(there.diary(), here.diary());
        }
        assert_eq!(play(&there, 1), Some(4));
    }
}
