//! A guest's phone, as a game knows it.

/// Public, and of no use without the phone's key. It begins with a tag of the live room that it belongs to.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct PhoneId(String);

impl PhoneId {
    pub const LENGTH: usize = 24;
    pub const TAG_LENGTH: usize = 4;

    pub fn new(text: String) -> Option<Self> {
        (text.len() == Self::LENGTH && text.is_ascii()).then_some(Self(text))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// The same phone with the tag of that room. A room's id that cannot give a tag changes nothing.
    pub fn tagged(&self, room: &str) -> Self {
        let tagged = room.get(..Self::TAG_LENGTH).map(|tag| format!("{tag}{}", &self.0[Self::TAG_LENGTH..]));
        tagged.and_then(Self::new).unwrap_or_else(|| self.clone())
    }

    /// Takes the id of a room, or of any phone in it.
    pub fn is_of(&self, room: &str) -> bool {
        room.starts_with(&self.0[..Self::TAG_LENGTH])
    }
}
