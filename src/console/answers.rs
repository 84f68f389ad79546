//! The replies to one load, kept within limits so that a long file cannot flood the page.

use super::reply::{Answer, Reply};
use crate::games::{Notice as _, hall::Notice};
use crate::rules::Layout;

/// Most bad lines that one load shows. Warnings and answers to questions each get as many.
pub const MAX_REPLIES: usize = 80;
/// Most echoed lines, with the confirmations that follow them, that one load shows.
const MAX_ROUTINE: usize = 160;

#[derive(Default)]
pub struct Answers {
    pub layout: Layout,
    given: Vec<Answer>,
    routine: usize,
    warnings: usize,
    others: usize,
    faults: usize,
    left_out: usize,
}

impl Answers {
    pub fn take(&mut self) -> Vec<Answer> {
        std::mem::take(&mut self.given)
    }

    pub fn begin_load(&mut self) {
        *self = Self { layout: self.layout.clone(), given: self.take(), ..Self::default() };
    }

    /// Gives a reply whatever the limits.
    pub fn insist(&mut self, reply: Reply) {
        self.given.push((self.layout.clone(), reply));
    }

    /// Each kind has a limit of its own, so that none crowds out another. Who has won or lost a prize has none.
    pub fn offer(&mut self, reply: Reply) {
        let (count, most) = match &reply {
            Reply::Notice(notice) if notice.is_about_a_prize() => return self.insist(reply),
            Reply::Fault(..) => (&mut self.faults, MAX_REPLIES),
            _ if is_routine(&reply) => (&mut self.routine, MAX_ROUTINE),
            Reply::Notice(_) => (&mut self.warnings, MAX_REPLIES),
            _ => (&mut self.others, MAX_REPLIES),
        };
        *count += 1;
        if *count <= most {
            self.insist(reply);
        } else if !matches!(reply, Reply::Fault(..)) {
            self.left_out += 1;
        }
    }

    /// The load's summary counts the bad lines.
    pub fn are_faults_cut_short(&self) -> bool {
        self.faults > MAX_REPLIES
    }

    pub fn count_left_out(&mut self) {
        if self.left_out > 0 {
            let count = std::mem::take(&mut self.left_out);
            self.insist(Reply::LeftOut(count));
        }
    }
}

/// Whether it only says that a line did what it says.
pub fn is_routine(reply: &Reply) -> bool {
    let is_plain = |notice: &Notice| !notice.is_warning() && !notice.is_about_a_prize();
    matches!(reply, Reply::Echo(_)) || matches!(reply, Reply::Notice(notice) if is_plain(notice))
}
