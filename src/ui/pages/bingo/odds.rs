//! The exact chance that the card wins.

use super::GameProps;
use crate::games::Game;
use crate::rules::odds::chance_by_call;
use crate::text::{names, t};
use crate::ui::{components::chart::Chart, contexts::settings::use_language};
use yew::prelude::*;

#[component]
pub fn Odds(GameProps { game }: &GameProps) -> Html {
    use_language();
    let solo = game.get();
    let chances =
        use_memo((*solo.card(), solo.calls().to_vec()), |_| chance_by_call(solo.round(), solo.card(), solo.pattern()));
    html! {
        <section class="sheet stack odds">
            <h2>{t!("odds")}</h2>
            <dl class="spread">
                for count in [1, 5, 10] {
                    <div>
                        <dt class="hint">if count == 1 { {t!("next-ball")} } else { {t!("within-balls", count)} }</dt>
                        <dd>{names::percent(chances[count.min(chances.len() - 1)])}</dd>
                    </div>
                }
            </dl>
            <Chart name={t!("chance-by-call")} first_call={solo.calls().len() + 1} heights={chances[1..].to_vec()} />
            <p class="hint">{t!("odds-hint")}</p>
            if !solo.rivals().is_empty() { <p class="hint">{t!("odds-without-rivals")}</p> }
        </section>
    }
}
