//! Six 90-ball tickets that hold 1-90 once each. Frozen: see `docs/formats.md`.

use super::split_mix::SplitMix64;
use std::array;

/// A ticket's 15 numbers in reading order.
pub type Ticket = [u8; 15];

const LOWEST: [u8; 10] = [1, 10, 20, 30, 40, 50, 60, 70, 80, 91];
const FACTORIAL: [usize; 6] = [1, 1, 2, 6, 24, 120];

/// The strip of tickets `6 * index + 1` to `6 * index + 6`.
pub fn strip(index: u32) -> [Ticket; 6] {
    let mut random = SplitMix64(u64::from(index));
    let counts = column_counts(&mut random);
    let mut rows = counts.map(|counts| rows_used(&counts, &mut random));
    let mut tickets = [[0; 15]; 6];
    let mut next_slot = [[0, 5, 10]; 6];
    for column in 0..9 {
        let mut owners = [0; 14];
        let mut size = 0;
        for (ticket, counts) in (0..).zip(&counts) {
            owners[size..size + 3].fill(ticket);
            size += usize::from(counts[column]);
        }
        random.shuffle(&mut owners[..size]);
        // Numbers are handed out in ascending order, so columns need no sorting.
        for (number, &owner) in (LOWEST[column]..).zip(&owners[..size]) {
            let ticket = usize::from(owner);
            let open = &mut rows[ticket][column];
            let slot = &mut next_slot[ticket][open.trailing_zeros() as usize];
            *open &= *open - 1;
            tickets[ticket][*slot] = number;
            *slot += 1;
        }
    }
    tickets
}

/// How many numbers each ticket has in each column: one, plus its share of the 36 left over.
fn column_counts(random: &mut SplitMix64) -> [[u8; 9]; 6] {
    'attempt: loop {
        let mut tokens: [u8; 36] = array::from_fn(|token| (token / 6) as u8);
        let mut left = tokens.len();
        let mut counts = [[1; 9]; 6];
        for column in 0..9 {
            for _ in 6..LOWEST[column + 1] - LOWEST[column] {
                let picked = random.below(left);
                let count = &mut counts[usize::from(tokens[picked])][column];
                left -= 1;
                tokens[picked] = tokens[left];
                *count += 1;
                if *count > 3 {
                    continue 'attempt;
                }
            }
        }
        return counts;
    }
}

/// For each column, a bit for each row that has a number, such that every row has five.
fn rows_used(counts: &[u8; 9], random: &mut SplitMix64) -> [u8; 9] {
    // Listing the columns by count first keeps unpredictable branches out of the loops.
    let mut columns = [[0; 9]; 4];
    let mut sizes = [0; 4];
    for (column, &count) in counts.iter().enumerate() {
        let count = usize::from(count);
        columns[count][sizes[count]] = column;
        sizes[count] += 1;
    }
    let mut rows = [0b111; 9];
    let filled = loop {
        let mut filled = [sizes[2] + sizes[3]; 3];
        for &column in &columns[2][..sizes[2]] {
            let gap = random.below(3);
            rows[column] = 0b111 ^ 1 << gap;
            filled[gap] -= 1;
        }
        if filled.iter().any(|&numbers| numbers > 5) {
            continue;
        }
        // Keeping gaps in proportion to the ways to finish them makes all layouts equally likely.
        let repeats = FACTORIAL[5 - filled[0]] * FACTORIAL[5 - filled[1]] * FACTORIAL[5 - filled[2]];
        if random.below(repeats) < 1 << sizes[3] {
            break filled;
        }
    };
    let top = 5 - filled[0];
    let middle = 5 - filled[1];
    let mut singles: [u8; 6] = array::from_fn(|place| u8::from(place >= top) + u8::from(place >= top + middle));
    random.shuffle(&mut singles[..sizes[1]]);
    for (&column, row) in columns[1][..sizes[1]].iter().zip(singles) {
        rows[column] = 1 << row;
    }
    rows
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::collections::HashSet;

    const STRIPS: u32 = 10_000;

    fn column(number: u8) -> usize {
        usize::from(number / 10).min(8)
    }

    /// The 27 printed cells that hold a number.
    fn layout(ticket: &Ticket) -> u32 {
        ticket.iter().enumerate().map(|(slot, &number)| 1 << (slot / 5 * 9 + column(number))).sum()
    }

    fn chi_squared(observed: &[u32]) -> f64 {
        let expected = f64::from(observed.iter().sum::<u32>()) / observed.len() as f64;
        observed.iter().map(|&count| (f64::from(count) - expected).powi(2) / expected).sum()
    }

    #[test]
    fn every_strip_is_valid() {
        for index in (0..STRIPS).chain([357_913_940]) {
            let tickets = strip(index);
            let mut all = tickets.concat();
            all.sort_unstable();
            assert_eq!(all, (1..=90).collect::<Vec<u8>>(), "strip {index}");
            for ticket in tickets {
                assert!(ticket.chunks(5).all(|row| row.is_sorted_by(|&a, &b| column(a) < column(b))));
                for wanted in 0..9 {
                    let down: Vec<_> = ticket.iter().filter(|&&number| column(number) == wanted).collect();
                    assert!((1..=3).contains(&down.len()) && down.is_sorted(), "strip {index}");
                }
            }
        }
    }

    #[test]
    fn layouts_are_as_varied_as_a_plain_sampler_gives() {
        let layouts: HashSet<u32> = (0..STRIPS).flat_map(strip).map(|ticket| layout(&ticket)).collect();
        assert!(layouts.len() >= 57_000, "{} layouts in 60,000 tickets", layouts.len());
    }

    #[test]
    fn no_place_favours_a_number_and_no_row_a_column() {
        let (mut places, mut cells) = ([[0; 6]; 90], [[0; 3]; 9]);
        for index in 0..STRIPS {
            for (place, ticket) in strip(index).iter().enumerate() {
                for (slot, &number) in ticket.iter().enumerate() {
                    places[usize::from(number) - 1][place] += 1;
                    cells[column(number)][slot / 5] += 1;
                }
            }
        }
        // The 99.9th percentiles for 450 and for 18 degrees of freedom.
        assert!(places.iter().map(|counts| chi_squared(counts)).sum::<f64>() < 549.0);
        assert!(cells.iter().map(|counts| chi_squared(counts)).sum::<f64>() < 42.3);
    }

    #[test]
    fn any_two_numbers_of_a_column_meet_equally_often() {
        let mut pairs = [0; 45];
        for ticket in (0..STRIPS).flat_map(strip) {
            let forties: Vec<usize> = ticket.iter().filter(|&&n| column(n) == 4).map(|&n| n as usize - 40).collect();
            for (place, high) in forties.iter().enumerate() {
                forties[..place].iter().for_each(|low| pairs[high * (high - 1) / 2 + low] += 1);
            }
        }
        // The 99.9th percentile for 44 degrees of freedom.
        assert!(chi_squared(&pairs) < 78.7);
    }
}
