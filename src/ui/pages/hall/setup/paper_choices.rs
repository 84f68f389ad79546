//! The paper that books are printed on.

use crate::formats::paper::Paper;
use crate::text::t;
use crate::ui::{
    components::choices::{Checkbox, Segments, options},
    contexts::settings::use_language,
};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub paper: Paper,
    pub on_change: Callback<Paper>,
}

#[component]
pub fn PaperChoices(&Props { paper, ref on_change }: &Props) -> Html {
    use_language();
    html! {
        <div class="row">
            <Segments
                label={t!("paper")}
                hides_label=true
                options={options(["A4", "Letter"])}
                chosen={usize::from(paper.is_letter)}
                on_choose={on_change.reform(move |index| Paper { is_letter: index == 1, ..paper })}
            />
            <Checkbox
                label={t!("large-print")}
                checked={paper.is_large_print}
                on_change={on_change.reform(move |is_large_print| Paper { is_large_print, ..paper })}
            />
        </div>
    }
}
