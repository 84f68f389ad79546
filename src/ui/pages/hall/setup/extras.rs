//! The fields of an interval or a raffle.

use super::programme::first_field;
use crate::games::{
    Limit,
    hall::{Activity, Command, Interval, Raffle, Source},
};
use crate::import::fields;
use crate::text::{Phrase, inputs, night, t};
use crate::ui::{
    components::{
        choices::{Select, options},
        fields::SavedField,
    },
    pages::hall::desk::{Desk, use_desk},
};
use std::mem::discriminant;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub place: usize,
    pub activity: Activity,
}

#[component]
pub fn ExtraFields(&Props { place, ref activity }: &Props) -> Html {
    let desk = use_desk();
    match activity {
        Activity::Interval(interval) => interval_fields(&desk, place, interval),
        Activity::Raffle(raffle) => raffle_fields(&desk, place, raffle),
    }
}

/// A callback that stores what `change` makes of the input, and tells whether that was taken.
fn saving<IN, T: Clone + 'static>(
    desk: &Desk,
    place: usize,
    (before, wrap): (&T, fn(T) -> Activity),
    change: impl Fn(&mut T, IN) -> Result<(), Phrase> + 'static,
) -> Callback<IN, bool> {
    let before = before.clone();
    desk.callback(move |desk, input| {
        let mut changed = before.clone();
        desk.alerts
            .accept(change(&mut changed, input))
            .and_then(|()| desk.run(Command::ChangeExtra(place, wrap(changed))))
            .is_some()
    })
}

fn interval_fields(desk: &Desk, place: usize, interval: &Interval) -> Html {
    let this = (interval, Activity::Interval as fn(_) -> _);
    let on_minutes = saving(desk, place, this, |interval, typed: String| {
        interval.minutes = fields::count(&typed, Limit::Minutes.max())?;
        Ok(())
    });
    let on_message = saving(desk, place, this, |interval, message| {
        interval.message = message;
        Ok(())
    });
    html! {
        <div class="row fields">
            <h3>{t!("interval")}</h3>
            <SavedField label={t!("minutes-field")} value={interval.minutes.to_string()} on_save={on_minutes} />
            <SavedField
                id={first_field(place)}
                label={t!("interval-message")}
                example={t!("interval-example")}
                value={interval.message.clone()}
                on_save={on_message}
            />
        </div>
    }
}

fn raffle_fields(desk: &Desk, place: usize, raffle: &Raffle) -> Html {
    let this = (raffle, Activity::Raffle as fn(_) -> _);
    let sources = [Source::Automatic, Source::Books, Source::People, desk.hall().usual_raffle_tickets()];
    let chosen = sources.iter().position(|source| discriminant(source) == discriminant(&raffle.source)).unwrap_or(0);
    let labels = options(sources.iter().map(night::source));
    let on_source = saving(desk, place, this, move |raffle, index: usize| {
        raffle.source = sources[index].clone();
        Ok(())
    });
    let on_tickets = saving(desk, place, this, |raffle, typed: String| {
        raffle.source = Source::Tickets(typed.parse().map_err(|bad| Phrase::new(move || inputs::card_list(&bad)))?);
        Ok(())
    });
    let on_prizes = saving(desk, place, this, |raffle, typed: String| {
        raffle.prizes = fields::count(&typed, Limit::RaffleWinners.max())?;
        Ok(())
    });
    let on_label = saving(desk, place, this, |raffle, label| {
        raffle.label = label;
        Ok(())
    });
    html! {
        <div class="row fields">
            <h3>{t!("raffle")}</h3>
            <SavedField label={t!("raffle-winners")} value={raffle.prizes.to_string()} on_save={on_prizes} />
            <SavedField id={first_field(place)} label={t!("raffle-prize")} example={t!("prize-example")} value={raffle.label.clone()} on_save={on_label} />
            <Select label={t!("raffle-source")} options={labels} {chosen} on_choose={move |index| _ = on_source.emit(index)} />
            if raffle.source == Source::Automatic {
                <p class="hint">
                    {match desk.hall().automatic_raffle_source() {
                        Source::Tickets(tickets) => t!("raffle-for-now", tickets = format!("{tickets:#}")),
                        source => night::source(&source).into(),
                    }}
                </p>
            }
            if let Source::Tickets(tickets) = &raffle.source {
                <SavedField label={t!("ticket-numbers")} value={format!("{tickets:#}")} on_save={on_tickets} />
            }
        </div>
    }
}
