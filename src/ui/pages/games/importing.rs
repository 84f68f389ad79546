//! Importing files, with a line about each.

use crate::browser::{
    files::{self, File},
    saves::saves,
};
use crate::saves::{
    backup,
    library::Restored,
    save_file::{self, BadSave},
};
use crate::text::{Phrase, inputs, t};
use crate::ui::hooks::use_listener;
use yew::{platform::spawn_local, prelude::*};

const PIECE_BYTES: usize = 1024 * 1024;

#[derive(Clone, Default, PartialEq)]
pub struct Report {
    pub news: Vec<Phrase>,
    pub problems: Vec<Phrase>,
}

/// Imports the files that are picked or dropped on the page.
#[hook]
pub fn use_imports() -> Report {
    let report = use_state(Report::default);
    let set = report.setter();
    use_listener(move || {
        files::on_files(move |files| {
            let set = set.clone();
            set.set(Report { news: vec![Phrase::new(|| t!("importing"))], problems: Vec::new() });
            spawn_local(async move { set.set(import(&files).await) });
        })
    });
    (*report).clone()
}

async fn import(files: &[File]) -> Report {
    let mut report = Report::default();
    for file in files {
        let imported = import_file(file).await;
        let file = file.name();
        match imported {
            Ok(Imported::Game { lost_pictures }) => {
                report.problems.extend(pictures_lost(lost_pictures));
                report.news.push(Phrase::new(move || t!("imported", file)));
            }
            Ok(Imported::Backup(Restored { added, already_here, lists, days, damaged, lost_pictures, is_cut_off })) => {
                report.problems.extend(pictures_lost(lost_pictures));
                let name = file.clone();
                report.news.push(Phrase::new(move || t!("restored", file = name, added, known = already_here)));
                match lists {
                    Some(0) => {}
                    Some(count) => report.news.push(Phrase::new(move || t!("lists-restored", count))),
                    None => report.problems.push(Phrase::new(|| t!("list-not-kept"))),
                }
                report.news.extend((days > 0).then(|| Phrase::new(move || t!("days-restored", count = days))));
                if is_cut_off {
                    report.problems.push(Phrase::new(move || t!("backup-cut-off", file)));
                } else if damaged > 0 {
                    report.problems.push(Phrase::new(move || t!("backup-damaged", file, count = damaged)));
                }
            }
            Err(bad) => report.problems.push(Phrase::new(move || t!("not-imported", file, cause = inputs::save(&bad)))),
        }
    }
    report
}

fn pictures_lost(count: usize) -> Option<Phrase> {
    (count > 0).then(|| Phrase::new(move || t!("pictures-not-restored", count)))
}

enum Imported {
    Game { lost_pictures: usize },
    Backup(Restored),
}

/// Takes one exported game, or else a whole backup, and tells what became of that.
async fn import_file(file: &File) -> Result<Imported, BadSave> {
    let head = String::from_utf8_lossy(&file.head(save_file::HEAD_LENGTH).await).into_owned();
    if backup::is_backup(&head) {
        Ok(Imported::Backup(saves().restore(file.pieces(PIECE_BYTES)).await))
    } else if !save_file::could_start(&head) {
        Err(BadSave::NotASave)
    } else if file.size() > save_file::MAX_BYTES as f64 {
        Err(BadSave::TooLarge)
    } else {
        let bytes = file.head(save_file::MAX_BYTES).await;
        saves().import(&String::from_utf8_lossy(&bytes)).await.map(|lost_pictures| Imported::Game { lost_pictures })
    }
}
