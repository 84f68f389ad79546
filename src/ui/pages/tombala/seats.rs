//! The players' cards during a set.

use super::{GameProps, podium::Podium, scores::ScoreSheet};
use crate::games::{
    Game, ListIndex, SeatIndex,
    tombala::{Command, LAYOUT, Tombala},
};
use crate::text::{self, celebration::Celebration, names, t};
use crate::ui::{
    components::{ball::hue, card::NumberCard, celebration::CelebrationView},
    contexts::settings::use_language,
    game::GameHandle,
};
use yew::prelude::*;

/// The cards, and the score sheet in the place after them.
#[component]
pub fn Seats(GameProps { game }: &GameProps) -> Html {
    let session = game.session();
    let tombala = session.game();
    let crowd = match tombala.cards().len() {
        ..=2 => "two",
        3 | 4 => "four",
        5 => "five",
        _ => "many",
    };
    html! {
        <div key={session.id()} class={classes!("places", crowd)}>
            if tombala.is_over() { <Podium game={game.clone()} /> }
            for seat in tombala.seats() { <SeatView game={game.clone()} {seat} /> }
            <ScoreSheet game={game.clone()} />
            <CelebrationView celebration={Celebration::of_tombala(tombala)} is_fresh={session.is_fresh()} />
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
    let chase = tombala.chase(seat);
    let one_to_go = chase.and_then(|chase| text::tombala::one_to_go(&card, chase));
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
                if is_by_hand {
                    <div class="row">
                        // A second çinko changes nothing, and is told that the first was heard.
                        for (label, shout) in shouts {
                            <button
                                class="small"
                                aria-label={format!("{label} {name}")}
                                data-rapid={matches!(shout, Command::ClaimCinko(_)).then_some("")}
                                disabled={game.is_watching() || tombala.is_over()}
                                onclick={game.command(move |_| shout.clone())}
                            >
                                {label}
                            </button>
                        }
                    </div>
                } else {
                    <p class="hint">{t!("so-many-points", count = tombala.total(seat))}</p>
                }
            </div>
            <NumberCard layout={LAYOUT} {card} {marks} winning={tombala.winning_shape(seat)} needed={chase.map(|chase| chase.needed).unwrap_or_default()} {on_ball} />
            <div class="seat-foot">
                <progress aria-hidden="true" max={LAYOUT.slots().to_string()} value={marks.len().to_string()} />
                if let Some(words) = one_to_go {
                    <span class="badge near">{words}</span>
                } else if let Some(&prize) = won.last() {
                    <span class="badge">{names::tombala_prize(prize)}</span>
                }
            </div>
        </section>
    }
}
