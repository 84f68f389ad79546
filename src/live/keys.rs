//! The keys of a room, and the envelopes that messages travel in.

use super::mqtt::Message;
use crate::games::{Entropy, PhoneId};
use crate::json::{self, Json, Reader, plainly};
use crate::links::invitation::{Pass, VERSION};
use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD as BASE64};
use chacha20poly1305::{
    ChaCha20Poly1305,
    aead::{Aead, KeyInit, Payload},
};
use ed25519_dalek::{Signature, Signer, SigningKey, VerifyingKey};
use hkdf::Hkdf;
use sha2::Sha256;
use x25519_dalek::{PublicKey, StaticSecret};

const NONCE_BYTES: usize = 12;
/// Texts are padded to a multiple of it, so that a length tells the broker no call and no name.
const BLOCK: usize = 256;
/// How many replaced invitations still lead a guest who is in to the new one.
const OLD_INVITATIONS: u32 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Key(pub [u8; 32]);

plainly!(Key as String: |key| BASE64.encode(key.0), |text| Some(Key(BASE64.decode(text).ok()?.try_into().ok()?)));

/// What a message is for. It is sealed with it, so that none can pass for another kind.
#[derive(Clone, Copy)]
pub enum Purpose {
    Board = 1,
    Request = 2,
    Reply = 3,
}

fn derive<const LENGTH: usize>(secret: &[u8], label: &str) -> [u8; LENGTH] {
    let mut derived = [0; LENGTH];
    let expanded = Hkdf::<Sha256>::new(Some(b"bingo-hall/1"), secret).expand(label.as_bytes(), &mut derived);
    debug_assert!(expanded.is_ok(), "only a length of thousands is refused");
    derived
}

pub fn padded(message: &dyn Json) -> Vec<u8> {
    let mut text = json::to_text(message).into_bytes();
    text.resize(text.len().next_multiple_of(BLOCK), b' ');
    text
}

pub fn read<T: Json>(text: &[u8]) -> Option<T> {
    json::from_text(str::from_utf8(text).ok()?)
}

/// A short text that differs whenever the message does.
pub fn digest(message: &dyn Json) -> String {
    BASE64.encode(derive::<9>(json::to_text(message).as_bytes(), "digest"))
}

/// The public name of a room's host, which a new invitation does not change.
pub fn host_id(pass: Pass) -> String {
    BASE64.encode(derive::<15>(&pass.host_key, "host"))
}

pub struct Cipher(ChaCha20Poly1305);

impl Cipher {
    fn new(secret: &[u8], label: &str) -> Self {
        Self(ChaCha20Poly1305::new(&derive::<32>(secret, label).into()))
    }

    pub fn seal(&self, purpose: Purpose, plain: &[u8], entropy: Entropy) -> Vec<u8> {
        let random = entropy();
        let nonce: [u8; NONCE_BYTES] = std::array::from_fn(|index| random[index]);
        let sealed = self.0.encrypt(&nonce.into(), Payload { msg: plain, aad: &[purpose as u8] });
        [&nonce[..], &sealed.unwrap_or_default()].concat()
    }

    pub fn open(&self, purpose: Purpose, sealed: &[u8]) -> Option<Vec<u8>> {
        let (nonce, msg) = sealed.split_first_chunk::<NONCE_BYTES>()?;
        self.0.decrypt(&(*nonce).into(), Payload { msg, aad: &[purpose as u8] }).ok()
    }
}

/// What everybody with the invitation has.
pub struct RoomKeys {
    pub id: String,
    pub cipher: Cipher,
    pub pass: Pass,
}

impl RoomKeys {
    pub fn new(pass: Pass) -> Self {
        let both = [&pass.room_key[..], &pass.host_key].concat();
        Self { id: BASE64.encode(derive::<15>(&both, "id")), cipher: Cipher::new(&both, "room"), pass }
    }

    pub fn board_topic(&self) -> String {
        self.topic("board")
    }

    pub fn request_topic(&self) -> String {
        self.topic("host")
    }

    /// A phone's id may have the tag of an earlier invitation, which a phone learns only from the board.
    pub fn reply_topic(&self, phone: &PhoneId) -> String {
        self.topic(&format!("phone/{}", phone.tagged(&self.id).as_str()))
    }

    pub fn probe_topic(&self) -> String {
        self.topic("probe")
    }

    pub fn every_topic(&self) -> String {
        self.topic("#")
    }

    fn topic(&self, end: &str) -> String {
        format!("bingo-hall/{VERSION}/{}/{end}", self.id)
    }

    pub fn phone_id(&self, public: Key) -> PhoneId {
        let text = format!("{}{}", &self.id[..PhoneId::TAG_LENGTH], BASE64.encode(derive::<15>(&public.0, "phone")));
        PhoneId::new(text).expect("15 bytes are 20 characters")
    }

    /// The text of a board that the host has signed.
    pub fn open_board(&self, payload: &[u8]) -> Option<Vec<u8>> {
        let signed = self.cipher.open(Purpose::Board, payload)?;
        let (signature, text) = signed.split_first_chunk()?;
        let host = VerifyingKey::from_bytes(&self.pass.host_key).ok()?;
        host.verify_strict(text, &Signature::from_bytes(signature)).ok()?;
        Some(text.into())
    }
}

/// One side of the key that a phone shares with the host alone.
pub struct Exchange {
    secret: StaticSecret,
    pub public: Key,
}

impl Exchange {
    pub fn new(secret: Key) -> Self {
        let secret = StaticSecret::from(derive::<32>(&secret.0, "exchange"));
        Self { public: Key(PublicKey::from(&secret).to_bytes()), secret }
    }

    /// `None` for a key that would give a secret which anybody can work out.
    pub fn pair_with(&self, other: Key) -> Option<Cipher> {
        let shared = self.secret.diffie_hellman(&other.0.into());
        // X25519 takes several spellings of one key for the same, and each has another id.
        let [low, high] = [self.public.0.min(other.0), self.public.0.max(other.0)];
        shared.was_contributory().then(|| Cipher::new([shared.to_bytes(), low, high].as_flattened(), "pair"))
    }
}

pub struct HostKeys {
    /// For the present invitation, and then for those that it has replaced, the latest first.
    pub rooms: Vec<RoomKeys>,
    /// What the ids of its phones begin with. It is from the first invitation, so that the game knows them under any.
    pub tag: String,
    pub own_phone: PhoneId,
    pub exchange: Exchange,
    signing: SigningKey,
}

impl HostKeys {
    /// `invitation` counts from 0.
    pub fn new(secret: Key, invitation: u32) -> Self {
        let signing = SigningKey::from_bytes(&derive(&secret.0, "signing"));
        let room = |invitation: u32| {
            let label = if invitation == 0 { "room key".into() } else { format!("room key {invitation}") };
            RoomKeys::new(Pass { room_key: derive(&secret.0, &label), host_key: signing.verifying_key().to_bytes() })
        };
        let (first, exchange) = (room(0), Exchange::new(secret));
        Self {
            rooms: (invitation.saturating_sub(OLD_INVITATIONS)..=invitation).rev().map(room).collect(),
            tag: first.id[..PhoneId::TAG_LENGTH].into(),
            own_phone: first.phone_id(exchange.public),
            exchange,
            signing,
        }
    }

    pub fn room(&self) -> &RoomKeys {
        &self.rooms[0]
    }

    pub fn phone_id(&self, public: Key) -> PhoneId {
        self.room().phone_id(public).tagged(&self.tag)
    }

    /// For the board's topic of that one of the `rooms`.
    pub fn seal_board(&self, invitation: usize, text: &[u8], entropy: Entropy) -> Message {
        let (room, signed) = (&self.rooms[invitation], [&self.signing.sign(text).to_bytes()[..], text].concat());
        Message::new(room.board_topic(), room.cipher.seal(Purpose::Board, &signed, entropy))
    }
}
