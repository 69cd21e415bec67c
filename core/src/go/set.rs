//! A set of Go points in memory.

use std::fmt;

use super::{
    bits::{Bits, with_layout},
    layout::{Layout, Words},
};
use crate::{
    Point, Size,
    simd::{active, internal, sealed::Sealed},
};

/// The instruction set for work that is too rare to dispatch.
pub(super) fn portable() -> internal::Portable {
    internal::portable().simd()
}

/// A set of points on one Go board.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct PointSet {
    pub(super) words: Words,
    pub(super) size: Size,
}

impl PointSet {
    pub(crate) const fn none(size: Size) -> PointSet {
        PointSet { words: Words::ZERO, size }
    }

    pub(super) fn all(size: Size) -> PointSet {
        let words = with_layout!(size, H => Bits::<H<_>>::board(portable(), size).words());
        PointSet { words, size }
    }

    /// The set of `points`, which are on the board.
    pub(super) fn of(size: Size, points: impl IntoIterator<Item = Point>) -> PointSet {
        let mut set = PointSet::none(size);
        points.into_iter().for_each(|point| set.put(point, true));
        set
    }

    /// Whether `point` is in the set.
    #[inline]
    pub fn contains(&self, point: Point) -> bool {
        self.size.contains(point) && self.row(point.row()) >> point.col() & 1 == 1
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
        self.words == Words::ZERO
    }

    /// The points, row by row from the top left.
    #[inline]
    pub fn iter(&self) -> impl Iterator<Item = Point> + use<> {
        let set = *self;
        let (mut row, mut cols) = (0, set.row(0));
        std::iter::from_fn(move || {
            while cols == 0 {
                if row + 1 >= set.size.height() {
                    return None;
                }
                row += 1;
                cols = set.row(row);
            }
            let col = cols.trailing_zeros() as usize;
            cols &= cols - 1;
            Some(Point::new(row, col))
        })
    }

    /// The columns set in a row of the board, column 0 lowest.
    #[inline]
    pub(crate) fn row(&self, row: usize) -> u32 {
        let (word, shift) = Layout::of(self.size).locate(row);
        (self.words.0[word] >> shift) as u32 & ((1 << self.size.width()) - 1)
    }

    /// Adds or removes `point`, which is on the board.
    pub(super) fn put(&mut self, point: Point, present: bool) {
        let (word, shift) = Layout::of(self.size).locate(point.row());
        let (word, bit) = (&mut self.words.0[word], 1 << (shift + point.col()));
        *word = if present { *word | bit } else { *word & !bit };
    }

    /// Calls `visit` with each point that is in just one of the two sets.
    pub(crate) fn for_each_difference(&self, other: &PointSet, visit: impl FnMut(Point)) {
        with_layout!(self.size, H => {
            let load = |set: &PointSet| Bits::<H<_>>::load(portable(), &set.words);
            (load(self) ^ load(other)).for_each(visit);
        });
    }

    /// The point that `choose` picks, given their number; none if there are none.
    pub(crate) fn pick(&self, choose: impl FnOnce(usize) -> usize) -> Option<Point> {
        active!(kernel => with_layout!(self.size, H => {
            Bits::<H<_>>::load(kernel.simd(), &self.words).pick(choose)
        }))
    }

    fn zip(self, other: PointSet, op: impl Fn(u64, u64) -> u64) -> PointSet {
        let words = Words(std::array::from_fn(|i| op(self.words.0[i], other.words.0[i])));
        PointSet { words, ..self }
    }

    pub(super) fn and(self, other: PointSet) -> PointSet {
        self.zip(other, |a, b| a & b)
    }

    pub(super) fn or(self, other: PointSet) -> PointSet {
        self.zip(other, |a, b| a | b)
    }

    pub(super) fn minus(self, other: PointSet) -> PointSet {
        self.zip(other, |a, b| a & !b)
    }

    pub(super) fn meets(self, other: PointSet) -> bool {
        !self.and(other).is_empty()
    }

    /// The points beside any of these.
    pub(super) fn neighbours(self) -> PointSet {
        let words = with_layout!(self.size, H => {
            let board = Bits::<H<_>>::board(portable(), self.size);
            (Bits::load(portable(), &self.words).neighbours() & board).words()
        });
        PointSet { words, ..self }
    }

    /// These points, and all of `within` that are connected to them through it.
    pub(super) fn flood(self, within: PointSet) -> PointSet {
        let words = with_layout!(self.size, H => {
            let within = Bits::<H<_>>::load(portable(), &within.words);
            Bits::load(portable(), &self.words).flood(within).words()
        });
        PointSet { words, ..self }
    }

    /// The connected parts, in the order of their first points.
    pub(super) fn parts(mut self) -> impl Iterator<Item = PointSet> {
        std::iter::from_fn(move || {
            let part = PointSet::of(self.size, [self.iter().next()?]).flood(self);
            self = self.minus(part);
            Some(part)
        })
    }
}

impl fmt::Debug for PointSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter().map(|point| (point.row(), point.col()))).finish()
    }
}
