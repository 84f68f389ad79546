//! Checking the draw that a link describes.

use super::link::CheckLink;
use crate::games::Limit;
use crate::rules::{BadCall, BadCardList, Ball, CardList, CardNumber, Layout, Secret, WordList};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum BadCheck {
    Balls(String),
    Secret,
    Calls(BadCall),
    Numbers(BadCardList),
    TooManyNumbers,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Checked {
    pub seal: String,
    /// The draw's order, by the names that the verdict uses too.
    pub order: Vec<String>,
    pub verdict: DrawVerdict,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum DrawVerdict {
    NoCalls,
    /// All of so many calls follow the order.
    Follows(usize),
    /// These do, but the game had `all` calls.
    FirstFollow {
        count: usize,
        all: usize,
    },
    /// The call with that number, from 1, is the first that does not.
    Leaves {
        call: usize,
        was: String,
        expected: Option<String>,
    },
}

impl CheckLink {
    pub fn balls_or_usual(&self) -> &str {
        if self.balls.is_empty() { Layout::BALLS_75.id() } else { &self.balls }
    }

    /// The link that the checker's form gives. Other calls are no longer the first of this game's.
    pub fn retyped(&self, typed: &Self) -> Self {
        let listed = |typed: &str| typed.trim().replace(char::is_whitespace, ",");
        let calls = listed(&typed.calls);
        Self {
            balls: listed(&typed.balls),
            secret: listed(&typed.secret).replace(',', ""),
            of: self.of.filter(|_| calls == self.calls),
            calls,
            skip: listed(&typed.skip),
            entrants: listed(&typed.entrants),
        }
    }

    pub fn check(&self) -> Result<Checked, BadCheck> {
        let layout = self.layout().ok_or_else(|| BadCheck::Balls(self.balls.clone()))?;
        let secret = Secret::parse(&self.secret).ok_or(BadCheck::Secret)?;
        let [order, calls] =
            if self.entrants.is_empty() { self.of_bag(&layout, &secret)? } else { self.of_hat(&secret)? };
        let departure = (0..calls.len()).find(|&index| order.get(index) != calls.get(index));
        let verdict = match (departure, self.of) {
            (Some(index), _) => {
                DrawVerdict::Leaves { call: index + 1, was: calls[index].clone(), expected: order.get(index).cloned() }
            }
            _ if calls.is_empty() => DrawVerdict::NoCalls,
            (None, Some(all)) if all > calls.len() => DrawVerdict::FirstFollow { count: calls.len(), all },
            _ => DrawVerdict::Follows(calls.len()),
        };
        Ok(Checked { seal: secret.seal(), order, verdict })
    }

    /// `words-24` stands for any list of so many items, which are known by their places.
    fn layout(&self) -> Option<Layout> {
        match self.balls.strip_prefix(crate::rules::Grid::WORDS_ID) {
            Some(count) => Layout::of_words(WordList::numbered(count.strip_prefix('-')?.parse().ok()?)),
            None => Layout::parse(self.balls_or_usual()),
        }
    }

    /// The order of a game's balls, and its calls.
    fn of_bag(&self, layout: &Layout, secret: &Secret) -> Result<[Vec<String>; 2], BadCheck> {
        let calls = match layout.pool().read(&self.calls) {
            Err(BadCall::Empty) => Vec::new(),
            calls => calls.map_err(BadCheck::Calls)?,
        };
        let skipped = numbers(&self.skip)?;
        let is_drawn = |ball: &Ball| CardNumber::new(ball.get().into()).is_some_and(|one| !skipped.contains(one));
        let order = secret.order(layout).into_iter().filter(is_drawn).collect();
        Ok([order, calls].map(|balls: Vec<Ball>| balls.into_iter().map(|ball| layout.call_of(ball)).collect()))
    }

    /// The order of a raffle's entrants, and its winners.
    fn of_hat(&self, secret: &Secret) -> Result<[Vec<String>; 2], BadCheck> {
        let order = secret.raffle_order(&CardList::sorted(numbers(&self.entrants)?.iter().collect()));
        let winners = numbers(&self.calls)?.iter().collect();
        Ok([order, winners].map(|numbers: Vec<CardNumber>| numbers.iter().map(ToString::to_string).collect()))
    }
}

fn numbers(text: &str) -> Result<CardList, BadCheck> {
    match text.parse::<CardList>() {
        Err(BadCardList::Empty) => Ok(CardList::default()),
        Ok(list) if list.len() > Limit::Entrants.max() => Err(BadCheck::TooManyNumbers),
        list => list.map_err(BadCheck::Numbers),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_verdict_says_how_far_the_calls_follow_the_order() {
        let secret = Secret::from_bytes([7; 32]);
        let order = secret.order(Layout::BALLS_75);
        let link = CheckLink {
            secret: secret.to_string(),
            calls: format!("{},{}", order[0], order[1]),
            of: Some(9),
            ..CheckLink::default()
        };
        let check = |typed: CheckLink| link.retyped(&typed).check().map(|checked| checked.verdict);
        let verdict = |calls: &str| check(CheckLink { calls: calls.into(), ..link.clone() });
        assert_eq!(verdict(&link.calls), Ok(DrawVerdict::FirstFollow { count: 2, all: 9 }));
        assert_eq!(verdict(&order[0].to_string()), Ok(DrawVerdict::Follows(1)));
        assert_eq!(verdict(" "), Ok(DrawVerdict::NoCalls));
        let [was, expected] = [order[2], order[1]].map(|ball| Layout::BALLS_75.call_of(ball));
        let calls = format!("{} {}", order[0], order[2]);
        assert_eq!(verdict(&calls), Ok(DrawVerdict::Leaves { call: 2, was, expected: Some(expected) }));
        assert_eq!(check(CheckLink { calls, ..link.clone().skipping(&order[1..2]) }), Ok(DrawVerdict::Follows(2)));
        assert_eq!(check(CheckLink { balls: "80".into(), ..link.clone() }), Err(BadCheck::Balls("80".into())));
        assert_eq!(check(CheckLink { secret: "abc".into(), ..link.clone() }), Err(BadCheck::Secret));
        assert_eq!(check(CheckLink { entrants: "1-999999".into(), ..link.clone() }), Err(BadCheck::TooManyNumbers));
    }
}
