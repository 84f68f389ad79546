//! Applies each event to the part of the Hall that it is about.

use super::Bingo;
use crate::games::{
    self, GameIndex, ListIndex, RoundIndex,
    engine::refusal::{Limit, ensure, require},
    hall::{
        event::Event,
        paper::Paper,
        people::{
            phones::{Admission, PhoneChange},
            register::Holding,
        },
        person::PersonId,
        programme::{Programme, night::Declaring},
        refusal::{Judged, Refusal},
        results::record::Record,
        round::{RoundState, win::Win},
    },
    name,
};
use crate::rules::{CardList, Layout, WordList};
use std::collections::HashSet;

impl Bingo {
    pub(in crate::games::hall) fn apply_event(&mut self, event: &Event) -> Judged {
        let layout = &self.layout;
        match event {
            Event::Clear => *self = Self::default(),
            Event::Layout(layout) => self.change_layout(layout)?,
            Event::Words(layout) => self.change_words(layout.words().ok_or(games::Refusal::Impossible)?.clone())?,
            Event::Word(answer, clue) => {
                let mut list = self.word_list()?;
                list.add(answer, clue.as_deref());
                self.change_words(list)?;
            }
            Event::Occasion(occasion) => self.occasion = Some(*occasion),
            Event::Title(title) => {
                name::check_length(title)?;
                self.title.clone_from(title);
            }
            Event::Look(look) => {
                look.check()?;
                self.look.clone_from(look);
            }
            Event::Night(night) => {
                night.check()?;
                self.night.clone_from(night);
            }
            Event::Declaring(declaring) => self.change_declaring(*declaring)?,

            Event::Join(id, name) => self.register.add_person(*id, name)?,
            Event::Rename(id, name) => {
                self.register.rename(*id, name)?;
                self.round.rename(*id, name);
                self.results.rename(*id, name);
            }
            Event::Leave(id) => self.register.remove_person(*id)?,
            Event::Departed(id) => self.register.use_up(*id)?,
            Event::Give(id, cards) => self.add_cards(cards, Some(*id))?,
            Event::Admit(admission) => self.admit(admission)?,
            Event::Move(change) => self.move_to_phone(change)?,
            Event::Phone(phone, id) => self.phones.add(phone, *id)?,
            Event::Batch(cards) => self.add_cards(cards, None)?,
            Event::Take(cards) => {
                cards.iter().try_for_each(|number| self.register.remove_card(&self.card(number)))?;
                self.round.keep_wins_of(&cards.iter().filter(|&card| self.has_win(card)).collect());
            }
            Event::Arrived(cards, since) => {
                self.round.restore_arrival(*since)?;
                cards.iter().try_for_each(|number| self.register.set_since(&self.card(number), *since))?;
            }

            Event::Books(Some(books)) => self.paper.add_books(layout, books)?,
            Event::Books(None) => self.paper.forget_books(),
            Event::Printed(run, printed) => self.paper.set_printed(*run, printed)?,
            Event::Door(stock) => self.paper.set_stock(stock.as_ref())?,

            Event::Numbered(numbers) => self.programme.set_numbers(numbers)?,
            Event::Extras(extras) => self.programme.set_extras(extras)?,
            Event::ExtraDone => self.programme.finish_extra()?,
            Event::Pattern(pattern) => self.programme.add_pattern(layout, pattern)?,
            Event::Forget(index) => self.programme.forget_pattern(*index)?,
            Event::Plan(game, prizes) => {
                self.programme.plan(layout, *game, prizes)?;
                self.check_winners_have_prizes()?;
            }
            Event::Open(prizes) => {
                self.programme.set_open_prizes(layout, prizes)?;
                self.check_winners_have_prizes()?;
            }

            Event::Round(round, game) => self.begin_round(*round, *game)?,
            Event::Passed(balls) => self.round.pass_over(layout, balls)?,
            Event::Call(ball) => self.round.call(layout, *ball)?,
            Event::Correct(wrong, right) => {
                if let Some(removed) = self.round.correct(layout, *wrong, *right)? {
                    self.claims.remove_call(self.round.index(), removed);
                    self.register.remove_call(removed);
                }
            }
            Event::Amended(ball) => {
                self.round.note_amended(layout, *ball)?;
                self.claims.note_amended(self.round.index(), *ball);
            }
            Event::Answered(balls) => self.round.show_answers(layout, balls)?,
            Event::Claim(claim) => self.claims.add(claim)?,
            Event::Dismiss(dismissal) => self.claims.dismiss(dismissal),
            Event::OpenUntil(prize, call) => self.round.set_open_until(*prize, *call)?,
            Event::Win(win) => self.add_win(win.clone())?,
            Event::Declared(prize, call, cards) => {
                for &card in cards {
                    let person = self.register.holding(&self.card(card)).ok_or(games::Refusal::Impossible)?.holder;
                    let win = Win { prize: *prize, call: *call, card: Some(card), person, ..Win::default() };
                    self.apply_event(&Event::Win(win))?;
                }
            }
            Event::Credit(index, id) => {
                self.round.credit(*index, *id, self.register.name_of(Some(*id)).ok_or(games::Refusal::Impossible)?)?;
            }
            Event::Award(index) => self.round.award(*index)?,
            Event::Announce(indices) => self.round.announce(indices)?,
            Event::Withdraw(indices) => self.round.withdraw(indices)?,
            Event::Outdrawn(indices, is_outdrawn) => self.round.set_outdrawn(indices, *is_outdrawn)?,
            Event::End => self.round.end(),
            Event::Timer(ends) => self.round.set_timer(*ends),
            Event::Close => self.round.close(),

            Event::File(rulings) => {
                ensure(self.is_worth_recording())?;
                self.file(self.record(rulings))?;
            }
            Event::Record(record) => self.file(record.clone())?,
            Event::Raffle(drawing) => self.results.add_raffle(drawing)?,
            Event::Raffled(winner) => self.results.add_raffle_winner(*winner)?,
            Event::StruckOut(winner) => self.results.strike_out(*winner)?,
        }
        self.update_cache(event);
        Ok(())
    }

    /// People stay. Patterns and the programme belong to one layout, so they go.
    fn change_layout(&mut self, layout: &Layout) -> Judged {
        require(self.is_unplayed_and_cardless(), Refusal::HallNotEmpty)?;
        self.layout = layout.clone();
        self.paper = Paper::default();
        self.programme = Programme::new(layout);
        self.round = self.round.emptied();
        Ok(())
    }

    /// Everything stays but the words.
    fn change_words(&mut self, new: WordList) -> Judged {
        require(new.has_the_card_of(&self.word_list()?) && self.can_take(&new), Refusal::NeedsNewCards)?;
        self.layout = Layout::of_words(new).ok_or(games::Refusal::Impossible)?;
        Ok(())
    }

    fn change_declaring(&mut self, declaring: Declaring) -> Judged {
        let before: Vec<(Holding, bool)> =
            self.register.holdings().iter().map(|holding| (*holding, self.is_watched(holding))).collect();
        self.declaring = declaring;
        let now = self.round.arrive();
        let mut unwatched = HashSet::new();
        for (holding, was_watched) in before {
            match (was_watched, self.is_watched(&holding)) {
                (false, true) if self.is_held_back() => self.register.set_since(&holding.card, now)?,
                (true, false) => _ = unwatched.insert(holding.card.number()),
                _ => {}
            }
        }
        self.round.keep_wins_of(&unwatched);
        Ok(())
    }

    /// Once anything is won, a card that is only now watched counts as arriving now, so that it takes nothing away.
    fn is_held_back(&self) -> bool {
        !self.round.wins().is_empty()
    }

    fn admit(&mut self, Admission { phone, name, cards }: &Admission) -> Judged {
        let awaited = self.awaited(name);
        let person = awaited.unwrap_or(self.register.next_id());
        if awaited.is_none() {
            self.register.add_person(person, name)?;
        }
        self.phones.add(phone, person)?;
        self.add_cards(cards, Some(person))
    }

    fn move_to_phone(&mut self, PhoneChange { name, from, to }: &PhoneChange) -> Judged {
        let person = self.register.find(name)?;
        self.phones.add(to, person.id)?;
        if let Some(from) = from {
            self.claims.move_to_phone(from, to);
        }
        // A card that goes to a phone is no longer watched.
        self.round.keep_wins_of(&person.cards.iter().copied().collect());
        Ok(())
    }

    fn add_cards(&mut self, cards: &CardList, holder: Option<PersonId>) -> Judged {
        if !cards.is_empty() {
            self.require_full_cards()?;
        }
        let now = self.round.arrive();
        for number in cards.iter() {
            let card = self.card(number);
            let was_watched = self.register.holding(&card).map(|holding| self.is_watched(holding));
            let is_late = now.call > 0 && was_watched.is_none_or(|was_watched| !was_watched && self.is_held_back());
            self.register.add_card(card, holder)?;
            // A card that goes to a phone is no longer watched.
            if was_watched == Some(true) && holder.is_some_and(|holder| self.phones.is_on_one(holder)) {
                self.round.keep_wins_of(&[number].into());
            }
            if is_late {
                self.register.set_since(&card, now)?;
            }
        }
        Ok(())
    }

    fn begin_round(&mut self, round: RoundIndex, game: GameIndex) -> Judged {
        Limit::Rounds.check(round.number())?;
        self.programme.go_to(game)?;
        self.round = RoundState::new(round);
        self.register.forget_arrivals();
        self.claims.forget_before(round);
        Ok(())
    }

    fn add_win(&mut self, mut win: Win) -> Judged {
        if let Some(name) = self.register.name_of(win.person) {
            name.clone_into(&mut win.name);
        }
        self.note_book(&mut win);
        self.round.add_win(&self.layout, self.prizes().len(), win)
    }

    fn file(&mut self, mut record: Record) -> Judged {
        record.wins.iter_mut().for_each(|win| self.note_book(win));
        self.results.file(&self.layout, record)
    }

    /// The book stays with the win when the books are thrown away. A declared win, and one from format 2, comes without.
    fn note_book(&self, win: &mut Win) {
        if let Some(card) = win.card.filter(|_| win.book == 0) {
            win.book = self.book_of(card);
        }
    }

    fn check_winners_have_prizes(&self) -> Judged {
        require(self.wins().iter().all(|win| win.prize.is_in(self.prizes())), Refusal::PrizeHasWinners)
    }
}
