//! A set of Go points in registers: the primitives that the algorithms are written over.
//! [`super::layout`] says where the bits are.

use std::{
    array,
    ops::{BitAnd, BitOr, BitXor, Not, Sub},
};

use fearless_simd::{prelude::*, u64x4, u64x8};

use super::{
    layout::{Layout, Words},
    shifts::Shifts,
};
use crate::{
    Point, Size,
    simd::{has_byte_shuffle, nth_bit},
};

/// The even or the odd rows of a set. Shifts may leave bits outside the board.
pub(crate) trait Half:
    Copy + BitAnd<Output = Self> + BitOr<Output = Self> + BitXor<Output = Self> + Not<Output = Self>
{
    type Simd: Simd;
    const LAYOUT: Layout;

    fn simd(self) -> Self::Simd;
    fn splat(simd: Self::Simd, word: u64) -> Self;
    fn load(simd: Self::Simd, words: &[u64]) -> Self;
    fn store(self, words: &mut [u64]);
    fn left(self) -> Self;
    fn right(self) -> Self;
    /// Moves each row to the place of the one before it in this half.
    fn up(self) -> Self;
    /// Moves each row to the place of the one after it in this half.
    fn down(self) -> Self;
    /// Each word without its lowest bit.
    fn without_lowest(self) -> Self;
    fn is_zero(self) -> bool;
    /// A bit for each word that is not zero.
    fn used_lanes(self) -> u32;
}

/// A half in one ordinary register.
#[derive(Clone, Copy)]
pub(crate) struct Word<S>(u64, S);

macro_rules! word_operators {
    ($($name:ident $method:ident),*) => {$(
        impl<S> $name for Word<S> {
            type Output = Self;
            #[cfg_attr(not(debug_assertions), inline(always))]
            fn $method(self, other: Self) -> Self {
                Word(self.0.$method(other.0), self.1)
            }
        }

        impl<H: Half> $name for Bits<H> {
            type Output = Self;
            #[cfg_attr(not(debug_assertions), inline(always))]
            fn $method(self, other: Self) -> Self {
                Bits { even: self.even.$method(other.even), odd: self.odd.$method(other.odd) }
            }
        }
    )*};
}
word_operators!(BitAnd bitand, BitOr bitor, BitXor bitxor);

impl<S> Not for Word<S> {
    type Output = Self;
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn not(self) -> Self {
        Word(!self.0, self.1)
    }
}

impl<S: Simd> Half for Word<S> {
    type Simd = S;
    const LAYOUT: Layout = Layout::Small;

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn simd(self) -> S {
        self.1
    }
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn splat(simd: S, word: u64) -> Self {
        Word(word, simd)
    }
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn load(simd: S, words: &[u64]) -> Self {
        Word(words[0], simd)
    }
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn store(self, words: &mut [u64]) {
        words[0] = self.0;
    }
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn left(self) -> Self {
        Word(self.0 >> 1, self.1)
    }
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn right(self) -> Self {
        Word(self.0 << 1, self.1)
    }
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn up(self) -> Self {
        Word(self.0 >> Self::LAYOUT.stride(), self.1)
    }
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn down(self) -> Self {
        Word(self.0 << Self::LAYOUT.stride(), self.1)
    }
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn without_lowest(self) -> Self {
        Word(self.0 & self.0.wrapping_sub(1), self.1)
    }
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn is_zero(self) -> bool {
        self.0 == 0
    }
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn used_lanes(self) -> u32 {
        u32::from(self.0 != 0)
    }
}

/// The words of `vector` from number `FIRST` on, and then those before it.
#[cfg_attr(not(debug_assertions), inline(always))]
fn rotated<S: Simd, V: SimdBase<S, Element = u64>, const FIRST: usize>(simd: S, vector: V) -> V {
    let words = vector.as_slice();
    if words.len() < 8 {
        return vector.slide::<FIRST>(vector);
    }
    // With AVX2, a `slide` of eight words would be left as a call in branches that are seldom taken.
    let moved: [u64; 8] = array::from_fn(|index| words[(index + FIRST) % 8]);
    V::from_slice(simd, &moved)
}

/// A vector moves its rows by rotating its words; the word that wraps round also shifts by a row.
macro_rules! vector_half {
    ($vector:ident, $layout:expr, $last:literal) => {
        impl<S: Simd> Half for $vector<S> {
            type Simd = S;
            const LAYOUT: Layout = $layout;

            #[cfg_attr(not(debug_assertions), inline(always))]
            fn simd(self) -> S {
                self.simd
            }
            #[cfg_attr(not(debug_assertions), inline(always))]
            fn splat(simd: S, word: u64) -> Self {
                SimdBase::splat(simd, word)
            }
            #[cfg_attr(not(debug_assertions), inline(always))]
            fn load(simd: S, words: &[u64]) -> Self {
                Self::from_slice(simd, words)
            }
            #[cfg_attr(not(debug_assertions), inline(always))]
            fn store(self, words: &mut [u64]) {
                self.store_slice(words);
            }
            #[cfg_attr(not(debug_assertions), inline(always))]
            fn left(self) -> Self {
                self >> 1
            }
            #[cfg_attr(not(debug_assertions), inline(always))]
            fn right(self) -> Self {
                self + self
            }
            #[cfg_attr(not(debug_assertions), inline(always))]
            fn up(self) -> Self {
                let mut shifts = [0; $last + 1];
                shifts[$last] = $layout.stride() as u64;
                rotated::<S, Self, 1>(self.simd, self) >> Self::from_slice(self.simd, &shifts)
            }
            #[cfg_attr(not(debug_assertions), inline(always))]
            fn down(self) -> Self {
                let mut shifts = [0; $last + 1];
                shifts[0] = $layout.stride() as u64;
                rotated::<S, Self, $last>(self.simd, self) << Self::from_slice(self.simd, &shifts)
            }
            #[cfg_attr(not(debug_assertions), inline(always))]
            fn without_lowest(self) -> Self {
                self & (self - 1)
            }
            #[cfg_attr(not(debug_assertions), inline(always))]
            fn is_zero(self) -> bool {
                // An OR of the words becomes a chain of shuffles where two tests stand together.
                if $last == 3 && has_byte_shuffle(self.simd) {
                    return self.used_lanes() == 0;
                }
                self.as_slice().iter().fold(0, |all, word| all | word) == 0
            }
            #[cfg_attr(not(debug_assertions), inline(always))]
            fn used_lanes(self) -> u32 {
                !self.simd_eq(0).to_bitmask() as u32 & ((2 << $last) - 1)
            }
        }
    };
}
vector_half!(u64x4, Layout::Medium, 3);
vector_half!(u64x8, Layout::Large, 7);

/// Evaluates `$body` with the type `$half` standing for the [`Half`] that fits `$size`.
macro_rules! with_layout {
    ($size:expr, $half:ident => $body:expr) => {
        match $crate::go::board::layout::Layout::of($size) {
            $crate::go::board::layout::Layout::Small => {
                type $half<S> = $crate::go::board::bits::Word<S>;
                $body
            }
            $crate::go::board::layout::Layout::Medium => {
                type $half<S> = fearless_simd::u64x4<S>;
                $body
            }
            $crate::go::board::layout::Layout::Large => {
                type $half<S> = fearless_simd::u64x8<S>;
                $body
            }
        }
    };
}
pub(crate) use with_layout;

/// A set of points. `a - b` is the difference.
#[derive(Clone, Copy)]
pub(crate) struct Bits<H> {
    even: H,
    odd: H,
}

impl<H: Half> Sub for Bits<H> {
    type Output = Self;
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn sub(self, other: Self) -> Self {
        Bits { even: self.even & !other.even, odd: self.odd & !other.odd }
    }
}

impl<H: Half> Shifts for Bits<H> {
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn left(self) -> Self {
        Bits { even: self.even.left(), odd: self.odd.left() }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn right(self) -> Self {
        Bits { even: self.even.right(), odd: self.odd.right() }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn up(self) -> Self {
        Bits { even: self.odd, odd: self.even.up() }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn down(self) -> Self {
        Bits { even: self.odd.down(), odd: self.even }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn is_empty(self) -> bool {
        (self.even | self.odd).is_zero()
    }
}

impl<H: Half> Bits<H> {
    const LANES: usize = H::LAYOUT.lanes();

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn load(simd: H::Simd, words: &Words) -> Self {
        let (even, odd) = words.0[..2 * Self::LANES].split_at(Self::LANES);
        Bits { even: H::load(simd, even), odd: H::load(simd, odd) }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn store(self, words: &mut Words) {
        let (even, odd) = words.0[..2 * Self::LANES].split_at_mut(Self::LANES);
        self.even.store(even);
        self.odd.store(odd);
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn words(self) -> Words {
        let mut words = Words::ZERO;
        self.store(&mut words);
        words
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn simd(self) -> H::Simd {
        self.even.simd()
    }

    /// The empty set.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn none(simd: H::Simd) -> Self {
        Self::splat(simd, 0)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn splat(simd: H::Simd, word: u64) -> Self {
        let half = H::splat(simd, word);
        Bits { even: half, odd: half }
    }

    /// Every point of a board.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn board(simd: H::Simd, size: Size) -> Self {
        let rows = Self::load(simd, &H::LAYOUT.masks().above[size.height() % 32]);
        rows & Self::splat(simd, H::LAYOUT.in_every_row((1 << size.width()) - 1))
    }

    /// The points of a board that are not on its edge.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn inside(simd: H::Simd, size: Size) -> Self {
        let above = &H::LAYOUT.masks().above;
        let rows = Self::load(simd, &above[(size.height() - 1) % 32]) - Self::load(simd, &above[1]);
        let cols = ((1 << (size.width() - 1)) - 1) & !1;
        rows & Self::splat(simd, H::LAYOUT.in_every_row(cols))
    }

    /// A point of the board alone, and its neighbours, of which some may be off the board.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn point_and_neighbours(simd: H::Simd, point: Point) -> (Self, Self) {
        let masks = H::LAYOUT.masks();
        let row = Self::load(simd, &masks.row[point.row() % 32]);
        let beside = Self::load(simd, &masks.beside[point.row() % 32]);
        let column = masks.columns[point.col() % 32];
        let col = Self::splat(simd, column.itself);
        let sides = Self::splat(simd, column.sides);
        (row & col, (row & sides) | (beside & col))
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn meets(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn used_words(self) -> u32 {
        self.even.used_lanes() | self.odd.used_lanes() << Self::LANES
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn without_lowest(self) -> Self {
        Bits { even: self.even.without_lowest(), odd: self.odd.without_lowest() }
    }

    /// `first` if `condition` holds, and otherwise `second`.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn choose(condition: bool, first: Self, second: Self) -> Self {
        // In ordinary registers a mask costs less than a branch. For vectors it costs more.
        if Self::LANES == 1 {
            let mask = Self::splat(first.simd(), u64::from(condition).wrapping_neg());
            return second ^ ((first ^ second) & mask);
        }
        if condition { first } else { second }
    }

    /// Whether there are two points or more.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn has_several(self) -> bool {
        let both = self.even & self.odd;
        let either = self.even | self.odd;
        let lanes = either.used_lanes();
        (both | either.without_lowest()).used_lanes() | (lanes & lanes.wrapping_sub(1)) != 0
    }

    /// The point, if there is just one.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn only(self) -> Option<Point> {
        let used = self.used_words();
        let index = used.trailing_zeros() as usize % 16;
        let word = self.words().0[index % (2 * Self::LANES)];
        let others = u64::from(used & used.wrapping_sub(1)) | (word & word.wrapping_sub(1));
        (used != 0 && others == 0).then(|| H::LAYOUT.point(index, word.trailing_zeros() as usize))
    }

    /// One point of a set that is not empty.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn first(self) -> Self {
        let word = self.used_words().trailing_zeros() as usize;
        (self - self.without_lowest()) & Self::load(self.simd(), &ONLY_WORD[word % 16])
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn len(self) -> usize {
        self.words().0[..2 * Self::LANES].iter().map(|word| word.count_ones() as usize).sum()
    }

    /// Calls `visit` with each point.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn for_each(self, mut visit: impl FnMut(Point)) {
        let mut words = self.words().0;
        let mut used = self.used_words();
        while used != 0 {
            let index = used.trailing_zeros() as usize % 16;
            let word = &mut words[index];
            visit(H::LAYOUT.point(index, word.trailing_zeros() as usize));
            *word &= *word - 1;
            used &= used - u32::from(*word == 0);
        }
    }

    /// The point that `choose` picks, given their number; none if there are none.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn pick(self, choose: impl FnOnce(usize) -> usize) -> Option<Point> {
        let words = self.words().0;
        let mut before = [0; 17];
        for index in 0..2 * Self::LANES {
            before[index + 1] = before[index] + words[index].count_ones() as usize;
        }
        let len = before[2 * Self::LANES];
        if len == 0 {
            return None;
        }
        let n = choose(len);
        let index = before[1..2 * Self::LANES].iter().filter(|&&count| count <= n).count() % 16;
        let bit = nth_bit(self.simd(), words[index], n - before[index]);
        Some(H::LAYOUT.point(index, bit.trailing_zeros() as usize))
    }

    /// Floods `within` until it comes to one of `goals`. Gives the points reached, and whether it
    /// did; if not, they are the whole flood.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn flood_to(mut self, within: Self, goals: Self) -> (Self, bool) {
        loop {
            let next = self | (self.neighbours() & within);
            let found = next.meets(goals);
            if found | (next ^ self).is_empty() {
                return (next, found);
            }
            self = next;
        }
    }
}

/// For each word, a set with every bit of that word and no other.
static ONLY_WORD: [Words; 16] = {
    let mut sets = [Words::ZERO; 16];
    let mut word = 0;
    while word < sets.len() {
        sets[word].0[word] = u64::MAX;
        word += 1;
    }
    sets
};
