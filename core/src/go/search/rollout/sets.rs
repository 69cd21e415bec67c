//! A set of points for each of several games, with a game in each 64-bit lane.
//!
//! A game's set is `WORDS` words, which its rows are dealt to in turn, like cards. Each row takes
//! `STRIDE` bits, of which one at least is spare. With 2 words, the rows of a 9x9 board lie so:
//!
//! ```text
//! bit     48    36    24    12    0
//! word 0  row 8 row 6 row 4 row 2 row 0
//! word 1        row 7 row 5 row 3 row 1
//! ```
//!
//! So the row below is the same bits of the next word, except after the last word, where it is in
//! the first, a stride further on. No bit ever crosses a lane, and no lane needs a branch.

use std::ops::{BitAnd, BitOr, BitXor, Sub};

use fearless_simd::prelude::*;

use crate::go::board::shifts::Shifts;

/// One word of every game.
pub(super) type Lanes<S> = <S as Simd>::u64s;

/// All ones in the lanes that are zero, and zero in the others.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(super) fn where_zero<S: Simd>(lanes: Lanes<S>) -> Lanes<S> {
    lanes.simd_eq(0).to_vector().bitcast()
}

#[cfg_attr(not(debug_assertions), inline(always))]
pub(super) fn all_zero<S: Simd>(lanes: Lanes<S>) -> bool {
    lanes.as_slice().iter().fold(0, |all, word| all | word) == 0
}

/// `a - b` is the difference. Shifts may leave bits outside the board.
pub(super) struct Sets<S: Simd, const WORDS: usize, const STRIDE: u32>(pub [Lanes<S>; WORDS]);

impl<S: Simd, const WORDS: usize, const STRIDE: u32> Clone for Sets<S, WORDS, STRIDE> {
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn clone(&self) -> Self {
        *self
    }
}

impl<S: Simd, const WORDS: usize, const STRIDE: u32> Copy for Sets<S, WORDS, STRIDE> {}

macro_rules! operator {
    ($name:ident $method:ident, $left:ident, $right:ident => $word:expr) => {
        impl<S: Simd, const WORDS: usize, const STRIDE: u32> $name for Sets<S, WORDS, STRIDE> {
            type Output = Self;
            #[cfg_attr(not(debug_assertions), inline(always))]
            fn $method(mut self, other: Self) -> Self {
                for index in 0..WORDS {
                    let ($left, $right) = (self.0[index], other.0[index]);
                    self.0[index] = $word;
                }
                self
            }
        }
    };
}
operator!(BitAnd bitand, left, right => left & right);
operator!(BitOr bitor, left, right => left | right);
operator!(BitXor bitxor, left, right => left ^ right);
operator!(Sub sub, left, right => left & !right);

impl<S: Simd, const WORDS: usize, const STRIDE: u32> Sets<S, WORDS, STRIDE> {
    /// The same set in every game.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn splat(simd: S, words: &[u64]) -> Self {
        let mut sets = Sets([Lanes::<S>::splat(simd, 0); WORDS]);
        for (lanes, &word) in sets.0.iter_mut().zip(&words[..WORDS]) {
            *lanes = Lanes::<S>::splat(simd, word);
        }
        sets
    }

    /// The words of one game.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn of_lane(&self, lane: usize) -> [u64; WORDS] {
        let mut words = [0; WORDS];
        for (word, lanes) in words.iter_mut().zip(&self.0) {
            *word = lanes.as_slice()[lane];
        }
        words
    }

    /// The sets of the games whose lane of `games` is all ones, and nothing in the others.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn only_in(self, games: Lanes<S>) -> Self {
        self & Sets([games; WORDS])
    }

    /// Each game's words on top of one another: zero if its set is empty.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn folded(self) -> Lanes<S> {
        let mut all = self.0[0];
        for index in 1..WORDS {
            all |= self.0[index];
        }
        all
    }

    /// All ones for the games whose set has one point or none.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn at_most_one(self) -> Lanes<S> {
        let mut all = self.0[0];
        let mut twice = Lanes::<S>::splat(all.token(), 0);
        for index in 1..WORDS {
            twice |= all & self.0[index];
            all |= self.0[index];
        }
        where_zero::<S>(twice | (all & (all - 1)))
    }
}

impl<S: Simd, const WORDS: usize, const STRIDE: u32> Shifts for Sets<S, WORDS, STRIDE> {
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn left(mut self) -> Self {
        for lanes in &mut self.0 {
            *lanes >>= 1;
        }
        self
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn right(mut self) -> Self {
        for lanes in &mut self.0 {
            *lanes += *lanes;
        }
        self
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn up(self) -> Self {
        let mut moved = self;
        for index in 1..WORDS {
            moved.0[index - 1] = self.0[index];
        }
        moved.0[WORDS - 1] = self.0[0] >> STRIDE;
        moved
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn down(self) -> Self {
        let mut moved = self;
        for index in 1..WORDS {
            moved.0[index] = self.0[index - 1];
        }
        moved.0[0] = self.0[WORDS - 1] << STRIDE;
        moved
    }

    /// In every game.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn is_empty(self) -> bool {
        all_zero::<S>(self.folded())
    }
}

/// Which stones are joined to which.
#[derive(Clone, Copy)]
pub(super) struct Links<T> {
    /// Those joined to the stone on their left.
    pub leftwards: T,
    /// Those joined to the stone above them.
    pub upwards: T,
}

impl<S: Simd, const WORDS: usize, const STRIDE: u32> Links<Sets<S, WORDS, STRIDE>> {
    /// Those among stones of one colour.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn among(stones: Sets<S, WORDS, STRIDE>) -> Self {
        Links { leftwards: stones & stones.right(), upwards: stones & stones.down() }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn and(self, other: Self) -> Self {
        Links { leftwards: self.leftwards | other.leftwards, upwards: self.upwards | other.upwards }
    }

    /// The stones that are joined to any.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn stones(&self) -> Sets<S, WORDS, STRIDE> {
        self.leftwards | self.leftwards.left() | self.upwards | self.upwards.up()
    }

    /// Spreads `reached` along the links, by one step at least and mostly by many.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn spread(&self, reached: &mut Sets<S, WORDS, STRIDE>) {
        let words = &mut reached.0;
        for (word, &links) in words.iter_mut().zip(&self.leftwards.0) {
            *word |= (*word & links) >> 1;
            // Rightwards, the carry of an addition runs through a whole line of links and clears it.
            let starts = (*word + *word) & links;
            *word |= starts | (links & !(links + starts));
        }
        // Each word takes from one that has just been spread, so a sweep goes on for `WORDS` rows.
        let links = &self.upwards.0;
        words[0] |= (words[WORDS - 1] << STRIDE) & links[0];
        for index in 1..WORDS {
            words[index] |= words[index - 1] & links[index];
        }
        words[WORDS - 1] |= (words[0] & links[0]) >> STRIDE;
        for index in (1..WORDS).rev() {
            words[index - 1] |= words[index] & links[index];
        }
    }
}
