//! The audience's window. It follows one Hall, passes its keys on, and has no say in the game.

use crate::browser::{channel, entropy::entropy, keys, page, saves::saves, wake_lock};
use crate::games::hall::Bingo;
use crate::links::route::Route;
use crate::saves::{SaveText, save_file};
use crate::screens::wall::{Broadcast, FromTheWall, Show};
use crate::text::{self, names, t, words::ShownCall};
use crate::ui::{
    components::{
        ball::{Announcement, calls_attribute},
        caller::shortcuts::{Action, shortcut},
        stage::Stage,
    },
    contexts::{pictures::PicturesProvider, settings::use_settings},
    hooks::{use_interval, use_stable},
};
use std::rc::Rc;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    /// The Hall's id. Without one, the window stays with the first that answers.
    pub hall: Option<String>,
}

#[derive(Clone)]
struct Followed {
    hall: Option<String>,
    show: Option<Rc<Show>>,
}

impl Followed {
    /// Until the Hall answers, its save is shown.
    fn saved(hall: Option<String>) -> Self {
        let play = match &hall {
            Some(id) => saves().read_id(id).and_then(|text| Some(save_file::read(&text.read(), entropy).ok()?.1)),
            None => saves().peek::<Bingo>(),
        };
        Self { show: play.map(|play| Show::of(&play, text::language()).into()), hall }
    }

    fn after(&self, message: Broadcast) -> Option<Self> {
        match message {
            Broadcast::Show(hall, show) if show.is_sound() && self.hall.as_ref().is_none_or(|own| *own == hall) => {
                Some(Self { hall: Some(hall), show: Some(show.into()) })
            }
            Broadcast::Moved(from, to) if self.hall.as_ref() == Some(&from) => {
                Some(Self { hall: Some(to), ..self.clone() })
            }
            _ => None,
        }
    }
}

#[hook]
fn use_followed(wanted: Option<String>) -> Followed {
    let followed = use_state(|| Followed::saved(wanted.clone()));
    let hear = use_stable(Callback::from({
        let followed = followed.clone();
        move |message| {
            let Some(next) = followed.after(message) else { return };
            // The address keeps to the Hall, for a reload.
            if next.hall != followed.hall {
                page::replace(&Route::Screen(next.hall.clone()).to_string());
            }
            followed.set(next);
        }
    }));
    use_effect_with((), move |()| channel::listen(move |message| hear.emit(message)));
    use_effect_with(wanted, {
        let followed = followed.clone();
        move |wanted| {
            if *wanted != followed.hall {
                followed.set(Followed::saved(wanted.clone()));
            }
            channel::post(&FromTheWall::Hello);
        }
    });
    (*followed).clone()
}

#[component]
pub fn ScreenPage(Props { hall }: &Props) -> Html {
    let settings = use_settings();
    let Followed { hall, show } = use_followed(hall.clone());
    // The host's language, whatever this browser's settings say.
    use_effect_with(show.as_ref().map(|show| show.language), move |&language| {
        settings.impose(language);
        move || settings.impose(None)
    });
    use_effect_with((), |()| wake_lock::keep_awake());
    use_effect_with(hall.clone(), |hall| {
        let hall = hall.clone();
        let is_passed_on =
            |key: &str| shortcut(key).filter(|key| key.action != Action::ListKeys).map(|_| key.to_owned());
        keys::on_shortcut(is_passed_on, move |key| {
            if let Some(hall) = &hall {
                channel::post(&FromTheWall::Key(hall.clone(), key));
            }
        })
    });
    let beat = move |()| {
        if let Some(hall) = hall.as_ref().filter(|_| !page::is_hidden()) {
            channel::post(&FromTheWall::Beat(hall.clone()));
        }
    };
    use_interval(Some(1000), beat.into());

    html! {
        <div class={classes!("screen", "felt", show.as_ref().and_then(|show| show.table.as_ref()).map(|_| "wooden"))} data-calls={show.as_ref().map(|show| calls_attribute(&show.calls)).unwrap_or_default()}>
            <h1 class="unseen">{t!("big-screen")}</h1>
            if let Some(show) = &show {
                <Announcement
                    latest={ShownCall::all_shown(&show.layout, &show.calls, &show.words).pop()}
                    count={names::calls_so_far(&show.layout, show.call_count())}
                    news={text::hall::winners_on_show(show)}
                />
                <PicturesProvider ids={show.look.pictures_with(&show.layout)}><Stage show={show.clone()} is_silent=true /></PicturesProvider>
            } else {
                <p>{t!("waiting-for-hall")}</p>
            }
            <button class="small full-screen" onclick={|_| page::set_full_screen(true)}>{t!("full-screen")}</button>
        </div>
    }
}
