//! Importing files, with a line about each.

use crate::browser::{
    files::{self, File},
    saves::library::{self, Imported},
};
use crate::text::{inputs, t};
use yew::{platform::spawn_local, prelude::*};

#[derive(Clone, Default, PartialEq)]
pub struct Report {
    pub news: Vec<String>,
    pub problems: Vec<String>,
}

/// Imports the files that are picked or dropped on the page.
#[hook]
pub fn use_imports() -> Report {
    let report = use_state(Report::default);
    let set = report.setter();
    use_effect_with((), move |()| {
        let picking = files::on_files(Box::new(move |files| {
            let set = set.clone();
            set.set(Report { news: vec![t!(Importing).into()], problems: Vec::new() });
            spawn_local(async move { set.set(import(&files).await) });
        }));
        move || drop(picking)
    });
    (*report).clone()
}

async fn import(files: &[File]) -> Report {
    let mut report = Report::default();
    for file in files {
        let name = file.name();
        match library::import(file).await {
            Ok(Imported::Game) => report.news.push(t!(Imported, name)),
            Ok(Imported::Backup(restored)) => {
                report.news.push(t!(Restored, name, restored.added, restored.already_here));
                if restored.is_cut_off {
                    report.problems.push(t!(BackupCutOff, name));
                } else if restored.damaged > 0 {
                    report.problems.push(t!(BackupDamaged, name, restored.damaged));
                }
            }
            Err(bad) => report.problems.push(t!(NotImported, name, inputs::save(&bad))),
        }
    }
    report
}
