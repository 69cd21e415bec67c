//! Counting Reversi's move tree, with a position in each lane.
//!
//! Each level of the tree has a small buffer. A vector of parents plays its first moves together,
//! then its second moves, and so on; the children gather in the next buffer, which is counted
//! whenever it fills.

use fearless_simd::prelude::*;

use super::{Position, lanes::Lanes};
use crate::simd::{Kernel, active};

/// A buffer is counted once it holds this many positions.
const FULL: usize = 512;
/// Room for the children of one more vector: 8 lanes of at most 64 moves, and a vector's slack.
const ROOM: usize = FULL + 8 * 64 + 8;

#[derive(Clone)]
struct Buffer {
    own: [u64; ROOM],
    other: [u64; ROOM],
    len: usize,
}

impl Buffer {
    /// The vector of positions from `index`. Lanes past the end get an empty board.
    #[inline(always)]
    fn lanes<S: Simd>(&self, simd: S, index: usize) -> Lanes<S> {
        let range = index..index + S::u64s::LEN;
        let own = S::u64s::from_slice(simd, &self.own[range.clone()]);
        Lanes::new(own, S::u64s::from_slice(simd, &self.other[range]))
    }

    /// Fills the last vector with empty boards, and gives their number.
    #[inline(always)]
    fn pad(&mut self, width: usize) -> u64 {
        let padding = self.len..self.len.next_multiple_of(width);
        self.own[padding.clone()].fill(0);
        self.other[padding.clone()].fill(0);
        padding.len() as u64
    }
}

/// The leaves two moves below the positions of `parents`.
#[inline(always)]
fn count_two<S: Simd>(simd: S, parents: &Buffer, board: u64) -> u64 {
    let (zero, one) = (S::u64s::splat(simd, 0), S::u64s::splat(simd, 1));
    let mut leaves = zero;
    for index in (0..parents.len).step_by(S::u64s::LEN) {
        let lanes = parents.lanes(simd, index);
        let mut moves = lanes.moves(board);
        // A lane with no move passes in the first round. If the game is over, its child has no
        // move either, and counts as the one leaf.
        let mut idle = one.simd_eq(0);
        loop {
            let rest = moves & (moves - 1);
            let (own, other) = lanes.play(moves ^ rest);
            let replies = Lanes::<S>::new(own, other).moves(board);
            let count = replies.simd_eq(0).select(one, replies.count_ones());
            leaves += idle.select(zero, count);
            (moves, idle) = (rest, rest.simd_eq(0));
            if idle.all_true() {
                break;
            }
        }
    }
    leaves.reduce_sum()
}

/// The leaves below the positions of the first buffer, `buffers.len() + 1` moves down. A finished
/// game passes all the way down, which makes it one leaf.
fn count<K: Kernel>(kernel: K, buffers: &mut [Buffer], board: u64) -> u64 {
    kernel.enter(
        #[inline(always)]
        || {
            let (simd, width) = (kernel.simd(), <K::Simd as Simd>::u64s::LEN);
            let Some((parents, below)) = buffers.split_first_mut() else { return 0 };
            let padding = parents.pad(width);
            let mut leaves = 0;
            if below.is_empty() {
                leaves = count_two(simd, parents, board);
            } else {
                for index in (0..parents.len).step_by(width) {
                    expand(parents.lanes(simd, index), &mut below[0], board);
                    if below[0].len >= FULL || index + width >= parents.len {
                        leaves += count(kernel, below, board);
                    }
                }
            }
            parents.len = 0;
            leaves - padding
        },
    )
}

#[inline(always)]
fn expand<S: Simd>(parents: Lanes<S>, children: &mut Buffer, board: u64) {
    let mut moves = parents.moves(board);
    let mut busy = moves.simd_eq(moves);
    while busy.any_true() {
        let rest = moves & (moves - 1);
        let (own, other) = parents.play(moves ^ rest);
        let range = children.len..children.len + S::u64s::LEN;
        own.compress(busy).store_slice(&mut children.own[range.clone()]);
        other.compress(busy).store_slice(&mut children.other[range]);
        children.len += busy.to_bitmask().count_ones() as usize;
        (moves, busy) = (rest, !rest.simd_eq(0));
    }
}

impl Position {
    /// The leaves `depth` moves down, on the caller's thread.
    pub(crate) fn count_leaves(&self, depth: usize) -> u64 {
        active!(kernel => self.count_leaves_with(kernel, depth))
    }

    #[inline(always)]
    fn count_leaves_with(&self, kernel: impl Kernel, depth: usize) -> u64 {
        match depth {
            0 => 1,
            1 => self.legal_points_with(kernel).len().max(1) as u64,
            _ => {
                let mut buffers =
                    vec![Buffer { own: [0; ROOM], other: [0; ROOM], len: 0 }; depth - 1];
                (buffers[0].own[0], buffers[0].other[0], buffers[0].len) =
                    (self.own, self.other, 1);
                count(kernel, &mut buffers, self.board)
            }
        }
    }
}
