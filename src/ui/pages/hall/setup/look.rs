//! The night's theme and logo, and what else is on its cards.

use crate::browser::saves::saves;
use crate::games::{Look, hall::Command};
use crate::text::t;
use crate::ui::{
    components::{
        choices::Checkbox,
        fields::SavedField,
        icons,
        look::{Logo, ThemePicker},
        picture_intake::{PicturePicker, PictureWarnings, use_intake},
    },
    pages::hall::desk::{Desk, use_desk},
};
use yew::{platform::spawn_local, prelude::*};

/// Tells whether the change was taken.
fn change(desk: &Desk, change: impl FnOnce(&mut Look)) -> bool {
    desk.run_made(|hall| {
        let mut look = hall.look().clone();
        change(&mut look);
        Command::SetLook(look)
    })
}

#[derive(PartialEq, Properties)]
pub struct Props {
    /// The page of a book has no space for more lines.
    #[prop_or_default]
    pub has_lines: bool,
}

#[component]
pub fn LookChoices(&Props { has_lines }: &Props) -> Html {
    let desk = use_desk();
    let intake = use_intake();
    let hall = desk.hall();
    let look = hall.look();
    let on_logo = desk.callback(|desk, (id, _)| {
        change(desk, |look| look.logo = Some(id));
        spawn_local(async move { saves().release_pictures([id]).await });
    });
    let on_files = Callback::from({
        let intake = intake.clone();
        move |files| intake.add(files, 1, Vec::new(), on_logo.clone())
    });
    html! {
        <fieldset class="stack look-choices" disabled={desk.game.is_watching()}>
            <ThemePicker chosen={look.theme} on_choose={desk.callback(|desk, theme| _ = change(desk, |look| look.theme = theme))} />
            <div class="row">
                <Logo id={look.logo} />
                if look.logo.is_some() {
                    <button type="button" onclick={desk.callback(|desk, _| _ = change(desk, |look| look.logo = None))}>{t!("remove-logo")}</button>
                } else {
                    <PicturePicker icon={icons::ADD_PICTURE} label={t!("add-logo")} {on_files} />
                }
            </div>
            {intake.html()}
            <PictureWarnings ids={hall.pictures()} />
            if has_lines {
                <details>
                    <summary>{t!("more-on-cards")}</summary>
                    <SavedField
                        label={t!("instructions")}
                        value={look.instructions.clone()}
                        on_save={desk.callback(|desk, text| change(desk, |look| look.instructions = text))}
                    />
                    <Checkbox
                        label={t!("name-line")}
                        checked={look.has_name_line}
                        on_change={desk.callback(|desk, on| _ = change(desk, |look| look.has_name_line = on))}
                    />
                </details>
            }
        </fieldset>
    }
}
