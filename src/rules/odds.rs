//! One card's exact chance of winning, counted from what anybody can see.

use super::{card::Card, pattern::Pattern, round::Round, shape::Shape};

/// Entry `n` is the chance that the card has won after `n` more calls, up to the last ball.
pub fn chance_by_call(round: Round<'_>, card: &Card, pattern: &Pattern) -> Vec<f64> {
    let left = usize::from(card.grid().ball_count()).saturating_sub(round.calls().len());
    let winning = winning_subsets(round, card, pattern);
    let open = winning.len() - 1;
    // The next calls hit `hits` of the open slots, and every subset of that size is as likely.
    let chance = |calls: usize| {
        let ways = (0..=open.min(calls)).map(|hits| winning[hits] * choose(left - open, calls - hits));
        (ways.sum::<f64>() / choose(left, calls)).min(1.0)
    };
    (0..=left).map(chance).collect()
}

/// For each size, how many subsets of the card's unmarked slots would complete the pattern.
fn winning_subsets(round: Round<'_>, card: &Card, pattern: &Pattern) -> Vec<f64> {
    let open = Shape::whole(card.grid()) - round.marks(card);
    match pattern {
        Pattern::Count(_) => {
            let away = round.standing(card, pattern).away;
            (0..=open.len()).map(|size| if size >= away { choose(open.len(), size) } else { 0.0 }).collect()
        }
        Pattern::Shapes(shapes) => count_supersets(shapes, open),
    }
}

/// Keeps one bit for each of the at most 2^24 subsets of `open`: the low six slots pick the bit
/// within a word, the others pick the word.
fn count_supersets(shapes: &[Shape], open: Shape) -> Vec<f64> {
    let size = open.len();
    let mut wins = vec![0_u64; 1 << size.saturating_sub(6)];
    let within_word = |test: &dyn Fn(usize) -> bool| {
        (0..1 << size.min(6)).filter(|&bit| test(bit)).fold(0_u64, |word, bit| word | 1 << bit)
    };
    for shape in shapes {
        let needed =
            open.slots().enumerate().fold(0, |bits, (bit, slot)| bits | usize::from(shape.contains(slot)) << bit);
        let low = needed & 63;
        let high = needed >> 6;
        let supersets = within_word(&|bit| bit & low == low);
        let mut word = high;
        while word < wins.len() {
            wins[word] |= supersets;
            word = (word + 1) | high;
        }
    }
    let of_size: Vec<u64> =
        (0..=size.min(6)).map(|ones| within_word(&|bit| bit.count_ones() as usize == ones)).collect();
    let mut counts = vec![0_u32; size + 1];
    for (word, bits) in wins.iter().enumerate() {
        for (count, mask) in counts[word.count_ones() as usize..].iter_mut().zip(&of_size) {
            *count += (bits & mask).count_ones();
        }
    }
    counts.into_iter().map(f64::from).collect()
}

fn choose(from: usize, take: usize) -> f64 {
    if take > from {
        return 0.0;
    }
    (0..take.min(from - take)).fold(1.0, |ways, taken| ways * (from - taken) as f64 / (taken + 1) as f64)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::{Ball, Layout};
    use crate::testing::{card, dice, pattern, rows, shuffled};

    fn from_the_start(layout: &Layout, pattern: &Pattern) -> Vec<f64> {
        chance_by_call(Round::new(&[]), &card(layout, 1), pattern)
    }

    #[test]
    fn agrees_with_exact_rational_arithmetic() {
        for row in rows(include_str!("../../tests/data/odds-exact.tsv")) {
            let (balls, name) = row[0].split_once(' ').unwrap();
            let layout = Layout::parse(balls).unwrap();
            let pattern = match name {
                "one-line" => pattern(&layout, "line"),
                "any-5" => pattern(&layout, "early-five"),
                "any-10" => Pattern::Count(10),
                id => pattern(&layout, id),
            };
            let chances = from_the_start(&layout, &pattern);
            let expected: Vec<f64> = row[2].split(' ').map(|chance| chance.parse().unwrap()).collect();
            assert_eq!(chances.len(), expected.len() + 1);
            for (ours, exact) in chances[1..].iter().zip(expected) {
                assert!((ours - exact).abs() <= exact * 1e-9, "{}: {ours} against {exact}", row[0]);
            }
        }
    }

    #[test]
    fn agrees_with_published_tables() {
        for row in rows(include_str!("../../tests/data/odds-published.tsv")) {
            let chances = from_the_start(Layout::BALLS_75, &pattern(Layout::BALLS_75, row[0]));
            let call: usize = row[2].parse().unwrap();
            let ours = chances[call] - if row[1] == "on" { chances[call - 1] } else { 0.0 };
            let last_digit = 10_f64.powi(2 - row[3].len() as i32);
            assert!((ours - row[3].parse::<f64>().unwrap()).abs() <= last_digit, "{row:?}: {ours}");
        }
    }

    #[test]
    fn agrees_with_trying_every_continuation_in_mid_game() {
        /// Wins and tries among all sequences of `more` further calls.
        fn try_all(calls: &mut Vec<Ball>, more: usize, card: &Card, pattern: &Pattern) -> (u32, u32) {
            if more == 0 {
                return (u32::from(Round::new(calls).standing(card, pattern).away == 0), 1);
            }
            let mut total = (0, 0);
            for ball in card.grid().balls() {
                if !calls.contains(&ball) {
                    calls.push(ball);
                    let (wins, tries) = try_all(calls, more - 1, card, pattern);
                    total = (total.0 + wins, total.1 + tries);
                    calls.pop();
                }
            }
            total
        }
        let mut dice = dice(2);
        let cases = [
            (Layout::BALLS_75, "line-or-corners", 38),
            (Layout::BALLS_90, "line", 60),
            (Layout::BALLS_30, "house", 24),
        ];
        for (layout, id, called) in cases {
            for number in 1..=6 {
                let (card, pattern) = (card(layout, number), pattern(layout, id));
                let mut calls = shuffled(layout, &mut dice)[..called].to_vec();
                let chances = chance_by_call(Round::new(&calls), &card, &pattern);
                for (more, chance) in chances.iter().enumerate().take(4) {
                    let (wins, tries) = try_all(&mut calls, more, &card, &pattern);
                    assert!((chance - f64::from(wins) / f64::from(tries)).abs() < 1e-12);
                }
            }
        }
    }
}
