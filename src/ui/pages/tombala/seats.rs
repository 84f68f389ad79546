//! The players' cards during a set.

use super::{GameProps, scores::ScoreSheet};
use crate::games::{
    Game, ListIndex, SeatIndex,
    tombala::{Command, LAYOUT, Prize, Tombala},
};
use crate::rules::Shape;
use crate::text::{self, names, t};
use crate::ui::{
    components::{ball::hue, card::CardView},
    contexts::settings::use_language,
    game::GameHandle,
};
use yew::prelude::*;

/// The cards, and the score sheet in the place after them.
#[component]
pub fn Seats(GameProps { game }: &GameProps) -> Html {
    let count = game.get().cards().len();
    html! {
        <div class={classes!("places", (count <= 2).then_some("few"), (count > 5).then_some("many"))}>
            for seat in game.get().seats() { <SeatView game={game.clone()} {seat} /> }
            <ScoreSheet game={game.clone()} />
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct SeatProps {
    game: GameHandle<Tombala>,
    seat: SeatIndex,
}

#[component]
fn SeatView(&SeatProps { ref game, seat }: &SeatProps) -> Html {
    use_language();
    let tombala = game.get();
    let Some(&card) = seat.of(tombala.cards()) else { return Html::default() };
    let name = text::tombala::seat_name(tombala.table(), &tombala.table().seats[seat]);
    let marks = tombala.marks(seat);
    let won = tombala.prizes_of(seat);
    let winning = if won.contains(&Prize::Tombala) { marks } else { Shape::EMPTY };
    let is_by_hand = tombala.covers_by_hand(seat);
    let can_cover = is_by_hand && !tombala.is_set_over() && !game.is_watching();
    let on_ball = can_cover.then(|| game.command(move |ball| Command::ToggleCover(seat, ball)));
    let has_bag = tombala.can_call() && tombala.bag_holder() == seat;
    let shouts = [(t!("cinko-shout"), Command::ClaimCinko(seat)), (t!("tombala-shout"), Command::ClaimTombala(seat))];

    html! {
        <section
            class={classes!("sheet", "ticket", hue(seat.0), has_bag.then_some("has-bag"))}
            data-player={name.clone()}
            data-score={tombala.total(seat).to_string()}
        >
            <div class="seat-head">
                <h2>{&name}</h2>
                if let Some(&prize) = won.last() { <span class="badge">{names::tombala_prize(prize)}</span> }
                if is_by_hand {
                    <div class="row">
                        // A second shout changes nothing, and is told that the first was heard.
                        for (label, shout) in shouts {
                            <button
                                class="small"
                                aria-label={format!("{label} {name}")}
                                data-rapid=""
                                disabled={game.is_watching() || tombala.is_over()}
                                onclick={game.command(move |_| shout.clone())}
                            >
                                {label}
                            </button>
                        }
                    </div>
                } else {
                    <p class="hint">{format!("{} / {}", marks.len(), LAYOUT.slots())}</p>
                }
            </div>
            <CardView {card} {marks} {winning} {on_ball} />
        </section>
    }
}
