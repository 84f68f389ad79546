//! Each round's secret. They live outside the undo history, so that undo cannot draw again.

use crate::games::{Game, ListIndex, RoundIndex};
use crate::rules::Secret;

/// Where fresh secrets come from.
pub type Entropy = fn() -> [u8; 32];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sealed {
    pub secret: Secret,
    /// How many calls had been made when the secret was first shown. Later ones prove nothing.
    pub revealed_after: Option<usize>,
    /// For a raffle, a fingerprint of the entrants that the secret was made for.
    pub subject: Option<Secret>,
}

impl Sealed {
    fn fresh(entropy: Entropy) -> Self {
        Self { secret: Secret::from_bytes(entropy()), revealed_after: None, subject: None }
    }

    /// Keeps the secret only if it was made for this subject. Nobody can then know a seal before choosing who is in.
    pub(super) fn bind(&mut self, subject: &str, entropy: Entropy) {
        let fingerprint = |secret: &Secret| Some(Secret::from_bytes(secret.lot(&subject)));
        if self.subject != fingerprint(&self.secret) {
            *self = Self::fresh(entropy);
            self.subject = fingerprint(&self.secret);
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Secrets(pub Vec<Sealed>);

impl Secrets {
    pub fn get(&self, round: RoundIndex) -> Option<&Sealed> {
        round.of(&self.0)
    }

    /// Makes sure that the game's round has a secret, and notes when that is first shown.
    pub(super) fn follow(&mut self, game: &impl Game, entropy: Entropy) {
        let sealed = self.ensure(game.round_index(), entropy);
        if game.is_revealed() {
            sealed.revealed_after.get_or_insert(game.calls().len());
        }
    }

    /// The round's secret, made now if the round has never begun.
    pub fn ensure(&mut self, round: RoundIndex, entropy: Entropy) -> &mut Sealed {
        while !round.is_in(&self.0) {
            self.0.push(Sealed::fresh(entropy));
        }
        &mut self.0[round]
    }
}
