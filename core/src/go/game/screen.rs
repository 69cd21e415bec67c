//! A Bloom filter, which tells most new situations from old ones at one look.

use crate::Color;

/// A short hash of a board, and of the colour that moved into it.
#[inline(always)]
pub(crate) fn digest(key: u64, mover: Color) -> u32 {
    key as u32 ^ mover as u32
}

/// Hashes that have been added, as two bits each in one of `WORDS` words.
#[derive(Clone, Copy)]
pub(crate) struct Screen<const WORDS: usize>([u64; WORDS]);

impl<const WORDS: usize> Default for Screen<WORDS> {
    fn default() -> Self {
        Screen([0; WORDS])
    }
}

impl<const WORDS: usize> Screen<WORDS> {
    /// Adds `hash`. False if it is certain to be new.
    #[inline(always)]
    pub fn add(&mut self, hash: u32) -> bool {
        let bits = 1 << (hash % 64) | 1 << (hash / 64 % 64);
        let word = &mut self.0[(hash / 4096) as usize % WORDS];
        let may_be_old = *word & bits == bits;
        *word |= bits;
        may_be_old
    }
}
