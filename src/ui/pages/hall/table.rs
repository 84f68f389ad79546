//! The host's table: a claim, the winners, one of four tabs, and the console.

use super::{
    cards::CardsTab,
    console::ConsolePanel,
    desk::use_desk,
    people::PeopleTab,
    programme::ProgrammeTab,
    results::ResultsTab,
    view::{Action, Tab},
    winners::Winners,
};
use crate::text::t;
use crate::ui::components::{
    choices::{Segments, options, place_of},
    fields::{TextField, use_draft},
};
use yew::{html::ChildrenProps, prelude::*};

const TABS: [Tab; 4] = [Tab::Cards, Tab::People, Tab::Programme, Tab::Results];

#[derive(PartialEq, Properties)]
pub struct SearchProps {
    pub search: AttrValue,
}

/// Its children are the claim that is being checked.
#[component]
pub fn HostTable(ChildrenProps { children }: &ChildrenProps) -> Html {
    let desk = use_desk();
    let search = use_draft("");
    let tab = desk.view.tab;
    let labels = [t!("cards"), t!("people"), t!("programme"), t!("results")];
    let chosen = place_of(&TABS, &tab);
    let content = match tab {
        Tab::Cards => html! { <CardsTab search={search.text()} /> },
        Tab::People => html! { <PeopleTab search={search.text()} /> },
        Tab::Programme => html! { <ProgrammeTab /> },
        Tab::Results => html! { <ResultsTab /> },
    };

    html! {
        <div class="table">
            <div class="toolbar no-print">
                <Segments
                    label={t!("sections")}
                    hides_label=true
                    options={options(labels)}
                    {chosen}
                    on_choose={desk.view.dispatcher().to_callback().reform(|index: usize| Action::Turn(TABS[index]))}
                />
                if matches!(tab, Tab::Cards | Tab::People) {
                    <TextField label={t!("find-person-or-card")} draft={search} hides_label=true />
                }
            </div>
            <div class="pane" tabindex="0" role="group" aria-label={labels[chosen]}>
                <div class="stack no-print">
                    {children.clone()}
                    if tab != Tab::Results { <Winners /> }
                </div>
                {content}
            </div>
            <ConsolePanel />
        </div>
    }
}
