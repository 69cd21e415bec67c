//! The area that each player holds, with every stone alive.

use super::{
    bits::{Bits, Half, with_layout},
    placing::Board,
    shifts::areas,
};
use crate::{
    Color,
    go::{PointSet, Position},
    simd::{active, sealed::Sealed},
};

/// Each player's stones and the empty points that only they border, with every stone alive.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Area {
    /// Black's points.
    pub black: u32,
    /// White's points, without komi.
    pub white: u32,
}

impl Area {
    /// Black's points minus White's.
    pub fn margin(&self) -> i32 {
        self.black as i32 - self.white as i32
    }
}

impl<H: Half> Board<H> {
    /// The area of the player to move, and the other's.
    #[inline(always)]
    pub fn areas(&self) -> [Bits<H>; 2] {
        areas(self.own, self.other, self.empty())
    }
}

impl Position {
    /// Black's area and White's, once the `dead` stones are taken off.
    pub(crate) fn areas_without(&self, dead: PointSet) -> [PointSet; 2] {
        let size = self.size();
        active!(kernel => with_layout!(size, H => {
            let board = Board::<H<_>>::load(kernel.simd(), self, Color::Black);
            let dead = Bits::load(kernel.simd(), &dead.words);
            let [black, white] = areas(board.own - dead, board.other - dead, board.empty() | dead);
            [PointSet { words: black.words(), size }, PointSet { words: white.words(), size }]
        }))
    }

    /// The count by area, with every stone alive.
    #[inline]
    pub fn area(&self) -> Area {
        active!(kernel => with_layout!(self.size(), H => {
            let [black, white] = Board::<H<_>>::load(kernel.simd(), self, Color::Black).areas();
            Area { black: black.len() as u32, white: white.len() as u32 }
        }))
    }
}
