//! A list's text, whether it was pasted, or came in a file or on a workbook's sheet.

/// Stands for a line break inside a workbook's cell, so that a sheet's lines keep the numbers of its rows.
pub const BREAK_IN_CELL: char = '\u{2028}';

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Source {
    /// Its lines end in `\n`. A sheet has tabs between its cells.
    pub text: String,
    /// The name of the sheet, or nothing.
    pub sheet: String,
    /// The lines that the sheet hides, from 1.
    pub hidden: Vec<usize>,
    /// The cells that the sheet may show in another way, such as 0.5 for 50%.
    pub inexact: Vec<CellPlace>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct CellPlace {
    /// From 1.
    pub line: usize,
    /// From 0.
    pub column: usize,
}

impl Source {
    pub fn of_text(text: &str) -> Self {
        let text = text.replace("\r\n", "\n").replace(['\r', '\u{b}', '\u{c}', '\u{85}', '\u{2028}', '\u{2029}'], "\n");
        Self { text: text.trim_start_matches('\u{feff}').trim_end_matches(['\u{1a}', '\0']).into(), ..Self::default() }
    }
}

/// Where the lines of a text are after an edit, which changes one stretch of it.
pub struct Edit {
    /// How many lines at the start, and at the end, are the same.
    same_above: usize,
    same_below: usize,
    lines_before: usize,
    lines_after: usize,
}

impl Edit {
    /// `None` if most of the text is gone, so that it is another list now.
    pub fn between(before: &str, after: &str) -> Option<Self> {
        let (start, end) = same_ends(before.as_bytes(), after.as_bytes());
        let [old, new] = [before, after].map(|text| text.split('\n').collect::<Vec<_>>());
        let (same_above, same_below) = same_ends(&old, &new);
        ((start + end) * 2 > before.len()).then_some(Self {
            same_above,
            same_below,
            lines_before: old.len(),
            lines_after: new.len(),
        })
    }

    /// `None` for a line that was changed.
    pub fn follow(&self, line: usize) -> Option<usize> {
        let from_end = self.lines_before.checked_sub(line)?;
        if line <= self.same_above {
            Some(line)
        } else {
            (from_end < self.same_below).then(|| self.lines_after - from_end)
        }
    }
}

/// How many are alike at the start, and of the rest, how many at the end.
fn same_ends<T: PartialEq>(one: &[T], other: &[T]) -> (usize, usize) {
    let start = one.iter().zip(other).take_while(|(one, other)| one == other).count();
    let rest = one[start..].iter().rev().zip(other[start..].iter().rev());
    (start, rest.take_while(|(one, other)| one == other).count())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lines_are_followed_through_an_edit() {
        let follow = |after| Edit::between("cat\ndog\nowl", after).map(|edit| [1, 2, 3].map(|line| edit.follow(line)));
        assert_eq!(follow("cat\nemu\ndog\nowl"), Some([Some(1), Some(3), Some(4)]));
        assert_eq!(follow("cat\ndogs\nowl"), Some([Some(1), None, Some(3)]));
        assert_eq!(follow("dog\nowl"), Some([None, Some(1), Some(2)]));
        assert_eq!(follow("red\nblue\ngreen"), None);
    }
}
