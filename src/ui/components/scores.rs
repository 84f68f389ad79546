//! How a Tombala match stands and how it ends, for the table and for the wall.

use super::{ball::hue, prize_list::holder};
use crate::games::{SeatIndex, tombala::Tombala};
use crate::text::{self, prize_lines::Holder, t};
use yew::prelude::*;

fn player(game: &Tombala, seat: SeatIndex) -> Html {
    let table = game.table();
    holder(&Holder { name: text::tombala::seat_name(table, &table.seats[seat]), seat: Some(seat) })
}

/// The totals, the highest first.
pub fn standings(game: &Tombala) -> Html {
    html! {
        <ol class="standings" aria-label={t!("scores")}>
            for seat in game.standings() { <li>{player(game, seat)}<b>{game.total(seat)}</b></li> }
        </ol>
    }
}

/// A step that several players share has the colour of none.
pub fn podium(game: &Tombala) -> Html {
    let stake = game.table().stake(None);
    html! {
        <ol class="podium" aria-label={t!("podium")}>
            for (step, (points, seats)) in game.podium().into_iter().enumerate() {
                <li class={(seats.len() == 1).then(|| hue(seats[0].0))}>
                    <p>{for seats.iter().map(|&seat| player(game, seat))}</p>
                    if step == 0 && !stake.is_empty() { <span class="badge">{stake}</span> }
                    <div>
                        <strong>{step + 1}</strong>
                        {t!("so-many-points", count = points)}
                    </div>
                </li>
            }
        </ol>
    }
}
