//! Counting Reversi's move tree, with a position in each lane.
//!
//! At each level, positions wait in buckets by their number of moves. A full bucket is a vector
//! whose lanes all play their first moves, then their second, and run out together. The last
//! two levels are nearly all of the work, and are left to [`super::leaves`].

use fearless_simd::prelude::*;

use super::{Position, lanes::Lanes, leaves::Block};
use crate::{
    machine::workers::Stop,
    simd::{Kernel, Vector, WIDEST, on_active},
};

/// More than the moves of any position.
const BUCKETS: usize = 64;
/// A bucket with fewer levels below it is counted in milliseconds, and is not worth stopping.
const LEVELS_TO_STOP: usize = 2;

#[derive(Clone, Copy, Default)]
struct Bucket {
    own: [u64; WIDEST],
    other: [u64; WIDEST],
    len: usize,
}

impl Bucket {
    #[inline(always)]
    fn lanes<S: Simd>(&self, simd: S) -> Lanes<S> {
        let own = S::u64s::from_slice(simd, &self.own[..S::u64s::LEN]);
        Lanes::new(own, S::u64s::from_slice(simd, &self.other[..S::u64s::LEN]))
    }
}

#[derive(Clone)]
struct Level {
    /// By number of moves.
    buckets: [Bucket; BUCKETS],
    /// Positions on their way to the buckets: the mover's discs, the other's, and the moves.
    arrivals: [[[u64; WIDEST]; 3]; BUCKETS],
}

/// The number of children of each lane. A pass is one, and so is the end of the game: a finished
/// game passes all the way down, which makes it one leaf.
#[inline(always)]
fn children<S: Simd>(own: S::u64s, other: S::u64s, board: u64) -> S::u64s {
    let moves = Lanes::<S>::new(own, other).moves(board);
    moves.count_ones().max(1)
}

/// Sends the children of `bucket` to `block`, and counts it if it fills.
#[inline(always)]
fn fill_block<S: Simd>(
    simd: S,
    bucket: &Bucket,
    moves: usize,
    block: &mut Block<S>,
    board: u64,
) -> u64 {
    let parents = bucket.lanes(simd);
    let mut rest = parents.moves(board);
    let mut leaves = 0;
    for _ in 0..moves {
        if !block.has_room() {
            leaves += block.count();
        }
        let (own, other) = parents.play_lowest(&mut rest);
        block.push(own, other, bucket.len);
    }
    leaves
}

/// Writes the children of `bucket` to `arrivals`, a move in each.
#[inline(always)]
fn play_all<S: Simd>(simd: S, bucket: &Bucket, arrivals: &mut [[[u64; WIDEST]; 3]], board: u64) {
    let parents = bucket.lanes(simd);
    let mut rest = parents.moves(board);
    for arrival in arrivals {
        let (own, other) = parents.play_lowest(&mut rest);
        for (vector, words) in
            [own, other, children::<S>(own, other, board)].into_iter().zip(arrival)
        {
            vector.store_slice(&mut words[..S::u64s::LEN]);
        }
    }
}

/// Sends the children of `bucket` to the levels `below`, and counts the buckets that fill there.
fn expand<K: Kernel>(
    kernel: K,
    bucket: &Bucket,
    moves: usize,
    below: &mut [Level],
    block: &mut Block<K::Simd>,
    board: u64,
    stop: &Stop,
) -> u64 {
    if below.len() >= LEVELS_TO_STOP && stop.is_due() {
        return 0;
    }
    let Some((Level { buckets, arrivals }, below)) = below.split_first_mut() else {
        return kernel.enter(
            #[inline(always)]
            || fill_block(kernel.simd(), bucket, moves, block, board),
        );
    };
    let arrivals = &mut arrivals[..moves];
    kernel.enter(
        #[inline(always)]
        || play_all(kernel.simd(), bucket, arrivals, board),
    );
    let mut leaves = 0;
    for [own, other, moves] in arrivals {
        for lane in 0..bucket.len.min(WIDEST) {
            let moves = moves[lane] as usize % BUCKETS;
            let waiting = &mut buckets[moves];
            waiting.own[waiting.len % WIDEST] = own[lane];
            waiting.other[waiting.len % WIDEST] = other[lane];
            waiting.len += 1;
            if waiting.len == Vector::<K>::LEN {
                leaves += expand(kernel, waiting, moves, below, block, board, stop);
                waiting.len = 0;
            }
        }
    }
    leaves
}

impl Position {
    /// The leaves `depth` moves down, on the caller's thread.
    pub(crate) fn count_leaves(&self, depth: usize, stop: &Stop) -> u64 {
        let moves = self.legal_points().len().max(1);
        if depth < 2 {
            return moves.pow(depth as u32) as u64;
        }
        on_active!(kernel => self.count_deep(kernel, moves, depth, stop))
    }

    /// The leaves at least two moves down, from a position with `moves` children.
    fn count_deep<K: Kernel>(&self, kernel: K, moves: usize, depth: usize, stop: &Stop) -> u64 {
        let empty =
            Level { buckets: [Bucket::default(); BUCKETS], arrivals: [[[0; WIDEST]; 3]; BUCKETS] };
        // No game is longer than a pass and a disc for each square.
        let mut levels = vec![empty; depth.min(2 * self.size().area()) - 2];
        let mut block = Block::new(kernel.simd(), self.board);
        if let Some(top) = levels.first_mut() {
            top.buckets[moves] =
                Bucket { own: [self.own; WIDEST], other: [self.other; WIDEST], len: 1 };
        } else {
            let splat = |discs| Vector::<K>::splat(kernel.simd(), discs);
            block.push(splat(self.own), splat(self.other), 1);
        }
        let mut levels = &mut levels[..];
        let mut leaves = 0;
        while let Some((level, below)) = levels.split_first_mut() {
            for (moves, bucket) in
                level.buckets.iter().enumerate().filter(|(_, bucket)| bucket.len > 0)
            {
                leaves += expand(kernel, bucket, moves, below, &mut block, self.board, stop);
            }
            levels = below;
        }
        leaves + block.count()
    }
}
