//! A theme's drawings, the logo, and the choices that make a look.

use super::{
    choices::{Segments, options, place_of},
    face,
};
use crate::games::Theme;
use crate::rules::{OnTheWall, PictureId};
use crate::text::{looks, t};
use crate::ui::contexts::{pictures::use_pictures, settings::use_language};
use yew::prelude::*;

/// The borders at the top and the foot. They are content and not backgrounds, so that every browser prints them.
pub fn ornaments(theme: Theme) -> Html {
    html! { if theme != Theme::Plain { <><i class="ornament at-top" aria-hidden="true" /><i class="ornament at-foot" aria-hidden="true" /></> } }
}

#[derive(PartialEq, Properties)]
pub struct LogoProps {
    pub id: Option<PictureId>,
}

#[component]
pub fn Logo(LogoProps { id }: &LogoProps) -> Html {
    use_language();
    let pictures = use_pictures();
    html! { if let Some(id) = id.filter(|&id| !pictures.lacks(id)) { <span class="logo">{face::photo(id, t!("logo"), &pictures)}</span> } }
}

#[derive(PartialEq, Properties)]
pub struct PickerProps {
    pub chosen: Theme,
    pub on_choose: Callback<Theme>,
}

/// It shows no theme's font, so that only the chosen one is fetched.
#[component]
pub fn ThemePicker(&PickerProps { chosen, ref on_choose }: &PickerProps) -> Html {
    use_language();
    html! {
        <div class="field">
            <span>{t!("theme-named", theme = looks::theme(chosen))}</span>
            <div class="swatches" role="group" aria-label={t!("theme")}>
                for theme in Theme::ALL {
                    <button
                        type="button"
                        class={format!("theme-{}", theme.id())}
                        data-theme={theme.id()}
                        aria-label={looks::theme(theme)}
                        title={looks::theme(theme)}
                        aria-pressed={(theme == chosen).to_string()}
                        onclick={on_choose.reform(move |_| theme)}
                    >
                        <i class="motif" aria-hidden="true" />
                    </button>
                }
            </div>
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub struct WallProps {
    pub chosen: OnTheWall,
    pub on_choose: Callback<OnTheWall>,
}

#[component]
pub fn WallChoice(WallProps { chosen, on_choose }: &WallProps) -> Html {
    use_language();
    html! {
        <Segments
            label={t!("wall-shows")}
            options={options(OnTheWall::ALL.map(looks::on_the_wall))}
            chosen={place_of(&OnTheWall::ALL, chosen)}
            on_choose={on_choose.reform(|index: usize| OnTheWall::ALL[index])}
        />
    }
}
