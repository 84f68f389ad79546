//! How to play Bingo.

use crate::games::solo::LAYOUT;
use crate::rules::{
    Shape, ShapeName,
    catalogue::{Form, LineKind},
};
use crate::text::t;
use crate::ui::{
    components::{
        modal::{CloseProps, Modal},
        pattern_picture::PatternPicture,
    },
    contexts::settings::use_language,
};
use yew::prelude::*;

#[component]
pub fn HelpDialog(CloseProps { on_close }: &CloseProps) -> Html {
    use_language();
    let patterns = [
        (Form::Lines(1, LineKind::Row), t!("any-row")),
        (Form::Lines(1, LineKind::Column), t!("any-column")),
        (Form::Lines(1, LineKind::Diagonal), t!("either-diagonal")),
        (Form::Fixed(Shape::named(LAYOUT, ShapeName::Corners)), t!("four-corners")),
    ];
    html! {
        <Modal title={t!("how-to-play")} {on_close}>
            <p>{t!("rules-draw")}</p>
            <p>{t!("rules-win")}</p>
            <div class="figures">
                for (form, name) in patterns {
                    <figure>
                        <PatternPicture layout={LAYOUT} pattern={form.pattern(LAYOUT)} />
                        <figcaption>{name}</figcaption>
                    </figure>
                }
            </div>
            <p>{t!("rules-demo")}</p>
            <p>{t!("rules-options")}</p>
        </Modal>
    }
}
