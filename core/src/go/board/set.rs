//! A set of Go points in memory.

use std::{
    fmt,
    ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, BitXorAssign, Not, Sub, SubAssign},
};

use super::{
    bits::{Bits, with_layout},
    layout::{Layout, Words, with_constant},
    neighbourhood::beside,
    shifts::Shifts,
};
use crate::{
    IllegalMove, Point, Rng, Size,
    machine::{
        bytes,
        memory::{Out, with_places},
    },
    simd::{Kernel, internal, on_active, sealed::Sealed},
};

/// The instruction set for work that is too rare to dispatch.
pub(crate) fn portable() -> internal::Portable {
    internal::portable().simd()
}

/// A set of points on one Go board.
///
/// `&`, `|`, `^` and `-` combine two sets, and `!` gives the rest of the board. The result is on
/// the board of the left one; of a set on another board, the points that lie on both count.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct PointSet {
    pub(crate) words: Words,
    pub(crate) size: Size,
}

impl PointSet {
    /// No point of a board.
    pub const fn none(size: Size) -> PointSet {
        PointSet { words: Words::ZERO, size }
    }

    /// Every point of a board.
    pub fn all(size: Size) -> PointSet {
        let words = with_layout!(size, H => Bits::<H<_>>::board(portable(), size).words());
        PointSet { words, size }
    }

    /// The set of `points`, which are on the board.
    pub(crate) fn of(size: Size, points: impl IntoIterator<Item = Point>) -> PointSet {
        let mut set = PointSet::none(size);
        points.into_iter().for_each(|point| set.put(point, true));
        set
    }

    pub(crate) const fn size(&self) -> Size {
        self.size
    }

    /// Whether `point` is in the set.
    #[inline]
    pub fn contains(&self, point: Point) -> bool {
        self.size.contains(point) && self.words.has(Layout::of(self.size), point)
    }

    /// Adds `point`, unless it is off the board.
    pub fn insert(&mut self, point: Point) -> Result<(), IllegalMove> {
        if !self.size.contains(point) {
            return Err(IllegalMove::OffBoard);
        }
        self.put(point, true);
        Ok(())
    }

    /// Takes `point` out, if it is in.
    pub fn remove(&mut self, point: Point) {
        if self.size.contains(point) {
            self.put(point, false);
        }
    }

    /// The number of points.
    #[inline(always)]
    pub fn len(&self) -> usize {
        let mut len = 0;
        for word in &self.words.0[..Layout::of(self.size).words()] {
            len += word.count_ones() as usize;
        }
        len
    }

    /// Whether there is no point.
    #[inline]
    pub fn is_empty(&self) -> bool {
        self.words.0.iter().fold(0, |any, word| any | word) == 0
    }

    /// The points, row by row from the top left.
    #[inline]
    pub fn iter(&self) -> impl Iterator<Item = Point> + use<> {
        let set = *self;
        let mut rows = self.rows();
        let (mut row, mut cols) = (0, 0);
        std::iter::from_fn(move || {
            if cols == 0 {
                row = (rows != 0).then(|| rows.trailing_zeros() as usize)?;
                rows &= rows - 1;
                cols = set.row(row);
            }
            let col = cols.trailing_zeros() as usize;
            cols &= cols - 1;
            Some(Point::new(row, col))
        })
    }

    /// A bit for each row that has a point.
    #[inline]
    fn rows(&self) -> u32 {
        with_constant!(Layout::of(self.size), LAYOUT => self.words.rows(LAYOUT))
    }

    /// The first of [`PointSet::iter`].
    pub(crate) fn first(&self) -> Option<Point> {
        if self.is_empty() {
            return None;
        }
        let rows = self.rows();
        let row = rows.trailing_zeros() as usize;
        Some(Point::new(row, self.row(row).trailing_zeros() as usize))
    }

    /// The points of a row as bits, column 0 lowest; none for a row off the board.
    #[inline]
    pub fn row(&self, row: usize) -> u32 {
        if row < self.size.height() { self.words.row(Layout::of(self.size), row) } else { 0 }
    }

    /// The points beside any of these.
    pub fn neighbours(self) -> PointSet {
        let words = with_layout!(self.size, H => {
            let board = Bits::<H<_>>::board(portable(), self.size);
            (Bits::load(portable(), &self.words).neighbours() & board).words()
        });
        PointSet { words, ..self }
    }

    /// How many of these are beside `point`.
    pub(crate) fn degree(&self, point: Point) -> usize {
        beside(point).into_iter().filter(|&it| self.contains(it)).count()
    }

    /// `point` and the points beside it.
    pub(crate) fn round(size: Size, point: Point) -> PointSet {
        let single = PointSet::of(size, [point]);
        single | single.neighbours()
    }

    /// Adds or removes `point`, which is on the board.
    #[inline]
    pub(crate) fn put(&mut self, point: Point, present: bool) {
        let place = Layout::of(self.size).masks().places[point.row() % 32];
        let word = &mut self.words.0[usize::from(place.word) % 16];
        let bit = 1 << (usize::from(place.shift) + point.col());
        *word = if present { *word | bit } else { *word & !bit };
    }

    /// The point that `choose` picks, given their number; none if there are none.
    #[inline(always)]
    pub(crate) fn pick(
        &self,
        kernel: impl Kernel,
        choose: impl FnOnce(usize) -> usize,
    ) -> Option<Point> {
        with_layout!(self.size, H => Bits::<H<_>>::load(kernel.simd(), &self.words).pick(choose))
    }

    /// Writes these points as a mask of actions, which `out` has the length of.
    pub fn write_actions(&self, pass: bool, out: Out<'_, u8>) {
        on_active!(kernel => self.write_mask(kernel, pass, out));
    }

    /// The same on a chosen path.
    pub(crate) fn write_mask(&self, kernel: impl Kernel, pass: bool, out: Out<'_, u8>) {
        kernel.enter(
            #[inline(always)]
            || {
                with_constant!(Layout::of(self.size), LAYOUT => with_places!(out, places => {
                    let cols = |row| self.words.row(LAYOUT, row);
                    bytes::write_mask(kernel.simd(), self.size, cols, pass, places);
                }))
            },
        );
    }

    /// A point drawn uniformly, the same on every path.
    pub(crate) fn draw(&self, rng: &mut Rng) -> Option<Point> {
        on_active!(kernel => kernel.enter(
            #[inline(always)]
            || self.pick(kernel, |len| rng.below(len)),
        ))
    }

    pub(crate) fn meets(self, other: PointSet) -> bool {
        !(self & other).is_empty()
    }

    /// These points, and all of `within` that are connected to them through it.
    pub(crate) fn flood(self, within: PointSet) -> PointSet {
        let words = with_layout!(self.size, H => {
            let within = Bits::<H<_>>::load(portable(), &within.words);
            Bits::load(portable(), &self.words).flood(within).words()
        });
        PointSet { words, ..self }
    }

    /// The connected parts, in the order of their first points.
    pub(crate) fn parts(mut self) -> impl Iterator<Item = PointSet> {
        std::iter::from_fn(move || {
            let part = PointSet::of(self.size, [self.first()?]).flood(self);
            self -= part;
            Some(part)
        })
    }

    #[inline]
    fn zip(mut self, other: PointSet, op: impl Fn(u64, u64) -> u64) -> PointSet {
        let other = if other.size == self.size { other } else { other.moved_to(self.size) };
        for index in 0..self.words.0.len() {
            self.words.0[index] = op(self.words.0[index], other.words.0[index]);
        }
        self
    }

    /// The points that also lie on a board of `size`, as a set on that board.
    #[cold]
    fn moved_to(self, size: Size) -> PointSet {
        PointSet::of(size, self.iter().filter(|&point| size.contains(point)))
    }
}

macro_rules! operator {
    ($name:ident $method:ident, $assign:ident $assign_method:ident, $op:expr) => {
        impl $name for PointSet {
            type Output = PointSet;
            #[inline]
            fn $method(self, other: PointSet) -> PointSet {
                self.zip(other, $op)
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
fn without(word: u64, other: u64) -> u64 {
    word & !other
}

impl Not for PointSet {
    type Output = PointSet;
    #[inline]
    fn not(self) -> PointSet {
        PointSet::all(self.size) - self
    }
}

impl fmt::Debug for PointSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter().map(|point| (point.row(), point.col()))).finish()
    }
}
