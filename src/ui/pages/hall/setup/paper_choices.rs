//! The paper that books are printed on.

use crate::text::t;
use crate::ui::{
    components::choices::{Checkbox, Segments, options},
    contexts::settings::use_settings,
};
use yew::prelude::*;

#[component]
pub fn PaperChoices() -> Html {
    let settings = use_settings();
    let paper = settings.paper;
    html! {
        <div class="row">
            <Segments
                label={t!("paper")}
                hides_label=true
                options={options(["A4", "Letter"])}
                chosen={usize::from(paper.is_letter)}
                on_choose={settings.setter(|settings, index| settings.paper.is_letter = index == 1)}
            />
            <Checkbox
                label={t!("large-print")}
                checked={paper.is_large_print}
                on_change={settings.setter(|settings, on| settings.paper.is_large_print = on)}
            />
        </div>
    }
}
