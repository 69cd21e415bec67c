//! Reversi's moves with a position in each bit of a vector.
//!
//! Hundreds of bitboards are transposed, so that a vector, or slice, holds one square of them all:
//!
//! ```text
//!               a1 b1 c1 ..         position 0 1 2 ..
//! position 0     1  0  0            a1       1 1 0
//! position 1     1  1  0     ->     b1       0 1 0
//! position 2     0  0  1            c1       0 0 1
//! ```
//!
//! A square's neighbour is then another slice. Nothing is shifted or masked, and a run of discs
//! grows by a square in two operations, for all the positions together.

use fearless_simd::prelude::*;

use super::lanes::INNER;

/// A slice for each square.
pub(crate) type Slices<S> = [<S as Simd>::u64s; 64];

/// From a square to the next along each axis.
const STEPS: [usize; 4] = [1, 7, 8, 9];
const ROW: usize = 0;
const LEFTWARD: usize = 1;
const COLUMN: usize = 2;
const RIGHTWARD: usize = 3;

/// Turns bitboards into slices, in place. Each lane is a matrix of 64 by 64 bits. Its two quarters
/// off the diagonal change places, then those of each quarter, and so on down to single bits.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(crate) fn transpose<S: Simd>(matrix: &mut Slices<S>) {
    let mut low_bits = u64::MAX;
    for side in [32, 16, 8, 4, 2, 1] {
        low_bits ^= low_bits << side;
        for pair in 0..32 {
            let upper = (pair + (pair & !(side - 1))) % 64;
            let lower = (upper + side) % 64;
            let difference = ((matrix[upper] >> side as u32) ^ matrix[lower]) & low_bits;
            matrix[upper] ^= difference << side as u32;
            matrix[lower] ^= difference;
        }
    }
}

/// The opponent's discs that are in a run which ends on one of the mover's, along one axis.
#[derive(Clone, Copy)]
pub(crate) struct Anchored<S: Simd> {
    /// The mover's disc is on a lower square.
    below: Slices<S>,
    /// It is on a higher one.
    above: Slices<S>,
}

impl<S: Simd> Anchored<S> {
    pub fn new(simd: S) -> Self {
        let none = [S::u64s::splat(simd, 0); 64];
        Anchored { below: none, above: none }
    }

    /// Finds the runs along `axis`, and adds the squares just past them to `ends`.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn find(&mut self, axis: usize, own: &Slices<S>, other: &Slices<S>, ends: &mut Slices<S>) {
        let step = STEPS[axis];
        for low in step..64 - step {
            // The ends of lines are never written, so no run goes round the edge.
            if axis != COLUMN && INNER >> low & 1 == 0 {
                continue;
            }
            let high = 63 - low;
            let up = (self.below[low - step] | own[low - step]) & other[low];
            let down = (self.above[high + step] | own[high + step]) & other[high];
            self.below[low] = up;
            self.above[high] = down;
            ends[low + step] |= up;
            ends[high - step] |= down;
        }
    }
}

/// A row, column or diagonal of `LEN` squares. Its slices are few enough to stay in registers.
#[derive(Clone, Copy)]
pub(crate) struct Line<const LEN: usize> {
    first: usize,
    axis: usize,
}

impl Line<8> {
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn row(row: usize) -> Self {
        Line { first: 8 * row, axis: ROW }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn column(col: usize) -> Self {
        Line { first: col, axis: COLUMN }
    }
}

impl<const LEN: usize> Line<LEN> {
    /// The diagonals of this length. The first two start on the top row.
    pub const DIAGONALS: &[Self] = [
        Line { first: LEN - 1, axis: LEFTWARD },
        Line { first: 8 - LEN, axis: RIGHTWARD },
        Line { first: 8 * (8 - LEN) + 7, axis: LEFTWARD },
        Line { first: 8 * (8 - LEN), axis: RIGHTWARD },
    ]
    .split_at(if LEN == 8 { 2 } else { 4 })
    .0;

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn square(self, index: usize) -> usize {
        self.first + index * STEPS[self.axis]
    }

    /// The discs that `disc` turns over along the line.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn flips<S: Simd>(
        self,
        simd: S,
        anchored: &[Anchored<S>; 4],
        disc: &Slices<S>,
    ) -> [S::u64s; LEN] {
        let Anchored { below, above } = &anchored[self.axis];
        let none = S::u64s::splat(simd, 0);
        let mut flips = [none; LEN];
        let mut up = none;
        let mut down = none;
        for low in 1..LEN - 1 {
            let high = LEN - 1 - low;
            up = (up | disc[self.square(low - 1)]) & above[self.square(low)];
            down = (down | disc[self.square(high + 1)]) & below[self.square(high)];
            flips[low] |= up;
            flips[high] |= down;
        }
        flips
    }

    /// The squares of the line that are just past a run of `other` from `own`.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn ends<S: Simd>(self, simd: S, own: &Slices<S>, other: &Slices<S>) -> [S::u64s; LEN] {
        let none = S::u64s::splat(simd, 0);
        let mut ends = [none; LEN];
        let mut up = none;
        let mut down = none;
        for low in 1..LEN - 1 {
            let high = LEN - 1 - low;
            up = (up | own[self.square(low - 1)]) & other[self.square(low)];
            down = (down | own[self.square(high + 1)]) & other[self.square(high)];
            ends[low + 1] |= up;
            ends[high - 1] |= down;
        }
        ends
    }
}

/// Runs `$body` for each diagonal that is long enough for a flip.
macro_rules! each_diagonal {
    ($line:ident => $body:block) => {
        each_diagonal!($line => $body, lengths: 3 4 5 6 7 8)
    };
    ($line:ident => $body:block, lengths: $($len:literal)*) => {
        $(for &$line in Line::<$len>::DIAGONALS $body)*
    };
}
pub(crate) use each_diagonal;
