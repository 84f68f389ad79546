//! A set of 512 cards, which a few instructions work on at once.

pub const BLOCK: usize = 512;

/// One bit for each of 512 cards. The size-optimised build neither inlines nor unrolls by itself,
/// so the operations are forced inline and written out.
#[derive(Clone, Copy, Default)]
#[repr(align(16))]
pub struct Block([u64; 8]);

impl Block {
    pub const ALL: Self = Self([u64::MAX; 8]);

    #[inline(always)]
    pub fn and(self, Self(b): Self) -> Self {
        let a = self.0;
        Self([a[0] & b[0], a[1] & b[1], a[2] & b[2], a[3] & b[3], a[4] & b[4], a[5] & b[5], a[6] & b[6], a[7] & b[7]])
    }

    #[inline(always)]
    pub fn or(self, Self(b): Self) -> Self {
        let a = self.0;
        Self([a[0] | b[0], a[1] | b[1], a[2] | b[2], a[3] | b[3], a[4] | b[4], a[5] | b[5], a[6] | b[6], a[7] | b[7]])
    }

    #[inline(always)]
    pub fn is_empty(self) -> bool {
        let a = self.0;
        a[0] | a[1] | a[2] | a[3] | a[4] | a[5] | a[6] | a[7] == 0
    }

    #[inline(always)]
    pub fn without(self, Self(b): Self) -> Self {
        self.and(Self([!b[0], !b[1], !b[2], !b[3], !b[4], !b[5], !b[6], !b[7]]))
    }

    pub fn insert(&mut self, place: usize) {
        self.0[place / 64] |= 1 << (place % 64);
    }

    /// Adds the index of each of its cards, if it is the block with that number.
    #[inline(always)]
    pub fn list(self, block: usize, indices: &mut Vec<usize>) {
        if self.is_empty() {
            return;
        }
        for (word, mut bits) in self.0.into_iter().enumerate() {
            while bits != 0 {
                indices.push(block * BLOCK + word * 64 + bits.trailing_zeros() as usize);
                bits &= bits - 1;
            }
        }
    }
}
