//! Play online: what to play, and the one press that opens a room.

use crate::browser::{
    entropy::{dice, entropy},
    page,
    saves::saves,
    site,
};
use crate::games::{
    Kind, Play, RuleSet,
    hall::{Bingo, Command, Occasion},
    tombala::{DefaultName, Table, Tombala},
};
use crate::links::{
    route::{HallRoute, Route},
    word_link::WordsLink,
};
use crate::rules::Layout;
use crate::saves::{id_of, lists::KeptList};
use crate::text::{self, Phrase, live, t, words};
use crate::ui::{
    at_most,
    components::{
        ball::hue,
        captions::CaptionCheck,
        choices::{Segments, Select, options},
        gallery::{self, GalleryButton},
        rules_choice::RulesChoice,
    },
    contexts::{
        overlays::use_alerts,
        settings::{use_language, use_settings},
    },
    hooks::use_stored,
    pages::words::dealing,
    room::{online, open_rooms},
};
use yew::{platform::spawn_local, prelude::*};

const LAYOUTS: [&Layout; 2] = [Layout::BALLS_75, Layout::BALLS_90];
/// Offered to somebody who has no list of their own.
const FIRST_LIST: &str = "work/meeting.txt";
const SITE_PATIENCE_MS: u32 = 3_000;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Choice {
    Numbers,
    List,
    Tombala,
}

#[derive(PartialEq, Properties)]
pub struct Props {
    /// A list that the word maker has sent along. It is empty otherwise.
    pub link: WordsLink,
}

#[component]
pub fn OnlinePage(Props { link }: &Props) -> Html {
    let settings = use_settings();
    let alerts = use_alerts();
    let brought = (!link.text.is_empty()).then(|| KeptList::of_link(link));
    let choice = use_state_eq(|| if brought.is_some() { Choice::List } else { Choice::Numbers });
    let layout = use_state_eq(|| 0);
    let rules = use_state_eq(|| RuleSet::British);
    let list = use_state_eq(|| brought);
    let site = use_state_eq(|| None);
    let set_site = site.setter();
    use_effect_with((), move |()| {
        spawn_local(async move {
            at_most(SITE_PATIENCE_MS, site::load()).await;
            set_site.set(Some(site::known()));
        });
    });

    let open = {
        let alerts = alerts.clone();
        let (choice, layout, rules, list) = (*choice, LAYOUTS[*layout], *rules, Option::clone(&list));
        move |_| {
            let hall = match choice {
                Choice::Tombala => {
                    online::choose(table());
                    return page::go(&Route::TombalaLobby.to_string());
                }
                Choice::Numbers => {
                    let cards = if layout == RuleSet::LAYOUT {
                        Command::SetRules(rules)
                    } else {
                        Command::SetLayout(layout.clone())
                    };
                    hall_of([cards, Command::SetTitle(t!("online-bingo").into())])
                }
                Choice::List => list.as_ref().and_then(|kept| hall_of(kept.set_up())),
            };
            if let Some(hall) = alerts.accept(hall.ok_or(Phrase::new(|| t!("choose-a-list-first")))) {
                online::choose(hall);
                page::go(&HallRoute::Lobby.href());
            }
        }
    };
    let choices = [
        (Choice::Numbers, "7", t!("online-numbers"), t!("online-numbers-about")),
        (Choice::List, "Aa", t!("online-list"), t!("online-list-about")),
        (Choice::Tombala, "90", t!("tombala"), t!("online-tombala-about")),
    ];
    let choose = choice.setter().to_callback();
    let kind = if *choice == Choice::Tombala { Kind::Tombala } else { Kind::Hall };
    let has_a_room = saves().current(kind).is_some_and(|game| open_rooms::is_on_air(id_of(&game.key)));
    let open = html! { <button class="main" disabled={site.is_none()} onclick={open}>{t!("open-the-room")}</button> };
    let on_caption =
        list.as_ref().map(|kept| dealing::on_caption(kept, &alerts, list.setter().to_callback().reform(Some)));
    let is_reachable = settings.public_link(&Route::Home).is_some();
    html! {
        <div class="online stack narrow">
            <h1>{t!("play-online")}</h1>
            <p>{t!("online-about")}</p>
            <div class="online-choices" role="group" aria-label={t!("what-to-play")}>
                for (index, (one, sign, name, about)) in choices.into_iter().enumerate() {
                    <div class={hue(index)}>
                        <span class="ball" aria-hidden="true"><span>{sign}</span></span>
                        <button aria-pressed={(*choice == one).to_string()} onclick={choose.reform(move |_| one)}>{name}</button>
                        <span>{about}</span>
                    </div>
                }
            </div>
            if *choice == Choice::Numbers {
                <Segments
                    label={t!("what-to-play")}
                    hides_label=true
                    options={options(LAYOUTS.map(text::names::layout))}
                    chosen={*layout}
                    on_choose={layout.setter().to_callback()}
                />
                if LAYOUTS[*layout] == RuleSet::LAYOUT { <RulesChoice chosen={*rules} on_choose={rules.setter().to_callback()} /> }
            } else if *choice == Choice::List {
                <ListChoice list={Option::clone(&list)} on_choose={list.setter().to_callback().reform(Some)} />
            }
            if has_a_room { <p class="verdict">{t!("room-is-open-already")}</p> }
            if let Some((kept, on_caption)) = list.as_ref().zip(on_caption).filter(|_| *choice == Choice::List) {
                <CaptionCheck list={kept.list.clone()} {on_caption}>{open}</CaptionCheck>
            } else {
                {open}
            }
            if let Some(site) = &*site {
                <p class="hint">{live::privacy(&site.server)}</p>
                if !is_reachable { <p class="alert">{t!("online-on-localhost")}</p> }
            }
        </div>
    }
}

/// It has its cards' kind from the start, so that Undo cannot take that away. `None` for a list that fills no card.
fn hall_of(set_up: impl IntoIterator<Item = Command>) -> Option<Bingo> {
    let mut play = Play::new(Bingo::for_occasion(Some(Occasion::Online), Layout::default()), entropy);
    play.run_all(set_up).ok()?;
    play.game().layout().fills_a_card().then(|| play.game().clone())
}

fn table() -> Tombala {
    let names = [1, 2].map(|number| text::tombala::default_name(DefaultName { computer: false, number }));
    Tombala::new(Table::new(names, &mut dice()))
}

#[derive(PartialEq, Properties)]
struct ListProps {
    list: Option<KeptList>,
    on_choose: Callback<KeptList>,
}

/// It begins with the latest of My lists, or else a ready one.
#[component]
fn ListChoice(ListProps { list, on_choose }: &ListProps) -> Html {
    let language = use_language();
    let stored = use_stored(|| async { saves().lists().await });
    let mut lists: Vec<KeptList> =
        stored.iter().flat_map(|lists| &lists.all).filter(|kept| kept.list.fills_a_card()).cloned().collect();
    use_effect_with(stored.is_some() && list.is_none(), {
        let (latest, on_choose) = (lists.first().cloned(), on_choose.clone());
        move |&needs_one| match latest {
            _ if !needs_one => {}
            Some(latest) => on_choose.emit(latest),
            None => spawn_local(async move {
                let ready = gallery::fetch_named_list(language, FIRST_LIST).await;
                ready.iter().for_each(|link| on_choose.emit(KeptList::of_link(link)));
            }),
        }
    });
    let place = list.as_ref().and_then(|list| lists.iter().position(|kept| kept.id() == list.id()));
    if place.is_none() {
        lists.splice(..0, list.clone());
    }
    let title = |kept: &KeptList| if kept.title.is_empty() { words::examples(&kept.list) } else { kept.title.clone() };
    let titles: Vec<String> = lists.iter().map(title).collect();
    html! {
        <section class="sheet stack">
            if let Some(list) = list {
                <Select label={t!("online-list")} hides_label=true options={titles} chosen={place.unwrap_or(0)} on_choose={on_choose.reform(move |index: usize| lists[index].clone())} />
                <p class="hint" dir="auto">{words::examples(&list.list)}</p>
            }
            <div class="row">
                <GalleryButton on_choose={on_choose.reform(|link| KeptList::of_link(&link))} />
                <a class="button" href={Route::Words(WordsLink::default()).to_string()}>{t!("new-list")}</a>
            </div>
        </section>
    }
}
