//! A set of Reversi squares.

use std::{
    fmt,
    ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, BitXorAssign, Not, Sub, SubAssign},
};

use crate::{
    Point, Size, Symmetry,
    machine::{
        bytes,
        memory::{Out, with_places},
    },
    simd::{Kernel, active},
};

/// A set of squares on a Reversi board.
///
/// Sets combine by `&`, `|`, `^` and `-`. A set does not know its board's size, so `!` gives the
/// rest of 8x8.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct PointSet(pub(crate) u64);

/// The bit number of a point that is on the board.
#[inline(always)]
pub(crate) const fn square(point: Point) -> usize {
    point.row() * 8 + point.col()
}

#[inline(always)]
pub(crate) const fn lowest_point(bits: u64) -> Point {
    let square = bits.trailing_zeros() as usize;
    Point::new(square / 8, square % 8)
}

/// Exchanges rows and columns, by swapping the off-diagonal blocks of every 8x8, 4x4 and 2x2 square.
#[inline]
pub(crate) fn transposed(mut bits: u64) -> u64 {
    for (distance, upper_right) in
        [(28, 0x0000_0000_F0F0_F0F0), (14, 0x0000_CCCC_0000_CCCC), (7, 0x00AA_00AA_00AA_00AA)]
    {
        let differing = (bits ^ (bits >> distance)) & upper_right;
        bits ^= differing ^ (differing << distance);
    }
    bits
}

impl PointSet {
    /// The squares of a bitboard, as [`PointSet::bits`] gives it.
    #[inline]
    pub const fn from_bits(bits: u64) -> PointSet {
        PointSet(bits)
    }

    /// The set as a bitboard: bit `8 * row + col`, on a board of any size.
    #[inline]
    pub const fn bits(&self) -> u64 {
        self.0
    }

    /// Whether `point` is in the set.
    #[inline]
    pub const fn contains(&self, point: Point) -> bool {
        (point.row() | point.col()) < 8 && self.0 >> square(point) & 1 == 1
    }

    /// The number of points.
    #[inline(always)]
    pub const fn len(&self) -> usize {
        self.0.count_ones() as usize
    }

    /// Whether there is no point.
    #[inline]
    pub const fn is_empty(&self) -> bool {
        self.0 == 0
    }

    /// The points, row by row from the top left.
    #[inline]
    pub fn iter(&self) -> impl Iterator<Item = Point> + use<> {
        let mut bits = self.0;
        std::iter::from_fn(move || {
            let point = (bits != 0).then(|| lowest_point(bits))?;
            bits &= bits - 1;
            Some(point)
        })
    }

    /// Writes these squares as a mask of actions on a board of `size`, which `out` has the length
    /// of.
    pub fn write_actions(&self, size: Size, pass: bool, out: Out<'_, u8>) {
        active!(kernel => self.write_mask(kernel, size, pass, out));
    }

    /// The same from inside a kernel.
    #[inline(always)]
    pub(crate) fn write_mask(&self, kernel: impl Kernel, size: Size, pass: bool, out: Out<'_, u8>) {
        with_places!(out, places => {
            bytes::write_bitboard_mask(kernel.simd(), size, self.0, pass, places);
        });
    }

    /// The columns set in a row, column 0 lowest.
    #[inline]
    pub(crate) fn row(&self, row: usize) -> u32 {
        self.0.to_le_bytes()[row].into()
    }

    #[inline]
    pub(crate) fn transformed(self, size: Size, symmetry: Symmetry) -> PointSet {
        let (reverse_rows, reverse_cols, exchange) = symmetry.steps();
        let mut bits = self.0;
        let unused = 8 - size.width();
        if reverse_rows {
            bits = bits.swap_bytes() >> (8 * unused);
        }
        if reverse_cols {
            bits = bits.reverse_bits().swap_bytes() >> unused;
        }
        if exchange {
            bits = transposed(bits);
        }
        PointSet(bits)
    }
}

macro_rules! operator {
    ($name:ident $method:ident, $assign:ident $assign_method:ident, $op:expr) => {
        impl $name for PointSet {
            type Output = PointSet;
            #[inline]
            fn $method(self, other: PointSet) -> PointSet {
                PointSet($op(self.0, other.0))
            }
        }

        impl $assign for PointSet {
            #[inline]
            fn $assign_method(&mut self, other: PointSet) {
                *self = self.$method(other);
            }
        }
    };
}
operator!(BitAnd bitand, BitAndAssign bitand_assign, u64::bitand);
operator!(BitOr bitor, BitOrAssign bitor_assign, u64::bitor);
operator!(BitXor bitxor, BitXorAssign bitxor_assign, u64::bitxor);
operator!(Sub sub, SubAssign sub_assign, without);

#[inline]
fn without(bits: u64, other: u64) -> u64 {
    bits & !other
}

impl Not for PointSet {
    type Output = PointSet;
    #[inline]
    fn not(self) -> PointSet {
        PointSet(!self.0)
    }
}

impl fmt::Debug for PointSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter().map(|point| (point.row(), point.col()))).finish()
    }
}
