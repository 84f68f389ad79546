//! Writing a save. A game is saved after every move, and most of its text is what it was the time before.

use super::{FIELDS, FORMAT, Label, Storable, VERSION};
use crate::games::{Edition, Play};
use crate::json::{self, Json};
use std::{collections::HashMap, mem};

/// Keeps the text of one game's base and steps, in whichever type of text the store takes.
pub struct Writer<Text> {
    written: HashMap<Edition, Text>,
}

impl<Text> Default for Writer<Text> {
    fn default() -> Self {
        Self { written: HashMap::new() }
    }
}

impl<Text: Clone + From<String>> Writer<Text> {
    /// Joined, they are the save. Another `Play` needs another writer.
    pub fn pieces<G: Storable>(&mut self, label: &Label, play: &Play<G>) -> Vec<Text> {
        let history = play.history();
        let mut earlier = mem::take(&mut self.written);
        let mut piece = |edition, write: &dyn Fn() -> String| {
            let text = earlier.remove(&edition).unwrap_or_else(|| write().into());
            self.written.insert(edition, text.clone());
            text
        };

        let mut pieces = vec![head(label, &play.secrets().0).into()];
        pieces.push(piece(history.base_edition(), &|| {
            format!(",\"base\":{},\"steps\":[", json::to_text(&history.base().snapshot()))
        }));
        let comma = Text::from(",".into());
        for (index, (step, &edition)) in history.steps().iter().zip(history.step_editions()).enumerate() {
            pieces.extend((index > 0).then(|| comma.clone()));
            pieces.push(piece(edition, &|| json::to_text(step)));
        }
        pieces.push(format!("],\"undone\":{}}}", history.undone()).into());
        pieces
    }
}

/// The fields before the base, in an object that is left open.
fn head(Label { kind, name, saved, revision }: &Label, secrets: &dyn Json) -> String {
    let fields: [&dyn Json; 7] = [&FORMAT.to_owned(), &VERSION, revision, kind, saved, name, secrets];
    let mut head = String::new();
    json::write_object(&mut head, FIELDS, &fields, fields.len());
    head.pop();
    head
}
