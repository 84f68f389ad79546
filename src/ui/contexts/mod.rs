//! What every component can ask for, without being handed it.

pub mod overlays;
pub mod pictures;
pub mod settings;
pub mod theme;

use overlays::OverlaysProvider;
use settings::SettingsProvider;
use yew::{html::ChildrenProps, prelude::*};

#[component]
pub fn Providers(ChildrenProps { children }: &ChildrenProps) -> Html {
    html! {
        <OverlaysProvider>
            <SettingsProvider>{children.clone()}</SettingsProvider>
        </OverlaysProvider>
    }
}
