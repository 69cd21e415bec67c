//! A Go position turned or mirrored, and its canonical form.

use std::hint::select_unpredictable;

use super::{
    layout::{Layout, Words, with_constant},
    zobrist::Stone,
};
use crate::{
    Color, Size, Symmetry,
    go::{PointSet, Position},
};

/// A set of points as a number for each row, column 0 lowest.
#[derive(Clone, Copy)]
struct Rows([u32; 32]);

impl Rows {
    #[inline(always)]
    fn of(words: &Words, size: Size) -> Rows {
        let mut rows = [0; 32];
        with_constant!(Layout::of(size), LAYOUT => {
            // Rows go round the words, so each round has one shift.
            for (round, rows) in rows[..LAYOUT.rows()].chunks_exact_mut(LAYOUT.words()).enumerate() {
                for (row, cols) in rows.iter_mut().enumerate() {
                    let word = words.0[LAYOUT.locate(row).0] >> (round * LAYOUT.stride());
                    *cols = word as u32 & u32::MAX >> (32 - LAYOUT.stride());
                }
            }
        });
        Rows(rows)
    }

    fn words(&self, size: Size) -> Words {
        let mut words = Words::ZERO;
        with_constant!(Layout::of(size), LAYOUT => {
            for (round, rows) in self.0[..LAYOUT.rows()].chunks_exact(LAYOUT.words()).enumerate() {
                for (row, &cols) in rows.iter().enumerate() {
                    words.0[LAYOUT.locate(row).0] |= u64::from(cols) << (round * LAYOUT.stride());
                }
            }
        });
        words
    }

    /// Exchanges rows and columns: the top right quarter of the square changes places with the
    /// bottom left, then the same happens within each quarter, and so on down to single points.
    fn transpose(&mut self, size: Size) {
        if size.width().max(size.height()) <= 16 {
            self.transpose_sixteens::<16>();
        } else {
            self.exchange_quarters::<32, 16>(0x0000_FFFF);
            self.transpose_sixteens::<32>();
        }
    }

    /// Transposes each square of 16 by 16 in the first `ROWS` rows.
    #[inline(always)]
    fn transpose_sixteens<const ROWS: usize>(&mut self) {
        self.exchange_quarters::<ROWS, 8>(0x00FF_00FF);
        self.exchange_quarters::<ROWS, 4>(0x0F0F_0F0F);
        self.exchange_quarters::<ROWS, 2>(0x3333_3333);
        self.exchange_quarters::<ROWS, 1>(0x5555_5555);
    }

    /// One step, for quarters of `SIDE` rows. `left` has the columns of the left quarters.
    #[inline(always)]
    fn exchange_quarters<const ROWS: usize, const SIDE: usize>(&mut self, left: u32) {
        for square in self.0[..ROWS].chunks_exact_mut(2 * SIDE) {
            let (top, bottom) = square.split_at_mut(SIDE);
            for (top, bottom) in top.iter_mut().zip(bottom) {
                let differing = (*top >> SIDE ^ *bottom) & left;
                *top ^= differing << SIDE;
                *bottom ^= differing;
            }
        }
    }
}

/// One colour's stones, from which any row of any image can be read.
struct Lines {
    size: Size,
    rows: Rows,
    cols: Rows,
}

impl Lines {
    #[inline]
    fn of(words: &Words, size: Size) -> Lines {
        let rows = Rows::of(words, size);
        let mut lines = Lines { size, rows, cols: rows };
        lines.cols.transpose(size);
        lines
    }

    /// Row `index` of each image that has so many, in the order of [`Symmetry::ALL`].
    #[inline(always)]
    fn in_images(&self, index: usize) -> [u32; 8] {
        let width = self.size.width();
        let height = self.size.height();
        let top = self.rows.0[index % 32];
        let bottom = self.rows.0[(height + 31 - index) % 32];
        let left = self.cols.0[index % 32];
        let right = self.cols.0[(width + 31 - index) % 32];
        if top | bottom | left | right == 0 {
            return [0; 8];
        }
        let mirrored = [top, bottom, left, right].map(u32::reverse_bits);
        let [top_back, bottom_back] = [mirrored[0], mirrored[1]].map(|bits| bits >> (32 - width));
        let [left_back, right_back] = [mirrored[2], mirrored[3]].map(|bits| bits >> (32 - height));
        [top, left_back, bottom_back, right, top_back, bottom, left, right_back]
    }
}

/// The lowest `len` of `bits` in the opposite order.
#[inline]
fn reversed(bits: u32, len: usize) -> u32 {
    bits.reverse_bits() >> (32 - len)
}

/// The symmetries that may still lead to the least image, as bits by their numbers.
struct Candidates(u8);

impl Candidates {
    /// Keeps those with the least of `keys`.
    #[inline(always)]
    fn keep_least(&mut self, mut keys: [u32; 8]) {
        for (index, key) in keys.iter_mut().enumerate() {
            *key = select_unpredictable(self.0 >> index & 1 == 1, *key, u32::MAX);
        }
        let least = keys.into_iter().min().unwrap_or_default();
        self.0 &= keys.iter().rev().fold(0, |bits, &key| bits << 1 | u8::from(key == least));
    }

    fn is_decided(&self) -> bool {
        self.0.is_power_of_two()
    }

    fn first(&self) -> Symmetry {
        Symmetry::ALL[self.0.trailing_zeros() as usize]
    }
}

/// The image of a set of points on a board of `size`.
pub(crate) fn transform_words(words: &Words, size: Size, symmetry: Symmetry) -> Words {
    let (reverse_rows, reverse_cols, exchange) = symmetry.steps();
    let mut rows = Rows::of(words, size);
    if reverse_rows {
        rows.0[..size.height()].reverse();
    }
    if exchange {
        rows.transpose(size);
        // The columns are rows by now, which cost less to reverse.
        if reverse_cols {
            rows.0[..size.width()].reverse();
        }
    } else if reverse_cols {
        for cols in &mut rows.0[..size.height()] {
            *cols = reversed(*cols, size.width());
        }
    }
    rows.words(symmetry.size(size))
}

/// The hash of one colour's stones.
fn key_of(words: &Words, size: Size, color: Color) -> u64 {
    let layout = Layout::of(size);
    let mut key = 0;
    for (index, &word) in words.0[..layout.words()].iter().enumerate() {
        let first = Stone::new(color, layout.point(index, 0)).number();
        let mut rest = word;
        while rest != 0 {
            let offset = layout.masks().offsets[rest.trailing_zeros() as usize];
            key ^= Stone::numbered(first + offset).key();
            rest &= rest - 1;
        }
    }
    key
}

impl PointSet {
    #[inline]
    pub(crate) fn transformed(self, symmetry: Symmetry) -> PointSet {
        if symmetry == Symmetry::Identity {
            return self;
        }
        let words = transform_words(&self.words, self.size, symmetry);
        PointSet { words, size: symmetry.size(self.size) }
    }
}

impl Position {
    /// The position turned or mirrored.
    pub fn transformed(&self, symmetry: Symmetry) -> Position {
        let size = self.size();
        if symmetry == Symmetry::Identity {
            return *self;
        }
        let mut image = Position::new(symmetry.size(size));
        image.state.turn = self.turn();
        image.state.suicide = self.state.suicide;
        for color in Color::BOTH {
            let stones = transform_words(&self.stones[color as usize], size, symmetry);
            image.state.key ^= key_of(&stones, image.size(), color);
            image.stones[color as usize] = stones;
        }
        image.state.ko = self.ko_in_image(symmetry);
        image
    }

    fn ko_in_image(&self, symmetry: Symmetry) -> Stone {
        match self.state.ko.get() {
            Some((color, point)) => Stone::new(color, symmetry.point(self.size(), point)),
            None => Stone::NONE,
        }
    }

    /// The one position that stands for all eight images of this one, and the symmetry that leads
    /// to it. The choice is the same in every release.
    #[inline]
    pub fn canonical(&self) -> (Position, Symmetry) {
        let symmetry = self.canonical_symmetry();
        (self.transformed(symmetry), symmetry)
    }

    /// The symmetry of [`Position::canonical`], for less work.
    pub fn canonical_symmetry(&self) -> Symmetry {
        // The least image is the narrowest, then that with the least rows of Black from the top,
        // then of White, then with the least ko, then the first. A few rows mostly decide.
        let size = self.size();
        let mut candidates = Candidates(u8::MAX);
        candidates.keep_least(Symmetry::ALL.map(|symmetry| symmetry.size(size).width() as u32));
        for color in Color::BOTH {
            let lines = Lines::of(&self.stones[color as usize], size);
            for index in 0..size.height().max(size.width()) {
                candidates.keep_least(lines.in_images(index));
                if candidates.is_decided() {
                    return candidates.first();
                }
            }
        }
        let kos = Symmetry::ALL.map(|symmetry| self.ko_in_image(symmetry).number().into());
        candidates.keep_least(kos);
        candidates.first()
    }
}
