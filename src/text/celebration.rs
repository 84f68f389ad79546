//! A win as it is celebrated, in any game.

use super::{names, night, race, solo, t, tombala};
use crate::games::{
    Game, ListIndex, PatternName, Prize, PrizeIndex, SeatIndex,
    hall::Win,
    race::{Ending, Race},
    solo::Solo,
    tombala::{TOMBALA, Tombala, are_tombalas, tombala_rank},
};
use crate::rules::{Card, Layout, Shape};
use crate::screens::{
    scene::{RaffleScene, Scene},
    wall::Show,
};

#[derive(Clone, Debug, PartialEq)]
pub struct Celebration {
    /// One for each win in it, the same whenever that win is seen again.
    pub keys: Vec<String>,
    pub size: Size,
    pub shout: &'static str,
    pub names: String,
    pub prize: String,
    pub detail: String,
    /// The winning card, with its marks and the shape that wins.
    pub card: Option<(Layout, Card, Shape, Shape)>,
    /// At a table, the winner whose colour the card has.
    pub seat: Option<SeatIndex>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Size {
    Grand,
    /// A çinko.
    Small,
    /// The computer has won.
    Rueful,
}

impl Celebration {
    /// Who won what.
    pub fn speech(&self) -> String {
        let stop = if self.names.ends_with(['.', '!']) { "" } else { "." };
        format!("{} {}{stop} {}", self.shout, self.names, self.prize)
    }

    pub fn of_solo(solo: &Solo) -> Option<Self> {
        let winners = solo.winners();
        let first = winners.first()?;
        let is_own = first.rival.is_none();
        let name = |rival: Option<usize>| rival.map_or(t!("you").into(), solo::rival);
        let names: Vec<String> = winners.iter().map(|winner| name(winner.rival)).collect();
        Some(Self {
            keys: winners.iter().map(|winner| format!("{:?} {:?}", winner.rival, solo.calls().last())).collect(),
            size: if is_own { Size::Grand } else { Size::Rueful },
            shout: t!("bingo-shout"),
            names: if is_own && names.len() == 1 { t!("you-win").into() } else { names::all_of(&names) },
            prize: names::shape(solo.layout(), first.shape).unwrap_or_default(),
            detail: names::values(solo.layout(), &first.card, first.shape),
            card: is_own.then(|| (solo.layout().clone(), first.card, solo.marks(), first.shape)),
            seat: None,
        })
    }

    pub fn of_race(race: &Race) -> Option<Self> {
        let is_won = race.ending()? == Ending::Won;
        Some(Self {
            keys: vec![String::new()],
            size: if is_won { Size::Grand } else { Size::Rueful },
            shout: t!("bingo-shout"),
            names: race::headline(race)?,
            prize: if is_won { race::points(race) } else { String::new() },
            detail: names::values(race.layout(), race.card(), race.winning_shape()),
            card: is_won.then(|| (race.layout().clone(), *race.card(), race.daubs(), race.winning_shape())),
            seat: None,
        })
    }

    pub fn of_tombala(game: &Tombala) -> Option<Self> {
        let won = game.just_won();
        // A tombala waits until nobody else can claim it.
        let prize = *won.last().filter(|_| !game.awaits_ties())?;
        let seats = game.winners(prize);
        let card = game.cards()[*seats.first()?];
        let shape = game.winning_shape(seats[0]);
        let key = |prize, seat| format!("{} {prize:?} {seat:?} {:?}", game.sets().len(), game.calls().last());
        let Prize { pattern, .. } = &game.prizes()[prize];
        let is_house = pattern.rule.is_full_house(game.layout());
        let shout = match tombala_rank(&pattern.name) {
            Some(_) if is_house => t!("tombala-shout"),
            Some(_) => t!("cinko-shout"),
            None if pattern.name == PatternName::Id("tombola".into()) => t!("tombola-shout"),
            None => t!("bingo-shout"),
        };
        let reward = |&one: &PrizeIndex| {
            let title = if one == TOMBALA && are_tombalas(game.prizes()) && !game.is_over() {
                String::new()
            } else {
                tombala::prize_name(game, one)
            };
            names::joined([title, tombala::worth(&game.prizes()[one])], ", ")
        };
        let (own, others): (Vec<PrizeIndex>, Vec<_>) = won.iter().partition(|&&one| game.winners(one) == seats);
        let mut more_news: Vec<String> = others.into_iter().filter_map(|one| tombala::prize_gone(game, one)).collect();
        if game.is_over() {
            more_news.extend([tombala::match_result(game), game.table().stake(None).into()]);
        }
        Some(Self {
            keys: won
                .iter()
                .flat_map(|&prize| game.winners(prize).into_iter().map(move |seat| key(prize, seat)))
                .collect(),
            size: if is_house || game.is_set_over() { Size::Grand } else { Size::Small },
            shout,
            seat: Some(seats[0]),
            names: names::all_of(&tombala::names_at(game, &seats)),
            prize: names::joined(own.iter().map(reward).chain([names::joined(more_news, " ")]), ". "),
            detail: names::values(game.layout(), &card, shape),
            card: Some((game.layout().clone(), card, game.marks(seats[0]), shape)),
        })
    }

    pub fn of_hall(show: &Show) -> Option<Self> {
        if let Scene::Raffle(raffle) = &show.scene {
            return Self::of_raffle(&show.seal, raffle);
        }
        let first = show.main_win()?;
        let is_also_won =
            |win: &&Win| show.lists_prizes && (win.card_key() == first.card_key() || win.has_winner_of(first));
        let wins_of = |prize: PrizeIndex| show.winners.iter().filter(move |win| win.prize == prize);
        // A prize that somebody else has won on this call gets a sentence of its own.
        let is_told_apart = |&prize: &PrizeIndex| {
            show.lists_prizes && prize != first.prize && wins_of(prize).any(|win| !is_also_won(&win))
        };
        let gone = |prize: PrizeIndex| {
            let winners = names::all_of(&night::winners(wins_of(prize), night::winner));
            t!("prize-gone", prize = names::prize_in_a_sentence(&show.layout, &show.prizes[prize]), winners)
        };
        let more_news = names::joined(PrizeIndex::all(&show.prizes).filter(is_told_apart).map(gone), " ");
        let won = show.winners.iter().filter(|win| *win == first || (win.prize != first.prize && is_also_won(win)));
        let prizes = won
            .filter(|win| !is_told_apart(&win.prize))
            .filter_map(|win| win.prize.of(&show.prizes))
            .map(|prize| names::prize_and_sponsor(&show.layout, prize));
        let mut names: Vec<String> = night::winners(wins_of(first.prize), night::winner);
        names.extend((show.more_winners > 0).then(|| t!("and-more", count = show.more_winners)));
        let card = show.winning_card();
        let values = card.map_or_else(
            || names::calls(&show.layout, &first.numbers),
            |(card, _, won)| names::values(&show.layout, &card, won),
        );
        // Showing an answer must not start the celebration again, so a word's call is known by its count alone.
        let moment =
            if show.words.is_empty() { format!("{:?}", show.calls.last()) } else { show.call_count().to_string() };
        let key = |win: &Win| match win.book {
            0 => format!("{} {:?} {moment}", show.seal, win.key()),
            book => format!("{} {:?} {book} {moment}", show.seal, win.prize),
        };
        Some(Self {
            keys: show.winners.iter().map(key).collect(),
            size: Size::Grand,
            shout: t!("bingo-shout"),
            names: names::all_of(&names),
            prize: names::joined([names::all_of(&prizes.collect::<Vec<_>>()), more_news], ". "),
            detail: values,
            card: card.map(|(card, marks, won)| (show.layout.clone(), card, marks, won)),
            seat: None,
        })
    }

    fn of_raffle(seal: &str, raffle: &RaffleScene) -> Option<Self> {
        Some(Self {
            keys: vec![format!("{seal} {}", raffle.winners.len() + raffle.struck_out.len())],
            size: Size::Grand,
            shout: t!("raffle-shout"),
            names: night::entrant(raffle.winners.last()?),
            prize: raffle.label.clone(),
            detail: String::new(),
            card: None,
            seat: None,
        })
    }
}
