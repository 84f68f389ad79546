//! Checking the draw that a link describes.

use super::link::CheckLink;
use crate::rules::{BadCall, Ball, Layout, Secret};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum BadCheck {
    Balls(String),
    Secret,
    Calls(BadCall),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Checked {
    pub layout: Layout,
    pub seal: String,
    pub order: Vec<Ball>,
    pub verdict: DrawVerdict,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
        was: Ball,
        expected: Option<Ball>,
    },
}

impl CheckLink {
    pub fn balls_or_usual(&self) -> &str {
        if self.balls.is_empty() { Layout::default().id() } else { &self.balls }
    }

    /// This link as it was changed in the checker's form. Other calls are no longer the first of that game's.
    pub fn retyped(&self, balls: &str, secret: &str, calls: &str) -> Self {
        let [balls, secret, calls] = [balls, secret, calls].map(|typed| typed.trim().replace(char::is_whitespace, ","));
        Self { balls, secret: secret.replace(',', ""), of: self.of.filter(|_| calls == self.calls), calls }
    }

    pub fn check(&self) -> Result<Checked, BadCheck> {
        let layout = Layout::parse(self.balls_or_usual()).ok_or_else(|| BadCheck::Balls(self.balls.clone()))?;
        let secret = Secret::parse(&self.secret).ok_or(BadCheck::Secret)?;
        let calls = match layout.pool().read(&self.calls) {
            Err(BadCall::Empty) => Vec::new(),
            calls => calls.map_err(BadCheck::Calls)?,
        };
        let order = secret.order(layout);
        let verdict = match (secret.first_departure(layout, &calls), self.of) {
            (Some(index), _) => {
                DrawVerdict::Leaves { call: index + 1, was: calls[index], expected: order.get(index).copied() }
            }
            _ if calls.is_empty() => DrawVerdict::NoCalls,
            (None, Some(all)) if all > calls.len() => DrawVerdict::FirstFollow { count: calls.len(), all },
            _ => DrawVerdict::Follows(calls.len()),
        };
        Ok(Checked { layout, seal: secret.seal(), order, verdict })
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
        let verdict = |calls: &str| link.retyped("75", &link.secret, calls).check().map(|checked| checked.verdict);
        assert_eq!(verdict(&link.calls), Ok(DrawVerdict::FirstFollow { count: 2, all: 9 }));
        assert_eq!(verdict(&order[0].to_string()), Ok(DrawVerdict::Follows(1)));
        assert_eq!(verdict(" "), Ok(DrawVerdict::NoCalls));
        let leaves = DrawVerdict::Leaves { call: 2, was: order[2], expected: Some(order[1]) };
        assert_eq!(verdict(&format!("{} {}", order[0], order[2])), Ok(leaves));
        assert_eq!(link.retyped("80", &link.secret, "").check(), Err(BadCheck::Balls("80".into())));
        assert_eq!(link.retyped("75", "abc", "").check(), Err(BadCheck::Secret));
    }
}
