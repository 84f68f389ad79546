//! The commands that change one prize, and leave the others as they are.

use crate::games::{
    GameIndex, ListIndex, NamedPattern, Prize, PrizeIndex,
    hall::{bingo::Bingo, command::Command, occasion::Occasion},
    prize_list,
};

/// Where a prize stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PrizePosition {
    /// The one that is being played for.
    Now,
    /// Either may be one past the last, for a new game or a new prize.
    Programme { game: GameIndex, prize: PrizeIndex },
}

impl Bingo {
    /// The label and the sponsor stay, unless their prize has been won: then the new pattern is played for something else.
    pub fn with_pattern(&self, place: PrizePosition, pattern: NamedPattern) -> Command {
        let is_won =
            place == PrizePosition::Now && self.open_prize().is_none_or(|open| self.winning_call(open).is_some());
        let (label, sponsor) = self
            .prize_at(place)
            .filter(|_| !is_won)
            .map(|old| (old.label.clone(), old.sponsor.clone()))
            .unwrap_or_default();
        self.with_prize(place, Prize { sponsor, ..Prize::new(pattern, label) })
    }

    pub fn with_label(&self, place: PrizePosition, label: String) -> Command {
        let prize = self.prize_at(place).unwrap_or(self.shown_prize().1);
        self.with_prize(place, Prize { label, ..prize.clone() })
    }

    pub fn with_sponsor(&self, place: PrizePosition, sponsor: String) -> Command {
        let prize = self.prize_at(place).unwrap_or(self.shown_prize().1);
        self.with_prize(place, Prize { sponsor, ..prize.clone() })
    }

    pub fn with_prize(&self, place: PrizePosition, prize: Prize) -> Command {
        let PrizePosition::Programme { game, prize: index } = place else { return Command::PlayFor(prize) };
        let mut prizes = game.of(self.games()).cloned().unwrap_or_default();
        let has_a_house = prize_list::last_full_house(&prizes, self.layout()).is_some();
        let keeps_houses_last = self.layout().is_ticket()
            && (has_a_house || self.occasion().is_some() || prize_list::are_together(&prizes));
        match prizes.get_mut(index.0) {
            Some(old) => *old = prize,
            None if keeps_houses_last => {
                if prizes.is_empty()
                    && self.ends_games_with_a_house()
                    && !prize.pattern.rule.is_full_house(self.layout())
                {
                    prizes.push(self.usual_prize());
                }
                let place = prize_list::place_for(&prizes, self.layout(), &prize.pattern.rule);
                prizes.insert(place.max(self.prizes_fixed(game)), prize);
            }
            None => prizes.push(prize),
        }
        Command::Plan(game, prizes)
    }

    /// A game goes with its last prize.
    pub fn without_prize(&self, game: GameIndex, prize: PrizeIndex) -> Command {
        let prizes = game.of(self.games()).into_iter().flatten().enumerate();
        Command::Plan(game, prizes.filter(|&(index, _)| index != prize.0).map(|(_, kept)| kept.clone()).collect())
    }

    pub fn with_prizes_together(&self, game: GameIndex, are_together: bool) -> Command {
        Command::Plan(game, prize_list::set_together(game.of(self.games()).map_or(&[], Vec::as_slice), are_together))
    }

    /// How many of a game's prizes keep their places, since a win names its prize by its place.
    pub fn prizes_fixed(&self, game: GameIndex) -> usize {
        let is_won =
            |&prize: &PrizeIndex| game == self.game_index() && self.is_planned() && self.winning_call(prize).is_some();
        PrizeIndex::all(self.prizes()).rfind(is_won).map_or(0, ListIndex::number)
    }

    /// What a game is played for until the host chooses.
    pub(super) fn usual_prize(&self) -> Prize {
        if self.ends_games_with_a_house() {
            Prize::unlabelled(NamedPattern::full_card(self.layout()))
        } else {
            Prize::usual(self.layout())
        }
    }

    /// Guests who have bought 90-ball tickets for a bingo night expect each game to go on to a full house.
    fn ends_games_with_a_house(&self) -> bool {
        self.occasion() == Some(Occasion::Night) && self.layout().is_ticket()
    }

    fn prize_at(&self, place: PrizePosition) -> Option<&Prize> {
        match place {
            PrizePosition::Now => Some(self.shown_prize().1),
            PrizePosition::Programme { game, prize } => prize.of(game.of(self.games())?),
        }
    }
}
