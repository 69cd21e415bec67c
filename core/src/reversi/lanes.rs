//! Reversi moves by parallel-prefix fills, over any vector of bitboards.
//!
//! Batches and perft put a position in each lane and take the four axes in turn. A single
//! position takes an axis in each lane instead; see [`super::rays`].
//!
//! A *run* is a line of opposing discs that starts beside one of the mover's. The square past its
//! end, if empty, is a legal move. A fill finds a run of six in four steps, since the last two
//! each jump a pair of discs:
//!
//! ```text
//! row       x o o o o o o .
//! step 1      #
//! step 2      # #
//! step 3      # # # #
//! step 4      # # # # # #
//! ```

use std::ops::{BitAnd, BitOr, Shl, Shr};

use fearless_simd::prelude::*;

/// Columns b to g. A line that is not vertical can only pass through discs there, so masking the
/// opponent's discs with it keeps shifts from wrapping round the edge.
pub(crate) const INNER: u64 = 0x7E7E_7E7E_7E7E_7E7E;

/// The runs of `through` that start next to `from`, towards higher bits and towards lower bits.
/// `step` and `double` are one and two squares along the axis. A run is at most six long.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(crate) fn runs<V, D: Copy>(from: V, through: V, step: D, double: D) -> (V, V)
where
    V: Copy + BitAnd<Output = V> + BitOr<Output = V> + Shl<D, Output = V> + Shr<D, Output = V>,
{
    let pairs_up = through & (through << step);
    let pairs_down = pairs_up >> step;
    let mut up = through & (from << step);
    let mut down = through & (from >> step);
    up = up | (through & (up << step));
    down = down | (through & (down >> step));
    for _ in 0..2 {
        up = up | (pairs_up & (up << double));
        down = down | (pairs_down & (down >> double));
    }
    (up, down)
}

/// The bits from a square to the next: along a row, a diagonal, a column and the other diagonal.
const STEPS: [u32; 4] = [1, 7, 8, 9];

/// A position in each lane, with the opponent's discs that the mover could flip.
#[derive(Clone, Copy)]
pub(crate) struct Lanes<S: Simd> {
    pub own: S::u64s,
    pub other: S::u64s,
    /// For each axis, the runs that end on one of the mover's discs at their lower and upper end.
    anchored: [(S::u64s, S::u64s); 4],
}

impl<S: Simd> Lanes<S> {
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn new(own: S::u64s, other: S::u64s) -> Self {
        let inner = other & INNER;
        // Along a row, a carry runs through the discs in one addition, and clears them: with the
        // mover's disc 00001 and the opponent's 01110, the sum 01110 + 00010 is 10000.
        let across = (inner & !(inner + (own + own)), runs(own, inner, 1, 2).1);
        let anchored =
            [across, runs(own, inner, 7, 14), runs(own, other, 8, 16), runs(own, inner, 9, 18)];
        Lanes { own, other, anchored }
    }

    /// The legal squares among those of `board`.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn moves(&self, board: u64) -> S::u64s {
        let mut ends = self.own;
        for (step, (up, down)) in STEPS.into_iter().zip(self.anchored) {
            ends |= (up << step) | (down >> step);
        }
        ends & !(self.own | self.other) & board
    }

    /// [`Lanes::play`] on the lowest of `moves`, which it removes.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn play_lowest(&self, moves: &mut S::u64s) -> (S::u64s, S::u64s) {
        let before = *moves;
        // Taking 1 away changes the lowest set bit, and none above it.
        *moves &= before - 1;
        self.play(before ^ *moves)
    }

    /// The next mover's discs and the other's, after a disc on `disc`: a legal square, or none
    /// for a pass.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn play(&self, disc: S::u64s) -> (S::u64s, S::u64s) {
        let mut changed = disc;
        for (step, (mut below, mut above)) in STEPS.into_iter().zip(self.anchored) {
            let mut up = disc;
            let mut down = disc;
            if step == 1 {
                up = above & !(above + (disc + disc));
            }
            // The new disc spreads over the runs beside it by 1, 2 and 4 squares. Each time `above`
            // and `below` keep only the discs that have as many more behind them.
            for distance in [step, 2 * step, 4 * step] {
                if step != 1 {
                    up |= above & (up << distance);
                }
                down |= below & (down >> distance);
                above &= above << distance;
                below &= below >> distance;
            }
            changed |= up | down;
        }
        (self.other & !changed, self.own | changed)
    }
}
