//! Seeded random numbers. The crate has its own generator so that no dependency's update can
//! change the game that a seed gives.

/// A small seeded generator (wyrand), the same on every machine. Not for secrets.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rng(u64);

/// The SplitMix64 output for `n`. Hash keys are made with it, so it can never change.
#[inline]
pub const fn mix(n: u64) -> u64 {
    let n = n.wrapping_add(0x9E37_79B9_7F4A_7C15);
    let n = (n ^ (n >> 30)).wrapping_mul(0xBF58_476D_1CE4_E5B9);
    let n = (n ^ (n >> 27)).wrapping_mul(0x94D0_49BB_1331_11EB);
    n ^ (n >> 31)
}

impl Rng {
    /// The generator for `seed`.
    pub const fn new(seed: u64) -> Rng {
        Rng::stream(seed, 0)
    }

    /// One of many unrelated generators for `seed`. Game `index` of a batch uses this one.
    #[inline]
    pub const fn stream(seed: u64, index: u64) -> Rng {
        Rng(mix(mix(seed).wrapping_add(index)))
    }

    /// All that the generator knows. It means the same in every release.
    pub const fn save(&self) -> u64 {
        self.0
    }

    /// The generator that goes on where the one that gave `saved` stood.
    pub const fn load(saved: u64) -> Rng {
        Rng(saved)
    }

    /// A uniform number from 0 up to, but not including, `bound`; 0 if `bound` is 0.
    #[inline(always)]
    pub fn below(&mut self, bound: usize) -> usize {
        self.0 = self.0.wrapping_add(0xA076_1D64_78BD_642F);
        let product = u128::from(self.0) * u128::from(self.0 ^ 0xE703_7ED1_A0B4_28DB);
        let bits = (product >> 64) as u64 ^ product as u64;
        ((u128::from(bits) * bound as u128) >> 64) as usize
    }
}
