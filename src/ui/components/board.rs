//! Every ball of the bag, with the called ones lit.

use super::{ball::hue, face};
use crate::rules::{Ball, BallSet, FaceKind, Layout, OnTheWall};
use crate::text::t;
use crate::ui::contexts::{pictures::use_pictures, settings::use_language};
use std::rc::Rc;
use yew::prelude::*;

/// A board without letters that has more balls than this gets smaller ones.
const MAX_OF_A_SMALL_BOARD: u8 = 40;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub layout: Layout,
    pub calls: Rc<[Ball]>,
    /// Struck out.
    #[prop_or_default]
    pub passed: BallSet,
    /// Called, but not lit, since that would give the answer away.
    #[prop_or_default]
    pub hidden: BallSet,
    /// Ringed: the numbers of a claim.
    #[prop_or_default]
    pub chosen: BallSet,
    /// Makes each ball a button.
    #[prop_or_default]
    pub on_ball: Option<Callback<Ball>>,
}

#[component]
pub fn Board(Props { layout, calls, passed, hidden, chosen, on_ball }: &Props) -> Html {
    use_language();
    let shown: Vec<Ball> = calls.iter().copied().filter(|&ball| !hidden.contains(ball)).collect();
    let called = BallSet::of(&shown);
    let last = calls.last().filter(|&&ball| called.contains(ball));
    let is_lettered = !layout.letters().is_empty();
    let is_large = !is_lettered && layout.ball_count() > MAX_OF_A_SMALL_BOARD;
    let board = match layout.face_kind() {
        FaceKind::Number => "board",
        FaceKind::Text => "word-board",
    };
    // Without buttons it only repeats the list of calls, which reads better aloud.
    html! {
        <div class="board-frame" role="group" aria-label={t!("board")} aria-hidden={on_ball.is_none().then_some("true")} data-grid="">
            <div class={classes!(board, is_lettered.then_some("lettered"), is_large.then_some("large"))}>
                for ball in layout.balls() {
                    <BoardCell {layout} {ball} is_called={called.contains(ball)} is_passed={passed.contains(ball)} is_chosen={chosen.contains(ball)} is_last={last == Some(&ball)} on_ball={on_ball.clone()} />
                }
            </div>
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct BoardCellProps {
    layout: Layout,
    ball: Ball,
    is_called: bool,
    is_passed: bool,
    is_chosen: bool,
    is_last: bool,
    on_ball: Option<Callback<Ball>>,
}

/// One ball, after its column's letter if it is the first of that.
#[component]
fn BoardCell(
    &BoardCellProps { ref layout, ball, is_called, is_passed, is_chosen, is_last, ref on_ball }: &BoardCellProps,
) -> Html {
    let pool = layout.pool();
    let pictures = use_pictures();
    let face = layout.words().map(|list| pictures.or_text(list.face_as(ball, OnTheWall::Both)));
    let label = face
        .map_or_else(|| html! { {pool.label(ball)} }, |face| face::content(face, html! { {face.words()} }, &pictures));
    let letter = layout.letter_of(ball);
    let is_first_of_column = Ball::new(ball.get() - 1).is_none_or(|before| layout.letter_of(before) != letter);
    let class = classes!(
        is_called.then_some("called"),
        is_last.then_some("last"),
        is_chosen.then_some("chosen"),
        (is_passed && !is_called).then_some("passed")
    );
    html! {
        <>
            if let Some(letter) = letter.filter(|_| is_first_of_column) {
                <b class={layout.column_of(ball).map(hue)}>{letter}</b>
            }
            if let Some(on_ball) = on_ball {
                <button
                    {class}
                    dir="auto"
                    aria-label={letter.map(|_| pool.spoken(ball).whole)}
                    aria-pressed={is_called.to_string()}
                    tabindex={(ball.get() > 1).then_some("-1")}
                    onclick={on_ball.reform(move |_| ball)}
                >
                    {label}
                </button>
            } else {
                <span {class}>{label}</span>
            }
        </>
    }
}
