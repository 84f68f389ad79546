//! A table that scrolls sideways, by keyboard too, where it does not fit.

use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub name: AttrValue,
    pub headings: Vec<String>,
    /// Its rows.
    pub children: Html,
}

#[component]
pub fn Table(Props { name, headings, children }: &Props) -> Html {
    html! {
        <div class="scrolls" role="group" aria-label={name} tabindex="0">
            <table class="rows">
                <thead><tr>for heading in headings { <th>{heading}</th> }</tr></thead>
                <tbody>{children.clone()}</tbody>
            </table>
        </div>
    }
}
