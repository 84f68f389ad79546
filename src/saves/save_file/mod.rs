//! The save file: the same JSON in storage and in an export. `docs/formats.md` describes each version.

#[cfg(test)]
mod tests;
mod version_1;
mod writer;

pub use writer::Writer;

use super::reader::Replayed;
use crate::games::{
    Entropy, Game, History, Kind, MAX_SAVED_WEIGHT, Play, Refusal, RoundIndex, Secrets, Unchanged, Upgrade,
    hall::{self, Bingo},
    name,
    race::Race,
    solo::{self, Solo},
    tombala::{self, Tombala},
};
use crate::json::{self, FromJson, Json, Reader};

const FORMAT: &str = "bingo-hall";
const FIELDS: &str = "format version revision kind saved name secrets base steps undone";
const VERSION: u32 = 3;
/// The largest file to import. It is some hundred games in which each of 20,000 cards has won.
pub const MAX_BYTES: usize = 128 * 1024 * 1024;
/// A save that we wrote has its label within so many characters, even with every letter of its name escaped.
pub const HEAD_LENGTH: usize = 700;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum BadSave {
    TooLarge,
    NotASave,
    Newer(u32),
    /// The JSON breaks off or is wrong after so many bytes.
    Damaged(usize),
    /// The field with this name is missing, or holds something that it cannot.
    BadPart(&'static str),
    AgainstRules(Breach),
}

/// What in a save the rules refuse.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Breach {
    Common(Refusal),
    Solo(solo::Refusal),
    Tombala(tombala::Refusal),
    Hall(hall::Refusal),
}

/// What a save says about itself.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Label {
    pub kind: Kind,
    /// Empty until the user names the game.
    pub name: String,
    /// Milliseconds since 1970.
    pub saved: u64,
    /// Grows with every write, so that of two copies the newer is known without trusting a clock.
    pub revision: u64,
}

/// A game whose events have a place in the schema.
pub trait Storable: Game<Event: Json> {
    type FromVersion1: Upgrade<Self, OldEvent: FromJson>;
    const BREACH: fn(Self::Refusal) -> Breach;
    const IS_FINISHED: fn(&Self) -> bool;
}

impl Storable for Solo {
    type FromVersion1 = Unchanged;
    const BREACH: fn(Self::Refusal) -> Breach = Breach::Solo;
    const IS_FINISHED: fn(&Self) -> bool = Solo::is_over;
}

impl Storable for Race {
    type FromVersion1 = Unchanged;
    const BREACH: fn(Self::Refusal) -> Breach = Breach::Common;
    const IS_FINISHED: fn(&Self) -> bool = |race| race.ending().is_some();
}

impl Storable for Tombala {
    type FromVersion1 = tombala::upgrade::FromFormat1;
    const BREACH: fn(Self::Refusal) -> Breach = Breach::Tombala;
    const IS_FINISHED: fn(&Self) -> bool = Tombala::is_over;
}

impl Storable for Bingo {
    type FromVersion1 = hall::upgrade::FromFormat1;
    const BREACH: fn(Self::Refusal) -> Breach = Breach::Hall;
    const IS_FINISHED: fn(&Self) -> bool = Bingo::is_finished;
}

pub fn write<G: Storable>(label: &Label, play: &Play<G>) -> String {
    Writer::<String>::default().pieces(label, play).concat()
}

pub fn label(text: &str) -> Result<Label, BadSave> {
    Fields::of(text)?.label()
}

/// The label of a save that starts and ends as we write them. `None` means that it must be read whole.
pub fn label_from_ends(head: &str, tail: &str) -> Option<Label> {
    let (label, _) = head.split_once(",\"secrets\":")?;
    let (_, undone) = tail.strip_suffix('}')?.rsplit_once("\"undone\":")?;
    undone.parse::<usize>().ok().and(self::label(&format!("{label}}}")).ok())
}

/// Whether a text that starts like this could be a save at all.
pub fn could_start(head: &str) -> bool {
    head.trim_start_matches('\u{feff}').trim_start().starts_with('{')
}

pub fn read<G: Storable>(text: &str, entropy: Entropy) -> Result<(Label, Play<G>), BadSave> {
    let fields = Fields::of(text)?;
    let label = fields.label()?;
    if label.kind == G::KIND { Ok((label, fields.play(entropy)?)) } else { Err(BadSave::NotASave) }
}

/// The text of each field of a save.
struct Fields<'a>(Vec<(&'static str, &'a str)>);

impl<'a> Fields<'a> {
    fn of(text: &'a str) -> Result<Self, BadSave> {
        let mut reader = Reader::new(text);
        let mut fields = Vec::new();
        let read = reader.members(&mut |name, reader| {
            let value = reader.raw()?;
            fields.extend(FIELDS.split(' ').find(|&field| field == name).map(|field| (field, value)));
            Some(())
        });
        if read.is_none() || !reader.is_at_end() {
            let is_ours = could_start(text) && text.contains(FORMAT);
            return Err(if is_ours { BadSave::Damaged(reader.offset()) } else { BadSave::NotASave });
        }
        let fields = Self(fields);
        if fields.get::<String>("format").ok().as_deref() != Some(FORMAT) {
            return Err(BadSave::NotASave);
        }
        match fields.get("version")? {
            0 => Err(BadSave::BadPart("version")),
            1..=VERSION => Ok(fields),
            newer => Err(BadSave::Newer(newer)),
        }
    }

    fn raw(&self, name: &str) -> Option<&'a str> {
        self.0.iter().find(|(field, _)| *field == name).map(|&(_, value)| value)
    }

    fn get<T: Json>(&self, name: &'static str) -> Result<T, BadSave> {
        self.raw(name).and_then(json::from_text).ok_or(BadSave::BadPart(name))
    }

    fn label(&self) -> Result<Label, BadSave> {
        let label = Label {
            kind: self.get("kind")?,
            name: self.get("name")?,
            saved: self.get("saved")?,
            revision: self.get("revision")?,
        };
        name::check_length(&label.name).map_err(|refusal| BadSave::AgainstRules(Breach::Common(refusal)))?;
        Ok(label)
    }

    fn base<E: FromJson>(&self) -> Result<Vec<E>, BadSave> {
        self.raw("base").and_then(|text| Reader::new(text).list()).ok_or(BadSave::BadPart("base"))
    }

    /// Gives up as soon as they hold more events than any save does.
    fn steps<E: FromJson>(&self) -> Result<Vec<Vec<E>>, BadSave> {
        let mut steps = Vec::new();
        let mut events = 0;
        let read = Reader::new(self.raw("steps").unwrap_or_default()).items(&mut |reader| {
            let step = reader.list::<E>()?;
            events += step.len();
            steps.push(step);
            (events <= MAX_SAVED_WEIGHT).then_some(())
        });
        read.map(|()| steps).ok_or(BadSave::BadPart("steps"))
    }

    fn play<G: Storable>(&self, entropy: Entropy) -> Result<Play<G>, BadSave> {
        let history = match self.get::<u32>("version")? {
            1 => History::<G>::upgrade::<G::FromVersion1>(self.base()?, self.steps()?, self.get("undone")?),
            _ => History::restore(&self.base()?, self.steps()?, self.get("undone")?),
        };
        let history = history.map_err(|refusal| BadSave::AgainstRules(G::BREACH(refusal)))?;
        let secrets = Secrets(self.get("secrets")?);
        // A secret made up now would not be the one that was sealed.
        secrets.get(history.now().round_index()).ok_or(BadSave::BadPart("secrets"))?;
        Ok(Play::resume(history, secrets, entropy))
    }
}

/// A saved game of whichever kind. A page that uses it downloads the rules of every game.
pub enum AnyPlay {
    Solo(Box<Play<Solo>>),
    Tombala(Box<Play<Tombala>>),
    Hall(Box<Play<Bingo>>),
    Race(Box<Play<Race>>),
}

impl AnyPlay {
    pub fn read(text: &str, entropy: Entropy) -> Result<(Label, Self), BadSave> {
        let fields = Fields::of(text)?;
        let label = fields.label()?;
        let play = match label.kind {
            Kind::Solo => Self::Solo(Box::new(fields.play(entropy)?)),
            Kind::Tombala => Self::Tombala(Box::new(fields.play(entropy)?)),
            Kind::Race => Self::Race(Box::new(fields.play(entropy)?)),
            Kind::Hall => Self::Hall(Box::new(fields.play(entropy)?)),
        };
        Ok((label, play))
    }

    pub fn is_finished(&self) -> bool {
        match self {
            Self::Solo(play) => play.is_finished(),
            Self::Tombala(play) => play.is_finished(),
            Self::Hall(play) => play.is_finished(),
            Self::Race(play) => play.is_finished(),
        }
    }

    /// Whether there is something to come back to.
    pub fn is_under_way(&self) -> bool {
        match self {
            Self::Solo(play) => !play.game().calls().is_empty() && !play.game().is_over(),
            Self::Tombala(play) => play.game().set().is_some() && !play.game().is_over(),
            Self::Race(play) => play.game().is_under_way(),
            Self::Hall(play) => play.can_undo() || !play.game().register().holdings().is_empty(),
        }
    }

    /// Whether this is the same game as `earlier`, with every move of it and perhaps more.
    pub fn continues(&self, earlier: &Self) -> bool {
        match (self, earlier) {
            (Self::Solo(later), Self::Solo(earlier)) => continues(later, earlier),
            (Self::Tombala(later), Self::Tombala(earlier)) => continues(later, earlier),
            (Self::Hall(later), Self::Hall(earlier)) => continues(later, earlier),
            (Self::Race(later), Self::Race(earlier)) => continues(later, earlier),
            _ => false,
        }
    }

    pub fn write(&self, label: &Label) -> String {
        match self {
            Self::Solo(play) => write(label, play),
            Self::Tombala(play) => write(label, play),
            Self::Hall(play) => write(label, play),
            Self::Race(play) => write(label, play),
        }
    }
}

/// The later game's oldest steps may have been folded into its base, so its steps can begin anywhere in the earlier's.
fn continues<G: Storable>(later: &Play<G>, earlier: &Play<G>) -> bool {
    let secret = |play: &Play<G>| play.secrets().get(RoundIndex(0)).map(|sealed| sealed.secret.clone());
    let moves = |play: &Play<G>| play.history().done_steps().iter().map(|step| json::to_text(step)).collect::<Vec<_>>();
    let later_moves = moves(later);
    let earlier_moves = moves(earlier);
    let later_base = json::to_text(&later.history().base().snapshot());
    let begins_after = |folded: usize| {
        later_moves.starts_with(&earlier_moves[folded..])
            && json::to_text(&earlier.history().after(folded).snapshot()) == later_base
    };
    secret(later) == secret(earlier) && (0..=earlier_moves.len()).any(begins_after)
}
