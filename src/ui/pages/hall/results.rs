//! The results of the night.

use super::{
    desk::{Desk, use_desk},
    setup::UndoRedo,
    view::Action,
    winners::raffle_list,
};
use crate::browser::{files, intl, page};
use crate::games::{
    Game, Sealed,
    hall::{Bingo, Drawing, Record},
};
use crate::links::{link::CheckLink, route::HallRoute};
use crate::rules::{Ball, Layout};
use crate::text::{self, Phrase, names, night, results, t};
use crate::ui::{
    components::{choices::options, seal::SealLine, table::Table},
    contexts::settings::use_language,
    game::Session,
    wall::with_the_wall,
};
use std::rc::Rc;
use yew::prelude::*;

const PAGE: usize = 50;
/// Most winners listed for each prize, so that a crowded one hides no other.
const MAX_WINNERS: usize = 40;

#[component]
pub fn Results() -> Html {
    let desk = use_desk();
    let shown = use_state(|| PAGE);
    let session = desk.game.session();
    let hall = session.game();
    let games = hall.results();
    let show_more = {
        let shown = shown.clone();
        move |_| shown.set(*shown + PAGE)
    };
    // The present game's seal is on the caller's panel.
    let sealed = |round| session.play().secrets().get(round).filter(|_| round < hall.round_index()).cloned();
    let is_empty = games.is_empty() && hall.raffles().is_empty();

    html! {
        <div class="pane stack results" tabindex="0" role="group" aria-label={t!("results")}>
            <h2>{names::joined([t!("results").into(), hall.title().into()], " · ")}</h2>
            if is_empty {
                <p>{t!("no-results")}</p>
            } else {
                <p class="hint">{intl::format_time(session.last_played() as f64, text::language().code(), true)}</p>
            }
            for (index, (number, record)) in results::numbered(&games).enumerate() {
                <GameResult
                    key={index}
                    layout={hall.layout()}
                    {number}
                    record={record.clone()}
                    sealed={sealed(record.round)}
                    is_on_screen={index < *shown}
                />
            }
            for drawing in hall.raffles() { <RaffleResult drawing={drawing.clone()} sealed={sealed(drawing.round)} /> }
            <div class="row no-print">
                if games.len() > *shown { <button onclick={show_more}>{t!("show-more")}</button> }
                <button disabled={is_empty} onclick={desk.callback(|desk, _| export(desk))}>{t!("export-csv")}</button>
                <button disabled={is_empty} onclick={|_| page::print()}>{t!("print-results")}</button>
                <button onclick={desk.callback(|desk, _| _ = open_hall(desk, |session| session.start_sequel(session.game().again())))}>{t!("run-again")}</button>
                <button onclick={desk.callback(|desk, _| _ = open_hall(desk, |session| session.start(Bingo::default())))}>{t!("new-hall")}</button>
                <UndoRedo />
            </div>
        </div>
    }
}

fn export(desk: &Desk) {
    let session = desk.game.session();
    let csv = results::csv(session.game(), &intl::iso_date(session.last_played()), intl::decimal_mark());
    files::download("bingo-hall-results.csv", [csv], "text/csv");
}

fn open_hall(desk: &Desk, start: fn(&mut Session<Bingo>)) -> Option<()> {
    desk.make_way()?;
    desk.game.update(|session| with_the_wall(session, start));
    desk.terminal.log_note(Phrase::new(|| t!("new-hall-begun")));
    desk.view.dispatch(Action::Leave);
    let part = if desk.hall().is_informal() { HallRoute::of(&desk.hall()) } else { HallRoute::Play };
    page::go(&part.href());
    Some(())
}

#[derive(PartialEq, Properties)]
struct GameProps {
    layout: Layout,
    number: String,
    record: Record,
    sealed: Option<Sealed>,
    /// Any other is there for the printer.
    is_on_screen: bool,
}

#[component]
fn GameResult(&GameProps { ref layout, ref number, ref record, ref sealed, is_on_screen }: &GameProps) -> Html {
    use_language();
    let name = t!("results-of-game", game = number);
    let all = results::rows(record);
    let shown: Vec<_> =
        all.chunk_by(|one, other| one.prize == other.prize).flat_map(|rows| rows.iter().take(MAX_WINNERS)).collect();
    let headings = options([t!("column-prize"), t!("column-winner"), t!("column-card"), t!("column-call-count")]);
    let winner = |row: &results::Row<'_>| {
        names::joined([row.win.map(night::winner).unwrap_or_default(), row.note.into()], " · ")
    };
    html! {
        <section class={classes!("sheet", "stack", (!is_on_screen).then_some("print-only"))}>
            <h3>{&name}</h3>
            <Table name={name.clone()} {headings}>
                for row in &shown {
                    <tr>
                        <td>{names::prize(layout, &record.prizes[row.prize])}</td>
                        <td>{winner(row)}</td>
                        <td>{&row.card}</td>
                        <td>{&row.call}</td>
                    </tr>
                }
            </Table>
            if all.len() > shown.len() { <p class="hint">{t!("more-results", count = all.len() - shown.len())}</p> }
            <p class="hint">{format!("{}: {}", t!("calls-in-order"), text::words::with_places(layout, &record.calls))}</p>
            if let Some(sealed) = sealed.clone().filter(|_| is_on_screen) {
                <div class="no-print">
                    <SealLine
                        {layout}
                        link={CheckLink::new(layout, &sealed, &record.calls).skipping(&record.passed)}
                        {sealed}
                        calls={Rc::<[Ball]>::from(record.calls.as_slice())}
                        is_revealed=true
                    />
                </div>
            }
        </section>
    }
}

#[derive(PartialEq, Properties)]
struct RaffleProps {
    drawing: Drawing,
    sealed: Option<Sealed>,
}

#[component]
fn RaffleResult(RaffleProps { drawing, sealed }: &RaffleProps) -> Html {
    use_language();
    html! {
        <section class="sheet stack">
            <h3>{night::raffle(&drawing.label)}</h3>
            {raffle_list(drawing)}
            <p class="hint">{t!("so-many-entrants", count = drawing.entrants.len())}</p>
            if let Some(sealed) = sealed {
                <div class="no-print">
                    <SealLine
                        layout={Layout::BALLS_75}
                        sealed={sealed.clone()}
                        calls={Rc::<[Ball]>::from([])}
                        link={CheckLink::of_raffle(sealed, drawing)}
                        is_revealed=true
                    />
                </div>
            }
        </section>
    }
}
