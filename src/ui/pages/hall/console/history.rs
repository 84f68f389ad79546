//! The lines that were typed, for the arrow keys to bring back.

const MAX_LINES: usize = 200;

#[derive(Default)]
pub struct History {
    lines: Vec<String>,
    /// How far back the arrow keys have gone, and what was being typed before they did.
    recalled: usize,
    draft: String,
}

impl History {
    pub fn remember(&mut self, typed: &str) {
        for line in typed.lines().filter(|line| !line.trim().is_empty()) {
            if self.lines.last().is_none_or(|last| last != line) {
                self.lines.push(line.into());
            }
        }
        self.lines.drain(..self.lines.len().saturating_sub(MAX_LINES));
        self.recalled = 0;
    }

    /// The line before the one that is `shown`, or after it.
    pub fn recall(&mut self, shown: &str, is_backwards: bool) -> String {
        if self.recalled == 0 {
            shown.clone_into(&mut self.draft);
        }
        self.recalled =
            if is_backwards { (self.recalled + 1).min(self.lines.len()) } else { self.recalled.saturating_sub(1) };
        self.lines.get(self.lines.len() - self.recalled).unwrap_or(&self.draft).clone()
    }
}
