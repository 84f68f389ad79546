//! Judges each command, and emits the events that follow from it.

mod announcing;
mod books;
mod calls;
mod cards;
mod claims;
mod declaring;
mod door;
mod night;
mod phones;
pub mod prize_edits;
mod prizes;
mod raffle;
mod rounds;
mod running_order;
mod words;

use super::{bingo::Bingo, command::Command, event::Event, queries::phase::Phase, refusal::Judged};
use crate::games::engine::game::Turn;

pub fn act(turn: &mut Turn<'_, Bingo>, command: Command) -> Judged {
    match command {
        Command::AddPerson(name) => cards::add_person(turn, &name),
        Command::RenamePerson(who, name) => cards::rename_person(turn, &who, &name),
        Command::RemovePerson(who) => cards::remove_person(turn, &who),
        Command::GiveCard(who, card) => cards::give_card(turn, &who, card),
        Command::Enrol(name, cards) => cards::enrol(turn, &name, &cards),
        Command::DealIn { phone, name, cards } => phones::deal_in(turn, phone, name, cards),
        Command::Admit(admission) => phones::admit(turn, admission),
        Command::MoveToPhone(change) => phones::move_to_phone(turn, change),
        Command::DealToAll(each) => cards::deal_to_all(turn, each),
        Command::RemoveCards(cards) => cards::remove_cards(turn, &cards),
        Command::AddBatch(cards) => cards::add_batch(turn, &cards),
        Command::DealFromOne(count) => cards::deal_from_one(turn, count),
        Command::DealBatch(count) => cards::deal_batch(turn, count),
        Command::DealBooks(order) => books::comparing_pages(turn, |turn| books::deal_books(turn, order)),
        Command::DealPages => books::deal_pages(turn),
        Command::RemoveBooks => books::remove_books(turn),
        Command::TickPrinted { run, books, is_printed } => books::tick_printed(turn, run, &books, is_printed),
        Command::KeepCards(cards) => door::keep_cards(turn, &cards),
        Command::KeepBooks(books) => door::keep_books(turn, &books),
        Command::HandOut(handouts) => door::hand_out(turn, &handouts),
        Command::TakeBack(handouts) => door::take_back(turn, &handouts),
        Command::Draw if matches!(turn.game().phase(), Phase::Raffle(_)) => raffle::draw(turn),
        Command::DrawWinner => raffle::draw(turn),
        Command::StrikeOut(winner) => raffle::strike_out(turn, winner),
        Command::Draw => calls::draw(turn),
        Command::Mark(balls) => calls::mark(turn, &balls),
        Command::Correct(wrong, right) => calls::correct(turn, wrong, right),
        Command::Claim(claimant) => claims::claim(turn, claimant),
        Command::ClaimFromPhone(claim) => claims::claim_from_phone(turn, claim),
        Command::PlayOn(claimant) => claims::play_on(turn, &claimant),
        Command::TurnDown => claims::turn_down(turn),
        Command::Accept(claimant, prize) => calls::accept(turn, &claimant, prize),
        Command::Withdraw(win) => calls::withdraw(turn, win),
        Command::Award(win) => calls::award(turn, win),
        Command::DrawTie(prize) => calls::draw_tie(turn, prize),
        Command::SetDeclaring(declaring) => calls::set_declaring(turn, declaring),
        Command::SetTitle(title) => night::set_title(turn, &title),
        Command::SetLayout(layout) => night::set_layout(turn, &layout),
        Command::SetWords(list) => words::edit_words(turn, list),
        Command::SetGrid(grid, free) => words::set_grid(turn, grid, free),
        Command::AddWord { answer, clue } => words::add_word(turn, &answer, clue.as_deref()),
        Command::ChangeWord(ball, spelling) => words::change_word(turn, ball, spelling.as_deref()),
        Command::SetOnTheWall(shown) => words::set_on_the_wall(turn, shown),
        Command::ShowAnswer => words::show_answer(turn),
        Command::PlayFor(prize) => books::comparing_pages(turn, |turn| prizes::play_for(turn, prize)),
        Command::Plan(game, prizes) => books::comparing_pages(turn, |turn| running_order::plan(turn, game, prizes)),
        Command::SetRules(rules) => books::comparing_pages(turn, |turn| running_order::set_rules(turn, rules)),
        Command::AddExtra(place, activity) => running_order::add_extra(turn, place, activity),
        Command::ChangeExtra(place, activity) => running_order::change_extra(turn, place, activity),
        Command::MoveItem { from, to } => running_order::move_item(turn, from, to),
        Command::CopyItem(place) => books::comparing_pages(turn, |turn| running_order::copy_item(turn, place)),
        Command::RemoveItem(place) => running_order::remove_item(turn, place),
        Command::ReplaceRest(items) => running_order::replace_rest(turn, items),
        Command::SetLook(look) => night::set_look(turn, look),
        Command::SetNight(night) => night::set_night(turn, night),
        Command::SetTimer(ends) => rounds::set_timer(turn, ends),
        Command::GoOn(now) => rounds::go_on(turn, now),
        Command::SavePattern(name, form) => prizes::save_pattern(turn, &name, form),
        Command::ForgetPattern(index) => turn.emit(Event::Forget(index)),
        Command::EndGame => rounds::end_game(turn),
        Command::NewGame => books::comparing_pages(turn, running_order::new_game),
        Command::NextGame => rounds::next_game(turn),
    }
}
