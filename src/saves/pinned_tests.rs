//! The saves that releases wrote, in `tests/data/`: each keeps its winners, its scores, its pictures and its lists.

use super::{
    Saves, backup,
    memory::{Browser, MemoryStorage},
    save_file::AnyPlay,
};
use crate::games::{Game, hall::Win};
use crate::testing::{entropy, rows};
use futures::{executor::block_on, stream};
use std::{fs, rc::Rc};

const DATA: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/data");

fn outcome(play: &AnyPlay) -> String {
    let holder = |game: usize, win: &Win| format!("{game}.{}:{}", win.prize.0, win.card.map_or(0, |card| card.get()));
    let parts: Vec<String> = match play {
        AnyPlay::Hall(play) => {
            let results = play.game().results();
            results.iter().flat_map(|record| record.holders().map(|win| holder(record.game, win))).collect()
        }
        AnyPlay::Tombala(play) => play.game().seats().map(|seat| play.game().total(seat).to_string()).collect(),
        AnyPlay::Solo(play) => vec![play.game().calls().len().to_string(), play.game().winners().len().to_string()],
        AnyPlay::Race(play) => vec![play.game().calls().len().to_string()],
    };
    parts.join(" ")
}

#[test]
fn every_pinned_save_has_its_winners_and_scores() {
    let mut found: Vec<String> = Vec::new();
    for file in fs::read_dir(format!("{DATA}/saves")).unwrap().map(Result::unwrap) {
        let (_, play) = AnyPlay::read(&fs::read_to_string(file.path()).unwrap(), entropy).unwrap();
        found.push(format!("{}\t{}", file.file_name().display(), outcome(&play)).trim_end().into());
    }
    found.sort();
    let pinned = fs::read_to_string(format!("{DATA}/save-outcomes.tsv")).unwrap();
    assert_eq!(found.join("\n"), Vec::from_iter(rows(&pinned).iter().map(|row| row.join("\t"))).join("\n"));
}

#[test]
fn a_format_3_export_and_backup_bring_their_pictures_and_lists() {
    for (file, games, lists) in [("saves/v3-hall-pictures.json", 1, 1), ("backup-v3.json", 7, 2)] {
        let browser = Browser::new();
        let tab: Rc<Saves<MemoryStorage>> = Saves::new(browser.new_tab());
        let text = fs::read_to_string(format!("{DATA}/{file}")).unwrap();
        if backup::is_backup(&text) {
            let restored = block_on(tab.restore(stream::iter([text.into_bytes()])));
            assert_eq!((restored.days, restored.damaged), (1, 0));
        } else {
            block_on(tab.import(&text)).unwrap();
        }
        let kept = block_on(tab.lists()).all;
        assert_eq!((block_on(tab.list()).games.len(), kept.len()), (games, lists), "{file}");
        let pictures: Vec<String> =
            kept.iter().flat_map(|kept| kept.list.pictures()).map(|id| id.to_string()).collect();
        let is_stored = |id: &String| browser.database.borrow().keys().any(|key| key.ends_with(id));
        assert!(pictures.len() == 12 && pictures.iter().all(is_stored), "{file}");
    }
}
