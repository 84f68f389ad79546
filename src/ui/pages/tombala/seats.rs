//! The players' cards during a set.

use super::{GameProps, paper, scores::ScoreSheet};
use crate::games::{
    Game, ListIndex, SeatIndex,
    tombala::{Command, LAYOUT, Shout, Tombala},
};
use crate::rules::Shape;
use crate::text::{self, celebration::Celebration, t};
use crate::ui::{
    components::{ball::hue, card::NumberCard, celebration::CelebrationView, scores::podium},
    contexts::settings::use_language,
    game::GameHandle,
};
use yew::prelude::*;

/// The cards, and the score sheet in the place after them.
#[component]
pub fn Seats(GameProps { game }: &GameProps) -> Html {
    use_language();
    let session = game.session();
    let tombala = session.game();
    let crowd = match tombala.cards().len() {
        ..=2 => "two",
        3 | 4 => "four",
        5 | 6 => "six",
        7..=9 => "nine",
        _ => "ten",
    };
    html! {
        <div key={session.id()} class={classes!("places", crowd, tombala.seats().any(|seat| tombala.covers_by_hand(seat)).then_some("by-hand"))}>
            if tombala.is_over() { {podium(tombala)} }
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
    let marks = if tombala.shows_marks(seat) { tombala.marks(seat) } else { Shape::EMPTY };
    let won = tombala.prizes_of(seat);
    let chase = tombala.chase(seat);
    let one_to_go = chase.and_then(|chase| text::tombala::one_to_go(&card, chase));
    let is_by_hand = tombala.covers_by_hand(seat);
    let can_cover = is_by_hand && !tombala.is_set_over() && !game.is_watching();
    let on_ball = can_cover.then(|| game.command(move |ball| Command::ToggleCover(seat, ball)));
    let has_bag = tombala.can_call() && tombala.bag_holder() == seat;
    html! {
        <section
            class={classes!("sheet", "ticket", hue(seat.0), has_bag.then_some("has-bag"))}
            data-player={name.clone()}
            data-score={tombala.total(seat).to_string()}
        >
            <div class="seat-head">
                <h2>{&name}</h2>
                <p class="hint">{t!("so-many-points", count = tombala.total(seat))}</p>
            </div>
            <div class="seat-note">
                if let Some(words) = one_to_go {
                    <span class="badge near">{words}</span>
                } else if let Some(&prize) = won.last() {
                    <span class="badge">{text::tombala::prize_name(&tombala, prize)}</span>
                }
            </div>
            <div class="seat-shouts">
                if is_by_hand {
                    // A second çinko changes nothing, and is told that the first was heard.
                    for &shout in Shout::all_for(tombala.prizes()) {
                        <button
                            class="small"
                            aria-label={format!("{} {name}", text::tombala::shout_label(shout))}
                            data-rapid={(shout == Shout::Cinko).then_some("")}
                            disabled={game.is_watching() || tombala.is_over()}
                            onclick={game.command(move |_| Command::Shout(seat, shout))}
                        >
                            {text::tombala::shout_label(shout)}
                        </button>
                    }
                } else if tombala.is_on_paper(seat) {
                    {paper::check_button(game, seat, false)}
                }
            </div>
            <NumberCard layout={LAYOUT} {card} {marks} winning={tombala.winning_shape(seat)} needed={chase.map(|chase| chase.needed).unwrap_or_default()} {on_ball} />
        </section>
    }
}
