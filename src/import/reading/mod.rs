//! What the readings of a table share: the user's choices, and what the preview shows.

mod draft;
mod entry;
mod outline;

pub use draft::{Change, Draft, Twin};
pub use entry::{Entry, EntryId, Remark};
pub use outline::{Arrangement, ColumnName, Doubt, Label, Outline, Question, Role};
