//! The last two levels of perft, on hundreds of positions at once in [slices](super::slices).
//!
//! In each round, every position plays its next move and counts the replies. Stores to memory set
//! the pace, so the axes are taken in an order that lets each step share a pass with its neighbour:
//!
//! ```text
//! rows         diagonals   columns               diagonals   rows
//! pick, flip   flip        flip, play, replies   replies     replies, count
//! ```

use fearless_simd::prelude::*;

use super::slices::{Anchored, Line, Slices, each_diagonal, transpose};
use crate::simd::WIDEST;

/// Positions that wait to be counted together, and the room to count them in.
pub(crate) struct Block<S: Simd> {
    simd: S,
    /// For each square, all ones if it is on the board.
    on_board: [u64; 64],
    waiting_own: [u64; 64 * WIDEST],
    waiting_other: [u64; 64 * WIDEST],
    len: usize,
    own: Slices<S>,
    other: Slices<S>,
    anchored: [Anchored<S>; 4],
    /// The moves that no round has played yet.
    untried: Slices<S>,
    /// This round's move, and once that is played, the squares just past a run of the child's.
    marks: Slices<S>,
    child_own: Slices<S>,
    /// Until the move is played, only the squares that it changes.
    child_other: Slices<S>,
}

impl<S: Simd> Block<S> {
    const CAPACITY: usize = 64 * S::u64s::LEN;

    pub fn new(simd: S, board: u64) -> Self {
        let none = [S::u64s::splat(simd, 0); 64];
        Block {
            simd,
            on_board: std::array::from_fn(|square| (board >> square & 1).wrapping_neg()),
            waiting_own: [0; 64 * WIDEST],
            waiting_other: [0; 64 * WIDEST],
            len: 0,
            own: none,
            other: none,
            anchored: [Anchored::new(simd); 4],
            untried: none,
            marks: none,
            child_own: none,
            child_other: none,
        }
    }

    /// Whether another vector of positions fits.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn has_room(&self) -> bool {
        self.len + S::u64s::LEN <= Self::CAPACITY
    }

    /// Adds the positions in the first `lanes` lanes.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn push(&mut self, own: S::u64s, other: S::u64s, lanes: usize) {
        own.store_slice(&mut self.waiting_own[self.len..][..S::u64s::LEN]);
        other.store_slice(&mut self.waiting_other[self.len..][..S::u64s::LEN]);
        self.len += lanes;
    }

    /// Empties the block, and gives the number of its positions' grandchildren. A pass is a child,
    /// and so is the end of the game.
    #[inline(never)]
    pub fn count(&mut self) -> u64 {
        // Spare places get empty boards, which have one grandchild each.
        let spare = self.len..Self::CAPACITY;
        self.waiting_own[spare.clone()].fill(0);
        self.waiting_other[spare.clone()].fill(0);
        self.len = 0;
        let leaves = self.simd.vectorize(
            #[cfg_attr(not(debug_assertions), inline(always))]
            || self.count_all(),
        );
        leaves - spare.len() as u64
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn count_all(&mut self) -> u64 {
        self.find_moves();
        let none = S::u64s::splat(self.simd, 0);
        let mut leaves = none;
        // A position without a move takes part in the first round, in which it passes.
        let mut passing = !none;
        loop {
            let playing = self.pick() | passing;
            if playing.simd_eq(0).all_true() {
                return leaves.as_slice().iter().sum();
            }
            self.play();
            leaves += self.count_replies(playing);
            passing = none;
        }
    }

    /// Slices the waiting positions, and finds their moves.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn find_moves(&mut self) {
        for (slices, words) in
            [(&mut self.own, &self.waiting_own), (&mut self.other, &self.waiting_other)]
        {
            for (slice, words) in slices.iter_mut().zip(words.chunks_exact(S::u64s::LEN)) {
                *slice = S::u64s::from_slice(self.simd, words);
            }
            transpose::<S>(slices);
        }
        // The rounds before have left nothing untried.
        for (axis, anchored) in self.anchored.iter_mut().enumerate() {
            anchored.find(axis, &self.own, &self.other, &mut self.untried);
        }
        for (square, moves) in self.untried.iter_mut().enumerate() {
            *moves &= !(self.own[square] | self.other[square]) & self.on_board[square];
        }
    }

    /// Takes each position's lowest untried move, with its flips along the row. Gives the positions
    /// that had one.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn pick(&mut self) -> S::u64s {
        let mut picked = S::u64s::splat(self.simd, 0);
        for row in 0..8 {
            let line = Line::row(row);
            for col in 0..8 {
                let square = line.square(col);
                let moves = self.untried[square];
                self.marks[square] = moves & !picked;
                self.untried[square] = moves & picked;
                picked |= moves;
            }
            let flips = line.flips(self.simd, &self.anchored, &self.marks);
            for (col, flip) in flips.into_iter().enumerate() {
                let square = line.square(col);
                self.child_other[square] = self.marks[square] | flip;
            }
        }
        picked
    }

    /// Makes the children, and marks the ends of their runs along the columns.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn play(&mut self) {
        each_diagonal!(line => {
            let flips = line.flips(self.simd, &self.anchored, &self.marks);
            // The ends of a line are never flipped along it.
            #[expect(clippy::needless_range_loop, reason = "a constant range is unrolled")]
            for index in 1..flips.len() - 1 {
                self.child_other[line.square(index)] |= flips[index];
            }
        });
        for col in 0..8 {
            let line = Line::column(col);
            let flips = line.flips(self.simd, &self.anchored, &self.marks);
            for (row, flip) in flips.into_iter().enumerate() {
                let square = line.square(row);
                let changed = self.child_other[square] | flip;
                self.child_own[square] = self.other[square] & !changed;
                self.child_other[square] = self.own[square] | changed;
            }
            let ends = line.ends(self.simd, &self.child_own, &self.child_other);
            for (row, end) in ends.into_iter().enumerate() {
                self.marks[line.square(row)] = end;
            }
        }
    }

    /// Counts the children's children of the positions that are `playing`, spread over the lanes.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn count_replies(&mut self, playing: S::u64s) -> S::u64s {
        each_diagonal!(line => {
            let ends = line.ends(self.simd, &self.child_own, &self.child_other);
            for (index, end) in ends.into_iter().enumerate() {
                self.marks[line.square(index)] |= end;
            }
        });
        // Each position counts in binary, a digit in each slice. Eights are taken out as they come.
        let [mut ones, mut twos, mut fours, mut had_eight, mut eights] =
            [S::u64s::splat(self.simd, 0); 5];
        for row in 0..8 {
            let line = Line::row(row);
            let mut legal = line.ends(self.simd, &self.child_own, &self.child_other);
            for (col, legal) in legal.iter_mut().enumerate() {
                let square = line.square(col);
                let taken = self.child_own[square] | self.child_other[square];
                *legal = (*legal | self.marks[square]) & !taken & self.on_board[square];
            }
            let left = add_four::<S>(&mut ones, &mut twos, &legal[..4]);
            let right = add_four::<S>(&mut ones, &mut twos, &legal[4..]);
            let eight = add_two::<S>(&mut fours, left, right);
            had_eight |= eight;
            eights += (eight & playing).count_ones();
        }
        // A child without a move has one child all the same.
        ones |= !(twos | fours | had_eight);
        let mut sum = eights;
        for digit in [fours, twos, ones] {
            sum = sum + sum + (digit & playing).count_ones();
        }
        sum
    }
}

/// Adds two bits to `digit` in each position, and gives the carry.
#[cfg_attr(not(debug_assertions), inline(always))]
fn add_two<S: Simd>(digit: &mut S::u64s, a: S::u64s, b: S::u64s) -> S::u64s {
    let odd = a ^ b;
    let carry = (a & b) | (odd & *digit);
    *digit ^= odd;
    carry
}

/// Adds four bits to a number of two digits in each position, and gives the carry.
#[cfg_attr(not(debug_assertions), inline(always))]
fn add_four<S: Simd>(ones: &mut S::u64s, twos: &mut S::u64s, bits: &[S::u64s]) -> S::u64s {
    let first = add_two::<S>(ones, bits[0], bits[1]);
    let second = add_two::<S>(ones, bits[2], bits[3]);
    add_two::<S>(twos, first, second)
}
