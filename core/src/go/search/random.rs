//! Random moves of Go.

use crate::{
    Move, Rng,
    go::{
        PointSet, Position,
        board::{
            bits::{Bits, Half, with_layout},
            placing::Board,
            set::portable,
            shifts::{Shifts, false_eyes},
        },
    },
};

impl<H: Half> Board<H> {
    /// The mover's one-point eyes, among other points: every neighbour is the mover's, and the eye
    /// is not false.
    #[inline(always)]
    fn eyes(&self, edge: Bits<H>) -> Bits<H> {
        self.area - (self.area - self.own).neighbours() - false_eyes(self.other, edge)
    }

    #[inline(always)]
    pub fn edge(&self) -> Bits<H> {
        self.area - Bits::inside(self.area.simd(), self.state.size)
    }

    /// Draws uniformly from `legal`, leaving out the mover's eyes; passes if nothing is left.
    #[inline(always)]
    pub fn draw(&self, legal: Bits<H>, edge: Bits<H>, rng: &mut Rng) -> Move {
        let choice = (legal - self.eyes(edge)).pick(
            #[inline(always)]
            |len| rng.below(len),
        );
        choice.map_or(Move::Pass, Move::Place)
    }
}

impl Position {
    /// A move drawn uniformly from the legal points that are not the mover's own one-point eyes,
    /// or a pass if there is none.
    pub fn random_move(&self, rng: &mut Rng) -> Move {
        self.random_move_among(&self.legal_points(), rng)
    }

    /// The one-point eyes of the player to move that are not false.
    pub(crate) fn eyes(&self) -> PointSet {
        let words = with_layout!(self.size(), H => {
            let board = Board::<H<_>>::load(portable(), self, self.turn());
            (board.eyes(board.edge()) & board.empty()).words()
        });
        PointSet { words, size: self.size() }
    }

    pub(crate) fn random_move_among(&self, legal: &PointSet, rng: &mut Rng) -> Move {
        let simd = portable();
        with_layout!(self.size(), H => {
            let board = Board::<H<_>>::load(simd, self, self.turn());
            board.draw(Bits::load(simd, &legal.words), board.edge(), rng)
        })
    }
}
