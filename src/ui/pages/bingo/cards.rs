//! The player's card with what it has won or needs, and the rivals' cards.

use super::GameProps;
use crate::games::{Game, solo::Command};
use crate::rules::Card;
use crate::text::{self, celebration::Celebration, names, solo::WinWords, t};
use crate::ui::{
    components::{card::NumberCard, celebration::CelebrationView},
    contexts::settings::use_language,
};
use yew::prelude::*;

#[component]
pub fn OwnCard(GameProps { game }: &GameProps) -> Html {
    use_language();
    let solo = game.get();
    let on_ball = if game.is_watching() {
        None
    } else if solo.is_called_by_hand() {
        Some(game.command(|ball| Command::Call(vec![ball])))
    } else {
        solo.is_marked_by_hand().then(|| game.command(Command::ToggleMark))
    };
    html! {
        <section key={game.session().id()} class="sheet own">
            <NumberCard layout={solo.layout()} card={*solo.card()} marks={solo.marks()} winning={solo.winning_shape(None)} needed={solo.needed(None)} {on_ball} />
            <CelebrationView celebration={Celebration::of_solo(&solo)} is_fresh={game.session().is_fresh()} />
        </section>
    }
}

/// What the card needs, or who has won with what.
#[component]
pub fn Outcome(GameProps { game }: &GameProps) -> Html {
    use_language();
    let solo = game.get();
    let winners = solo.winners();
    let Some(first) = winners.first() else {
        return html! {
            <div class={classes!("outcome", (!solo.needed(None).is_empty()).then_some("near"))}>
                <p class="hint">{names::card(solo.card())}</p>
                <p>{text::solo::prompt(&solo)}</p>
            </div>
        };
    };
    let WinWords { shape, values, .. } = text::solo::win(first);
    let headline = names::joined(winners.iter().map(|winner| text::solo::win(winner).headline), " ");
    html! {
        <div class="outcome win">
            <h2>{headline}</h2>
            <p class="hint">{shape}</p>
            <p class="values">{values}</p>
        </div>
    }
}

#[component]
pub fn Rivals(GameProps { game }: &GameProps) -> Html {
    use_language();
    let solo = game.get();
    let rival = |(index, &card): (usize, &Card)| {
        let count = solo.round().standing(&card, solo.pattern()).away;
        html! {
            <section class="sheet mini">
                <h2>{text::solo::rival(index)}</h2>
                <NumberCard layout={solo.layout()} {card} marks={solo.round().marks(&card)} winning={solo.winning_shape(Some(index))} needed={solo.needed(Some(index))} />
                <p class="hint">if count == 0 { {t!("bingo-shout")} } else { {t!("needs-more", count)} }</p>
            </section>
        }
    };
    html! { <div class="rivals">{for solo.rivals().iter().enumerate().map(rival)}</div> }
}
