//! What can be done with the list: make its cards, play it, or save it.

use super::{
    dealing,
    form::{Form, Handle, changing},
    options::field,
    outlook::Outlook,
};
use crate::browser::page;
use crate::games::{
    Kind,
    hall::{Bingo, Occasion},
    name,
};
use crate::import::fields;
use crate::links::{
    link::PrintLink,
    route::{HallRoute, Route, Step},
    word_link::WordsLink,
};
use crate::rules::{Layout, WordList};
use crate::saves::lists::KeptList;
use crate::text::{self, Phrase, t};
use crate::ui::{
    components::icons,
    contexts::{overlays::use_alerts, settings::use_language},
    game::{Session, use_game},
    room::open_rooms,
};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub form: Handle,
    /// With the list that was read.
    pub link: WordsLink,
    pub list: WordList,
    /// If the list fills a card.
    pub layout: Option<Layout>,
    /// Why no cards can be made.
    pub fault: Option<String>,
    /// Pictures are still going in.
    pub is_busy: bool,
}

#[component]
pub fn Actions(Props { form, link, list, layout, fault, is_busy }: &Props) -> Html {
    use_language();
    let alerts = use_alerts();
    let game = use_game(|_| Bingo::default());
    let last_saved = use_state_eq(|| None::<WordsLink>);
    let hall = game.get();
    // Cards with empty squares are dealt by no Hall.
    let is_edit = link.edits(game.session().id()) && link.empty_squares == 0;
    let can_save = is_edit && hall.can_edit_to(list);
    let changed = if can_save { hall.spellings_changed_by(list) } else { Vec::new() };
    let players = fields::count(&form.players, PrintLink::MAX_AT_A_TIME);
    let is_live = can_save && open_rooms::is_on_air(game.session().id());
    let fault = fault.clone().or_else(|| (is_live && list.lacks_captions()).then(|| t!("live-needs-captions").into()));
    let wanted = wanted(link, list, fault, players.clone().map_err(Phrase::from));

    // Each action keeps the list too, which then is the one that a further edit replaces.
    let action = |act: fn(&mut Session<Bingo>, &KeptList, &Form) -> Option<()>, can_rename: bool| {
        let (wanted, alerts, form, link) = (wanted.clone(), alerts.clone(), form.clone(), link.clone());
        let (set_origin, set_saved) = (changing(&form, |form, origin| form.list.origin = origin), last_saved.setter());
        game.callback(move |session, _: MouseEvent| {
            let Some(kept) = alerts.accept(wanted.clone()) else { return };
            let mut as_kept = Form::clone(&form);
            as_kept.list.origin = kept.link().to_string();
            if act(session, &kept, &as_kept).is_some() {
                let (set_saved, link) = (set_saved.clone(), link.clone());
                // The same words for another class are another list, unless they are saved under the new title.
                let origin =
                    Some(form.origin()).filter(|old| can_rename || old.title.is_empty() || old.title == kept.title);
                dealing::keep(&kept, origin, &alerts, move || set_saved.set(Some(link)));
                set_origin.emit(as_kept.list.origin);
            }
        })
    };
    let is_party = link.occasion == Some(Occasion::Party);
    let is_saved = last_saved.as_ref() == Some(link);

    html! {
        <>
            <div class={classes!("sheet", "stack", "word-actions", (layout.is_some() || link.empty_squares > 0).then_some("ready"))}>
                if is_edit && !can_save { <p class="verdict" role="status">{t!("list-needs-new-cards")}</p> }
                if !changed.is_empty() { <p class="verdict" role="status">{text::hall::cards_differ(&changed)}</p> }
                if can_save && game.is_watching() { <p class="alert">{t!("other-tab")}</p> }
                <div class="entry">
                    if can_save {
                        <button class="main" onclick={action(change_hall, true)} disabled={game.is_watching() || *is_busy}>{t!("save-list")}</button>
                    } else {
                        {field(t!("how-many-players"), &form.players, true, changing(form, |form, players| form.players = players))}
                        <button class="main" onclick={action(make_cards, false)} disabled={*is_busy}>{icons::PRINTER.with(t!("make-batch"))}</button>
                    }
                </div>
            </div>
            <div class="stack word-extras">

                <div class="row">
                    if can_save {
                        if hall.is_informal() {
                            <a class="button" href={HallRoute::of(&hall).href()}>{t!("back-to-game")}</a>
                        } else {
                            <a class="button" href={Route::of(Kind::Hall).to_string()}>{t!("back-to-hall")}</a>
                        }
                    } else if layout.is_some() && !is_busy {
                        if !is_party { <button onclick={action(play, false)}>{icons::PLAY.with(t!("play-list"))}</button> }
                        if link.occasion.is_none() && link.empty_squares == 0 { <button onclick={action(play_online, false)}>{icons::WIFI.with(t!("play-online"))}</button> }
                        <button aria-live="polite" onclick={action(|_, _, _| Some(()), true)}>{if is_saved { t!("list-saved") } else { t!("keep-list") }}</button>
                    }
                </div>
                if let (Some(layout), Ok(players), false) = (layout, players, is_party || *is_busy || link.empty_squares > 0) { <Outlook {layout} {players} /> }
            </div>
        </>
    }
}

fn wanted(
    link: &WordsLink,
    list: &WordList,
    fault: Option<String>,
    players: Result<u16, Phrase>,
) -> Result<KeptList, Phrase> {
    if let Some(fault) = fault {
        return Err(Phrase::new(move || fault.clone()));
    }
    let title = name::tidy(&page::normalised(&link.title)).map_err(|bad| Phrase::of(Layout::BALLS_75, bad))?;
    let look = link.look.clone().tidied().map_err(|bad| Phrase::of(Layout::BALLS_75, bad))?;
    Ok(KeptList { title, look, players: players?, ..KeptList::with_list(link, list.clone()) })
}

/// Going back is the obvious way to mend a spelling, and must not make a second Hall.
fn open_hall(session: &mut Session<Bingo>, kept: &KeptList, form: &Form) -> Option<dealing::Dealt> {
    let dealt = dealing::open_hall(session, kept)?;
    let edit = if kept.empty_squares == 0 { dealt.id.clone() } else { String::new() };
    form.keep_at(&WordsLink { edit, ..kept.link() });
    Some(dealt)
}

fn make_cards(session: &mut Session<Bingo>, kept: &KeptList, form: &Form) -> Option<()> {
    let sheets = if kept.empty_squares == 0 {
        open_hall(session, kept, form)?.sheets
    } else {
        form.keep_at(&kept.link());
        dealing::print_link_of_list(kept)?
    };
    page::go(&Route::Print(Ok(sheets)).to_string());
    Some(())
}

fn play(session: &mut Session<Bingo>, kept: &KeptList, form: &Form) -> Option<()> {
    page::go(&open_hall(session, kept, form)?.part.href());
    Some(())
}

fn play_online(_: &mut Session<Bingo>, kept: &KeptList, form: &Form) -> Option<()> {
    form.keep_at(&kept.link());
    page::go(&Route::Online(kept.link()).to_string());
    Some(())
}

fn change_hall(session: &mut Session<Bingo>, kept: &KeptList, _: &Form) -> Option<()> {
    kept.set_up().into_iter().try_for_each(|command| session.run(command).map(drop))?;
    let hall = session.game();
    let has_own_cards = hall.occasion().is_some_and(|occasion| occasion.has_a_list()) && hall.has_handouts();
    let next = if has_own_cards {
        Route::Print(Ok(PrintLink { per_page: kept.per_page, ..dealing::print_link(session.id(), hall) }))
    } else {
        Route::Hall(HallRoute::Setup(Step::Night))
    };
    page::go(&next.to_string());
    Some(())
}
