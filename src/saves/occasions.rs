//! The Hall that each occasion on the home page comes back to.

use super::{
    games::{PREFIX, Saves},
    library::Listed,
    storage::{Database, SaveText},
};
use crate::games::{
    Kind,
    hall::{Event, Occasion},
};
use crate::json;
use std::rc::Rc;

impl<S: Database> Saves<S> {
    /// The latest Hall of each occasion, and of none. The one that this tab has open comes before the others.
    pub async fn latest_halls(self: &Rc<Self>) -> Vec<(Option<Occasion>, Listed<S::Text>)> {
        // Opening every save would be slow. No name can hold an event's text, since its quotes would be escaped.
        let events = Occasion::ALL.map(|occasion| (occasion, json::to_text(&Event::Occasion(occasion))));
        let mut latest = Vec::new();
        let all = self.list_under(&format!("{PREFIX}{}-", Kind::Hall.slug())).await.games;
        let current =
            self.current(Kind::Hall).filter(|game| !game.is_draft).map(|game| Listed::new(game.text, game.key));
        for game in current.into_iter().chain(all) {
            let text = game.text.read();
            let occasion = events.iter().find(|(_, event)| text.contains(event)).map(|&(occasion, _)| occasion);
            if game.label.is_ok() && latest.iter().all(|(other, _)| *other != occasion) {
                latest.push((occasion, game));
            }
            self.storage.yield_now().await;
        }
        latest
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::{
        Play,
        hall::{Bingo, Command},
    };
    use crate::rules::Layout;
    use crate::saves::{
        memory::Browser,
        save_file::{self, Label},
    };
    use crate::testing::entropy;
    use futures::executor::block_on;

    #[test]
    fn each_occasion_finds_its_latest_hall_whatever_the_titles_say() {
        let tab = Saves::new(Browser::new().new_tab());
        let halls = [Some(Occasion::Night), Some(Occasion::Calling), Some(Occasion::Calling), None];
        for (saved, occasion) in (1..).zip(halls) {
            let mut play = Play::new(Bingo::for_occasion(occasion, Layout::default()), entropy);
            play.run(Command::SetTitle(r#"["occasion","night"]"#.into())).unwrap();
            block_on(tab.import(&save_file::write(
                &Label { kind: Kind::Hall, name: String::new(), saved, revision: 1 },
                &play,
            )))
            .unwrap();
        }
        let found =
            block_on(tab.latest_halls()).into_iter().map(|(occasion, game)| (occasion, game.label.unwrap().saved));
        assert_eq!(Vec::from_iter(found), [(None, 4), (Some(Occasion::Calling), 3), (Some(Occasion::Night), 1)]);
    }

    #[test]
    fn a_draft_is_current_and_leaves_the_last_hall_as_it_is() {
        let tab = Saves::new(Browser::new().new_tab());
        let label = Label { kind: Kind::Hall, name: String::new(), saved: 1 << 50, revision: 1 };
        let text = save_file::write(&label, &Play::new(Bingo::default(), entropy));
        block_on(tab.import(&text)).unwrap();
        block_on(tab.clone().start_up(&crate::saves::GameReader::ALL));

        tab.open_draft(Bingo::for_occasion(Some(Occasion::Calling), Layout::default()));
        assert_eq!(tab.peek::<Bingo>().unwrap().game().occasion(), Some(Occasion::Calling));
        assert_eq!(Vec::from_iter(block_on(tab.list()).games.iter().map(|game| game.text.read())), [text]);
    }
}
