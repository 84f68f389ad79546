//! Making word cards: a list, with a card beside it that follows every change.

mod list;
mod options;
mod outlook;

use crate::browser::{clock::Timeout, page};
use crate::games::{
    Kind,
    hall::{Bingo, Command},
    name,
};
use crate::import::{fields, word_list};
use crate::links::{
    link::PrintLink,
    route::{HallRoute, Route, Step},
    word_link::WordsLink,
};
use crate::rules::{Card, CardNumber, Layout, WordList};
use crate::text::{self, Phrase, Words, fit, t, words};
use crate::ui::{
    components::{
        card::CardView,
        fields::{TextField, use_draft},
        share::Share,
    },
    contexts::{overlays::use_alerts, settings::use_language},
    game::{Session, use_game},
    wall::with_the_wall,
};
use std::rc::Rc;
use yew::prelude::*;

const USUAL_CLASS: &str = "28";
/// Safari refuses more than a few changes of address a second.
const MS_UNTIL_KEPT: u32 = 400;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub link: WordsLink,
}

/// What has been typed and chosen.
#[derive(PartialEq)]
pub struct Form(WordsLink);

type Change = Box<dyn FnOnce(&mut WordsLink)>;

impl Reducible for Form {
    type Action = Change;

    fn reduce(self: Rc<Self>, change: Change) -> Rc<Self> {
        let mut link = self.0.clone();
        change(&mut link);
        Rc::new(Self(link))
    }
}

#[derive(PartialEq, Properties)]
pub struct FormProps {
    pub form: UseReducerHandle<Form>,
}

fn changing<T: 'static>(form: &UseReducerHandle<Form>, change: fn(&mut WordsLink, T)) -> Callback<T> {
    let form = form.dispatcher();
    Callback::from(move |input| form.dispatch(Box::new(move |link| change(link, input))))
}

/// The form is kept in the address, so that a reload loses nothing.
#[hook]
fn use_form(link: &WordsLink) -> UseReducerHandle<Form> {
    let form = use_reducer_eq(|| Form(link.clone()));
    let kept = use_mut_ref(|| link.clone());
    use_effect_with(link.clone(), {
        let (form, kept) = (form.dispatcher(), kept.clone());
        move |link| {
            if kept.replace(link.clone()) != *link {
                let link = link.clone();
                form.dispatch(Box::new(|form| *form = link));
            }
        }
    });
    use_effect_with(form.0.clone(), move |typed| {
        let typed = typed.clone();
        let timeout = Timeout::new(MS_UNTIL_KEPT, move || {
            if kept.replace(typed.clone()) != typed {
                page::replace(&Route::Words(typed).to_string());
            }
        });
        move || drop(timeout)
    });
    form
}

#[component]
pub fn WordsPage(Props { link }: &Props) -> Html {
    use_language();
    let alerts = use_alerts();
    let game = use_game(|_| Bingo::default());
    let form = use_form(link);
    let players = use_draft(USUAL_CLASS);
    let reading = use_memo(form.0.text.clone(), |text| word_list::read(&page::normalised(text)));
    let list = form.0.list(&reading);
    let faults = words::faults(&reading, &list);
    let layout = Some(list.clone()).filter(WordList::fills_a_card).and_then(Layout::of_words);
    let count = fields::count(&players.text(), PrintLink::MAX_AT_A_TIME);

    let hall = game.get();
    let is_edit = form.0.is_edit;
    let can_save = is_edit && hall.can_edit_to(&list);
    let changed = if can_save { hall.spellings_changed_by(&list) } else { Vec::new() };
    let last_list = hall.layout().words().filter(|last| !last.items.is_empty() && !is_edit);
    let ready = faults.first().cloned().map_or(Ok(list.clone()), |fault| Err(Phrase::new(move || fault.clone())));
    let title =
        name::tidy(&page::normalised(&form.0.title)).map_err(|bad| Phrase::new(move || bad.words(Layout::BALLS_75)));
    let make = game.callback({
        let wanted = ready.clone().and_then(|list| Ok((list, title.clone()?, count.clone()?)));
        let alerts = alerts.clone();
        move |session, _: MouseEvent| {
            _ = alerts
                .accept(wanted.clone())
                .and_then(|wanted| with_the_wall(session, |session| make_cards(session, wanted)))
        }
    });
    let save = game.callback(move |session, _: MouseEvent| {
        let wanted = ready.clone().and_then(|list| Ok((list, title.clone()?)));
        if let Some((list, title)) = alerts.accept(wanted)
            && session.run(Command::SetWords(list)).and_then(|_| session.run(Command::SetTitle(title))).is_some()
        {
            page::go(&HallRoute::Setup(Step::Night).href());
        }
    });
    let shared = Route::Words(WordsLink { is_edit: false, ..form.0.clone() });

    html! {
        <div class="word-maker">
            <h1>{t!("word-bingo")}</h1>
            <div class="sheet stack">
                <list::ListField form={form.clone()} last={last_list.map(|last| WordsLink::of(last, hall.title()))} />
                <div class="stack" aria-live="polite">
                    if !form.0.text.trim().is_empty() {
                        <p class="hint">{t!("so-many-items", count = list.items.len())}</p>
                        for fault in &faults { <p class="alert">{fault}</p> }
                    }
                    if let Some(repeats) = words::repeats(&reading) { <p class="verdict">{repeats}</p> }
                </div>
                <options::Options form={form.clone()} items={list.items.len()} />
            </div>
            <div class="sheet stack">
                if let Some(layout) = &layout {
                    <div class="word-preview" role="group" aria-label={t!("card-preview")}>
                        <CardView {layout} card={Card::new(layout, CardNumber::FIRST)} is_picture=true />
                    </div>
                } else {
                    <p class="word-preview none hint">{t!("preview-waits")}</p>
                }
                if is_edit && !can_save { <p class="verdict">{t!("needs-new-cards")}</p> }
                if !changed.is_empty() { <p class="verdict" role="status">{text::hall::cards_differ(&changed)}</p> }
                if can_save && game.is_watching() { <p class="alert">{t!("other-tab")}</p> }
                <div class="entry">
                    if can_save {
                        <button class="main" onclick={save} disabled={game.is_watching()}>{t!("save-list")}</button>
                    } else {
                        <TextField label={t!("how-many-players")} draft={players} is_numeric=true />
                        <button class="main" onclick={make}>{t!("make-batch")}</button>
                    }
                </div>
                if let (Some(layout), Ok(players)) = (&layout, count) { <outlook::Outlook {layout} {players} /> }
                if is_edit { <a href={Route::of(Kind::Hall).to_string()}>{t!("back-to-hall")}</a> }
                if layout.is_some() {
                    <details>
                        <summary>{t!("share-list")}</summary>
                        <Share route={shared} />
                    </details>
                }
            </div>
        </div>
    }
}

/// Deals the cards in a Hall of their own. The one that was open stays under My games.
fn make_cards(session: &mut Session<Bingo>, (list, title, count): (WordList, String, u16)) -> Option<()> {
    session.start_over(Bingo::default());
    session.run(Command::SetWords(list))?;
    session.run(Command::SetTitle(title))?;
    session.run(Command::DealFromOne(count.into()))?;
    let layout = session.game().layout();
    let cards = session.game().deck().cards().iter().map(Card::number).collect();
    let usual = PrintLink::new(layout, cards);
    let per_page = if layout.words().is_some_and(fit::needs_large_cards) { 2 } else { usual.per_page };
    // Going back is the obvious way to mend a spelling, and must not make a second Hall.
    let made = WordsLink::of(layout.words()?, session.game().title());
    page::replace(&Route::Words(WordsLink { is_edit: true, ..made }).to_string());
    page::go(&Route::Print(Ok(PrintLink { per_page, ..usual })).to_string());
    Some(())
}
