//! The seats that play on paper: printing their cards, and checking their shouts.

use super::GameProps;
use crate::games::{
    SeatIndex,
    tombala::{Command, LAYOUT, Shout, Tombala},
};
use crate::text::{self, t};
use crate::ui::{
    components::{ball::hue, card::NumberCard, icons},
    contexts::settings::use_language,
    game::GameHandle,
    rendering,
};
use yew::prelude::*;

/// All that the page prints, and none of what it shows.
#[component]
pub fn PaperCards(GameProps { game }: &GameProps) -> Html {
    use_language();
    let tombala = game.get();
    let table = tombala.table();
    let slip = |seat: SeatIndex| {
        let player = &table.seats[seat];
        let card = table.card_of(player).filter(|_| player.has_paper)?;
        Some(html! {
            <div class={hue(seat.0)}>
                <p class="spread"><b>{text::tombala::seat_name(table, player)}</b>{text::tombala::title(&tombala)}</p>
                <NumberCard layout={LAYOUT} {card} is_preview=true />
            </div>
        })
    };
    let slips: Vec<Html> = tombala.seats().filter_map(slip).collect();
    html! { if !slips.is_empty() { <div class="table-paper">{for slips}</div> } }
}

pub fn print_button(game: &Tombala, class: Option<&'static str>) -> Html {
    html! {
        if game.table().seats.iter().any(|seat| seat.has_paper) {
            <button {class} onclick={|_| rendering::print_when_ready()}>{icons::PRINTER.with(t!("print-paper-cards"))}</button>
        }
    }
}

/// The name stands on the button where no card is beside it.
pub fn check_button(game: &GameHandle<Tombala>, seat: SeatIndex, shows_name: bool) -> Html {
    let tombala = game.get();
    let name = text::tombala::seat_name(tombala.table(), &tombala.table().seats[seat]);
    html! {
        <button
            class="small"
            aria-label={(!shows_name).then(|| format!("{}: {name}", t!("check-shout")))}
            disabled={game.is_watching() || tombala.is_set_over()}
            onclick={game.command(move |_| Command::Shout(seat, Shout::Any))}
        >
            {if shows_name { t!("check-named", name) } else { t!("check-shout").into() }}
        </button>
    }
}
