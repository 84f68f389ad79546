//! The addresses that start a Hall for an occasion. The Hall that was current stays under My games.

use super::HallPage;
use crate::browser::{page, saves::saves};
use crate::games::{
    Kind,
    hall::{Bingo, Occasion, Phase},
};
use crate::links::route::{HallRoute, Route};
use crate::rules::Layout;
use crate::text::{inputs, t};
use crate::ui::contexts::settings::use_settings;
use yew::prelude::*;

/// Keeps the current Hall if it `fits`, and otherwise puts the `new` one in its place. Gives where that one is played.
fn current_or(new: Bingo, fits: impl FnOnce(&Bingo) -> bool) -> HallRoute {
    match saves().peek::<Bingo>().filter(|play| fits(play.game())) {
        Some(play) => HallRoute::of(play.game()),
        None => {
            let part = HallRoute::of(&new);
            saves().open_draft(new);
            part
        }
    }
}

#[derive(PartialEq, Properties)]
pub struct CallProps {
    pub balls: Option<String>,
}

#[component]
pub fn CallPage(CallProps { balls }: &CallProps) -> Html {
    let settings = use_settings();
    use_effect_with((), move |()| {
        settings.speak_by_default(true);
        move || settings.speak_by_default(false)
    });
    // Not an effect, which would show the last Hall for a moment.
    let key = use_memo(balls.clone(), |balls| {
        let layout = match balls {
            Some(balls) => Some(balls.parse().ok().and_then(Layout::with_balls)?),
            None => None,
        };
        let new = Bingo::for_occasion(Some(Occasion::Calling), layout.clone().unwrap_or_default());
        let part = current_or(new, |hall| {
            hall.occasion() == Some(Occasion::Calling) && layout.is_none_or(|layout| layout == *hall.layout())
        });
        // The desk has given it a programme, which only the desk can run.
        if part != HallRoute::Call {
            page::replace(&part.href());
        }
        Some(saves().current(Kind::Hall).map(|game| game.key).unwrap_or_default())
    });

    html! {
        if let Some(key) = Option::clone(&key) {
            <HallPage {key} part={HallRoute::Call} />
        } else {
            <div class="sheet stack narrow">
                <h1>{t!("just-call")}</h1>
                <p class="alert" role="alert">{t!("bad-balls", typed = inputs::excerpt(balls.as_deref().unwrap_or_default()))}</p>
                <a class="button main" href={Route::Call(None).to_string()}>{t!("start")}</a>
            </div>
        }
    }
}

#[component]
pub fn NightPage() -> Html {
    use_effect_with((), |()| {
        let new = Bingo::for_occasion(Some(Occasion::Night), Layout::default());
        page::replace(
            &current_or(new, |hall| hall.occasion() == Some(Occasion::Night) && hall.phase() != Phase::Over).href(),
        );
    });
    Html::default()
}
