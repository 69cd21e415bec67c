//! Playing many moves on one Reversi position.
//!
//! Each move waits for the one before, and much of that wait would be the way from ordinary
//! registers to vectors and back. So the discs stay in vectors from move to move.

use fearless_simd::{prelude::*, u64x4};

use super::{PointSet, Position, rays, set::square};
use crate::{
    IllegalMove, Move, Point, ReplayError,
    basics::error::replay,
    simd::{active, sealed::Sealed},
};

/// A position with its discs in every lane.
struct Spread<S: Simd> {
    own: u64x4<S>,
    other: u64x4<S>,
    occupied: u64,
    /// The board and the turn. Its discs are out of date.
    frame: Position,
}

impl<S: Simd> Spread<S> {
    #[inline(always)]
    fn new(simd: S, position: Position) -> Self {
        Spread {
            own: u64x4::splat(simd, position.own),
            other: u64x4::splat(simd, position.other),
            occupied: position.own | position.other,
            frame: position,
        }
    }

    #[inline(always)]
    fn position(&self) -> Position {
        let mut position = self.frame;
        position.own = self.own[0];
        position.other = self.other[0];
        position
    }

    /// Plays on `point` if that is legal, and tells whether it was.
    #[inline(always)]
    fn place(&mut self, point: Point) -> bool {
        if !self.frame.size().contains(point) {
            return false;
        }
        let disc = 1 << square(point);
        let (up, down) = rays::flips_by_ray(self.own, self.other, square(point));
        // Every lane gets the union of all. Sliding two vectors past each other exchanges their
        // halves sooner than AMD's CPUs can exchange those of one.
        let pairs = (up | down) | (up.slide::<2>(down) | down.slide::<2>(up));
        let flips = pairs | pairs.slide_within_blocks::<1>(pairs);
        if self.occupied & disc != 0 || flips[0] == 0 {
            return false;
        }
        let mover = (self.own | disc) ^ flips;
        self.own = self.other ^ flips;
        self.other = mover;
        self.occupied |= disc;
        self.frame.turn = self.frame.turn.opponent();
        true
    }

    /// Passes and refusals are rare, and are left to [`Position::play`].
    #[inline(always)]
    fn play(&mut self, mv: Move) -> Result<(), IllegalMove> {
        if let Move::Place(point) = mv
            && self.place(point)
        {
            return Ok(());
        }
        let mut position = self.position();
        let result = play_rare(&mut position, mv);
        *self = Spread::new(self.own.simd, position);
        result
    }
}

#[cold]
#[inline(never)]
fn play_rare(position: &mut Position, mv: Move) -> Result<(), IllegalMove> {
    position.play(mv).map(drop)
}

impl Position {
    /// Plays moves in turn, up to the first that is refused.
    pub fn replay(&mut self, moves: impl IntoIterator<Item = Move>) -> Result<(), ReplayError> {
        active!(kernel => {
            let mut spread = Spread::new(kernel.simd(), *self);
            let result = replay(moves, #[inline(always)] |mv| spread.play(mv));
            *self = spread.position();
            result
        })
    }

    /// Like [`Position::replay`], and shows `visit` the legal squares before each move, and whether
    /// a pass is legal.
    pub fn replay_with_masks(
        &mut self,
        moves: impl IntoIterator<Item = Move>,
        mut visit: impl FnMut(PointSet, bool),
    ) -> Result<(), ReplayError> {
        active!(kernel => replay(moves, #[inline(always)] |mv| {
            let legal = self.legal_points_with(kernel);
            visit(legal, legal.is_empty() && self.must_pass());
            self.play_with(kernel, mv)
        }))
    }
}
