//! An offer to export a night that is ready, where the browser will not promise to keep it.

use crate::browser::{
    saves::{self, saves},
    storage,
};
use crate::games::Kind;
use crate::screens::desk::is_prepared;
use crate::text::t;
use crate::ui::pages::hall::desk::use_desk;
use yew::{platform::spawn_local, prelude::*};

#[component]
pub fn KeepACopy() -> Html {
    let desk = use_desk();
    let is_prepared = is_prepared(&desk.hall());
    let is_at_risk = use_state_eq(|| false);
    let set_at_risk = is_at_risk.setter();
    use_effect_with(is_prepared, move |&is_prepared| {
        spawn_local(async move { set_at_risk.set(is_prepared && storage::may_be_cleared().await) });
    });
    let export = |_| saves().current(Kind::Hall).iter().for_each(|game| saves::export(&game.key, &game.text));
    html! {
        if is_prepared && *is_at_risk {
            <aside class="sheet spread no-print">
                <p class="grow hint">{t!("keep-a-copy")}</p>
                <button class="small" onclick={export}>{t!("export-night")}</button>
            </aside>
        }
    }
}
