use super::{
    Found::{Damaged, Newer, Nothing},
    Lock::{Held, NotHeld, Unavailable},
    Source::{Database, Local},
    *,
};

const OURS: Source = Source::Ours;

/// The write with that revision by tab `a`, which is ours, or by tab `b`.
fn by(tab: char, revision: u64) -> Found<String> {
    Found::Game(WriteId { revision, saved: revision * 1000 + u64::from(tab) }, format!("{tab}{revision}"))
}

/// Opened at revision 5, and played here up to `revision`.
fn ours(revision: u64) -> Option<Ours<String>> {
    let mut writes = (5..=revision).filter_map(|revision| match by('a', revision) {
        Found::Game(write_id, text) => Some((text, write_id)),
        _ => None,
    });
    let mut ours = writes.next().map(|(text, write_id)| Ours::read(text, write_id))?;
    writes.for_each(|(text, write_id)| ours.moved_on(text, write_id));
    Some(ours)
}

fn unsaved(revision: u64) -> Option<Ours<String>> {
    ours(revision).map(|ours| Ours { is_stored: false, ..ours })
}

fn moving(revision: u64) -> Option<Ours<String>> {
    ours(revision).map(|ours| Ours { will_move: true, ..ours })
}

#[test]
fn the_table_of_cases() {
    use Then::{Nothing as Rest, StepBack, Write, WriteElsewhere};
    #[rustfmt::skip]
    let cases = [
        // Opening a game.
        ("both stores agree",             None,        by('a', 5),  by('a', 5),  NotHeld,     Local,  vec![],       Rest),
        ("the browser was killed",        None,        by('a', 5),  by('a', 9),  NotHeld,     Database, vec![],       Rest),
        ("the database was cut off",      None,        by('a', 9),  by('a', 5),  NotHeld,     Local,  vec![],       Rest),
        ("it was moved to make space",    None,        Nothing,     by('a', 5),  NotHeld,     Database, vec![],       Rest),
        ("there is no database",          None,        by('a', 5),  Nothing,     NotHeld,     Local,  vec![],       Rest),
        ("damaged, but in the database",  None,        Damaged,     by('a', 5),  NotHeld,     Database, vec![],       WriteElsewhere),
        ("damaged, with no other copy",   None,        Damaged,     Nothing,     NotHeld,     Local,  vec![],       Rest),
        ("only the database's is damaged",None,        by('a', 5),  Damaged,     NotHeld,     Local,  vec![],       Rest),
        ("a later release saved it",      None,        Newer,       by('a', 5),  NotHeld,     Local,  vec![],       Rest),
        ("and only the database got it",  None,        by('a', 5),  Newer,       NotHeld,     Database, vec![],       Rest),
        // Playing it.
        ("all is well",                   ours(9),     by('a', 9),  by('a', 8),  Held,        OURS,   vec![],       Rest),
        ("localStorage was full",         ours(13),    by('a', 10), by('a', 13), Held,        OURS,   vec![],       Write),
        ("an old copy was put back",      ours(13),    by('b', 3),  Nothing,     Held,        OURS,   vec![],       Write),
        ("site data was cleared",         ours(9),     Nothing,     Nothing,     Held,        OURS,   vec![],       Write),
        ("it was renamed in another tab", ours(9),     by('b', 10), by('b', 10), Held,        Local,  vec![],       Rest),
        ("it was damaged meanwhile",      ours(9),     Damaged,     by('a', 9),  Held,        OURS,   vec![],       WriteElsewhere),
        ("a later release wrote to it",   ours(9),     Newer,       Newer,       Held,        OURS,   vec![],       Rest),
        ("and a move is made here",       moving(9),   Newer,       Nothing,     Held,        OURS,   vec![],       WriteElsewhere),
        ("or only to the database",       moving(9),   by('a', 9),  Newer,       Held,        OURS,   vec![],       WriteElsewhere),
        // Taking it over from a tab that could write only to the database.
        ("before a move here",            ours(5),     by('a', 5),  by('b', 8),  Held,        Database, vec![],       Write),
        ("after a move here",             ours(6),     by('a', 6),  by('b', 8),  Held,        OURS,   vec![Database], Rest),
        // Watching it.
        ("the other tab has moved",       ours(5),     by('b', 6),  Nothing,     NotHeld,     Local,  vec![],       Rest),
        ("it was deleted",                ours(5),     Nothing,     Nothing,     NotHeld,     OURS,   vec![],       Rest),
        ("it cannot be read",             ours(5),     Newer,       Nothing,     NotHeld,     OURS,   vec![],       Rest),
        ("our last moves were unsaved",   unsaved(8),  by('b', 9),  Nothing,     NotHeld,     Local,  vec![OURS],   Rest),
        // With no locks.
        ("the other tab went on",         ours(6),     by('b', 7),  Nothing,     Unavailable, Local,  vec![],       StepBack),
        ("both moved at once",            ours(6),     by('b', 6),  Nothing,     Unavailable, Local,  vec![OURS],   StepBack),
        ("a stale tab moved",             ours(9),     by('b', 6),  by('b', 6),  Unavailable, OURS,   vec![Local],  Write),
    ];
    for (case, ours, local, database, lock, survivor, set_aside, then) in cases {
        assert_eq!(
            choose(ours.as_ref(), &local, &database, lock),
            Choice { survivor: Some(survivor), set_aside, then },
            "{case}"
        );
    }
    assert_eq!(choose::<String>(None, &Nothing, &Nothing, Held).survivor, None);
}

#[test]
fn no_case_writes_over_the_unreadable_or_rolls_a_game_back() {
    let stored = || [Nothing, Damaged, Newer].into_iter().chain((3..10).flat_map(|at| [by('a', at), by('b', at)]));
    for (ours, lock) in [ours(5), ours(7), unsaved(7)]
        .iter()
        .flatten()
        .flat_map(|ours| [Held, NotHeld, Unavailable].map(|lock| (ours, lock)))
    {
        for (local, database) in stored().flat_map(|local| stored().map(move |database| (local.clone(), database))) {
            let choice = choose(Some(ours), &local, &database, lock);
            let case = format!("{ours:?} {local:?} {database:?} {lock:?}: {choice:?}");
            let survivor = match choice.survivor.unwrap() {
                OURS => &Found::Game(ours.write_id, ours.text.clone()),
                Local => &local,
                Database => &database,
            };
            assert!(
                matches!(survivor, Found::Game(write_id, _) if write_id.revision >= ours.write_id.revision),
                "{case}"
            );
            assert!(ours.is_stored || choice.survivor == Some(OURS) || choice.set_aside.contains(&OURS), "{case}");
            if choice.then == Then::Write {
                assert!(lock != NotHeld && !matches!(local, Damaged | Newer) && !matches!(database, Newer), "{case}");
            }
        }
    }
}
