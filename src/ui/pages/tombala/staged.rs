//! The big screen in the table's own window, with the bag in a strip below it.

use super::{audience::window_id, brisk::ToNextPrize, computer::use_computer, panel::wording, paper, scores::GoOn};
use crate::games::tombala::Tombala;
use crate::links::route::Route;
use crate::screens::wall::Show;
use crate::text::{self, t};
use crate::ui::{
    components::{
        caller::{AidButtons, Caller},
        stage::Stage,
    },
    contexts::settings::use_language,
    game::GameHandle,
};
use std::rc::Rc;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub game: GameHandle<Tombala>,
    pub show: Rc<Show>,
}

#[component]
pub fn Staged(Props { game, show }: &Props) -> Html {
    use_language();
    let computer = use_computer(game);
    let controls = game.controls();
    let session = game.session();
    let tombala = session.game();
    let call = controls.call.clone();
    let on_ball = (controls.is_called_by_hand && controls.can_call)
        .then(|| Callback::from(move |ball| _ = call.emit(vec![ball])));
    html! {
        <Caller
            {controls}
            wording={wording(tombala)}
            news={text::tombala::news(tombala)}
            goal={Html::default()}
            stage={html! { <Stage show={show.clone()} {on_ball} /> }}
            own_move={html! { <><ToNextPrize game={game.clone()} />{computer.pause_button(&session)}</> }}
            audience={window_id(game)}
            aids={AidButtons::Voice}
        >
            <div class="row due">
                if tombala.awaits_ties() { <p class="badge">{t!("anyone-else")}</p> }
                for seat in tombala.seats().filter(|&seat| tombala.is_on_paper(seat) && !tombala.is_set_over()) {
                    {paper::check_button(game, seat, true)}
                }
                <GoOn game={game.clone()} />
            </div>
            <a class="button back" href={Route::Tombala.to_string()}>{t!("back-to-cards")}</a>
        </Caller>
    }
}
