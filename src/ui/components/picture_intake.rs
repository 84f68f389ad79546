//! Pictures going in: their buttons, how far they have got, and what went wrong.

use super::icons::Icon;
use crate::browser::{
    files::{self, File},
    pictures,
    saves::saves,
};
use crate::import::picture::BadPicture;
use crate::rules::PictureId;
use crate::text::{looks, t};
use crate::ui::contexts::{pictures::use_pictures, settings::use_language};
use std::rc::Rc;
use yew::{platform::spawn_local, prelude::*};

/// The rest are counted.
const MAX_NAMED: usize = 20;

#[derive(Clone, Default, PartialEq)]
pub struct Progress {
    done: usize,
    total: usize,
    refused: Vec<(String, BadPicture)>,
}

pub enum Step {
    Queued(usize),
    Done(Option<(String, BadPicture)>),
}

impl Reducible for Progress {
    type Action = Step;

    fn reduce(self: Rc<Self>, step: Step) -> Rc<Self> {
        let mut progress = if self.done == self.total { Self::default() } else { Self::clone(&self) };
        match step {
            Step::Queued(count) => progress.total += count,
            Step::Done(refusal) => {
                progress.done += 1;
                progress.refused.extend(refusal);
            }
        }
        Rc::new(progress)
    }
}

#[derive(Clone, PartialEq)]
pub struct Intake(UseReducerHandle<Progress>);

#[hook]
pub fn use_intake() -> Intake {
    Intake(use_reducer(Progress::default))
}

impl Intake {
    pub fn is_busy(&self) -> bool {
        self.0.done < self.0.total
    }

    /// Takes the files one by one, as a photo is large until it has been scaled down. `room` is how many may go in,
    /// `known` are there already, and `on_added` gets each picture with its file's name.
    pub fn add(
        &self,
        files: Vec<File>,
        mut room: usize,
        mut known: Vec<PictureId>,
        on_added: Callback<(PictureId, String)>,
    ) {
        let progress = self.0.dispatcher();
        progress.dispatch(Step::Queued(files.len()));
        spawn_local(async move {
            for file in files {
                let added = if room == 0 { Err(BadPicture::ListFull) } else { pictures::add(&file).await };
                let added = added.and_then(|id| if known.contains(&id) { Err(BadPicture::Repeat) } else { Ok(id) });
                if let Ok(id) = added {
                    room -= 1;
                    known.push(id);
                    on_added.emit((id, file.name()));
                }
                progress.dispatch(Step::Done(added.err().map(|bad| (file.name(), bad))));
            }
        });
    }

    pub fn html(&self) -> Html {
        let Progress { done, total, refused } = &*self.0;
        html! {
            <>
                if self.is_busy() {
                    <label class="field intake">
                        <span>{t!("adding-pictures", done = done + 1, total = *total)}</span>
                        <progress max={total.to_string()} value={done.to_string()} />
                    </label>
                }
                if !refused.is_empty() {
                    <div class="alert" role="alert">
                        for (file, bad) in refused.iter().take(MAX_NAMED) { <p>{looks::refused(file, *bad)}</p> }
                        if refused.len() > MAX_NAMED { <p>{t!("and-more", count = refused.len() - MAX_NAMED)}</p> }
                    </div>
                }
            </>
        }
    }
}

#[derive(PartialEq, Properties)]
pub struct PickerProps {
    pub icon: Icon,
    pub label: AttrValue,
    pub on_files: Callback<Vec<File>>,
    #[prop_or_default]
    pub takes_many: bool,
    /// Opens a phone's camera in place of its pictures.
    #[prop_or_default]
    pub is_camera: bool,
    #[prop_or_default]
    pub hides_label: bool,
}

#[component]
pub fn PicturePicker(props: &PickerProps) -> Html {
    let onchange = props.on_files.filter_reform(|event: Event| {
        Some(files::take_picked(&event.target_unchecked_into())).filter(|files| !files.is_empty())
    });
    html! {
        <label class={classes!("button", props.hides_label.then_some("icon-only"))} title={props.hides_label.then(|| props.label.clone())}>
            {props.icon.html()}
            <span class={props.hides_label.then_some("unseen")}>{&props.label}</span>
            <input
                type="file"
                class="unseen"
                accept="image/*"
                multiple={props.takes_many}
                capture={props.is_camera.then_some("environment")}
                onchange={move |event| _ = onchange.emit(event)}
            />
        </label>
    }
}

#[derive(PartialEq, Properties)]
pub struct WarningProps {
    pub ids: Vec<PictureId>,
}

/// Says which of the pictures are not here, or will not stay.
#[component]
pub fn PictureWarnings(WarningProps { ids }: &WarningProps) -> Html {
    use_language();
    let pictures = use_pictures();
    let missing = ids.iter().filter(|&&id| pictures.lacks(id)).count();
    let unsaved = ids.iter().filter(|&&id| saves().is_picture_unsaved(id)).count();
    html! {
        <>
            if unsaved > 0 { <p class="alert" role="alert">{t!("pictures-unsaved", count = unsaved)}</p> }
            if missing > 0 { <p class="alert" role="alert">{t!("pictures-missing", count = missing)}</p> }
        </>
    }
}
