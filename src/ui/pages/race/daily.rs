//! Today's race: opening the day's one try, and its result to share.

use super::RacePage;
use crate::browser::{clock, intl, page, saves::saves};
use crate::games::race::{Day, DayResult};
use crate::links::route::Route;
use crate::text::{self, t};
use crate::ui::{
    components::{icons, modal::Modal, share::CopyButton},
    contexts::settings::{use_language, use_settings},
    hooks::use_interval,
};
use yew::prelude::*;

const MS_BETWEEN_LOOKS_AT_THE_DATE: u32 = 10_000;

#[derive(PartialEq, Properties)]
pub struct Props {
    /// The day of a try to go back to.
    pub day: Option<Day>,
}

#[component]
pub fn DailyPage(&Props { day }: &Props) -> Html {
    use_language();
    let day_to_play = || saves().diary().day_to_play(intl::today(), clock::now());
    let today = use_state_eq(day_to_play);
    // The page may stay open overnight. A result stays until the page has been out of sight.
    let follow_calendar = today.setter().to_callback().reform(move |()| day_to_play());
    use_interval(
        Some(MS_BETWEEN_LOOKS_AT_THE_DATE),
        Callback::from({
            let (shown, follow_calendar) = (*today, follow_calendar.clone());
            move |()| {
                if saves().diary().get(shown).is_none() {
                    follow_calendar.emit(());
                }
            }
        }),
    );
    use_effect_with((), move |()| page::on_visibility_change(move || follow_calendar.emit(())));

    // Another day's race can be finished or looked at, but not begun.
    let day = day.filter(|&day| saves().diary().get(day).is_some()).unwrap_or(*today);
    let is_playable = use_memo(day, |&day| saves().open_day(day));

    html! {
        if *is_playable {
            <RacePage key={day.to_string()} />
        } else if let Some(result) = saves().diary().get(day).cloned() {
            <section class="race felt only-result">
                <h1 class="unseen">{t!("todays-race")}</h1>
                <DayHead result={result.clone()} />
                <DayFigures />
                <DayActions {result} />
            </section>
        }
    }
}

#[derive(PartialEq, Properties)]
pub struct ResultProps {
    pub result: DayResult,
}

#[component]
pub fn DayHead(ResultProps { result }: &ResultProps) -> Html {
    let language = use_language();
    html! {
        <div class="race-head day-result">
            <p class="day">{t!("race-of-day", date = intl::format_day(result.day, language.code()))}</p>
            <h2>{text::race::day_headline(result)}</h2>
            <p>{t!("points-after-balls", points = result.points, count = result.calls)}</p>
        </div>
    }
}

#[component]
pub fn DayFigures() -> Html {
    use_language();
    let diary = saves().diary();
    let figures = [
        (t!("figure-streak"), diary.streak(intl::today())),
        (t!("figure-played"), diary.played()),
        (t!("figure-won"), diary.won()),
        (t!("figure-best"), diary.best() as usize),
    ];
    html! { <dl class="day-figures">for (name, count) in figures { <div><dt>{name}</dt><dd>{t!("a-number", count)}</dd></div> }</dl> }
}

#[component]
pub fn DayActions(ResultProps { result }: &ResultProps) -> Html {
    let settings = use_settings();
    let is_shown = use_state_eq(|| false);
    let date = intl::format_day(result.day, text::language().code());
    let picture = text::race::shared(result, &date, saves().diary().streak(result.day));
    let text = text::names::joined([picture].into_iter().chain(settings.public_link(&Route::DailyRace(None))), "\n");
    let share = {
        let (text, is_shown) = (text.clone(), is_shown.clone());
        move |_| if page::can_share() { page::share_text(&text) } else { is_shown.set(true) }
    };

    html! {
        <div class="race-moves">
            <a class="button" href={Route::Race.to_string()}>{t!("race-for-practice")}</a>
            <button class="main" onclick={share}>{icons::SHARE.with(t!("share-link"))}</button>
            if *is_shown { <SharedText {text} on_close={is_shown.setter().to_callback().reform(|()| false)} /> }
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct TextProps {
    text: AttrValue,
    on_close: Callback<()>,
}

/// For a device with no list of apps to share with. It is copied as it opens.
#[component]
fn SharedText(TextProps { text, on_close }: &TextProps) -> Html {
    use_language();
    let field = use_node_ref();
    html! {
        <Modal title={t!("your-result")} {on_close}>
            <textarea ref={&field} rows={(text.lines().count() + 1).to_string()} readonly=true aria-label={t!("your-result")} value={text} />
            <p class="hint">{t!("share-legend")}</p>
            <CopyButton label={t!("copy-text")} {field} {text} is_at_once=true />
        </Modal>
    }
}
