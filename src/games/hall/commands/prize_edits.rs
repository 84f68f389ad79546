//! The commands that change one prize, and leave the others as they are.

use crate::games::{
    GameIndex, ListIndex, NamedPattern, Prize, PrizeIndex,
    hall::{bingo::Bingo, command::Command, occasion::Occasion},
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
        let is_won =
            |prize| game == self.game_index() && self.is_planned() && self.winning_call(PrizeIndex(prize)).is_some();
        match prizes.get_mut(index.0) {
            Some(old) => *old = prize,
            None if self.ends_games_with_a_house() => {
                let house = NamedPattern::full_card(self.layout());
                if prizes.is_empty() && prize.pattern != house {
                    prizes.push(Prize::unlabelled(house.clone()));
                }
                let open_house =
                    prizes.len().checked_sub(1).filter(|&last| prizes[last].pattern == house && !is_won(last));
                prizes.insert(open_house.filter(|_| prize.pattern != house).unwrap_or(prizes.len()), prize);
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
