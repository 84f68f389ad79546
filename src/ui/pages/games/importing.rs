//! Importing files, with a line about each.

use crate::browser::{
    files::{self, File},
    saves::library::{self, Imported, Restored},
};
use crate::text::{Phrase, inputs, t};
use yew::{platform::spawn_local, prelude::*};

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
    use_effect_with((), move |()| {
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
        let imported = library::import(file).await;
        let file = file.name();
        match imported {
            Ok(Imported::Game) => report.news.push(Phrase::new(move || t!("imported", file))),
            Ok(Imported::Backup(Restored { added, already_here, damaged, is_cut_off })) => {
                let name = file.clone();
                report.news.push(Phrase::new(move || t!("restored", file = name, added, known = already_here)));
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
