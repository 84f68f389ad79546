//! Today's race: its one save for each day, and the diary of results.

use super::{
    backup::Entry,
    games::{PREFIX, Saves},
    storage::Database,
    values::Values,
};
use crate::games::{
    Kind,
    race::{Day, DayResult, Diary, Race},
};
use crate::json;
use std::rc::Rc;

const DIARY_KEY: &str = "bingo-hall:daily";

/// The same in every tab, so that a second tab finds the first try and does not begin another.
fn key_of_day(day: Day) -> String {
    format!("{PREFIX}{}-{day}", Kind::Race.slug())
}

impl<S: Database> Saves<S> {
    /// One result to a line, so that damage costs only that day.
    pub fn diary(&self) -> Diary {
        let mut diary = Diary::default();
        let text = self.storage.value(DIARY_KEY).unwrap_or_default();
        text.lines().filter_map(json::from_text).for_each(|result| diary.add(result));
        diary
    }

    /// Brings the diary up to date with a race that is being played.
    pub fn note_race(&self, race: &Race) -> Diary {
        self.change_diary(|diary| diary.follow(race, self.storage.now()))
    }

    /// Makes that day's race the current one. False if it was begun, and its save is gone: there is no second try.
    pub fn open_day(self: &Rc<Self>, day: Day) -> bool {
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
            self.storage.set_value(DIARY_KEY, &lines.join("\n"));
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
