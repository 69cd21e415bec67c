//! Counting Reversi's move tree, with a position in each lane.
//!
//! At each level, positions wait in buckets by their number of moves. A full bucket is a vector
//! whose lanes all play their first moves, then their second, and run out together.

use fearless_simd::prelude::*;

use super::{Position, lanes::Lanes};
use crate::simd::{Kernel, Vector, active};

/// The lanes of the widest vector.
const WIDEST: usize = 8;
/// More than the moves of any position.
const BUCKETS: usize = 64;

#[derive(Clone, Copy, Default)]
struct Bucket {
    own: [u64; WIDEST],
    other: [u64; WIDEST],
    len: usize,
}

type Level = [Bucket; BUCKETS];

/// The number of children of each lane. A pass is one, and so is the end of the game: a finished
/// game passes all the way down, which makes it one leaf.
#[inline(always)]
fn children<S: Simd>(own: S::u64s, other: S::u64s, board: u64) -> S::u64s {
    let moves = Lanes::<S>::new(own, other).moves(board);
    moves.count_ones().max(1)
}

/// Empties `bucket`, whose positions have `moves` children each, into the levels `below`. Gives
/// the leaves that this brings to light; with no level below, those are the grandchildren.
fn expand<K: Kernel>(
    kernel: K,
    bucket: &Bucket,
    moves: usize,
    below: &mut [Level],
    board: u64,
) -> u64 {
    kernel.enter(
        #[inline(always)]
        || {
            let (simd, width) = (kernel.simd(), Vector::<K>::LEN);
            let load = |words: &[u64; WIDEST]| Vector::<K>::from_slice(simd, &words[..width]);
            let parents = Lanes::<K::Simd>::new(load(&bucket.own), load(&bucket.other));
            let mut rest = parents.moves(board);
            let mut child = parents.play_lowest(&mut rest);
            let Some((level, below)) = below.split_first_mut() else {
                // Each round plays one move while it counts the one before, so neither waits.
                let mut leaves = Vector::<K>::splat(simd, 0);
                for _ in 1..moves {
                    let (own, other) =
                        std::mem::replace(&mut child, parents.play_lowest(&mut rest));
                    leaves += children::<K::Simd>(own, other, board);
                }
                leaves += children::<K::Simd>(child.0, child.1, board);
                return leaves.as_slice()[..bucket.len].iter().sum();
            };
            let mut leaves = 0;
            for _ in 0..moves {
                let (own, other) = std::mem::replace(&mut child, parents.play_lowest(&mut rest));
                let counts = children::<K::Simd>(own, other, board);
                for lane in 0..bucket.len.min(width) {
                    let moves = counts[lane] as usize % BUCKETS;
                    let waiting = &mut level[moves];
                    waiting.own[waiting.len % WIDEST] = own[lane];
                    waiting.other[waiting.len % WIDEST] = other[lane];
                    waiting.len += 1;
                    if waiting.len == width {
                        leaves += expand(kernel, waiting, moves, below, board);
                        waiting.len = 0;
                    }
                }
            }
            leaves
        },
    )
}

impl Position {
    /// The leaves `depth` moves down, on the caller's thread.
    pub(crate) fn count_leaves(&self, depth: usize) -> u64 {
        let moves = self.legal_points().len().max(1);
        if depth < 2 {
            return moves.pow(depth as u32) as u64;
        }
        let mut levels = vec![[Bucket::default(); BUCKETS]; depth - 1];
        levels[0][moves] = Bucket { own: [self.own; WIDEST], other: [self.other; WIDEST], len: 1 };
        let (mut levels, mut leaves) = (&mut levels[..], 0);
        while let Some((level, below)) = levels.split_first_mut() {
            for (moves, bucket) in level.iter().enumerate().filter(|(_, bucket)| bucket.len > 0) {
                leaves += active!(kernel => expand(kernel, bucket, moves, below, self.board));
            }
            levels = below;
        }
        leaves
    }
}
